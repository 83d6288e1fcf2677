"""Says why a move is refused, in words for a beginner. Loaded when the first one is."""

from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import AmbiguousMoveError, IllegalMoveError, joined
from regence.board.move import Move
from regence.board.piece import (
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    PIECE_NAMES,
    QUEEN,
    ROOK,
    Piece,
    PieceType,
    side_name,
)
from regence.board.square_set import SquareSet
from regence.board.squares import FILE_NAMES, RANK_NAMES, SQUARE_NAMES, Square
from regence.board.variants import rules_named

_HOW_IT_MOVES = {
    KNIGHT: "a knight moves in an L: two squares one way and one square across",
    BISHOP: "a bishop moves only along diagonals",
    ROOK: "a rook moves only along ranks and files",
    QUEEN: "a queen moves only along ranks, files and diagonals",
    KING: "a king moves only one square at a time",
}
_NO_PASSING = "you cannot pass while in check"


class WrittenMove(NamedTuple):
    """What a move in SAN says. `piece_type` is None for bare coordinates."""

    piece_type: PieceType | None
    origins: SquareSet
    target: Square
    promotion: PieceType | None
    kingside: bool | None
    drops: bool
    passes: bool


def refuse_move(board: Board, move: Move, text: str) -> IllegalMoveError:
    if move.drop:
        return IllegalMoveError(text, _why_not_drop(board, move.drop, move.to_square))
    if not move:
        return IllegalMoveError(text, _against_the_variant(board) or _NO_PASSING)
    return _refuse(board, move.from_square, move.to_square, move.promotion, text)


def refuse_ambiguous(board: Board, moves: list[Move], text: str) -> AmbiguousMoveError:
    name = PIECE_NAMES[board.piece_type_at(moves[0].from_square) or PAWN]
    reason = f"more than one {name} can go there; write {joined(map(board.san, moves))}"
    return AmbiguousMoveError(text, reason, moves)


def refuse_san(board: Board, written: WrittenMove, text: str) -> IllegalMoveError:
    if written.drops:
        return IllegalMoveError(
            text, _why_not_drop(board, written.piece_type or PAWN, written.target)
        )
    if written.passes:
        return IllegalMoveError(text, _against_the_variant(board) or _NO_PASSING)
    if written.kingside is not None:
        return _refuse_castling(board, written.kingside, text)
    meant = (
        _man_meant(board, written.piece_type, written)
        if written.piece_type
        else min(written.origins)
    )
    if isinstance(meant, str):
        return IllegalMoveError(text, meant)
    return _refuse(board, meant, written.target, written.promotion, text)


def _refuse(
    board: Board, origin: Square, target: Square, promotion: PieceType | None, text: str
) -> IllegalMoveError:
    ours = board.color_at(origin) == board.turn
    if origin == castling_king(board) and not promotion and _means_castling(board, origin, target):
        return _refuse_castling(board, target > origin, text)
    error = IllegalMoveError(text, _why(board, origin, target, promotion))
    if ours:
        error._touched = (
            (origin, target) if board.color_at(target) == (not board.turn) else (origin,)
        )
        if not promotion and origin != target and board.is_legal(Move(origin, target, QUEEN)):
            error._queening = Move(origin, target, QUEEN)
    return error


def castling_king(board: Board) -> Square:
    """The mover's king or, where he has none or several, its home."""
    king = board.king(board.turn)
    return (4 if board.turn else 60) if king is None else king


def _why_not_drop(board: Board, piece_type: PieceType, target: Square) -> str:
    if not rules_named(board.variant).flags.pockets:
        return "pieces cannot be dropped onto the board in this game"
    if piece_type not in board.pockets[board.turn]:
        return f"you have no {PIECE_NAMES[piece_type]} in your pocket"
    if board.piece_at(target):
        return f"a drop needs an empty square, and there is a {man_on(board, target)}"
    if piece_type == PAWN and target >> 3 in (0, 7):
        return "a pawn cannot be dropped on the first or last rank"
    return (
        f"you are in check from the {man_on(board, min(board.checkers()))}, and that does not stop"
        " it"
    )


def _against_the_variant(board: Board, origin: Square = 0, target: Square = 0) -> str:
    if not board.legal_moves and board.is_variant_end():
        return "the game is over"
    moves = board.legal_moves
    if rules_named(board.variant).flags.compulsory and moves and board.is_capture(moves[0]):
        if any((move.from_square, move.to_square) == (origin, target) for move in moves):
            return ""  # only its promotion is wrong
        captures = sorted(board.san(move).rstrip("+#") for move in moves)
        return f"you must capture: {joined(captures)}"
    return ""


def _name(board: Board, piece_type: PieceType) -> str:
    own = rules_named(board.variant).men
    return own[piece_type][0] if piece_type in own else PIECE_NAMES[piece_type]


