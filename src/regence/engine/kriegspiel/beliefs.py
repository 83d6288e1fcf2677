"""`Beliefs`: a particle filter over the positions that fit all that a player has heard.

Each particle is a possible position, and follows the game. When an announcement refutes most of
them, new ones are made by moving enemy pieces at random until they fit the present turn. With few
enemy pieces left, the particles are all the possible positions.
"""

import cython
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.attacks import ATTACKS, is_attacked, king_of
from cython.cimports.regence.board.core.bits import (
    ALL_SQUARES,
    BACK_RANKS,
    Bitboard,
    bit,
    contains,
    lsb,
    pawn_step,
    popcount,
)
from cython.cimports.regence.board.core.legality import from_public
from cython.cimports.regence.board.core.movegen import count_moves, generate_all
from cython.cimports.regence.board.core.position import (
    make_move,
    put_piece,
    remove_piece,
    set_derived_fields,
)
from cython.cimports.regence.board.core.types import (
    CASTLING,
    EN_PASSANT,
    KING,
    MAX_MOVES,
    NO_SQUARE,
    NULL_MOVE,
    PAWN,
    QUEEN,
    ROOK,
    MoveCode,
    Position,
    PositionPtr,
    PositionRef,
    captured_type,
    encode_move,
    kind_of,
    occupied,
    origin_of,
    target_of,
    type_at,
)
from cython.cimports.regence.board.core.zobrist import nth_key, scramble
from cython.cimports.regence.board.move import code_of
from cython.cimports.regence.engine.kriegspiel.beliefs import (
    MAX_FAILED_TRIES,
    MAX_PARTICLES,
    SUCCESSOR_SLOTS,
    UNKNOWN,
    Observation,
    Particle,
    Successor,
)
from cython.cimports.regence.laws.kriegspiel.observations import check_directions, pawn_captures

_ATTEMPTS_PER_PARTICLE = cython.declare(cython.int, 40)  # when new ones are made at random
_NEW_PARTICLES_WEIGHT = cython.declare(cython.double, 0.02)  # in all, relative to the survivors


