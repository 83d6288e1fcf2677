import io
import random
from itertools import islice

import chess
import chess.pgn
import pytest

from regence import Board, Move, problems
from regence.problems import Problem
from regence.problems.attempts import Attempt
from regence.problems.formats.export import as_json
from regence.problems.problem import tasks_of
from regence.problems.solver.solve import Limits
from tests.problems import naive
from tests.problems.test_proofs import MORPHY, cramped_setups

BENKO = "white Ke6 Qh1 Rc8 Bb5 Sd1 Sb2 Pf4f2 black Kd2 Pe4e2c2"  # Magyar Sakkélet, 1973


def text_of(position, stipulation, notation=None, **more):
    found = Problem(position, stipulation, **more).solve(detail="all")
    return "\n".join(solution.text(notation) for solution in found)


def test_a_two_mover_is_as_it_was_published():
    assert text_of(BENKO, "#2").endswith("""
Tries
  1.Se3? (2.Rxc2#)
    1...c1=Q/c1=R 2.Qxc1#
    but 1...e1=S!
  1.Sc4+?
    1...Kd3 2.Rd8#
    but 1...Kc1!

Solution
  1.Qxe4! zugzwang
    1...Kc1 2.Qxc2#
    1...Ke1/c1=Q/c1=R/cxd1=S 2.Qxe2#
    1...e1=Q/e1=R/exd1=S 2.Rxc2#
    1...c1=S/cxd1=Q/cxd1=B 2.Qb4#
    1...e1=S/exd1=Q/exd1=B 2.Qe3#
    1...c1=B/cxd1=R 2.Qxe2#/Qb4# (dual)
    1...e1=B 2.Qxc2#/Qe3#/Rxc2# (dual)
    1...exd1=R 2.Qe3#/Rxc2# (dual)

Sound: 1 key.""")


@pytest.mark.parametrize(
    ("position", "stipulation", "more", "parts"),
    [
        ("Ke7 Qd1 Rh4 Bh7 e4 d5 c4 - Ke5 Bb2 f6 e6 c5", "#2", {},
         ["Set play\n", "1...Ba1 2.Qxa1#", "1.Qd2? (2.Qxb2#)", "but 1...Ba1!", "1.Qe1! zugzwang"]),
        ("Kb5 Rd6 Bg5 Sg2 d5 - Kd4 Se4 e7", "h#2", {},
         ["Set play\n  1...Bf6+ 2.e5 dxe6 e.p.#", "Solution\n  1.exd6 Bf6+ 2.Kxd5 Sf4#"]),
        ("Kh8 Qb7 g7 - Kf4 Rg5 Bb8", "h#2 duplex", {"intended": "2.1.1.1"},
         ["1.Kf5 g8=S 2.Kg6 Qh7#", "duplex\n", "1.g8=B Rh5+ 2.Qh7 Be5#", "Sound: 2 solutions."]),
        ("Kh8 Qb7 g7 - Kf4 Rg5 Bb8", "h#2", {}, ["Several: 2 solutions."]),
        ("Kh8 Qb7 g7 - Kf4 Rg5 Bb8", "h#2", {"intended": "1"},
        ["Cooked: 2 solutions, where 1 was"]),
        ("Kh8 Qb7 g7 - Kf4 Rg5 Bb8", "h#2", {"intended": "3"}, ["Too few: 2 solutions"]),
        ("Kh8 Qb7 g7 - Kf4 Rg5 Bb8", "h#2* 1.2.1.1", {},
         ["Cooked: 2 solutions, where 1.2.1.1 was", "There is no set play"]),
        ("Kc7 Qb2 Rg8 Sf2 - Kg2 Pg3f4", "#3", {}, ["1.Sd3+?", "2.Qf2+ Kh1 3.Rh8#", "#\n    but"]),
        (MORPHY, "#2", {"options": "Defence 2"}, ["!/"]),
        ("Ka1 Ph5 - Ka8 Pg5", "#1", {}, ["En passant on g6 is not tried"]),
        ("7k/8/6Q1/8/8/3ppp2/4p3/4K3", "s#3", {}, ["1...Kh7 2.Qg5 zugzwang", "3...d2#/f2#"]),
        (MORPHY, "#3", {}, ["1.Ra6! zugzwang (short, in 2)",
        "Short solution: it can be done in 2."]),
        (MORPHY, "#1", {}, ["No solution."]),
        ("k7/8/2K5/8/8/8/8/1R6", "#2", {}, ["1.Kc7! (2.Ra1#)", "Sound"]),
        ("k7/8/2K5/8/8/8/8/2Q5", "#2", {}, ["Cooked: "]),
        ("k7/8/8/1Q6/8/8/8/7K", "=1", {}, ["1.Qb6=!"]),
    ],
)  # fmt: skip
def test_what_is_printed(position, stipulation, more, parts):
    text = text_of(position, stipulation, **more)
    assert [part for part in parts if part not in text] == [], text


