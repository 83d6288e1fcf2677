import random

import chess
import pytest

from regence import BLACK, COLORS, PAWN, WHITE, Board, ChessError, Piece, Setup
from regence.laws import Game, can_mate, find_helpmate
from regence.laws.helpmate.can_mate import QUICK_BUDGET
from tests.helpers import composed_positions, ctrl_c_soon, played

WALL = "3k4/8/8/1p1p1p1p/1P1P1P1P/8/8/3K4 w"


def ends_in_mate(board, color, line):
    oracle = chess.Board(board.shredder_fen(), chess960=board.chess960)
    for move in line:
        oracle.push_uci(move.uci())
    return oracle.is_checkmate() and oracle.turn != color


def labelled_cases(path):
    for line in path.read_text().splitlines():
        board = Board(line[3:])
        yield from ((board, WHITE, line[0] == "W"), (board, BLACK, line[1] == "B"))


def locked_positions(seed, count):
    """A wall of pawns with a flaw or two, and a few pieces."""
    rng = random.Random(seed)
    while count:
        setup, rank = Setup(), rng.randint(1, 4)
        for file in range(8):
            rank = max(1, min(5, rank + rng.choice([-1, 0, 1])))
            if rng.random() < (0.95 if file % 2 == seed % 2 else 0.35):
                setup.pieces[8 * rank + file] = Piece.from_symbol("P")
                ahead = min(6, rank + rng.choice([1, 1, 1, 1, 1, 2]))
                setup.pieces[8 * ahead + file] = Piece.from_symbol("p")
        for symbol in ["K", "k", *rng.choices("BbBbBbNnRrPp", k=rng.randint(0, 3))]:
            home = range(24) if symbol.isupper() == (rng.random() < 0.9) else range(40, 64)
            setup.pieces[rng.choice(home)] = Piece.from_symbol(symbol)
        setup.turn = rng.random() < 0.5
        if not setup.faults():
            count -= 1
            yield setup.board()


@pytest.mark.parametrize(
    ("fen", "white", "black"),
    [
        (Board().fen(), True, True),
        ("8/8/3k4/8/8/3K4/8/7R w", True, False),
        ("8/8/3kn3/8/8/3KN3/8/8 w", True, True),  # each needs the other's knight
        ("8/8/3kq3/8/8/3KN3/8/8 w", False, True),  # a queen in the way would take the knight
        ("8/3kp3/8/8/8/3KB3/8/8 w", True, True),  # the pawn must first become a blocker
        (WALL, False, False),
        ("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w", False, False),  # bishops that cannot cross
        ("7k/8/8/1p1p1p1p/1P1P1P1P/8/8/R3K3 w", True, True),  # a rook can
        ("7k/8/8/8/8/8/6q1/7K w", False, False),  # Kxg2 is forced
        ("6k1/8/8/8/8/6p1/6Pp/7K b", False, False),  # every move stalemates
        ("3k4/8/8/8/1pPp1p1p/1P1P1P1P/8/3K4 b - c3", True, True),  # en passant opens the wall
        ("3k4/8/8/8/1p1p1p1p/1P1P1P1P/8/3K4 b", False, False),
    ],
)
def test_examples(fen, white, black):
    board = Board(fen)
    for color, expected in ((WHITE, white), (BLACK, black)):
        assert can_mate(board, color) is expected
        line = find_helpmate(board, color)
        assert ends_in_mate(board, color, line) if expected else line is None


def test_a_mate_on_the_board_needs_no_moves():
    mated = played("f3 e5 g4 Qh4")
    assert (find_helpmate(mated, BLACK), can_mate(mated, WHITE)) == ([], False)


def test_walled_in_pieces_may_still_castle_in_chess960():
    """Only by changing places with the king can the rook get out."""
    fen = "3k4/8/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/1BRKNbb1 w {}"
    assert can_mate(Board(fen.format("C"), variant="chess960"), WHITE)
    assert can_mate(Board(fen.format("-"), variant="chess960"), WHITE) is False


def test_too_small_a_budget_leaves_it_open():
    assert can_mate(Board(), WHITE, budget=10) is None
    with pytest.raises(ChessError):
        can_mate(Board(), WHITE, budget=0)
    with pytest.raises(TypeError):
        can_mate(chess.Board(), WHITE)


def test_ctrl_c_ends_a_long_search():
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        can_mate(Board("k1b5/1p1p4/1P1P4/B7/8/B1B5/1B1B4/K1B5 w"), WHITE, budget=200_000_000)


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_no_mate_is_ever_found_where_none_was_said_to_be(seed):
    """A proof of mate is checked by python-chess, and so can refute a proof that there is none."""
    rng, answers = random.Random(seed), []
    for board in [*locked_positions(seed, 250), *composed_positions(seed, 40)]:
        for color in COLORS:
            answers.append(can_mate(board, color, budget=20_000))
            later = board.copy()
            if answers[-1]:
                line = find_helpmate(board, color, budget=20_000)
                assert ends_in_mate(board, color, line)
                for move in line:
                    assert can_mate(later, color, budget=200) is not False, later
                    later.push(move)
            while answers[-1] is False and later.legal_moves and len(later.move_stack) < 60:
                later.push(rng.choice(later.legal_moves))
                assert not can_mate(later, color, budget=500), board
    assert min(answers.count(True), answers.count(False)) > 30


def test_a_search_that_prunes_nothing_agrees():
    """Where so few positions can be reached that all of them can be tried."""
    compared = 0
    for board in locked_positions(2, 1500):
        if (
            board.occupied.bit_count() - len(board.pieces(PAWN, WHITE) | board.pieces(PAWN, BLACK))
            > 2
        ):
            continue
        if any(can_mate(board, color) is not False for color in COLORS):
            continue
        seen, waiting = {board.position_key()}, [board]
        while waiting and len(seen) < 6000:
            here = waiting.pop()
            assert not here.is_checkmate(), board
            for move in here.legal_moves:
                there = here.copy(stack=False)
                there.push(move)
                if there.position_key() not in seen:
                    seen.add(there.position_key())
                    waiting.append(there)
        if not waiting:
            compared += 1
    assert compared >= 10


@pytest.mark.parametrize(
    ("name", "step", "share"),
    [
        ("lichess", 21, 0.999),
        ("hard", 21, 0.9),
        pytest.param("lichess", 7, 0.999, marks=pytest.mark.slow),
        pytest.param("hard", 1, 0.9, marks=pytest.mark.slow),
    ],
)
def test_the_labelled_sets(data, name, step, share):
    asked = list(labelled_cases(data / f"rules/unwinnability_{name}.txt"))[::step]
    answers = [(truth, can_mate(board, color)) for board, color, truth in asked]
    for truth in (True, False):
        assert (truth, not truth) not in answers
        assert answers.count((truth, truth)) >= share * sum(label == truth for label, _ in answers)


def test_a_game_ends_at_every_dead_position_that_the_quick_search_proves(data):
    lines = [
        line
        for path in data.glob("rules/unwinnability_*.txt")
        for line in path.read_text().splitlines()
    ]
    dead = [Board(line[3:]) for line in lines if line.startswith("--")]
    provable = [
        board
        for board in dead
        if all(can_mate(board, color, budget=QUICK_BUDGET) is False for color in (WHITE, BLACK))
    ]
    assert len(provable) > 100
    assert [board.fen() for board in provable if not Game(board).outcome()] == []
