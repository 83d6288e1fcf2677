import pytest

from tests.server.helpers import play

MOVES = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1"


@pytest.fixture
def player(server):
    """The session of one who has a mate in two, in a game against a person."""
    session = server.guest()
    white, black = server.pair((session, None), time="10+0")
    play(white, black, MOVES)
    yield session
    black.act("resign")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("mates", {"text": MOVES}),
        ("attempts", {"position": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
                      "stipulation": "#7", "moves": MOVES.split(), "hint": True}),
    ],
)  # fmt: skip
def test_the_solver_does_not_help_in_a_live_game(server, player, route, body):
    assert server.call("POST", f"/problems/{route}", player, **body).status_code == 403


def test_a_pgn_that_is_cut_says_so(server):
    given = {"position": "8/7k/8/8/8/8/8/KR1Q4", "stipulation": "h#3"}
    (found,) = server.ask("POST", "/problems/solutions", **given)
    said = " ".join(found["pgn"].split())
    assert "4,697 solutions. Only the first 2,000 lines are given." in said


def test_a_collection_keeps_what_its_problems_state(server):
    text = "algebraic: {white: [Ke6, Qa6], black: [Ke8, Ra8, Pa7, Pc7]}\nstipulation: '#2'\n"
    text += "intended-solutions: 1\ntwins: {b: Condition Circe}"
    shelf = server.ask("POST", "/problems/collections", text=text)
    (posed,) = shelf["problems"]
    assert (posed["intended"], posed["knight"], len(shelf["issues"])) == ("1", "S", 1)
    assert "Black cannot castle" in posed["notes"][0]
    (found,) = server.ask("POST", "/problems/solutions", position=posed["fen"], stipulation="#2")
    assert "FEN forbids" not in found["text"]
