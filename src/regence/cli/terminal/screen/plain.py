"""A running transcript in letters: for a pipe, a screen reader, or a terminal without colour."""

import sys

from regence import Color, Square
from regence.board.text.diagram import rows_seen_by
from regence.cli.terminal.screen.scene import Scene


class PlainScreen:
    def __init__(self) -> None:
        self._opening = ""

    def show(self, scene: Scene) -> None:
        self._show(scene)
        if scene.beside:
            self._show(scene.beside)

    def _show(self, scene: Scene) -> None:
        def pocket(side: Color) -> str:
            held = scene.pocket(side)
            return (
                "" if held is None else f"[{''.join(str(piece) * count for piece, count in held)}]"
            )

        top, bottom = (
            "  ".join(filter(None, (scene.names[side], scene.time(side), pocket(side))))
            for side in (not scene.bottom, scene.bottom)
        )
        if scene.title:
            print(f"\n{scene.title}", flush=True)
        if scene.hidden:
            if scene.clocks:
                print(f"{bottom} | {top}", flush=True)
            return
        rows = rows_seen_by(scene.bottom)
        marks = dict.fromkeys(scene.marked, "[{}]")
        if (king := scene.checked_king()) is not None:
            marks[king] = "!{}!"

        def cell(square: Square) -> str:
            if square not in scene.men.pieces and square in scene.guesses:
                return f" {scene.guesses[square]}?"
            return marks.get(square, " {} ").format(scene.men.pieces.get(square) or ".")

        lines = [f"{scene.ranks[row[0] >> 3]} {''.join(map(cell, row))}" for row in rows]
        lines[0] += f"   {top}"
        lines[-1] += f"   {bottom}"
        lines.append("  " + "".join(scene.files[square & 7].center(3) for square in rows[0]))
        lines += [scene.opening] * (scene.opening not in ("", self._opening))
        lines += filter(None, scene.lines)
        self._opening = scene.opening
        print("", *(line.rstrip() for line in lines), "", sep="\n", flush=True)

    def say(self, text: str) -> None:
        print(text, flush=True)

    def refuse(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def explain(self, lines: list[str]) -> None:
        self.say("\n".join(lines))

    def tick(self, scene: Scene, prompt: str) -> None:
        """A transcript cannot change what it has printed."""

    def settle(self, status: str = "") -> None:
        """Everything is already out."""

    def wipe(self) -> None:
        """Leave nothing for the next player to read."""
        print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)
