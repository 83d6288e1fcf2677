"""Searches every sequence of legal moves for one that ends with one side giving mate.

In a variant, any win by its rules counts as a mate.

Two estimates take turns to choose the next position, so a mate is usually found at once. The
only positions left out are those that provably lead to no mate, so a search that runs out of
positions is a proof.
"""

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.stdint import int64_t, uint32_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.regence.board.board import Board, push_unchecked
from cython.cimports.regence.board.core.arguments import as_color, as_int
from cython.cimports.regence.board.core.draws import lacks_mating_material
from cython.cimports.regence.board.core.movegen import count_moves, generate_all
from cython.cimports.regence.board.core.position import make_move
from cython.cimports.regence.board.core.types import (
    MAX_MOVES,
    NO_SQUARE,
    MoveCode,
    Position,
    PositionPtr,
    PositionRef,
)
from cython.cimports.regence.laws.helpmate.frontier import dequeue, enqueue
from cython.cimports.regence.laws.helpmate.heuristics import (
    count_flights,
    estimate_corner_mate,
    estimate_heavy_mate,
)
from cython.cimports.regence.laws.helpmate.mate_patterns import can_form_mating_net
from cython.cimports.regence.laws.helpmate.regions import Regions, find_regions
from cython.cimports.regence.laws.helpmate.search import (
    MATE,
    NO_MATE,
    NO_MEMORY,
    UNDECIDED,
    Search,
    SearchPtr,
    SearchResult,
)
from cython.cimports.regence.laws.helpmate.variant_heuristics import first_estimate, second_estimate
from cython.cimports.regence.laws.helpmate.variant_wins import PLAYING, cannot_be_won, winner_of
from cython.cimports.regence.laws.helpmate.visited import (
    NO_NODE,
    QUEUES,
    NodePtr,
    VisitedPtr,
    add_if_new,
    find_node,
    free_nodes,
    reserve_nodes,
    unpack,
)

from regence.board.errors import type_name
from regence.board.move import Move

MAX_BUDGET = 200_000_000

# Work is counted in moves made, and other work is converted to moves by the time it takes.
_EXPANSION_COST = cython.declare(cython.int, 3)
_REGION_STEPS_PER_MOVE = cython.declare(cython.int, 12)
_UNINTERRUPTED_WORK = cython.declare(cython.int, 200_000)  # between checks for Ctrl-C


def search_for_mate(board: object, color: object, budget: object) -> tuple[bool | None, list[Move]]:
    """Whether `color` can mate, and if so how. Releases the GIL."""
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    winner: cython.int = as_color(color)
    allowance: int64_t = as_int(budget, 1, MAX_BUDGET, "a budget")
    start: Board = Board.copy(board, stack=False)
    if start.variant == "bughouse":
        # The other board can supply pieces, or decide the match, so one board proves nothing.
        outcome = start.outcome()
        if outcome is None:
            return None, []
        return outcome.winner == bool(winner), []
    search = cython.cast(SearchPtr, calloc(1, cython.sizeof(Search)))
    if search == cython.NULL:
        raise MemoryError
    found: SearchResult = NO_MEMORY
    try:
        search.winner = winner
        search.queues[1].link = 1
        search.visited.variant = start.pos.variant
        if reserve_nodes(cython.address(search.visited), 1):
            found = _add_position(search, start.pos, NO_NODE, True)
        while found == UNDECIDED and search.work < allowance:
            with cython.nogil:
                found = _search_until(search, min(allowance, search.work + _UNINTERRUPTED_WORK))
            PyErr_CheckSignals()
        if found == MATE:
            return True, _line_to_mate(search, start)
        if found == NO_MATE:
            return False, []
        return None, []
    finally:
        free_nodes(cython.address(search.visited))
        free(search)


def _search_until(search: SearchPtr, budget: int64_t) -> SearchResult:
    found: SearchResult = UNDECIDED
    while found == UNDECIDED and search.work < budget:
        search.turn = (search.turn + 1) % QUEUES
        number: uint32_t = dequeue(search.queues + search.turn, search.visited.nodes)
        found = _expand(search, number) if number else NO_MATE
    return found


