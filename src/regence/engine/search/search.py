"""Principal variation search, in numbered steps. The margins are named in `search.pxd`.

Nothing cuts a principal node short, so an exact score always comes with the whole line to the
position that gave it. Once `worker.stopped` is set, scores mean nothing and none is kept.
"""

import cython
from cython.cimports.libc.math import log
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import Bitboard, several
from cython.cimports.regence.board.core.movegen import attacked_squares, count_moves
from cython.cimports.regence.board.core.types import (
    NULL_MOVE,
    QUEEN,
    MoveCode,
    MovePtr,
    PositionRef,
    men_of,
    officers_of,
)
from cython.cimports.regence.engine.search.history import (
    MAX_TRIED,
    capture_merit,
    is_noisy,
    learn_correction,
    quiet_merit,
    reward_cutoff,
    reward_last_move,
    weigh_last_move,
)
from cython.cimports.regence.engine.search.move_picker import (
    checks_directly,
    next_move,
    pick_all,
    pick_captures,
)
from cython.cimports.regence.engine.search.node import (
    assess,
    descend,
    extend_line,
    is_forced,
    remember,
    score_by_rule,
    score_when_stuck,
)
from cython.cimports.regence.engine.search.quiescence import quiesce
from cython.cimports.regence.engine.search.search import (
    ALL,
    BAD_HISTORY_DEPTH,
    BAD_HISTORY_MERIT,
    CURIOUS_DEPTH,
    CUT,
    DEEPER_MARGIN,
    DOUBLE_EXTENSION_MARGIN,
    DOUBT_PER_PLY,
    FUTILITY_BASE,
    FUTILITY_DEPTH,
    FUTILITY_MARGIN,
    HINDSIGHT_MARGIN,
    MAX_DOUBLE_EXTENSIONS,
    MERIT_PER_PLY,
    NOISY_LOSS,
    NULL_MOVE_DEPTH,
    NULL_MOVE_SURPLUS,
    NULL_MOVE_VERIFIED_DEPTH,
    ONE_PLY,
    PRINCIPAL,
    PROBCUT_DEPTH,
    PROBCUT_MARGIN,
    QUIET_LOSS,
    REVERSE_FUTILITY_DEPTH,
    REVERSE_FUTILITY_MARGIN,
    SACRIFICE,
    SINGULAR_DEPTH,
    UNGUIDED_DEPTH,
    Kind,
    Node,
    NodePtr,
)
from cython.cimports.regence.engine.search.see import gains_at_least
from cython.cimports.regence.engine.search.state import PAST_FRAMES, FramePtr, PickerPtr, WorkerPtr
from cython.cimports.regence.engine.search.transposition_table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    Recollection,
    RecollectionPtr,
    recall,
    settles,
)
from cython.cimports.regence.engine.search.values import (
    DRAW,
    INFINITE,
    MATE,
    MATE_BOUND,
    MAX_PLY,
    NO_SCORE,
    is_mate,
)

# A late move's reduction grows with the logarithms of the depth and of its place in the order.
_LATENESS = cython.declare(cython.short[64][64])
_depth = cython.declare(cython.int)
_place = cython.declare(cython.int)
for _depth in range(1, 64):
    for _place in range(1, 64):
        _LATENESS[_depth][_place] = cython.cast(
            cython.short, ONE_PLY * (0.8 + log(_depth) * log(_place) / 2.4)
        )


def search_root(
    worker: WorkerPtr,
    moves: MovePtr,
    count: cython.int,
    alpha: cython.int,
    beta: cython.int,
    depth: cython.int,
) -> cython.int:
    """Choose among `moves`, starting with the first. The line is empty unless one beat alpha."""
    frame: FramePtr = worker.frames + PAST_FRAMES
    node = cython.declare(Node)
    _open(cython.address(node), worker, frame, alpha, beta, depth, PRINCIPAL)
    recall(worker.table, frame.position.key, 0, cython.address(node.known))
    _survey(cython.address(node))
    frame.attacked = attacked_squares(cython.address(frame.position), frame.position.turn ^ 1)
    frame.line_length = 0
    worker.root_depth = depth

    tried = cython.declare(MoveCode[MAX_TRIED])
    picker: PickerPtr = pick_all(frame, moves[0])
    while node.best < beta and node.moves_tried < count and not worker.stopped:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            break
        if _is_among(move, moves, count):
            nodes: uint64_t = worker.nodes
            tried[min(node.moves_tried, MAX_TRIED - 1)] = move
            _search_move(cython.address(node), move, 0)
            worker.effort[move & 4095] += worker.nodes - nodes
    if node.best >= beta:
        reward_cutoff(
            worker, frame, node.best_move, tried, min(node.moves_tried, MAX_TRIED) - 1, depth
        )
    return node.best


