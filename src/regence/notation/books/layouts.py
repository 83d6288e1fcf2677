"""Puts the two moves of each number on one line, wherever the printer has separated them."""

import re

from regence.notation.grammars.combined import LONGEST_MOVE, Grammar, ocr_repairs, parse_pattern

_FRACTION_RULE = re.compile(r"(?<![\w.])(\d{1,3})[.)]?\s{0,3}([-–—_─]{3,})")
_CHUNK = re.compile(r"\S+(?: \S+)*")
_NUMBERED = re.compile(r"\(?\d{1,3}[.)]? ")
_SIDE_LABEL = re.compile(r"(?P<number> *(?:\d{1,3}\. +)?)(?P<side>[WB])\. (?:The (?!same))?")
_OPEN_ASIDE = re.compile(
    r"(?P<white> *\d{1,3}[.)]? [^()]+\([^() ]++(?: [^() ]++)*+) {2,}(?P<black>[^()]+(?:\(.*\).*)?)"
)
_MAX_ROW_CHARS = 200
_MAX_ASIDE_LINES = 4
_MAX_TAIL_CHARS = 9  # The rest of a broken move, such as "3 ch.", can look like a numbered row.
_WIDENING = 4  # Columns are spread by this factor, so that each has room for two moves.


def flatten_layouts(lines: list[str], grammars: tuple[Grammar, ...]) -> set[int]:
    """Change the lines in place, and return the indexes of those that held fractions."""
    fractions = set()
    for index in range(len(lines) - 1):
        if index and _flatten_fractions(lines, index, grammars):
            fractions.add(index)
        _remove_side_labels(lines, index)
        _flatten_variations(lines, index, grammars)
        _join_broken_cells(lines, index, grammars)
        _join_broken_aside(lines, index)
    return fractions


def _join_broken_aside(lines: list[str], index: int) -> None:
    """A remark in brackets may run on down White's column, past Black's move beside it."""
    row = _OPEN_ASIDE.fullmatch(lines[index][:_MAX_ROW_CHARS])
    if not row:
        return
    words = [row["white"]]
    for below, line in enumerate(lines[index + 1 : index + 1 + _MAX_ASIDE_LINES], index + 1):
        if not line.startswith(" ") or len(line) >= row.start("black") or "(" in line:
            return
        words.append(line.strip())
        if ")" in line:
            lines[index] = f"{' '.join(words)}   {lines[index][row.start('black') :]}"
            lines[index + 1 : below + 1] = [""] * (below - index)
            return


def _remove_side_labels(lines: list[str], index: int) -> None:
    """In the oldest books each move has a line, after "W." or "B."."""
    white, black = (_SIDE_LABEL.match(line) for line in lines[index : index + 2])
    if white and white["side"] == "W":
        lines[index] = white["number"] + lines[index][white.end() :]
        if black and black["side"] == "B":
            lines[index + 1] = black["number"] + lines[index + 1][black.end() :]


def _flatten_variations(lines: list[str], index: int, grammars: tuple[Grammar, ...]) -> None:
    """A table of openings has a column for each variation, with Black's move under White's."""
    if not (lines[index + 1].startswith(" ") and _NUMBERED.match(lines[index].lstrip())):
        return
    label, *whites = _CHUNK.finditer(lines[index])
    blacks = {cell.start(): cell[0] for cell in _CHUNK.finditer(lines[index + 1])}
    if not (len(whites) > 1 and blacks and blacks.keys() <= {cell.start() for cell in whites}):
        return
    cells = [cell[0] for cell in whites] + list(blacks.values())
    move_number = label[0].rstrip(".")
    if not move_number.isdigit() or not all(
        _is_a_move(cell, grammars, allow_repair=True) for cell in cells
    ):
        return
    flat = ""
    for cell in whites:
        flat = f"{flat}  ".ljust(_WIDENING * cell.start())
        flat += f"{move_number}. {cell[0]}  {blacks.get(cell.start(), '')}"
    lines[index] = flat.rstrip()
    lines[index + 1] = ""


def _is_a_move(text: str, grammars: tuple[Grammar, ...], *, allow_repair: bool = False) -> bool:
    text = re.sub(r"\[\w{1,3}\]", "", text)
    return len(text) <= LONGEST_MOVE and any(
        parse_pattern(text, grammar) or (allow_repair and ocr_repairs(text, grammar))
        for grammar in grammars
    )


def _flatten_fractions(lines: list[str], index: int, grammars: tuple[Grammar, ...]) -> bool:
    """Move White's move from above each rule, and Black's from below it, onto the rule's line."""
    rules = list(_FRACTION_RULE.finditer(lines[index]))
    if not rules:
        return False
    neighbors = {row: list(lines[row]) for row in (index - 1, index + 1)}
    flat = ""
    is_score = False
    for rule, following in zip(rules, [*rules[1:], None], strict=True):
        start = rule.start()
        end = following.start() if following else rule.end() + LONGEST_MOVE
        halves = []
        for row, letters in neighbors.items():
            chunks = _CHUNK.finditer(lines[row], start, end)
            chunk = next((chunk for chunk in chunks if chunk.end() > rule.start(2)), None)
            if chunk and chunk.start() < rule.end():
                letters[chunk.start() : chunk.end()] = " " * len(chunk[0])
                halves.append(chunk[0])
            else:
                halves.append("...")
        is_score = is_score or any(_is_a_move(half, grammars, allow_repair=True) for half in halves)
        flat = f"{flat}   ".ljust(start) + f"{rule[1]}. {halves[0]}   {halves[1]}"
    if is_score:
        lines[index] = flat
        for row, letters in neighbors.items():
            lines[row] = "".join(letters).rstrip()
    return is_score


def _join_broken_cells(lines: list[str], index: int, grammars: tuple[Grammar, ...]) -> None:
    """In narrow columns, a move may be broken with its rest under its start. Join the two."""
    line, below = lines[index], lines[index + 1]
    is_short = max(len(line), len(below)) < _MAX_ROW_CHARS
    if not (is_short and below.startswith(" ") and _NUMBERED.match(line.lstrip())):
        return
    cells = list(_CHUNK.finditer(line))
    for rest in reversed(list(_CHUNK.finditer(below))):
        cell = next((cell for cell in reversed(cells) if cell.start() <= rest.start()), None)
        is_a_row = _NUMBERED.match(rest[0]) and len(rest[0]) > _MAX_TAIL_CHARS
        if cell is None or is_a_row or not rest[0].strip(". ") or _is_a_move(rest[0], grammars):
            continue
        start = _NUMBERED.sub("", cell[0], count=1) if _NUMBERED.match(cell[0]) else cell[0]
        if _is_a_move(f"{start} {rest[0]}", grammars):
            line = f"{line[: cell.end()]} {rest[0]}{line[cell.end() :]}"
            below = below[: rest.start()] + " " * len(rest[0]) + below[rest.end() :]
    if below != lines[index + 1]:
        lines[index] = line
        lines[index + 1] = below.rstrip()
