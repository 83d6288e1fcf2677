"""python-chess is an independent implementation of the same rules."""

import random

import chess
import chess.polyglot
import pytest

import regence
from regence import COLORS, PIECE_TYPES, SQUARES, Board, IllegalMoveError, Move
from tests.helpers import composed_positions, random_game


def python_chess_board(board):
    return chess.Board(board.fen(shredder=True), chess960=board.variant == "chess960")


def ending(outcome):
    return outcome and (outcome.termination.name, outcome.winner, outcome.result())


def assert_same_moves(ours, theirs):
    assert sorted(map(str, ours.legal_moves)) == sorted(map(str, theirs.legal_moves)), ours


@pytest.mark.parametrize(
    "batch", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 40))]
)
def test_random_games(batch):
    """Two thousand games in all, half of them Chess960."""
    for seed in range(50 * batch, 50 * (batch + 1)):
        game = random_game(seed, 600 if seed % 20 < 2 else 90)
        ours = game.root()
        theirs = python_chess_board(ours)
        for move in game.move_stack:
            assert_same_moves(ours, theirs)
            same = chess.Move.from_uci(move.uci())
            assert ours.push_san(san := theirs.san(same)) == move
            ours.pop()
            assert ours.san(move) == san
            ours.push(move)
            theirs.push(same)
            assert ours.fen() == theirs.fen()
            assert ending(ours.outcome()) == ending(theirs.outcome())
            if len(ours.move_stack) % 4 == seed % 4 or ours.ep_square:
                assert ours.polyglot_hash() == chess.polyglot.zobrist_hash(theirs)
                fresh = Board(ours.fen(), variant=ours.variant)
                assert (fresh, fresh.position_key()) == (ours, ours.position_key())
        assert ours.shredder_fen() == theirs.shredder_fen()
        assert ours.mirror().fen() == theirs.mirror().fen()


@pytest.mark.parametrize("seed", range(30))
def test_games_that_shuffle_back_and_forth(seed):
    rng = random.Random(seed)
    ours = Board(f"r3k2r/8/8/8/1p6/8/P7/R3K2R w KQkq - {rng.choice([0, 90, 140])} 80")
    theirs = python_chess_board(ours)
    while not ours.is_game_over() and len(ours.move_stack) < 80:
        back = [Move(move.to_square, move.from_square) for move in ours.move_stack[-2:-1]]
        retreats = back and back[0] in ours.legal_moves and rng.random() < 0.85
        move = back[0] if retreats else rng.choice(ours.legal_moves)
        ours.push(move)
        theirs.push_uci(move.uci())
        for question in (
            "is_repetition", "is_fivefold_repetition", "is_fifty_moves", "is_seventyfive_moves",
            "can_claim_threefold_repetition", "can_claim_fifty_moves", "can_claim_draw", "result",
        ):  # fmt: skip
            assert getattr(ours, question)() == getattr(theirs, question)(), question
        assert ending(ours.outcome(claim_draw=True)) == ending(theirs.outcome(claim_draw=True))


def test_composed_positions():
    for ours in composed_positions(0, 600):
        theirs = python_chess_board(ours)
        assert_same_moves(ours, theirs)
        assert ending(ours.outcome()) == ending(theirs.outcome())
        assert ours.checkers() == set(theirs.checkers())
        for move in ours.legal_moves:
            same = chess.Move.from_uci(move.uci())
            assert ours.san(move) == theirs.san(same)
            assert ours.parse_san(theirs.san(same)) == move
            assert ours.is_capture(move) == theirs.is_capture(same)
            assert ours.gives_check(move) == theirs.gives_check(same)
        for color in COLORS:
            assert ours.has_insufficient_material(color) == theirs.has_insufficient_material(color)


@pytest.mark.parametrize(
    "question",
    [
        "lan",
        "is_zeroing",
        "is_en_passant",
        "is_castling",
        "is_kingside_castling",
        "is_queenside_castling",
    ],
)
def test_questions_about_a_move(question):
    ours = Board("r3k2r/1P6/8/3pP3/8/5N2/8/RN2K2R w KQkq d6")
    for move in ours.legal_moves:
        assert getattr(ours, question)(move) == getattr(python_chess_board(ours), question)(
            chess.Move.from_uci(move.uci())
        )
        squares = (move.from_square, move.to_square)
        assert ours.find_move(*squares).uci() == python_chess_board(ours).find_move(*squares).uci()


@pytest.mark.parametrize("seed", range(4))
def test_long_algebraic_notation(seed):
    for ours in composed_positions(seed, 20):
        theirs = python_chess_board(ours)
        for move in ours.legal_moves:
            assert ours.lan(move) == theirs.lan(chess.Move.from_uci(move.uci()))


def test_helpers_for_squares_and_pieces():
    for name in ("square_file", "square_rank", "square_name", "square_mirror"):
        assert list(map(getattr(regence, name), SQUARES)) == list(
            map(getattr(chess, name), SQUARES)
        )
    for name in ("piece_name", "piece_symbol"):
        assert list(map(getattr(regence, name), PIECE_TYPES)) == list(
            map(getattr(chess, name), PIECE_TYPES)
        )
    assert all(
        regence.square_distance(10, square) == chess.square_distance(10, square)
        for square in SQUARES
    )


def test_attackers_and_pins():
    for ours in composed_positions(2, 100):
        theirs = python_chess_board(ours)
        for color in COLORS:
            assert ours.king(color) == theirs.king(color)
            for kind in PIECE_TYPES:
                assert ours.pieces(kind, color) == set(theirs.pieces(kind, color))
            for square in SQUARES:
                assert ours.attackers(color, square) == set(theirs.attackers(color, square))
                assert ours.attacks(square) == set(theirs.attacks(square))
                if ours.color_at(square) == color:
                    assert ours.pin(color, square) == set(theirs.pin(color, square))
                    assert ours.is_pinned(color, square) == theirs.is_pinned(color, square)


def test_every_chess960_number():
    for number in range(960):
        board = Board.from_chess960_pos(number)
        assert board.fen() == chess.Board.from_chess960_pos(number).fen()
        assert board.chess960_pos() == number
    assert Board().chess960_pos() == 518


@pytest.mark.parametrize("step", [3, pytest.param(1, marks=pytest.mark.slow)])
def test_push_takes_exactly_the_listed_moves_and_explains_the_rest(step):
    boards = [*composed_positions(3, 15), *(random_game(seed, 6 + seed) for seed in range(45))]
    for board in boards[::step]:
        legal, before = set(board.legal_moves), board.fen()
        origins = [square for square in SQUARES if board.color_at(square) == board.turn]
        for origin, target in ((a, b) for a in origins for b in SQUARES if a != b):
            for promotion in (None, 5, 6) if board.piece_type_at(origin) == 1 else (None,):
                move = Move(origin, target, promotion)
                assert board.is_legal(move) == (move in legal)
                if move not in legal:
                    with pytest.raises(IllegalMoveError, match=r": \w+ .{10,}"):
                        board.push(move)
        assert board.fen() == before
