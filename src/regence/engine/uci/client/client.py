"""`Analyst`: puts positions to a UCI engine, and starts it again if it hangs or dies.

Our own engine runs in a process too. So it can have a low priority without ever holding the GIL
that a server's games need.
"""

import math
import re
import sys
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from regence.board.board import Board
from regence.board.variants import ORTHODOX
from regence.engine.uci.client.info_parser import Findings, Reports
from regence.engine.uci.client.process import EngineError, Program
from regence.support.forks import repair_after_fork

_START = 20  # seconds to answer `uci`, and `isready` once the options are set
_SILENCE = 2.5  # before it is asked if it is there; then before `stop`; then before it is ended
_POLL = 0.05
_NODES_A_SECOND = 1_000_000  # what another engine is taken to do, since some ignore `go nodes`
_TRIES = 3


class EngineChoice(NamedTuple):
    """With no `command`, our own engine."""

    command: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    niceness: int = 0


class Effort(NamedTuple):
    """The first limit that is reached ends a search. With none, it must be stopped."""

    nodes: int | None = None
    seconds: float | None = None
    depth: int | None = None


def _ignore(_: object) -> None:
    pass


class Analyst:
    """One thread at a time may use it, and any may `abandon` it.

    In a forked child it starts an engine of its own.
    """

    def __init__(self, choice: EngineChoice) -> None:
        self._choice = choice
        self.name = choice.command[0] if choice.command else "Regence"
        self._program: Program | None = None
        self._offered: dict[str, str] = {}  # each option's declaration, by its name in lower case
        self._values: dict[str, str] = {}
        self._lock, self._abandoned = threading.Lock(), False
        # For the variants that another engine does not play.
        self._deputy = Analyst(EngineChoice(niceness=choice.niceness)) if choice.command else None
        repair_after_fork(self)

    def analyse(
        self,
        board: Board,
        effort: Effort,
        *,
        width: int = 1,
        afresh: bool = False,
        is_wanted: Callable[[], bool] = lambda: True,
        on_findings: Callable[[Findings], object] | None = None,
        on_restart: Callable[[EngineError], object] = _ignore,
    ) -> Findings:
        """`afresh` clears the engine's memory first. Once `is_wanted` is false, it stops."""
        tries = 0
        while True:
            try:
                analyst = self._for(board)
                return analyst._search(board, effort, width, afresh, is_wanted, on_findings)
            except BaseException as error:
                self.close()
                tries += 1
                if not isinstance(error, EngineError) or tries == _TRIES or self._abandoned:
                    raise
                on_restart(error)

    def start(self) -> None:
        """Finds out at once whether the command and the options are right."""
        if self._program:
            return
        own = (sys.executable, "-P", "-m", "regence.engine.uci")
        with self._lock:
            if self._abandoned:
                raise EngineError(self.name, "it has been closed")
            self._program = Program(self._choice.command or own, self.name, self._choice.niceness)
        try:
            self._greet(self._program)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            program, self._program = self._program, None
        if program:
            program.close()
        if self._deputy:
            self._deputy.close()

    def abandon(self) -> None:
        """For good. A search that is under way raises `EngineError`."""
        with self._lock:
            self._abandoned = True
            if self._program:
                self._program.quit()
        if self._deputy:
            self._deputy.abandon()

    def _after_fork(self) -> None:
        program, self._program, self._lock = self._program, None, threading.Lock()
        if program:
            program.disown()

    def _greet(self, program: Program) -> None:
        self._offered, self._values = {}, {}
        for line in _exchange(program, "uci", "uciok", _START):
            if found := re.match(r"id\s+name\s+(.{1,60})", line):
                self.name = program.name = " ".join(filter(str.isprintable, found[1].split()))
            elif found := re.match(r"option\s+name\s+(.+?)\s+type\s(.*)", line):
                self._offered[found[1].lower()] = found[2]
        self._set(OwnBook="false", UCI_AnalyseMode="true")
        for name, value in self._choice.options:
            if name.lower() not in self._offered:
                listed = ", ".join(self._offered) or "none"
                raise EngineError(self.name, f"it has no option {name!r}; it has {listed}")
            self._set(**{name: value})
        _exchange(program, "isready", "readyok", _START)

    def _set(self, **options: str) -> None:
        assert self._program is not None
        for name, value in options.items():
            if name.lower() in self._offered and self._values.get(name.lower()) != value:
                self._program.send(f"setoption name {name} value {value}")
                self._values[name.lower()] = value

    def _for(self, board: Board) -> "Analyst":
        self.start()
        variants = self._offered.get("uci_variant", "").split()
        plays = {"standard": True, "chess960": "uci_chess960" in self._offered}
        if self._deputy and not plays.get(board.variant, board.variant in variants):
            self._deputy.start()
            return self._deputy
        return self

    def _search(
        self,
        board: Board,
        effort: Effort,
        width: int,
        afresh: bool,
        is_wanted: Callable[[], bool],
        on_findings: Callable[[Findings], object] | None,
    ) -> Findings:
        program, reports = self._program, Reports(board, width)
        assert program is not None
        if board.is_game_over():
            return Findings(self.name, [])
        self._set(
            UCI_Variant="chess" if board.variant in ORTHODOX else board.variant,
            UCI_Chess960=str(board.chess960).lower(),
            MultiPV=str(width),
        )
        program.send(*["ucinewgame"] * afresh)
        _exchange(program, "isready", "readyok", _START)
        if effort.nodes and self._choice.command:
            effort = Effort(None, effort.nodes / _NODES_A_SECOND, effort.depth)
        program.send(_position(board), _go(effort))

        def report() -> None:
            if on_findings and reports.is_new and (lines := reports.lines()):
                on_findings(Findings(self.name, lines, reports.nodes))

        choice = _listen(program, reports, effort.seconds or math.inf, is_wanted, report)
        if self._abandoned:
            raise EngineError(self.name, "it has been closed")
        if not (lines := reports.lines(choice)) and is_wanted():
            raise EngineError(self.name, "it gave no score with a legal move")
        return Findings(self.name, lines, reports.nodes)


