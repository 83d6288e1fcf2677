"""The steps that every kind of node shares: making a move, seeing a draw, keeping the line."""

import cython
from cython.cimports.libc.stdlib import abs
from cython.cimports.libc.string import memcpy
from cython.cimports.posix.time import CLOCK_MONOTONIC, clock_gettime, timespec
from cython.cimports.regence.board.core.bits import prefetch
from cython.cimports.regence.board.core.draws import is_dead_material
from cython.cimports.regence.board.core.movegen import count_moves
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.rule_set import DRAWN, LOST, WON, rules_of, verdict_on
from cython.cimports.regence.board.core.types import (
    NULL_MOVE,
    PAWN,
    Key,
    MoveCode,
    PositionPtr,
    PositionRef,
    origin_of,
    straight_sliders,
    target_of,
)
from cython.cimports.regence.board.core.zobrist import ZOBRIST
from cython.cimports.regence.engine.evaluation.evaluate import static_score, sum_up
from cython.cimports.regence.engine.search.history import arrival_of, corrected, is_noisy
from cython.cimports.regence.engine.search.node import POLL_INTERVAL, is_forced, may_recur
from cython.cimports.regence.engine.search.state import PAST_KEYS, FramePtr, WorkerPtr
from cython.cimports.regence.engine.search.transposition_table import (
    EntryPtr,
    RecollectionPtr,
    bucket_of,
    settles,
    store,
)
from cython.cimports.regence.engine.search.values import DRAW, MATE, NO_SCORE, is_mate


def descend(worker: WorkerPtr, frame: FramePtr, move: cython.int) -> cython.void:
    """Play a move, which may be null, into the next frame. That counts as one node."""
    pos: PositionRef = cython.address(frame.position)
    after: PositionPtr = cython.address(frame[1].position)
    prefetch(bucket_of(worker.table, _likely_key(pos, move)))
    play(pos, after, move)
    prefetch(bucket_of(worker.table, after.key))
    frame.replies = worker.histories.continuation[arrival_of(pos, move) if move else 0]
    frame.quiet = NULL_MOVE if not move or is_noisy(pos, move) else move
    frame.reduction = 0
    frame[1].reversible = frame.reversible + 1 if move and may_recur(after) else 0
    frame[1].double_extensions = frame.double_extensions
    frame[1].line_length = 0
    frame[1].summed = False
    worker.keys[PAST_KEYS + frame.ply + 1] = after.key
    worker.nodes += 1
    if worker.nodes >= worker.next_poll:
        poll(worker)
    # They may not be wanted, but this fills the wait for the table's entry.
    if not after.variant and not after.checkers:
        sum_up(frame + 1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _likely_key(pos: PositionRef, move: cython.int) -> Key:
    """Right but for castling, promotion and en passant, and known sooner than the true one."""
    man: cython.int = pos.men[origin_of(move)]
    key: Key = (
        pos.key ^ ZOBRIST.white_to_move ^ ZOBRIST.man[pos.men[target_of(move)]][target_of(move)]
    )
    return key ^ ZOBRIST.man[man][origin_of(move)] ^ ZOBRIST.man[man][target_of(move)]


def poll(worker: WorkerPtr) -> cython.void:
    worker.next_poll = min(worker.nodes + POLL_INTERVAL, worker.node_limit)
    if worker.nodes >= worker.node_limit or now() >= worker.deadline:
        worker.stopped = True


def now() -> cython.double:
    """Seconds on the clock that deadlines use. `time.monotonic` would need the GIL."""
    moment = cython.declare(timespec)
    clock_gettime(CLOCK_MONOTONIC, cython.address(moment))
    return moment.tv_sec + 1e-9 * moment.tv_nsec


def score_by_rule(worker: WorkerPtr, frame: FramePtr) -> cython.int:
    """NO_SCORE, unless the game is over whatever moves there are."""
    pos: PositionRef = cython.address(frame.position)
    if pos.variant and verdict_on(pos, False):
        return _score_of(verdict_on(pos, False), frame)
    return DRAW if worker.stopped or _is_drawn(worker, frame) else NO_SCORE


def score_when_stuck(frame: FramePtr) -> cython.int:
    """A bughouse player who must wait for a man is counted as mated or stalemated."""
    verdict: cython.int = verdict_on(cython.address(frame.position), True)
    if verdict in (WON, LOST, DRAWN):
        return _score_of(verdict, frame)
    return _score_of(LOST if frame.position.checkers else DRAWN, frame)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _score_of(verdict: cython.int, frame: FramePtr) -> cython.int:
    return MATE - frame.ply if verdict == WON else -MATE + frame.ply if verdict == LOST else DRAW


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_drawn(worker: WorkerPtr, frame: FramePtr) -> cython.bint:
    pos: PositionRef = cython.address(frame.position)
    if pos.halfmove_clock >= 100 and 0 < rules_of(pos).quiet_limit <= pos.halfmove_clock:
        return count_moves(pos) > 0
    if not pos.types[PAWN] | straight_sliders(pos) and is_dead_material(pos):
        return True
    # What can be repeated once within the search can be repeated again. A position from the
    # game must have stood twice already, since the opponent may vary.
    keys: cython.pointer[Key] = worker.keys + PAST_KEYS + frame.ply
    seen: cython.bint = False
    back: cython.int = 4
    while back <= frame.reversible:
        if keys[-back] == pos.key:
            if back < frame.ply or seen:
                return True
            seen = True
        back += 2
    return False


def assess(worker: WorkerPtr, frame: FramePtr, known: RecollectionPtr) -> cython.int:
    """Set the evaluations in `frame` and `known`, and return the best guess at the score."""
    pos: PositionRef = cython.address(frame.position)
    if is_forced(pos):
        frame.evaluation = known.evaluation = NO_SCORE
        frame.doubt = 0
        return NO_SCORE
    if known.evaluation == NO_SCORE:
        known.evaluation = static_score(worker, frame)
    frame.evaluation = corrected(worker, frame, known.evaluation)
    frame.doubt = abs(frame.evaluation - known.evaluation)
    if not is_mate(known.score) and settles(known, frame.evaluation):
        return known.score
    return frame.evaluation


def remember(
    worker: WorkerPtr, frame: FramePtr, entry: EntryPtr, result: RecollectionPtr
) -> cython.void:
    # The first, unpruned iterations ignore the table, and must not undo the last move's work.
    if worker.selective or entry.depth <= result.depth + 1 or is_mate(result.score):
        store(worker.table, entry, frame.position.key, frame.ply, result)


def extend_line(frame: FramePtr, move: cython.int) -> cython.void:
    """The best line from here is `move`, and then the next frame's line."""
    frame.line[0] = move
    memcpy(frame.line + 1, frame[1].line, frame[1].line_length * cython.sizeof(MoveCode))
    frame.line_length = frame[1].line_length + 1