class Beliefs:
    """The player's own pieces are right in every particle. An `Observation` is given as a dict."""

    def __cinit__(self, start: Board, size: object, seed: object) -> None:
        if start is None or start.pos.variant:
            raise TypeError("expected a board of orthodox chess")
        self.size = as_int(size, 1, MAX_PARTICLES, "the number of particles")
        self.seed = nth_key(as_int(seed, 0, 2**31 - 1, "a seed"))
        self.particles = cython.cast(
            cython.pointer[Particle], calloc(self.size, cython.sizeof(Particle))
        )
        self.spare = cython.cast(
            cython.pointer[Particle], calloc(self.size, cython.sizeof(Particle))
        )
        if self.particles == cython.NULL or self.spare == cython.NULL:
            raise MemoryError
        self.particles[0].position = start.pos[0]
        self.particles[0].weight = 1
        self.count = 1
        self.last_observation = Observation(
            NO_SQUARE, UNKNOWN, UNKNOWN, UNKNOWN, check_directions(start.pos)
        )

    def __init__(self, start: Board, size: object, seed: object) -> None:
        """`__cinit__` does the work, so that none exists without its memory."""

    def __dealloc__(self) -> None:
        free(self.particles)
        free(self.spare)

    def observe_illegal_try(self, move: object) -> None:
        """The referee has said "no" to the player's try."""
        if self.failed_try_count < MAX_FAILED_TRIES:
            self.failed_tries[self.failed_try_count] = code_of(move)
            self.failed_try_count += 1
        with cython.nogil:
            self.filter_particles(NULL_MOVE, cython.NULL)

    def observe_any(self, answer: cython.bint) -> None:
        """The referee has answered the player's "Any?"."""
        self.last_observation.any = answer
        with cython.nogil:
            self.filter_particles(NULL_MOVE, cython.NULL)

    def observe_own_move(self, move: object, fields: object) -> None:
        observation: Observation = _to_observation(fields)
        code: cython.int = code_of(move)
        first: PositionRef = cython.address(self.particles[0].position)
        us: cython.int = first.turn
        if (
            not contains(first.colors[us], origin_of(code))
            or contains(first.colors[us], target_of(code))
            or kind_of(code) > QUEEN
        ):
            raise ValueError("this cannot have been the player's move")
        survivors: cython.bint = self.filter_particles(code, cython.address(observation))
        n: cython.int
        for n in range(self.count):
            pos: PositionPtr = cython.address(self.particles[n].position)
            legal: cython.int = (
                legal_move_in(pos, code)
                if survivors
                else _force_move(self, pos, code, observation.victim)
            )
            make_move(pos, cython.address(self.spare[n].position), legal)
            self.spare[n].weight = self.particles[n].weight
        self.adopt_spare(self.count)

    def observe_enemy_move(self, fields: object, answer: cython.int) -> None:
        """`answer` is to their "Any?": UNKNOWN, 0 for no, 1 for yes, or 2 if yes binds them."""
        observation: Observation = _to_observation(fields)
        slots = cython.cast(
            cython.pointer[Successor], calloc(SUCCESSOR_SLOTS, cython.sizeof(Successor))
        )
        if slots == cython.NULL:
            raise MemoryError
        self.last_observation = observation
        self.failed_try_count = 0
        with cython.nogil:
            found: cython.int = self.advance_particles(slots, cython.address(observation), answer)
        free(slots)
        if found:
            self.adopt_spare(found)
            return
        # No particle has a move that fits. Patch them up, and let the filter make new ones.
        n: cython.int
        for n in range(self.count):
            pos: PositionPtr = cython.address(self.particles[n].position)
            them: cython.int = pos.turn
            if observation.victim != NO_SQUARE and contains(
                pos.colors[them ^ 1] & ~pos.types[KING], observation.victim
            ):
                remove_piece(pos, them ^ 1, type_at(pos, observation.victim), observation.victim)
                self.relocate_piece(pos, pos.colors[them], bit(observation.victim))
            pos.turn = them ^ 1
            _refresh_after_edit(pos)
        with cython.nogil:
            self.filter_particles(NULL_MOVE, cython.NULL)

    def random_below(self, bound: cython.int) -> cython.int:
        self.seed += 1
        return (scramble(self.seed) >> 33) % bound

    def is_consistent(self, pos: PositionRef) -> cython.bint:
        """Whether the position fits what is known of the player's present turn."""
        them: cython.int = pos.turn ^ 1
        if not _position_matches(pos, cython.address(self.last_observation)) or is_attacked(
            pos, pos.turn, king_of(pos, them), occupied(pos)
        ):
            return False
        n: cython.int
        for n in range(self.failed_try_count):
            if legal_move_in(pos, self.failed_tries[n]):
                return False
        return count_moves(pos) > 0

    def is_consistent_with_move(
        self, pos: PositionRef, code: cython.int, observation: cython.pointer[Observation]
    ) -> cython.bint:
        """Whether the position fits, and the player's move, if given, would be announced so."""
        if code == NULL_MOVE:
            return self.is_consistent(pos)
        after = cython.declare(Position)
        move: cython.int = legal_move_in(pos, code)
        return (
            move
            and _move_matches(pos, move, observation, cython.address(after))
            and self.is_consistent(pos)
        )

    def relocate_piece(self, pos: PositionPtr, pieces: Bitboard, squares: Bitboard) -> cython.void:
        """Put one of `pieces` on one of `squares` that is empty, if that can be done."""
        if not pieces:
            return
        origin: cython.int = _nth_square(pieces, self.random_below(popcount(pieces)))
        piece: cython.int = pos.board[origin]
        squares &= ~occupied(pos) & ~(BACK_RANKS if piece & 7 == PAWN else 0)
        if squares:
            remove_piece(pos, piece >> 3, piece & 7, origin)
            put_piece(
                pos,
                piece >> 3,
                piece & 7,
                _nth_square(squares, self.random_below(popcount(squares))),
            )

    def filter_particles(
        self, code: cython.int, observation: cython.pointer[Observation]
    ) -> cython.int:
        """Keep the consistent particles, add new ones if few are left, and return their number.

        If none can be found, the old ones all stay and the result is 0.
        """
        kept: cython.int = 0
        total: cython.double = 0
        n: cython.int
        for n in range(self.count):
            if self.is_consistent_with_move(
                cython.address(self.particles[n].position), code, observation
            ):
                self.spare[kept] = self.particles[n]
                total += self.particles[n].weight
                kept += 1
        them: Bitboard = self.particles[0].position.colors[self.particles[0].position.turn ^ 1]
        # A small sample that was not cut from a larger one is the whole truth.
        wanted: cython.int = self.size // 4 if not kept or 2 * self.count > self.size else 0
        attempts: cython.int = 0
        if kept < wanted or not kept:
            attempts = _ATTEMPTS_PER_PARTICLE * self.size
        for n in range(attempts):
            pos: PositionPtr = cython.address(self.spare[kept].position)
            if kept and self.random_below(2):
                pos[0] = self.spare[self.random_below(kept)].position
            else:
                pos[0] = self.particles[self.random_below(self.count)].position
            # The longer this goes on, the more pieces may be moved at once.
            most_moved: cython.int = min(popcount(them), 2 + 8 * n // attempts)
            for _ in range(1 + self.random_below(most_moved)):
                self.relocate_piece(pos, pos.colors[pos.turn ^ 1], ALL_SQUARES)
            _refresh_after_edit(pos)
            # Whatever has just captured still stands there, unless it did so en passant.
            captor: cython.int = self.last_observation.victim
            is_plausible: cython.bint = captor == NO_SQUARE or pos.board[captor] != 0 or n & 7 == 0
            if is_plausible and self.is_consistent_with_move(pos, code, observation):
                self.spare[kept].weight = (
                    (total if total else 1) * _NEW_PARTICLES_WEIGHT / (wanted + 1)
                )
                kept += 1
                if kept >= wanted:
                    break
        if kept:
            self.adopt_spare(kept)
        return kept

    def advance_particles(
        self,
        slots: cython.pointer[Successor],
        observation: cython.pointer[Observation],
        any_answer: cython.int,
    ) -> cython.int:
        """Fill `spare` with a sample of the positions after each fitting enemy move. Count them."""
        moves = cython.declare(MoveCode[MAX_MOVES])
        after = cython.declare(Position)
        found: cython.int = 0
        total: cython.double = 0
        n: cython.int
        i: cython.int
        for n in range(self.count):
            pos: PositionRef = cython.address(self.particles[n].position)
            if any_answer != UNKNOWN and (pawn_captures(pos) > 0) != (any_answer > 0):
                continue
            count: cython.int = generate_all(pos, moves)
            if 2 * found >= SUCCESSOR_SLOTS:
                break  # The hash table is half full.
            for i in range(count):
                if any_answer == 2 and type_at(pos, origin_of(moves[i])) != PAWN:
                    continue
                if captured_type(pos, moves[i]) != KING and _move_matches(
                    pos, moves[i], observation, cython.address(after)
                ):
                    slot: cython.int = after.key & (SUCCESSOR_SLOTS - 1)
                    while slots[slot].weight and slots[slot].key != after.key:
                        slot = (slot + 1) & (SUCCESSOR_SLOTS - 1)
                    if not slots[slot].weight:
                        found += 1
                    share: cython.double = max(1e-12, self.particles[n].weight / count)
                    slots[slot] = Successor(after.key, slots[slot].weight + share, n, moves[i])
                    total += share

        # Systematic sampling: one particle for each equal step along the weights.
        step: cython.double = total / self.size if found > self.size else 0
        reached: cython.double = step * self.random_below(1000) / 1000
        kept: cython.int = 0
        for n in range(SUCCESSOR_SLOTS):
            reached += slots[n].weight
            if slots[n].weight and reached >= step and kept < self.size:
                weight: cython.double = (
                    step * cython.cast(cython.int, reached / step) if step else reached
                )
                reached -= weight
                make_move(
                    cython.address(self.particles[slots[n].parent].position),
                    cython.address(self.spare[kept].position),
                    slots[n].move,
                )
                self.spare[kept].weight = weight
                kept += 1
        return kept

    def adopt_spare(self, count: cython.int) -> cython.void:
        """Make the first `count` of `spare` the particles, with weights that add up to one."""
        total: cython.double = 0
        n: cython.int
        self.particles, self.spare = self.spare, self.particles
        self.count = count
        for n in range(count):
            total += self.particles[n].weight
        for n in range(count):
            self.particles[n].weight /= total


def legal_move_in(pos: PositionRef, code: cython.int) -> cython.int:
    """The move, or NULL_MOVE. A patched-up particle may even allow the capture of a king."""
    return NULL_MOVE if type_at(pos, target_of(code)) == KING else from_public(pos, code, False)


@cython.cfunc
def _to_observation(fields: object) -> Observation:
    observation: Observation = fields
    as_int(observation.victim, 0, NO_SQUARE, "a square")
    return observation


@cython.cfunc
@cython.exceptval(check=False)
def _force_move(
    beliefs: Beliefs, pos: PositionPtr, code: cython.int, victim: cython.int
) -> cython.int:
    """Clear the way for a move that was legal though no particle allowed it, and return it."""
    origin: cython.int = origin_of(code)
    target: cython.int = target_of(code)
    them: cython.int = pos.turn ^ 1
    path: Bitboard = ATTACKS.between[origin][target] | bit(target)
    for _ in range(64):
        beliefs.relocate_piece(pos, path & pos.colors[them], ~path)
    if path & pos.colors[them]:
        return NULL_MOVE  # the board is too full to make way
    pieces: Bitboard = pos.colors[them] & ~pos.types[KING]
    if victim != NO_SQUARE and pieces:
        removed: cython.int = _nth_square(pieces, beliefs.random_below(popcount(pieces)))
        remove_piece(pos, them, type_at(pos, removed), removed)
    _refresh_after_edit(pos)
    rook: cython.int = origin + 3 if target > origin else origin - 4
    if (
        type_at(pos, origin) == KING
        and target - origin in (2, -2)
        and origin & 7 == 4
        and contains(pos.castling, rook)
    ):
        return encode_move(origin, rook, CASTLING)
    return code


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _move_matches(
    pos: PositionRef, move: cython.int, observation: cython.pointer[Observation], after: PositionPtr
) -> cython.bint:
    victim: cython.int = captured_type(pos, move)
    square: cython.int = target_of(move)
    if kind_of(move) == EN_PASSANT:
        square -= pawn_step(pos.turn)
    if (square if victim else NO_SQUARE) != observation.victim:
        return False
    if observation.victim_is_pawn != UNKNOWN and observation.victim_is_pawn != (victim == PAWN):
        return False
    make_move(pos, after, move)
    return _position_matches(after, observation) and count_moves(after) > 0  # The game went on.


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _position_matches(pos: PositionRef, observation: cython.pointer[Observation]) -> cython.bint:
    return (
        check_directions(pos) == observation.checks
        and (
            observation.pawn_captures == UNKNOWN or pawn_captures(pos) == observation.pawn_captures
        )
        and (observation.any == UNKNOWN or (pawn_captures(pos) > 0) == observation.any)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _refresh_after_edit(pos: PositionPtr) -> cython.void:
    """Call this after moving pieces by hand. The enemy is assumed to have no castling rights."""
    pos.castling &= pos.colors[pos.turn] & pos.types[ROOK]
    pos.skipped = NO_SQUARE
    set_derived_fields(pos)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _nth_square(squares: Bitboard, n: cython.int) -> cython.int:
    while n:
        squares &= squares - 1
        n -= 1
    return lsb(squares)