def _exchange(program: Program, question: str, answer: str, seconds: float) -> list[str]:
    """Return what came before the answer."""
    program.send(question)
    deadline, before = time.monotonic() + seconds, list[str]()
    while (line := program.receive(deadline - time.monotonic())) != answer:
        if line is None:
            advice = "; some engines need an argument such as --uci" * (question == "uci")
            raise EngineError(program.name, f"it does not answer `{question}`{advice}")
        before += [line] * (len(before) < 10_000)
    return before


def _listen(
    program: Program,
    reports: Reports,
    seconds: float,
    is_wanted: Callable[[], bool],
    report: Callable[[], None],
) -> str:
    """Until `bestmove`, whose move it returns."""
    heard = reported = time.monotonic()
    overdue, stopped, has_asked = heard + 2 * seconds + 1, math.inf, False
    while True:
        line, now = program.receive(_POLL), time.monotonic()
        if line is not None:
            heard, has_asked, words = now, False, line.split(None, 2)
            if words[:1] == ["bestmove"]:
                return "".join(words[1:2])
            if words[:1] == ["info"]:
                reports.hear(line)
        if now > reported + 2 * _POLL:
            reported = now
            report()
        if now > stopped + _SILENCE:
            raise EngineError(program.name, "it has stopped answering")
        if stopped == math.inf and (now > min(overdue, heard + 2 * _SILENCE) or not is_wanted()):
            program.send("stop")
            stopped = now
        elif now > heard + _SILENCE and not has_asked:
            program.send("isready")
            has_asked = True


def _position(board: Board) -> str:
    """With the moves that could count towards a repetition."""
    start, moves = board.copy(stack=min(board.halfmove_clock, 150)), list[str]()
    for move in reversed(start.move_stack):
        if not move:
            break
        moves.insert(0, start.pop().uci())
    return f"position fen {start.fen()}" + f" moves {' '.join(moves)}" * bool(moves)


def _go(effort: Effort) -> str:
    milliseconds = effort.seconds and max(1, round(1000 * effort.seconds))
    limits = {"nodes": effort.nodes, "movetime": milliseconds, "depth": effort.depth}
    given = " ".join(f"{name} {value}" for name, value in limits.items() if value)
    return f"go {given or 'infinite'}"