def _search(
    worker: WorkerPtr,
    frame: FramePtr,
    alpha: cython.int,
    beta: cython.int,
    depth: cython.int,
    kind: Kind,
) -> cython.int:
    pos: PositionRef = cython.address(frame.position)

    # 1. The horizon, and endings by rule.
    if depth <= 0 or frame.ply >= MAX_PLY:
        return quiesce(worker, frame, alpha, beta, worker.sight, kind == PRINCIPAL)
    score: cython.int = score_by_rule(worker, frame)
    if score != NO_SCORE:
        return score
    worker.deepest = max(worker.deepest, frame.ply)

    # 2. No mate from here can be quicker than one that is already known.
    alpha = max(alpha, -MATE + frame.ply)
    beta = min(beta, MATE - frame.ply - (not worker.losing))  # there, having no move may win
    if alpha >= beta:
        return alpha

    # 3. The table. It does not know the move counter, so near a draw its scores mislead.
    node = cython.declare(Node)
    _open(cython.address(node), worker, frame, alpha, beta, min(depth, MAX_PLY), kind)
    node.entry = recall(worker.table, pos.key, frame.ply, cython.address(node.known))
    if (
        kind != PRINCIPAL
        and not frame.excluded
        and node.known.depth >= depth
        and settles(cython.address(node.known), beta)
        and pos.halfmove_clock < 90
        and worker.selective
    ):
        return node.known.score

    # 4. The static evaluation, and its trend.
    guess: cython.int = _survey(cython.address(node))
    if not worker.selective:
        return _search_moves(cython.address(node))
    if node.known.depth < 0 and guess != NO_SCORE:
        node.known.depth = 0  # keep the evaluation, even if the node is now pruned
        remember(worker, frame, node.entry, cython.address(node.known))

    if guess != NO_SCORE and not frame.excluded:
        weigh_last_move(worker, frame)
        node.depth += _hindsight(frame, node.depth)

    if kind != PRINCIPAL and not (
        is_forced(pos) or worker.losing or frame.excluded or is_mate(beta)
    ):
        score = _prune_node(cython.address(node), guess)
        if score != NO_SCORE or worker.stopped:
            return score

    # 8. With no move from the table the order is poor. A shallower search finds one cheaply.
    if depth >= UNGUIDED_DEPTH and kind != ALL and not node.known.move:
        node.depth -= 1

    return _search_moves(cython.address(node))


def _survey(node: NodePtr) -> cython.int:
    frame: FramePtr = node.frame
    guess: cython.int = assess(node.worker, frame, cython.address(node.known))
    earlier: cython.int = frame[-2].evaluation
    if earlier == NO_SCORE:
        earlier = frame[-4].evaluation
    node.improving = guess != NO_SCORE and (earlier == NO_SCORE or frame.evaluation > earlier)
    node.known.principal |= node.kind == PRINCIPAL
    frame[1].killer = NULL_MOVE
    frame[2].cutoffs = 0
    return guess


def _hindsight(frame: FramePtr, depth: cython.int) -> cython.int:
    """A reduced move that improved the evaluation gets a ply back; one that spoilt it loses one."""
    if frame[-1].evaluation == NO_SCORE:
        return 0
    loss: cython.int = frame.evaluation + frame[-1].evaluation
    if frame[-1].reduction >= 3 and loss <= 0:
        return 1
    return -(frame[-1].reduction >= 2 and depth >= 2 and loss > HINDSIGHT_MARGIN)


