"""Finds the tactic by which a line wins material.

A pattern on the board is not enough: it counts only if the line goes on to take what it attacks.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Color
from regence.board.squares import SQUARE_NAMES, Square
from regence.study.review.reasons.material import (
    PIECE_VALUES,
    after_move,
    captured_value,
    static_exchange,
    value_at,
)
from regence.study.review.reasons.phrases import name_piece, piece_name
from regence.support.messages import Message


class Tactic(NamedTuple):
    """`phrase` follows the move at `ply`, as in "15.Nc7+, a fork of king and rook"."""

    kind: str
    ply: int
    phrase: Message

    @property
    def exploits_pin(self) -> bool:
        """Whether the move uses a pin that was there already."""
        return self.phrase.code in ("attacks_pinned_piece", "defender_is_pinned")


class _Capture(NamedTuple):
    """A later capture. `captor` and `victim` are where those pieces stood after the candidate."""

    captor: Square
    victim: Square
    square: Square  # where the victim is taken

    @property
    def is_in_place(self) -> bool:
        return self.victim == self.square


class _Candidate(NamedTuple):
    """A move of the winner that may be a tactic, and the winner's captures that follow it."""

    before: Board
    move: Move
    after: Board
    captures: list[_Capture]  # in the next two moves
    eventual_captures: list[_Capture]  # in the next four

    def takes(self, victim: Square, captor: Square | None = None) -> bool:
        """Whether the piece on `victim` is soon taken where it stands."""
        return any(
            capture.victim == victim and capture.is_in_place and captor in (None, capture.captor)
            for capture in self.captures
        )

    def targets(self, attacker: Square) -> list[Square]:
        """The enemy pieces that `attacker` threatens to win, the most valuable first."""
        board = self.after
        targets = [
            target
            for target in board.attacks(attacker)
            if board.color_at(target) == board.turn
            and (_is_worth_taking(board, attacker, target) or self.takes(target, attacker))
        ]
        return sorted(targets, key=lambda target: -value_at(board, target))


def find_tactic(board: Board, moves: Sequence[Move], start: int, points: int) -> Tactic | None:
    """The winner's first move is `moves[start]`, and the line wins `points`."""
    boards = [board]
    for move in moves:
        boards.append(after_move(boards[-1], move))
    # A later tactic is the cause only if each move before it is forcing, and it wins over a pawn.
    winners_plies = range(start, len(moves), 2)
    for ply in winners_plies[: 3 if points > 1 else 1]:
        candidate = _Candidate(
            before=boards[ply],
            move=moves[ply],
            after=boards[ply + 1],
            captures=list(_winning_captures(boards, moves, ply, 2, points)),
            eventual_captures=list(_winning_captures(boards, moves, ply, 4, points)),
        )
        for kind, detect in _DETECTORS.items():
            # Only a trapped piece can wait to be taken.
            captures = candidate.eventual_captures if kind == "trap" else candidate.captures
            if captures and (phrase := detect(candidate)):
                return Tactic(kind, ply, phrase)
        if phrase := _pinned_defender(candidate, points):
            return Tactic("pin", ply, phrase)
        if not (candidate.after.is_check() or candidate.before.is_capture(candidate.move)):
            break
    return None


def _winning_captures(
    boards: list[Board], moves: Sequence[Move], ply: int, within: int, points: int
) -> Iterator[_Capture]:
    """The winner's captures `within` moves of `ply` that can account for a gain of `points`."""
    origins = {square: square for square in boards[ply + 1].piece_map()}
    balance = _points_won(boards[ply], moves[ply])
    for later in range(ply + 1, min(len(moves), ply + 1 + 2 * within)):
        board, move = boards[later], moves[later]
        source, target = move.from_square, move.to_square
        is_winners_move = (later - ply) % 2 == 0
        balance += _points_won(board, move) if is_winners_move else -_points_won(board, move)
        value = captured_value(board, move)
        is_profitable = is_winners_move and value > 0 and balance > 0 and 2 * value >= points
        is_tracked = source in origins and target in origins
        if is_profitable and is_tracked and not _is_even_trade(board, moves[later:]):
            yield _Capture(origins[source], origins[target], target)
        origins.pop(target, None)
        if source in origins:
            origins[target] = origins.pop(source)


def _is_even_trade(board: Board, moves: Sequence[Move]) -> bool:
    """Whether the first move's captor is worth its victim or more, and is taken for nothing."""
    capture = moves[0]
    is_retaken = len(moves) > 1 and moves[1].to_square == capture.to_square
    is_supported = len(moves) > 2 and moves[2].to_square == capture.to_square
    is_cheaper = value_at(board, capture.from_square) < captured_value(board, capture)
    return is_retaken and not is_supported and not is_cheaper


