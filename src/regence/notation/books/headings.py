"""Reads the words before a score: the title, the players, the place and who moves first."""

import re
from collections.abc import Iterator, Sequence

from regence.board.board import Board
from regence.board.piece import BLACK, Color
from regence.support.messages import Message

_MAX_PREAMBLE_CHARS = 12_000
_MAX_TITLE_CHARS = 200
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_HEADING = re.compile(
    r"\s*(?:(?:GAME|Game|PARTIE|Partie|PARTIDA|Partida|PARTITA|Partita)\s+(?:N[Oo°º]\.?\s*)?"
    r"(?:\d+|[IVXLC]+|(?i:THE \w+))\b"
    r"|(?:EXAMPLE|Example|ENDING|PROBLEM|Problem|CHAPTER|No\.|NO\.)\s+(?:\d+|[IVXLC]+)\b(?:[.:]"
    r"|\s*$)"
    r"|[A-Z ]{0,40}\bVARIATION\b|(?:[A-Z][a-z]+ )?Variation\b[^a-z]*$|\[Event )"
)
WHITE_WORDS = r"white|blancs|blancas|wei(?:ss|ß)|bianco"
BLACK_WORDS = r"black|noirs|negras|schwarz|nero"
_COLUMN_HEADS = re.compile(
    rf"(?im)^\s*({WHITE_WORDS}|{BLACK_WORDS})\b[.:]?\s*(\(.{{0,60}}\))?\.?"
    rf"\s+({WHITE_WORDS}|{BLACK_WORDS})\b[.:]?\s*(\(.{{0,60}}\))?\.?\s*$"
)
_SIDE_AND_NAME = re.compile(
    rf"(?im)\b(?:({WHITE_WORDS})|{BLACK_WORDS})\s*(?::|\.?--|\.?—)\s*(\S.{{0,60}}?)\.?\s*(?=\b(?:{WHITE_WORDS}"
    rf"|{BLACK_WORDS})\s*(?::|\.?--|\.?—)|$)"
)
_HONORIFIC = r"(?:Messrs|MM|Mr|M|Drs?|Herr|Hon|Capt|Captain|Rev|Sir|Prof)\b\.?\s*"
# A full stop after any word but these ends the sentence, and the name with it.
_ABBREVIATION = (
    r"(?:[A-ZÀ-Þ]\.){1,3}|(?:[A-Z][b-df-hj-np-tv-z]|Mrs|Rev|Hon|Prof|Capt|Col|Geo|Chas|Thos|Jas)\."
)
_NAME_PART = r"[A-ZÀ-Þ][\w'’-]{0,40}"
_NAME = (
    rf"(?:(?:{_ABBREVIATION})[^\S\n]?|(?:{_NAME_PART}|of|de|der|la|von|van)[^\S\n]){{0,6}}"
    r"[A-ZÀ-Þ][\w'’-]{1,40}"
)
_MONTHS = (
    "january february march april may june july august september october november december"
).split()
_BETWEEN = re.compile(
    rf"[Bb]etween\s+(?:{_HONORIFIC})?({_NAME})(?:,? of [^,]{{1,40}},?)?,?"
    rf"\s+and\s+(?:{_HONORIFIC})?({_NAME})"
)
_VERSUS = re.compile(rf"(?m)^\s*({_NAME})(?:\s+(?:vs?\.?|-+)\s+|\s?[–—]\s?)({_NAME})\s*(?:[,.(]|$)")
_TAG = re.compile(r'(?m)^\s*\[([A-Za-z]\w*) "((?:[^"\\\n]|\\.)*)"\]')
_YEAR = re.compile(r"\b(1[4-9]\d\d|20\d\d)\b")
_PLACE = re.compile(
    r"(?:[(,]\s*|^\s*|\bat\s+)([A-Z][\w. ]{2,30}?),? (?:in )?(?:1[4-9]|20)\d\d", re.MULTILINE
)
_REFERS_BACK = re.compile(
    r"(?i)\bas (?:before|above|in\b)|\brepeat|\bsame as|\bfirst \w+ moves|\bup to\b|\b"
    r"(?:commencing|beginning|continued) (?:also )?(?:at|from)"
)
_GAME_NAME = re.compile(
    rf"(?i)\b(?:(?:{'|'.join(_ORDINALS)}) (?:variation|game)|(?:game|variation) (?:no\. ?)?(?:\d+"
    r"|[IVXLC]+))\b"
)
_MENTIONS_DIAGRAM = re.compile(r"(?i)\bdiagram\b|\bposition\b|\bfig\. ?\d")
_BLACK_MOVES_FIRST = re.compile(
    r"(?i)\bblack (?:(?:moves|plays) first|(?:to move|to play|ha(?:s|ving) the (?:first )?move)\b"
    r"|(?:moves|plays|begins)(?=[.:)]| and (?:wins|mates|draws)|$))"
)

