"""A person as an entry list describes him, and how each fact about him may be written."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from regence.board.errors import quote
from regence.support.blanks import looks_blank
from regence.support.text import folded, one_line
from regence.tournament.entries.birth_dates import is_impossible, read_birth
from regence.tournament.errors import TournamentError

LONGEST_NAME = 100
MAX_NAMESAKES = 100
ALIKE = 0.8  # how much of a name a misspelling of it has
# In FIDE's order of rank, then the arena and national titles.
TITLES = (
    "GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM", "NM", "WNM",
    "LM",
)  # fmt: skip
_OLD_TITLES = {
    "G": "GM", "M": "IM", "I": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM", "WI": "WIM",
    "WF": "WFM", "WC": "WCM", "MI": "IM", "MF": "FM", "GRANDMASTER": "GM",
    "INTERNATIONALMASTER": "IM", "FIDEMASTER": "FM", "CANDIDATEMASTER": "CM",
}  # fmt: skip
_NOTHING = re.compile(
    r"[-–—?.*]*|#?n/?a|none|null|nan|nr|u/r|unr\.?|un(rated|graded|known)|ug", re.I
)


@dataclass(frozen=True)
class Entrant:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    name: str
    rating: int | None = None
    title: str = ""
    federation: str = ""
    fide_id: str = ""
    born: str = ""  # a year, or 1990/11/30
    sex: str = ""  # m or w
    team: str = ""
    k: int | None = None
    games: int | None = None  # that his rating rests on

    @property
    def key(self) -> str:
        """The same for "Tal, Mikhail" and "Mikhail Tal"."""
        family, comma, given = folded(self.name).partition(",")
        return f"{given.strip()} {family.strip()}".strip() if comma else family

    def may_be(self, namesake: "Entrant") -> bool:
        facts = (self.fide_id, namesake.fide_id), (self.born[:4], namesake.born[:4])
        return all(mine == his for mine, his in facts if mine and his)

    def is_surely(self, namesake: "Entrant") -> bool:
        return self.may_be(namesake) and bool(
            (self.fide_id and namesake.fide_id) or (self.born and namesake.born)
        )


def is_respelling(old: str, new: str) -> bool:
    """Each word counts by itself, since a brother or a sister has most of the same name."""
    fewer, more = sorted((Entrant(name).key.split() for name in (old, new)), key=len)
    return all(any(_is_alike(word, other) for other in more) for word in fewer)


def _is_alike(word: str, other: str) -> bool:
    short, long = sorted((word.rstrip("."), other.rstrip(".")), key=len)
    return long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= ALIKE


def changes_between(before: Entrant, after: Entrant) -> dict[str, Any]:
    """The facts that differ, as they are afterwards."""
    return {fact: it for fact, it in vars(after).items() if it != getattr(before, fact)}


def is_blank(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def _words(text: str, what: str) -> str:
    if len(text) > LONGEST_NAME:
        raise TournamentError(f"{what} has at most {LONGEST_NAME} characters: {quote(text[:30])}…")
    return text


def _whole(text: str, what: str, most: int) -> int:
    """As a spreadsheet of any country shows it: 1,850 or 1.850 or 1850.0."""
    plain = re.sub(r"[.,]0{1,2}$", "", unicodedata.normalize("NFKC", text).lstrip("'+"))
    if re.fullmatch(r"\d{1,3}([.,'’ ]\d{3})+", plain):
        plain = re.sub(r"\D", "", plain)
    if not plain.isdecimal() or len(plain) > 15 or int(plain) > most:
        raise TournamentError(f"{quote(text)} is no {what}: that is a whole number up to {most:,}")
    return int(plain)


def _rating(text: str) -> int | None:
    """A letter or a star after it says that it is provisional, or where it is from."""
    return _whole(re.sub(r"(?<=\d) ?[*?PEFNpefn]$", "", text), "rating", 3999) or None


def _title(text: str) -> str:
    plain = re.sub(r"[ .]", "", text.upper())
    if (title := _OLD_TITLES.get(plain, plain)) not in TITLES:
        raise TournamentError(f"{quote(text)} is no title: those are {', '.join(TITLES)}")
    return title


def _federation(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text):
        raise TournamentError(f"{quote(text)} is no federation: write FIDE's code, such as ENG")
    return text.upper()


def _sex(text: str) -> str:
    for mark, words in (("m", "m male man boy b h"), ("w", "w f female woman girl g")):
        if text.lower() in words.split():
            return mark
    if text.lower() in ("x", "d", "other"):
        return ""
    raise TournamentError(f"{quote(text)} is no sex: write m or w, or leave it empty")


READERS: dict[str, Callable[[str], Any]] = {
    "name": lambda text: _words(text, "a name"),
    "rating": _rating,
    "title": _title,
    "federation": _federation,
    "fide_id": lambda text: str(_whole(text, "FIDE ID", 99_999_999_999) or ""),
    "born": read_birth,
    "sex": _sex,
    "team": lambda text: _words(text, "a team's name"),
    "k": lambda text: _whole(text, "K factor", 100) or None,
    "games": lambda text: _whole(text, "number of games", 99_999),
}
_NOBODY = Entrant("")


def entrant_from(facts: Mapping[str, str], known: Entrant = _NOBODY) -> Entrant:
    """`known` with these facts changed. An empty one is taken away."""
    read = {}
    for fact, written in facts.items():
        text = "" if looks_blank(written) else one_line(written)
        is_empty = not text if fact == "name" else is_blank(text)
        read[fact] = getattr(_NOBODY, fact) if is_empty else READERS[fact](text)
    entrant = replace(known, **read)
    if not any(map(str.isalnum, entrant.name)):
        raise TournamentError("the name is missing")
    return entrant


def entrant_from_typed(facts: Mapping[str, str], known: Entrant = _NOBODY) -> Entrant:
    """A list keeps the year of an impossible date, but whoever types one can correct it."""
    if is_impossible(born := facts.get("born", "")):
        raise TournamentError(f"{quote(born)} is no date of birth: there is no such day")
    return entrant_from(facts, known)


def remark_on_birth(facts: Mapping[str, str], read: Entrant) -> str:
    """Empty, unless a day and a month were typed that could not be kept."""
    parts = [it for it in re.findall(r"\w+", facts.get("born", "")) if it.strip("0")]
    if len(read.born) == 4 and len(parts) > 2:
        return "The birth is kept as a year: for the whole date, write year-month-day."
    return ""