def _expand(search: SearchPtr, number: uint32_t) -> SearchResult:
    positions = cython.declare(Position[2])
    moves = cython.declare(MoveCode[MAX_MOVES])
    pos: PositionPtr = positions
    child: PositionPtr = positions + 1
    visited: VisitedPtr = cython.address(search.visited)
    unpack(visited, number, pos)
    visited.nodes[number].expanded = True
    search.work += _EXPANSION_COST

    # Regions shrink only after an irreversible move. They are not examined while there is a check
    # or an en passant capture, so the children inherit that task.
    unexamined: cython.bint = visited.nodes[number].unexamined or pos.checkers != 0
    if unexamined and not pos.checkers and pos.en_passant == NO_SQUARE:
        if _is_hopeless(search, pos):
            return UNDECIDED
        unexamined = False

    count: cython.int = generate_all(pos, moves)
    if not reserve_nodes(visited, count):
        return NO_MEMORY
    search.work += count
    n: cython.int
    for n in range(count):
        make_move(pos, child, moves[n])
        if _add_position(search, child, number, unexamined or not child.halfmove_clock) == MATE:
            return MATE
    return UNDECIDED


def _is_hopeless(search: SearchPtr, pos: PositionRef) -> cython.bint:
    regions = cython.declare(Regions)
    regions.work = 0
    hopeless: cython.bint
    if pos.variant:
        hopeless = cannot_be_won(pos, cython.address(regions), search.winner)
    else:
        bounded: cython.bint = find_regions(pos, cython.address(regions), 0)
        hopeless = bounded and not can_form_mating_net(
            pos, cython.address(regions), search.winner, True
        )
    search.work += regions.work // _REGION_STEPS_PER_MOVE
    return hopeless


def _add_position(
    search: SearchPtr, pos: PositionRef, parent: uint32_t, unexamined: cython.bint
) -> SearchResult:
    """Record a position, and queue it unless it is mate, hopeless or already known."""
    winner: cython.int = search.winner
    # A composed double check can be a mate that no move could give, so that is looked at first.
    mated: cython.bint
    if pos.variant:
        victor: cython.int = winner_of(pos)
        mated = victor == winner
        if not mated and victor != PLAYING:
            return UNDECIDED
    else:
        mated = pos.checkers != 0 and pos.turn != winner and not count_moves(pos)
    if not mated and lacks_mating_material(pos, winner):
        return UNDECIDED
    number: uint32_t = add_if_new(cython.address(search.visited), pos)
    if not number:
        return UNDECIDED
    nodes: NodePtr = search.visited.nodes
    nodes[number].parent = parent
    nodes[number].move = pos.last_move
    nodes[number].expanded = False
    nodes[number].unexamined = unexamined
    if mated:
        search.mate = number
        return MATE
    if pos.variant:
        enqueue(search.queues, nodes, number, pos, first_estimate(pos, winner))
        enqueue(search.queues + 1, nodes, number, pos, second_estimate(pos, winner))
    else:
        flights: cython.int = count_flights(pos, winner)
        enqueue(search.queues, nodes, number, pos, estimate_heavy_mate(pos, winner, flights))
        enqueue(search.queues + 1, nodes, number, pos, estimate_corner_mate(pos, winner, flights))
    search.work += 1
    return UNDECIDED


def _line_to_mate(search: SearchPtr, start: Board) -> list[Move]:
    """Follow the parents back from the mate, and then play forward, cutting out detours."""
    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    number: uint32_t = search.mate
    plies_left: dict[int, int] = {}
    while number:
        plies_left[number] = len(plies_left)
        number = search.visited.nodes[number].parent
    left = len(plies_left) - 1
    n: cython.int
    while left:
        best: cython.int = 0
        for n in range(generate_all(start.pos, moves)):
            make_move(start.pos, cython.address(after), moves[n])
            number = find_node(cython.address(search.visited), cython.address(after))
            if plies_left.get(number, left) < left:
                best, left = moves[n], plies_left[number]
        push_unchecked(start, best)
    return start.move_stack
