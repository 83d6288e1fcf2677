"""Finds the openings that a user means by a name that they typed.

"King's Gambit" means that opening, and not every name that has those two words somewhere. So we try
the ways of matching from the strictest to the loosest, and take the first that finds anything.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import eq
from typing import NamedTuple

from regence.collection.openings import full_names
from regence.collection.player_names import phonetic_key, split_words

Words = tuple[str, ...]
WordTest = Callable[[str, str], bool]  # It compares a word of a name with a word that was typed.

_AMERICAN_SPELLINGS = {"defence": "defense", "centre": "center"}
_SYNONYMS = {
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
# A variation such as the Anti-Sicilian is named after an opening that it is not.
_NAMESAKE = re.compile(r"(?i)\b(?:anglo|anti|pseudo|semi|reversed)\b")


class _Entry(NamedTuple):
    name: str
    family: Words  # The words before the colon.
    variations: tuple[Words, ...]  # Each part after the colon, except for the namesakes.
    words: Words  # All the words.


@lru_cache(maxsize=64)
def find_opening_names(query: str) -> frozenset[str]:
    """Return the values of `Opening.name` that a search for `query` finds."""
    words = _replace_synonym(_normalize(query))
    for test in (eq, str.startswith):
        for entries in _match_ever_more_loosely(words, test):
            if entries:
                return frozenset(entry.name for entry in entries)
    return frozenset()


def _replace_synonym(query: Words) -> Words:
    # In reverse order, "spanish game" is tried before "spanish".
    for synonym, usual_name in sorted(_SYNONYMS.items(), reverse=True):
        start = _normalize(synonym)
        if query[: len(start)] != start:
            continue
        # "Spanish Variation" is part of another opening's name, and is not the Ruy Lopez.
        if query == start or not any(_has_phrase(entry.words, query, eq) for entry in _entries()):
            return _normalize(usual_name) + query[len(start) :]
    return query


def _match_ever_more_loosely(query: Words, test: WordTest) -> Iterator[list[_Entry]]:
    entries = _entries()
    yield _in_family(query, test)
    yield [entry for entry in entries if _has_phrase(entry.words, query, test)]
    # Next we try a family and then a variation, as in "sicilian najdorf".
    longest_family = max(len(entry.family) for entry in entries)
    for cut in range(min(len(query) - 1, longest_family), 0, -1):
        family = _in_family(query[:cut], test)
        yield [entry for entry in family if _has_phrase(entry.words[cut:], query[cut:], test)]
        yield [entry for entry in family if _has_all(entry.words[cut:], query[cut:], test)]
    yield [entry for entry in entries if _has_all(entry.words, query, test)]


def _in_family(query: Words, test: WordTest) -> list[_Entry]:
    """A family's name counts as a variation too: the Queen's Pawn Game has a London System."""
    families = {entry.family for entry in _entries() if _starts_with(entry.family, query, test)}
    return [
        entry
        for entry in _entries()
        if entry.family in families
        or any(_has_phrase(part, family, eq) for part in entry.variations for family in families)
    ]


def _starts_with(words: Words, phrase: Words, test: WordTest) -> bool:
    return len(words) >= len(phrase) and all(map(test, words, phrase))


def _has_phrase(words: Words, phrase: Words, test: WordTest) -> bool:
    return any(_starts_with(words[start:], phrase, test) for start in range(len(words)))


def _has_all(words: Words, query: Words, test: WordTest) -> bool:
    return all(any(test(word, typed) for word in words) for typed in query)


def _normalize(text: str) -> Words:
    """King, Kings and King's become one word, and so do Petrov's and Petroff."""
    words = (_AMERICAN_SPELLINGS.get(word, word) for word in split_words(text))
    return tuple(phonetic_key(word.removesuffix("s") if len(word) > 3 else word) for word in words)


@cache
def _entries() -> list[_Entry]:
    entries = []
    for name, full_name in full_names():
        family, *parts = re.split("[:,]", full_name)
        variations = tuple(_normalize(part) for part in parts if not _NAMESAKE.search(part))
        entries.append(_Entry(name, _normalize(family), variations, _normalize(full_name)))
    return entries
