"""One game at the keyboard: whose turn it is, and what each command does."""

import os
import sys
from collections.abc import Callable
from difflib import get_close_matches

from rich.console import Console

from regence import COLOR_NAMES, COLORS, Board, ChessError, Color, InvalidMoveError, Move
from regence.cli.terminal.colored import ColoredScreen
from regence.cli.terminal.keyboard import Keyboard, take_move, words_of
from regence.cli.terminal.plain import PlainScreen
from regence.cli.terminal.scene import Scene
from regence.engine import Engine, Limit

_HINT = Limit(nodes=300_000)
_HELP = """\
Type a move: e4, Nf3, exd5, O-O, e8=Q; or its two squares: g1f3, e7e8q.
  hint    suggest a move            moves   list the legal moves
  undo    take your move back       flip    turn the board round
  draw    claim a draw              resign  give up
  fen     print the position        quit    leave"""


class Sitting:
    """`person` is the colour that plays the computer, or None for two players."""

    def __init__(self, board: Board, person: Color | None, engine: Engine, level: int) -> None:
        self._board, self._person, self._engine, self._level = board, person, engine, level
        self._bottom = person is not False
        self._ending = ""
        self._leaving = False
        self._keyboard = Keyboard()
        console = Console(highlight=False)
        colorful = console.color_system and not os.environ.get("NO_COLOR")
        self._screen = (
            ColoredScreen(console)
            if self._keyboard.is_live and colorful and console.encoding.startswith("utf")
            else PlainScreen()
        )
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: self._screen.say(_HELP),
            "hint": self._hint,
            "moves": self._list_moves,
            "undo": self._undo,
            "flip": self._flip,
            "draw": self._draw,
            "resign": self._resign,
            "fen": lambda: self._screen.say(self._board.fen()),
            "quit": self._quit,
        }
        self._commands |= {"?": self._commands["help"], "exit": self._quit}

    def run(self) -> None:
        self._screen.say("Type a move, such as e4 or g1f3, or help.")
        try:
            self._go_on()
            while not (self._ending or self._leaving):
                self._screen.settle()
                line = self._keyboard.read(f"{_side(self._board.turn)} to move> ")
                self._leaving = line is None
                self._obey(words_of(line or ""))
        except KeyboardInterrupt:
            self._sum_up()
            sys.exit(130)
        self._sum_up()

    def _obey(self, words: list[str]) -> None:
        while words and not (self._ending or self._leaving):
            if command := self._commands.get(words[0].lower()):
                words.pop(0)
                command()
                continue
            try:
                self._play(take_move(self._board, words))
            except ChessError as error:
                rest = f" The rest of the line, from {words[0]!r}, was not played." if words else ""
                self._screen.refuse(self._explain(error) + rest)
                return
            self._go_on()

    def _explain(self, error: ChessError) -> str:
        text = f"{str(error)[0].upper()}{str(error)[1:]}."
        if not isinstance(error, InvalidMoveError):
            return text
        near = get_close_matches(error.text[:20].lower(), self._commands, 1)
        return f"{text} Did you mean {near[0]}?" if near else f"{text} Type help for more."

    def _play(self, move: Move) -> None:
        mover, written = _side(self._board.turn), self._board.variation_san([move])
        self._board.push(move)
        self._screen.say(f"{mover} plays {written}")

    def _go_on(self) -> None:
        """Let the computer move if it is to, and show where that leaves the game."""
        board = self._board
        if self._person == (not board.turn) and not board.is_game_over():
            if self._keyboard.is_live:
                self._show()
                self._screen.settle("Thinking...")
            move = self._engine.play(board, level=self._level).move
            assert move is not None
            self._play(move)
        self._show()
        if outcome := board.outcome():
            verdict = "Draw" if outcome.winner is None else f"{_side(outcome.winner)} wins"
            self._ending = f"{verdict} by {outcome.termination.value}. {outcome.result()}"
        elif board.is_check():
            self._screen.say(f"{_side(board.turn)} is in check.")

    def _show(self) -> None:
        names = {color: _side(color) for color in COLORS}
        if self._person is not None:
            names[self._person] += ": you"
            names[not self._person] += f": Regence, level {self._level}"
        self._screen.show(Scene(self._board, self._bottom, names))

    def _hint(self) -> None:
        line = self._engine.analyse(self._board, _HINT)["pv"]
        self._screen.say(f"Hint: {self._board.san(line[0])}")

    def _list_moves(self) -> None:
        self._screen.say(" ".join(sorted(map(self._board.san, self._board.legal_moves))))

    def _undo(self) -> None:
        plies = 1 if self._person is None else 2
        if len(self._board.move_stack) < plies:
            self._screen.refuse("There is no move to take back.")
            return
        moves = [self._board.pop() for _ in range(plies)]
        self._screen.say(f"Took back {self._board.variation_san(reversed(moves))}")
        self._go_on()

    def _flip(self) -> None:
        self._bottom = not self._bottom
        self._show()

    def _draw(self) -> None:
        outcome = self._board.outcome(claim_draw=True)
        if outcome:
            self._ending = f"Draw by {outcome.termination.value}. {outcome.result()}"
        else:
            self._screen.refuse("A draw needs a threefold repetition, or fifty quiet moves.")

    def _resign(self) -> None:
        loser = self._board.turn
        result = "0-1" if loser else "1-0"
        self._ending = f"{_side(loser)} resigns. {_side(not loser)} wins. {result}"

    def _quit(self) -> None:
        self._leaving = True

    def _sum_up(self) -> None:
        if moves := self._board.move_stack:
            self._screen.say(self._board.root().variation_san(moves))
        self._screen.say(self._ending or f"The game is unfinished at {self._board.fen()}")
        self._screen.settle()


def _side(color: Color) -> str:
    return COLOR_NAMES[color].title()
