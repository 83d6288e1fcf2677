"""What a line of play wins, and the names that players have for it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import joined
from regence.board.move import Move
from regence.board.piece import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    PIECE_NAMES,
    QUEEN,
    ROOK,
    WHITE,
    Color,
)
from regence.board.squares import Square

WORTH = {PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9, KING: 100}
_HORIZON = 16  # half-moves; the end of an engine's line is less sure than its start
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight"), 2))


class Gain(NamedTuple):
    """What one side has made of the first `plies` of a line. Negative `points` are a loss.

    A piece is known by the square that it stood on when the line began, and has the kind that it
    had then. So a pawn that queens and is taken counts as a pawn.
    """

    plies: int
    points: int
    taken: dict[Square, int]
    lost: dict[Square, int]
    promoted: dict[Square, int]  # to which kind, if the new piece is still on the board
    enemy_promoted: dict[Square, int]
    pauses: int  # moves that neither take, check nor answer a check

    @property
    def won(self) -> Counter[int]:
        """The kinds that were taken, without the even trades."""
        won, given = Counter(self.taken.values()), Counter(self.lost.values())
        won, given = won - given, given - won
        won[KNIGHT] -= given[BISHOP]
        won[BISHOP] -= given[KNIGHT]
        return +won

    @property
    def has_promotion(self) -> bool:
        return bool(self.promoted or self.enemy_promoted)

    def __neg__(self) -> "Gain":
        """As the other side sees it."""
        return Gain(
            self.plies,
            -self.points,
            self.lost,
            self.taken,
            self.enemy_promoted,
            self.promoted,
            self.pauses,
        )

    def wins(self, kind: int) -> bool:
        """A knight and a bishop count as the same kind."""
        return any(WORTH[won] == WORTH[kind] for won in self.won)

    def without(self, victim: Square) -> "Gain":
        """What is left of the gain apart from that capture."""
        taken = {square: kind for square, kind in self.taken.items() if square != victim}
        return self._replace(points=self.points - WORTH[self.taken[victim]], taken=taken)

    def __str__(self) -> str:
        won, given = self.won, (-self).won
        minor = next((kind for kind in (KNIGHT, BISHOP) if given[kind]), None)
        names = []
        if won[ROOK] and minor and all(it.total() - it[PAWN] == 1 for it in (won, given)):
            names, won[ROOK], given[minor] = ["the exchange"], 0, 0
        # If both knights and bishops were taken, it would mislead to name the odd one.
        if {KNIGHT, BISHOP} <= set(self.taken.values()) and won[KNIGHT] + won[BISHOP] == 1:
            officers = Counter({kind: won.pop(kind, 0) for kind in (QUEEN, ROOK)})
            names, won = [*_named(officers), "a piece"], Counter({PAWN: won[PAWN]})
        price = f" for {joined(_named(given), 'and')}" if given.total() else ""
        return joined(names + _named(won), "and") + price


def _named(men: Counter[int]) -> list[str]:
    def name(kind: int, count: int) -> str:
        if count == 1:
            return "the queen" if kind == QUEEN else f"a {PIECE_NAMES[kind]}"
        return f"{_NUMBERS.get(count, count)} {PIECE_NAMES[kind]}s"

    return [name(kind, count) for kind, count in sorted(men.items(), reverse=True) if count > 0]


def victim_of(board: Board, move: Move) -> int | None:
    if not board.is_capture(move):
        return None
    return PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)


def worth_at(board: Board, square: Square) -> int:
    return WORTH.get(board.piece_type_at(square) or 0, 0)


def exchange_on(board: Board, square: Square) -> int:
    """What the mover gains by legal captures on one square, if each side stops when it suits."""
    takers = [
        move
        for move in board.legal_moves
        if move.to_square == square and board.is_capture(move) and move.promotion in (None, QUEEN)
    ]
    if not takers:
        return 0
    move, after = (
        min(takers, key=lambda it: worth_at(board, it.from_square)),
        board.copy(stack=False),
    )
    after.push(move)
    return max(0, WORTH[victim_of(board, move) or PAWN] - exchange_on(after, square))


def course_of(board: Board, moves: Sequence[Move]) -> list[Gain]:
    """The mover's gain at each point of a line where the captures have come to rest."""
    side, board = board.turn, board.copy(stack=False)
    kinds = {square: piece.piece_type for square, piece in board.piece_map().items()}
    origins = {square: square for square in kinds}
    taken: dict[Color, dict[Square, int]] = {WHITE: {}, BLACK: {}}
    promoted: dict[Color, dict[Square, int]] = {WHITE: {}, BLACK: {}}
    points, pauses, course = 0, 0, []
    for ply, move in enumerate(moves, 1):
        mover, victim = board.turn, victim_of(board, move)
        sign = 1 if mover == side else -1
        pauses += not (victim or board.is_check() or board.gives_check(move))
        fallen = _push(board, move, origins)
        if victim and fallen is not None:
            taken[mover][fallen] = kinds[fallen]
            promoted[not mover].pop(fallen, None)
            points += sign * WORTH[victim]
        if move.promotion:
            points += sign * (WORTH[move.promotion] - 1)
            promoted[mover][origins[move.to_square]] = move.promotion
        if _is_at_rest(board, move, bool(victim), moves[ply : ply + 1]):
            tallies = (taken[side], taken[not side], promoted[side], promoted[not side])
            mine, theirs, queened, enemy_queened = map(dict, tallies)
            course.append(Gain(ply, points, mine, theirs, queened, enemy_queened, pauses))
            if ply >= _HORIZON:
                break
    return course


