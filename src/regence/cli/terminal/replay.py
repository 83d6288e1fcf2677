"""Shows a recorded game move by move: on a key at a terminal, and all of it through a pipe."""

from contextlib import suppress
from dataclasses import replace

from regence import COLORS, Color, Setup
from regence.board.piece import side_name
from regence.cli.terminal.keyboard import Keyboard
from regence.cli.terminal.screen.scene import Scene
from regence.cli.terminal.screen.select import screen_for
from regence.pgn import BughouseGame, Game
from regence.pgn.frames import Frame, frames_of, kind_played, players_of
from regence.support.text import printable

_PROMPT = "Enter: on, b: back, a number: that half-move, {}q: quit> "
_EYES = {"white": True, "black": False, "referee": None}


class _Film:
    def __init__(self, game: Game | BughouseGame, eyes: Color | None) -> None:
        self.frames, self._players, self._variant = (
            frames_of(game),
            players_of(game),
            kind_played(game),
        )
        self.is_secret, self.eyes = self._variant.startswith("kriegspiel"), eyes

    def _knows(self, side: Color | None) -> bool:
        return not self.is_secret or self.eyes in (None, side)

    def _label(self, frame: Frame) -> str:
        return frame.label if self._knows(frame.mover) else f"{frame.label.split()[0]} ?"

    def words(self, at: int) -> str:
        frame = self.frames[at]
        tries = f"Tried first: {', '.join(frame.tries)}." * (
            bool(frame.tries) and self._knows(frame.mover)
        )
        return printable(
            "  ".join(filter(None, (self._label(frame) if at else "The start", tries, frame.said)))
        )

    def scene(self, at: int) -> Scene:
        first, *others = (self._board(at, number) for number in range(len(self._players)))
        return replace(first, beside=others[0]) if others else first

    def _board(self, at: int, number: int) -> Scene:
        frame, men = self.frames[at], Setup(self.frames[at].fens[number])
        moved = [one for one in self.frames[1 : at + 1] if one.board == number]
        men.pieces = {square: man for square, man in men.pieces.items() if self._knows(man.color)}
        shown = [one.move for one in moved[-1:] if one.move and self._knows(one.mover)]
        return Scene(
            men=men,
            bottom=(self.eyes is not False) != bool(number),
            names={
                side: printable(f"{side_name(side)}: {self._players[number][side]}")
                for side in COLORS
            },
            clocks={
                side: max(0, left)
                for side in COLORS
                if (left := frame.clocks[number][side]) is not None
            },
            title=f"Board {'AB'[number]}" * (len(self._players) > 1),
            marked=tuple(square for move in shown for square in (move.from_square, move.to_square)),
            check=any(one.label[-1] in "+#" for one in moved[-1:]),
            sans=tuple(self._label(one).split()[-1] for one in moved),
            variant=self._variant,
        )


def step_through(game: Game | BughouseGame, eyes: Color | None) -> None:
    film, keyboard = _Film(game, eyes), Keyboard()
    screen, at, last = screen_for(keyboard), 0, len(film.frames) - 1
    with suppress(KeyboardInterrupt):
        while True:
            screen.say(film.words(at) + f"  {game.headers['Result']}" * (at == last))
            screen.show(film.scene(at))
            screen.settle()
            typed = "q" if at == last else ""
            if keyboard.is_live:
                line = keyboard.read(_PROMPT.format("white, black, referee, " * film.is_secret))
                typed = "q" if line is None else line.strip().lower()
            if typed in ("q", "quit"):
                return
            film.eyes = _EYES.get(typed, film.eyes)
            wanted = int(typed[:9]) if typed.isdecimal() else at + {"": 1, "b": -1}.get(typed, 0)
            at = max(0, min(last, wanted))
