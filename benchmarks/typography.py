"""Prints a game as an unknown book might, with its own spelling, layout, notes and misprints."""

import re
import textwrap
from random import Random
from typing import NamedTuple

from regence import Board, Move
from regence.notation import write_move

# A printer chooses once, for the whole game, what to put for each of these patterns.
_ENGLISH = {
    r"Kt|N": ["Kt", "Kt", "N", "S"],
    r" ch\b": [" ch", " ch.", " (ch)", " (ch.)", "+", "†", ": ch.", " check", "ch"],
    r" mate": [" mate", " Mate.", " (mate)", " checkmate"],
    r" e\.p\.": [" e.p.", " en passant", " (e.p.)", " ep", ""],
    r"O-O-O|Castles Q R": ["O-O-O", "0-0-0", "Castles Q R", "Castles (Q)", "Castles Q side"],
    r"^O-O(?!-)|^Castles( K R)?(?! [Q(])": ["O-O", "0-0", "Castles K R", "o--o", "Castles (K)"],
}
_HOUSE_STYLES = {
    "descriptive": {"-": ["-", " - ", "—", "--", "–"], "x": ["x", " x ", "×", " X "]}
    | {r"=(\w)": [r"=\1", r"(\1)", r"/\1"]}
    | _ENGLISH,
    "classic": {" to ": [" to ", " to ", " ", "--", " - "], " takes ": [" takes ", " tks ", " x "]}
    | {r" sq\b": [" sq", " sq.", " 1", " square"], r" (\d)": [r" \1", r"\1"]}
    | _ENGLISH,
    "victorian": {
        "'s": ["'s", "’s", ".", "'s"],
        r"2d\.": ["2d.", "2nd", "second", "2."],
        r"3d\.": ["3d.", "3rd", "third", "3."],
        r"\(ch\.\)": ["(ch.)", "(check)", "checking", "ch."],
        r"\bKt\.": ["Kt.", "Knight", "Kt"],
        r"\bP\.": ["P.", "Pawn", "P"],
    },
    "spanish": {"x": ["x", " x ", "×"], r"\+$": ["+", " j.", " jaque"]}
    | {r"(?<=\w)(\d)": [r"\1", r" \1 "]},
    "french": {"x": ["x", " pr. ", "×"], r"\+$": ["+", " éch."], r"(?<=\w)(\d)": [r"\1", r". \1 "]},
    "german": {r"([a-h]) (\d)": [r"\1 \2", r"\1\2"], " - ": [" - ", "—", "-"], "Kt": ["Kt", "S"]},
    "german-short": {r"([a-h]) (\d)": [r"\1 \2", r"\1\2"], " ([:†‡])": [r" \1", r"\1"]},
    "algebraic-german": {"x": ["x", ":"], r"\+": ["+", "†"]},
    "long": {"-": ["-", "—"], "x": ["x", ":", "×"]},
    "figurine": {},
}  # fmt: skip
_NOTATIONS = [*_HOUSE_STYLES, *["descriptive", "classic", "victorian"] * 3]
_NOTES = (
    "Better was {label}{other}, as was shown afterwards in a long analysis of this game.",
    "{label}{other} would have been answered at once, and with advantage.",
    "A natural move. If {label}{other}, the reply is obvious; while after {other} again there is"
    " little to be hoped for.",
    "The attack is now very strong, and the Queen cannot come to the rescue in time.",
    "Here the books give {label}{other}.",
)
_MISPRINTS = (
    ("K(?!t)", "R"), ("R", "K"), ("R", "B"), ("B", "R"), ("Q", "O"), ("Kt", "K"), ("3", "8"),
    ("5", "S"), ("1", "l"), ("6", "5"), (r"Q(?=\.? ?(Kt|[RBNS]))", "K"), (r"\be(?= ?\d)", "c"),
    (" to ", "to "), ("takes", "ta kes"), ("P", "F"), ("4", "A"),
)  # fmt: skip


class _Row(NamedTuple):
    number: str
    white: str
    black: str


def print_game(moves: list[Move], rng: Random, *, misprint: bool = False) -> str:
    """The game in a random notation, house style and layout, with one misprint if asked."""
    notation = rng.choice(_NOTATIONS)
    style = [(old, rng.choice(choices)) for old, choices in _HOUSE_STYLES[notation].items()]

    def write(board: Board, move: Move) -> str:
        text = write_move(board, move, notation)
        for old, new in style:
            text = re.sub(old, new, text)
        return text.strip()

    number_format = rng.choice(["{}. ", "{}. ", "{}. ", "{} ", "({}) ", "{}) ", "{}."])
    note_rate = rng.choice([0, 0.05, 0.15])
    board = Board()
    texts = []
    notes = {}
    for ply, move in enumerate(moves):
        texts.append(write(board, move))
        if rng.random() < note_rate:
            other = write(board, rng.choice(list(board.legal_moves)))
            label = number_format.format(board.fullmove_number)
            if ply % 2:
                label += "... "
            notes[ply] = rng.choice(_NOTES).format(label=label, other=other)
        board.push(move)
    if misprint:
        _add_misprint(texts, rng)
    heading = f"GAME No. {rng.randrange(1, 99)}.\n\nPlayed in 1858."
    return "\n\n".join([heading, *_Typesetter(texts, number_format, rng).paragraphs(notes)])


