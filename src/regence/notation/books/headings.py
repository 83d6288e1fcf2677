"""What the words before a score say: players, place, odds and start."""

import re
from collections.abc import Iterator, Sequence

from regence.board.board import Board
from regence.board.piece import BLACK, WHITE, Color
from regence.board.squares import Square

_LONGEST = 12_000  # characters before a game that are looked at
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_NEW = re.compile(
    r"\s*(?:(?:GAME|Game|PARTIE|Partie|PARTIDA|Partida|PARTITA|Partita)\s+(?:N[Oo°º]\.?\s*)?"
    r"(?:\d+|[IVXLC]+|(?i:THE \w+))\b"
    r"|(?:EXAMPLE|Example|ENDING|PROBLEM|Problem|CHAPTER|No\.|NO\.)\s+(?:\d+|[IVXLC]+)\b(?:[.:]"
    r"|\s*$)"
    r"|[A-Z ]{0,40}\bVARIATION\b|(?:[A-Z][a-z]+ )?Variation\b[^a-z]*$|\[Event )"
)
WHITE_WORDS, BLACK_WORDS = (
    r"white|blancs|blancas|wei(?:ss|ß)|bianco",
    r"black|noirs|negras|schwarz|nero",
)
_COLUMNS = re.compile(
    rf"(?im)^\s*({WHITE_WORDS}|{BLACK_WORDS})\b[.:]?\s*(\(.{{0,60}}\))?\.?"
    rf"\s+({WHITE_WORDS}|{BLACK_WORDS})\b[.:]?\s*(\(.{{0,60}}\))?\.?\s*$"
)
_NAMED = re.compile(
    rf"(?im)\b(?:({WHITE_WORDS})|{BLACK_WORDS})\s*(?::|\.?--|\.?—)\s*(\S.{{0,60}}?)\.?\s*(?=\b(?:{WHITE_WORDS}"
    rf"|{BLACK_WORDS})\s*(?::|\.?--|\.?—)|$)"
)
_TITLE = r"(?:Messrs|MM|Mr|M|Drs?|Herr|Hon|Capt|Captain|Rev|Sir|Prof)\b\.?\s*"
# A full stop after any other word ends the sentence, and the name with it.
_SHORTENED = (
    r"(?:[A-ZÀ-Þ]\.){1,3}|(?:[A-Z][b-df-hj-np-tv-z]|Mrs|Rev|Hon|Prof|Capt|Col|Geo|Chas|Thos|Jas)\."
)
_NAME_PART = r"[A-ZÀ-Þ][\w'’-]{0,40}"
_NAME = (
    rf"(?:(?:{_SHORTENED})[^\S\n]?|(?:{_NAME_PART}|of|de|der|la|von|van)[^\S\n]){{0,6}}"
    r"[A-ZÀ-Þ][\w'’-]{1,40}"
)
_MONTHS = (
    "january february march april may june july august september october november december"
).split()
_BETWEEN = re.compile(
    rf"[Bb]etween\s+(?:{_TITLE})?({_NAME})(?:,? of [^,]{{1,40}},?)?,?"
    rf"\s+and\s+(?:{_TITLE})?({_NAME})"
)
_VERSUS = re.compile(rf"(?m)^\s*({_NAME})(?:\s+(?:vs?\.?|-+)\s+|\s?[–—]\s?)({_NAME})\s*(?:[,.(]|$)")
_TAG = re.compile(r'(?m)^\s*\[([A-Za-z]\w*) "((?:[^"\\\n]|\\.)*)"\]')
_YEAR = re.compile(r"\b(1[4-9]\d\d|20\d\d)\b")
_PLACE = re.compile(
    r"(?:[(,]\s*|^\s*|\bat\s+)([A-Z][\w. ]{2,30}?),? (?:in )?(?:1[4-9]|20)\d\d", re.MULTILINE
)
_REFERS = re.compile(
    r"(?i)\bas (?:before|above|in\b)|\brepeat|\bsame as|\bfirst \w+ moves|\bup to\b|\b"
    r"(?:commencing|beginning|continued) (?:also )?(?:at|from)"
)
_REFERENCE = re.compile(
    rf"(?i)\b(?:(?:{'|'.join(_ORDINALS)}) (?:variation|game)|(?:game|variation) (?:no\. ?)?(?:\d+"
    r"|[IVXLC]+))\b"
)
_PICTURED = re.compile(r"(?i)\bdiagram\b|\bposition\b|\bfig\. ?\d")
_SECOND_FIRST = re.compile(
    r"(?i)\bblack (?:(?:moves|plays) first|(?:to move|to play|ha(?:s|ving) the (?:first )?move)\b"
    r"|(?:moves|plays|begins)(?=[.:)]| and (?:wins|mates|draws)|$))"
)

