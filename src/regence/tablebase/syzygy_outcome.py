"""Turns what Syzygy files say into a `Probe`."""

from regence.board.board import Board
from regence.tablebase.result import FIFTY_MOVES, Probe
from regence.tablebase.syzygy.tables import Syzygy


def probe_syzygy(syzygy: Syzygy, board: Board) -> Probe | None:
    wdl = syzygy.probe_wdl(board)
    if wdl is None:
        return None
    if abs(wdl) < 2:
        return Probe(wdl, None, None if wdl else 0, 0)
    if board.is_checkmate():
        return Probe(wdl, 0, 0, -1)
    sign = wdl // 2
    clock = board.halfmove_clock
    dtz = syzygy.probe_dtz(board)
    if clock >= FIFTY_MOVES or (dtz is not None and clock + abs(dtz) > FIFTY_MOVES):
        return Probe(wdl, None, dtz, 0)
    # A file may round a distance down by one ply.
    has_time = clock == 0 or (dtz is not None and clock + abs(dtz) < FIFTY_MOVES)
    return Probe(wdl, None, dtz, sign, is_exact=has_time)