def test_other_notations():
    assert "1.R-R6! zugzwang" in text_of(MORPHY, "#2", "descriptive")
    assert "1.Ne3?" in text_of(BENKO, "#2", "algebraic")
    assert "1.Ta6!" in text_of(MORPHY, "#2", "algebraic-de")


def check_attack(board, attack, moves, is_self_play):
    """Every claim about an attack, against the naive solver."""

    def best():
        found = (set(naive.keys(board, n, is_self_play, False)) for n in range(1, moves))
        return next(filter(None, found), set())

    board.push_uci(attack["move"])
    threats = set()
    if not board.is_check() and any(board.legal_moves):
        threats = naive.after(board, chess.Move.null(), best)
    assert {node["move"] for node in attack.get("threats", [])} == threats
    shown = {
        node["move"]: {answer["move"] for answer in node["answers"]}
        for node in attack.get("defences", [])
    }
    refutations = []
    for move in list(board.legal_moves):
        board.push(move)
        if not (is_self_play and board.is_checkmate()):
            answers = best()
            if not answers:
                refutations.append(move.uci())
            is_idle = threats and threats <= answers
            assert shown.get(move.uci()) == (None if is_idle else answers or None)
        board.pop()
    assert refutations == attack.get("refutations", [])
    board.pop()


def check_solution(board, stipulation):
    solution = problems.solve(board, stipulation, detail="all")
    found, oracle = as_json(solution), chess.Board(board.fen())
    for attack in found["play"] + found["tries"]:
        check_attack(oracle, attack, 2, stipulation[0] == "s")
    game = chess.pgn.read_game(io.StringIO(str(solution.game())))
    assert not game.errors
    assert [str(node.move) for node in game.variations if 1 in node.nags] == found["keys"]


def test_variations_and_tries_agree_with_a_naive_solver():
    boards = (
        setup.board() for setup in cramped_setups(random.Random(1), False, 4) if not setup.faults()
    )
    two_movers = (board for board in boards if problems.solve(board, "#2").shortest == 2)
    for board in islice(two_movers, 25):
        check_solution(board, "#2")


def test_variations_and_tries_agree_in_composed_selfmates(data):
    found = problems.read(data / "rules/problems.jsonl")
    for problem in islice((problem for problem in found if problem.stipulation == "s#2"), 4):
        check_solution(Board(problem.position), "s#2")


def test_a_flood_of_duals_is_abridged():
    text = problems.solve(Board("8/8/8/8/4k3/8/8/1R2K2R w"), "#7", detail="variations").text()
    assert "too many to show" in text
    assert len(text.splitlines()) < 12_000


def respond(position, stipulation, moves):
    (task,) = tasks_of(Problem(position, stipulation))
    response = Attempt(task, list(map(Move.from_uci, moves.split())), Limits()).respond()
    return response.status, response.text, response.reply and response.reply.uci()


def test_a_try_is_refuted_and_a_key_resisted():
    assert respond(BENKO, "#2", "d1e3") == (
        "failed",
        "That threatens 2.Rxc2#, but after 1...e1=N! there is no mate in 1. It is the only"
        " defence.",
        "e2e1n",
    )
    assert respond(MORPHY, "#2", "a1a6")[0] == "open"
    assert respond(MORPHY, "#2", "a1a6 b7a6 b6b7")[:2] == ("solved", "It is mate.")
    assert respond(MORPHY, "#2", "a1a6 b7a6 b6a7")[0] == "failed"
    assert "stalemates Black" in respond("k7/8/8/1Q6/8/8/8/7K", "#3", "b5b6")[1]
    assert respond("Kb5 Rd6 Bg5 Sg2 d5 - Kd4 Se4 e7", "h#2", "e7d6 g5f6 d4d5 g2f4")[0] == "solved"


def test_the_defence_is_the_longest():
    fen = "kb6/2pN4/2P5/1N6/3K4/8/8/n7 w"
    board = chess.Board(fen)
    for uci in ("d4c3", respond(fen, "#3", "d4c3")[2]):
        board.push_uci(uci)
    assert not any(naive.keys(board, 1, False, False))
