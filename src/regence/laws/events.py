"""What happens in a game. An event holds its verdict, so replaying it needs no judgement."""

from dataclasses import dataclass
from typing import Literal

from regence.board.outcome import Outcome, Termination
from regence.board.piece import Color
from regence.board.squares import Square
from regence.laws.clock import Times

Kind = Literal[
    "move", "touch", "adjust", "illegal move", "out of turn", "check", "penalty", "peek",
    "offer", "decline", "agreement", "claim", "wrong claim", "demand",
    "takeback request", "takeback refusal", "takeback",
    "resignation", "abort", "flag", "start", "pause", "resume", "leave", "return",
    "appeal", "increment request", "postponement", "rejection", "increment",
    "restart", "wind back", "offence", "clock", "ruling",
    "try", "any", "gift", "signal",
]  # fmt: skip


@dataclass(frozen=True)
class Ending:
    """How a game ended. `winner` is None in a draw, and when the game was aborted."""

    termination: Termination
    winner: Color | None
    reason: str
    law: str = ""

    def result(self) -> str:
        """1-0, 0-1, 1/2-1/2, or * for an aborted game."""
        aborted = self.termination is Termination.ABORTED
        return "*" if aborted else Outcome(self.termination, self.winner).result()


@dataclass(frozen=True)
class Penalty:
    """A Victorian right: `holder` may choose how the offender is to play at `ply`.

    Each of the `choices` leaves him the `moves`, in UCI, at the same place.
    """

    holder: Color
    ply: int
    choices: tuple[str, ...]
    moves: tuple[tuple[str, ...], ...]
    law: str

    def __post_init__(self) -> None:
        if not 0 < len(self.choices) == len(self.moves):
            raise ValueError("a penalty needs choices, each with its moves")


def penalty_of(
    holder: Color, ply: int, choices: dict[str, tuple[str, ...]], law: str
) -> Penalty | None:
    return Penalty(holder, ply, tuple(choices), tuple(choices.values()), law) if choices else None


def choices_of(penalty: Penalty) -> dict[str, tuple[str, ...]]:
    return dict(zip(penalty.choices, penalty.moves, strict=True))


@dataclass(frozen=True)
class Announcement:
    """What the referee says to both players in Kriegspiel."""

    capture: Square | None = None
    victim: Literal["pawn", "piece"] | None = None
    en_passant: bool = False
    checks: tuple[str, ...] = ()  # rank, file, long diagonal, short diagonal or knight
    pawn_captures: int | None = None  # that the next player has
    any: bool | None = None  # the answer to "Any?"


@dataclass(frozen=True)
class Event:
    kind: Kind
    by: Color | None  # the player who acts or is concerned; None for the arbiter or the clock
    text: str  # what happened, in a sentence
    law: str = ""
    number: int = 0  # from 1
    at_ms: int = 0

    move: str | None = None  # in UCI
    squares: tuple[Square, ...] = ()  # the men touched
    plies: int = 0  # wound back
    fen: str | None = None  # restarted from
    days: int = 0  # of leave: taken, or given back on an early return
    man: str = ""  # in bughouse: the one that is given
    request: str = ""  # in bughouse: what a partner is asked for
    order: int = 0  # in bughouse: a move's number among those of both boards

    # The verdict.
    charged_ms: int = 0
    increment_ms: int = 0  # granted to both sides from now on
    clocks_ms: Times | None = (
        None  # the new times, if they change; a turn in progress is not in them
    )
    allowed: tuple[str, ...] | None = None  # the only moves that the mover may then play
    penalty: Penalty | None = None
    ending: Ending | None = None
    heard: Announcement | None = None
    futile: bool = False  # a try that the player could have known to be illegal
