"""The list of variants says how each is played, so that a client need not know their names."""


def test_a_variant_says_how_many_boards_it_has_and_whether_pieces_are_hidden(server):
    variants = {
        variant["name"]: (variant["boards"], variant["hidden"])
        for variant in server.ask("GET", "/variants")
    }
    assert variants["standard"] == (1, False)
    assert variants["bughouse"] == (2, False)
    assert variants["kriegspiel-wild16"] == (1, True)
