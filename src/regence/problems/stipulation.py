"""`Stipulation`: what a problem asks for, such as mate in two."""

import re
from typing import Literal, NamedTuple

from regence.board.errors import ChessError
from regence.board.piece import BLACK, WHITE, Color
from regence.problems.solver.prover import LONGEST_PROBLEM
from regence.support.messages import Message

Play = Literal["direct", "help", "self"]

_PLAY_BY_PREFIX: dict[str, Play] = {"": "direct", "h": "help", "s": "self"}
_MAX_LENGTH = 100
_LENGTH = r"([0-9]{1,9})(?:(\.5)|\.0)?"
_FORM = re.compile(rf"([hs]?)(?:([#=]){_LENGTH}|{_LENGTH}([#=]))\*?")
_WORDS = re.compile(r"(help|self)?-?(stale)?matein")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_UNSUPPORTED = {
    r"(\d+->)?p?h?se[rh]": "series play", "semi-?r": "semi-reflex play", "reci": "reciprocal play",
    "hs[#=]": "helpself play", "h?r[#=]": "reflex play", "exact": "exact play",
    r"(dia|s?pg|a=>b)": "a proof game", "[hs]?==": "double stalemate", "[hs]?##": "double mate",
    r"(\+|=|win|draw)(black.*|white.*)?$": "a study",
}  # fmt: skip


class ProblemError(ChessError):
    """A problem cannot be read, or asks for what the solver does not do."""

    heading = "cannot solve"


class Stipulation(NamedTuple):
    """The kind of play, the goal, and the number of moves."""

    play: Play
    stalemate: bool  # the goal is stalemate rather than mate
    moves: int  # made by the side that reaches the goal or, in self play, forces it
    half: bool = False  # in help play, that side also begins

    def __str__(self) -> str:
        prefix = {"direct": "", "help": "h", "self": "s"}[self.play]
        goal = "=" if self.stalemate else "#"
        length = f"{self.moves - 1}.5" if self.half else self.moves
        return f"{prefix}{goal}{length}"

    @property
    def goal(self) -> str:
        return "stalemate" if self.stalemate else "mate"

    @property
    def plies(self) -> int:
        """The number of half-moves in a full-length solution."""
        if self.play == "direct" or self.half:
            return 2 * self.moves - 1
        return 2 * self.moves

    @property
    def starter(self) -> Color:
        """The side that begins, by custom."""
        return BLACK if self.play == "help" and not self.half else WHITE

    def in_words(self, starter: Color) -> str:
        """The stipulation as a phrase, such as "White to play and mate in 2 moves"."""
        first, other = ("White", "Black") if starter else ("Black", "White")
        moves = "1 move" if self.moves == 1 else f"{self.moves} moves"
        if self.play == "direct":
            return f"{first} to play and {self.goal} in {moves}"
        if self.play == "self":
            return f"{first} to play and force {other} to give {self.goal} in {moves}"
        if self.half:
            return f"{first} to play and, with {other}’s help, {self.goal} in {moves}"
        return f"{first} to play and help {other} to {self.goal} in {moves}"


def check_length(text: str) -> None:
    """Refuse a stipulation that is too long, before any pattern is matched against it."""
    if not isinstance(text, str):
        raise TypeError(f"a stipulation is a str such as '#2', not {type(text).__name__}")
    if len(text) > _MAX_LENGTH:
        raise ProblemError(
            text,
            Message(
                "stipulation_too_long",
                "a stipulation has at most {limit} characters",
                limit=_MAX_LENGTH,
            ),
        )


def read_stipulation(text: str) -> Stipulation:
    """Read "#2", "h#2.5", "s=3", "mate in two" and the like."""
    check_length(text)
    plain = _normalize(text)
    if not plain:
        raise ProblemError(
            text, Message("no_stipulation", "it has no stipulation; give one such as #2")
        )
    found = _FORM.fullmatch(plain)
    if not found:
        raise ProblemError(text, _explain_unsupported(plain))
    # The goal may come before the length or after it, so each has two groups.
    play = _PLAY_BY_PREFIX[found[1]]
    goal = found[2] or found[7]
    moves = int(found[3] or found[5])
    half = bool(found[4] or found[6])
    if half:
        if play != "help":
            raise ProblemError(
                text, Message("half_move_outside_help_play", "only help play has half moves")
            )
        moves += 1
    if not 1 <= moves <= LONGEST_PROBLEM:
        reason = Message(
            "bad_problem_length", "the number of moves is from 1 to {limit}", limit=LONGEST_PROBLEM
        )
        raise ProblemError(text, reason)
    return Stipulation(play, goal == "=", moves, half)


def _normalize(text: str) -> str:
    """The stipulation in symbols and digits: "Helpmate in two" becomes "h#2"."""

    def as_symbols(words: re.Match[str]) -> str:
        return (words[1] or "")[:1] + ("=" if words[2] else "#")

    def as_digits(word: re.Match[str]) -> str:
        return str(_NUMBER_WORDS.index(word[1]) + 1)

    plain = "".join(text.lower().split()).translate(str.maketrans("‡≠,", "##.")).replace("½", ".5")
    plain = _WORDS.sub(as_symbols, plain).removesuffix("moves")
    return re.sub(f"({'|'.join(_NUMBER_WORDS)})$", as_digits, plain)


def _explain_unsupported(plain: str) -> Message:
    for pattern, genre in _UNSUPPORTED.items():
        if re.match(pattern, plain):
            return Message(
                "unsupported_genre",
                "{genre} is not supported; the forms are #2, h#2, h#2.5, s#2, and the same with =",
                genre=genre,
            )
    return Message(
        "unknown_stipulation",
        "it is not a stipulation that is supported; the forms are #2, h#2, h#2.5, s#2, and the"
        " same with =",
    )


def is_stipulation(text: str) -> bool:
    """Whether a text looks like a stipulation, supported or not. No position does."""
    return bool(
        re.fullmatch(
            r"(?i)[\w >-]{0,9}[#=‡≠]{1,2} ?[\d.,½*]{0,6}|[\w-]*mate in \w+( moves)?", text.strip()
        )
    )
