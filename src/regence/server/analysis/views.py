"""Findings and reviews as the analysis socket sends them. Scores are White's."""

from regence.board.board import Board
from regence.board.piece import COLORS
from regence.board.score import PovScore, Score
from regence.engine.uci.client.info_parser import Findings
from regence.pgn import Game
from regence.server.games.views import color_name, steps_of
from regence.study.review import page
from regence.study.review.accuracy import chances
from regence.study.review.reports import NAGS, note_on
from regence.study.review.review import Review, Verdict
from regence.study.score_text import score_text

_SHOWN = 16  # half-moves of a line


def _score(score: Score) -> dict[str, object]:
    return {"score": score_text(score), "chances": round(chances(score), 1)}


def lines(board: Board, findings: Findings) -> dict[str, object]:
    return {
        "engine": findings.engine,
        "depth": findings.lines[0].depth,
        "nodes": findings.nodes,
        "lines": [
            _score(PovScore(score, board.turn).white()) | {"steps": steps_of(board, moves[:_SHOWN])}
            for score, moves, _ in findings.lines
        ],
    }


def verdict(verdict: Verdict) -> dict[str, object]:
    told = _score(verdict.score.white()) | {"label": verdict.label}
    if not verdict.label:
        return told
    return told | {
        "nag": NAGS[verdict.label],
        "sentence": verdict.sentence,
        "note": note_on(verdict),
        "better": steps_of(verdict.board, verdict.better),
        "refutation": steps_of(verdict.board, verdict.refutation),
    }


def review(board: Board, headers: dict[str, str], review: Review) -> dict[str, object]:
    game = Game.from_board(board)
    game.headers |= {tag: headers[tag] for tag in Game().headers if tag in headers}
    return {
        "engine": review.engine,
        "start": _score(review.scores[0]),
        "verdicts": list(map(verdict, review.verdicts)),
        "accuracy": {color_name(side): review.accuracy(side) for side in COLORS},
        "page": (page.page_head() + page.as_article(game, review) + page.page_foot()).decode(
            errors="replace"
        ),
    }
