"""Prints a game as some unknown book might: respelt, relaid, annotated, and perhaps misprinted."""

import re
import textwrap
from random import Random

from regence import Board, Move
from regence.notation import write_move

# For each notation, the choices that a printer makes once: a pattern, and what he may put for it.
_ENGLISH = {
    r"Kt|N": ["Kt", "Kt", "N", "S"],
    r" ch\b": [" ch", " ch.", " (ch)", " (ch.)", "+", "†", ": ch.", " check", "ch"],
    r" mate": [" mate", " Mate.", " (mate)", " checkmate"],
    r" e\.p\.": [" e.p.", " en passant", " (e.p.)", " ep", ""],
    r"O-O-O|Castles Q R": ["O-O-O", "0-0-0", "Castles Q R", "Castles (Q)", "Castles Q side"],
    r"^O-O(?!-)|^Castles( K R)?(?! [Q(])": ["O-O", "0-0", "Castles K R", "o--o", "Castles (K)"],
}
_HABITS = {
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
_NOTATIONS = [*_HABITS, *["descriptive", "classic", "victorian"] * 3]
_NOTES = (
    "Better was {label}{other}, as was shown afterwards in a long analysis of this game.",
    "{label}{other} would have been answered at once, and with advantage.",
    "A natural move. If {label}{other}, the reply is obvious; while after {other} again there is"
    " little to be hoped for.",
    "The attack is now very strong, and the Queen cannot come to the rescue in time.",
    "Here the books give {label}{other}.",
)
_SLIPS = (
    ("K(?!t)", "R"), ("R", "K"), ("R", "B"), ("B", "R"), ("Q", "O"), ("Kt", "K"), ("3", "8"),
    ("5", "S"), ("1", "l"), ("6", "5"), (r"Q(?=\.? ?(Kt|[RBNS]))", "K"), (r"\be(?= ?\d)", "c"),
    (" to ", "to "), ("takes", "ta kes"), ("P", "F"), ("4", "A"),
)  # fmt: skip


def printed(moves: list[Move], chance: Random, *, misprint: bool = False) -> str:
    notation = chance.choice(_NOTATIONS)
    habits = [(old, chance.choice(news)) for old, news in _HABITS[notation].items()]

    def spelt(board: Board, move: Move) -> str:
        text = write_move(board, move, notation)
        for old, new in habits:
            text = re.sub(old, new, text)
        return text.strip()

    label = chance.choice(["{}. ", "{}. ", "{}. ", "{} ", "({}) ", "{}) ", "{}."])
    board, texts, notes, wordiness = Board(), [], {}, chance.choice([0, 0.05, 0.15])
    for ply, move in enumerate(moves):
        texts.append(spelt(board, move))
        if chance.random() < wordiness:
            other = spelt(board, chance.choice(list(board.legal_moves)))
            number = label.format(board.fullmove_number) + "... " * (ply % 2)
            notes[ply] = chance.choice(_NOTES).format(label=number, other=other)
        board.push(move)
    if misprint:
        slips = [
            (ply, re.sub(old, new, text, count=1))
            for ply, text in enumerate(texts)
            for old, new in _SLIPS
            if re.search(old, text)
        ]
        for ply, text in chance.sample(slips, min(1, len(slips))):
            texts[ply] = text
    return f"GAME No. {chance.randrange(1, 99)}.\n\nPlayed in 1858.\n\n" + "\n\n".join(
        _set(texts, notes, label, chance)
    )


def _set(texts: list[str], notes: dict[int, str], label: str, chance: Random) -> list[str]:
    layout = chance.choice(["line", "line", "columns", "columns", "twice", "fractions", "sides"])
    repeats, gap = chance.random() < 0.4, chance.choice([1, 2, 2, 4, 8, 0])
    width, margin = chance.choice([44, 60, 72]), " " * chance.choice([0, 2, 6])
    stops = chance.choice([(",", ";"), (",", ","), (",", ".")])
    stops = ("", "") if " " not in "".join(texts) and chance.random() < 0.7 else stops
    if layout in ("twice", "sides"):
        notes = {}
    parts, start, widest = [], 0, max(map(len, texts))
    if layout == "columns" and chance.random() < 0.6:
        parts.append(f"{margin}    {'WHITE.':<{widest + gap}}   BLACK.")
    for end in sorted({*notes, len(texts) - 1}):
        cells = ["..."] * (start % 2) + texts[start : end + 1] + [""]
        rows = [
            (label.format(number), white, black)
            for number, (white, black) in enumerate(
                zip(cells[::2], cells[1::2], strict=False), start // 2 + 1
            )
        ]
        lines = [
            f"{number:>5}{white:<{widest + gap if gap else 0}}{chr(9) * (not gap)}"
            f"{number * bool(repeats and black)}{black}"
            for number, white, black in rows
        ]
        if layout == "line":
            words = " ".join(
                f"{number}{white}{stops[0] * (white != '...')} {black}{stops[1] * bool(black)}"
                for number, white, black in rows
            )
            lines = textwrap.wrap(
                re.sub(r"(?<!\.)\.\.(?!\.)", ".", words), width, break_on_hyphens=False
            )
        elif layout == "twice":
            half = (len(lines) + 1) // 2
            lines = [line.expandtabs() for line in lines]
            longest = max(map(len, lines)) + 2
            lines = [
                f"{a:<{longest}}{b}"
                for a, b in zip(lines[:half], [*lines[half:], ""], strict=False)
            ]
        elif layout == "fractions":
            lines = [
                line
                for number, white, black in rows
                for line in (f"      {white}", f"{number:>6}{'-' * widest}", f"      {black}", "")
            ]
        elif layout == "sides":
            lines = [
                line
                for side, name in ((1, "White."), (2, "Black."))
                for line in (name, *(row[0] + row[side] for row in rows if row[side]), "")
            ]
        if len(lines) > 8 and layout in ("line", "columns") and chance.random() < 0.4:
            page = chance.randrange(10, 400)
            turn = chance.choice([f"{page}", f"{page}      THE CHESS COMPANION.", f"[Pg {page}]"])
            lines.insert(chance.randrange(2, len(lines) - 2), f"\n{turn}\n")
        parts.append("\n".join(margin + line for line in lines).rstrip())
        parts += [textwrap.fill(notes[end], width)] if end in notes else []
        start = end + 1
    return parts
