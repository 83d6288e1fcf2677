"""A review as text, as annotated PGN and as JSON."""

import re
import textwrap

from regence.board.piece import BLACK, WHITE, Color, side_name
from regence.board.score import Score
from regence.collection.formats.jsonl import fields_of, line_of
from regence.collection.openings import add_opening_tags, described, opening_of
from regence.collection.tag_values import name_of
from regence.pgn.game import Game
from regence.study.review.accuracy import Label, chances
from regence.study.review.review import Review, Verdict
from regence.study.score_text import line_text, score_text
from regence.support.text import encode, printable

NAGS: dict[Label, int] = {"inaccuracy": 6, "mistake": 2, "blunder": 4}
PLURALS: dict[Label, str] = {
    "inaccuracy": "inaccuracies",
    "mistake": "mistakes",
    "blunder": "blunders",
}
_OLD_NOTE = re.compile(r"(?:Inaccuracy|Mistake|Blunder): .{1,600}? Better was \d+\.+ ?\S+\.")
_WIDTH, _ROWS = 78, 7  # of the text, and of its graph


def note_on(verdict: Verdict) -> str:
    better = line_text(verdict.board, verdict.best.moves[:1])
    return f"{str(verdict.label).capitalize()}: {verdict.sentence} Better was {better}."


def heading_of(game: Game) -> tuple[str, list[str]]:
    """The players, and what else is known."""
    tags, opening = game.headers, opening_of(game)
    players = " – ".join(name_of(game, side) for side in (WHITE, BLACK))
    known = (tags["Event"], tags["Date"].replace(".??", ""), tags["Result"].strip("*"))
    details = [text for text in known if text.strip("? ")]
    return players, details + [described(opening)] * bool(opening)


def tally_of(review: Review, side: Color) -> str:
    counts, accuracy = review.counts(side), review.accuracy(side)
    errors = (f"{counts[it]} {it if counts[it] == 1 else many}" for it, many in PLURALS.items())
    return "no moves" if accuracy is None else f"accuracy {accuracy:.0f}%, {', '.join(errors)}"


def as_text(game: Game, review: Review) -> bytes:
    players, details = heading_of(game)
    lines = [players, *textwrap.wrap(", ".join(details), _WIDTH), "", *_graph(review)]
    lines += [f"{side_name(side)}: {tally_of(review, side)}" for side in (WHITE, BLACK)]
    for verdict in filter(lambda it: it.label, review.verdicts):
        before, after = (
            score_text(line.score if verdict.board.turn else -line.score)
            for line in (verdict.best, verdict.played)
        )
        lines += ["", f"{verdict.title}  {verdict.label}, from {before} to {after}"]
        for text in (verdict.sentence, f"Better: {line_text(verdict.board, verdict.better)}"):
            lines += textwrap.wrap(
                text, _WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
            )
    return encode("\n".join(map(printable, lines)) + "\n\n")


def _graph(review: Review) -> list[str]:
    """White's chances as the height of a column, with move numbers below."""
    if not review.verdicts:
        return []
    heights = [round(8 * _ROWS * chances(score) / 100) for score in review.scores[1:]]
    wide = max(1, min(4, (_WIDTH - 6) // len(heights)))
    count = min(_WIDTH - 6, wide * len(heights))
    plies = [
        (column + 1) * len(heights) // count - 1 if wide == 1 else column // wide
        for column in range(count)
    ]
    labels = {_ROWS - 1: "White", _ROWS // 2: "level", 0: "Black"}
    rows = [
        f"{labels.get(row, ''):5}│"
        + "".join(" ▁▂▃▄▅▆▇█"[max(0, min(8, heights[ply] - 8 * row))] for ply in plies).rstrip()
        for row in reversed(range(_ROWS))
    ]
    numbers = (review.verdicts[ply].board.fullmove_number for ply in plies[::8])
    return [*rows, f"{'move':6}{''.join(f'{number:<8}' for number in numbers)}".rstrip(), ""]


def as_pgn(game: Game, review: Review) -> bytes:
    """The game's own comments, glyphs and variations stay. An earlier review's words do not."""
    game = game.copy()
    add_opening_tags(game)
    for side in (WHITE, BLACK):
        if (accuracy := review.accuracy(side)) is not None:
            game.headers[f"{side_name(side)}Accuracy"] = f"{accuracy:.1f}"
            game.headers.setdefault("Annotator", review.engine)
    for node, verdict in zip(game.mainline(), review.verdicts, strict=True):
        node.comment, had_note = _OLD_NOTE.subn("", node.comment)
        node.nags -= set(NAGS.values()) if had_note else set()
        node.set_eval(verdict.score if verdict.played.score.mate() != 0 else None)
        if verdict.label:
            node.comment = f"{node.comment} {note_on(verdict)}".strip()
            if not node.nags & set(range(1, 7)):
                node.nags.add(NAGS[verdict.label])
            branch = node.parent
            for move in verdict.better:
                branch = branch[move] if move in branch else branch.add_variation(move)
    return encode(f"{game}\n\n")


def as_json(game: Game, review: Review) -> bytes:
    opening, sides = opening_of(game), {"white": WHITE, "black": BLACK}
    return line_of(
        fields_of(game)
        | {
            "labels": [verdict.label for verdict in review.verdicts],
            "scores": [_score(verdict.score.white()) for verdict in review.verdicts],
            "notes": [_note(ply, it) for ply, it in enumerate(review.verdicts) if it.label],
            "accuracy": {name: review.accuracy(side) for name, side in sides.items()},
            "opening": opening
            and {**opening._asdict(), "kind": opening.kind, "regular": opening.is_regular},
            "engine": review.engine,
        }
    )


def _score(score: Score) -> dict[str, object]:
    if score.mate() == 0:
        return {"mate": 0, "winner": "white" if chances(score) > 50 else "black"}
    return {"mate": score.mate()} if score.is_mate() else {"cp": score.score()}


def _note(ply: int, verdict: Verdict) -> dict[str, object]:
    return {
        "ply": ply,
        "label": verdict.label,
        "reason": verdict.reason and verdict.reason.kind,
        "sentence": verdict.sentence,
        "better": [move.uci() for move in verdict.better],
        "refutation": [move.uci() for move in verdict.refutation[1:]],
    }
