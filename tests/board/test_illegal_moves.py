import pickle

import pytest

from regence import STARTING_FEN as START
from regence import AmbiguousMoveError, Board, IllegalMoveError, InvalidMoveError, Move

REASONS = [
    ("4k3/4r3/8/8/8/8/4N3/4K3 w", "Nc3", "the knight is pinned to the king"),
    ("4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "you cannot castle through check"),
    ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "you cannot castle through check"),
    ("4k1r1/8/8/8/8/8/8/4K2R w K", "O-O", "you cannot castle into check"),
    ("k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "you cannot castle out of check"),
    ("4k3/8/8/8/8/8/8/4K2R w -", "O-O", "the king or that rook has already moved"),
    (START, "O-O-O", "you cannot castle: the queen on d1 is in the way"),
    (START, "Bc4", "the pawn on e2 is in the way"),
    (START, "Nd2", "your own pawn on d2 is in the way"),
    (START, "Ne4", "none of your knights can reach e4"),
    (START, "g1g3", "a knight moves in an L"),
    (START, "e5", "a pawn moves one square, or two on its first move"),
    (START, "e2d3", "a pawn moves diagonally only to capture, and d3 is empty"),
    (START, "e7e5", "the pawn on e7 is Black's, and it is White's move"),
    (START, "e4e5", "there is no piece on e4"),
    (START, "e4=Q", "a pawn promotes only on the last rank"),
    (START, "N@e4", "pieces cannot be dropped"),
    ("4k3/8/8/4p3/4P3/8/8/4K3 w", "e5", "a pawn captures only diagonally"),
    ("4k3/8/8/8/4P3/8/8/4K3 w", "e4e3", "a pawn cannot move backwards"),
    ("4k3/8/8/8/4P3/8/8/4K3 w", "Qd4", "you have no queen"),
    ("4k3/P7/8/8/8/8/8/4K3 w", "a8", "the pawn must promote"),
    ("4k3/P7/8/8/8/8/8/4K3 w", "a8=K", "a pawn cannot become a king"),
    ("4k3/8/8/3pP3/8/8/8/4K3 w", "exd6", "only straight after the other pawn's double step"),
    ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "exd6", "en passant would leave your king in check"),
    ("8/8/8/8/8/4k3/8/4K3 w", "Ke2", "the kings may not stand next to each other"),
    ("4k3/8/8/8/8/8/8/r3K3 w", "Kf1", "the king would be in check from the rook on a1"),
    ("4k3/8/8/8/8/8/7P/r3K3 w", "h3", "you are in check from the rook on a1"),
    ("4k3/8/8/8/8/5n2/Q7/r3K3 w", "Qxa1", "you are in double check, so the king must move"),
    ("4k3/8/8/8/8/8/8/r3K3 w", "--", "you cannot pass while in check"),
]


@pytest.mark.parametrize(("fen", "text", "reason"), REASONS)
def test_an_illegal_move_is_explained(fen, text, reason):
    board = Board(fen)
    with pytest.raises(IllegalMoveError, match=reason) as raised:
        board.push_san(text)
    assert repr(text) in str(raised.value)
    assert board == Board(fen)


def error_for(fen, text):
    with pytest.raises(IllegalMoveError) as raised:
        Board(fen).push_san(text)
    return raised.value


def test_different_reasons_have_different_codes():
    codes = {reason: error_for(fen, text).code for fen, text, reason in REASONS}
    assert len(set(codes.values())) == len(codes)


def test_a_reason_has_parameters_that_survive_pickling():
    error = pickle.loads(pickle.dumps(error_for(START, "Bc4")))
    piece = {"code": "piece_on_square", "params": {"piece": "pawn", "square": "e2"}}
    assert (error.code, error.params) == ("path_blocked", {"piece": piece})


@pytest.mark.parametrize(
    "text", ["", "e9", "Zf3", "bb3", "dxd4", "e4 e5", "O-O-O-O", "Nf3\0", "é4", "N" * 10**6]
)
def test_a_malformed_move(text):
    for read in (Board().push_san, Board().push_uci, Move.from_uci):
        with pytest.raises(InvalidMoveError) as raised:
            read(text)
        assert len(str(raised.value)) < 300


def test_an_ambiguous_move_names_the_choices():
    with pytest.raises(AmbiguousMoveError, match="write Nbd2 or Nfd2") as raised:
        Board("4k3/8/8/8/8/8/8/1N2KN2 w").push_san("Nd2")
    assert [move.uci() for move in raised.value.candidates] == ["b1d2", "f1d2"]


def test_a_pinned_piece_makes_no_ambiguity():
    assert Board("4k3/8/8/8/8/8/8/1N2KN1r w").push_san("Nd2").uci() == "b1d2"


def test_no_move_error_is_a_subclass_of_another():
    kinds = (InvalidMoveError, IllegalMoveError, AmbiguousMoveError)
    assert all(issubclass(kind, ValueError) for kind in kinds)
    assert all(issubclass(one, other) == (one is other) for one in kinds for other in kinds)
