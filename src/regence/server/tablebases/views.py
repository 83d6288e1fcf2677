"""Turns what the tables know into replies."""

from regence.board.board import Board
from regence.board.move import Move
from regence.board.score import PovScore
from regence.server.analysis.views import evaluation_of
from regence.server.positions import play_step
from regence.server.tablebases.schemas import (
    GameEnding,
    TableAnswer,
    TableMove,
    TableOutcome,
    TableResult,
)
from regence.study.table_moves import score_of
from regence.tablebase import Probe, ending_of
from regence.tablebase.moves import ProbeBoard, rank_moves

_RESULTS: dict[int, TableResult] = {1: "win", 0: "draw", -1: "loss"}


def table_answer(board: Board, probe: ProbeBoard) -> TableAnswer:
    if board.outcome():
        return {"position": None, "missing": None, "is_building": False}
    outcomes = rank_moves(board, probe)
    if not outcomes:
        return {"position": None, "missing": ending_of(board), "is_building": False}
    best = max(outcomes.values(), key=score_of)
    return {
        "position": {
            **_outcome(best),
            **evaluation_of(PovScore(score_of(best), board.turn).white()),
            "moves": [_move(board, move, outcome, probe) for move, outcome in outcomes.items()],
        },
        "missing": None,
        "is_building": False,
    }


def _outcome(outcome: Probe) -> TableOutcome:
    return {
        "result": _RESULTS[outcome.result],
        "is_exact": outcome.is_exact,
        "wdl": outcome.wdl,
        "dtm": outcome.dtm,
        "dtz": outcome.dtz,
    }


def _move(board: Board, move: Move, outcome: Probe, probe: ProbeBoard) -> TableMove:
    step = play_step(board, move)
    ends = _how_it_ends(board, outcome, probe)
    board.pop()
    return {**step, **_outcome(outcome), "ends": ends}


def _how_it_ends(after: Board, outcome: Probe, probe: ProbeBoard) -> GameEnding | None:
    if after.is_checkmate():
        return "checkmate"
    if after.is_stalemate():
        return "stalemate"
    if after.is_insufficient_material():
        return "insufficient_material"
    reply = probe(after)
    # The tables know nothing of repetitions, so only one of those can change their result.
    if after.is_repetition(3) or (reply and reply.result and not outcome.result):
        return "repetition"
    return None
