"""`TableMoves`: what the endgame tables know of a position's moves, as scores and lines."""

from collections.abc import Sequence

from regence.board.board import Board
from regence.board.move import Move
from regence.board.score import Cp, Mate, Score
from regence.engine.line import Line
from regence.study.endgames.drawn_lines import is_gift, play_on
from regence.study.endgames.outcomes import Outcomes, balance
from regence.tablebase.moves import ProbeBoard, outcome_of_move, rank_moves
from regence.tablebase.result import FIFTY_MOVES, Probe

MOST_PIECES = 7  # in any table, Syzygy's included
TABLE_WIN = Cp(20_000)  # for a win whose distance to mate is unknown
CLEAR_WIN = Cp(300)  # From here up, an engine's score agrees with a win in the tables.
_LINE_PLIES = 16


def is_near_tables(board: Board) -> bool:
    """Whether a table could have the position, or the one after a capture."""
    return board.occupied.bit_count() <= MOST_PIECES + 1


def score_of(outcome: Probe) -> Score:
    """The mover's score for a move's outcome. The distance to mate ignores the fifty-move rule."""
    if outcome.result == 0:
        return Cp(0)
    score = TABLE_WIN if outcome.moves_to_mate is None else Mate(outcome.moves_to_mate)
    return score if outcome.result > 0 else -score


class TableMoves:
    """The moves whose outcomes are certain, best first.

    In a position that no table has, those are the captures and promotions that lead into one.
    """

    def __init__(self, board: Board, probe: ProbeBoard) -> None:
        self.probe = probe
        self._lines: dict[Move, Line] = {}
        self._tries: dict[tuple[Move, ...], list[Move]] = {}
        self._gifts: dict[Move, bool] = {}
        self._foresight = Outcomes(probe)
        self.outcomes: dict[Move, Probe] = {}
        self.is_complete = False
        if not is_near_tables(board) or board.outcome():
            return
        self._board = board.copy(stack=min(board.halfmove_clock, FIFTY_MOVES))
        found = rank_moves(self._board, probe) or _rank_conversions(self._board, probe)
        self.outcomes = {move: outcome for move, outcome in found.items() if outcome.is_exact}
        self.is_complete = len(self.outcomes) == len(board.legal_moves)

    @property
    def result(self) -> int | None:
        """1, 0 or -1 for the side to move, or None if it is not certain. One win is enough."""
        best = max((outcome.result for outcome in self.outcomes.values()), default=None)
        return best if self.is_complete or best == 1 else None

    @property
    def score(self) -> Score:
        """That of the best known move. There must be one."""
        return max(map(score_of, self.outcomes.values()))

    def correct(self, lines: Sequence[Line], count: int) -> list[Line]:
        """The best `count` lines, given an engine's. None of them contradicts the tables.

        All drawing moves are equal in the tables, so the engine's choice among them stands,
        unless it gives material away for nothing.
        """
        if not self.outcomes:
            return list(lines[:count])
        given = {line.moves[0]: line for line in lines if line.moves}
        if self.is_complete:
            return [self._line_of(move, given.get(move)) for move in self._order(given)[:count]]
        others = [move for move in self.outcomes if move not in given]
        safe = [move for move in others if self.outcomes[move].result >= 0]
        found = [self._correct_among_unknown(line) for line in given.values()]
        found += [self._line_of(move, None) for move in safe[:count]]
        return sorted(found or lines, key=lambda line: line.score, reverse=True)[:count]

    def with_best_tries(self, line: Line) -> Line:
        """If the line's first move holds a draw with less material, show how it is then tested."""
        is_defence = line.score == Cp(0) and balance(self._board, self._board.turn) < 0
        return line._replace(moves=self._add_tries(line.moves[:1])) if is_defence else line

    def _order(self, given: dict[Move, Line]) -> list[Move]:
        def rank(move: Move) -> tuple[int, ...]:
            outcome = self.outcomes[move]
            if outcome.wdl:
                return -outcome.result, -outcome.wdl
            place = list(given).index(move) if move in given else len(given)
            if move not in self._gifts:
                self._gifts[move] = is_gift(self._board, move, self._foresight)
            return 0, 0, self._gifts[move], place, *_rank_drawing_move(self._board, move)

        return sorted(self.outcomes, key=rank)

    def _correct_among_unknown(self, line: Line) -> Line:
        outcome = self.outcomes.get(line.moves[0])
        if outcome is None:
            return line
        exact = self._line_of(line.moves[0], line)
        if outcome.result < 0:
            # Another move may hold, so the position itself must not be shown as a mate.
            return exact._replace(score=min(line.score, -CLEAR_WIN))
        return exact

    def _line_of(self, move: Move, engine_line: Line | None) -> Line:
        outcome = self.outcomes[move]
        if outcome.result == 0:
            moves = self._keep_while_drawn(engine_line.moves) if engine_line else [move]
            return Line(Cp(0), moves, engine_line.depth if engine_line else 0)
        if move not in self._lines:
            self._lines[move] = Line(score_of(outcome), self._play_out(move), 0)
        return self._lines[move]

    def _keep_while_drawn(self, moves: list[Move]) -> list[Move]:
        board = self._board.copy()
        board.push(moves[0])
        for length, move in enumerate(moves[1:_LINE_PLIES], 1):
            if is_gift(board, move, self._foresight):
                return self._add_tries(moves[:length])
            board.push(move)
            found = self.probe(board)
            if found is None or found.result or not found.is_exact:
                return moves[:length]
        return moves[:_LINE_PLIES]

    def _add_tries(self, moves: list[Move]) -> list[Move]:
        key = tuple(moves)
        if key not in self._tries:
            board = self._board.copy()
            for move in moves:
                board.push(move)
            self._tries[key] = [*moves, *play_on(board, self._foresight)][:_LINE_PLIES]
        return self._tries[key]

    def _play_out(self, first: Move) -> list[Move]:
        board = self._board.copy()
        board.push(first)
        moves = [first]
        while len(moves) < _LINE_PLIES and (ranked := rank_moves(board, self.probe)):
            moves.append(next(iter(ranked)))
            board.push(moves[-1])
        return moves


def _rank_conversions(board: Board, probe: ProbeBoard) -> dict[Move, Probe]:
    outcomes = {}
    for move in list(board.legal_moves):
        if move.promotion or board.is_capture(move):
            board.push(move)
            if reply := probe(board):
                outcomes[move] = outcome_of_move(board, reply)
            board.pop()
    return dict(sorted(outcomes.items(), key=lambda item: score_of(item[1]), reverse=True))


def _rank_drawing_move(board: Board, move: Move) -> tuple[bool, bool]:
    """A player would sooner take a piece, and would not give one away for nothing."""
    is_capture = board.is_capture(move)
    board.push(move)
    allows_capture = any(map(board.is_capture, board.legal_moves))
    board.pop()
    return not is_capture, allows_capture
