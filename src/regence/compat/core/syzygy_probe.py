"""Probes Syzygy tables with python-chess's boards, which may hold any position."""

import cython
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.attacks import is_attacked, king_of
from cython.cimports.regence.board.core.bits import (
    BACK_RANKS,
    Bitboard,
    contains,
    lsb,
    pawn_step,
    popcount,
    relative_rank_mask,
)
from cython.cimports.regence.board.core.position import put_piece, set_orthodox_check_info
from cython.cimports.regence.board.core.types import (
    BLACK,
    KING,
    NO_SQUARE,
    PAWN,
    WHITE,
    Position,
    PositionPtr,
    make_piece,
    occupied,
    pieces_of,
)
from cython.cimports.regence.compat.core.placement_board import PlacementBoard
from cython.cimports.regence.compat.core.pseudo_chess import StateRef, type_at
from cython.cimports.regence.tablebase.syzygy.layout import DTZ, MAX_PIECES, WDL, Material, count_of
from cython.cimports.regence.tablebase.syzygy.lookup import NOT_FOUND, Probe, new_probe
from cython.cimports.regence.tablebase.syzygy.table_set import TableSet, run_probe


class MissingTableError(KeyError):
    """A table that the probe needs has not been added."""

    __module__ = "regence.compat.syzygy"


def probe_board(table_set: TableSet, board: PlacementBoard, wants_dtz: cython.bint) -> int:
    """The WDL or DTZ value. If there is none, it raises python-chess's `KeyError`."""
    if board.uci_variant != "chess":
        raise KeyError(f"tablebase has been opened for chess, probed with: {board.uci_variant}")
    if board.state.castling:
        raise KeyError(
            f"syzygy tables do not contain positions with castling rights: {board.fen()}"
        )
    pos = cython.declare(Position)
    probe: Probe = new_probe(cython.address(table_set.tables))
    count: cython.int = popcount(board.state.types[0])
    # With one piece too many, a winning capture still gives the answer.
    if count <= MAX_PIECES + 1:
        if not _to_legal_position(cython.address(board.state), cython.address(pos)):
            raise MissingTableError(f"syzygy tables contain only legal positions: {board.fen()}")
        kind: cython.int = DTZ if wants_dtz else WDL
        value: cython.int = run_probe(cython.address(probe), cython.address(pos), kind)
        if value != NOT_FOUND:
            return value
    if count > MAX_PIECES:
        raise KeyError(
            f"syzygy tables support up to {MAX_PIECES} pieces, not {count}: {board.fen()}"
        )
    metric = "dtz" if probe.missing_kind == DTZ else "wdl"
    raise MissingTableError(f"did not find {metric} table {_name_of(probe.missing_material)}")


def _to_legal_position(state: StateRef, pos: PositionPtr) -> cython.bint:
    """Convert the board, unless it is one on which moves cannot be generated safely."""
    memset(pos, 0, cython.sizeof(Position))
    remaining: Bitboard = state.types[0]
    while remaining:
        square: cython.int = lsb(remaining)
        put_piece(pos, contains(state.colors[WHITE], square), type_at(state, square), square)
        remaining &= remaining - 1
    us: cython.int = WHITE if state.turn else BLACK
    if popcount(pieces_of(pos, WHITE, KING)) != 1 or popcount(pieces_of(pos, BLACK, KING)) != 1:
        return False
    if pos.types[PAWN] & BACK_RANKS or is_attacked(pos, us, king_of(pos, us ^ 1), occupied(pos)):
        return False
    pos.turn = us
    pos.skipped = NO_SQUARE
    skipped: cython.int = state.ep_square
    if (
        0 <= skipped < NO_SQUARE
        and contains(relative_rank_mask(us, 5) & ~occupied(pos), skipped)
        and contains(pieces_of(pos, us ^ 1, PAWN), skipped - pawn_step(us))
    ):
        pos.skipped = skipped
    set_orthodox_check_info(pos)
    return True


def _name_of(material: Material) -> str:
    letters = []
    for color in (WHITE, BLACK):
        for piece_type in range(KING, 0, -1):
            letters += " PNBRQK"[piece_type] * count_of(material, make_piece(color, piece_type))
        letters.append("v")
    return "".join(letters[:-1])