def _points_won(board: Board, move: Move) -> int:
    """By its capture and by its promotion."""
    return captured_value(board, move) + PIECE_VALUES[move.promotion or PAWN] - PIECE_VALUES[PAWN]


def _is_worth_taking(board: Board, attacker: Square, target: Square) -> bool:
    """Whether the mover's piece on `target` is undefended, or worth more than `attacker`."""
    is_more_valuable = value_at(board, target) > value_at(board, attacker)
    return is_more_valuable or not board.is_attacked_by(board.turn, target)


def gives_double_check(board: Board, move: Move) -> bool:
    return len(after_move(board, move).checkers()) > 1


def gives_discovered_check(board: Board, move: Move) -> bool:
    """Whether one piece gives check, and it is not the piece that moves."""
    checkers = after_move(board, move).checkers()
    return len(checkers) == 1 and move.to_square not in checkers and not board.is_castling(move)


def _double_check(candidate: _Candidate) -> Message | None:
    if gives_double_check(candidate.before, candidate.move):
        return Message("double_check", "a double check")
    return None


def _discovered_check(candidate: _Candidate) -> Message | None:
    profits = any(capture.captor == candidate.move.to_square for capture in candidate.captures)
    if profits and gives_discovered_check(candidate.before, candidate.move):
        return Message("discovered_check", "a discovered check")
    return None


def _fork(candidate: _Candidate) -> Message | None:
    board, square = candidate.after, candidate.move.to_square
    if board.color_at(square) is None:
        return None
    targets = candidate.targets(square)
    taken = next((target for target in targets if candidate.takes(target, square)), None)
    other = next((target for target in targets if target != taken), None)
    if taken is None or other is None:
        return None
    # An attack on a piece and a pawn is not worth calling a fork.
    if value_at(board, other) < min(PIECE_VALUES[KNIGHT], value_at(board, taken)):
        return None
    first, second = (piece_name(board, target) for target in targets if target in (taken, other))
    template = "a fork of two {first}s" if first == second else "a fork of {first} and {second}"
    return Message("fork", template, first=first, second=second)


def _x_rays(board: Board, square: Square) -> Iterator[tuple[Square, Square]]:
    """Each enemy piece that a slider on `square` attacks, with the enemy piece behind it."""
    if board.piece_type_at(square) not in (BISHOP, ROOK, QUEEN):
        return
    enemy = not board.color_at(square)
    for front in board.attacks(square):
        if board.color_at(front) == enemy:
            back = _piece_behind(board, square, front)
            if back is not None and board.color_at(back) == enemy:
                yield front, back


def _piece_behind(board: Board, attacker: Square, front: Square) -> Square | None:
    rank, file = divmod(front, 8)
    attacker_rank, attacker_file = divmod(attacker, 8)
    rank_step = max(-1, min(1, rank - attacker_rank))
    file_step = max(-1, min(1, file - attacker_file))
    while True:
        rank += rank_step
        file += file_step
        if not (0 <= rank < 8 and 0 <= file < 8):
            return None
        if board.color_at(8 * rank + file) is not None:
            return 8 * rank + file


def _skewer(candidate: _Candidate) -> Message | None:
    board, square = candidate.after, candidate.move.to_square
    for front, back in _x_rays(board, square):
        is_more_valuable = value_at(board, front) > value_at(board, back)
        if (
            is_more_valuable
            and front in candidate.targets(square)
            and candidate.takes(back, square)
        ):
            return Message(
                "skewer",
                "a skewer of {front} and {behind}",
                front=piece_name(board, front),
                behind=piece_name(board, back),
            )
    return None


def _pin(candidate: _Candidate) -> Message | None:
    board, moved = candidate.after, candidate.move.to_square
    pieces = [square for square, piece in board.piece_map().items() if piece.color != board.turn]
    # The piece that has just moved is tried first.
    for pinner in sorted(pieces, key=lambda square: square != moved):
        for front, back in _x_rays(board, pinner):
            if not _pin_wins_material(candidate, pinner, front, back):
                continue
            pinned, behind = name_piece(board, front), piece_name(board, back)
            if pinner == moved:
                return Message(
                    "pin", "pinning {target} to the {behind}", target=pinned, behind=behind
                )
            if candidate.takes(front, moved) and front in board.attacks(moved):
                return Message(
                    "attacks_pinned_piece",
                    "attacking {target}, which is pinned to the {behind}",
                    target=pinned,
                    behind=behind,
                )
    return None


