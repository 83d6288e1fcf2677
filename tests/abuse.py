"""Calls everything in the compiled modules with unsuitable arguments.

It runs as a program, so that a crash fails one test. It prints the number of calls.
Given a number N, it tries only every Nth pair of arguments on each method.
"""

import contextlib
import importlib
import io
import itertools
import random
import sys

import numpy as np

import regence
import regence.compat.pgn
from regence import Board, Move, compat
from regence.engine.kriegspiel.beliefs import Beliefs
from regence.engine.search.searcher import Searcher
from regence.engine.search.transposition_table import TranspositionTable
from regence.engine.tables.policy import NO_TABLES
from regence.engine.tables.prober import Prober
from regence.problems.solver.prover import Prover
from regence.tablebase.syzygy.table_set import TableSet
from tests.helpers import KIWIPETE, QUEENS, ROOT


class BoardChanger:
    """Changes a board while it is being converted to an argument of that board's method."""

    board = None

    def __index__(self):
        for _ in range(40):
            self.board.push(next(iter(self.board.legal_moves), Move.null()))
        return 1

    def __bool__(self):
        self.board.reset()
        return True


ARGUMENTS = [
    None, True, -1, 0, 2, 64, 2**31, -(2**63), 10**30, 2.7, float("nan"), "", "e4", "e2e4", "\0",
    "\ud800", "8" * 300, np.str_("Nf3"), np.int8(3), b"e4", [], [None], [Move.null()], object(),
    Move(12, 28), Move(4, 6), Move(63, 0, 6), Move(9, 9, None, 6), Move.null(), QUEENS,
    BoardChanger(), compat.Move(12, 28), compat.Move(-1, 70, 9), compat.Move(0, 0, None, 7),
    Board(KIWIPETE), Board("8/8/8/8/8/8/8/R7 w", variant="suicide"), Board(variant="bughouse"),
    Board("4k3/8/8/8/8/8/8/R3K3 w"),
]  # fmt: skip
PAIRS = list(itertools.product(ARGUMENTS, repeat=2))
TOO_SLOW = {("perft", 64)}


def raise_timeout():
    """Ends any search that is long enough to poll."""
    raise TimeoutError


def subjects():
    yield from (Board(KIWIPETE), Board(QUEENS), Board.from_chess960_pos(0), Move(12, 28))
    yield Board("8/P7/8/8/8/8/1kk4p/8 w", variant="giveaway")
    yield from (Board("k7/8/8/8/8/8/8/K7[Qp]", variant="crazyhouse"), Beliefs(Board(), 8, 0))
    yield from (Board(QUEENS).legal_moves, iter(Board().legal_moves), regence.Setup(KIWIPETE))
    yield from (
        regence.SquareSet(5),
        Board().piece_at(0),
        TranspositionTable(1),
        Searcher(TranspositionTable(1)),
    )
    yield from (compat.Board(KIWIPETE), compat.Board(None), compat.Move(4, 6), compat.SquareSet(5))
    yield from (compat.pgn.read_game(io.StringIO("e4 {a} e5")), compat.pgn.GameBuilder())
    yield Prober(None, NO_TABLES, False)
    yield Prover(False, False, 1024, raise_timeout)
    yield TableSet({"KRvK.rtbw": __file__, "KQvK.rtbz": ""})
    for source in ROOT.glob("src/**/*.pxd"):
        if source.with_suffix(".py").exists():
            name = ".".join(source.relative_to(ROOT / "src").with_suffix("").parts)
            for thing in vars(importlib.import_module(name)).values():
                if getattr(thing, "__module__", None) != name:
                    continue
                if not isinstance(thing, type):
                    yield thing
                    continue
                with contextlib.suppress(TypeError):
                    yield thing.__new__(thing)


def main(step):
    rng, calls = random.Random(0), 0
    for subject in subjects():
        BoardChanger.board = subject if isinstance(subject, Board) else Board()
        for name in dir(subject):
            if name in ("__class__", "__setattr__", "__delattr__", "__init_subclass__"):
                continue
            method = getattr(subject, name, None)
            lists = itertools.chain(
                [()],
                zip(ARGUMENTS),
                PAIRS[rng.randrange(step) :: step],
                (rng.choices(ARGUMENTS, k=n) for n in (3, 4, 5) for _ in range(60 // step)),
            )
            for arguments in lists if callable(method) else ():
                if any(type(value) is int and (name, value) in TOO_SLOW for value in arguments):
                    continue
                calls += 1
                with contextlib.suppress(Exception):
                    method(*arguments)
            if isinstance(subject, Board):
                fresh = Board(subject.fen(), variant=subject.variant)
                assert (fresh, fresh.perft(2)) == (subject, subject.perft(2)), name
    print(calls)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
