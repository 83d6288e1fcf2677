"""What all the grammars share, and the repair of OCR errors that keep a text from fitting any."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from regence.board.text.piece_letters import ENGLISH, LANGUAGES
from regence.notation.grammars import descriptive
from regence.notation.grammars.algebraic import AlgebraicGrammar, IccfGrammar
from regence.notation.move_pattern import MovePattern

LONGEST_MOVE = 64  # It is in characters.
_OCR_ERROR_COST = 8  # This is for one misread character. `move_matcher` has the other costs.

# Each key is what OCR read, and its value lists what may have been printed.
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
_SPECK = re.compile(r"[^\w\s]|(?<=\w) (?=[a-z])")


class Grammar(Protocol):
    """A parser for the moves of one notation."""

    name: str

    def __hash__(self) -> int: ...

    def parse_prefixes(self, text: str, at: int) -> Iterator[tuple[int, MovePattern]]:
        """Each move that can start at `at`, as its end and its pattern. The shortest is first."""


_ALGEBRAIC: dict[str, AlgebraicGrammar] = {}


def algebraic(language: str) -> AlgebraicGrammar:
    """The one grammar of a language. `functools.cache` could give two threads one each."""
    return _ALGEBRAIC.get(language) or _ALGEBRAIC.setdefault(language, AlgebraicGrammar(language))


ICCF = IccfGrammar()
COMMON_GRAMMARS: tuple[Grammar, ...] = (
    descriptive.ENGLISH,
    algebraic(ENGLISH),
    descriptive.ROMANCE,
    ICCF,
)


def grammars_for(text: str) -> tuple[Grammar, ...]:
    """The common grammars, and those of each language whose piece letters the text uses."""
    letters = set(
        re.findall(r"(?<![^\W\d_])([^\W\d_a-z][рp]?) ?[a-h]?[1-8]? ?[-x:×]? ?[a-h] ?[1-8]", text)
    )
    foreign = letters - set("KQRBNP")
    return (
        *COMMON_GRAMMARS,
        *(algebraic(name) for name, own in LANGUAGES.items() if foreign & own.keys()),
    )


@lru_cache(maxsize=1 << 14)
def parse_pattern(text: str, grammar: Grammar) -> MovePattern | None:
    """The pattern of the move, if the whole text is one."""
    ends = [
        (end, pattern)
        for end, pattern in grammar.parse_prefixes(text, 0)
        if not text[end:].strip(" .,;")
    ]
    return ends[-1][1] if ends else None


@lru_cache(maxsize=1 << 12)
def ocr_repairs(text: str, grammar: Grammar) -> tuple[tuple[MovePattern, int], ...]:
    """The patterns that the text would have with one OCR error undone, each with its cost."""
    if len(text) > LONGEST_MOVE:
        return ()
    found = {parse_pattern(other, grammar) for other in _ocr_corrections(text)}
    patterns = sorted(filter(None, found), key=repr)  # The order must not depend on hashes.
    return tuple((pattern, _OCR_ERROR_COST) for pattern in patterns if not pattern.is_vague)


def _ocr_corrections(text: str) -> Iterator[str]:
    for found in _SUSPECT.finditer(text):
        for seen in {found[1], found[1][0]} & _LOOKALIKES.keys():
            for printed in _LOOKALIKES[seen].split():
                yield text[: found.start()] + printed + text[found.start() + len(seen) :]
    for found in _SPECK.finditer(text):
        yield text[: found.start()] + text[found.end() :]
