"""Everything that the lessons claim is checked against the tables."""

import re

import chess
import pytest

from regence import Board
from regence.study.endgames.attempt import judge_attempt
from regence.study.endgames.drills import drills
from regence.study.endgames.patterns import PATTERNS
from tests.study.endgames.helpers import each_drill, judge

IDS = """mate-queen mate-two-rooks mate-rook mate-two-bishops mate-bishop-knight pawn-win pawn-draw
lucena philidor vancura queen-pawn-win queen-rook-pawn-draw queen-bishop-pawn-draw queen-rook"""


def test_the_ids_never_change():
    assert list(drills()) == list(PATTERNS) == IDS.split()


def test_the_notes_name_no_move_that_is_not_checked():
    for drill in drills().values():
        assert (f"for {drill.hold} moves" in drill.task) == (drill.goal == "draw")
        for move in drill.line:
            named = re.findall(r"\b[KQRBN]x?[a-h][1-8]\+?", move.note)
            assert set(named) <= {*move.fails.split(), *move.stalemates.split()}, move
            assert move.only or not re.search("Only this|Every other move|must check", move.note)


@each_drill()
def test_the_line_and_its_claims(drill, tables):
    board = Board(drill.fen)
    assert tables.probe(board).wdl == 2 * drill.result
    for move in drill.line:
        results = {board.san(m): probe.result for m, probe in tables.probe_moves(board).items()}
        best = tables.probe(board).result
        holding = [san for san, result in results.items() if result == best]
        assert move.san in holding
        assert not move.only or holding == [move.san]
        assert all(results[san] < best for san in move.fails.split())
        for san in move.stalemates.split():
            other = chess.Board(board.fen())
            other.push_san(san)
            assert other.is_stalemate()
        board.push_san(move.san)
        assert board.is_stalemate() == move.note.startswith("Stalemate.")
    status = judge_attempt(drill, board.root(), board.move_stack, tables).status
    assert status == "solved" or (drill.goal, status) == ("draw", "open")


def test_a_king_on_a_key_square_wins(small):
    count = 0
    for pawn in (square for square in range(8, 32) if 0 < square % 8 < 7):
        for king in (pawn + 15, pawn + 16, pawn + 17):
            for other in range(64):
                board = chess.Board("8/8/8/8/8/8/8/8 b")
                board.set_piece_at(other, chess.Piece.from_symbol("k"))
                board.set_piece_at(pawn, chess.Piece.from_symbol("P"))
                board.set_piece_at(king, chess.Piece.from_symbol("K"))
                if board.is_valid() and chess.square_distance(other, pawn) > 1:
                    assert small.probe(Board(board.fen())).wdl == -2
                    count += 1
    assert count > 2000
    assert small.probe(Board("k7/8/K7/8/P7/8/8/8 b")).wdl == 0  # The rook's pawn is the exception.


@pytest.mark.parametrize(
    ("fen", "field", "moves"),
    [
        ("8/8/8/8/8/7B/8/Nk5K w", "dtm", 33),
        ("8/8/2k5/1r6/8/8/8/2KQ4 b", "dtz", 31),
    ],
)
def test_the_longest_wins(small, fen, field, moves):
    assert (abs(getattr(small.probe(Board(fen)), field)) + 1) // 2 == moves


def test_the_rook_gives_itself_up_for_stalemate(small):
    attempt = judge(small, "queen-rook", drills()["queen-rook"].fen, "Qa6 Rc7+ Kb6")
    board = attempt.board
    assert (attempt.status, board.san(attempt.mistake.refutation[0])) == ("mistake", "Rc6+")
    board.push_san("Rc6+")
    board.push_san("Kxc6")
    assert board.is_stalemate()
