"""Turns problems and their solutions into replies."""

from regence.problems.formats.export import as_game
from regence.problems.solution import Solution
from regence.problems.task import Task
from regence.server.problems.schemas import ProblemPosition, ProblemSolution

_MAX_LINES = 2000  # of a solution's text
_FINAL_LINES = 10  # that are kept when the text is cut, since they hold the verdict


def problem_position(task: Task) -> ProblemPosition:
    return {
        "title": task.name,
        "fen": task.board.fen(),
        "stipulation": str(task.stipulation),
        "intended": ".".join(map(str, task.intended)),
        "knight": task.knight,
        "notes": list(task.notes),
    }


def problem_solution(solution: Solution, notation: str | None) -> ProblemSolution:
    lines = solution.text(notation).split("\n")
    if len(lines) > _MAX_LINES:
        omission = f"  … and {len(lines) - _MAX_LINES:,} more lines"
        lines = [*lines[: _MAX_LINES - _FINAL_LINES], omission, *lines[-_FINAL_LINES:]]
    return {
        **problem_position(solution.task),
        "verdict": solution.verdict,
        "complete": solution.complete,
        "abridged": solution.is_abridged,
        "text": "\n".join(lines),
        "pgn": f"{as_game(solution, _MAX_LINES)}\n",
    }
