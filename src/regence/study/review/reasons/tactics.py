"""Finds the device by which a line wins material.

A pattern on the board is not enough: each counts only if the line goes on to take what it attacks.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BISHOP, KING, PAWN, PIECE_NAMES, QUEEN, ROOK, Color
from regence.board.squares import SQUARE_NAMES, Square
from regence.study.review.material import WORTH, exchange_on, victim_of, worth_at


class Device(NamedTuple):
    """`words` follow the move at `ply`: "15.Nc7+, a fork of king and rook"."""

    kind: str
    ply: int
    words: str


class _Blow(NamedTuple):
    """One of the winner's moves, and his captures that follow from it."""

    before: Board
    move: Move
    after: Board
    # The captor's square and the victim's, both as they stood in `after`; and where he fell.
    captures: list[tuple[Square, Square, Square]]  # in his next two moves
    eventual: list[tuple[Square, Square, Square]]  # in his next four

    def name(self, square: Square) -> str:
        return PIECE_NAMES[self.after.piece_type_at(square) or PAWN]

    def takes(self, victim: Square, captor: Square | None = None) -> bool:
        """Where he stands now."""
        return any(
            was == fell == victim and captor in (None, by) for by, was, fell in self.captures
        )

    def targets(self, square: Square) -> list[Square]:
        """The enemy men that the man on a square threatens to win, the greatest first."""
        board, enemy = self.after, self.after.turn
        found = [
            target
            for target in board.attacks(square)
            if board.color_at(target) == enemy
            and (
                worth_at(board, target) > worth_at(board, square)
                or not board.is_attacked_by(enemy, target)
                or self.takes(target, square)
            )
        ]
        return sorted(found, key=lambda target: -worth_at(board, target))


def man_on(board: Board, square: Square) -> str:
    return f"the {PIECE_NAMES[board.piece_type_at(square) or PAWN]} on {SQUARE_NAMES[square]}"


def device_in(board: Board, moves: Sequence[Move], first: int, points: int) -> Device | None:
    """The winner plays `moves[first]`, and the line wins him `points`."""
    boards = [board.copy(stack=False)]
    for move in moves:
        boards.append(boards[-1].copy(stack=False))
        boards[-1].push(move)
    # A later device is the cause only if each move before it is forcing, and the prize is large.
    for ply in range(first, len(moves), 2)[: 3 if points > 1 else 1]:
        soon, eventual = (
            list(_captures_after(boards, moves, ply, count, points)) for count in (2, 4)
        )
        blow = _Blow(boards[ply], moves[ply], boards[ply + 1], soon, eventual)
        for kind, detect in _DEVICES.items():
            if (soon or (eventual and detect is _trap)) and (words := detect(blow)):
                return Device(kind, ply, words)
        if words := _through_a_pin(blow, points):
            return Device("pin", ply, words)
        if not (blow.after.is_check() or blow.before.is_capture(blow.move)):
            break
    return None


def _captures_after(
    boards: list[Board], whole: Sequence[Move], ply: int, count: int, points: int
) -> Iterator[tuple[Square, Square, Square]]:
    """The winner's in `count` moves, if they can account for the gain and are no even trades."""
    moves = whole[: ply + 1 + 2 * count]
    origins = {square: square for square in boards[ply + 1].piece_map()}
    balance = _made_by(boards[ply], moves[ply])
    for later in range(ply + 1, len(moves)):
        board, move = boards[later], moves[later]
        victim, (origin, target) = victim_of(board, move), (move.from_square, move.to_square)
        is_known = origin in origins and target in origins
        is_winners = (later - ply) % 2 == 0
        balance += _made_by(board, move) if is_winners else -_made_by(board, move)
        if is_winners and victim and is_known and balance > 0 and 2 * WORTH[victim] >= points:
            is_retaken = any(it.to_square == target for it in whole[later + 1 : later + 2])
            is_supported = any(it.to_square == target for it in whole[later + 2 : later + 3])
            if not is_retaken or is_supported or worth_at(board, origin) < WORTH[victim]:
                yield origins[origin], origins[target], target
        origins.pop(target, None)
        if origin in origins:
            origins[target] = origins.pop(origin)