def _refuse_castling(board: Board, kingside: bool, text: str) -> IllegalMoveError:
    error = IllegalMoveError(text, _why_not_castle(board, kingside))
    king = castling_king(board)
    rooks = [
        at
        for at in board.pieces(ROOK, board.turn)
        if at >> 3 == king >> 3 and (at > king) == kingside
    ]
    error._touched = (king, *(rooks[-1:] if kingside else rooks[:1]))
    return error


def _man_meant(board: Board, piece_type: PieceType, written: WrittenMove) -> Square | str:
    """The man that the player most likely meant, or why there is none."""
    name, target = _name(board, piece_type), written.target
    owned = board.pieces(piece_type, board.turn)
    named = list(owned & written.origins)
    if not owned:
        return f"you have no {name}"
    takers = owned & board.attackers(board.turn, target)
    if piece_type == PAWN and target in written.origins and takers and _is_prey(board, target):
        capture = f"{FILE_NAMES[min(takers) & 7]}x{SQUARE_NAMES[target]}"
        return f"a pawn cannot capture straight ahead; to take diagonally, write {capture}"
    if not named:
        return f"you have no {name} {_place(written.origins, target)}"
    aligned = [origin for origin in named if _is_aligned(board, origin, target)]
    if len(named) > 1 and not aligned:
        if board.color_at(target) == board.turn:
            return f"your own {man_on(board, target)} is in the way"
        return f"none of your {name}s can reach {SQUARE_NAMES[target]}"
    return min(aligned or named, key=lambda origin: len(_blockers(board, origin, target)))


def _why(board: Board, origin: Square, target: Square, promotion: PieceType | None) -> str:
    piece = board.piece_at(origin)
    if piece is None:
        return f"there is no piece on {SQUARE_NAMES[origin]}"
    if piece.color != board.turn:
        owner, mover = side_name(piece.color), side_name(board.turn)
        return f"the {man_on(board, origin)} is {owner}'s, and it is {mover}'s move"
    if origin == target:
        return f"the {_name(board, piece.piece_type)} is already on {SQUARE_NAMES[target]}"
    if promotion and piece.piece_type != PAWN:
        return "only a pawn can promote"
    return (
        _against_its_movement(board, piece, origin, target)
        or _against_the_variant(board, origin, target)
        or _against_the_king(board, piece, origin, target)
        or _against_promotion(board, target, promotion)
    )


def _against_its_movement(board: Board, piece: Piece, origin: Square, target: Square) -> str:
    if not _is_aligned(board, origin, target):
        if piece.piece_type != PAWN:
            own = rules_named(board.variant).men.get(piece.piece_type)
            return own[1] if own else _HOW_IT_MOVES[piece.piece_type]
        files, ranks = _offset(origin, target)
        ahead = ranks if piece.color else -ranks
        if ahead <= 0:
            return f"a pawn cannot move {'backwards' if ahead else 'sideways'}"
        if files:
            return "a pawn moves straight ahead, and captures one square diagonally"
        if not rules_named(board.variant).flags.double_step:
            return "a pawn moves only one square in shatranj"
        return "a pawn moves one square, or two on its first move"
    if blockers := _blockers(board, origin, target):
        return f"the {man_on(board, blockers[0])} is in the way"
    if board.color_at(target) == piece.color:
        return f"your own {man_on(board, target)} is in the way"
    if piece.piece_type != PAWN:
        return ""
    if origin & 7 == target & 7:
        blocked = f"the {man_on(board, target)} is in the way: a pawn captures only diagonally"
        return blocked if board.piece_at(target) else ""
    if _is_prey(board, target):
        return ""
    beside = origin & 56 | target & 7
    on_fifth_rank = origin >> 3 == (4 if piece.color else 3)
    if on_fifth_rank and board.piece_at(beside) == Piece(PAWN, not piece.color):
        return "en passant is allowed only straight after the other pawn's double step"
    return f"a pawn moves diagonally only to capture, and {SQUARE_NAMES[target]} is empty"


def _against_the_king(board: Board, piece: Piece, origin: Square, target: Square) -> str:
    promotes = piece.piece_type == PAWN and target >> 3 in (0, 7)
    if board.is_legal(Move(origin, target, QUEEN if promotes else None)):
        return ""
    checkers = list(board.checkers())
    if piece.piece_type == KING:
        # With no attacker in sight, the king would stay on the line of a checker behind it.
        behind = [at for at in checkers if origin in _between(at, target)]
        attacker = min(board.attackers(not board.turn, target) or behind)
        if board.piece_type_at(attacker) == KING:
            return "the kings may not stand next to each other"
        return f"the king would be in check from the {man_on(board, attacker)}"
    if len(checkers) > 1:
        return "you are in double check, so the king must move"
    if target not in board.pin(board.turn, origin):
        return f"the {_name(board, piece.piece_type)} is pinned to the king"
    if checkers:
        return f"you are in check from the {man_on(board, checkers[0])}, and that does not stop it"
    return "capturing en passant would leave your king in check"


