"""`Beliefs`: a weighted sample of the positions that fit all that a player has heard.

Each guess follows the game. Where news refutes most of them, new ones are made by moving enemy
men at random until they fit the present turn. With few enemy men left, the sample is the whole set.
"""

import cython
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.attacks import ATTACKS, is_attacked, king_of
from cython.cimports.regence.board.core.bits import (
    END_RANKS,
    EVERYWHERE,
    Bitboard,
    bit,
    contains,
    lsb,
    pawn_step,
    popcount,
)
from cython.cimports.regence.board.core.legality import from_public
from cython.cimports.regence.board.core.movegen import count_moves, generate_all
from cython.cimports.regence.board.core.position import lift, play, put, refresh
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
    kind_of,
    make_move,
    occupied,
    origin_of,
    target_of,
    type_at,
    victim_of,
)
from cython.cimports.regence.board.core.zobrist import nth_key, scramble
from cython.cimports.regence.board.move import code_of
from cython.cimports.regence.engine.kriegspiel.beliefs import (
    MOST_FAILURES,
    MOST_GUESSES,
    SLOTS,
    UNKNOWN,
    Guess,
    Heard,
    Sequel,
)
from cython.cimports.regence.laws.kriegspiel.observations import check_directions, pawn_captures

_ATTEMPTS = cython.declare(cython.int, 40)  # at a new guess, for each that there is room for
_DOUBT = cython.declare(cython.double, 0.02)  # the weight of all new guesses beside the survivors


