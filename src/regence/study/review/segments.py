"""The engine's part of a review. A game is cut into stretches, each of which is searched alone.

So one game or many fill every core, and the result does not depend on how many there are.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict

from regence.board.board import Board
from regence.board.move import Move
from regence.board.score import Cp, Mate, Score
from regence.engine.uci.client.client import Analyst, Effort
from regence.engine.uci.client.info_parser import Line
from regence.engine.uci.client.process import EngineError
from regence.study.review.accuracy import THRESHOLDS, chances, label_for

PLIES = 10
GLANCE = 70_000  # nodes for each position
_CLOSER = 4  # times as many, around a move that looks wrong
_CLOSER_LOOKS = 7  # at most, in a stretch
_MATE_LOOK = 16  # times as many, to see whether the better move is mated too
_IN_DANGER = Cp(-100)  # and only if its score is no better than this
_SUSPECT = 0.7 * THRESHOLDS["inaccuracy"]
_KEPT = 40  # half-moves of a line


class Stretch(NamedTuple):
    """All is text, so that it can be sent to another machine, or be the key of its result."""

    variant: str
    fen: str
    earlier: tuple[str, ...]  # the moves from `fen` to the stretch, which may be repeated in it
    moves: tuple[str, ...]
    is_last: bool
    nodes: int


class Searched(TypedDict):
    """For each position, the first and the last included: its line, as `_pack` has it."""

    engine: str
    lines: list[str]


def stretches_of(start: Board, moves: Sequence[Move], nodes: int = GLANCE) -> list[Stretch]:
    board, found = start.copy(), []
    for first in range(0, len(moves), PLIES):
        recent, own = board.copy(stack=min(board.halfmove_clock, 150)), moves[first : first + PLIES]
        found.append(
            Stretch(
                board.variant,
                recent.root().fen(),
                tuple(move.uci() for move in recent.move_stack),
                tuple(move.uci() for move in own),
                first + PLIES >= len(moves),
                nodes,
            )
        )
        for move in own:
            board.push(move)
    return found


def search(
    analyst: Analyst,
    stretch: Stretch,
    on_restart: Callable[[EngineError], object],
    is_wanted: Callable[[], bool] = lambda: True,
) -> Searched | None:
    """None if it ceased to be wanted."""
    board = Board(stretch.fen, variant=stretch.variant)
    for uci in stretch.earlier:
        board.push_uci(uci)
    boards, moves = [board.copy()], list[Move]()
    for uci in stretch.moves:
        moves.append(board.push_uci(uci))
        boards.append(board.copy())
    # Real scores sometimes go on after the game has ended by rule.
    endings = [_ending(it, stretch.is_last and it is boards[-1]) for it in boards]
    lines = {place: Line(it, [], 0) for place, it in enumerate(endings) if it is not None}
    settled, engine, afresh = set(lines), analyst.name, True

    def analyse(position: Board, nodes: int) -> Line | None:
        nonlocal engine, afresh
        found = analyst.analyse(
            position, Effort(nodes), afresh=afresh, is_wanted=is_wanted, on_restart=on_restart
        )
        if not is_wanted():
            return None
        engine, afresh = found.engine, False
        return found.lines[0]

    def look(places: list[int], nodes: int) -> bool:
        # Backwards, so that the engine remembers how the game went on.
        for place in sorted(set(places) - settled, reverse=True):
            line = analyse(boards[place], nodes)
            if line is None:
                return False
            lines[place] = line
        return True

    if not look(list(range(len(boards))), stretch.nodes):
        return None
    ended = len(settled)
    while len(settled) - ended < _CLOSER_LOOKS:
        doubts = {
            ply: doubt
            for ply, move in enumerate(moves)
            if not {ply, ply + 1} <= settled and (doubt := _doubt(move, lines[ply], lines[ply + 1]))
        }
        if not doubts:
            break
        ply = max(doubts, key=doubts.__getitem__)
        if not look([ply, ply + 1], _CLOSER * stretch.nodes):
            return None
        settled |= {ply, ply + 1}
    # The move that was played has been searched a half-move deeper than the better one. So before
    # it is blamed for a mate, the better move gets the same chance to be refuted.
    for ply, move in enumerate(moves):
        best, after = lines[ply], lines[ply + 1]
        is_blamed = _mates(after.score) and label_for(best.score, -after.score)
        if not is_blamed or best.score > _IN_DANGER or best.moves[:1] in ([], [move]):
            continue
        other = boards[ply].copy()
        other.push(best.moves[0])
        if other.outcome():
            continue
        reply = analyse(other, _MATE_LOOK * stretch.nodes)
        if reply is None:
            return None
        if _mates(reply.score):
            lines[ply] = Line(-reply.score, [best.moves[0], *reply.moves], reply.depth)
    return {"engine": engine, "lines": [_pack(lines[place]) for place in range(len(boards))]}


def _mates(score: Score) -> bool:
    return score.is_mate() and score > Cp(0)


def _ending(board: Board, is_last: bool) -> Score | None:
    if outcome := board.outcome():
        if outcome.winner is None:
            return Cp(0)
        return -Mate(0) if outcome.winner == board.turn else Mate(0)
    # Where the players went on, neither claimed the draw.
    return Cp(0) if is_last and (board.is_repetition() or board.is_fifty_moves()) else None


def _doubt(move: Move, before: Line, after: Line) -> float:
    """How much a closer look is worth. A huge fall is sure already, but its reason may gain."""
    fall = chances(before.score) - chances(-after.score)
    if before.moves[:1] in ([], [move]) or (
        fall < _SUSPECT and before.score.is_mate() == after.score.is_mate()
    ):
        return 0
    return 100 - abs(fall - THRESHOLDS["blunder"])


def _pack(line: Line) -> str:
    moves = (move.uci() for move in line.moves[:_KEPT])
    return " ".join([str(line.score), str(line.depth), *moves])


def unpack(text: str) -> Line:
    score, depth, *moves = text.split()
    size = Mate(-abs(int(score[1:]))) if score[0] == "#" else Cp(int(score))
    return Line(-size if score[:2] == "#+" else size, list(map(Move.from_uci, moves)), int(depth))