_MAN = (
    r"(?:(?P<wing>K|Q)(?:ing|ueen)?\.?(?:['’]s)?\s*)?"
    r"(?:(?P<file>R|Kt|Kn|N|B)(?:ook|ight|ishop)?\.?(?:['’]s)?\s*(?=P))?"
    r"(?P<man>R(?:ook)?|Kt|Knight|N|B(?:ishop)?|P(?:awn)?|Q(?:ueen)?)\b(?!['’])"
)
_IN_WORDS = re.compile(r"\b(?:king|queen|rook|bishop|knight|pawn)\b")
_REMOVE = re.compile(
    r"(?:(?P<giver>White|Black) (?:\w+ )?)?"
    r"(?:[Rr]emove|[Ww]ithout(?= (?:White|Black|his))|[Tt]ake off)\s+(?:the\s+)?"
    rf"(?:(?P<side>White|Black)(?:['’]s)?\s+|his\s+)?{_MAN}"
)
_AND_ANOTHER = re.compile(rf"\.?(?:,| and)\s+(?:his\s+|(?P<side>White|Black)['’]s\s+)?{_MAN}")
_GIVES = re.compile(
    rf"(?:(?P<side>White|Black)\s+)?(?:[Gg]iv(?:es|ing)|[Oo]dds of)\s+(?:the odds of\s+)?"
    rf"(?:(?:a|the|his|her)\s+)?{_MAN}(?!\.? (?:for|up|away|back)\b)"
    r"|(?P<named>(?i:queen|rook|knight|bishop))[- ](?i:odds)"
)
_PAWN_AND_MOVE = re.compile(r"(?i)pawn and (?:(two|three) moves|(?:the |one )?move)")
_BACK_RANK = {"R": 0, "K": 1, "N": 1, "B": 2}  # on the queen's wing; K is Kt or Knight

_SUPPOSED = re.compile(
    r"(?i)\b(?:if|would|should|could|might|had|usually|generally|even terms|instead|better)\b"
)


def is_supposed(words: str) -> bool:
    """Whether they tell of what did not happen in this game."""
    return bool(_SUPPOSED.search(words))


def starts_anew(line: str) -> bool:
    """Whether it is the heading of a game, an example or a chapter."""
    return bool(_NEW.match(line))


def is_furniture(line: str) -> bool:
    """The names over the columns, and tags: they belong in no comment."""
    line = " ".join(line.split())
    return bool(
        _COLUMNS.match(line)
        or _TAG.match(line)
        or re.fullmatch(rf"(?i)(?:(?:{WHITE_WORDS}|{BLACK_WORDS})[.:]? ?)+", line)
    )


