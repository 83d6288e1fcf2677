"""Principal variation search, in numbered steps. The margins are named in `search.pxd`.

Only an endgame table cuts a PV node short, so an exact score always comes with the whole line to
the position that gave it. Once `worker.stopped` is set, scores mean nothing and none is stored.
"""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import Bitboard, more_than_one, popcount
from cython.cimports.regence.board.core.movegen import attacked_squares, count_moves
from cython.cimports.regence.board.core.types import (
    KING,
    NULL_MOVE,
    QUEEN,
    MoveCode,
    MovePtr,
    PositionRef,
    occupied,
    pieces_of,
)
from cython.cimports.regence.engine.search.history import (
    MAX_TRIED,
    is_noisy,
    reward_last_move,
    update_correction_history,
    update_cutoff_histories,
    update_history_from_eval,
)
from cython.cimports.regence.engine.search.late_moves import late_move_reduction, prune_move
from cython.cimports.regence.engine.search.move_picker import (
    init_capture_picker,
    init_picker,
    next_move,
)
from cython.cimports.regence.engine.search.node import (
    ALL,
    CUT,
    PV,
    Node,
    NodePtr,
    NodeType,
    do_move,
    evaluate_node,
    has_forced_reply,
    has_spare_moves,
    score_by_rule,
    score_without_moves,
    store_result,
    update_pv,
)
from cython.cimports.regence.engine.search.quiescence import qsearch
from cython.cimports.regence.engine.search.search import (
    DEEPER_SEARCH_MARGIN,
    DOUBLE_EXTENSION_MARGIN,
    HINDSIGHT_MARGIN,
    IIR_MIN_DEPTH,
    MAX_DOUBLE_EXTENSIONS,
    NULL_MOVE_MARGIN,
    NULL_MOVE_MIN_DEPTH,
    NULL_MOVE_VERIFICATION_DEPTH,
    PROBCUT_MARGIN,
    PROBCUT_MIN_DEPTH,
    REVERSE_FUTILITY_MARGIN,
    REVERSE_FUTILITY_MAX_DEPTH,
    SACRIFICE_MARGIN,
    SINGULAR_MIN_DEPTH,
)
from cython.cimports.regence.engine.search.state import (
    PAST_FRAMES,
    FramePtr,
    MovePickerPtr,
    WorkerPtr,
)
from cython.cimports.regence.engine.search.transposition_table import (
    EXACT_BOUND,
    LOWER_BOUND,
    UPPER_BOUND,
    TTData,
    TTDataPtr,
    bound_decides,
    probe,
)
from cython.cimports.regence.engine.search.values import (
    DRAW,
    INFINITE,
    MATE,
    MATE_BOUND,
    MAX_PLY,
    NO_SCORE,
    is_mate,
    is_table_win,
)


def search_root(
    worker: WorkerPtr,
    moves: MovePtr,
    count: cython.int,
    alpha: cython.int,
    beta: cython.int,
    depth: cython.int,
) -> cython.int:
    """Choose among `moves`, starting with the first. The PV is empty unless one beats alpha."""
    frame: FramePtr = worker.frames + PAST_FRAMES
    node = cython.declare(Node)
    _init_node(cython.address(node), worker, frame, alpha, beta, depth, PV)
    probe(worker.tt, frame.position.key, 0, cython.address(node.tt_data))
    _prepare_node(cython.address(node))
    frame.threats = attacked_squares(cython.address(frame.position), frame.position.turn ^ 1)
    frame.pv_length = 0
    worker.root_depth = depth

    tried = cython.declare(MoveCode[MAX_TRIED])
    picker: MovePickerPtr = init_picker(frame, moves[0])
    while node.best_score < beta and node.move_count < count and not worker.stopped:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            break
        if _is_among(move, moves, count):
            nodes_before: uint64_t = worker.nodes
            tried[min(node.move_count, MAX_TRIED - 1)] = move
            _search_move(cython.address(node), move, 0)
            worker.root_move_nodes[move & 4095] += worker.nodes - nodes_before
    if node.best_score >= beta:
        failed_count: cython.int = min(node.move_count, MAX_TRIED) - 1
        update_cutoff_histories(worker, frame, node.best_move, tried, failed_count, depth)
    return node.best_score


