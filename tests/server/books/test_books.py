"""Notations, and the reading and correcting of old books."""

from tests.notation.test_books import BOOK


def test_moves_are_typed_and_listed_in_any_notation(server):
    white, black = server.pair()
    for _ in range(2):  # the second is a repetition
        assert white.post("moves", move="P to K 4", ply=0).status_code == 200
    assert "N-KB3" in black.post("moves", move="N-B3", ply=1).json()["detail"]
    assert black.post("moves", move="Sf6", ply=1, notation="algebraic-de").status_code == 200
    assert server.ask("GET", f"{white.path}/moves?notation=spanish&after=1") == ["C3AR"]
    assert server.ask("GET", "/notations/descriptive/squares")["black"][:2] == ["QR8", "QN8"]


def test_a_book_is_read_and_corrected(server):
    text = BOOK.replace("Kt - K B 3", "Kt - B 3")
    (game,) = server.ask("POST", "/books", text=text)["games"]
    doubtful = game["moves"][2]
    assert {step["san"] for step in (doubtful["step"], *doubtful["others"])} == {"Nf3", "Nc3"}
    assert (len(game["issues"]), game["general_issues"]) == (1, [])
    for uci in ("g1f3", "b1c3"):
        reading = server.ask("POST", "/books", text=text, corrections={doubtful["id"]: uci})
        (game,) = reading["games"]
        assert (game["moves"][2]["step"]["uci"], game["issues"]) == (uci, [])
    assert server.call("POST", "/books", text=text, fens={7: "8/8"}).status_code == 422


def test_a_whole_book_is_sent_once_and_corrected_many_times(own_server):
    game = BOOK.replace("Kt - K B 3", "Kt - B 3")
    text = "\n\n".join([game] * 10) + "\n" + " " * 700_000
    whole = own_server.ask("POST", "/books", text=text)
    assert len(whole["games"]) == 10
    reading, corrections = whole, {}
    for game in whole["games"]:
        move = game["moves"][2]
        corrections[move["id"]] = move["others"][0]["uci"]
        reading = own_server.ask(
            "POST", "/books", book=whole["id"], corrections=corrections, known=reading["digests"]
        )
        (changed,) = reading["games"]
        assert (changed["line"], changed["issues"], reading["lines"]) == (game["line"], [], [])
        assert changed["moves"][2]["step"] == move["others"][0]
    # Another reader of the same text gets none of those corrections.
    assert own_server.ask("POST", "/books", text=text) == whole


def test_a_book_is_named_by_its_text_or_its_id(server):
    assert server.call("POST", "/books", book="unknown").status_code == 404
    for body in ({}, {"book": "unknown", "text": BOOK}):
        assert "either the text" in server.call("POST", "/books", **body).json()["detail"]


def test_an_issue_that_is_no_moves_doubt_is_listed_apart(server):
    text = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-B4 B-B4\n5. P-Q4 PxP\n6. PxP B-Kt5 ch\n"
    (game,) = server.ask("POST", "/books", text=text)["games"]
    (issue,) = game["general_issues"]
    assert "missing" in issue