class Preamble:
    """The text from a game's heading to its first move."""

    def __init__(self, text: str) -> None:
        text = re.sub(r"[^\S\n]{4,}", "   ", text)
        if len(text) > _LONGEST:
            text = f"{text[: _LONGEST // 2]} … {text[-_LONGEST // 2 :]}"
        self.text, self._prose = text, " ".join(_TAG.sub("", text).split())
        self._columns = next(reversed(list(_COLUMNS.finditer(text))), None)
        below = text[self._columns.end() :].strip().partition("\n")[0] if self._columns else ""
        names = re.split(r" {2,}", below.strip())
        are_names = len(names) == 2 and all(
            len(name.split()) <= 6 and not name[0].isdigit() for name in names
        )
        self._names_below = names if are_names else []

    def _is_furniture(self, line: str) -> bool:
        return is_furniture(line) or re.split(r" {2,}", line.strip()) == self._names_below

    @property
    def title(self) -> str:
        paragraphs = re.split(r"\n\s*\n", _TAG.sub("", self.text).strip())
        lines = [
            line
            for line in paragraphs[0].splitlines()
            if not self._is_furniture(line) and not _NAMED.search(line)
        ]
        title = " ".join(" ".join(lines).replace(".--", ". ").split()).strip(" .")
        return (
            title
            if len(title) <= 200 and (starts_anew(paragraphs[0]) or len(lines) <= 2)
            else title[:200].split(". ")[0] * starts_anew(title)
        )

    def tags(self) -> dict[str, str]:
        given = {name: re.sub(r"\\(.)", r"\1", value) for name, value in _TAG.findall(self.text)}
        if given:
            return given
        tags = {"Event": self.title} if self.title else {}
        short = " ".join(part for part in re.split(r"\n\s*\n", self.text) if len(part) < 250)
        if year := _YEAR.search(short):
            tags["Date"] = f"{year[1]}.??.??"
        place = _PLACE.search(short)
        if place and place[1].split()[0].lower() not in ("match", "played", "game", "in", *_MONTHS):
            tags["Site"] = place[1]
        return tags | dict(self._players())

    def _players(self) -> Iterator[tuple[str, str]]:
        if named := _NAMED.findall(self.text):
            for white, words in named:
                name = re.match(rf"({_NAME})\. ", words)  # another sentence may follow
                is_whole = name and not re.fullmatch(_SHORTENED, f"{name[1].split()[-1]}.")
                yield "White" if white else "Black", name[1] if name and is_whole else words
            return
        sides = ("Black", "White") if self.first_mover == BLACK else ("White", "Black")
        if self._columns:
            hints = [(self._columns[n] or "").strip("()") for n in (2, 4)]
            hints = hints if any(hints) else self._names_below or hints
            pair = _BETWEEN.search(self._paragraphs())
            names = pair.groups() if pair else re.findall(rf"{_TITLE}({_NAME})", self.title)
            for side, hint in zip(sides, hints, strict=True):
                if player := _name_meant(hint, names):
                    yield side, player
            if any(hints):
                return
        if versus := _VERSUS.search(self.text):
            yield from zip(sides, versus.groups(), strict=True)

    def _paragraphs(self) -> str:
        """One on each line, so that no name runs on into the next or into the columns' heads."""
        lines = ("" if self._is_furniture(line) else line for line in self.text.splitlines())
        parts = re.split(r"\n\s*\n", "\n".join(lines))
        return "\n".join(" ".join(part.split()) for part in parts)

    @property
    def first_mover(self) -> Color:
        """The side in the first column."""
        if self._columns:
            return bool(re.fullmatch(f"(?i){WHITE_WORDS}", self._columns[1]))
        return not _SECOND_FIRST.search(self._prose[-200:])

    def doubt(self, start: Board) -> str:
        """About a game from the first move, where only loose words have said how it starts."""
        if start.turn == BLACK and not self._columns and not _PAWN_AND_MOVE.search(self._prose):
            return "Black is taken to move first"
        speaks_of_odds = re.search(r"(?i)\b(?:at|the|giv\w+) odds\b", self._prose[-300:])
        is_usual = start.board_fen() == Board().board_fen()
        return "odds are spoken of, but it is read with all the men" * bool(
            speaks_of_odds and is_usual
        )

    def note(self) -> str:
        """All that is not in the tags."""
        lines = (line for line in self.text.splitlines() if not self._is_furniture(line))
        words = " ".join(" ".join(lines).replace("{", " ").replace("}", " ").split())
        return "" if words.strip(" .") == self.title or not re.search("[a-z]{2}", words) else words

    @property
    def refers_back(self) -> bool:
        return bool(_REFERS.search(self._prose))

    def references(self) -> list[str]:
        """The earlier games that it names, besides its own name."""
        own = self.title.lower()[:40] if starts_anew(self.text.lstrip("\n")) else ""
        return [
            name.lower()
            for name in _REFERENCE.findall(self._prose)
            if not re.match(rf"{re.escape(name.lower())}\b", own)
        ]

    @property
    def speaks_of_a_position(self) -> bool:
        return bool(_PICTURED.search(self._prose[-600:]))

    def odds(self) -> list[list[Square]]:
        """Each way to read the odds, as the squares to empty; the likeliest first."""
        prose = _IN_WORDS.sub(lambda word: word[0].title(), self._prose[-700:])
        prose = " ".join(it for it in re.split(r"(?<=[a-z]{3}\.) ", prose) if not is_supposed(it))
        if removed := list(_REMOVE.finditer(prose)):
            ways = [
                [square for found in removed for square in _squares(found, side)]
                for side in (WHITE, BLACK)
            ]
        elif _PAWN_AND_MOVE.search(prose):
            ways = [[53 if self.first_mover else 13]]
        elif (
            (given := _GIVES.search(prose))
            and (given["man"] or "")[:1] != "P"
            and ("dds" in prose.lower() or given.start() < len(self.title) + 10)
        ):
            ways = [
                list(_squares(given, side)) for side in (self.first_mover, not self.first_mover)
            ]
        else:
            return []
        return [way for place, way in enumerate(ways) if way not in ways[:place]]


def _name_meant(hint: str, names: Sequence[str]) -> str:
    """ "Between" gives no colours, so the surname or the initial over a column must."""
    short = re.sub(rf"(?i)^{_TITLE}(?=\S)", "", hint).strip(". -").casefold()
    if not short:
        return ""
    names = [name for name in names if not re.fullmatch(_TITLE, name)]
    # In "Harrwitz of Paris" the last word is a place, unless the column is headed by it.
    for people in ([name.partition(" of ")[0] for name in names], names):
        surnames = {name: name.split()[-1].casefold() for name in people}
        same = [name for name, surname in surnames.items() if surname == short.split()[-1]]
        fitting = same or [name for name in people if surnames[name].startswith(short.split()[-1])]
        if fitting:
            return fitting[0] if len(fitting) == 1 and len(fitting[0].strip(".")) > 1 else hint
    return hint


def _squares(first: re.Match[str], side: Color) -> Iterator[Square]:
    """Of a man, and of those that are listed after him."""
    found: re.Match[str] | None = first
    side = {"White": WHITE, "Black": BLACK}.get(first.groupdict().get("giver") or "", side)
    while found:
        side = side if found["side"] is None else found["side"] == "White"
        yield _square(found, side)
        found = _AND_ANOTHER.match(found.string, found.end())


def _square(found: re.Match[str], side: Color) -> Square:
    """A piece is the queen's, and a pawn the king's bishop's, unless another is named."""
    man = (found["man"] or found["named"]).upper()[0]
    if man == "P":
        file = _BACK_RANK[found["file"][0]] if found["file"] else 3 if found["wing"] else 2
        return (7 - file if found["wing"] != "Q" else file) + (8 if side else 48)
    file = 3 if man == "Q" else 7 - _BACK_RANK[man] if found["wing"] == "K" else _BACK_RANK[man]
    return file + (0 if side else 56)