def proof_of(board: Board, moves: Sequence[Move], winner: Color | None) -> list[Move]:
    """The start of a line that shows its result, without the even trades that may follow it.

    With no `winner`, the trades are kept.
    """
    board, balance, points = board.copy(stack=False), Counter[int](), 0
    steps = []  # after each capture or promotion
    for ply, move in enumerate(moves, 1):
        victim, sign = victim_of(board, move), 1 if board.turn == winner else -1
        board.push(move)
        if victim:
            balance[victim] += sign
            points += sign * WORTH[victim]
        if victim or move.promotion:
            is_safe = not exchange_on(board, move.to_square)
            steps.append((ply, balance.copy(), points, is_safe))
    plies = steps[-1][0] if steps else 1
    if winner is not None and not any(move.promotion for move in moves):
        for ply, so_far, worth, is_safe in reversed(steps):
            if worth < points - 1:
                break  # the loser hits back here, and the answer to that must be shown
            if is_safe and _is_same(so_far, balance):
                plies = ply
    return list(moves[:plies])


def _is_same(one: Counter[int], other: Counter[int]) -> bool:
    """One extra knight or bishop is "a piece", whichever of them is traded later."""
    if all(it[KNIGHT] + it[BISHOP] == 1 for it in (one, other)):
        return all(one[kind] == other[kind] for kind in (PAWN, ROOK, QUEEN))
    return one == other


def _push(board: Board, move: Move, origins: dict[Square, Square]) -> Square | None:
    """Keeps `origins` true of the pieces, and returns the origin of the one that is taken."""
    mover, before = board.turn, board.piece_map()
    is_castling = board.is_castling(move)
    board.push(move)
    after = board.piece_map()
    left = {at: origins.pop(at) for at, piece in before.items() if after.get(at) != piece}
    for at in after.keys() - origins.keys():
        source = next(it for it in left if before[it] == after[at]) if is_castling else None
        origins[at] = left[move.from_square if source is None else source]
    return next((origin for at, origin in left.items() if before[at].color != mover), None)


def _is_at_rest(board: Board, last: Move, was_capture: bool, coming: Sequence[Move]) -> bool:
    if not coming:
        if board.is_check():
            return False
        # Where the engine's line stops, nothing may be left to take.
        targets = {move.to_square for move in board.legal_moves if board.is_capture(move)}
        return not any(exchange_on(board, at) > (at != last.to_square) for at in targets)
    move = coming[0]
    if board.is_capture(move) or move.promotion:
        return False
    return not ((was_capture or last.promotion) and exchange_on(board, last.to_square))
