"""The columns that a review adds to the table of moves."""

from regence.board.piece import BLACK, WHITE
from regence.board.score import Mate, PovScore
from regence.collection.moves import columns
from regence.collection.moves.columns import GameMoves, moves_of
from regence.engine.line import Line
from regence.pgn.game import Game
from regence.study.review.accuracy import move_accuracy, win_percent
from regence.study.review.reasons.line_pair import SHOWN_PLIES
from regence.study.review.review import Review, Verdict
from regence.study.score_text import line_text
from regence.support.parquet.schema import FLOAT64, INT32, STRING, Schema

SCHEMA: Schema = {
    **columns.SCHEMA,
    "best_san": STRING, "best_uci": STRING, "best_line": STRING,
    "cp_before": INT32, "mate_before": INT32, "cp_after": INT32, "mate_after": INT32,
    "win_percent_before": FLOAT64, "win_percent_after": FLOAT64, "loss": FLOAT64,
    "accuracy": FLOAT64, "label": STRING, "reason": STRING, "explanation": STRING,
    "game_accuracy": FLOAT64, "engine": STRING,
}  # fmt: skip


def reviewed_moves_of(game: Game, review: Review) -> GameMoves:
    """The rows of a game, with the columns of its review."""
    moves = moves_of(game)
    accuracies = {side: review.accuracy(side) for side in (WHITE, BLACK)}
    rows = [
        (*_judgement(verdict, best), accuracies[verdict.board.turn], review.engine)
        for verdict, best in zip(review.verdicts, _best_lines(review), strict=True)
    ]
    added = range(len(SCHEMA) - len(columns.SCHEMA))
    return GameMoves(moves.shared, moves.columns + [[row[at] for row in rows] for at in added])


def _best_lines(review: Review) -> list[Line]:
    """The engine's line from the position before each move, with the mover's score.

    A verdict that finds no fault keeps only the line of the move that was played. The engine's own
    line is then the rest of the previous verdict's. The first move has no other line to give.
    """
    lines = []
    for ply, verdict in enumerate(review.verdicts):
        line = verdict.best
        if line == verdict.played and not verdict.is_exact:
            if ply:
                previous = review.verdicts[ply - 1].played
                line = Line(-previous.score, previous.moves[1:] or line.moves, previous.depth)
            elif (moves := line.score.mate()) is not None and win_percent(line.score) > 50:
                line = line._replace(score=Mate(moves + 1))
        lines.append(line)
    return lines


def _judgement(verdict: Verdict, best: Line) -> tuple[object, ...]:
    board, before, after = verdict.board, best.score, verdict.played.score
    white_before, white_after = PovScore(before, board.turn).white(), verdict.score.white()
    chances = (round(win_percent(before), 2), round(win_percent(after), 2))
    scores = (white_before.score(), white_before.mate(), white_after.score(), white_after.mate())
    if not verdict.move:  # A null move is not judged.
        return (None, None, None, *scores, *chances, None, None, None, None, None)
    loss = verdict.win_percent_loss
    return (
        board.san(best.moves[0]),
        best.moves[0].uci(),
        line_text(board, verdict.better if verdict.label else best.moves[:SHOWN_PLIES]),
        *scores,
        *chances,
        round(loss, 2),
        round(float(move_accuracy(loss)), 2),
        verdict.label,
        verdict.reason.kind if verdict.reason else None,
        verdict.sentence if verdict.label else None,
    )