def _against_promotion(board: Board, target: Square, promotion: PieceType | None) -> str:
    if target >> 3 not in (0, 7):
        return "a pawn promotes only on the last rank"
    if promotion:
        return (
            f"a pawn cannot become a{'n' * (_name(board, promotion)[0] == 'a')}"
            f" {_name(board, promotion)}"
        )
    return f"the pawn must promote: add {joined(rules_named(board.variant).promotions)} to the move"


def _means_castling(board: Board, king: Square, target: Square) -> bool:
    if king >> 3 != target >> 3 or king >> 3 != (0 if board.turn else 7):
        return False
    if board.variant == "chess960":
        onto_rook = board.piece_at(target) == Piece(ROOK, board.turn)
        return onto_rook or (target & 7 in (2, 6) and abs(target - king) > 1)
    return king & 7 == 4 and target & 7 in (0, 2, 6, 7)


def _why_not_castle(board: Board, kingside: bool) -> str:
    king = castling_king(board)
    rights = SquareSet(board.castling_rights) & board.pieces(ROOK, board.turn)
    rook = next((rook for rook in rights if (rook > king) == kingside), None)
    if not rules_named(board.variant).flags.castles:
        return f"there is no castling in {board.variant}"
    if rook is None:
        side = "kingside" if kingside else "queenside"
        if not board.pieces(ROOK, board.turn):
            return f"you cannot castle {side}: you have no rook"
        return f"you cannot castle {side}: the king or that rook has already moved"
    king_to, rook_to = (king & 56 | file for file in ((6, 5) if kingside else (2, 3)))
    paths = [*_between(king, king_to), king_to, *_between(rook, rook_to), rook_to]
    for square in paths:
        if square not in (king, rook) and board.piece_at(square):
            return f"you cannot castle: the {man_on(board, square)} is in the way"
    castling = Move(king, rook if board.variant == "chess960" else king_to)
    if board.is_legal(castling):
        return f"to castle, write {castling.uci()} or {'O-O' if kingside else 'O-O-O'}"
    if reason := _against_the_variant(board):
        return reason
    if board.is_check():
        return "you cannot castle out of check"
    if any(board.is_attacked_by(not board.turn, square) for square in _between(king, king_to)):
        return "you cannot castle through check"
    return "you cannot castle into check"


def _is_aligned(board: Board, origin: Square, target: Square) -> bool:
    """Whether the man could make this move on an empty board, given something to capture."""
    files, ranks = _offset(origin, target)
    straight, diagonal = (files == 0) != (ranks == 0), abs(files) == abs(ranks) != 0
    piece_type = board.piece_type_at(origin)
    if piece_type == PAWN:
        ahead = ranks if board.turn else -ranks
        may_leap = rules_named(board.variant).flags.double_step
        at_home = may_leap and origin >> 3 == (1 if board.turn else 6)
        return (ahead == 1 and abs(files) <= 1) or (ahead == 2 and files == 0 and at_home)
    if piece_type in (KNIGHT, KING, *rules_named(board.variant).men):
        return target in board.attacks(origin)
    return (straight and piece_type != BISHOP) or (diagonal and piece_type != ROOK)


def _is_prey(board: Board, square: Square) -> bool:
    return board.color_at(square) == (not board.turn) or square == board.ep_square


def _offset(origin: Square, target: Square) -> tuple[int, int]:
    return (target & 7) - (origin & 7), (target >> 3) - (origin >> 3)


def _between(origin: Square, target: Square) -> range:
    files, ranks = _offset(origin, target)
    if origin == target or (files and ranks and abs(files) != abs(ranks)):
        return range(0)
    step = (target - origin) // max(abs(files), abs(ranks))
    return range(origin + step, target, step)


def _blockers(board: Board, origin: Square, target: Square) -> list[Square]:
    if target in board.attacks(origin):  # it may leap
        return []
    return [square for square in _between(origin, target) if board.piece_at(square)]


def man_on(board: Board, square: Square) -> str:
    return f"{_name(board, board.piece_type_at(square) or 0)} on {SQUARE_NAMES[square]}"


def _place(origins: SquareSet, target: Square) -> str:
    """The part of the board that a move's text names."""
    first = min(origins)
    if len(origins) == 1:
        return f"on {SQUARE_NAMES[first]}"
    if all(square & 7 == first & 7 for square in origins):
        return f"on the {FILE_NAMES[first & 7]}-file"
    if all(square >> 3 == first >> 3 for square in origins):
        return f"on rank {RANK_NAMES[first >> 3]}"
    return f"that can capture on {SQUARE_NAMES[target]}"
