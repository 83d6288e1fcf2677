"""Measures how well a legal move matches a pattern. The answer is a cost, and zero is perfect."""

from collections.abc import Iterator

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, Color, PieceType
from regence.board.squares import Square
from regence.notation.grammars.descriptive import FILES, PIECE_TYPES
from regence.notation.move_pattern import (
    ALL_FILES,
    KINGSIDE_FILES,
    QUEENSIDE_FILES,
    MovePattern,
    PiecePattern,
    SquarePattern,
)
from regence.notation.tracked_position import (
    UNKNOWN_FILE,
    TrackedPosition,
    castled_king_square,
    en_passant_victim_square,
)

# These are the costs of what a careful printer might still do.
LOOSE_NAME = 1  # A piece is named by the wing that it is now on, or a pawn by the file it left.
UNMARKED_CHECK = 2
_UNNAMED_PROMOTION = 4
# From this cost up, the move is misprinted.
MISPRINT = 6
_WRONG_MARK = 6  # It is marked as a check or a capture, and is not one.
_WRONG_NAME = 7  # "K. R." stands for "Q. R.".
_WRONG_WING = 9
_COMMON_LOOKALIKE = 9
_LOOKALIKE = 10
_WRONG = 15
WORST_MISPRINT = 19  # This allows one misprint, with a loose name or an unmarked check besides.

_LOOKALIKE_PIECES = {
    frozenset(PIECE_TYPES[letter] for letter in pair): cost
    for pairs, cost in (("KR BR", _COMMON_LOOKALIKE), ("KN PR PB KB KQ", _LOOKALIKE))
    for pair in pairs.split()
}
_LOOKALIKE_RANKS = {frozenset(map(int, pair)) for pair in "38 35 56 68 58 17 14 23 27".split()}
# For each file, these are the files whose descriptive names, or letters, look like its own.
_LOOKALIKE_FILE_NAMES = (0x34, 0x10, 0x81, 0x10, 0xEF, 0x81, 0x10, 0x34)
_LOOKALIKE_FILE_LETTERS = (0x1C, 0x88, 0x11, 0x03, 0x05, 0x00, 0x00, 0x02)


def matching_moves(
    position: TrackedPosition, pattern: MovePattern, max_cost: int
) -> Iterator[tuple[Move, int]]:
    """Each legal move that costs no more than `max_cost`, with its cost."""
    board = position.board
    if pattern.passes:
        if not board.is_check():
            yield Move.null(), 0
        return
    if pattern.exact:
        max_cost = 0
    # A move by another type of piece would be a misprint.
    required_type = pattern.mover.piece_type if max_cost < MISPRINT else None
    piece_type_at = board.piece_type_at
    for move in board.legal_moves:
        if (required_type and piece_type_at(move.from_square) != required_type) or move.drop:
            continue
        cost = _move_cost(position, pattern, move, max_cost)
        if cost <= max_cost:
            yield move, cost


def _move_cost(position: TrackedPosition, pattern: MovePattern, move: Move, max_cost: int) -> int:
    """The work stops as soon as the cost is known to be over `max_cost`."""
    board = position.board
    no_match = max_cost + 1
    origin, target = move.from_square, move.to_square
    piece_type = board.piece_type_at(origin) or PAWN
    castles = piece_type == KING and board.is_castling(move)
    if pattern.castles or (castles and not _names_both_squares(pattern)):
        return _castling_cost(board, pattern, move) if castles == pattern.castles else no_match
    if castles and pattern.target and pattern.target.files != 1 << (target & 7):
        target = castled_king_square(move)

    cost = 0
    if pattern.target:
        wanted = _resolve_own_file(pattern.target, position, origin, piece_type)
        cost += _square_cost(wanted, target, board.turn)
    if cost > max_cost:
        return no_match
    cost += _piece_cost(position, pattern.mover, origin)
    if cost > max_cost:
        return no_match

    captures = board.is_capture(move)
    if pattern.victim:
        if not captures:
            return no_match
        victim_square = en_passant_victim_square(move) if board.is_en_passant(move) else target
        cost += _piece_cost(position, pattern.victim, victim_square, target)
    elif pattern.captures is not None and pattern.captures != captures:
        cost += _WRONG_MARK if pattern.target else _WRONG_MARK + MISPRINT
    if pattern.en_passant and not board.is_en_passant(move):
        cost += _WRONG_MARK
    if pattern.steps and captures:
        return no_match
    if pattern.steps and abs(target - origin) != 8 * pattern.steps:
        cost += _LOOKALIKE
    if pattern.interposes and (captures or not board.is_check()):
        return no_match

    if pattern.promotes:
        if not move.promotion:
            return no_match
        if move.promotion != pattern.promotion:
            cost += _WRONG
    elif move.promotion not in (None, QUEEN):  # A queen may go without saying.
        cost += _UNNAMED_PROMOTION
    return cost if cost > max_cost else cost + _check_mark_cost(board, pattern, move)