def _prune_node(node: NodePtr, guess: cython.int) -> cython.int:
    """A score of at least beta, if one can be presumed without trying the moves; or NO_SCORE."""
    # A lead may have been given in return for an attack, and then it proves little.
    besieged: cython.bint = (
        node.depth >= 2
        and guess >= node.beta + SACRIFICE
        and _is_besieged(cython.address(node.frame.position))
    )
    # 5. Reverse futility: too far ahead to be caught in the plies that are left.
    margin: cython.int = max(20, REVERSE_FUTILITY_MARGIN * (node.depth - node.improving))
    if node.depth <= REVERSE_FUTILITY_DEPTH and guess - margin >= node.beta and not besieged:
        return (guess + node.beta) // 2
    score: cython.int = _null_move(node, guess, besieged)
    return score if score != NO_SCORE or node.worker.stopped else _probcut(node)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_besieged(pos: PositionRef) -> cython.bint:
    ring: Bitboard = ATTACKS.king[king_of(pos, pos.turn)]
    return men_of(pos, pos.turn ^ 1, QUEEN) != 0 and several(
        ring & attacked_squares(pos, pos.turn ^ 1)
    )


def _null_move(node: NodePtr, guess: cython.int, besieged: cython.bint) -> cython.int:
    # 6. If even passing holds beta, some move will. Not so in zugzwang, so pawn endings are left
    # out, and a deep result is verified without passing.
    worker: WorkerPtr = node.worker
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    if (
        node.depth < NULL_MOVE_DEPTH
        or guess < node.beta
        or pos.last_move == NULL_MOVE
        or frame.ply < worker.no_null_before
        or not officers_of(pos, pos.turn)
    ):
        return NO_SCORE
    beta: cython.int = node.beta
    depth: cython.int = node.depth - 4 - node.depth // 3
    if besieged:
        depth = max(1, depth)  # enough to see a threat of mate
    else:
        depth -= min(3, (guess - beta) // NULL_MOVE_SURPLUS)
    descend(worker, frame, NULL_MOVE)
    score: cython.int = -_search(worker, frame + 1, -beta, 1 - beta, depth, _opposite(node.kind))
    if score < beta:
        return NO_SCORE
    if node.depth >= NULL_MOVE_VERIFIED_DEPTH and not worker.no_null_before:
        worker.no_null_before = frame.ply + 1 + 3 * depth // 4
        verified: cython.int = _search(worker, frame, beta - 1, beta, depth, ALL)
        worker.no_null_before = 0
        if verified < beta:
            return NO_SCORE
    return beta if is_mate(score) else score


def _probcut(node: NodePtr) -> cython.int:
    # 7. A capture that beats beta by far in a shallow search would beat it in a deep one.
    worker: WorkerPtr = node.worker
    frame: FramePtr = node.frame
    known: RecollectionPtr = cython.address(node.known)
    bar: cython.int = node.beta + PROBCUT_MARGIN - 40 * node.improving
    if node.depth < PROBCUT_DEPTH or (known.depth >= node.depth - 3 and known.score < bar):
        return NO_SCORE
    picker: PickerPtr = pick_captures(frame, known.move, bar - frame.evaluation)
    while True:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            return NO_SCORE
        descend(worker, frame, move)
        score: cython.int = -quiesce(worker, frame + 1, -bar, 1 - bar, worker.sight, False)
        if score >= bar:
            score = -_search(worker, frame + 1, -bar, 1 - bar, node.depth - 4, _opposite(node.kind))
        if worker.stopped:
            return DRAW
        if score >= bar:
            known.move, known.score, known.depth, known.bound = (
                move,
                score,
                node.depth - 3,
                AT_LEAST,
            )
            remember(worker, frame, node.entry, known)
            return score


def _search_moves(node: NodePtr) -> cython.int:
    worker: WorkerPtr = node.worker
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    tried = cython.declare(MoveCode[MAX_TRIED])
    count: cython.int = 0
    frame.attacked = attacked_squares(pos, pos.turn ^ 1)
    picker: PickerPtr = pick_all(frame, node.known.move)
    while True:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            break
        if move == frame.excluded:
            continue
        # Nothing is pruned until one move avoids mate, so a mate score is always a proof.
        if (
            node.best > -MATE_BOUND
            and worker.selective
            and not worker.losing
            and officers_of(pos, pos.turn)
            and _prune_move(node, picker, move)
        ):
            node.moves_tried += 1
            continue
        extension: cython.int = 0
        if pos.must_capture and count_moves(pos) == 1:
            extension = 1  # there is no choice, so it costs no depth
        elif move == node.known.move:
            extension = _singular_extension(node)
        if node.best >= node.beta or worker.stopped:
            return node.best
        _search_move(node, move, extension)
        if worker.stopped:
            return DRAW
        if node.best >= node.beta:
            reward_cutoff(
                worker, frame, move, tried, count, node.depth + (node.best > node.beta + 80)
            )
            frame.cutoffs += 1
            break
        if count < MAX_TRIED:
            tried[count] = move
            count += 1

    if frame.excluded:
        return node.best if node.moves_tried else node.alpha
    if not node.moves_tried:
        return score_when_stuck(frame)
    if not node.best_move:
        reward_last_move(worker, frame, node.depth)
    elif (
        node.best > node.beta
        and node.kind != PRINCIPAL
        and not (is_mate(node.best) or is_mate(node.beta))
    ):
        node.best = (node.best * node.depth + node.beta) // (
            node.depth + 1
        )  # a shallow surplus is suspect
    _record(node)
    return node.best


