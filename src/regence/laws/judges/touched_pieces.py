"""Works out which moves are left to a player who has touched some pieces."""

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import ROOK, Piece
from regence.board.squares import SQUARE_NAMES, Square, square_rank
from regence.board.text.illegal_moves import castling_king
from regence.laws.events import Penalty, penalty_from
from regence.laws.state import State

Moves = tuple[str, ...]  # in UCI

FIDE_LAW = "FIDE 4"
VICTORIAN_LAW = "Victorian: touched men"  # as the code of the 1890s names the subject
OUT_OF_TURN_LAW = "Victorian: moving out of turn"


def moves_with(board: Board, square: Square) -> Moves:
    """The moves of the mover's piece on `square`, or the captures of the opponent's."""
    if board.color_at(square) == board.turn:
        return tuple(move.uci() for move in board.legal_moves if move.from_square == square)
    return tuple(
        move.uci() for move in board.legal_moves if _captured_square(board, move) == square
    )


def duty_after(
    state: State, squares: tuple[Square, ...], tried: frozenset[Square]
) -> tuple[Moves | None, Penalty | None]:
    """The moves that are left once `squares` are touched too, and the opponent's penalty, if any.

    `tried` holds the squares that the last of those pieces was held on.
    """
    board, turn = state.board, state.turn
    touched = list(dict.fromkeys(turn.touched + squares))
    if not state.rules.is_victorian:
        return _narrow(turn.allowed, _fide_duty(board, touched)), None
    overlooks_check = board.is_check() and not _can_all_answer_check(board, touched)
    if turn.is_penalised or (overlooks_check and not turn.is_check_called):
        return turn.allowed, _open_penalty(state)
    demanded, choices = _victorian_duty(board, touched, tried)
    allowed = _narrow(turn.allowed, demanded)
    if standing := _open_penalty(state):
        choices = standing.moves_by_choice() | choices
    legal = {move.uci() for move in board.legal_moves}
    choices = {
        name: moves
        for name, moves in choices.items()
        if moves and not set(allowed or legal) <= set(moves)
    }
    return allowed, penalty_from(not board.turn, len(state.plies), choices, VICTORIAN_LAW)


def _fide_duty(board: Board, touched: list[Square]) -> Moves:
    own = [square for square in touched if board.color_at(square) == board.turn]
    enemy = [square for square in touched if square not in own]
    king = castling_king(board)
    if king in own[:-1] and not any(
        moves_with(board, square) for square in touched[: touched.index(king)]
    ):
        following = own[own.index(king) + 1]
        if _is_castling_rook(board, following):
            return _castlings_with(board, following) or moves_with(board, king)
    if own and enemy:
        captures = _common(moves_with(board, own[0]), moves_with(board, enemy[0]))
        if captures:
            return captures
    moves = next(filter(None, (moves_with(board, square) for square in touched)), ())
    return _without_late_castling(board, own, moves)


def _victorian_duty(
    board: Board, touched: list[Square], tried: frozenset[Square]
) -> tuple[Moves, dict[str, Moves]]:
    king = castling_king(board)
    if len(touched) == 2 and touched[0] == king and _is_castling_rook(board, touched[1]):
        castling = _castlings_with(board, touched[1])
        if castling:
            return castling, {}
    demands = {SQUARE_NAMES[square]: moves_with(board, square) for square in touched}
    choices = {}
    if not all(demands.values()):
        choices["king"] = tuple(
            uci for uci in moves_with(board, king) if not board.is_castling(Move.from_uci(uci))
        )
    possible = [moves for moves in demands.values() if moves]
    if not possible:
        return _without_late_castling(board, touched, ()), choices
    moves = _common(*possible)
    if not moves:
        moves = possible[0]
        choices |= demands
    if len(tried) > 1:
        elsewhere = tuple(uci for uci in moves if Move.from_uci(uci).to_square not in tried)
        if elsewhere:
            moves = elsewhere
        else:
            choices |= {uci: (uci,) for uci in moves}
    return _without_late_castling(board, touched, moves), choices


def _open_penalty(state: State) -> Penalty | None:
    """A penalty that the mover has incurred. One that they hold lapses when they touch a piece."""
    return state.penalty if state.penalty and state.penalty.holder != state.board.turn else None


def _can_all_answer_check(board: Board, touched: list[Square]) -> bool:
    return all(moves_with(board, square) for square in touched)


def _without_late_castling(board: Board, touched: list[Square], moves: Moves) -> Moves:
    """A rook that was touched before the king cannot castle, even if it has no other move."""
    king = castling_king(board)
    earlier = touched[: touched.index(king)] if king in touched else touched
    barred = {
        uci
        for rook in earlier
        if _is_castling_rook(board, rook)
        for uci in _castlings_with(board, rook)
    }
    if not barred:
        return moves
    return tuple(uci for uci in moves or map(str, board.legal_moves) if uci not in barred)


def _is_castling_rook(board: Board, square: Square) -> bool:
    first_rank = 0 if board.turn else 7
    on_first_rank = square_rank(square) == square_rank(castling_king(board)) == first_rank
    return on_first_rank and board.piece_at(square) == Piece(ROOK, board.turn)


def _castlings_with(board: Board, rook: Square) -> Moves:
    on_its_side = (
        board.is_kingside_castling if rook > castling_king(board) else board.is_queenside_castling
    )
    return tuple(
        move.uci()
        for move in board.legal_moves
        if on_its_side(move) and board.castling_rights >> rook & 1
    )


def _captured_square(board: Board, move: Move) -> Square | None:
    if board.is_en_passant(move):
        return move.from_square & 56 | move.to_square & 7
    return move.to_square if board.is_capture(move) else None


def _common(first: Moves, *others: Moves) -> Moves:
    return tuple(uci for uci in first if all(uci in other for other in others))


def _narrow(standing: Moves | None, demanded: Moves) -> Moves | None:
    """A later touch never frees a player from an earlier one."""
    if standing is None:
        return demanded or None
    return _common(standing, demanded) or standing