def _made_by(board: Board, move: Move) -> int:
    """The points of its capture and its promotion."""
    return WORTH.get(victim_of(board, move) or 0, 0) + WORTH[move.promotion or PAWN] - WORTH[PAWN]


def check_by_discovery(before: Board, move: Move) -> str | None:
    after = before.copy(stack=False)
    after.push(move)
    checkers = set(after.checkers())
    if len(checkers) > 1:
        return "double check"
    is_direct = move.to_square in checkers or before.is_castling(move)
    return "discovered check" if checkers and not is_direct else None


def _double_check(blow: _Blow) -> str | None:
    is_double = check_by_discovery(blow.before, blow.move) == "double check"
    return "a double check" if is_double else None


def _discovered_check(blow: _Blow) -> str | None:
    is_discovered = check_by_discovery(blow.before, blow.move) == "discovered check"
    profits = any(by == blow.move.to_square for by, _, _ in blow.captures)
    return "a discovered check" if is_discovered and profits else None


def _fork(blow: _Blow) -> str | None:
    square = blow.move.to_square
    targets = blow.targets(square) if blow.after.color_at(square) is not None else []
    taken = [target for target in targets if blow.takes(target, square)]
    others = [target for target in targets if target not in taken[:1]]
    # Beside a piece, a pawn is no second prong.
    if (
        not taken
        or not others
        or worth_at(blow.after, others[0]) < min(3, worth_at(blow.after, taken[0]))
    ):
        return None
    one, other = (blow.name(target) for target in targets if target in (taken[0], others[0]))
    return f"a fork of two {one}s" if one == other else f"a fork of {one} and {other}"


def _in_line(board: Board, square: Square) -> Iterator[tuple[Square, Square]]:
    """Each enemy man that a bishop, rook or queen attacks, with the enemy man behind him."""
    enemy = not board.color_at(square)
    for front in (
        board.attacks(square) if board.piece_type_at(square) in (BISHOP, ROOK, QUEEN) else ()
    ):
        file, rank = front & 7, front >> 3
        across = (file > square & 7) - (file < square & 7)
        up = (rank > square >> 3) - (rank < square >> 3)
        while board.color_at(front) == enemy and 0 <= file + across < 8 and 0 <= rank + up < 8:
            file, rank = file + across, rank + up
            if (color := board.color_at(8 * rank + file)) is not None:
                if color == enemy:
                    yield front, 8 * rank + file
                break


def _skewer(blow: _Blow) -> str | None:
    board, square = blow.after, blow.move.to_square
    for front, back in _in_line(board, square):
        must_move = front in blow.targets(square) and worth_at(board, front) > worth_at(board, back)
        if must_move and blow.takes(back, square):
            return f"a skewer of {blow.name(front)} and {blow.name(back)}"
    return None


def _pin(blow: _Blow) -> str | None:
    board, moved = blow.after, blow.move.to_square
    for square in sorted(board.piece_map(), key=lambda square: square != moved):
        for front, back in _in_line(board, square) if board.color_at(square) != board.turn else ():
            is_held = back in (board.king(board.turn), *_worth_taking(board, square, back))
            if not is_held or worth_at(board, back) <= worth_at(board, front):
                continue
            # A pawn could seldom have run away in any case.
            is_piece = board.piece_type_at(front) != PAWN
            falls = (is_piece and blow.takes(front)) or blow.takes(back, square)
            # A pinned piece may take a lesser pinner, and fall to the recapture.
            if worth_at(board, front) > worth_at(board, square):
                falls |= any((was, fell) == (front, square) for _, was, fell in blow.captures)
            man, behind = man_on(board, front), blow.name(back)
            if falls and square == moved:
                return f"pinning {man} to the {behind}"
            if falls and blow.takes(front, moved) and front in board.attacks(moved):
                return f"attacking {man}, which is pinned to the {behind}"
    return None


def _worth_taking(board: Board, attacker: Square, target: Square) -> list[Square]:
    is_greater = worth_at(board, target) > worth_at(board, attacker)
    return [target] * (is_greater or not board.is_attacked_by(board.turn, target))


