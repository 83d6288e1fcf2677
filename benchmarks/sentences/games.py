"""Hands a review to the checker as text, which is all that the checker sees of it."""

from collections.abc import Iterator

import chess
import chess.variant

from benchmarks.sentences.checker import find_falsehood
from benchmarks.sentences.note import MATE
from regence import Board
from regence.study.review.review import Review, Verdict


def check_review(start: Board, review: Review) -> Iterator[tuple[Verdict, str | None]]:
    """For each labelled move. python-chess has neither losers' chess nor shatranj."""
    name = "standard" if start.variant == "chess960" else start.variant
    board = chess.variant.find_variant(name)(start.root().fen(), chess960=start.chess960)
    for earlier in start.move_stack:
        board.push_uci(earlier.uci())
    for verdict in review.verdicts:
        if verdict.label:
            played, better = (
                [move.uci() for move in line] for line in (verdict.refutation, verdict.better)
            )
            scores = (
                verdict.best.score.score(mate_score=MATE),
                verdict.played.score.score(mate_score=MATE),
            )
            yield (
                verdict,
                find_falsehood(board, verdict.label, verdict.sentence, played, better, scores),
            )
        board.push_uci(verdict.move.uci())
