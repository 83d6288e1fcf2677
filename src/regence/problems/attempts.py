"""A person tries to solve a problem. The program defends, and shows why a try fails."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from regence.board.move import Move
from regence.board.piece import side_name
from regence.problems.solver.queries import Queries, after
from regence.problems.solver.solve import Limits
from regence.problems.stipulation import ProblemError
from regence.problems.task import Task
from regence.support.messages import Message

Status = Literal["open", "failed", "solved"]


class Response(NamedTuple):
    """The answer to the last move. `reply` is the defence or, if the move fails, its refutation."""

    status: Status
    message: Message | None
    reply: Move | None = None

    @property
    def text(self) -> str:
        """The message in words."""
        return str(self.message or "")


class _LineFound(Exception):
    """Ends the search of help play at its first solution."""

    def __init__(self, line: list[Move]) -> None:
        super().__init__(line)
        self.line = line


class Attempt:
    """An attempt after `moves` have been played from the diagram. Methods may raise `Stopped`."""

    def __init__(self, task: Task, moves: Sequence[Move], limits: Limits) -> None:
        self._stipulation = task.stipulation
        if len(moves) > task.stipulation.plies:
            reason = Message("attempt_too_long", "that is more moves than it allows")
            raise ProblemError(str(task.stipulation), reason)
        self.board = task.board.copy()
        for move in moves:
            self.board.push(move)
        poll = limits.start_clock()
        self._prover = limits.make_prover(task.stipulation, poll)
        self._queries = Queries(self._prover, task.stipulation, poll)
        self._plies_played = len(moves)
        self._move_number = (len(moves) + 1) // 2
        self._moves_left = task.stipulation.moves - self._move_number  # for the attacker

    def respond(self) -> Response:
        """Judge the last move, and choose the defence to it."""
        if self._stipulation.play == "help":
            return self._respond_in_help_play()
        if self._plies_played % 2 == 0:
            return Response("open", None)
        if self._prover.can_defend(self.board, self._moves_left):
            return self._refute()
        if not self.board.legal_moves:
            return self._goal_reached()
        reply = max(self.board.legal_moves, key=self._resistance)
        defence = self._numbered_defence(reply)
        with after(self.board, reply):
            is_solved = self._queries.is_self_goal(self.board)
        if is_solved:
            message = Message("goal_forced", "{defence} is forced.", defence=defence)
            return Response("solved", message, reply)
        side = side_name(self.board.turn)
        if self._plies_played == 1:
            message = Message(
                "key_found", "That is a key. {side} plays {defence}.", side=side, defence=defence
            )
        else:
            message = Message(
                "continuation_found", "Right. {side} plays {defence}.", side=side, defence=defence
            )
        return Response("open", message, reply)

    def hint(self) -> Move | None:
        """A move that leads to a solution, if there still is one."""
        if self._stipulation.play != "help":
            attacks, _ = self._queries.quickest_attacks(self.board, self._moves_left)
            return attacks[0] if attacks else None

        def stop_at(line: list[Move]) -> None:
            raise _LineFound(line)

        plies_left = self._stipulation.plies - self._plies_played
        try:
            self._prover.find_help_play(self.board, plies_left, stop_at)
        except _LineFound as found:
            return found.line[0] if found.line else None
        return None

    def _goal_reached(self) -> Response:
        return Response(
            "solved", Message("goal_reached", "It is {goal}.", goal=self._stipulation.goal)
        )

    def _respond_in_help_play(self) -> Response:
        plies_left = self._stipulation.plies - self._plies_played
        legal_moves = self.board.legal_moves
        if self._plies_played and plies_left % 2 == 0 and self._queries.is_goal(self.board):
            return self._goal_reached()
        if plies_left and legal_moves:
            if not self._plies_played:
                return Response("open", None)
            template = "1 half-move is left." if plies_left == 1 else "{plies} half-moves are left."
            return Response("open", Message("plies_left", template, plies=plies_left))
        goal = self._stipulation.goal
        if legal_moves:
            message = Message(
                "help_goal_escaped",
                "That is not the {goal} that is asked for: there is {escape}.",
                goal=goal,
                escape=self.board.san(legal_moves[0]),
            )
        else:
            message = Message(
                "help_goal_missed", "That is not the {goal} that is asked for.", goal=goal
            )
        return Response("failed", message)

    def _resistance(self, defence: Move) -> tuple[int, bool, int]:
        """Prefer the longest defence, then one that parries the threat, then few answers."""
        threats, _ = self._queries.threats(self.board, self._moves_left)
        with after(self.board, defence):
            answers, length = self._queries.quickest_attacks(self.board, self._moves_left)
        return length, not set(answers) & set(threats), -len(answers)

    def _refute(self) -> Response:
        board = self.board
        if not board.legal_moves:
            side = side_name(board.turn)
            if board.is_check():
                message = Message(
                    "unwanted_mate", "That mates {side}, which is not what is asked for.", side=side
                )
            else:
                message = Message(
                    "unwanted_stalemate",
                    "That stalemates {side}, which is not what is asked for.",
                    side=side,
                )
            return Response("failed", message)
        if not self._moves_left and self._stipulation.play == "direct":
            reply = board.legal_moves[0]
            message = Message(
                "goal_escaped",
                "That is not {goal}: there is {defence}.",
                goal=self._stipulation.goal,
                defence=self._numbered_defence(reply),
            )
            return Response("failed", message, reply)
        reply, *others = islice(self._queries.refutations(board, self._moves_left), 2)
        return Response("failed", self._explain_refutation(reply, not others), reply)

    def _explain_refutation(self, reply: Move, is_only_defence: bool) -> Message:
        board = self.board
        params = {"defence": self._numbered_defence(reply), "outcome": self._failed_outcome()}
        threats, _ = self._queries.threats(board, self._moves_left)
        if threats:
            with after(board, Move.null()):
                threat = f"{self._move_number + 1}.{board.san(threats[0])}"
            if is_only_defence:
                return Message(
                    "threat_has_one_defence",
                    "That threatens {threat}, but after {defence}! {outcome}. It is the only"
                    " defence.",
                    threat=threat,
                    **params,
                )
            return Message(
                "threat_parried",
                "That threatens {threat}, but after {defence}! {outcome}.",
                threat=threat,
                **params,
            )
        if is_only_defence and len(board.legal_moves) > 1:
            return Message(
                "try_has_one_defence",
                "Every other defence would lose, but after {defence}! {outcome}.",
                **params,
            )
        return Message("try_refuted", "After {defence}! {outcome}.", **params)

    def _failed_outcome(self) -> Message:
        goal, moves = self._stipulation.goal, self._moves_left
        if not moves:
            side = side_name(self.board.turn)
            return Message("goal_not_given", "{side} has given no {goal}", side=side, goal=goal)
        if self._stipulation.play == "self":
            return Message(
                "no_self_goal_in", "there is no self{goal} in {moves}", goal=goal, moves=moves
            )
        return Message("no_goal_in", "there is no {goal} in {moves}", goal=goal, moves=moves)

    def _numbered_defence(self, move: Move) -> str:
        return f"{self._move_number}...{self.board.san(move)}"
