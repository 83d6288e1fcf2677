"""A screen that stays in place: the board at the top, and the news and the prompt below it."""

from rich.console import Console
from rich.text import Text

from regence import COLORS
from regence.cli.terminal.screen.layout import draw_scene
from regence.cli.terminal.screen.scene import Scene

_LARGE_COLUMNS, _LARGE_ROWS = 76, 18  # that the large board and its panel take
_RESERVED_NOTES = 3  # lines kept for notes, so that the board does not change size with each one

_CLEAR_LINE = "\x1b[2K"
_CLEAR_BELOW = "\x1b[J"
_HOME = "\x1b[H"
_SAVE_CURSOR = "\x1b7"
_RESTORE_CURSOR = "\x1b8"


class ColoredScreen:
    """What is shown and said is collected, and `flush` draws it."""

    redraws = True

    def __init__(self, console: Console) -> None:
        self._console = console
        self._scene: Scene | None = None
        self._notes: list[Text] = []
        self._list: list[str] = []
        self._are_notes_read = False  # They then make way for the next.
        self._status = ""
        self._drawn: list[str] = []
        self._drawn_size: object = None
        self._drawn_content: object = None

    def show(self, scene: Scene) -> None:
        self._scene = scene

    def say(self, text: str) -> None:
        self._drop_read_notes()
        self._notes.append(Text(text))

    def warn(self, text: str) -> None:
        self._drop_read_notes()
        self._notes.append(Text(text, "bold red"))

    def show_list(self, lines: list[str]) -> None:
        """Show lines beside the board if there is room, and otherwise in its place."""
        self._drop_read_notes()
        self._list = lines

    def flush(self, status: str = "") -> None:
        """Draw all that has been shown and said. A status is passing, so the notes outlast it."""
        self._drop_read_notes()
        self._status = status
        self._are_notes_read = not status
        if not self._drawn:
            # What the user had on the screen is scrolled away, and not wiped.
            self._write("\n" * self._console.height)
        self._redraw("")

    def tick(self, scene: Scene, prompt: str) -> None:
        """Keep up with the clocks and the window's size, leaving the cursor where it is."""
        self._scene = scene
        if self._console.size != self._drawn_size:
            self._redraw(prompt)
        elif (
            self._live_content() != self._drawn_content and len(self._drawn) < self._console.height
        ):
            self._redraw_changed_lines()

    def clear(self) -> None:
        """Leave nothing for the next player to read."""
        self._scene = None
        self._are_notes_read = True

    def _drop_read_notes(self) -> None:
        if self._are_notes_read:
            self._notes = []
            self._list = []
            self._are_notes_read = False

    def _live_content(self) -> object:
        """All that can change while nobody types."""
        scenes = [self._scene, self._scene.beside] if self._scene else []
        return [
            (scene.setup, scene.title, scene.lines, *map(scene.clock_text, COLORS))
            for scene in scenes
            if scene
        ]

    def _redraw(self, prompt: str) -> None:
        self._drawn = self._render()
        # Overwriting line by line does not flicker, as clearing the screen would.
        lines = "".join(f"{_CLEAR_LINE}{line}\n" for line in self._drawn)
        self._write(f"{_HOME}{lines}{_CLEAR_BELOW}{prompt}")

    def _redraw_changed_lines(self) -> None:
        before = self._drawn
        self._drawn = self._render()
        changes = "".join(
            f"\x1b[{row + 1}H{_CLEAR_LINE}{line}"
            for row, line in enumerate(self._drawn)
            if row >= len(before) or line != before[row]
        )
        self._write(f"{_SAVE_CURSOR}{changes}{_RESTORE_CURSOR}")

    def _render(self) -> list[str]:
        console = self._console
        self._drawn_size = console.size
        self._drawn_content = self._live_content()
        notes = [*self._notes, Text(self._status, "dim")] if self._status else self._notes
        notes = [line for note in notes for line in note.wrap(console, console.width)]
        with console.capture() as frame:
            for line in [*self._lines_above(len(notes)), *notes]:
                console.print(line, no_wrap=True, overflow="ellipsis")
        return frame.get().splitlines()

    def _lines_above(self, note_lines: int) -> list[Text]:
        """The board, or the list, that goes above so many lines of notes."""
        console, scene = self._console, self._scene
        if scene is None:
            return [Text(line) for line in self._list]
        rows = console.height - 1  # The last is the prompt's.
        below = max(_RESERVED_NOTES, note_lines, len(scene.lines) + 1)
        is_large = console.width >= _LARGE_COLUMNS and rows > _LARGE_ROWS + below
        has_panel = is_large and not scene.hidden and not scene.beside
        if self._list and not has_panel:
            return [Text(line) for line in self._list]
        is_basic = console.color_system == "standard"
        lines = draw_scene(scene, self._list, is_large=is_large, is_basic=is_basic)
        if note_lines and len(lines) + note_lines > rows:
            lines.pop()  # The opening's name comes last, and gives way to the notes.
        return lines

    def _write(self, text: str) -> None:
        self._console.file.write(text)
        self._console.file.flush()
