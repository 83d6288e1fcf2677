"""The requests and replies of the endgame tables."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.analysis.schemas import Evaluation
from regence.server.schemas import ErrorReply, RequestModel, ShortText, Step, describe

TableResult: TypeAlias = Literal["win", "draw", "loss"]
GameEnding: TypeAlias = Literal["checkmate", "stalemate", "insufficient_material", "repetition"]


class TableOutcome(TypedDict):
    """The outcome of perfect play, for the side to move in the position that was sent."""

    result: Annotated[
        TableResult, describe("The result in this game, with the fifty-move count and repetitions.")
    ]
    is_exact: Annotated[
        bool, describe("False if a Syzygy file's rounded or missing distance leaves it in doubt.")
    ]
    wdl: Annotated[
        int,
        describe(
            "2, 0 or -2 for a win, a draw or a loss if the fifty-move count were at zero. "
            "1 and -1 are a win and a loss that the rule turns into a draw even then."
        ),
    ]
    dtm: Annotated[
        int | None,
        describe(
            "The half-moves to mate, ignoring the fifty-move rule, and negative for a loss. "
            "Null if only Syzygy files have the position."
        ),
    ]
    dtz: Annotated[
        int | None,
        describe("The half-moves to the next capture, pawn move or mate. Null if it is unknown."),
    ]


class TableMove(Step, TableOutcome):
    """A legal move. Its distances include the move itself."""

    ends: Annotated[
        GameEnding | None,
        describe("How it ends the game. With `repetition`, it or the reply repeats a third time."),
    ]


class SolvedPosition(TableOutcome, Evaluation):
    """What the tables say of a position."""

    moves: Annotated[list[TableMove], describe("Every legal move, the best first.")]


class TableAnswer(TypedDict):
    """`position` and `missing` are null if no table applies, or if the game is over."""

    position: Annotated[SolvedPosition | None, describe("Null if no table has the position.")]
    missing: Annotated[
        str | None,
        describe(
            "The ending to build, such as KRPvKR, if it or one that it leads to has no table."
        ),
    ]
    is_building: Annotated[bool, describe("The owner's build is making what is missing.")]


class TablePlan(TypedDict):
    """Estimates of what a build needs. The time leaves out what a stopped build has saved."""

    ending: Annotated[str, describe("The name of the table.")]
    tables: Annotated[list[str], describe("What is missing of it and of those that it leads to.")]
    seconds: Annotated[float, describe("The time, if the machine has nothing else to do.")]
    memory: Annotated[int, describe("The memory, in bytes.")]
    disk: Annotated[int, describe("The space on the disk, in bytes.")]
    machine_memory: Annotated[int, describe("All the memory that the machine has, in bytes.")]
    free_disk: Annotated[int | None, describe("The free space in bytes, or null if unknown.")]


class NewTableBuild(RequestModel):
    """A table to build."""

    ending: ShortText = Field(description="Its name, such as KRPvKR.")


class TableBuild(TypedDict):
    """The latest build that a server has started on this machine."""

    state: Annotated[
        Literal["none", "running", "stopped", "failed", "done"],
        describe("A build that has stopped or failed goes on from there when it is started again."),
    ]
    ending: Annotated[str | None, describe("The table that was asked for.")]
    fraction: Annotated[
        float, describe("The work that is done, from 0 to 1, earlier runs included.")
    ]
    tables_done: Annotated[int, describe("How many of its tables are finished.")]
    tables: Annotated[int, describe("How many tables it builds, or 0 until that is known.")]
    problem: Annotated[ErrorReply | None, describe("Why it has failed.")]
