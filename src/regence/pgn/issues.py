"""What the reader reports, and the table of all that it can find wrong."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from regence.board.errors import ChessError, quote
from regence.pgn.parser import limits
from regence.support.encoding.decoder import Guess
from regence.support.text import printable

Severity: TypeAlias = Literal["error", "warning"]
# As the parser notes it: a key of KINDS, the bytes concerned, and the {} of the reason.
Fault: TypeAlias = tuple[str, int, int, object]


class Issue(ChessError):
    """A fault in a PGN file. `game` counts from 1; it is None outside games, as `line` may be."""

    def __init__(
        self,
        token: str,
        reason: str,
        severity: Severity,
        file: str,
        line: int | None = None,
        game: int | None = None,
    ) -> None:
        super().__init__(token, reason)
        self.args = (token, reason, severity, file)
        self.token, self.severity = token, severity
        self.file, self.line, self.game = file, line, game

    @property
    def message(self) -> str:
        """The token and the reason, without the place."""
        return f"{quote(self.token)}: {self.reason}" if self.token else self.reason

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        game = "" if self.game is None else f"game {self.game}: "
        return printable(f"{place}: {self.severity}: {game}{self.message}")


class EncodingNotice(Issue):
    """Says which encoding was taken for a file that is not Unicode."""

    @classmethod
    def of(cls, guess: Guess, file: str) -> "EncodingNotice":
        notice = cls("", str(guess), "warning", file)
        notice.guess = guess
        return notice

    guess: Guess


OnNotice: TypeAlias = Callable[[EncodingNotice], object]


class PgnWarning(UserWarning):
    """An error that belongs to no game, such as a file that is cut off."""


class Kind(NamedTuple):
    """A "loose" fault has one meaning, so only the strict mode reports it. A "note" is no fault
    by the standard. An "error" spares the main line, and "damage" does not."""

    weight: Literal["loose", "note", "warning", "error", "damage"]
    reason: str

    def severity(self, strict: bool) -> Severity | None:
        if self.weight == "note" or (self.weight == "warning" and not strict):
            return "warning"
        return "error" if strict or self.weight != "loose" else None


_KEPT = "kept as a comment"
KINDS = {
    # Between games
    "outside": Kind("warning", "this text is outside any game, and is left out"),
    "outside comment": Kind("note", "this comment is outside any game, and is left out"),
    "outside moves": Kind("error", "these moves are outside any game, and are left out"),
    "after result": Kind("damage", f"the moves go on after the result; they are {_KEPT}"),
    "remark": Kind("loose", "text outside braces"),
    # Tags
    "loose tag": Kind("loose", 'a tag is written [Name "value"], with \\" for a quote in it'),
    "guessed tag": Kind("warning", "this tag lacks a quote or a bracket; it is read as {}"),
    "bad tag": Kind("error", 'this tag cannot be read; expected [Name "value"]'),
    "among tags": Kind("warning", "this text among the tags is left out"),
    "repeated tag": Kind("warning", "this tag is repeated; its earlier value, {}, is left out"),
    "missing tags": Kind("loose", "the seven tag roster lacks {}"),
    "loose value": Kind("loose", "the standard writes this as {}"),
    "bad date": Kind("warning", "{}; write it as YYYY.MM.DD"),
    "bad result": Kind("warning", "a result is 1-0, 0-1, 1/2-1/2 or *; this is read as {}"),
    "no SetUp": Kind("loose", 'a FEN tag needs [SetUp "1"]'),
    "bad start": Kind("damage", "{}"),
    # Moves
    "bad move": Kind("damage", "{}"),
    "bad side move": Kind("error", "{}; the rest of this variation is " + _KEPT),
    "loose move": Kind("loose", "in standard notation this is {}"),
    "guessed move": Kind("warning", "no pawn can do this, so it is read as {}"),
    "doubtful move": Kind("warning", "this is read as a pawn's move, but a bishop could make it"),
    "doubtful N": Kind("warning", "this is read as a novelty and a pawn's move, not a knight's"),
    "semicolon": Kind("warning", "this is read as parting two moves, and not as a comment"),
    "false capture": Kind("warning", "this move captures nothing"),
    "false check": Kind("warning", "this move gives no check"),
    "false mate": Kind("warning", "this move is not mate"),
    "null move": Kind("loose", "the standard has no null move"),
    "languages": Kind("warning", "the piece letters fit {}; the first is taken"),
    "number": Kind("warning", "this should be move {}"),
    "idle number": Kind("warning", "the first of these move numbers has no move"),
    "loose word": Kind("loose", "the standard does not allow this spelling"),
    "stray word": Kind("error", f"this is not a move; it is {_KEPT}"),
    "aside": Kind("warning", f"this is not PGN; it is {_KEPT}"),
    "bad nag": Kind("error", f"a NAG is from $0 to $255; this is {_KEPT}"),
    # Comments and variations
    "open comment": Kind("damage", "this comment is never closed"),
    "inner brace": Kind("note", "this comment holds a {{, so a }} may be missing before it"),
    "nested comment": Kind("warning", "comments do not nest; this is read as one comment"),
    "quoted game": Kind("note", "this comment holds a tag, so it may have swallowed a game"),
    "stray closer": Kind("warning", "this closes nothing, and is left out"),
    "open variation": Kind("damage", "this variation is never closed"),
    "early variation": Kind("warning", f"this variation follows no move; it is {_KEPT}"),
    "continuation": Kind("warning", "this is read as a reply to the last move, not in its place"),
    # The end
    "no result": Kind("warning", "the game ends without a result"),
    "bare moves": Kind("loose", "the game ends without a result"),
    "cut off": Kind("damage", "the file ends in the middle of this game"),
    "two results": Kind("warning", "the Result tag is {}"),
    "late result": Kind("loose", "the Result tag is {}"),
    "mate": Kind("warning", "the game ends in mate, which makes the result {}"),
    # The standard's own limits
    "long line": Kind("loose", "a line has at most 255 characters"),
    "character": Kind("loose", "the standard allows only the printing characters of Latin-1"),
    # Ours
    "long token": Kind("damage", f"a word may have at most {limits.MAX_TOKEN} bytes"),
    "long tag": Kind("damage", f"a tag may have at most {limits.MAX_TAG:,} bytes"),
    "many tags": Kind("damage", f"a game may have at most {limits.MAX_TAGS:,} tags"),
    "long comment": Kind("damage", f"a comment may have at most {limits.MAX_COMMENT:,} bytes"),
    "deep": Kind("damage", f"variations may nest at most {limits.MAX_NESTING:,} deep"),
    "many faults": Kind("damage", f"a game may have at most {limits.MAX_FAULTS:,} faults"),
    "long game": Kind("damage", f"a game may have at most {limits.MAX_GAME:,} bytes"),
}
