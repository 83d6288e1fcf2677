"""Brings both moves of a number onto one line, wherever the printer has set them apart."""

import re

from regence.notation.grammars.combined import LONGEST_MOVE, Grammar, meaning_of, mended

_RULE = re.compile(r"(?<![\w.])(\d{1,3})[.)]?\s{0,3}([-–—_─]{3,})")
_CHUNK = re.compile(r"\S+(?: \S+)*")
_NUMBERED = re.compile(r"\(?\d{1,3}[.)]? ")
_SIDE = re.compile(r"(?P<number> *(?:\d{1,3}\. +)?)(?P<side>[WB])\. (?:The (?!same))?")
_OPEN_ASIDE = re.compile(
    r"(?P<white> *\d{1,3}[.)]? [^()]+\([^() ]++(?: [^() ]++)*+) {2,}(?P<black>[^()]+(?:\(.*\).*)?)"
)
_WIDEST = 200  # characters of a row
_LONGEST_ASIDE = 4  # lines
_LONGEST_REST = 9  # characters of a broken move that start with its rank, as "3 ch." does
_WIDENED = 4  # times, so that a column has room for two moves


def flattened(lines: list[str], grammars: tuple[Grammar, ...]) -> set[int]:
    """It changes the lines, and returns those that were the rules of fractions."""
    fractions = set()
    for number in range(len(lines) - 1):
        if number and _flatten_fractions(lines, number, grammars):
            fractions.add(number)
        _drop_sides(lines, number)
        _flatten_variations(lines, number, grammars)
        _join_broken_cells(lines, number, grammars)
        _join_broken_aside(lines, number)
    return fractions


def _join_broken_aside(lines: list[str], number: int) -> None:
    """A remark in brackets may run on down White's column, past Black's move beside it."""
    row = _OPEN_ASIDE.fullmatch(lines[number][:_WIDEST])
    if not row:
        return
    words = [row["white"]]
    for below, line in enumerate(lines[number + 1 : number + 1 + _LONGEST_ASIDE], number + 1):
        if not line.startswith(" ") or len(line) >= row.start("black") or "(" in line:
            return
        words.append(line.strip())
        if ")" in line:
            lines[number] = f"{' '.join(words)}   {lines[number][row.start('black') :]}"
            lines[number + 1 : below + 1] = [""] * (below - number)
            return


def _drop_sides(lines: list[str], number: int) -> None:
    """In the oldest books each move has a line, after "W." or "B."."""
    white, black = (_SIDE.match(line) for line in lines[number : number + 2])
    if white and white["side"] == "W":
        lines[number] = white["number"] + lines[number][white.end() :]
        if black and black["side"] == "B":
            lines[number + 1] = black["number"] + lines[number + 1][black.end() :]


def _flatten_variations(lines: list[str], number: int, grammars: tuple[Grammar, ...]) -> None:
    """A table of openings has a column for each variation, with Black's move under White's."""
    if not (lines[number + 1].startswith(" ") and _NUMBERED.match(lines[number].lstrip())):
        return
    label, *whites = _CHUNK.finditer(lines[number])
    blacks = {cell.start(): cell[0] for cell in _CHUNK.finditer(lines[number + 1])}
    if not (len(whites) > 1 and blacks and blacks.keys() <= {cell.start() for cell in whites}):
        return
    cells = [cell[0] for cell in whites] + list(blacks.values())
    if label[0].rstrip(".").isdigit() and all(
        _is_a_move(cell, grammars, or_nearly=True) for cell in cells
    ):
        flat = ""
        for cell in whites:
            flat = f"{flat}  ".ljust(_WIDENED * cell.start())
            flat += f"{label[0].rstrip('.')}. {cell[0]}  {blacks.get(cell.start(), '')}"
        lines[number], lines[number + 1] = flat.rstrip(), ""


def _is_a_move(text: str, grammars: tuple[Grammar, ...], *, or_nearly: bool = False) -> bool:
    text = re.sub(r"\[\w{1,3}\]", "", text)
    return len(text) <= LONGEST_MOVE and any(
        meaning_of(text, grammar) or (or_nearly and mended(text, grammar)) for grammar in grammars
    )


def _flatten_fractions(lines: list[str], number: int, grammars: tuple[Grammar, ...]) -> bool:
    """White's move from above each rule and Black's from below it go onto the rule's line."""
    rules = list(_RULE.finditer(lines[number]))
    if not rules:
        return False
    around = {row: list(lines[row]) for row in (number - 1, number + 1)}
    flat, is_score = "", False
    for rule, following in zip(rules, [*rules[1:], None], strict=True):
        start, end = rule.start(), following.start() if following else rule.end() + LONGEST_MOVE
        halves = []
        for row, letters in around.items():
            chunks = _CHUNK.finditer(lines[row], start, end)
            chunk = next((one for one in chunks if one.end() > rule.start(2)), None)
            if chunk and chunk.start() < rule.end():
                letters[chunk.start() : chunk.end()] = " " * len(chunk[0])
            halves.append(chunk[0] if chunk and chunk.start() < rule.end() else "...")
        is_score = is_score or any(_is_a_move(half, grammars, or_nearly=True) for half in halves)
        flat = f"{flat}   ".ljust(start) + f"{rule[1]}. {halves[0]}   {halves[1]}"
    if is_score:
        lines[number] = flat
        for row, letters in around.items():
            lines[row] = "".join(letters).rstrip()
    return is_score


def _join_broken_cells(lines: list[str], number: int, grammars: tuple[Grammar, ...]) -> None:
    """In narrow columns, the rest of a move stands under its start."""
    line, below = lines[number], lines[number + 1]
    if not (
        below.startswith(" ") and _NUMBERED.match(line.lstrip()) and len(below) < 200 > len(line)
    ):
        return
    cells = list(_CHUNK.finditer(line))
    for rest in reversed(list(_CHUNK.finditer(below))):
        cell = next((one for one in reversed(cells) if one.start() <= rest.start()), None)
        is_a_row = _NUMBERED.match(rest[0]) and len(rest[0]) > _LONGEST_REST
        if cell is None or is_a_row or not rest[0].strip(". ") or _is_a_move(rest[0], grammars):
            continue
        start = _NUMBERED.sub("", cell[0], count=1) if _NUMBERED.match(cell[0]) else cell[0]
        if _is_a_move(f"{start} {rest[0]}", grammars):
            line = f"{line[: cell.end()]} {rest[0]}{line[cell.end() :]}"
            below = below[: rest.start()] + " " * len(rest[0]) + below[rest.end() :]
    if below != lines[number + 1]:
        lines[number], lines[number + 1] = line, below.rstrip()
