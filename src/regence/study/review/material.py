"""What a line of play wins, and the names that players have for it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import joined
from regence.board.move import Move
from regence.board.piece import BISHOP, KING, KNIGHT, PAWN, PIECE_NAMES, QUEEN, ROOK, Color
from regence.board.squares import Square

WORTH = {PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9, KING: 100}
_HORIZON = 16  # half-moves; the end of an engine's line is less sure than its start
_PROMPTLY = (0, 8, 8, 12)  # by the points: what falls later than this explains nothing
_NUMBERS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight"), 2))


class Gain(NamedTuple):
    """What one side has made of the first `plies` of a line. Even trades are left out."""

    plies: int
    points: int
    won: Counter[int]
    given: Counter[int]
    promotion: int | None  # the half-move at which its pawn queens
    is_mixed: bool  # both knights and bishops were taken, so it would mislead to name the odd one
    pauses: int  # moves that neither take, check nor answer a check

    def __str__(self) -> str:
        won, given = self.won.copy(), self.given.copy()
        minor = next((kind for kind in (KNIGHT, BISHOP) if given[kind]), None)
        names = []
        if won[ROOK] and minor and all(it.total() - it[PAWN] == 1 for it in (won, given)):
            names, won[ROOK], given[minor] = ["the exchange"], 0, 0
        if self.is_mixed and won[KNIGHT] + won[BISHOP] == 1:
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


def course_of(board: Board, moves: Sequence[Move], side: Color) -> list[Gain]:
    """The gain at each point of a line where the captures have come to rest."""
    board, won, given = board.copy(stack=False), Counter[int](), Counter[int]()
    points, promotion, pauses, course = 0, None, 0, []
    for ply, move in enumerate(moves[:_HORIZON]):
        sign = 1 if board.turn == side else -1
        if victim := victim_of(board, move):
            (won if sign > 0 else given)[victim] += 1
            points += sign * WORTH[victim]
        if move.promotion:
            points += sign * (WORTH[move.promotion] - 1)
            promotion = ply if sign > 0 and promotion is None else promotion
        pauses += not (victim or board.is_check() or board.gives_check(move))
        board.push(move)
        if _is_at_rest(board, move, moves[ply + 1 : ply + 2], side):
            is_mixed = bool(won[KNIGHT] and won[BISHOP])
            course.append(Gain(ply + 1, points, *_net(won, given), promotion, is_mixed, pauses))
    return course


def _is_at_rest(board: Board, last: Move, coming: Sequence[Move], side: Color) -> bool:
    if board.is_check():
        return False
    if coming:
        move = coming[0]
        wins_back = board.turn != side and board.gives_check(move)
        return not (board.is_capture(move) or move.promotion or wins_back)
    return not exchange_on(board, last.to_square)


def _net(won: Counter[int], given: Counter[int]) -> tuple[Counter[int], Counter[int]]:
    won, given = won - given, given - won
    for one, other in ((KNIGHT, BISHOP), (BISHOP, KNIGHT)):
        traded = min(won[one], given[other])
        won[one] -= traded
        given[other] -= traded
    return +won, +given


def lasting_gain(board: Board, moves: Sequence[Move], side: Color) -> Gain | None:
    """The shortest start of a line that shows most of what `side` wins in it and then keeps."""
    course = course_of(board, moves, side)
    kept = [
        gain
        for place, gain in enumerate(course)
        if 0 < gain.points <= min(later.points for later in course[place:]) + (gain.points > 2)
        and (
            gain.points >= len(_PROMPTLY)
            or gain.pauses <= 2
            or gain.plies <= _PROMPTLY[gain.points]
        )
    ]
    most = max((gain.points for gain in kept), default=0)
    return next((gain for gain in kept if 3 * gain.points >= 2 * most), None)


def final_points(board: Board, moves: Sequence[Move], side: Color) -> int:
    course = course_of(board, moves, side)
    return course[-1].points if course else 0