def _through_a_pin(blow: _Blow, points: int) -> str | None:
    """A capture that stands because the only men who could take back are pinned to their king."""
    board, square = blow.after, blow.move.to_square
    victim, defenders = victim_of(blow.before, blow.move), list(board.attackers(board.turn, square))
    guards = [man for man in defenders if board.piece_type_at(man) != KING]
    can_retake = any(move.to_square == square for move in board.legal_moves)
    if not victim or 2 * WORTH[victim] < points or can_retake or not guards:
        return None
    is_pinned = all(board.is_pinned(board.turn, man) for man in guards)
    return f"as {man_on(board, guards[0])} is pinned" if is_pinned else None


def _discovered_attack(blow: _Blow) -> str | None:
    for by, victim, fell in blow.captures:
        if by != blow.move.to_square and victim == fell and blow.before.color_at(by) is not None:
            is_new = victim in blow.after.attacks(by) and victim not in blow.before.attacks(by)
            if is_new:
                return f"a discovered attack on {man_on(blow.after, victim)}"
    return None


def _trap(blow: _Blow) -> str | None:
    board = blow.after
    for _, victim, fell in blow.eventual:
        was_lost = exchange_on(blow.before, victim) > 0
        if worth_at(board, victim) < 3 or board.is_check() or was_lost:
            continue
        if not _is_cornered(board, victim):
            continue
        if victim in blow.targets(blow.move.to_square):
            return f"trapping {man_on(board, victim)}"
        if victim == fell and _had_a_way_out(blow, victim):
            return f"shutting in {man_on(board, victim)}"
    return None


def _had_a_way_out(blow: _Blow, victim: Square) -> bool:
    board = _passed(blow.before)
    return board is not None and not _is_cornered(board, victim)


def _is_cornered(board: Board, square: Square) -> bool:
    flights = (move for move in board.legal_moves if move.from_square == square)
    return not board.is_pinned(board.turn, square) and all(_loses(board, move) for move in flights)


def _passed(board: Board) -> Board | None:
    if board.is_check():
        return None
    board = board.copy(stack=False)
    board.push(Move.null())
    return board


def is_about_to_queen(board: Board, side: Color) -> bool:
    """Whether that side could promote safely if it were to move."""
    ready = board if board.turn == side and not board.is_check() else _passed(board)
    if ready is None:
        return False
    for move in ready.legal_moves:
        if move.promotion == QUEEN:
            after = ready.copy(stack=False)
            after.push(move)
            if not exchange_on(after, move.to_square):
                return True
    return False


def _loses(board: Board, move: Move) -> bool:
    after = board.copy(stack=False)
    after.push(move)
    return exchange_on(after, move.to_square) > WORTH.get(victim_of(board, move) or 0, 0)


def _guard_removed(blow: _Blow) -> str | None:
    guard = blow.move.to_square
    if not blow.before.is_capture(blow.move) or blow.before.color_at(guard) is None:
        return None
    for by, victim, fell in blow.captures:
        was_guarded = victim == fell and victim in blow.before.attacks(guard)
        if was_guarded and by != guard and victim in blow.before.attacks(by):
            return f"removing the guard of {man_on(blow.after, victim)}"
    return None


def _mate_threat(blow: _Blow) -> str | None:
    board = _passed(blow.after)
    mate = None if board is None or _mate_in(blow.before) else _mate_in(board)
    return f"threatening mate on {SQUARE_NAMES[mate.to_square]}" if mate else None


def _mate_in(board: Board) -> Move | None:
    for move in filter(board.gives_check, board.legal_moves):
        after = board.copy(stack=False)
        after.push(move)
        if after.is_checkmate():
            return move
    return None


_DEVICES: dict[str, Callable[[_Blow], str | None]] = {
    "double check": _double_check,
    "discovered check": _discovered_check,
    "fork": _fork,
    "skewer": _skewer,
    "pin": _pin,
    "discovered attack": _discovered_attack,
    "trap": _trap,
    "guard": _guard_removed,
    "mate threat": _mate_threat,
}
