"""Draws a scene in colour: the board, with the players and the moves beside it."""

from itertools import zip_longest
from shutil import get_terminal_size

from rich.text import Text

from regence import Color, Square
from regence.board.text.diagram import rows_seen_by
from regence.cli.terminal.screen.scene import Scene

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

_NARROWEST, _WIDEST = 29, 44  # the column of a bughouse board
_GUESS = "#8a8a8a"
_SHORT_OF_TIME = 20  # seconds


def draw_table(scene: Scene, large: bool, basic: bool, aside: list[str]) -> list[Text]:
    """`basic` is for sixteen colours. `aside` takes the place of all that is beside the board."""
    top, bottom = _player(scene, not scene.bottom), _player(scene, scene.bottom)
    if scene.hidden:
        return [Text(scene.title, "bold"), top[0], bottom[0]]
    if scene.beside:
        width = max(_NARROWEST, min(_WIDEST, get_terminal_size().columns // 2))
        both = zip(_column(scene, basic, width), _column(scene.beside, basic, width), strict=True)
        return [Text.assemble(left, " " * (width - left.cell_len), right) for left, right in both]
    board = _board(scene, large, basic)
    gap = [Text()] * large
    room = len(board) - 1 - 2 * len(top + gap)
    sheet = scene.score_sheet()[-room:]
    width = max([8, *(len(white) + 1 for _, white, _ in sheet)])
    moves = [Text(f"{n:>4}. {white:<{width}} {black}") for n, white, black in sheet]
    panel = [*top, *gap, *(moves[-room:] + [Text()] * room)[:room], *gap, *reversed(bottom)]
    panel = list(map(Text, aside)) or [*panel, Text(f"  {scene.title}", "dim")]
    table = [
        Text.assemble(left, "   ", right)
        for left, right in zip_longest(board, panel, fillvalue=Text())
    ]
    return [*table, Text(f"   {scene.opening}", "italic"), *map(Text, scene.lines)]


def _column(scene: Scene, basic: bool, width: int) -> list[Text]:
    """One board of bughouse, between its players and above its last moves."""
    last = " ".join(f"{n}. {white} {black}" for n, white, black in scene.score_sheet()[-2:])
    top, bottom = _player(scene, not scene.bottom), _player(scene, scene.bottom)
    lines = [
        Text(scene.title, "bold"),
        *top,
        *_board(scene, False, basic),
        *reversed(bottom),
        Text(f"  {last}", "dim"),
    ]
    for line in lines:
        line.truncate(width - 1, overflow="ellipsis")
    return lines


def _board(scene: Scene, large: bool, basic: bool) -> list[Text]:
    """Large squares are two lines high: one for the man, and half of a line on each side."""
    rows = rows_seen_by(scene.bottom)
    width = 5 if large else 3
    last_move, king = scene.marked, scene.checked_king()

    def shade(square: Square) -> str:
        light = (square + (square >> 3)) & 1
        tint = (
            _CHECK if square == king else (_LAST_MOVE if square in last_move else _SQUARES)[light]
        )
        return _BASIC.get(tint, tint) if basic else tint

    def man(square: Square) -> tuple[str, str]:
        piece = scene.men.pieces.get(square)
        if not piece and (guess := scene.guesses.get(square)):
            return f"{guess.unicode_symbol()}?".center(width), f"{_GUESS} on {shade(square)}"
        symbol = piece.unicode_symbol() if piece else " "
        return symbol.center(width), f"{_INK} on {shade(square)}"

    lines = [Text.assemble("   ", *(("▄" * width, shade(at)) for at in rows[0]))] * large
    for row, below in zip(rows, [*rows[1:], None], strict=True):
        lines.append(Text.assemble((f" {scene.ranks[row[0] >> 3]} ", "dim"), *map(man, row)))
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
        Text("   " + "".join(scene.files[at & 7].center(width) for at in rows[0]), "dim"),
    ]


def _player(scene: Scene, color: Color) -> list[Text]:
    to_move = scene.men.turn == color
    pieces, lead = scene.spoils(color)
    spoils = " ".join([*(piece.unicode_symbol() for piece in pieces), f"+{lead}" * (lead > 0)])
    name = Text(f"{'▶' if to_move else ' '} ")
    if time := scene.time(color):
        tint = " red" if scene.clocks[color] < _SHORT_OF_TIME else ""
        name.append(f" {time} ", ("reverse" if to_move else "none") + tint).append(" ")
    name.append(scene.names[color], "bold" if to_move else "")
    if (pocket := scene.pocket(color)) is not None:
        # In letters too, which are what a drop is typed with.
        held = " ".join(
            f"{piece.unicode_symbol()}{str(piece).upper()}{f'×{count}' * (count > 1)}"
            for piece, count in pocket
        )
        return [name, Text(f"  Pocket: {held}") if held else Text("  Empty pocket", "dim")]
    return [name, Text(f"  {spoils}", "dim")]