class Beliefs:
    """Its owner's men are right in every guess. A `Heard` is given as a dict."""

    def __cinit__(self, start: Board, size: object, seed: object) -> None:
        if start is None or start.pos.variant:
            raise TypeError("expected a board of orthodox chess")
        self.size = as_int(size, 1, MOST_GUESSES, "the number of guesses")
        self.seed = nth_key(as_int(seed, 0, 2**31 - 1, "a seed"))
        self.guesses = cython.cast(cython.pointer[Guess], calloc(self.size, cython.sizeof(Guess)))
        self.spare = cython.cast(cython.pointer[Guess], calloc(self.size, cython.sizeof(Guess)))
        if self.guesses == cython.NULL or self.spare == cython.NULL:
            raise MemoryError
        self.guesses[0].position, self.guesses[0].weight, self.count = start.pos[0], 1, 1
        self.turn = Heard(NO_SQUARE, UNKNOWN, UNKNOWN, UNKNOWN, check_directions(start.pos))

    def __init__(self, start: Board, size: object, seed: object) -> None:
        """`__cinit__` does the work, so that none exists without its memory."""

    def __dealloc__(self) -> None:
        free(self.guesses)
        free(self.spare)

    def hear_no(self, move: object) -> None:
        """To a try of the owner's."""
        if self.failure_count < MOST_FAILURES:
            self.failures[self.failure_count] = code_of(move)
            self.failure_count += 1
        with cython.nogil:
            self.sift(NULL_MOVE, cython.NULL)

    def hear_any(self, answer: cython.bint) -> None:
        """To the owner's question."""
        self.turn.any = answer
        with cython.nogil:
            self.sift(NULL_MOVE, cython.NULL)

    def own_move(self, move: object, said: object) -> None:
        heard: Heard = _checked(said)
        code: cython.int = code_of(move)
        first: PositionRef = cython.address(self.guesses[0].position)
        us: cython.int = first.turn
        if (
            not contains(first.colors[us], origin_of(code))
            or contains(first.colors[us], target_of(code))
            or kind_of(code) > QUEEN
        ):
            raise ValueError("this cannot have been the owner's move")
        fitting: cython.bint = self.sift(code, cython.address(heard))
        n: cython.int
        for n in range(self.count):
            pos: PositionPtr = cython.address(self.guesses[n].position)
            legal: cython.int = (
                legal_here(pos, code) if fitting else _forced(self, pos, code, heard.victim)
            )
            play(pos, cython.address(self.spare[n].position), legal)
            self.spare[n].weight = self.guesses[n].weight
        self.swap(self.count)

    def their_move(self, said: object, answer: cython.int) -> None:
        """`answer` is the one to their "Any?": 1 if they had a pawn capture, 2 if they made one."""
        heard: Heard = _checked(said)
        slots = cython.cast(cython.pointer[Sequel], calloc(SLOTS, cython.sizeof(Sequel)))
        if slots == cython.NULL:
            raise MemoryError
        self.turn, self.failure_count = heard, 0
        with cython.nogil:
            found: cython.int = self.follow(slots, cython.address(heard), answer)
        free(slots)
        if found:
            self.swap(found)
            return
        n: cython.int
        for n in range(self.count):
            pos: PositionPtr = cython.address(self.guesses[n].position)
            them: cython.int = pos.turn
            if heard.victim != NO_SQUARE and contains(
                pos.colors[them ^ 1] & ~pos.types[KING], heard.victim
            ):
                lift(pos, them ^ 1, type_at(pos, heard.victim), heard.victim)
                self.shuffle(pos, pos.colors[them], bit(heard.victim))
            pos.turn = them ^ 1
            _tidy(pos)
        with cython.nogil:
            self.sift(NULL_MOVE, cython.NULL)

    def draw(self, bound: cython.int) -> cython.int:
        self.seed += 1
        return (scramble(self.seed) >> 33) % bound

    def fits(self, pos: PositionRef) -> cython.bint:
        """With what is known of the owner's present turn."""
        them: cython.int = pos.turn ^ 1
        if not _sounds_like(pos, cython.address(self.turn)) or is_attacked(
            pos, pos.turn, king_of(pos, them), occupied(pos)
        ):
            return False
        n: cython.int
        for n in range(self.failure_count):
            if legal_here(pos, self.failures[n]):
                return False
        return count_moves(pos) > 0

    def allows(
        self, pos: PositionRef, code: cython.int, heard: cython.pointer[Heard]
    ) -> cython.bint:
        """Whether it fits, and the owner's move, if one is given, would be announced so."""
        if code == NULL_MOVE:
            return self.fits(pos)
        after = cython.declare(Position)
        move: cython.int = legal_here(pos, code)
        return move and _leads_to(pos, move, heard, cython.address(after)) and self.fits(pos)

    def shuffle(self, pos: PositionPtr, men: Bitboard, squares: Bitboard) -> cython.void:
        """Put one of `men` on one of `squares` that is empty, if that can be done."""
        if not men:
            return
        origin: cython.int = _nth(men, self.draw(popcount(men)))
        man: cython.int = pos.men[origin]
        squares &= ~occupied(pos) & ~(END_RANKS if man & 7 == PAWN else 0)
        if squares:
            lift(pos, man >> 3, man & 7, origin)
            put(pos, man >> 3, man & 7, _nth(squares, self.draw(popcount(squares))))

    def sift(self, code: cython.int, heard: cython.pointer[Heard]) -> cython.int:
        """Keep the guesses that `allows` passes. If none can be found, keep all and return 0."""
        kept: cython.int = 0
        total: cython.double = 0
        n: cython.int
        for n in range(self.count):
            if self.allows(cython.address(self.guesses[n].position), code, heard):
                self.spare[kept] = self.guesses[n]
                total += self.guesses[n].weight
                kept += 1
        them: Bitboard = self.guesses[0].position.colors[self.guesses[0].position.turn ^ 1]
        # A small sample that was not cut from a larger one is the whole truth.
        wanted: cython.int = self.size // 4 if not kept or 2 * self.count > self.size else 0
        for n in range(_ATTEMPTS * self.size if kept < wanted + (not kept) else 0):
            pos: PositionPtr = cython.address(self.spare[kept].position)
            if kept and self.draw(2):
                pos[0] = self.spare[self.draw(kept)].position
            else:
                pos[0] = self.guesses[self.draw(self.count)].position
            for _ in range(
                1 + self.draw(min(popcount(them), 2 + 8 * n // (_ATTEMPTS * self.size)))
            ):
                self.shuffle(pos, pos.colors[pos.turn ^ 1], EVERYWHERE)
            _tidy(pos)
            # Whatever has just captured still stands there, unless it did so en passant.
            taker: cython.int = self.turn.victim
            if (taker == NO_SQUARE or pos.men[taker] or n & 7 == 0) and self.allows(
                pos, code, heard
            ):
                self.spare[kept].weight = (total if total else 1) * _DOUBT / (wanted + 1)
                kept += 1
                if kept >= wanted:
                    break
        if kept:
            self.swap(kept)
        return kept

    def follow(
        self, slots: cython.pointer[Sequel], heard: cython.pointer[Heard], any: cython.int
    ) -> cython.int:
        """Put a sample of the positions after each enemy move that fits in `spare`; count them."""
        moves = cython.declare(MoveCode[MAX_MOVES])
        after = cython.declare(Position)
        found: cython.int = 0
        total: cython.double = 0
        n: cython.int
        i: cython.int
        for n in range(self.count):
            pos: PositionRef = cython.address(self.guesses[n].position)
            if any != UNKNOWN and (pawn_captures(pos) > 0) != (any > 0):
                continue
            count: cython.int = generate_all(pos, moves)
            for i in range(count if 2 * found < SLOTS else 0):
                if any == 2 and type_at(pos, origin_of(moves[i])) != PAWN:
                    continue
                if victim_of(pos, moves[i]) != KING and _leads_to(
                    pos, moves[i], heard, cython.address(after)
                ):
                    slot: cython.int = after.key & (SLOTS - 1)
                    while slots[slot].weight and slots[slot].key != after.key:
                        slot = (slot + 1) & (SLOTS - 1)
                    found += not slots[slot].weight
                    share: cython.double = max(1e-12, self.guesses[n].weight / count)
                    slots[slot] = Sequel(after.key, slots[slot].weight + share, n, moves[i])
                    total += share

        # Systematic sampling: one guess for each equal step along the weights.
        step: cython.double = total / self.size if found > self.size else 0
        reached: cython.double = step * self.draw(1000) / 1000
        kept: cython.int = 0
        for n in range(SLOTS):
            reached += slots[n].weight
            if slots[n].weight and reached >= step and kept < self.size:
                weight: cython.double = (
                    step * cython.cast(cython.int, reached / step) if step else reached
                )
                reached -= weight
                play(
                    cython.address(self.guesses[slots[n].parent].position),
                    cython.address(self.spare[kept].position),
                    slots[n].move,
                )
                self.spare[kept].weight = weight
                kept += 1
        return kept

    def swap(self, count: cython.int) -> cython.void:
        """The first of `spare` become the guesses, with weights that add up to one."""
        total: cython.double = 0
        n: cython.int
        self.guesses, self.spare, self.count = self.spare, self.guesses, count
        for n in range(count):
            total += self.guesses[n].weight
        for n in range(count):
            self.guesses[n].weight /= total


def legal_here(pos: PositionRef, code: cython.int) -> cython.int:
    """The move, or NULL_MOVE. A guess that was kept for want of better may offer a king."""
    return NULL_MOVE if type_at(pos, target_of(code)) == KING else from_public(pos, code, False)


@cython.cfunc
def _checked(said: object) -> Heard:
    heard: Heard = said
    as_int(heard.victim, 0, NO_SQUARE, "a square")
    return heard


@cython.cfunc
@cython.exceptval(check=False)
def _forced(beliefs: Beliefs, pos: PositionPtr, code: cython.int, victim: cython.int) -> cython.int:
    """Clear the way for a move that was legal though no guess allowed it, and return it."""
    origin: cython.int = origin_of(code)
    target: cython.int = target_of(code)
    them: cython.int = pos.turn ^ 1
    path: Bitboard = ATTACKS.between[origin][target] | bit(target)
    for _ in range(64):
        beliefs.shuffle(pos, path & pos.colors[them], ~path)
    if path & pos.colors[them]:
        return NULL_MOVE  # the board is too full to make way
    men: Bitboard = pos.colors[them] & ~pos.types[KING]
    if victim != NO_SQUARE and men:
        gone: cython.int = _nth(men, beliefs.draw(popcount(men)))
        lift(pos, them, type_at(pos, gone), gone)
    _tidy(pos)
    rook: cython.int = origin + 3 if target > origin else origin - 4
    if (
        type_at(pos, origin) == KING
        and target - origin in (2, -2)
        and origin & 7 == 4
        and contains(pos.castling, rook)
    ):
        return make_move(origin, rook, CASTLING)
    return code


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _leads_to(
    pos: PositionRef, move: cython.int, heard: cython.pointer[Heard], after: PositionPtr
) -> cython.bint:
    victim: cython.int = victim_of(pos, move)
    square: cython.int = target_of(move) - pawn_step(pos.turn) * (kind_of(move) == EN_PASSANT)
    if (square if victim else NO_SQUARE) != heard.victim:
        return False
    if heard.victim_is_pawn != UNKNOWN and heard.victim_is_pawn != (victim == PAWN):
        return False
    play(pos, after, move)
    return _sounds_like(after, heard) and count_moves(after) > 0  # for the game goes on


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _sounds_like(pos: PositionRef, heard: cython.pointer[Heard]) -> cython.bint:
    return (
        check_directions(pos) == heard.checks
        and (heard.pawn_captures == UNKNOWN or pawn_captures(pos) == heard.pawn_captures)
        and (heard.any == UNKNOWN or (pawn_captures(pos) > 0) == heard.any)
    )


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _tidy(pos: PositionPtr) -> cython.void:
    """After men were moved by hand. The enemy is taken to have lost the right to castle."""
    pos.castling &= pos.colors[pos.turn] & pos.types[ROOK]
    pos.skipped = NO_SQUARE
    refresh(pos)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _nth(squares: Bitboard, n: cython.int) -> cython.int:
    while n:
        squares &= squares - 1
        n -= 1
    return lsb(squares)