def _prune_move(node: NodePtr, picker: PickerPtr, move: cython.int) -> cython.bint:
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    depth: cython.int = node.depth

    # 9. Late move pruning: near the horizon, a quiet move this far down the order rarely counts.
    if node.moves_tried >= (3 + depth * depth) // (2 - node.improving):
        picker.skip_quiets = True
    if checks_directly(pos, move):
        return False
    # 10. Moves that lose material by static exchange.
    if is_noisy(pos, move):
        leeway: cython.int = capture_merit(node.worker, pos, move)[0] // 128
        return not gains_at_least(pos, move, min(0, NOISY_LOSS * depth - leeway))

    # 11. Futility, and moves that have always failed, by the depth that they would really get.
    merit: cython.int = quiet_merit(node.worker, frame, move)
    left: cython.int = max(0, depth - 1 - _lateness(node) // ONE_PLY + merit // MERIT_PER_PLY)
    if left < BAD_HISTORY_DEPTH and merit < BAD_HISTORY_MERIT * depth:
        return True
    if (
        left < FUTILITY_DEPTH
        and not pos.checkers
        and not is_mate(node.alpha)
        and frame.evaluation + FUTILITY_BASE + FUTILITY_MARGIN * left <= node.alpha
    ):
        picker.skip_quiets = True
        return True
    return not gains_at_least(pos, move, QUIET_LOSS * left * left)


def _singular_extension(node: NodePtr) -> cython.int:
    # 12. If every other move falls well short of the table's, all depends on it: look deeper.
    # If another move also beats beta, the node is cut at once, by setting its score.
    frame: FramePtr = node.frame
    known: RecollectionPtr = cython.address(node.known)
    if (
        node.depth < SINGULAR_DEPTH
        or not node.worker.selective
        or known.depth < node.depth - 3
        or not known.bound & AT_LEAST
        or is_mate(known.score)
        or frame.excluded
        or frame.ply >= 2 * node.worker.root_depth
    ):
        return 0
    bar: cython.int = known.score - node.depth
    frame.excluded = known.move
    others: cython.int = _search(
        node.worker, frame, bar - 1, bar, (node.depth - 1) // 2, CUT if node.kind == CUT else ALL
    )
    frame.excluded = NULL_MOVE
    if others < bar:
        clear: cython.bint = node.kind != PRINCIPAL and others < bar - DOUBLE_EXTENSION_MARGIN
        return 1 + (clear and frame.double_extensions < MAX_DOUBLE_EXTENSIONS)
    if bar >= node.beta and node.kind != PRINCIPAL:
        node.best = bar
    return -2 if known.score >= node.beta else -(node.kind == CUT)


def _search_move(node: NodePtr, move: cython.int, extension: cython.int) -> cython.void:
    worker: WorkerPtr = node.worker
    child: FramePtr = node.frame + 1
    alpha: cython.int = node.alpha
    depth: cython.int = node.depth - 1 + extension
    score: cython.int = INFINITE
    descend(worker, node.frame, move)
    child.double_extensions += extension > 1
    node.moves_tried += 1

    # 13. Late moves get a null window and less depth, and must earn a second look.
    if node.moves_tried > 1 + (node.kind == PRINCIPAL) and node.depth >= 2 and worker.selective:
        reduced: cython.int = max(1, min(depth, depth - _reduction(node, move)))
        node.frame.reduction = depth - reduced
        score = -_search(worker, child, -alpha - 1, -alpha, reduced, CUT)
        node.frame.reduction = 0
        if score > alpha and reduced < depth:
            if node.frame.ply:
                depth += (score > node.best + DEEPER_MARGIN + 2 * depth) - (score < node.best + 8)
            if reduced < depth:
                score = -_search(worker, child, -alpha - 1, -alpha, depth, _opposite(node.kind))
    elif node.moves_tried > 1 or node.kind != PRINCIPAL:
        score = -_search(worker, child, -alpha - 1, -alpha, depth, _opposite(node.kind))
    # 14. A move that may be the best gets the full window.
    if node.kind == PRINCIPAL and score > alpha:
        child.line_length = 0
        score = -_search(worker, child, -node.beta, -alpha, depth, PRINCIPAL)

    if worker.stopped:
        return
    node.best = max(node.best, score)
    if score > alpha:
        node.alpha = score
        node.best_move = move
        if node.kind == PRINCIPAL:
            extend_line(node.frame, move)


def _reduction(node: NodePtr, move: cython.int) -> cython.int:
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    amount: cython.int = _lateness(node)
    if is_noisy(pos, move):
        amount -= ONE_PLY + capture_merit(node.worker, pos, move)[0] * ONE_PLY // MERIT_PER_PLY
    else:
        amount -= quiet_merit(node.worker, frame, move) * ONE_PLY // MERIT_PER_PLY
        # Where the best move was a capture, a quiet one is unlikely to match it.
        amount += ONE_PLY * (node.known.move != NULL_MOVE and is_noisy(pos, node.known.move))
    amount += 3 * ONE_PLY // 2 * (node.kind == CUT)
    amount += 3 * ONE_PLY // 4 * ((not node.improving) + (frame[1].cutoffs > 3))
    amount -= ONE_PLY * (node.known.principal + (move == frame.killer))
    amount -= ONE_PLY * is_forced(cython.address(frame[1].position))
    amount -= ONE_PLY * min(frame.doubt, DOUBT_PER_PLY) // DOUBT_PER_PLY
    # At the root of a deep search, a surprise costs little to look for.
    return amount // (ONE_PLY << (not frame.ply and node.depth >= CURIOUS_DEPTH))


def _record(node: NodePtr) -> cython.void:
    # 15. Store the result, and learn by how much the evaluation missed it.
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    result: Recollection = node.known
    result.move, result.score, result.depth = node.best_move, node.best, node.depth
    result.bound = AT_LEAST if node.best >= node.beta else EXACT if node.best_move else AT_MOST
    remember(node.worker, frame, node.entry, cython.address(result))
    if (
        not is_forced(pos)
        and not (node.best_move and is_noisy(pos, node.best_move))
        and not is_mate(node.best)
        and settles(cython.address(result), frame.evaluation)
    ):
        learn_correction(node.worker, frame, node.best - frame.evaluation, node.depth)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _open(
    node: NodePtr,
    worker: WorkerPtr,
    frame: FramePtr,
    alpha: cython.int,
    beta: cython.int,
    depth: cython.int,
    kind: Kind,
) -> cython.void:
    node.worker, node.frame, node.kind = worker, frame, kind
    node.alpha, node.beta, node.depth = alpha, beta, depth
    node.moves_tried, node.best, node.best_move = 0, -INFINITE, NULL_MOVE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _lateness(node: NodePtr) -> cython.int:
    return _LATENESS[min(63, node.depth)][min(63, node.moves_tried)]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _opposite(kind: Kind) -> Kind:
    return ALL if kind == CUT else CUT


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_among(move: cython.int, moves: MovePtr, count: cython.int) -> cython.bint:
    while count and moves[count - 1] != move:
        count -= 1
    return count > 0
