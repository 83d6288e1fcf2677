"""WDL and DTZ, from the stored values and a short search.

A WDL file may understate a position in which a capture is best, so the captures are always tried.
A DTZ file has only one side to move, and has nothing for a draw or for a win by a zeroing move.
"""

import cython
from cython.cimports.regence.board.core.bits import relative_rank_mask
from cython.cimports.regence.board.core.movegen import count_moves, generate_all, generate_noisy
from cython.cimports.regence.board.core.position import make_orthodox_move
from cython.cimports.regence.board.core.types import (
    EN_PASSANT,
    MAX_MOVES,
    PAWN,
    MoveCode,
    MovePtr,
    Position,
    PositionRef,
    captured_type,
    kind_of,
    moved_type,
    pieces_of,
)
from cython.cimports.regence.tablebase.syzygy.layout import DTZ, WDL
from cython.cimports.regence.tablebase.syzygy.lookup import (
    NOT_FOUND,
    OTHER_SIDE,
    Probe,
    ProbePtr,
    SyzygyRef,
    blame_file,
    new_probe,
    stored_dtz,
    stored_wdl,
)
from cython.cimports.regence.tablebase.syzygy.probe import dtz_of_zeroing_move, syzygy_covers


def syzygy_wdl(tables: SyzygyRef, pos: PositionRef) -> cython.int:
    probe: Probe = new_probe(tables)
    return search_wdl(cython.address(probe), pos) if syzygy_covers(tables, pos) else NOT_FOUND


def syzygy_dtz(tables: SyzygyRef, pos: PositionRef) -> cython.int:
    probe: Probe = new_probe(tables)
    return search_dtz(cython.address(probe), pos) if syzygy_covers(tables, pos) else NOT_FOUND


def search_wdl(probe: ProbePtr, pos: PositionRef) -> cython.int:
    capture_decides: cython.bint = False
    return _exact_wdl(probe, pos, cython.address(capture_decides))


def search_dtz(probe: ProbePtr, pos: PositionRef) -> cython.int:
    capture_decides: cython.bint = False
    wdl: cython.int = _exact_wdl(probe, pos, cython.address(capture_decides))
    if wdl == NOT_FOUND:
        return NOT_FOUND
    dtz: cython.int = _direct_dtz(probe, pos, wdl, capture_decides)
    return _dtz_from_replies(probe, pos, wdl) if dtz == OTHER_SIDE else dtz


def _list_captures(pos: PositionRef, moves: MovePtr) -> cython.int:
    total: cython.int
    if pieces_of(pos, pos.turn, PAWN) & relative_rank_mask(pos.turn, 6):
        total = generate_all(pos, moves)  # The noisy moves leave out underpromotions.
    else:
        total = generate_noisy(pos, moves)
    count: cython.int = 0
    i: cython.int
    for i in range(total):
        if captured_type(pos, moves[i]):
            moves[count] = moves[i]
            count += 1
    return count


def _bounded_wdl(
    probe: ProbePtr, pos: PositionRef, alpha: cython.int, beta: cython.int
) -> cython.int:
    """Alpha-beta over the captures. It follows a capture, so there is no en passant."""
    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    is_complete: cython.bint = True
    value: cython.int
    i: cython.int
    for i in range(_list_captures(pos, moves)):
        make_orthodox_move(pos, cython.address(after), moves[i])
        value = _bounded_wdl(probe, cython.address(after), -beta, -alpha)
        if value == NOT_FOUND:
            is_complete = False  # Another capture may yet make this one irrelevant.
        elif -value >= beta:
            return beta
        else:
            alpha = max(alpha, -value)
    value = stored_wdl(probe, pos) if is_complete else NOT_FOUND
    return max(alpha, value)


def _exact_wdl(
    probe: ProbePtr, pos: PositionRef, capture_decides: cython.pointer[cython.bint]
) -> cython.int:
    """Also say whether the DTZ is that of a capture, in which case the DTZ file may be wrong."""
    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    is_complete: cython.bint = True
    best_capture: cython.int = -2
    best_en_passant: cython.int = -2
    en_passant_count: cython.int = 0
    value: cython.int
    i: cython.int
    capture_decides[0] = True
    for i in range(_list_captures(pos, moves)):
        make_orthodox_move(pos, cython.address(after), moves[i])
        value = _bounded_wdl(probe, cython.address(after), -2, -best_capture)
        if value == NOT_FOUND:
            is_complete = False
        elif value == -2:
            return 2
        elif kind_of(moves[i]) == EN_PASSANT:
            best_en_passant = max(best_en_passant, -value)
            en_passant_count += 1
        else:
            best_capture = max(best_capture, -value)
    if not is_complete:
        return NOT_FOUND
    # Without en passant this would be stalemate or mate, and the file has it as that.
    if en_passant_count and en_passant_count == count_moves(pos):
        return best_en_passant

    value = stored_wdl(probe, pos)
    if value == NOT_FOUND:
        return NOT_FOUND
    value = max(value, best_capture)
    if best_en_passant > value:
        return best_en_passant
    capture_decides[0] = value > 0 and value == max(best_capture, best_en_passant)
    return value


def _direct_dtz(
    probe: ProbePtr, pos: PositionRef, wdl: cython.int, capture_decides: cython.bint
) -> cython.int:
    """The DTZ, NOT_FOUND, or OTHER_SIDE if it must be found from the replies."""
    if wdl == 0 or capture_decides:
        return dtz_of_zeroing_move(wdl)
    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    is_complete: cython.bint = True
    i: cython.int
    if wdl > 0 and pieces_of(pos, pos.turn, PAWN):
        for i in range(generate_all(pos, moves)):
            if moved_type(pos, moves[i]) == PAWN and not captured_type(pos, moves[i]):
                make_orthodox_move(pos, cython.address(after), moves[i])
                reply: cython.int = search_wdl(probe, cython.address(after))
                if reply == -wdl:
                    return dtz_of_zeroing_move(wdl)
                is_complete = is_complete and reply != NOT_FOUND
    plies: cython.int = stored_dtz(probe, pos, wdl) if is_complete else NOT_FOUND
    if plies >= NOT_FOUND:
        return plies
    return dtz_of_zeroing_move(wdl) + (plies if wdl > 0 else -plies)


def _dtz_from_replies(probe: ProbePtr, pos: PositionRef, wdl: cython.int) -> cython.int:
    """The winner takes the shortest way to a zeroing move, and the loser takes the longest."""
    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    child: PositionRef = cython.address(after)
    capture_decides: cython.bint = False
    # The winner has no zeroing move that is good enough, or we would not be here.
    best: cython.int = NOT_FOUND if wdl > 0 else dtz_of_zeroing_move(wdl)
    i: cython.int
    for i in range(generate_all(pos, moves)):
        if moved_type(pos, moves[i]) == PAWN or captured_type(pos, moves[i]):
            continue
        make_orthodox_move(pos, cython.address(after), moves[i])
        if wdl > 0 and child.checkers and not count_moves(child):
            return 1
        reply: cython.int = _exact_wdl(probe, child, cython.address(capture_decides))
        if reply == NOT_FOUND:
            return NOT_FOUND
        if reply * wdl >= 0:
            continue
        dtz: cython.int = _direct_dtz(probe, child, reply, capture_decides)
        if dtz == NOT_FOUND:
            return NOT_FOUND
        if dtz == OTHER_SIDE:
            return blame_file(probe, pos, DTZ)
        best = min(best, -dtz + (1 if wdl > 0 else -1))
    return blame_file(probe, pos, WDL) if best == NOT_FOUND else best