def _search(
    worker: WorkerPtr,
    frame: FramePtr,
    alpha: cython.int,
    beta: cython.int,
    depth: cython.int,
    node_type: NodeType,
) -> cython.int:
    pos: PositionRef = cython.address(frame.position)

    # Step 1. Drop into the quiescence search at the horizon, and stop if the game is over by rule.
    if depth <= 0 or frame.ply >= MAX_PLY:
        return qsearch(worker, frame, alpha, beta, worker.qsearch_depth, node_type == PV)
    score: cython.int = score_by_rule(worker, frame)
    if score != NO_SCORE:
        return score
    worker.seldepth = max(worker.seldepth, frame.ply)

    # Step 2. Mate distance pruning: no mate from here can beat a shorter one that is known.
    # In losing chess the mover may have won already, by having no move.
    earliest_win: cython.int = frame.ply if worker.is_losing_chess else frame.ply + 1
    alpha = max(alpha, -MATE + frame.ply)
    beta = min(beta, MATE - earliest_win)
    if alpha >= beta:
        return alpha

    # Step 3. Endgame tables. A line can enter one only by a capture, a pawn's move or the loss of
    # castling rights, and it ends there, so no other node need ask.
    if (
        worker.table_pieces
        and (not pos.halfmove_clock or frame[-1].position.castling)
        and popcount(occupied(pos)) <= worker.table_pieces
        and not frame.is_table_win
    ):
        score = _probe_tables(worker, frame, alpha, beta, depth, node_type)
        if score != NO_SCORE:
            return score

    # Step 4. Transposition table cutoff. The key leaves out the halfmove clock, so a stored score
    # cannot be trusted when the fifty-move rule is near.
    node = cython.declare(Node)
    _init_node(cython.address(node), worker, frame, alpha, beta, min(depth, MAX_PLY), node_type)
    node.tt_entry = probe(worker.tt, pos.key, frame.ply, cython.address(node.tt_data))
    if (
        node_type != PV
        and not frame.excluded_move
        and node.tt_data.depth >= depth
        and bound_decides(cython.address(node.tt_data), beta)
        and pos.halfmove_clock < 90
        and worker.selective
    ):
        return node.tt_data.score

    # Step 5. Static evaluation.
    estimate: cython.int = _prepare_node(cython.address(node))
    if not worker.selective:
        return _search_moves(cython.address(node))
    if node.tt_data.depth < 0 and estimate != NO_SCORE:
        # Store the evaluation now, since the node may be pruned.
        node.tt_data.depth = 0
        store_result(worker, frame, node.tt_entry, cython.address(node.tt_data))
    if estimate != NO_SCORE and not frame.excluded_move:
        update_history_from_eval(worker, frame)
        node.depth += _hindsight_adjustment(frame, node.depth)

    # Steps 6 to 8 try to fail high without searching the moves.
    if node_type != PV and not (
        has_forced_reply(pos) or worker.is_losing_chess or frame.excluded_move or is_mate(beta)
    ):
        score = _prune_node(cython.address(node), estimate)
        if score != NO_SCORE or worker.stopped:
            return score

    # Step 9. Internal iterative reduction. With no TT move the ordering is poor, and a shallower
    # search finds one cheaply for the next visit.
    if depth >= IIR_MIN_DEPTH and node_type != ALL and not node.tt_data.move:
        node.depth -= 1

    return _search_moves(cython.address(node))


def _probe_tables(
    worker: WorkerPtr,
    frame: FramePtr,
    alpha: cython.int,
    beta: cython.int,
    depth: cython.int,
    node_type: NodeType,
) -> cython.int:
    """The node's score, or NO_SCORE if no table has it."""
    score: cython.int = worker.probe_tables(worker, frame, depth)
    if not is_table_win(score) or (score >= beta if score > 0 else score <= alpha):
        return score
    # The window asks for more than the table knows, so look for a mate.
    frame.is_table_win = True
    searched: cython.int
    if score > 0:
        searched = max(score, _search(worker, frame, max(alpha, score), beta, depth, node_type))
    else:
        searched = min(score, _search(worker, frame, alpha, min(beta, score), depth, node_type))
    frame.is_table_win = False
    if searched == score:
        frame.pv_length = 0
    return searched


def _prepare_node(node: NodePtr) -> cython.int:
    """Evaluate the position and reset the frames below it. Return the estimate of its score."""
    frame: FramePtr = node.frame
    estimate: cython.int = evaluate_node(node.worker, frame, cython.address(node.tt_data))
    earlier: cython.int = frame[-2].static_eval
    if earlier == NO_SCORE:
        earlier = frame[-4].static_eval
    node.improving = estimate != NO_SCORE and (earlier == NO_SCORE or frame.static_eval > earlier)
    if node.node_type == PV:
        node.tt_data.is_pv = True
    frame[1].killer = NULL_MOVE
    frame[2].cutoff_count = 0
    return estimate


