"""Finds the openings that a name typed by a user stands for.

"King's Gambit" means that opening, and not every name that has those two words somewhere. So the
ways of matching are tried from the strictest down, and the first that finds anything is taken.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import eq
from typing import NamedTuple

from regence.collection.openings import full_names
from regence.collection.player_names import sound_of, words_of

Words = tuple[str, ...]
Fits = Callable[[str, str], bool]  # of a word in a name, and a word that was typed

_AMERICAN = {"defence": "defense", "centre": "center"}
_OTHER_NAMES = {
    "spanish": "ruy lopez",
    "spanish game": "ruy lopez",
    "spanish opening": "ruy lopez",
    "russian game": "petrov",
    "russian defense": "petrov",
    "center counter": "scandinavian",
    "volga gambit": "benko gambit",
    "qga": "queen's gambit accepted",
    "qgd": "queen's gambit declined",
}
# These are named after an opening that they are not.
_IMITATION = re.compile(r"(?i)\b(?:anglo|anti|pseudo|semi|reversed)\b")


class _Name(NamedTuple):
    shown: str
    family: Words  # before the colon
    variations: tuple[Words, ...]  # without the imitations
    words: Words  # all of them


@lru_cache(maxsize=64)
def names_meant(typed: str) -> frozenset[str]:
    """The values of `Opening.name` that a search for `typed` finds."""
    wanted = _words(typed)
    for other, usual in sorted(_OTHER_NAMES.items(), reverse=True):
        if wanted[: len(start := _words(other))] == start and not _is_a_variation(wanted, start):
            wanted = _words(usual) + wanted[len(start) :]
            break
    for fits in (eq, str.startswith):
        for found in _matches(wanted, fits):
            if found:
                return frozenset(name.shown for name in found)
    return frozenset()


def _is_a_variation(wanted: Words, start: Words) -> bool:
    """As "Spanish Variation" is, which is not the Spanish Game."""
    return wanted != start and any(_has_phrase(name.words, wanted, eq) for name in _names())


def _matches(wanted: Words, fits: Fits) -> Iterator[list[_Name]]:
    names = _names()
    yield _of_family(wanted, fits)
    yield [name for name in names if _has_phrase(name.words, wanted, fits)]
    for cut in range(min(len(wanted) - 1, max(len(name.family) for name in names)), 0, -1):
        # As in "sicilian najdorf".
        family, rest = _of_family(wanted[:cut], fits), wanted[cut:]
        yield [name for name in family if _has_phrase(name.words[cut:], rest, fits)]
        yield [name for name in family if _has_all(name.words[cut:], rest, fits)]
    yield [name for name in names if _has_all(name.words, wanted, fits)]


def _of_family(wanted: Words, fits: Fits) -> list[_Name]:
    """The London System is a family, and also a variation of the Queen's Pawn Game."""
    families = {name.family for name in _names() if _starts_with(name.family, wanted, fits)}
    return [
        name
        for name in _names()
        if name.family in families
        or any(_has_phrase(part, family, eq) for part in name.variations for family in families)
    ]


def _starts_with(words: Words, phrase: Words, fits: Fits) -> bool:
    return len(words) >= len(phrase) and all(map(fits, words, phrase))


def _has_phrase(words: Words, phrase: Words, fits: Fits) -> bool:
    return any(_starts_with(words[at:], phrase, fits) for at in range(len(words)))


def _has_all(words: Words, wanted: Words, fits: Fits) -> bool:
    return all(any(fits(word, typed) for word in words) for typed in wanted)


def _words(text: str) -> Words:
    """King, Kings and King's are one word, and so are Petrov's and Petroff."""
    words = (_AMERICAN.get(word, word) for word in words_of(text))
    return tuple(sound_of(word.removesuffix("s") if len(word) > 3 else word) for word in words)


@cache
def _names() -> list[_Name]:
    names = []
    for shown, full in full_names():
        family, *variations = re.split("[:,]", full)
        parts = tuple(_words(part) for part in variations if not _IMITATION.search(part))
        names.append(_Name(shown, _words(family), parts, _words(full)))
    return names
