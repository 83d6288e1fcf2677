"""When a game is over, and what a lesser offence costs."""

from regence.board.board import Board
from regence.board.outcome import Termination
from regence.board.piece import BLACK, COLORS, PAWN, WHITE, Color, side_name
from regence.board.variants import ORTHODOX, rules_named
from regence.laws.clock import Times, plus
from regence.laws.events import Ending
from regence.laws.helpmate.can_mate import QUICK_BUDGET, can_mate
from regence.laws.kriegspiel.customs import CUSTOMS
from regence.laws.kriegspiel.referee import draw_by_rule
from regence.laws.rules import Rules
from regence.laws.state import State


def cite(rules: Rules, article: str, victorian: str) -> str:
    """FIDE's laws go by article. The Victorian ones go by subject, as the manual lists them."""
    return f"Victorian: {victorian}" if rules.is_victorian else f"FIDE {article}"


def automatic_ending(board: Board, rules: Rules) -> Ending | None:
    def draw(termination: Termination, reason: str, article: str) -> Ending:
        return Ending(termination, None, f"Draw: {reason}.", cite(rules, article, "endings"))

    mover = side_name(board.turn)
    if board.is_variant_end() and (outcome := board.outcome()):
        verdict = "Draw" if outcome.winner is None else f"{side_name(outcome.winner)} wins"
        reason = f"{verdict}: {mover} {rules_named(board.variant).explain(board)}."
        return Ending(outcome.termination, outcome.winner, reason)
    if board.is_checkmate():
        reason = f"{side_name(not board.turn)} wins by checkmate."
        return Ending(
            Termination.CHECKMATE, not board.turn, reason, cite(rules, "5.1.1", "endings")
        )
    if board.is_stalemate():
        return draw(Termination.STALEMATE, f"stalemate, for {mover} has no move", "5.2.1")
    if board.is_insufficient_material():
        return draw(
            Termination.INSUFFICIENT_MATERIAL, f"neither side has the men to {_aim(board)}", "5.2.2"
        )
    if rules.kriegspiel:
        return draw_by_rule(board, CUSTOMS[rules.kriegspiel])
    if board.variant == "bughouse":
        return None
    if not _is_lively(board) and all(
        can_mate(board, color, budget=QUICK_BUDGET) is False for color in COLORS
    ):
        aim = "mate" if board.variant in ORTHODOX else "a win"
        return draw(
            Termination.DEAD_POSITION, f"a dead position, where no moves can lead to {aim}", "5.2.2"
        )
    if rules.is_victorian:
        return None
    if board.is_fivefold_repetition():
        return draw(
            Termination.FIVEFOLD_REPETITION, "the position has occurred five times", "9.6.1"
        )
    if board.is_seventyfive_moves():
        return draw(Termination.SEVENTYFIVE_MOVES, "75 moves with no capture or pawn move", "9.6.2")
    return None


def _aim(board: Board) -> str:
    return "mate" if board.variant in ORTHODOX else "win"


def _is_lively(board: Board) -> bool:
    """With so much play for both sides, the quick search would take its time and prove nothing."""
    empty = ~int(board.occupied)
    white, black = (int(board.pieces(PAWN, color)) for color in (WHITE, BLACK))
    free_pawns = min((white << 8 & empty).bit_count(), (black >> 8 & empty).bit_count())
    return free_pawns >= 2 and len(board.legal_moves) >= 20


def forfeit(state: State, loser: Color, termination: Termination, deed: str, law: str) -> Ending:
    """A loss, unless the opponent is proved unable to mate."""
    deed, winner = f"{side_name(loser)} {deed}", side_name(not loser)
    if can_mate(state.board, not loser) is False:
        return Ending(
            termination, None, f"Draw: {deed}, but {winner} could never {_aim(state.board)}.", law
        )
    return Ending(termination, not loser, f"{winner} wins: {deed}.", law)


def time_penalty(state: State, offender: Color) -> tuple[str, Times | None]:
    """Words to end a sentence with, and the clocks once the opponent has his compensation."""
    if not state.clock:
        return "", None
    minutes = 1 if state.rules.controls[not offender].speed in ("blitz", "rapid") else 2
    words = f" {side_name(not offender)} gains {'a minute' if minutes == 1 else 'two minutes'}."
    return words, plus(state.clock.left, not offender, 60_000 * minutes)


def offence(state: State, offender: Color) -> tuple[str, Times | None, Ending | None]:
    """What an illegal move costs under FIDE's laws: time, and the second time the game."""
    if not state.offences[offender]:
        words, clocks = time_penalty(state, offender)
        return f"{words} A second would lose the game.", clocks, None
    deed = "made a second illegal move"
    return "", None, forfeit(state, offender, Termination.ILLEGAL_MOVES, deed, "FIDE 7.5.5")
