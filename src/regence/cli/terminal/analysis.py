"""An engine's lines in the terminal: printed once, or kept fresh under a board."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from regence import COLORS, Board, ChessError, Move, Setup
from regence.cli.common.progress import say
from regence.cli.terminal.keyboard import Keyboard, is_filler, take_move, ticking, words_of
from regence.cli.terminal.screen.colored import ColoredScreen
from regence.cli.terminal.screen.scene import Scene
from regence.cli.terminal.screen.select import screen_for
from regence.collection.openings import described, opening_of
from regence.collection.tag_values import name_of
from regence.engine.uci.client.client import Analyst, Effort
from regence.engine.uci.client.info_parser import Findings
from regence.engine.uci.client.process import EngineError
from regence.laws.moving import read_move
from regence.notation.move_writer import score_of
from regence.pgn import Game
from regence.study.score_text import ending_of, line_text, restarted, score_text
from regence.support.signals import stopping_on_ctrl_c
from regence.support.text import printable

_PROMPT = "A move, Enter: on, u: undo, a number: that half-move, flip, q: quit> "
_THOUGHT = 600  # seconds on one position, after which a forgotten window rests
_PLAIN_THOUGHT = 2  # where the screen cannot change what it has shown


def _rows(board: Board, findings: Findings) -> list[str]:
    """Scores are White's."""
    if ending := ending_of(board):
        return [ending]
    if not findings.lines:
        return ["Thinking…"]
    rows = [f"{findings.engine}, depth {findings.lines[0].depth}, {findings.nodes:,} nodes"]
    for score, moves, _ in findings.lines:
        rows.append(f"{score_text(score if board.turn else -score):>6}  {line_text(board, moves)}")
    return rows


def print_lines(analyst: Analyst, board: Board, effort: Effort, width: int) -> None:
    """Ctrl-C prints them as they stand."""
    stopped = threading.Event()
    with stopping_on_ctrl_c(stopped):
        findings = analyst.analyse(
            board,
            effort,
            width=width,
            is_wanted=lambda: not stopped.is_set(),
            on_restart=lambda error: say(restarted(error)),
        )
    print(
        *filter(None, (board.fen(), described(opening_of(board)), *_rows(board, findings))),
        sep="\n",
    )


class _Session:
    def __init__(self, analyst: Analyst, board: Board, coming: list[Move], width: int) -> None:
        self._analyst, self._width = analyst, width
        self.board, self.flipped, self.notice = board, False, ""
        self._game = [*board.move_stack, *coming]
        self._findings = Findings(analyst.name, [])

    @contextmanager
    def thinking(self, seconds: float) -> Iterator[threading.Thread]:
        stopped = threading.Event()
        self._findings = Findings(self._analyst.name, [])
        thread = threading.Thread(target=self._think, args=[self.board.copy(), seconds, stopped])
        thread.start()
        try:
            yield thread
        finally:
            stopped.set()
            thread.join()

    def _think(self, board: Board, seconds: float, stopped: threading.Event) -> None:
        try:
            self._findings = self._analyst.analyse(
                board,
                Effort(seconds=seconds),
                width=self._width,
                is_wanted=lambda: not stopped.is_set(),
                on_findings=lambda findings: setattr(self, "_findings", findings),
                on_restart=lambda error: setattr(self, "notice", restarted(error)),
            )
        except EngineError as error:
            self.notice = str(error)

    def obey(self, line: str) -> None:
        board, words = self.board, words_of(line)
        played, self.notice = board.move_stack, ""
        if not words:
            in_game = self._game[len(played) :] if played == self._game[: len(played)] else []
            for move in in_game[:1] or [it.moves[0] for it in self._findings.lines[:1]]:
                board.push(move)
        elif line in ("u", "undo", "b", "back"):
            if played:
                board.pop()
        elif line == "flip":
            self.flipped = not self.flipped
        elif line.isdecimal():
            self.board = board.root()
            self.notice = f"The game has {len(self._game)} half-moves." * (
                int(line[:9]) > len(self._game)
            )
            for move in self._game[: int(line[:9])]:
                self.board.push(move)
        else:
            self._play(words)

    def _play(self, words: list[str]) -> None:
        try:
            while words:
                if is_filler(words[0]):
                    words.pop(0)
                else:
                    self.board.push(read_move(self.board, take_move(self.board, words)))
        except ChessError as error:
            self.notice = str(error)

    def scene(self, record: Game) -> Scene:
        board = self.board
        return Scene(
            men=Setup(board.fen()),
            bottom=not self.flipped,
            names={side: printable(name_of(record, side)) for side in COLORS},
            clocks={},
            opening=described(opening_of(board)),
            marked=tuple(
                at for it in board.move_stack[-1:] for at in (it.from_square, it.to_square)
            ),
            check=board.is_check(),
            sans=tuple(score_of(board, "algebraic")),
            variant=board.variant,
        )

    def with_lines(self, scene: Scene) -> Scene:
        """Always as many, or the prompt would move."""
        room = shutil.get_terminal_size().columns - 1
        rows = [*_rows(self.board, self._findings), *[""] * self._width][: self._width + 1]
        rows = [row if len(row) <= room else row[: room + 1].rpartition(" ")[0] for row in rows]
        return replace(scene, lines=(*rows, printable(self.notice)))


def explore(analyst: Analyst, board: Board, coming: list[Move], width: int, record: Game) -> None:
    keyboard = Keyboard()
    screen = screen_for(keyboard)
    session = _Session(analyst, board, coming, min(width, 8))
    is_live = isinstance(screen, ColoredScreen)

    def tick() -> None:
        screen.tick(session.with_lines(scene), _PROMPT + keyboard.typed_so_far())

    with suppress(KeyboardInterrupt):
        while True:
            scene = session.scene(record)
            with session.thinking(_THOUGHT if is_live else _PLAIN_THOUGHT) as thought:
                thought.join(0 if is_live else None)
                screen.show(session.with_lines(scene))
                screen.settle()
                with ticking(tick):
                    line = keyboard.read(_PROMPT)
            if line is None or line.strip().lower() in ("q", "quit", "exit"):
                return
            session.obey(line.strip())
