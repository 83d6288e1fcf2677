"""Solving problems, and reading files of them."""

import pytest

from tests.server.helpers import play

MOVES = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1"


@pytest.fixture
def player(server):
    """The session of a player who has a mate in two, in a game against a person."""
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
    text = " ".join(found["pgn"].split())
    assert "4,697 solutions. Only the first 2,000 lines are given." in text


def test_a_collection_keeps_what_its_problems_state(server):
    text = "algebraic: {white: [Ke6, Qa6], black: [Ke8, Ra8, Pa7, Pc7]}\nstipulation: '#2'\n"
    text += "intended-solutions: 1\ntwins: {b: Condition Circe}"
    listing = server.ask("POST", "/problems/collections", text=text)
    (problem,) = listing["problems"]
    assert (problem["intended"], problem["knight"], len(listing["issues"])) == ("1", "S", 1)
    assert "Black cannot castle" in problem["notes"][0]
    (found,) = server.ask("POST", "/problems/solutions", position=problem["fen"], stipulation="#2")
    assert "FEN forbids" not in found["text"]


def test_mates_are_found_in_ones_own_games(server):
    session = server.guest()
    white, black = server.pair((session, None))
    play(white, black, f"{MOVES} Bxf7+ Ke7 Nd5#")
    found = server.ask("POST", "/problems/mates", session)
    assert [problem["stipulation"] for problem in found["problems"]] == ["#2"]
