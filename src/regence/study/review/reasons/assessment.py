"""The engine's opinion in words, for a move whose lines show no fact to point to."""

from regence.board.piece import side_name
from regence.board.score import Score
from regence.study.review.choice import Choice

# From so many centipawns up.
_STANDINGS = ((300, "winning"), (100, "clearly better"), (35, "slightly better"), (-34, "level"),
              (-99, "slightly worse"), (-299, "clearly worse"))  # fmt: skip


def opinion_on(choice: Choice, names_reply: bool = True) -> str:
    side, enemy = side_name(choice.board.turn), side_name(not choice.board.turn)
    moves, before, after = choice.played.moves, choice.best.score, choice.played.score
    then = f"after {choice.text(moves, 1, 2)}" if names_reply and moves[1:] else "now"
    had, has = _standing(before), _standing(after)
    old, new = (f"{abs(score.score(mate_score=0)) / 100:.1f}" for score in (before, after))
    if had != has:
        was = "the game was level" if had == "level" else f"{side} was {had}"
        now = "the game is level" if has == "level" else f"{side} is {has}"
        words = f"{was}, and {then} {now}"
    elif had == "level":
        words = f"{side} had a small edge, and {then} {enemy} has it"
    elif had == "lost" or had.endswith("worse"):
        words = f"{side} was already {had}, and {then} the deficit grows from {old} to {new}"
    else:
        words = f"{side} is still {has}, but {then} the lead shrinks from {old} to {new}"
    return f"By the engine’s count {words}."


def _standing(score: Score) -> str:
    centipawns = score.score(mate_score=10**9)
    if score.is_mate():
        return "winning by force" if centipawns > 0 else "lost by force"
    return next((words for least, words in _STANDINGS if centipawns >= least), "lost")
