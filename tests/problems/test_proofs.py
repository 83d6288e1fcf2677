import json
import random
from itertools import islice
from pathlib import Path

import chess
import pytest

from regence import Board, Move, Piece, Setup, problems
from regence.problems.solver.prover import Prover
from regence.problems.stipulation import read_stipulation
from tests.helpers import composed_positions, ctrl_c_soon, random_game
from tests.problems import naive

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w"
RICH = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def uci(moves):
    return [move.uci() for move in moves]


def cramped_setups(rng, victim, pieces):
    """A small position in which one king is near a corner, so that many have solutions."""
    while True:
        setup, corner = Setup(), rng.choice([0, 7, 56, 63])
        near = sorted(
            range(64), key=lambda square: chess.square_distance(square, corner) + 2.5 * rng.random()
        )
        kings = "Kk" if victim else "kK"
        symbols = [*kings, *rng.choices("QRRBNPPPqrbnppp", k=pieces)]
        squares = [near[0], *rng.sample(near[1:22], pieces + 1)]
        setup.pieces = dict(zip(squares, map(Piece.from_symbol, symbols), strict=True))
        setup.turn = rng.random() < 0.5
        yield setup


def check_against_naive(board, text):
    """Return whether it has a solution."""
    stipulation, oracle = read_stipulation(text), chess.Board(board.fen())
    found = problems.solve(board, text)
    if stipulation.play == "help":
        lines = naive.helps(oracle, stipulation.plies, stipulation.stalemate)
        assert sorted(map(uci, found.solutions)) == sorted(lines), board.fen()
        assert set(uci(found.keys)) == {line[0] for line in lines}
    else:
        wanted = naive.keys(
            oracle, stipulation.moves, stipulation.play == "self", stipulation.stalemate
        )
        assert sorted(uci(found.keys)) == sorted(wanted), board.fen()
    assert found.complete
    return bool(found.keys)


# Random positions seldom have a solution, so these were sifted from many, once and for all.
SOLVABLE = json.loads(Path(__file__).with_name("solvable.json").read_text())


@pytest.mark.parametrize("text", SOLVABLE)
@pytest.mark.parametrize("step", [3, pytest.param(1, marks=pytest.mark.slow)])
def test_a_naive_solver_agrees(text, step):
    boards = list(map(Board, SOLVABLE[text][::step]))
    assert all(check_against_naive(board, text) for board in boards)
    setups = cramped_setups(random.Random(text), True, len(boards[0].piece_map()) - 2)
    for setup in islice((candidate for candidate in setups if not candidate.faults()), len(boards)):
        check_against_naive(setup.board(), text)


def brute_force_helpmates(board, plies):
    if not plies:
        return [uci(board.move_stack)] if board.is_checkmate() else []
    found = []
    for move in board.legal_moves:
        board.push(move)
        found += brute_force_helpmates(board, plies - 1)
        board.pop()
    return found


@pytest.mark.parametrize("scale", [1, pytest.param(4, marks=pytest.mark.slow)])
def test_the_short_cuts_to_mate_lose_none_in_crowded_positions(scale):
    rng = random.Random(3)
    setups = (
        next(cramped_setups(rng, seed % 2 == 0, 4 + seed % 11)) for seed in range(3000 * scale)
    )
    boards = [setup.board() for setup in setups if not setup.faults()]
    boards += [
        *composed_positions(5, 150 * scale),
        *(random_game(seed, 30 + seed % 170) for seed in range(150 * scale)),
    ]
    solved = 0
    for board in (board.copy(stack=False) for board in boards):
        for text, plies in (("h#0.5", 1), ("h#1", 2)):
            found = sorted(map(uci, problems.solve(board, text).solutions))
            assert found == sorted(brute_force_helpmates(board, plies)), board.fen()
            if found:
                solved += 1
        assert Prover(False, False, 1 << 16, bool).can_force_goal(board, 1) == bool(
            brute_force_helpmates(board, 1)
        )
    assert solved > 125 * scale


