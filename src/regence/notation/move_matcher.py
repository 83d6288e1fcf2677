"""How well a legal move fits what was printed. The answer is a cost, and zero is a perfect fit."""

from collections.abc import Iterator
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import KING, KNIGHT, PAWN, QUEEN, ROOK, Color, PieceType
from regence.board.squares import Square
from regence.notation.grammars.descriptive import KINDS
from regence.notation.move_pattern import ALL_FILES, KINGS_WING, QUEENS_WING, Man, Meaning, Place

# What a careful printer might still do.
UNMARKED_CHECK = 2
LOOSE_NAME = 1  # a piece named by the wing that it is now on, or a pawn by the file that it left
_UNNAMED_PROMOTION = 4
# From here on it is a misprint.
MISPRINT = 6
_WRONG_MARK = 6  # of check or capture
_WRONG_NAME = 7  # "K. R." for "Q. R."
_WRONG_WING = 9
_LOOKS_ALIKE = 10
_WRONG = 15
WORST_MISPRINT = 19  # of a single one, with a loose name or an unmarked check besides

_ALIKE_MEN = {
    frozenset(KINDS[letter] for letter in pair): _LOOKS_ALIKE - (pair in ("KR", "BR"))
    for pair in "KR BR KN PR PB KB KQ".split()  # the first two are the commonest
}
_ALIKE_RANKS = {frozenset(map(int, pair)) for pair in "38 35 56 68 58 17 14 23 27".split()}
# For each file, those whose names look like its own: in descriptive notation, and as letters.
_ALIKE_NAMES = (0x34, 0x10, 0x81, 0x10, 0xEF, 0x81, 0x10, 0x34)
_ALIKE_LETTERS = (0x1C, 0x88, 0x11, 0x03, 0x05, 0x00, 0x00, 0x02)
_NOWHERE = 8


class Standing(NamedTuple):
    """A position, and for each square the file that its man started on, if that is known."""

    board: Board
    homes: bytes

    @classmethod
    def at(cls, board: Board) -> "Standing":
        """After the board's moves."""
        *_, (last, _) = cls.along(board)
        return last

    @classmethod
    def along(cls, board: Board) -> Iterator[tuple["Standing", Move]]:
        """Before each of the board's moves, with that move; and at last the board itself."""
        # Backwards, since a bughouse board's pockets do not follow from its start.
        board, line = board.copy(), [(board.copy(stack=False), Move.null())]
        for _ in board.move_stack:
            move = board.pop()
            line.append((board.copy(stack=False), move))
        # In a position that was set up, only a pawn or a piece still at home shows where it began.
        homes = bytearray([_NOWHERE] * 64)
        for at, man in board.piece_map().items():
            if man.piece_type in (PAWN, KING, QUEEN) or at >> 3 == 7 * (not man.color):
                homes[at] = at & 7
        known = bytes(homes)
        while line:
            before, move = line.pop()
            yield (standing := cls(before, known)), move
            known = standing.after(move).homes if line else known

    def after(self, move: Move) -> "Standing":
        board, homes = self.board.copy(stack=False), bytearray(self.homes)
        origin, target = move.from_square, move.to_square
        home, homes[origin] = homes[origin], _NOWHERE
        if move and board.piece_type_at(origin) == KING and board.is_castling(move):
            rook = target if board.chess960 else origin & 56 | 7 * (target > origin)
            rooks_home, homes[rook] = homes[rook], _NOWHERE
            homes[origin & 56 | (5 if target > origin else 3)] = rooks_home
            target = origin & 56 | (6 if target > origin else 2)
        homes[target] = _NOWHERE if move.promotion or move.drop else home
        board.push(move)
        return Standing(board, bytes(homes) if move else self.homes)


def fitting(standing: Standing, meaning: Meaning, most: int) -> Iterator[tuple[Move, int]]:
    """The legal moves that cost no more than `most`."""
    board, kind = standing.board, meaning.mover.kind
    if meaning.passes:
        yield from [(Move.null(), 0)] * (not board.is_check())
        return
    kinds, most = board.piece_type_at, 0 if meaning.exact else most
    for move in board.legal_moves:
        if most < MISPRINT and kind and kinds(move.from_square) != kind:
            continue
        if not move.drop and (cost := _cost(standing, meaning, move, most)) <= most:
            yield move, cost


