"""What a problem asks for."""

import re
from typing import Literal, NamedTuple

from regence.board.errors import ChessError
from regence.board.piece import BLACK, WHITE, Color
from regence.problems.solver.prover import LONGEST_PROBLEM

_LONGEST = 100
_LENGTH = r"([0-9]{1,9})(?:(\.5)|\.0)?"
_FORM = re.compile(rf"([hs]?)(?:([#=]){_LENGTH}|{_LENGTH}([#=]))\*?")
_WORDS = re.compile(r"(help|self)?-?(stale)?matein")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_OTHERS = {
    r"(\d+->)?p?h?se[rh]": "series play", "semi-?r": "semi-reflex play", "reci": "reciprocal play",
    "hs[#=]": "helpself play", "h?r[#=]": "reflex play", "exact": "exact play",
    r"(dia|s?pg|a=>b)": "a proof game", "[hs]?==": "double stalemate", "[hs]?##": "double mate",
    r"(\+|=|win|draw)(black.*|white.*)?$": "a study",
}  # fmt: skip


class ProblemError(ChessError):
    """A problem cannot be read, or asks for what the solver does not do."""

    _kind = "cannot solve"


class Stipulation(NamedTuple):
    play: Literal["direct", "help", "self"]
    stalemate: bool
    moves: int  # of the side that reaches the goal, or in self play forces it
    half: bool = False  # in help play, that side also begins

    def __str__(self) -> str:
        length = f"{self.moves - 1}.5" if self.half else self.moves
        return f"{self.play[0].strip('d')}{'#='[self.stalemate]}{length}"

    @property
    def goal(self) -> str:
        return "stalemate" if self.stalemate else "mate"

    @property
    def plies(self) -> int:
        return 2 * self.moves - (self.play == "direct" or self.half)

    @property
    def starter(self) -> Color:
        """By custom."""
        return BLACK if self.play == "help" and not self.half else WHITE

    def in_words(self, starter: Color) -> str:
        first, other = ("White", "Black") if starter else ("Black", "White")
        moves = f"{self.moves} move{'s' * (self.moves > 1)}"
        if self.play == "direct":
            return f"{first} to play and {self.goal} in {moves}"
        if self.play == "self":
            return f"{first} to play and force {other} to give {self.goal} in {moves}"
        if self.half:
            return f"{first} to play and, with {other}’s help, {self.goal} in {moves}"
        return f"{first} to play and help {other} to {self.goal} in {moves}"


def check_length(text: str) -> None:
    if not isinstance(text, str):
        raise TypeError(f"a stipulation is a str such as '#2', not {type(text).__name__}")
    if len(text) > _LONGEST:
        raise ProblemError(text, f"a stipulation has at most {_LONGEST} characters")


def read_stipulation(text: str) -> Stipulation:
    check_length(text)
    plain = "".join(text.lower().split()).translate(str.maketrans("‡≠,", "##.")).replace("½", ".5")
    plain = _WORDS.sub(lambda it: (it[1] or "")[:1] + "#="[bool(it[2])], plain).removesuffix(
        "moves"
    )
    plain = re.sub(f"({'|'.join(_NUMBERS)})$", lambda it: str(_NUMBERS.index(it[1]) + 1), plain)
    if not plain:
        raise ProblemError(text, "it has no stipulation; give one such as #2")
    if not (found := _FORM.fullmatch(plain)):
        name = next((name for start, name in _OTHERS.items() if re.match(start, plain)), None)
        reason = f"{name} is not supported" if name else "it is not a stipulation that is supported"
        raise ProblemError(
            text, f"{reason}; the forms are #2, h#2, h#2.5, s#2, and the same with ="
        )
    half = bool(found[4] or found[6])
    moves = int(found[3] or found[5]) + half
    if half and found[1] != "h":
        raise ProblemError(text, "only help play has half moves")
    if not 1 <= moves <= LONGEST_PROBLEM:
        raise ProblemError(text, f"the number of moves is from 1 to {LONGEST_PROBLEM}")
    stalemate = "=" in (found[2], found[7])
    return Stipulation(
        "help" if found[1] == "h" else "self" if found[1] else "direct", stalemate, moves, half
    )


def is_stipulation(text: str) -> bool:
    """Of any kind, supported or not. No position looks so."""
    return bool(
        re.fullmatch(
            r"(?i)[\w >-]{0,9}[#=‡≠]{1,2} ?[\d.,½*]{0,6}|[\w-]*mate in \w+( moves)?", text.strip()
        )
    )
