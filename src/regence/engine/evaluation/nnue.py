"""The network that corrects the hand evaluation: 768 inputs, one hidden layer, one output.

Each side views the board as if it were White with its king on the left half. The hidden layer is
a sum of one row of weights for each man, so after a move only a few rows are added or taken off.
"""

import cython
from cython.cimports.libc.stdint import int16_t
from cython.cimports.libc.string import memcpy
from cython.cimports.posix.stdlib import posix_memalign
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import Bitboard, lsb, popcount
from cython.cimports.regence.board.core.types import BLACK, KING, PAWN, WHITE, PositionRef, occupied
from cython.cimports.regence.engine.evaluation.nnue import (
    INPUTS,
    SCALE,
    STAGES,
    WHOLE,
    Network,
    Row,
    Sums,
    shift,
    shift_wide,
    weigh,
    weigh_wide,
)

from regence.board.core.cpu import USE_AVX2
from regence.engine.evaluation.nnue_file import in_use

_NETWORK = cython.declare(Network)


def network_width() -> cython.int:
    return _NETWORK.width


def refresh_sums(sums: Sums, pos: PositionRef) -> cython.void:
    _refresh_side(sums, pos, BLACK)
    _refresh_side(sums, pos, WHITE)


def update_sums(sums: Sums, pos: PositionRef, earlier: Sums, before: PositionRef) -> cython.void:
    """From the sums of any other position. Comparing boards spares a case for each kind of move."""
    changed: Bitboard = pos.colors[WHITE] ^ before.colors[WHITE]
    piece_type: cython.int
    for piece_type in range(PAWN, KING + 1):
        changed |= pos.types[piece_type] ^ before.types[piece_type]
    added = cython.declare(Row[64])
    removed = cython.declare(Row[64])
    viewer: cython.int
    for viewer in range(2):
        view: cython.int = _view(pos, viewer)
        if view != _view(before, viewer):
            _refresh_side(sums, pos, viewer)
            continue
        _shift(
            sums + viewer * _NETWORK.width,
            earlier + viewer * _NETWORK.width,
            added,
            _list_rows(added, pos, changed & occupied(pos), viewer, view),
            removed,
            _list_rows(removed, before, changed & occupied(before), viewer, view),
        )


def judge(sums: Sums, pos: PositionRef, by_hand: cython.int) -> cython.int:
    """The score for the side to move, given the hand evaluation's."""
    width: cython.int = _NETWORK.width
    stage: cython.int = min(STAGES - 1, (popcount(occupied(pos)) - 1) >> 2)
    ours: Row = sums + pos.turn * width
    theirs: Row = sums + (pos.turn ^ 1) * width
    weights: Row = _NETWORK.outputs + 2 * stage * width
    total: cython.int = (
        weigh_wide(ours, theirs, weights, width)
        if _NETWORK.wide
        else weigh(ours, theirs, weights, width)
    )
    return total // SCALE + _NETWORK.biases[stage] + by_hand * _NETWORK.trust[stage] // WHOLE


def _refresh_side(sums: Sums, pos: PositionRef, viewer: cython.int) -> cython.void:
    rows = cython.declare(Row[64])
    count: cython.int = _list_rows(rows, pos, occupied(pos), viewer, _view(pos, viewer))
    bias: Row = _NETWORK.inputs + INPUTS * _NETWORK.width
    _shift(sums + viewer * _NETWORK.width, bias, rows, count, rows, 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _view(pos: PositionRef, viewer: cython.int) -> cython.int:
    """What to XOR a square with."""
    return (0 if viewer else 56) | (7 if king_of(pos, viewer) & 4 else 0)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _list_rows(
    rows: cython.pointer[Row],
    pos: PositionRef,
    squares: Bitboard,
    viewer: cython.int,
    view: cython.int,
) -> cython.int:
    count: cython.int = 0
    while squares:
        man: cython.int = pos.men[lsb(squares)]
        kind: cython.int = 6 * (man >> 3 != viewer) + (man & 7) - PAWN
        rows[count] = _NETWORK.inputs + (64 * kind + (lsb(squares) ^ view)) * _NETWORK.width
        count += 1
        squares &= squares - 1
    return count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _shift(
    sums: Sums,
    start: Row,
    added: cython.pointer[Row],
    adds: cython.int,
    removed: cython.pointer[Row],
    removals: cython.int,
) -> cython.void:
    if _NETWORK.wide:
        shift_wide(sums, start, added, adds, removed, removals, _NETWORK.width)
    else:
        shift(sums, start, added, adds, removed, removals, _NETWORK.width)


@cython.cfunc
def _aligned(weights: bytes) -> cython.pointer[int16_t]:
    """A copy on a cache line's boundary, which lasts as long as the process."""
    memory = cython.declare(cython.p_void)
    if posix_memalign(cython.address(memory), 64, len(weights)):
        raise MemoryError
    memcpy(memory, cython.cast(cython.p_char, weights), len(weights))
    return cython.cast(cython.pointer[int16_t], memory)


def load_network() -> None:
    """Before the first search. At import, a faulty file could not be reported plainly."""
    if _NETWORK.width:
        return
    stored = in_use()
    _NETWORK.inputs = _aligned(stored.inputs.tobytes())
    _NETWORK.outputs = _aligned(stored.outputs.tobytes())
    _NETWORK.biases = list(stored.biases)
    _NETWORK.trust = list(stored.trust)
    _NETWORK.wide, _NETWORK.width = USE_AVX2, stored.width
