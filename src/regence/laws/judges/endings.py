"""Judges the endings that need no claim, such as mate, and whether a forfeit loses or draws."""

from regence.board.board import Board
from regence.board.outcome import Outcome, Termination
from regence.board.piece import BLACK, COLORS, PAWN, WHITE, Color, side_name
from regence.board.variants import ORTHODOX, load_variant
from regence.laws.events import Ending
from regence.laws.helpmate.can_mate import QUICK_BUDGET, can_mate
from regence.laws.judges.common import cite
from regence.laws.kriegspiel.referee import automatic_draw
from regence.laws.kriegspiel.rule_sets import RULE_SETS
from regence.laws.rules import Rules
from regence.laws.state import State
from regence.laws.wording import message

# The codes for a loss, and for a draw because the opponent could never win.
_FORFEIT_CODES = {
    Termination.RESIGNATION: ("win_by_resignation", "draw_by_resignation"),
    Termination.FLAG_FALL: ("win_on_time", "draw_on_time"),
    Termination.ILLEGAL_MOVES: ("win_by_illegal_moves", "draw_by_illegal_moves"),
}


def automatic_ending(board: Board, rules: Rules) -> Ending | None:
    """The ending that this position brings by itself, if any."""

    def draw(termination: Termination, article: str, code: str, **params: object) -> Ending:
        return Ending(termination, None, message(code, **params), cite(rules, article, "endings"))

    is_orthodox = board.variant in ORTHODOX
    if board.is_variant_end() and (outcome := board.outcome()):
        return _variant_ending(board, outcome)
    if board.is_checkmate():
        winner = not board.turn
        reason = message("checkmate", winner=side_name(winner))
        return Ending(Termination.CHECKMATE, winner, reason, cite(rules, "5.1.1", "endings"))
    if board.is_stalemate():
        return draw(Termination.STALEMATE, "5.2.1", "stalemate", player=side_name(board.turn))
    if board.is_insufficient_material():
        code = "insufficient_material" if is_orthodox else "insufficient_material_to_win"
        return draw(Termination.INSUFFICIENT_MATERIAL, "5.2.2", code)
    if rules.kriegspiel:
        return automatic_draw(board, RULE_SETS[rules.kriegspiel])
    if board.variant == "bughouse":
        return None
    if _is_dead(board):
        code = "dead_position" if is_orthodox else "dead_position_without_win"
        return draw(Termination.DEAD_POSITION, "5.2.2", code)
    if rules.is_victorian:
        return None
    if board.is_fivefold_repetition():
        return draw(Termination.FIVEFOLD_REPETITION, "9.6.1", "fivefold_repetition")
    if board.is_seventyfive_moves():
        return draw(Termination.SEVENTYFIVE_MOVES, "9.6.2", "move_limit", count=75)
    return None


def _variant_ending(board: Board, outcome: Outcome) -> Ending:
    player = side_name(board.turn)
    reason = load_variant(board.variant).explain_ending(board)
    if outcome.winner is None:
        cause = message("variant_draw", player=player, reason=reason)
    else:
        winner = side_name(outcome.winner)
        cause = message("variant_win", winner=winner, player=player, reason=reason)
    return Ending(outcome.termination, outcome.winner, cause)


def _is_dead(board: Board) -> bool:
    if _has_plenty_of_play(board):  # The search would take its time and prove nothing.
        return False
    return all(can_mate(board, color, budget=QUICK_BUDGET) is False for color in COLORS)


def _has_plenty_of_play(board: Board) -> bool:
    empty = ~int(board.occupied)
    white_pushes = int(board.pieces(PAWN, WHITE)) << 8 & empty
    black_pushes = int(board.pieces(PAWN, BLACK)) >> 8 & empty
    free_pawns = min(white_pushes.bit_count(), black_pushes.bit_count())
    return free_pawns >= 2 and len(board.legal_moves) >= 20


def forfeit(state: State, loser: Color, termination: Termination, law: str) -> Ending:
    """A loss, or a draw if the opponent is proved unable to mate."""
    win_code, draw_code = _FORFEIT_CODES[termination]
    opponent = not loser
    if can_mate(state.board, opponent) is False:
        code = "opponent_cannot_mate" if state.board.variant in ORTHODOX else "opponent_cannot_win"
        reason = message(code, opponent=side_name(opponent))
        cause = message(draw_code, player=side_name(loser), reason=reason)
        return Ending(termination, None, cause, law)
    cause = message(win_code, winner=side_name(opponent), loser=side_name(loser))
    return Ending(termination, opponent, cause, law)


def loss_on_time(state: State, loser: Color) -> Ending:
    return forfeit(state, loser, Termination.FLAG_FALL, cite(state.rules, "6.9", "time limit"))