PAWN_AND_MOVE = re.compile(r"(?i)pawn and (?:(two|three) moves|(?:the |one )?move)")
_HYPOTHETICAL = re.compile(
    r"(?i)\b(?:if|would|should|could|might|had|usually|generally|even terms|instead|better)\b"
)


def is_hypothetical(words: str) -> bool:
    """Whether the words tell of something that did not happen in this game."""
    return bool(_HYPOTHETICAL.search(words))


def is_heading(line: str) -> bool:
    """Whether the line is the heading of a game, an example or a chapter."""
    return bool(_HEADING.match(line))


def is_column_head_or_tag(line: str) -> bool:
    """Such a line belongs in no comment."""
    line = " ".join(line.split())
    return bool(
        _COLUMN_HEADS.match(line)
        or _TAG.match(line)
        or re.fullmatch(rf"(?i)(?:(?:{WHITE_WORDS}|{BLACK_WORDS})[.:]? ?)+", line)
    )


class Preamble:
    """The text from a game's heading to its first move. `prose` is that text on one line."""

    def __init__(self, text: str) -> None:
        text = re.sub(r"[^\S\n]{4,}", "   ", text)
        if len(text) > _MAX_PREAMBLE_CHARS:
            half = _MAX_PREAMBLE_CHARS // 2
            text = f"{text[:half]} … {text[-half:]}"
        self.text = text
        self.prose = " ".join(_TAG.sub("", text).split())
        column_heads = list(_COLUMN_HEADS.finditer(text))
        self._column_heads = column_heads[-1] if column_heads else None
        self._names_under_heads = self._find_names_under_heads()

    def _find_names_under_heads(self) -> list[str]:
        """The two players, if they are named on the line under "White" and "Black"."""
        if not self._column_heads:
            return []
        below = self.text[self._column_heads.end() :].strip().partition("\n")[0]
        names = _split_columns(below)
        if len(names) != 2 or any(len(name.split()) > 6 or name[0].isdigit() for name in names):
            return []
        return names

    def _is_head_or_tag(self, line: str) -> bool:
        return is_column_head_or_tag(line) or _split_columns(line) == self._names_under_heads

    @property
    def title(self) -> str:
        """The first paragraph, if it is a heading or is short."""
        paragraph = re.split(r"\n\s*\n", _TAG.sub("", self.text).strip())[0]
        lines = [
            line
            for line in paragraph.splitlines()
            if not self._is_head_or_tag(line) and not _SIDE_AND_NAME.search(line)
        ]
        title = " ".join(" ".join(lines).replace(".--", ". ").split()).strip(" .")
        if len(title) <= _MAX_TITLE_CHARS and (is_heading(paragraph) or len(lines) <= 2):
            return title
        return title[:_MAX_TITLE_CHARS].split(". ")[0] if is_heading(title) else ""

    def tags(self) -> dict[str, str]:
        """The PGN tags that are printed, or else those that the words suggest."""
        printed = {name: re.sub(r"\\(.)", r"\1", value) for name, value in _TAG.findall(self.text)}
        if printed:
            return printed
        tags = {"Event": self.title} if self.title else {}
        short_paragraphs = " ".join(
            part for part in re.split(r"\n\s*\n", self.text) if len(part) < 250
        )
        if year := _YEAR.search(short_paragraphs):
            tags["Date"] = f"{year[1]}.??.??"
        place = _PLACE.search(short_paragraphs)
        if place and place[1].split()[0].lower() not in ("match", "played", "game", "in", *_MONTHS):
            tags["Site"] = place[1]
        return tags | dict(self._players())

    def _players(self) -> Iterator[tuple[str, str]]:
        """Each side whose player is known, with the name."""
        if named := _SIDE_AND_NAME.findall(self.text):
            for white, words in named:
                yield "White" if white else "Black", _cut_after_name(words)
            return
        sides = ("Black", "White") if self.first_mover == BLACK else ("White", "Black")
        if self._column_heads:
            short_names = [(self._column_heads[group] or "").strip("()") for group in (2, 4)]
            if not any(short_names):
                short_names = self._names_under_heads
            if short_names:
                full_names = self._full_names()
                for side, short_name in zip(sides, short_names, strict=True):
                    if player := _expand_name(short_name, full_names):
                        yield side, player
                return
        if versus := _VERSUS.search(self.text):
            yield from zip(sides, versus.groups(), strict=True)

    def _full_names(self) -> Sequence[str]:
        """The names in "between A and B", or those with a title such as "Mr." in the heading."""
        # Each paragraph gets its own line, so that no name runs on into the next one.
        lines = ("" if self._is_head_or_tag(line) else line for line in self.text.splitlines())
        paragraphs = re.split(r"\n\s*\n", "\n".join(lines))
        pair = _BETWEEN.search("\n".join(" ".join(paragraph.split()) for paragraph in paragraphs))
        return pair.groups() if pair else re.findall(rf"{_HONORIFIC}({_NAME})", self.title)

    @property
    def first_mover(self) -> Color:
        """The side in the first column. In old books, Black may move first."""
        if self._column_heads:
            return bool(re.fullmatch(f"(?i){WHITE_WORDS}", self._column_heads[1]))
        return not _BLACK_MOVES_FIRST.search(self.prose[-200:])

    def doubt_about(self, start: Board) -> Message | None:
        """Any doubt about reading the game from this start, when no FEN or diagram gave it."""
        if start.turn == BLACK and not self._column_heads and not PAWN_AND_MOVE.search(self.prose):
            return Message("book_black_moves_first", "Black is taken to move first")
        mentions_odds = re.search(r"(?i)\b(?:at|the|giv\w+) odds\b", self.prose[-300:])
        if mentions_odds and start.board_fen() == Board().board_fen():
            return Message(
                "book_odds_unread", "odds are mentioned, but it is read with all the pieces"
            )
        return None

    def comment(self) -> str:
        """The comment before the first move, which is empty if it would only repeat the title."""
        lines = (line for line in self.text.splitlines() if not self._is_head_or_tag(line))
        words = " ".join(" ".join(lines).replace("{", " ").replace("}", " ").split())
        return "" if words.strip(" .") == self.title or not re.search("[a-z]{2}", words) else words

    @property
    def refers_back(self) -> bool:
        """Whether it says that the first moves are those of an earlier game."""
        return bool(_REFERS_BACK.search(self.prose))

    def references(self) -> list[str]:
        """The names of the earlier games that it mentions."""
        own_name = self.title.lower()[:40] if is_heading(self.text.lstrip("\n")) else ""
        names = [name.lower() for name in _GAME_NAME.findall(self.prose)]
        return [name for name in names if not re.match(rf"{re.escape(name)}\b", own_name)]

    @property
    def mentions_diagram(self) -> bool:
        return bool(_MENTIONS_DIAGRAM.search(self.prose[-600:]))


