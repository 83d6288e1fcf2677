"""How the engine's assessment changed, for a move whose lines show no fact to point to."""

from regence.board.piece import side_name
from regence.board.score import Score
from regence.study.review.reasons.line_pair import LinePair
from regence.study.review.reasons.reason import Explanation
from regence.support.messages import Message

_LEVEL = Message("level", "level")
_LOST = Message("lost", "lost")
# Each standing holds from so many centipawns up.
_STANDINGS = (
    (300, Message("winning", "winning")),
    (100, Message("clearly_better", "clearly better")),
    (35, Message("slightly_better", "slightly better")),
    (-34, _LEVEL),
    (-99, Message("slightly_worse", "slightly worse")),
    (-299, Message("clearly_worse", "clearly worse")),
)


def assess(pair: LinePair, *, name_reply: bool = True) -> Explanation:
    """Compare the standing of the mover before and after the move."""
    side = side_name(pair.board.turn)
    before, after = pair.best.score, pair.played.score
    when = Message("now", "now")
    if name_reply and len(pair.played.moves) > 1:
        when = Message("after_reply", "after {reply}", reply=pair.san(pair.played.moves, 1, 2))

    old, new = standing_of(before), standing_of(after)
    if old != new:
        if old == _LEVEL:
            template = "By the engine’s count the game was {before}, and {when} {side} is {after}."
        elif new == _LEVEL:
            template = "By the engine’s count {side} was {before}, and {when} the game is {after}."
        else:
            template = "By the engine’s count {side} was {before}, and {when} {side} is {after}."
        return Explanation(
            "standing_changes", template, side=side, when=when, before=old, after=new
        )
    if old == _LEVEL:
        return Explanation(
            "edge_changes_sides",
            "By the engine’s count {side} had a small edge, and {when} {opponent} has it.",
            side=side,
            when=when,
            opponent=side_name(not pair.board.turn),
        )
    if not before.is_mate() and before.score(mate_score=0) < 0:
        code = "deficit_grows"
        template = (
            "By the engine’s count {side} was already {standing}, and {when} the deficit grows"
            " from {pawns_before:.1f} to {pawns_after:.1f}."
        )
    else:
        code = "lead_shrinks"
        template = (
            "By the engine’s count {side} is still {standing}, but {when} the lead shrinks"
            " from {pawns_before:.1f} to {pawns_after:.1f}."
        )
    return Explanation(
        code,
        template,
        side=side,
        when=when,
        standing=old,
        pawns_before=abs(before.score(mate_score=0)) / 100,
        pawns_after=abs(after.score(mate_score=0)) / 100,
    )


def standing_of(score: Score) -> Message:
    centipawns = score.score(mate_score=10**9)
    if not score.is_mate():
        return next((standing for least, standing in _STANDINGS if centipawns >= least), _LOST)
    if centipawns > 0:
        return Message("winning_by_force", "winning by force")
    return Message("lost_by_force", "lost by force")
