"""Fresh positions are of their drill's type. python-chess reads them."""

import chess
import chess.syzygy
import pytest

from regence.study.endgames.drills import drills
from regence.study.endgames.positions import fresh_position
from regence.tablebase import MissingTableError, ending_of
from tests.study.endgames.helpers import FIVE_PIECES, each_drill

SEEDS = range(40)


def from_whites_side(drill, position):
    """The stronger side is White."""
    board = chess.Board(position.fen())
    return board if board.turn == (drill.goal != "draw") else board.mirror()


@each_drill()
def test_they_are_varied_and_repeatable(drill, tables):
    boards = [fresh_position(drill, seed, tables) for seed in SEEDS]
    assert len({board.fen() for board in boards}) >= 32
    assert {board.turn for board in boards} == {True, False}
    assert {board.king(board.turn) % 8 < 4 for board in boards} == {True, False}
    assert fresh_position(drill, 7, tables).fen() == boards[7].fen()
    for board in boards:
        assert (ending_of(board), tables.probe(board).result) == (drill.ending, drill.result)
        other = chess.Board(board.fen())
        assert other.is_valid()
        assert not any(map(other.is_capture, other.legal_moves))
        if drill.goal == "mate":
            assert tables.probe(board).dtm >= 9
        elif drill.goal == "draw":
            assert min(probe.result for probe in tables.probe_moves(board).values()) == -1


def test_syzygy_agrees_with_their_results(small, data):
    folder = next((data / "endgames").rglob("KQvKR.rtbw")).parent
    with chess.syzygy.open_tablebase(folder) as syzygy:
        for drill in drills().values():
            for seed in range(0 if drill.id in FIVE_PIECES else 10):
                board = chess.Board(fresh_position(drill, seed, small).fen())
                assert syzygy.probe_wdl(board) == 2 * drill.result


@each_drill("promote", "capture", "draw")
def test_they_have_the_shape_that_the_lesson_describes(drill, tables):
    files = set()
    for seed in SEEDS:
        board = from_whites_side(drill, fresh_position(drill, seed, tables))
        king, other_king = board.king(chess.WHITE), board.king(chess.BLACK)
        if drill.id == "queen-rook":
            assert chess.square_distance(other_king, chess.lsb(board.rooks)) <= 2
            continue
        pawn = chess.lsb(board.pawns)
        files.add(chess.square_name(pawn)[0])
        if drill.id == "lucena":
            assert (pawn // 8, king) == (6, pawn + 8)
            assert abs(other_king % 8 - pawn % 8) >= 2
        elif drill.id == "philidor":
            assert (pawn // 8, king // 8, other_king) == (4, 4, pawn + 24)
        elif drill.id == "vancura":
            assert pawn // 8 == 5
            assert board.piece_at(pawn + 16).symbol() == "R"
            assert other_king // 8 == 6
            assert abs(other_king % 8 - pawn % 8) >= 6
        elif drill.id.startswith("queen"):
            assert (pawn // 8, chess.square_distance(pawn, other_king)) == (1, 1)
            assert chess.square_distance(pawn, king) >= 4
        else:
            assert other_king // 8 > pawn // 8
    expected = {
        "vancura": "ah", "queen-rook-pawn-draw": "ah", "queen-bishop-pawn-draw": "cf",
        "queen-pawn-win": "bdeg", "queen-rook": "",
    }  # fmt: skip
    assert files == set(expected.get(drill.id, "bcdefg"))


@pytest.mark.parametrize("id", FIVE_PIECES)
def test_a_missing_table_is_named(small, id):
    with pytest.raises(MissingTableError, match="regence tablebase build KRPvKR"):
        fresh_position(drills()[id], 1, small)
