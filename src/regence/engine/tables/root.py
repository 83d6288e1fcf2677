"""`RootRanking`: what is left to search when the tables know the result of every move."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter

from regence.board.board import Board
from regence.board.move import Move
from regence.engine.search.iterative_deepening import RootMove
from regence.engine.search.searcher import MATE_SCORE, MIN_PROVEN_MATE_SCORE, TABLE_WIN_SCORE
from regence.tablebase.moves import ProbeBoard, is_mate_in_time
from regence.tablebase.repetitions import has_repeated
from regence.tablebase.result import Probe

LineToMate = Callable[[Board], list[Move]]

_verdict = attrgetter("result", "wdl", "is_exact")


class RootRanking:
    """The moves fall into groups of equal result, and the search only chooses within a group.

    Wins and losses with a distance to mate need no search. `outcomes` must come best first.
    """

    def __init__(
        self,
        board: Board,
        outcomes: dict[Move, Probe],
        multipv: int,
        probe: ProbeBoard,
        line_to_mate: LineToMate,
    ) -> None:
        self._board = board
        self._outcomes = outcomes
        self._probe = probe
        self._has_repeated = has_repeated(board)
        self._groups: list[list[Move]] = []
        self._solved: dict[Move, RootMove] = {}
        self.moves: list[Move] = []  # to search
        self.multipv = 0  # the lines that are wanted from that search

        lines_left = multipv
        for _, equal_moves in groupby(outcomes, lambda move: _verdict(outcomes[move])):
            group = list(equal_moves)
            if all(outcomes[move].result and outcomes[move].dtm is not None for move in group):
                group = group[:lines_left]
                self._solved |= {move: self._solve(move, line_to_mate) for move in group}
            else:
                if self.moves:  # A surplus of these could push a better group's moves out.
                    group = group[:lines_left]
                self.moves += group
                self.multipv += min(len(group), lines_left)
            self._groups.append(group)
            lines_left -= len(group)
            if lines_left <= 0:
                break

    @property
    def needs_probing(self) -> bool:
        """Without distances, only probes in the tree can show the way to the next won ending."""
        best = next(iter(self._outcomes.values()))
        return best.result != 0 and best.dtz is None and best.dtm is None

    def merge(self, searched: list[RootMove], depth: int) -> list[RootMove]:
        """All the lines, best first, given those that the search has found at `depth`."""
        lines = []
        for group in self._groups:
            if group[0] in self._solved:
                lines += [self._solved[move]._replace(depth=depth) for move in group]
            else:
                found = [line for line in searched if line.move in group]
                lines += map(self._correct, self._ensure_progress(found, group))
        return lines

    def _solve(self, move: Move, line_to_mate: LineToMate) -> RootMove:
        outcome = self._outcomes[move]
        plies = abs(outcome.dtm or 0)
        after = self._board.copy(stack=False)
        after.push(move)
        pv = [move, *line_to_mate(after)]
        is_mate = len(pv) == plies or is_mate_in_time(self._board, outcome)
        score = MATE_SCORE - plies if is_mate else TABLE_WIN_SCORE
        return RootMove(outcome.result * score, pv, 0, is_from_tables=True)

    def _ensure_progress(self, lines: list[RootMove], group: list[Move]) -> list[RootMove]:
        """A search that sees no mate may drift, so the best distance to zeroing goes first."""
        best = self._outcomes[group[0]]
        if not (lines and best.result) or best.dtz is None:
            return lines
        if best.result * lines[0].score >= MIN_PROVEN_MATE_SCORE and not self._has_repeated:
            return lines
        quickest = [line for line in lines if self._outcomes[line.move].dtz == best.dtz]
        first = quickest[0] if quickest else RootMove(0, [group[0]], lines[0].depth)
        return [first, *(line for line in lines if line is not first)][: len(lines)]

    def _correct(self, line: RootMove) -> RootMove:
        """The search's line with the tables' verdict, cut where a move would change that."""
        result = self._outcomes[line.move].result
        if result * line.score >= MIN_PROVEN_MATE_SCORE:
            return line
        board = self._board.copy(stack=False)
        pv: list[Move] = []
        for move in line.pv:
            board.push(move)
            reply = self._probe(board)
            expected = result if board.turn == self._board.turn else -result
            if pv and (reply is None or reply.result != expected):
                break
            pv.append(move)
        return RootMove(result * TABLE_WIN_SCORE, pv, line.depth, is_from_tables=True)
