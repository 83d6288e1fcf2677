"""Searches every sequence of legal moves for one that ends with one side mating.

In a variant, any win by its rules counts as a mate.

Two guesses take turns to lead, so a mate is usually found at once. Nothing is left out but
positions that provably hold no mate, so a search that runs out of positions is a proof.
"""

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.stdint import int64_t, uint32_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.regence.board.board import Board, advance
from cython.cimports.regence.board.core.arguments import as_color, as_int
from cython.cimports.regence.board.core.draws import lacks_mating_material
from cython.cimports.regence.board.core.movegen import count_moves, generate_all
from cython.cimports.regence.board.core.position import play
from cython.cimports.regence.board.core.types import (
    MAX_MOVES,
    NO_SQUARE,
    MoveCode,
    Position,
    PositionPtr,
    PositionRef,
)
from cython.cimports.regence.laws.helpmate.frontier import dequeue, enqueue
from cython.cimports.regence.laws.helpmate.heuristics import by_force, by_smothering, flight_squares
from cython.cimports.regence.laws.helpmate.mate_patterns import has_net
from cython.cimports.regence.laws.helpmate.regions import Regions, find_regions
from cython.cimports.regence.laws.helpmate.search import (
    MATE,
    NO_MATE,
    NO_MEMORY,
    UNDECIDED,
    Finding,
    Hunt,
    HuntPtr,
)
from cython.cimports.regence.laws.helpmate.variant_heuristics import first_guess, second_guess
from cython.cimports.regence.laws.helpmate.variant_wins import PLAYING, cannot_be_won, winner_of
from cython.cimports.regence.laws.helpmate.visited import (
    NOWHERE,
    QUEUES,
    VisitedPtr,
    VisitPtr,
    add_if_new,
    find,
    make_room,
    release,
    unpack,
)

from regence.board.errors import type_name
from regence.board.move import Move

MAX_BUDGET = 200_000_000

# Work is counted in moves made, and all else is converted to that by its time.
_EXPANSION_COST = cython.declare(cython.int, 3)
_REGION_STEPS_TO_A_MOVE = cython.declare(cython.int, 12)
_UNINTERRUPTED = cython.declare(cython.int, 200_000)  # between looks for Ctrl-C


def hunt_for_mate(board: object, color: object, budget: object) -> tuple[bool | None, list[Move]]:
    """Whether `color` can mate, and if so how. Releases the GIL."""
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    winner: cython.int = as_color(color)
    allowance: int64_t = as_int(budget, 1, MAX_BUDGET, "a budget")
    start: Board = Board.copy(board, stack=False)
    if start.variant == "bughouse":
        # The other board can supply men, or decide the match, so one board proves nothing.
        outcome = start.outcome()
        return outcome.winner == bool(winner) if outcome else None, []
    hunt = cython.cast(HuntPtr, calloc(1, cython.sizeof(Hunt)))
    if hunt == cython.NULL:
        raise MemoryError
    found: Finding = NO_MEMORY
    try:
        hunt.winner = winner
        hunt.queues[1].which = 1
        hunt.visited.variant = start.pos.variant
        if make_room(cython.address(hunt.visited), 1):
            found = _admit(hunt, start.pos, NOWHERE, True)
        while found == UNDECIDED and hunt.work < allowance:
            with cython.nogil:
                found = _pursue(hunt, min(allowance, hunt.work + _UNINTERRUPTED))
            PyErr_CheckSignals()
        if found == MATE:
            return True, _line_to_mate(hunt, start)
        return False if found == NO_MATE else None, []
    finally:
        release(cython.address(hunt.visited))
        free(hunt)


def _pursue(hunt: HuntPtr, budget: int64_t) -> Finding:
    found: Finding = UNDECIDED
    while found == UNDECIDED and hunt.work < budget:
        hunt.turn = (hunt.turn + 1) % QUEUES
        number: uint32_t = dequeue(hunt.queues + hunt.turn, hunt.visited.visits)
        found = _expand(hunt, number) if number else NO_MATE
    return found


def _expand(hunt: HuntPtr, number: uint32_t) -> Finding:
    positions = cython.declare(Position[2])
    moves = cython.declare(MoveCode[MAX_MOVES])
    pos: PositionPtr = positions
    child: PositionPtr = positions + 1
    visited: VisitedPtr = cython.address(hunt.visited)
    unpack(visited, number, pos)
    visited.visits[number].expanded = True
    hunt.work += _EXPANSION_COST

    # Regions shrink only by what cannot be undone. A check or en passant is first played out.
    unexamined: cython.bint = visited.visits[number].unexamined or pos.checkers != 0
    if unexamined and not pos.checkers and pos.en_passant == NO_SQUARE:
        if _is_hopeless(hunt, pos):
            return UNDECIDED
        unexamined = False

    count: cython.int = generate_all(pos, moves)
    if not make_room(visited, count):
        return NO_MEMORY
    hunt.work += count
    n: cython.int
    for n in range(count):
        play(pos, child, moves[n])
        if _admit(hunt, child, number, unexamined or not child.halfmove_clock) == MATE:
            return MATE
    return UNDECIDED


def _is_hopeless(hunt: HuntPtr, pos: PositionRef) -> cython.bint:
    regions = cython.declare(Regions)
    regions.work = 0
    hopeless: cython.bint
    if pos.variant:
        hopeless = cannot_be_won(pos, cython.address(regions), hunt.winner)
    else:
        bounded: cython.bint = find_regions(pos, cython.address(regions), 0)
        hopeless = bounded and not has_net(pos, cython.address(regions), hunt.winner, True)
    hunt.work += regions.work // _REGION_STEPS_TO_A_MOVE
    return hopeless


def _admit(hunt: HuntPtr, pos: PositionRef, parent: uint32_t, unexamined: cython.bint) -> Finding:
    winner: cython.int = hunt.winner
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
    number: uint32_t = add_if_new(cython.address(hunt.visited), pos)
    if not number:
        return UNDECIDED
    visits: VisitPtr = hunt.visited.visits
    visits[number].parent, visits[number].move = parent, pos.last_move
    visits[number].expanded, visits[number].unexamined = False, unexamined
    if mated:
        hunt.mate = number
        return MATE
    if pos.variant:
        enqueue(hunt.queues, visits, number, pos, first_guess(pos, winner))
        enqueue(hunt.queues + 1, visits, number, pos, second_guess(pos, winner))
    else:
        flights: cython.int = flight_squares(pos, winner)
        enqueue(hunt.queues, visits, number, pos, by_force(pos, winner, flights))
        enqueue(hunt.queues + 1, visits, number, pos, by_smothering(pos, winner, flights))
    hunt.work += 1
    return UNDECIDED


def _line_to_mate(hunt: HuntPtr, start: Board) -> list[Move]:
    """Follow the parents back from the mate, and then play forward, cutting out detours."""
    moves = cython.declare(MoveCode[MAX_MOVES])
    after = cython.declare(Position)
    number: uint32_t = hunt.mate
    plies_left: dict[int, int] = {}
    while number:
        plies_left[number] = len(plies_left)
        number = hunt.visited.visits[number].parent
    left = len(plies_left) - 1
    n: cython.int
    while left:
        best: cython.int = 0
        for n in range(generate_all(start.pos, moves)):
            play(start.pos, cython.address(after), moves[n])
            number = find(cython.address(hunt.visited), cython.address(after))
            if plies_left.get(number, left) < left:
                best, left = moves[n], plies_left[number]
        advance(start, best)
    return start.move_stack