def _hindsight_adjustment(frame: FramePtr, depth: cython.int) -> cython.int:
    """Revise the reduction of the last move, now that its effect on the evaluation is known."""
    if frame[-1].static_eval == NO_SCORE:
        return 0
    # The two evaluations are for opposite sides, so their sum is what that move gave away.
    loss: cython.int = frame.static_eval + frame[-1].static_eval
    if frame[-1].reduction >= 3 and loss <= 0:
        return 1
    if frame[-1].reduction >= 2 and depth >= 2 and loss > HINDSIGHT_MARGIN:
        return -1
    return 0


def _prune_node(node: NodePtr, estimate: cython.int) -> cython.int:
    """A score of at least beta, if one can be presumed without trying the moves; or NO_SCORE."""
    # A lead proves little if the opponent has sacrificed the material for an attack.
    is_king_in_danger: cython.bint = (
        node.depth >= 2
        and estimate >= node.beta + SACRIFICE_MARGIN
        and _is_king_zone_attacked(cython.address(node.frame.position))
    )

    # Step 6. Reverse futility pruning: the mover is too far ahead to be caught in the plies left.
    if node.depth <= REVERSE_FUTILITY_MAX_DEPTH and not is_king_in_danger:
        plies: cython.int = node.depth - 1 if node.improving else node.depth
        if estimate - max(20, REVERSE_FUTILITY_MARGIN * plies) >= node.beta:
            return (estimate + node.beta) // 2

    score: cython.int = _null_move_search(node, estimate, is_king_in_danger)
    if score != NO_SCORE or node.worker.stopped:
        return score
    return _probcut(node)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_king_zone_attacked(pos: PositionRef) -> cython.bint:
    """Whether the opponent has a queen, and attacks two squares or more beside the mover's king."""
    if not pieces_of(pos, pos.turn ^ 1, QUEEN) or not pieces_of(pos, pos.turn, KING):
        return False
    king_zone: Bitboard = ATTACKS.king[king_of(pos, pos.turn)]
    return more_than_one(king_zone & attacked_squares(pos, pos.turn ^ 1))


