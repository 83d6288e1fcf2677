"""All the grammars side by side, and the slips of a scanner that keep a text from fitting any."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from regence.board.text.piece_letters import ENGLISH, LANGUAGES
from regence.notation.grammars import descriptive
from regence.notation.grammars.algebraic import Algebraic, Numeric
from regence.notation.move_pattern import Meaning

LONGEST_MOVE = 64  # characters
SLIP = 8  # the cost of one misread sign; `fitting` has the other costs

# What was read, and what may have been printed.
_LOOKALIKES = {
    "l": "1 t", "I": "1", "i": "1 t", "|": "1", "!": "1 t", "1": "t l", "S": "5 3 8 B",
    "s": "5 3 8", "O": "Q 0", "0": "Q o O", "o": "c e a 0", "G": "6 Q C", "C": "Q", "b": "6 h",
    "Z": "2", "z": "2", "A": "4 x", "T": "7", "E": "R B K", "H": "R B K", "X": "K", "F": "P",
    "D": "B P", "8": "B 3 s", "3": "B", "13": "B", "9": "g Q", "g": "8", "q": "g Q", "B": "8 3 R",
    "c": "e o", "e": "c", "f": "t", "t": "f", "r": "t", "k": "K", "p": "P", "n": "h", "li": "h R",
    "It": "R", "Il": "R", "ll": "R", "IC": "K", "lv": "K", "rn": "m", "cl": "d", "~": "-", "_": "-",
    "=": "-", "·": "-", ",": ".", "y": "x", "/": "f", "5": "s", "6": "b", "«": "e", "Y": "x",
    "K": "R", "R": "K B",
}  # fmt: skip
_SUSPECT = re.compile(
    "(?=({}))".format("|".join(map(re.escape, sorted(_LOOKALIKES, key=len, reverse=True))))
)
_DIRT = re.compile(r"[^\w\s]|(?<=\w) (?=[a-z])")


class Grammar(Protocol):
    name: str

    def __hash__(self) -> int: ...

    def parses(self, text: str, at: int) -> Iterator[tuple[int, Meaning]]:
        """Each way in which a move starts at `at`, with its end; the shortest first."""


_ALGEBRAIC: dict[str, Algebraic] = {}


def algebraic(language: str) -> Algebraic:
    """Grammars are told apart by identity, and `cache` could give two threads one each."""
    return _ALGEBRAIC.get(language) or _ALGEBRAIC.setdefault(language, Algebraic(language))


NUMERIC = Numeric()
USUAL: tuple[Grammar, ...] = (descriptive.ENGLISH, algebraic(ENGLISH), descriptive.ROMANCE, NUMERIC)


def grammars_for(text: str) -> tuple[Grammar, ...]:
    """Without those of languages whose letters the text never puts before a square."""
    letters = set(
        re.findall(r"(?<![^\W\d_])([^\W\d_a-z][рp]?) ?[a-h]?[1-8]? ?[-x:×]? ?[a-h] ?[1-8]", text)
    )
    foreign = letters - set("KQRBNP")
    return (*USUAL, *(algebraic(name) for name, own in LANGUAGES.items() if foreign & own.keys()))


@lru_cache(maxsize=1 << 14)
def meaning_of(text: str, grammar: Grammar) -> Meaning | None:
    """If the whole text is a move."""
    ends = [
        (end, meaning) for end, meaning in grammar.parses(text, 0) if not text[end:].strip(" .,;")
    ]
    return ends[-1][1] if ends else None


@lru_cache(maxsize=1 << 12)
def mended(text: str, grammar: Grammar) -> tuple[tuple[Meaning, int], ...]:
    """What a text that is no move would mean with one slip undone, each with its cost."""
    if len(text) > LONGEST_MOVE:
        return ()
    found = {meaning_of(other, grammar) for other in _respellings(text)}
    return tuple(
        (meaning, SLIP) for meaning in sorted(filter(None, found), key=repr) if not meaning.is_vague
    )


def _respellings(text: str) -> Iterator[str]:
    for found in _SUSPECT.finditer(text):
        for seen in {found[1], found[1][0]} & _LOOKALIKES.keys():
            for printed in _LOOKALIKES[seen].split():
                yield text[: found.start()] + printed + text[found.start() + len(seen) :]
    for found in _DIRT.finditer(text):
        yield text[: found.start()] + text[found.end() :]
