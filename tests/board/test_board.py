import copy
import pickle
import sys

import pytest

from regence import E1, E8, Board, IllegalMoveError, Move, Outcome, Setup, SquareSet, Termination
from tests.helpers import FORMATS, KIWIPETE, QUEENS, played, random_game, run

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


@pytest.mark.parametrize(
    ("board", "termination", "result"),
    [
        (played("f3 e5 g4 Qh4"), Termination.CHECKMATE, "0-1"),
        (Board("k7/2Q5/8/8/8/8/8/K7 b"), Termination.STALEMATE, "1/2-1/2"),
        (Board("kb6/8/8/8/8/8/8/K1B5 w"), Termination.INSUFFICIENT_MATERIAL, "1/2-1/2"),
        (played(SHUFFLE * 4), Termination.FIVEFOLD_REPETITION, "1/2-1/2"),
        (
            played("Rh2", "k7/8/1K6/8/8/8/8/7R w - - 149 99"),
            Termination.SEVENTYFIVE_MOVES,
            "1/2-1/2",
        ),
        (played("Rh8", "k7/8/1K6/8/8/8/8/7R w - - 149 99"), Termination.CHECKMATE, "1-0"),
    ],
)
def test_endings(board, termination, result):
    assert (board.outcome().termination, board.outcome().result()) == (termination, result)


def test_lost_castling_rights_make_another_position():
    board = played("Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8")
    assert board.is_repetition(2)
    assert not board.is_repetition(3)


def test_only_a_legal_en_passant_makes_another_position():
    shuffle = "d5 Ka4 Kd8 Ka5 Ke8"
    assert not played(shuffle, "4k3/3p4/8/K3P3/8/8/8/8 b").is_repetition(2)
    assert played(shuffle, "4k3/3p4/8/K3P2r/8/8/8/8 b").is_repetition(2)


def test_stored_keys_never_change():
    assert Board().polyglot_hash() == 0x463B96181691FC9C
    assert played("e4 d5 e5 f5").polyglot_hash() == 0x22A48B5A8E47FF78
    assert Board(KIWIPETE).position_key() == 0x739F8E08C704E3C8


def test_the_null_move():
    board = played("e4")
    board.push(Move.null())
    assert board.turn
    assert not board.pop()
    with pytest.raises(IllegalMoveError):
        played("e4 f6 Qh5").push(Move.null())


def test_a_game_of_any_length():
    board = played(SHUFFLE * 25_000)
    assert board.fullmove_number == 50_001
    assert pickle.loads(pickle.dumps(board)).move_stack == board.move_stack
    for _ in range(100_000):
        board.pop()
    assert board == Board()
    with pytest.raises(IndexError):
        board.pop()


@pytest.mark.parametrize(
    "duplicate",
    [Board.copy, copy.copy, copy.deepcopy, lambda board: pickle.loads(pickle.dumps(board))],
)
@pytest.mark.parametrize("seed", [0, 1])
def test_copies_are_whole_and_independent(duplicate, seed):
    board = random_game(seed, 40)
    other = duplicate(board)
    assert (other, other.move_stack, other.variant) == (board, board.move_stack, board.variant)
    other.pop()
    assert other != board
    assert len(board.move_stack) == 40


def test_a_pickle_of_format_1_loads():
    stored = (
        b"cregence.board.pickling\nrestore_board\n(I1\ncregence.board.board\nBoard\nVstandard\n"
        b"V4k3/8/8/8/8/8/8/4K2R w K - 0 1\nVe1g1 e8d8\ntR."
    )
    assert pickle.loads(stored).fen() == "3k4/8/8/8/8/8/8/5RK1 w - - 2 2"


def test_a_pickle_keeps_an_en_passant_square_that_cannot_be_taken():
    board = Board("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3")
    assert pickle.loads(pickle.dumps(board)).polyglot_hash() == board.polyglot_hash()


def test_values_pickle():
    values = [Move(8, 0, 5), Board().piece_at(0), SquareSet([E1]), Setup(KIWIPETE)]
    values.append(Outcome(Termination.CHECKMATE, True))
    assert pickle.loads(pickle.dumps(values)) == values


def test_legal_moves_is_a_sequence_that_outlives_the_position():
    board = Board(QUEENS)
    moves = board.legal_moves
    board.push(moves[-1])
    assert len(moves) == len(set(moves)) > 256
    assert list(moves)[:3] == moves[:3]
    assert moves[0] in moves
    assert "e2e4" not in moves


def test_square_sets():
    kings = SquareSet([E1, E8])
    assert (list(kings), int(kings), len(~kings)) == ([E1, E8], 1 << E1 | 1 << E8, 62)
    assert kings - [E8] == kings & 255 == {E1}


def test_import_loads_the_board_alone():
    script = "import sys, regence; print(*sys.modules); print(regence.engine.Limit.__name__)"
    modules, lazy = run(sys.executable, "-c", script).stdout.splitlines()
    assert not {"regence.engine", "typer", "rich", "dataclasses", "cython"} & set(modules.split())
    assert lazy == "Limit"


def test_pickles_of_format_1_open():
    stored = pickle.loads((FORMATS / "board-1.pickle").read_bytes())
    shuffled, given, move, piece, squares, game, match = stored
    assert (shuffled.root().chess960_pos(), shuffled.peek().uci()) == (0, "e2e4")
    assert (given.variant, [step.uci() for step in given.move_stack]) == (
        "bughouse",
        ["e2e4", "P@f3"],
    )
    assert (move.uci(), piece.symbol(), list(squares)) == ("a7a8q", "n", [0, 63])
    assert (game.board.peek().uci(), match.games[1].board) == ("d2d4", given)