def _split_columns(line: str) -> list[str]:
    return re.split(r" {2,}", line.strip())


def _cut_after_name(words: str) -> str:
    """Remove any sentence that follows a name on its line."""
    name = re.match(rf"({_NAME})\. ", words)
    if name and not re.fullmatch(_ABBREVIATION, f"{name[1].split()[-1]}."):
        return name[1]
    return words


def _expand_name(short_name: str, full_names: Sequence[str]) -> str:
    """The full name for the surname or initial over a column, if exactly one matches."""
    plain = re.sub(rf"(?i)^{_HONORIFIC}(?=\S)", "", short_name).strip(". -").casefold()
    if not plain:
        return ""
    wanted = plain.split()[-1]
    full_names = [name for name in full_names if not re.fullmatch(_HONORIFIC, name)]
    # In "Harrwitz of Paris" the last word is a place, unless the column is headed by it.
    for names in ([name.partition(" of ")[0] for name in full_names], full_names):
        surnames = {name: name.split()[-1].casefold() for name in names}
        matches = [name for name, surname in surnames.items() if surname == wanted]
        matches = matches or [name for name in names if surnames[name].startswith(wanted)]
        if len(matches) == 1 and len(matches[0].strip(".")) > 1:
            return matches[0]
        if matches:
            break
    return short_name
