"""The reasons that come from the endgame tables. Only these may say that a result has changed."""

from regence.board.piece import side_name
from regence.board.score import Cp, Mate
from regence.study.review.accuracy import SHORT_MATE
from regence.study.review.reasons.assessment import standing_of
from regence.study.review.reasons.line_pair import SHOWN_PLIES, LinePair
from regence.study.review.reasons.material_reasons import material_reason
from regence.study.review.reasons.mates_and_draws import (
    CERTAIN_DRAW_PLIES,
    draw_allowed,
    mate_allowed,
    mate_missed,
)
from regence.study.review.reasons.reason import Explanation, Reason
from regence.study.table_moves import TableMoves
from regence.support.messages import Message

KIND = "tablebase"
_SHORT_MATE = Mate(SHORT_MATE)
_CHANGES = {
    (1, 0): Message("win_to_draw", "This turns a win into a draw."),
    (0, -1): Message("draw_to_loss", "This turns a draw into a loss."),
    (1, -1): Message("win_to_loss", "This turns a win into a loss."),
}
_TOO_SLOW = Message(
    "win_to_fifty_move_draw",
    "This turns a win into a draw, because the fifty-move rule now ends the game first.",
)


def result_changed(pair: LinePair, known: TableMoves, before: int, after: int) -> Reason:
    """`before` and `after` are the mover's results, and both are certain."""
    change = _CHANGES[before, after]
    fact = _find_fact(pair)
    remarks: list[Message] = [fact.explanation] if fact else []
    outcome = known.outcomes.get(pair.played.moves[0])
    if outcome and outcome.wdl > 0 and after == 0:
        if not _repeats(pair, known):
            change, fact, remarks = _TOO_SLOW, None, []
        elif not fact:
            remarks = [Message("allows_threefold", "It allows a threefold repetition.")]
    if known.is_complete:
        remarks.append(_count_good_moves(known, before))
    quoted = fact.explanation.params["better_line"] if fact else None
    explanation = Explanation(
        change.code, change.template, better_line=str(quoted) if quoted else None, remarks=remarks
    )
    if fact:
        return fact._replace(explanation=explanation)
    return _with_usual_lines(pair, explanation)


def ending_entered(pair: LinePair, after: int) -> Reason:
    """The result after the move is certain, but the one before it is the engine's opinion."""
    side = side_name(pair.board.turn)
    if after == 0:
        code, template = "leads_to_draw", "The endgame tables show that the game is now a draw."
    else:
        code, template = "leads_to_loss", "The endgame tables show that {side} is now lost."
    opinion = Message(
        "standing_before",
        "By the engine’s count {side} was {standing} before.",
        side=side,
        standing=standing_of(pair.best.score),
    )
    return _with_usual_lines(pair, Explanation(code, template, side=side, remarks=[opinion]))


def ending_missed(pair: LinePair) -> Reason:
    """The better move wins for certain, and no table has the position after the one played."""
    explanation = Explanation(
        "misses_won_ending",
        "This misses {better_line}, which the endgame tables show to win.",
        better_line=pair.san(pair.best.moves, 0, 1),
    )
    return _with_usual_lines(pair, explanation)


def _with_usual_lines(pair: LinePair, explanation: Explanation) -> Reason:
    return Reason(KIND, explanation, pair.best.moves[:SHOWN_PLIES], pair.played.moves[:SHOWN_PLIES])


def _find_fact(pair: LinePair) -> Reason | None:
    """What a player can see for themselves. A long mate explains nothing."""
    if pair.played.score <= -_SHORT_MATE and (mate := mate_allowed(pair)):
        return mate
    draw = draw_allowed(pair)
    if draw and len(draw.refutation) <= CERTAIN_DRAW_PLIES:
        return draw
    if pair.best.score >= _SHORT_MATE and (mate := mate_missed(pair)):
        return mate
    material = material_reason(pair)
    # Its remarks would be the engine's opinion, and a line that draws proves no gain.
    if not material or material.explanation.params["remarks"]:
        return None
    is_missed_gain = material.explanation.params["better_line"] is not None
    return None if is_missed_gain and pair.best.score == Cp(0) else material


def _repeats(pair: LinePair, known: TableMoves) -> bool:
    """Whether a repetition spoils the win. The tables alone would then still show one."""
    reply = known.probe(pair.board_after(pair.played.moves[:1]))
    return reply is not None and reply.result < 0


def _count_good_moves(known: TableMoves, result: int) -> Message:
    count = sum(outcome.result == result for outcome in known.outcomes.values())
    kept = Message("the_win", "the win") if result > 0 else Message("the_draw", "the draw")
    if count == 1:
        return Message("only_move", "Only one move kept {result}.", result=kept)
    template = "There were {count} moves that kept {result}."
    return Message("good_moves", template, count=count, result=kept)