@pytest.mark.parametrize(
    ("fen", "text", "line"),
    [
        ("2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q", "h#0.5", "e1c1"),
        ("5K2/8/2qk4/2nPp3/3r4/6B1/B7/3R4 w - e6", "h#0.5", "d5e6"),
        ("8/4p3/3R1B2/1K1P4/3kn3/8/6N1/8 b", "h#1", "e7e5 d5e6"),
        ("8/5p2/7R/k3P2R/8/1R6/8/K7 b", "h#1", None),
        ("6nr/5Ppk/6pp/8/8/8/8/K7 w", "h#0.5", "f7f8n"),
        ("r3k3/8/8/8/8/8/8/Q2RK3 b q", "h#1.5", None),
    ],
)
def test_castling_en_passant_and_promotion(fen, text, line):
    check_against_naive(Board(fen), text)
    assert line is None or line.split() in map(uci, problems.solve(Board(fen), text).solutions)


def test_a_tiny_table_changes_nothing():
    board = Board("8/8/7K/8/5k2/4N3/3N4/8 b")
    lines = []
    Prover(False, False, 1024, bool).find_help_play(board, 6, lines.append)
    assert lines == problems.solve(board, "h#3").solutions != []
    for fen, is_self_play in (
        ("kb6/2pN4/2P5/1N6/3K4/8/8/n7", False),
        ("7k/8/6Q1/8/8/3ppp2/4p3/4K3", True),
    ):
        prover = Prover(False, is_self_play, 1024, bool)
        assert [prover.can_force_goal(Board(f"{fen} w"), n) for n in (3, 2, 4)] == [
            True,
            False,
            True,
        ]


def test_every_composed_problem(data):
    rows = list(map(json.loads, (data / "rules/problems.jsonl").read_text().splitlines()))
    assert len(rows) == 194
    for row in rows:
        found = problems.solve(Board(row["fen"]), row["stipulation"])
        if "solutions" in row:
            assert sorted(map(uci, found.solutions)) == sorted(row["solutions"]), row
        else:
            assert sorted(uci(found.keys)) == sorted(row["keys_uci"]), row


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)])
def test_the_distances_of_matetrack_up_to_five(data, step):
    prover = Prover(False, False, 64 << 20, bool)
    lines = (data / "engine/matetrack.epd").read_text().splitlines()
    distances = [(line, int(line.split("#")[1].split(";")[0])) for line in lines]
    short = [(line, distance) for line, distance in distances if abs(distance) <= 5]
    assert len(short) == 298
    for line, distance in short[::step]:
        board = Board(" ".join(line.split()[:4]))
        if distance > 0:
            assert (
                prover.can_force_goal(board, distance - 1),
                prover.can_force_goal(board, distance),
            ) == (
                False,
                True,
            ), line
        else:
            assert (
                prover.can_defend(board, -distance - 1),
                prover.can_defend(board, -distance),
            ) == (
                True,
                False,
            )


def test_a_time_limit_keeps_what_is_proved():
    found = problems.solve(Board("6k1/5ppp/8/8/8/8/1Q6/R3K2R w K"), "#30", seconds=0.3)
    assert (Move.from_uci("a1a8") in found.keys, found.complete, found.verdict) == (
        True,
        False,
        "short",
    )
    assert "The proof is incomplete: the time ran out in the search for #" in found.text()
    found = problems.solve(Board(), "#9", seconds=0.05)
    assert (found.verdict, "No solution" in found.text()) == ("incomplete", False)


def test_a_memory_limit_keeps_what_is_proved():
    found = problems.solve(Board(RICH), "h#4", megabytes=16)
    assert (found.complete, len(found.solutions)) == (False, 2097)
    assert "incomplete: the memory was full" in found.text()
    assert found.note_messages[-1].params["cause"].code == "out_of_memory"


def test_ctrl_c_stops_a_proof():
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        problems.solve(Board(), "s#20")


def test_wrong_arguments():
    for arguments, options in (
        ((Board(variant="crazyhouse"), "#2"), {}),
        ((Board(), "#2"), {"seconds": 0}),
        ((Board(), "#2"), {"megabytes": 1}),
        ((Board(), "#2"), {"detail": "most"}),
    ):
        with pytest.raises(ValueError, match=r"crazyhouse|time limit|memory|detail"):
            problems.solve(*arguments, **options)
    with pytest.raises(TypeError):
        problems.solve(MORPHY, "#2")
