"""Reads the odds at which a game was played, such as "Remove White's Queen's Knight"."""

import re
from collections.abc import Iterator

from regence.board.piece import BLACK, WHITE, Color
from regence.board.squares import F2, F7, Square
from regence.notation.books.headings import PAWN_AND_MOVE, Preamble, is_hypothetical

_PIECE = (
    r"(?:(?P<wing>K|Q)(?:ing|ueen)?\.?(?:['’]s)?\s*)?"
    r"(?:(?P<file>R|Kt|Kn|N|B)(?:ook|ight|ishop)?\.?(?:['’]s)?\s*(?=P))?"
    r"(?P<piece>R(?:ook)?|Kt|Knight|N|B(?:ishop)?|P(?:awn)?|Q(?:ueen)?)\b(?!['’])"
)
_PIECE_NAME = re.compile(r"\b(?:king|queen|rook|bishop|knight|pawn)\b")
_REMOVE = re.compile(
    r"(?:(?P<giver>White|Black) (?:\w+ )?)?"
    r"(?:[Rr]emove|[Ww]ithout(?= (?:White|Black|his))|[Tt]ake off)\s+(?:the\s+)?"
    rf"(?:(?P<side>White|Black)(?:['’]s)?\s+|his\s+)?{_PIECE}"
)
_AND_ANOTHER = re.compile(rf"\.?(?:,| and)\s+(?:his\s+|(?P<side>White|Black)['’]s\s+)?{_PIECE}")
_GIVES = re.compile(
    rf"(?:(?P<side>White|Black)\s+)?(?:[Gg]iv(?:es|ing)|[Oo]dds of)\s+(?:the odds of\s+)?"
    rf"(?:(?:a|the|his|her)\s+)?{_PIECE}(?!\.? (?:for|up|away|back)\b)"
    r"|(?P<named>(?i:queen|rook|knight|bishop))[- ](?i:odds)"
)
# These are the pieces' files on the queenside, by their initials. K is for Kt or Knight.
_QUEENSIDE_FILES = {"R": 0, "K": 1, "N": 1, "B": 2, "Q": 3}


def read_odds(preamble: Preamble) -> list[list[Square]]:
    """Each way to read the odds, as the squares to empty. The likeliest comes first."""
    prose = _PIECE_NAME.sub(lambda word: word[0].title(), preamble.prose[-700:])
    sentences = re.split(r"(?<=[a-z]{3}\.) ", prose)
    prose = " ".join(sentence for sentence in sentences if not is_hypothetical(sentence))
    if removals := list(_REMOVE.finditer(prose)):
        likely, other = (
            [square for removal in removals for square in _listed_squares(removal, side)]
            for side in (WHITE, BLACK)
        )
    elif PAWN_AND_MOVE.search(prose):
        return [[F7 if preamble.first_mover == WHITE else F2]]
    else:
        given = _GIVES.search(prose)
        if not given or not _gives_odds(given, preamble.title):
            return []
        # Unless the book says otherwise, the giver of a piece moves first.
        likely = list(_listed_squares(given, preamble.first_mover))
        other = list(_listed_squares(given, not preamble.first_mover))
    return [likely] if other == likely else [likely, other]


def _gives_odds(given: re.Match[str], title: str) -> bool:
    """Outside a title, "gives the Queen" may describe a sacrifice, unless odds are mentioned."""
    if (given["piece"] or "").startswith("P"):
        return False
    return "dds" in given.string.lower() or given.start() < len(title) + 10


def _listed_squares(first: re.Match[str], side: Color) -> Iterator[Square]:
    """The starting squares of a piece and of those that are listed after it."""
    if giver := first.groupdict().get("giver"):
        side = giver == "White"
    found: re.Match[str] | None = first
    while found:
        if found["side"]:
            side = found["side"] == "White"
        yield _starting_square(found, side)
        found = _AND_ANOTHER.match(found.string, found.end())


def _starting_square(found: re.Match[str], side: Color) -> Square:
    """A piece is the queen's, and a pawn is the king's bishop's, unless another is named."""
    initial = (found["piece"] or found["named"]).upper()[0]
    if initial == "P":
        rank = 1 if side == WHITE else 6
        is_kingside = found["wing"] != "Q"
        if found["file"]:
            file = _QUEENSIDE_FILES[found["file"][0]]
        else:
            file = _QUEENSIDE_FILES["Q" if found["wing"] else "B"]
    else:
        rank = 0 if side == WHITE else 7
        is_kingside = found["wing"] == "K" and initial != "Q"
        file = _QUEENSIDE_FILES[initial]
    return 8 * rank + (7 - file if is_kingside else file)