def _cost(standing: Standing, meaning: Meaning, move: Move, most: int) -> int:
    board, never = standing.board, most + 1
    origin, target, turn = move.from_square, move.to_square, board.turn
    kind = board.piece_type_at(origin) or PAWN
    castles = kind == KING and board.is_castling(move)
    if meaning.castles or (castles and not _is_by_squares(meaning)):
        if castles != meaning.castles:
            return never
        cost = _WRONG_WING * (meaning.kingside == (target < origin))
        cost += LOOSE_NAME * (meaning.kingside is None and target < origin)
        return cost + _marks_cost(board, meaning, move)
    if castles and meaning.target and meaning.target.files != 1 << (target & 7):
        target = origin & 56 | (6 if target > origin else 2)

    cost = 0
    if meaning.target:
        cost += _place_cost(_owned(meaning.target, standing, origin, kind), target, turn)
    if cost > most:
        return never
    cost += _man_cost(standing, meaning.mover, origin)
    if cost > most:
        return never
    captures = board.is_capture(move)
    if meaning.victim:
        if not captures:
            return never
        taken = origin & 56 | target & 7 if board.is_en_passant(move) else target
        cost += _man_cost(standing, meaning.victim, taken, target)
    elif meaning.captures == (not captures):
        cost += _WRONG_MARK + (MISPRINT if meaning.target is None else 0)
    if meaning.en_passant and not board.is_en_passant(move):
        cost += _WRONG_MARK
    if meaning.steps and (captures or abs(target - origin) != 8 * meaning.steps):
        cost += never if captures else _LOOKS_ALIKE
    if meaning.interposes and (not board.is_check() or captures):
        return never
    if meaning.promotes:
        cost += never if not move.promotion else _WRONG * (move.promotion != meaning.promotion)
    elif move.promotion not in (None, QUEEN):
        cost += _UNNAMED_PROMOTION  # a queen may go without saying
    return cost if cost > most else cost + _marks_cost(board, meaning, move)


def _is_by_squares(meaning: Meaning) -> bool:
    """As ICCF's digits give castling: the king's two squares."""
    place = meaning.mover.place
    return bool(place and place.rank is not None and not place.relative and meaning.target)


def _marks_cost(board: Board, meaning: Meaning, move: Move) -> int:
    if meaning.exact:
        return 0
    if not board.gives_check(move):
        return (_WRONG if meaning.is_vague else _WRONG_MARK) * meaning.check
    if meaning.mate:
        after = board.copy(stack=False)
        after.push(move)
        return _WRONG_MARK * (not after.is_checkmate())
    return UNMARKED_CHECK * (not meaning.check)


def _owned(place: Place, standing: Standing, origin: Square, kind: PieceType) -> Place:
    """With "his" and "her" resolved for the man that moves."""
    if not (place.own_file or place.own_wing):
        return place
    home = {KING: 4, QUEEN: 3, PAWN: origin & 7}.get(kind, standing.homes[origin])
    if place.own_file:
        either = {ROOK: 0x81, KNIGHT: 0x42}.get(kind, 0x24)
        return place._replace(files=either if home == _NOWHERE else 1 << home)
    return place if home == _NOWHERE else place._replace(files=place.files & _wing_of(home))


def _wing_of(file: int) -> int:
    return KINGS_WING if file > 3 else QUEENS_WING


def _place_cost(place: Place, square: Square, turn: Color) -> int:
    file, rank = square & 7, square >> 3 if turn or not place.relative else 7 - (square >> 3)
    cost = 0
    if not place.files >> file & 1:
        alike = (_ALIKE_NAMES if place.relative else _ALIKE_LETTERS)[file] & place.files
        mirrored = place.relative and place.files >> (7 - file) & 1
        cost = _WRONG_WING if mirrored else _LOOKS_ALIKE if alike else _WRONG
    if place.rank not in (None, rank):
        assert place.rank is not None
        alike_rank = {rank + 1, place.rank + 1} in _ALIKE_RANKS or (
            place.relative and place.rank == 7 - rank
        )
        cost += _LOOKS_ALIKE if alike_rank else _WRONG
    return cost


def _man_cost(standing: Standing, man: Man, square: Square, landing: Square | None = None) -> int:
    """`landing` is where a capture ends, by which a pawn taken en passant may be named too."""
    board, file = standing.board, square & 7
    kind, color = board.piece_type_at(square) or PAWN, bool(board.color_at(square))
    cost = 0
    if man.kind not in (None, kind):
        cost = _ALIKE_MEN.get(frozenset((man.kind or kind, kind)), _WRONG)
    if man.place:
        cost += min(
            _place_cost(man.place, at, board.turn)
            for at in (square, square if landing is None else landing)
        )
    if man.doubled and sum(at & 7 == file for at in board.pieces(kind, color)) < 2:
        cost += _WRONG_NAME
    if man.files == ALL_FILES:
        return cost
    home = standing.homes[square]
    if man.kind == PAWN:
        if not man.files >> file & 1:
            by_name = _place_cost(Place(man.files, relative=True), square, True)
            cost += LOOSE_NAME if man.files >> home & 1 else by_name
    elif not man.files >> home & 1:
        others = [at & 7 for at in board.pieces(kind, color) if at != square]
        is_nearest = all(at < file if man.files == KINGS_WING else at > file for at in others)
        cost += _WRONG_NAME if not is_nearest else LOOSE_NAME * (home != _NOWHERE)
    return cost
