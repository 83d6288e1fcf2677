"""A person as an entry list describes them, and how each of their details may be written."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from regence.support.blanks import looks_blank
from regence.support.messages import Message, Series
from regence.support.text import fold_name, to_one_line
from regence.tournament.audit.templates import field_label, note
from regence.tournament.entries.birth_dates import is_impossible, read_birth
from regence.tournament.errors import TournamentError
from regence.tournament.messages import Quoted, series

LONGEST_NAME = 100
MAX_NAMESAKES = 100
MIN_SIMILARITY = 0.8  # between a name and a misspelling of it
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
_BLANK = re.compile(r"[-–—?.*]*|#?n/?a|none|null|nan|nr|u/r|unr\.?|un(rated|graded|known)|ug", re.I)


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
    games: int | None = None  # the number of games behind the rating

    @property
    def key(self) -> str:
        """The name in a form for comparing: the same for "Tal, Mikhail" and "Mikhail Tal"."""
        family, comma, given = fold_name(self.name).partition(",")
        return f"{given.strip()} {family.strip()}".strip() if comma else family

    def may_be(self, namesake: "Entrant") -> bool:
        """Whether neither the FIDE ID nor the year of birth tells the two apart."""
        facts = (self.fide_id, namesake.fide_id), (self.born[:4], namesake.born[:4])
        return all(own == other for own, other in facts if own and other)

    def is_surely(self, namesake: "Entrant") -> bool:
        """Whether a FIDE ID or a year of birth shows the two to be the same person."""
        return self.may_be(namesake) and bool(
            (self.fide_id and namesake.fide_id) or (self.born and namesake.born)
        )

    def without_private_facts(self) -> "Entrant":
        """As the public may see the entrant."""
        return replace(self, born="", sex="")


def is_respelling(old: str, new: str) -> bool:
    """Whether `new` is another spelling of `old`.

    Each word is compared by itself, since a brother or a sister has most of the same name.
    """
    fewer, more = sorted((Entrant(name).key.split() for name in (old, new)), key=len)
    return all(any(_is_alike(word, other) for other in more) for word in fewer)


def _is_alike(word: str, other: str) -> bool:
    short, long = sorted((word.rstrip("."), other.rstrip(".")), key=len)
    return long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= MIN_SIMILARITY


def changes_between(before: Entrant, after: Entrant) -> dict[str, Any]:
    """The facts that differ, as they are afterwards."""
    return {fact: value for fact, value in vars(after).items() if value != getattr(before, fact)}


def edit_note(name: str, new_name: str, changed: Mapping[str, object]) -> Message:
    """The log's message for an edit. Anonymising follows `new_name` back to a former name."""
    changes = []
    for fact, value in changed.items():
        if fact == "born":
            changes.append(
                note("the_field", field=field_label(fact))
            )  # The date itself is private.
        else:
            changes.append(note("new_value", field=field_label(fact), value=value or note("none")))
    return note(
        "player_edited",
        name=name,
        new_name=new_name,
        changes=series(changes, None) or note("nothing"),
    )


def is_blank(text: str) -> bool:
    return bool(_BLANK.fullmatch(text))


def _parse_name(text: str, fact: str) -> str:
    if len(text) > LONGEST_NAME:
        template = "a {field} has at most {limit} characters: {text}…"
        raise TournamentError(
            Message(
                "name_too_long",
                template,
                field=field_label(fact),
                limit=LONGEST_NAME,
                text=Quoted(text[:30]),
            )
        )
    return text


def _parse_number(text: str, fact: str, limit: int) -> int:
    """A whole number, as a spreadsheet of any country shows it: 1,850 or 1.850 or 1850.0."""
    plain = re.sub(r"[.,]0{1,2}$", "", unicodedata.normalize("NFKC", text).lstrip("'+"))
    if re.fullmatch(r"\d{1,3}([.,'’ ]\d{3})+", plain):
        plain = re.sub(r"\D", "", plain)
    if not plain.isdecimal() or len(plain) > 15 or int(plain) > limit:
        raise TournamentError(
            Message(
                "bad_whole_number",
                "{text} is not a {field}: write a whole number up to {limit:,}",
                text=Quoted(text),
                field=field_label(fact),
                limit=limit,
            )
        )
    return int(plain)


def _parse_rating(text: str) -> int | None:
    """A letter or a star after it says that it is provisional, or where it is from."""
    return _parse_number(re.sub(r"(?<=\d) ?[*?PEFNpefn]$", "", text), "rating", 3999) or None


def _parse_title(text: str) -> str:
    plain = re.sub(r"[ .]", "", text.upper())
    title = _OLD_TITLES.get(plain, plain)
    if title not in TITLES:
        raise TournamentError(
            Message(
                "bad_title",
                "{text} is not a title: the titles are {titles}",
                text=Quoted(text),
                titles=Series(TITLES),
            )
        )
    return title


def _parse_federation(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text):
        raise TournamentError(
            Message(
                "bad_federation",
                "{text} is not a federation: write FIDE's code, such as ENG",
                text=Quoted(text),
            )
        )
    return text.upper()


def _parse_sex(text: str) -> str:
    for mark, words in (("m", "m male man boy b h"), ("w", "w f female woman girl g")):
        if text.lower() in words.split():
            return mark
    if text.lower() in ("x", "d", "other"):
        return ""
    raise TournamentError(
        Message(
            "bad_sex", "{text} is not a sex: write m or w, or leave it empty", text=Quoted(text)
        )
    )


FACT_PARSERS: dict[str, Callable[[str], Any]] = {
    "name": lambda text: _parse_name(text, "name"),
    "rating": _parse_rating,
    "title": _parse_title,
    "federation": _parse_federation,
    "fide_id": lambda text: str(_parse_number(text, "fide_id", 99_999_999_999) or ""),
    "born": read_birth,
    "sex": _parse_sex,
    "team": lambda text: _parse_name(text, "team"),
    "k": lambda text: _parse_number(text, "k", 100) or None,
    "games": lambda text: _parse_number(text, "games", 99_999),
}
_EMPTY = Entrant("")


def entrant_from(facts: Mapping[str, str], known: Entrant = _EMPTY) -> Entrant:
    """`known` with these facts changed. An empty text removes the fact."""
    read = {}
    for fact, written in facts.items():
        text = "" if looks_blank(written) else to_one_line(written)
        is_empty = not text if fact == "name" else is_blank(text)
        read[fact] = getattr(_EMPTY, fact) if is_empty else FACT_PARSERS[fact](text)
    entrant = replace(known, **read)
    if not any(map(str.isalnum, entrant.name)):
        raise TournamentError(Message("name_missing", "the name is missing"))
    return entrant


def entrant_from_typed(facts: Mapping[str, str], known: Entrant = _EMPTY) -> Entrant:
    """As `entrant_from`, but an impossible date is refused, since whoever typed it can correct it.

    In a list, such a date is cut down to its year.
    """
    if is_impossible(born := facts.get("born", "")):
        raise TournamentError(
            Message(
                "impossible_birth",
                "{text} is not a date of birth: there is no such day",
                text=Quoted(born),
            )
        )
    return entrant_from(facts, known)


def notes_on_typed_birth(facts: Mapping[str, str], entrant: Entrant) -> list[Message]:
    """A warning if a day and a month were typed that could not be kept."""
    parts = [part for part in re.findall(r"\w+", facts.get("born", "")) if part.strip("0")]
    if len(entrant.born) == 4 and len(parts) > 2:
        return [note("birth_kept_as_year")]
    return []