def _pin_wins_material(candidate: _Candidate, pinner: Square, front: Square, back: Square) -> bool:
    board = candidate.after
    is_binding = back == board.king(board.turn) or _is_worth_taking(board, pinner, back)
    if not is_binding or value_at(board, back) <= value_at(board, front):
        return False
    # The loss of a pinned pawn does not count, since a pawn could seldom have run away.
    if board.piece_type_at(front) != PAWN and candidate.takes(front):
        return True
    if candidate.takes(back, pinner):
        return True
    # A pinned piece may take a cheaper pinner, and be lost to the recapture.
    return value_at(board, front) > value_at(board, pinner) and any(
        capture.victim == front and capture.square == pinner for capture in candidate.captures
    )


def _pinned_defender(candidate: _Candidate, points: int) -> Message | None:
    """A capture is safe because every piece that could take back is pinned to its king."""
    board, square = candidate.after, candidate.move.to_square
    value = captured_value(candidate.before, candidate.move)
    if not value or 2 * value < points:
        return None
    if any(move.to_square == square for move in board.legal_moves):
        return None
    defenders = [
        defender
        for defender in board.attackers(board.turn, square)
        if board.piece_type_at(defender) != KING
    ]
    if not defenders or not all(board.is_pinned(board.turn, defender) for defender in defenders):
        return None
    defender = name_piece(board, defenders[0])
    return Message("defender_is_pinned", "as {defender} is pinned", defender=defender)


def _discovered_attack(candidate: _Candidate) -> Message | None:
    before, after = candidate.before, candidate.after
    for capture in candidate.captures:
        captor, victim = capture.captor, capture.victim
        stood_still = captor != candidate.move.to_square and before.color_at(captor) is not None
        if not stood_still or not capture.is_in_place:
            continue
        if victim in after.attacks(captor) and victim not in before.attacks(captor):
            target = name_piece(after, victim)
            return Message("discovered_attack", "a discovered attack on {target}", target=target)
    return None


def _trap(candidate: _Candidate) -> Message | None:
    board = candidate.after
    if board.is_check():
        return None
    for capture in candidate.eventual_captures:
        victim = capture.victim
        was_lost_already = static_exchange(candidate.before, victim) > 0
        if value_at(board, victim) < PIECE_VALUES[KNIGHT] or was_lost_already:
            continue
        if not _is_trapped(board, victim):
            continue
        if victim in candidate.targets(candidate.move.to_square):
            return Message("traps_piece", "trapping {target}", target=name_piece(board, victim))
        if capture.is_in_place and _could_escape(candidate.before, victim):
            return Message(
                "shuts_in_piece", "shutting in {target}", target=name_piece(board, victim)
            )
    return None


def _could_escape(board: Board, victim: Square) -> bool:
    passed = _after_null_move(board)
    return passed is not None and not _is_trapped(passed, victim)


def _is_trapped(board: Board, square: Square) -> bool:
    if board.is_pinned(board.turn, square):
        return False
    return all(
        static_exchange(after_move(board, move), move.to_square) > captured_value(board, move)
        for move in board.legal_moves
        if move.from_square == square
    )


def _after_null_move(board: Board) -> Board | None:
    return None if board.is_check() else after_move(board, Move.null())


def is_about_to_queen(board: Board, side: Color) -> bool:
    """Whether that side could promote safely if it were to move."""
    if board.is_check():
        return False
    if board.turn != side:
        board = after_move(board, Move.null())
    return any(
        move.promotion == QUEEN and not static_exchange(after_move(board, move), move.to_square)
        for move in board.legal_moves
    )


def _guard_removed(candidate: _Candidate) -> Message | None:
    before, guard = candidate.before, candidate.move.to_square
    if not before.is_capture(candidate.move) or before.color_at(guard) is None:
        return None
    for capture in candidate.captures:
        was_guarded = capture.is_in_place and capture.victim in before.attacks(guard)
        was_attacked = capture.captor != guard and capture.victim in before.attacks(capture.captor)
        if was_guarded and was_attacked:
            target = name_piece(candidate.after, capture.victim)
            return Message("removes_guard", "removing the guard of {target}", target=target)
    return None


def _mate_threat(candidate: _Candidate) -> Message | None:
    passed = _after_null_move(candidate.after)
    if passed is None or _find_mate_in_one(candidate.before):
        return None
    mate = _find_mate_in_one(passed)
    if not mate:
        return None
    square = SQUARE_NAMES[mate.to_square]
    return Message("mate_threat", "threatening mate on {square}", square=square)


def _find_mate_in_one(board: Board) -> Move | None:
    checks = filter(board.gives_check, board.legal_moves)
    return next((move for move in checks if after_move(board, move).is_checkmate()), None)


# By the kind of reason that each gives. The first that fits is named.
_DETECTORS: dict[str, Callable[[_Candidate], Message | None]] = {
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
