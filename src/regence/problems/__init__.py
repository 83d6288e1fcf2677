"""Solves chess problems, and proves every key, cook and dual."""

# Import the whole package first. Threads that import its parts at once can find them half made.
import regence  # noqa: F401
from regence.problems.formats.reader import read
from regence.problems.problem import Problem
from regence.problems.solution import Solution
from regence.problems.solver.solve import solve
from regence.problems.stipulation import ProblemError

__all__ = ["Problem", "ProblemError", "Solution", "read", "solve"]
