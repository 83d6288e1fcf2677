"""Says why a move was wrong. A sentence holds only what the two lines show on the board."""

from collections.abc import Callable
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.outcome import Termination
from regence.board.piece import side_name
from regence.board.score import Cp
from regence.board.variants import ORTHODOX
from regence.engine.uci.client.info_parser import Line
from regence.study.review.accuracy import label_for
from regence.study.review.choice import SHOWN, Choice, Reason
from regence.study.review.material_reasons import material_reason
from regence.study.review.tactics import check_by_discovery

_LONGEST = 15  # half-moves that a sentence spells out
_DRAWS = {
    Termination.STALEMATE: "stalemate",
    Termination.INSUFFICIENT_MATERIAL: "a draw by insufficient material",
    Termination.FIVEFOLD_REPETITION: "a repetition of moves",
}


class _Draw(NamedTuple):
    kind: str
    words: str
    plies: int


def reason_for(board: Board, best: Line, played: Line) -> Reason | None:
    """Both lines start from `board`, and have the mover's score."""
    choice = Choice(board, best, played)
    tests: list[Callable[[Choice], Reason | None]] = [
        _mate_allowed,
        _draw_allowed,
        _mate_missed,
    ]
    if board.variant in ORTHODOX:
        tests.append(material_reason)
    tests.append(_draw_missed)
    return next(filter(None, (test(choice) for test in tests)), None)


def _forced_win(choice: Choice, line: Line, first: int) -> str | None:
    """Its words, if the side that plays `line.moves[first]` wins at the end of the line."""
    end, winner = choice.after(line.moves), choice.board.turn != bool(first)
    outcome = end.outcome()
    if not line.score.is_mate() or outcome is None or outcome.winner != winner:
        return None
    count = (len(line.moves) - first + 1) // 2
    is_mate = end.is_checkmate() and end.turn != winner
    name = "mate" if is_mate else "a forced win"
    if not count:
        return ""
    # An engine's line may end sooner than the best defence would.
    if count == abs(line.score.mate() or 0):
        name += f" in {count}"
    if is_mate and (check := check_by_discovery(choice.after(line.moves[:-1]), line.moves[-1])):
        name += f", by {check}"
    if len(line.moves) <= _LONGEST:
        return f"{name}: {choice.text(line.moves, first)}"
    return f"{name}, starting {choice.text(line.moves, first, first + 3)}"


def _mate_allowed(choice: Choice) -> Reason | None:
    if (words := _forced_win(choice, choice.played, 1)) is None:
        return None
    sentence = f"This allows {words}." if words else "This loses the game at once."
    return Reason("mate allowed", sentence, choice.best.moves[:SHOWN], choice.played.moves)


def _mate_missed(choice: Choice) -> Reason | None:
    if not (words := _forced_win(choice, choice.best, 0)):
        return None
    sentence = f"This misses {words}."
    if label_for(choice.best.score, choice.played.score) == "inaccuracy":
        sentence += f" {side_name(choice.board.turn)} is still winning."
    return Reason("mate missed", sentence, choice.best.moves, choice.played.moves[:SHOWN])


def _draw_in(choice: Choice, line: Line) -> _Draw | None:
    if line.score != Cp(0):
        return None
    board = choice.after([])
    for ply, move in enumerate(line.moves[:_LONGEST], 1):
        board.push(move)
        outcome = board.outcome()
        if outcome and outcome.winner is None:
            words = _DRAWS.get(outcome.termination, "a draw")
            return _Draw("stalemate" if words == "stalemate" else "draw", words, ply)
        if board.is_repetition(3 if ply == 1 else 2):
            # The side that is glad of the draw gives the checks.
            checks = range(1 if line is choice.best else 2, ply + 1, 2)
            is_perpetual = len(checks) > 1 and _are_checks(choice, line.moves, checks)
            words = "perpetual check" if is_perpetual else "a repetition of moves"
            return _Draw("draw", words, ply)
        if board.is_fifty_moves():
            limit = "seventy" if board.variant == "shatranj" else "fifty"
            return _Draw("draw", f"a draw by the {limit}-move rule", ply)
    return None


def _are_checks(choice: Choice, moves: list[Move], plies: range) -> bool:
    """Whether each of those half-moves checks, since the last position first stood on the board."""
    end = choice.after(moves[: plies.stop - 1]).epd()
    repeats = (ply for ply in range(plies.stop - 1) if choice.after(moves[:ply]).epd() == end)
    since = next(repeats, 0)
    return all(choice.after(moves[:ply]).is_check() for ply in plies if ply > since)


def _draw_allowed(choice: Choice) -> Reason | None:
    if not (draw := _draw_in(choice, choice.played)):
        return None
    moves = choice.played.moves[: draw.plies]
    rest = choice.text(moves, 1)
    sentence = f"This allows {draw.words}: {rest}." if rest else f"This is {draw.words}."
    better = choice.best.moves if choice.best.score.is_mate() else choice.best.moves[:SHOWN]
    return Reason(draw.kind, sentence, better, moves)


def _draw_missed(choice: Choice) -> Reason | None:
    """A repetition that the opponent need not enter would prove nothing."""
    draw = _draw_in(choice, choice.best)
    if not draw or draw.words == "a repetition of moves":
        return None
    moves = choice.best.moves[: draw.plies]
    words = draw.words if draw.words.startswith("a draw") else f"a draw by {draw.words}"
    sentence = f"This misses {words}: {choice.text(moves)}."
    return Reason(draw.kind, sentence, moves, choice.played.moves[:SHOWN])
