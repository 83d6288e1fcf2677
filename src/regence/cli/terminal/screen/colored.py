"""A screen that stays in place: the table at the top, and the news and the prompt below it."""

from rich.console import Console
from rich.text import Text

from regence import COLORS
from regence.cli.terminal.screen.picture import draw_table
from regence.cli.terminal.screen.scene import Scene

_LARGE_COLUMNS, _LARGE_ROWS = 76, 18  # that the large table takes
_USUAL_NOTES = 3  # lines kept for them, so that the board does not change size with each one
_WIPE_LINE = "\x1b[2K"


class ColoredScreen:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._scene: Scene | None = None
        self._notes: list[Text] = []
        self._aside: list[str] = []
        self._settled = False  # the notes have been read, and make way for the next
        self._status = ""
        self._drawn: list[str] = []
        self._face: tuple[object, ...] = ()

    def show(self, scene: Scene) -> None:
        self._scene = scene

    def say(self, text: str) -> None:
        self._news().append(Text(text))

    def refuse(self, text: str) -> None:
        self._news().append(Text(text, "bold red"))

    def explain(self, lines: list[str]) -> None:
        self._news()
        self._aside = lines

    def settle(self, status: str = "") -> None:
        """Draw all that has been shown and said. A status is passing, so the notes outlast it."""
        self._news()
        self._status, self._settled = status, not status
        if not self._drawn:
            # Scroll what the user had on the screen away, and do not wipe it.
            self._write("\n" * self._console.height)
        self._redraw("")

    def tick(self, scene: Scene, prompt: str) -> None:
        """Keep up with the clocks and the window's size, leaving the cursor where it is."""
        self._scene, face = scene, self._face
        if self._look()[0] != face[0]:
            self._redraw(prompt)
        elif self._look() != face and len(self._drawn) < self._console.height:
            before, self._drawn = self._drawn, self._frame()
            changed = [
                (row, line)
                for row, line in enumerate(self._drawn, 1)
                if [line] != before[row - 1 : row]
            ]
            self._write(
                "\x1b7"
                + "".join(f"\x1b[{row}H{_WIPE_LINE}{line}" for row, line in changed)
                + "\x1b8"
            )

    def wipe(self) -> None:
        """Leave nothing for the next player to read."""
        self._scene, self._settled = None, True

    def _news(self) -> list[Text]:
        if self._settled:
            self._notes, self._aside, self._settled = [], [], False
        return self._notes

    def _look(self) -> tuple[object, ...]:
        """All that can change while nobody types."""
        scenes = filter(None, (self._scene, self._scene and self._scene.beside))
        return self._console.size, *(
            (it.men, it.title, it.lines, *map(it.time, COLORS)) for it in scenes
        )

    def _redraw(self, prompt: str) -> None:
        self._drawn = self._frame()
        # Overwriting line by line does not flicker, as clearing the screen would.
        self._write(
            "\x1b[H" + "".join(f"{_WIPE_LINE}{line}\n" for line in self._drawn) + f"\x1b[J{prompt}"
        )

    def _frame(self) -> list[str]:
        console, scene, aside = self._console, self._scene, self._aside
        self._face = self._look()
        notes = [*self._notes, Text(self._status, "dim")] if self._status else self._notes
        notes = [line for note in notes for line in note.wrap(console, console.width)]
        room = console.height - 1
        large = console.width >= _LARGE_COLUMNS and room > _LARGE_ROWS + max(
            _USUAL_NOTES, len(notes), len(scene.lines) + 1 if scene else 0
        )
        if aside and not (large and scene and not scene.hidden and not scene.beside):
            lines = [*map(Text, aside), *notes]
        else:
            table = (
                draw_table(scene, large, console.color_system == "standard", aside) if scene else []
            )
            # The opening's name ends the table, and gives way to the notes.
            lines = [
                *table[: len(table) - (len(table) + len(notes) > room and bool(notes))],
                *notes,
            ]
        with console.capture() as frame:
            for line in lines:
                console.print(line, no_wrap=True, overflow="ellipsis")
        return frame.get().splitlines()

    def _write(self, text: str) -> None:
        self._console.file.write(text)
        self._console.file.flush()