def _null_move_search(
    node: NodePtr, estimate: cython.int, is_king_in_danger: cython.bint
) -> cython.int:
    # Step 7. Null move pruning: if even passing holds beta, some real move will. That is false in
    # zugzwang, so pawn endings and small ones are left out, and a deep result is verified.
    worker: WorkerPtr = node.worker
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    if (
        node.depth < NULL_MOVE_MIN_DEPTH
        or estimate < node.beta
        or pos.last_move == NULL_MOVE
        or frame.ply < worker.null_move_min_ply
        or not has_spare_moves(pos)
    ):
        return NO_SCORE
    beta: cython.int = node.beta
    depth: cython.int = node.depth - 4 - node.depth // 3
    if is_king_in_danger:
        depth = max(1, depth)  # enough to see a threat of mate
    else:
        depth -= min(3, (estimate - beta) // NULL_MOVE_MARGIN)
    do_move(worker, frame, NULL_MOVE)
    score: cython.int = -_search(worker, frame + 1, -beta, 1 - beta, depth, _child_type(node))
    if score < beta:
        return NO_SCORE
    if node.depth >= NULL_MOVE_VERIFICATION_DEPTH and not worker.null_move_min_ply:
        worker.null_move_min_ply = frame.ply + 1 + 3 * depth // 4
        verified_score: cython.int = _search(worker, frame, beta - 1, beta, depth, ALL)
        worker.null_move_min_ply = 0
        if verified_score < beta:
            return NO_SCORE
    # A mate that was found after a pass is not proved.
    return beta if is_mate(score) else score


def _probcut(node: NodePtr) -> cython.int:
    # Step 8. ProbCut: a capture that beats beta by far in a shallow search will probably beat it
    # in a deep one.
    worker: WorkerPtr = node.worker
    frame: FramePtr = node.frame
    tt_data: TTDataPtr = cython.address(node.tt_data)
    raised_beta: cython.int = node.beta + PROBCUT_MARGIN
    if node.improving:
        raised_beta -= 40
    if node.depth < PROBCUT_MIN_DEPTH:
        return NO_SCORE
    if tt_data.depth >= node.depth - 3 and tt_data.score < raised_beta:
        return NO_SCORE
    child_alpha: cython.int = -raised_beta
    child_beta: cython.int = 1 - raised_beta
    picker: MovePickerPtr = init_capture_picker(
        frame, tt_data.move, raised_beta - frame.static_eval
    )
    while True:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            return NO_SCORE
        do_move(worker, frame, move)
        # The quiescence search is a cheap first test.
        score: cython.int = -qsearch(
            worker, frame + 1, child_alpha, child_beta, worker.qsearch_depth, False
        )
        if score >= raised_beta:
            score = -_search(
                worker, frame + 1, child_alpha, child_beta, node.depth - 4, _child_type(node)
            )
        if worker.stopped:
            return DRAW
        if score >= raised_beta:
            tt_data.move = move
            tt_data.score = score
            tt_data.depth = node.depth - 3
            tt_data.bound = LOWER_BOUND
            store_result(worker, frame, node.tt_entry, tt_data)
            return score


def _search_moves(node: NodePtr) -> cython.int:
    # Step 10. Loop through the moves until one fails high.
    worker: WorkerPtr = node.worker
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    failed = cython.declare(MoveCode[MAX_TRIED])
    failed_count: cython.int = 0
    frame.threats = attacked_squares(pos, pos.turn ^ 1)
    picker: MovePickerPtr = init_picker(frame, node.tt_data.move)
    while True:
        move: cython.int = next_move(worker, frame, picker)
        if not move:
            break
        if move == frame.excluded_move:
            continue

        # Step 11. Prune late and losing moves. Nothing is pruned until one move avoids mate, so a
        # mate score is always a proof.
        if (
            node.best_score > -MATE_BOUND
            and worker.selective
            and not worker.is_losing_chess
            and has_spare_moves(pos)
            and prune_move(node, picker, move)
        ):
            node.move_count += 1
            continue

        extension: cython.int = 0
        if pos.must_capture and count_moves(pos) == 1:
            extension = 1  # There is no choice, so the move costs no depth.
        elif move == node.tt_data.move:
            extension = _singular_extension(node)
        if node.best_score >= node.beta or worker.stopped:
            return node.best_score  # The singular search found a multi-cut.

        _search_move(node, move, extension)
        if worker.stopped:
            return DRAW
        if node.best_score >= node.beta:
            # A cutoff by a wide margin is rewarded as if it were a ply deeper.
            bonus_depth: cython.int = node.depth
            if node.best_score > node.beta + 80:
                bonus_depth += 1
            update_cutoff_histories(worker, frame, move, failed, failed_count, bonus_depth)
            frame.cutoff_count += 1
            break
        if failed_count < MAX_TRIED:
            failed[failed_count] = move
            failed_count += 1

    if frame.excluded_move:
        return node.best_score if node.move_count else node.alpha
    if not node.move_count:
        return score_without_moves(frame)
    _finish_node(node)
    return node.best_score


def _singular_extension(node: NodePtr) -> cython.int:
    """The plies to add for the TT move. On a multi-cut it also sets the node's best score."""
    # Step 12. Singular extension: if every other move falls well short of the TT move, everything
    # depends on that move, so it is searched deeper.
    frame: FramePtr = node.frame
    tt_data: TTDataPtr = cython.address(node.tt_data)
    if (
        node.depth < SINGULAR_MIN_DEPTH
        or not node.worker.selective
        or tt_data.depth < node.depth - 3
        or not tt_data.bound & LOWER_BOUND
        or is_mate(tt_data.score)
        or frame.excluded_move
        or frame.ply >= 2 * node.worker.root_depth
    ):
        return 0
    singular_beta: cython.int = tt_data.score - node.depth
    depth: cython.int = (node.depth - 1) // 2
    node_type: NodeType = CUT if node.node_type == CUT else ALL
    frame.excluded_move = tt_data.move
    score: cython.int = _search(
        node.worker, frame, singular_beta - 1, singular_beta, depth, node_type
    )
    frame.excluded_move = NULL_MOVE
    if score < singular_beta:
        is_far_ahead: cython.bint = score < singular_beta - DOUBLE_EXTENSION_MARGIN
        may_double: cython.bint = frame.double_extensions < MAX_DOUBLE_EXTENSIONS
        return 2 if is_far_ahead and may_double and node.node_type != PV else 1

    # Multi-cut: a second move beats beta too, so the node fails high at once.
    if singular_beta >= node.beta and node.node_type != PV:
        node.best_score = singular_beta
    # Negative extensions: there are good alternatives, so the TT move matters less.
    if tt_data.score >= node.beta:
        return -2
    return -1 if node.node_type == CUT else 0


def _search_move(node: NodePtr, move: cython.int, extension: cython.int) -> cython.void:
    worker: WorkerPtr = node.worker
    child: FramePtr = node.frame + 1
    alpha: cython.int = node.alpha
    depth: cython.int = node.depth - 1 + extension
    score: cython.int = INFINITE

    # Step 13. Make the move.
    do_move(worker, node.frame, move)
    if extension > 1:
        child.double_extensions += 1
    node.move_count += 1

    # Step 14. Late move reductions: a late move gets a null window and less depth. It is searched
    # again only if it beats alpha.
    unreduced_moves: cython.int = 2 if node.node_type == PV else 1
    if node.move_count > unreduced_moves and node.depth >= 2 and worker.selective:
        reduced_depth: cython.int = max(1, min(depth, depth - late_move_reduction(node, move)))
        node.frame.reduction = depth - reduced_depth
        score = -_search(worker, child, -alpha - 1, -alpha, reduced_depth, CUT)
        node.frame.reduction = 0
        if score > alpha and reduced_depth < depth:
            # Go deeper if it beat the best score by far, and less deep if it barely did.
            if node.frame.ply and score > node.best_score + DEEPER_SEARCH_MARGIN + 2 * depth:
                depth += 1
            elif node.frame.ply and score < node.best_score + 8:
                depth -= 1
            if reduced_depth < depth:
                score = -_search(worker, child, -alpha - 1, -alpha, depth, _child_type(node))
    elif node.move_count > 1 or node.node_type != PV:
        score = -_search(worker, child, -alpha - 1, -alpha, depth, _child_type(node))

    # Step 15. At a PV node, the first move and any move that beats alpha get the full window.
    if node.node_type == PV and score > alpha:
        child.pv_length = 0
        score = -_search(worker, child, -node.beta, -alpha, depth, PV)

    # Step 16. Check for a new best move.
    if worker.stopped:
        return
    node.best_score = max(node.best_score, score)
    if score > alpha:
        node.alpha = score
        node.best_move = move
        if node.node_type == PV:
            update_pv(node.frame, move)


def _finish_node(node: NodePtr) -> cython.void:
    frame: FramePtr = node.frame
    pos: PositionRef = cython.address(frame.position)
    if not node.best_move:
        reward_last_move(node.worker, frame, node.depth)
    elif (
        node.best_score > node.beta
        and node.node_type != PV
        and not (is_mate(node.best_score) or is_mate(node.beta))
    ):
        # The shallower the search, the less its lead over beta is believed.
        node.best_score = (node.best_score * node.depth + node.beta) // (node.depth + 1)

    # Step 17. Store the result in the transposition table.
    result: TTData = node.tt_data
    result.move = node.best_move
    result.score = node.best_score
    result.depth = node.depth
    if node.best_score >= node.beta:
        result.bound = LOWER_BOUND
    elif node.best_move:
        result.bound = EXACT_BOUND
    else:
        result.bound = UPPER_BOUND
    store_result(node.worker, frame, node.tt_entry, cython.address(result))

    # Step 18. Update the correction history, if the result shows that the evaluation was off in a
    # quiet position.
    if (
        not has_forced_reply(pos)
        and not (node.best_move and is_noisy(pos, node.best_move))
        and not is_mate(node.best_score)
        and bound_decides(cython.address(result), frame.static_eval)
    ):
        error: cython.int = node.best_score - frame.static_eval
        update_correction_history(node.worker, frame, error, node.depth)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _init_node(
    node: NodePtr,
    worker: WorkerPtr,
    frame: FramePtr,
    alpha: cython.int,
    beta: cython.int,
    depth: cython.int,
    node_type: NodeType,
) -> cython.void:
    node.worker = worker
    node.frame = frame
    node.node_type = node_type
    node.alpha = alpha
    node.beta = beta
    node.depth = depth
    node.move_count = 0
    node.best_score = -INFINITE
    node.best_move = NULL_MOVE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _child_type(node: NodePtr) -> NodeType:
    """The type to expect of a child that is searched with a null window."""
    return ALL if node.node_type == CUT else CUT


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_among(move: cython.int, moves: MovePtr, count: cython.int) -> cython.bint:
    while count and moves[count - 1] != move:
        count -= 1
    return count > 0