def _names_both_squares(pattern: MovePattern) -> bool:
    """ICCF's digits give castling in this way, by the king's two squares."""
    origin = pattern.mover.square
    return bool(origin and origin.rank is not None and not origin.relative and pattern.target)


def _castling_cost(board: Board, pattern: MovePattern, move: Move) -> int:
    queenside = move.to_square < move.from_square
    cost = _check_mark_cost(board, pattern, move)
    if pattern.kingside is None:
        return cost + LOOSE_NAME if queenside else cost
    return cost + _WRONG_WING if pattern.kingside == queenside else cost


def _check_mark_cost(board: Board, pattern: MovePattern, move: Move) -> int:
    if pattern.exact:
        return 0
    if not board.gives_check(move):
        if not pattern.check:
            return 0
        return _WRONG if pattern.is_vague else _WRONG_MARK
    if pattern.mate:
        after = board.copy(stack=False)
        after.push(move)
        return 0 if after.is_checkmate() else _WRONG_MARK
    return 0 if pattern.check else UNMARKED_CHECK


def _resolve_own_file(
    pattern: SquarePattern, position: TrackedPosition, origin: Square, piece_type: PieceType
) -> SquarePattern:
    """Work out the files that an old book's "his" or "her" means for the piece that moves."""
    if not (pattern.own_file or pattern.own_wing):
        return pattern
    home = {KING: 4, QUEEN: 3, PAWN: origin & 7}.get(piece_type, position.home_files[origin])
    if pattern.own_file:
        either_wing = {ROOK: FILES["R"], KNIGHT: FILES["N"]}.get(piece_type, FILES["B"])
        return pattern._replace(files=either_wing if home == UNKNOWN_FILE else 1 << home)
    if home == UNKNOWN_FILE:
        return pattern
    wing = KINGSIDE_FILES if home > 3 else QUEENSIDE_FILES
    return pattern._replace(files=pattern.files & wing)


def _square_cost(pattern: SquarePattern, square: Square, turn: Color) -> int:
    file, rank = square & 7, square >> 3
    if pattern.relative and not turn:
        rank = 7 - rank
    cost = 0
    if not pattern.files >> file & 1:
        lookalikes = _LOOKALIKE_FILE_NAMES if pattern.relative else _LOOKALIKE_FILE_LETTERS
        if pattern.relative and pattern.files >> (7 - file) & 1:
            cost = _WRONG_WING
        elif lookalikes[file] & pattern.files:
            cost = _LOOKALIKE
        else:
            cost = _WRONG
    if pattern.rank is not None and pattern.rank != rank:
        looks_alike = {rank + 1, pattern.rank + 1} in _LOOKALIKE_RANKS
        is_from_other_side = pattern.relative and pattern.rank == 7 - rank
        cost += _LOOKALIKE if looks_alike or is_from_other_side else _WRONG
    return cost


def _piece_cost(
    position: TrackedPosition, pattern: PiecePattern, square: Square, target: Square | None = None
) -> int:
    """A pawn that is taken en passant may also be named by the capture's `target`."""
    board = position.board
    file = square & 7
    piece_type = board.piece_type_at(square) or PAWN
    color = bool(board.color_at(square))
    cost = 0
    if pattern.piece_type is not None and pattern.piece_type != piece_type:
        cost = _LOOKALIKE_PIECES.get(frozenset((pattern.piece_type, piece_type)), _WRONG)
    if pattern.square:
        squares = (square,) if target is None else (square, target)
        cost += min(_square_cost(pattern.square, named, board.turn) for named in squares)
    if pattern.doubled and sum(other & 7 == file for other in board.pieces(piece_type, color)) < 2:
        cost += _WRONG_NAME
    if pattern.files == ALL_FILES:
        return cost

    home = position.home_files[square]
    matches_home = pattern.files >> home & 1
    if pattern.piece_type == PAWN:
        if pattern.files >> file & 1:
            return cost
        if matches_home:
            return cost + LOOSE_NAME
        return cost + _square_cost(SquarePattern(pattern.files, relative=True), square, WHITE)
    if matches_home:
        return cost
    other_files = [other & 7 for other in board.pieces(piece_type, color) if other != square]
    if pattern.files == KINGSIDE_FILES:
        is_nearest_to_wing = all(other < file for other in other_files)
    else:
        is_nearest_to_wing = all(other > file for other in other_files)
    if not is_nearest_to_wing:
        return cost + _WRONG_NAME
    return cost if home == UNKNOWN_FILE else cost + LOOSE_NAME