def _add_misprint(texts: list[str], rng: Random) -> None:
    misprints = [
        (ply, re.sub(old, new, text, count=1))
        for ply, text in enumerate(texts)
        for old, new in _MISPRINTS
        if re.search(old, text)
    ]
    for ply, text in rng.sample(misprints, min(1, len(misprints))):
        texts[ply] = text


class _Typesetter:
    """Lays out the written moves of one game in a layout that it chooses at random."""

    def __init__(self, texts: list[str], number_format: str, rng: Random) -> None:
        self._texts = texts
        self._number_format = number_format
        self._rng = rng
        self._widest = max(map(len, texts))
        self._layout = rng.choice(
            ["line", "line", "columns", "columns", "four columns", "fractions", "sides"]
        )
        self._repeats_number = rng.random() < 0.4
        self._gap = rng.choice([1, 2, 2, 4, 8, 0])  # With 0, a tab separates the columns.
        self._width = rng.choice([44, 60, 72])
        self._margin = " " * rng.choice([0, 2, 6])
        self._punctuation = rng.choice([(",", ";"), (",", ","), (",", ".")])
        if " " not in "".join(texts) and rng.random() < 0.7:
            self._punctuation = ("", "")

    def paragraphs(self, notes: dict[int, str]) -> list[str]:
        """Blocks of moves, each followed by the note on its last half-move."""
        if self._layout in ("four columns", "sides"):
            notes = {}
        parts = []
        if self._layout == "columns" and self._rng.random() < 0.6:
            parts.append(f"{self._margin}    {'WHITE.':<{self._widest + self._gap}}   BLACK.")
        start = 0
        for last in sorted({*notes, len(self._texts) - 1}):
            lines = self._lay_out(self._rows(start, last))
            if len(lines) > 8 and self._layout in ("line", "columns") and self._rng.random() < 0.4:
                self._insert_page_break(lines)
            parts.append("\n".join(self._margin + line for line in lines).rstrip())
            if last in notes:
                parts.append(textwrap.fill(notes[last], self._width))
            start = last + 1
        return parts

    def _rows(self, start: int, last: int) -> list[_Row]:
        cells = [*self._texts[start : last + 1], ""]
        if start % 2:
            cells.insert(0, "...")
        pairs = zip(cells[::2], cells[1::2], strict=False)
        return [
            _Row(self._number_format.format(number), white, black)
            for number, (white, black) in enumerate(pairs, start // 2 + 1)
        ]

    def _lay_out(self, rows: list[_Row]) -> list[str]:
        lay_out = {
            "line": self._running_line,
            "columns": self._columns,
            "four columns": self._four_columns,
            "fractions": self._fractions,
            "sides": self._separate_sides,
        }
        return lay_out[self._layout](rows)

    def _running_line(self, rows: list[_Row]) -> list[str]:
        after_white, after_black = self._punctuation
        words = []
        for number, white, black in rows:
            words.append(number + (white if white == "..." else white + after_white))
            words.append(black + after_black if black else "")
        text = re.sub(r"(?<!\.)\.\.(?!\.)", ".", " ".join(words))
        return textwrap.wrap(text, self._width, break_on_hyphens=False)

    def _columns(self, rows: list[_Row]) -> list[str]:
        lines = []
        for number, white, black in rows:
            left = white.ljust(self._widest + self._gap) if self._gap else f"{white}\t"
            right = number + black if self._repeats_number and black else black
            lines.append(f"{number:>5}{left}{right}")
        return lines

    def _four_columns(self, rows: list[_Row]) -> list[str]:
        lines = [line.expandtabs() for line in self._columns(rows)]
        half = (len(lines) + 1) // 2
        width = max(map(len, lines)) + 2
        pairs = zip(lines[:half], [*lines[half:], ""], strict=False)
        return [left.ljust(width) + right for left, right in pairs]

    def _fractions(self, rows: list[_Row]) -> list[str]:
        lines = []
        for number, white, black in rows:
            lines += [f"      {white}", f"{number:>6}{'-' * self._widest}", f"      {black}", ""]
        return lines

    def _separate_sides(self, rows: list[_Row]) -> list[str]:
        whites = [row.number + row.white for row in rows if row.white]
        blacks = [row.number + row.black for row in rows if row.black]
        return ["White.", *whites, "", "Black.", *blacks, ""]

    def _insert_page_break(self, lines: list[str]) -> None:
        page = self._rng.randrange(10, 400)
        head = self._rng.choice([f"{page}", f"{page}      THE CHESS COMPANION.", f"[Pg {page}]"])
        lines.insert(self._rng.randrange(2, len(lines) - 2), f"\n{head}\n")
