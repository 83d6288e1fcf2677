"""A board in colour that stays in place, with the players and the moves beside it."""

from rich.console import Console
from rich.text import Text

from regence import Color, Square
from regence.board.diagram import rows_seen_by
from regence.board.squares import FILE_NAMES, RANK_NAMES
from regence.cli.terminal.scene import Scene

# Dark, then light. The men are in black ink, White's hollow, as in a book, so that they can be
# told apart whatever a terminal makes of the colours.
_SQUARES = ("#d7af87", "#ffffd7")
_LAST_MOVE = ("#afaf5f", "#d7d787")
_CHECK = "#ff5f5f"
_INK = "#000000"
# Sixteen colours would blur those into one.
_BASIC = dict(
    zip((*_SQUARES, *_LAST_MOVE), ("yellow", "bright_white", "green", "bright_green"), strict=True)
)

_LARGE = (70, 23)  # columns and rows that the large board needs


class ColoredScreen:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._scene: Scene | None = None
        self._notes: list[Text] = []
        self._started = False

    def show(self, scene: Scene) -> None:
        self._scene = scene

    def say(self, text: str) -> None:
        self._notes.append(Text(text))

    def refuse(self, text: str) -> None:
        self._notes.append(Text(text, "bold red"))

    def settle(self, status: str = "") -> None:
        """Draw all that has been shown and said. A status is passing, so the notes outlast it."""
        console = self._console
        notes = [*self._notes, Text(status, "dim")] if status else self._notes
        if not self._started:
            # Scroll what the user had on the screen away, and do not wipe it.
            console.file.write("\n" * console.height)
            self._started = True
        height = sum(len(note.wrap(console, console.width)) for note in notes)
        large = console.width >= _LARGE[0] and console.height >= _LARGE[1] + max(0, height - 3)
        with console.capture() as frame:
            for line in self._table(self._scene, large) if self._scene else ():
                console.print(line, no_wrap=True, overflow="crop")
            for note in notes:
                console.print(note)
        # Overwriting line by line does not flicker, as clearing the screen would.
        console.file.write("\x1b[H\x1b[2K" + frame.get().replace("\n", "\n\x1b[2K") + "\x1b[J")
        console.file.flush()
        if not status:
            self._notes = []

    def _table(self, scene: Scene, large: bool) -> list[Text]:
        board = self._board(scene, large)
        top, bottom = _player(scene, not scene.bottom), _player(scene, scene.bottom)
        room = len(board) - 1 - 2 * len(top) - 2 * large
        moves = [Text(f"{n:>4}. {white:<8} {black}") for n, white, black in scene.score_sheet()]
        gap = [Text()] * large
        moves = (moves[-room:] + [Text()] * room)[:room]
        panel = [*top, *gap, *moves, *gap, *reversed(bottom), Text()]
        return [
            Text.assemble(left, "   ", right) for left, right in zip(board, panel, strict=True)
        ] + [Text()]

    def _board(self, scene: Scene, large: bool) -> list[Text]:
        """Large squares are two lines high: one for the man, and half of a line on each side."""
        rows = rows_seen_by(scene.bottom)
        width = 5 if large else 3
        last_move, king = scene.last_move(), scene.checked_king()

        def shade(square: Square) -> str:
            light = (square + (square >> 3)) & 1
            tint = (
                _CHECK
                if square == king
                else (_LAST_MOVE if square in last_move else _SQUARES)[light]
            )
            return _BASIC.get(tint, tint) if self._console.color_system == "standard" else tint

        def man(square: Square) -> tuple[str, str]:
            piece = scene.board.piece_at(square)
            symbol = piece.unicode_symbol() if piece else " "
            return symbol.center(width), f"{_INK} on {shade(square)}"

        lines = [Text.assemble("   ", *(("▄" * width, shade(at)) for at in rows[0]))] * large
        for row, below in zip(rows, [*rows[1:], None], strict=True):
            lines.append(Text.assemble((f" {RANK_NAMES[row[0] >> 3]} ", "dim"), *map(man, row)))
            if large:
                # Only the lower half block: many fonts leave a hairline above the upper one.
                styles = [f"reverse {shade(at)}" for at in row]
                if below:
                    styles = [
                        f"{shade(low)} on {shade(at)}" for at, low in zip(row, below, strict=True)
                    ]
                lines.append(Text.assemble("   ", *(("▄" * width, style) for style in styles)))
        return [
            *lines,
            Text("   " + "".join(FILE_NAMES[at & 7].center(width) for at in rows[0]), "dim"),
        ]


def _player(scene: Scene, color: Color) -> list[Text]:
    to_move = scene.board.turn == color
    pieces, lead = scene.spoils(color)
    spoils = " ".join([*(piece.unicode_symbol() for piece in pieces), f"+{lead}" * (lead > 0)])
    name = Text(f"{'▶' if to_move else ' '} {scene.names[color]}", "bold" if to_move else "")
    return [name, Text(f"  {spoils}", "dim")]
