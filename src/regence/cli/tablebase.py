"""`regence tablebase build`, `list`, `probe`, `verify` and `delete`."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regence import Board
from regence.cli.common.file_options import Quiet
from regence.cli.common.progress import Reporter, open_reporter, print_stderr
from regence.cli.common.syzygy_option import SyzygyPath
from regence.support.executor import MAX_WORKERS
from regence.support.messages import Message
from regence.support.text import make_printable, pluralize

if TYPE_CHECKING:
    from regence.tablebase import (
        BuildPlan,
        BuildProgress,
        Probe,
        Tablebase,
        TablebaseError,
        TableTotals,
    )

app = typer.Typer(no_args_is_help=True, help="Build endgame tables, and look positions up in them.")

_STEPS = 1000  # of the progress bar

Endings = Annotated[
    list[str] | None,
    typer.Argument(metavar="[ENDING]...", help="Each side's pieces, such as KRPvKR."),
]
Pieces = Annotated[
    int | None,
    typer.Option(min=3, max=5, metavar="N", help="Every ending of up to this many pieces."),
]


@app.command()
def build(
    endings: Endings = None,
    pieces: Pieces = None,
    workers: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_WORKERS, metavar="N", help="Use this many cores. By default, all."
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", metavar="", help="Only say what it would take.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Build tables, with all that they depend on. After Ctrl-C, the same command goes on."""
    tablebase, names = _open_own_tables(), _choose(endings, pieces)
    with open_reporter(quiet, "Run the same command to go on from here.") as reporter:
        plan = tablebase.plan(names, threads=workers)
        with reporter.hide_bar():
            if dry_run or not quiet:
                print(_describe_plan(plan, tablebase.folder), flush=True)
        if dry_run or not plan.endings:
            return
        _require_room(plan, tablebase)
        start = time.monotonic()
        tablebase.build(names, threads=workers, progress=_show_build(reporter))
    if not quiet:
        sizes = tablebase.built()
        size = _format_size(sum(sizes.get(name, 0) for name in plan.endings))
        seconds = _format_seconds(time.monotonic() - start)
        print(f"Built {pluralize(len(plan.endings), 'table')} ({size}) in {seconds}.")


@app.command("list")
def list_tables() -> None:
    """List the tables that have been built."""
    tablebase = _open_own_tables()
    sizes = tablebase.built()
    for name, size in sizes.items():
        print(f"{name:8}{_format_size(size):>10}")
    for name, size in tablebase.store.checkpoint_sizes().items():
        print(make_printable(f"{name:8}{_format_size(size):>10}  unfinished"))
    total = f" ({_format_size(sum(sizes.values()))})" if sizes else ""
    print(make_printable(f"{pluralize(len(sizes), 'table')}{total} in {tablebase.folder}"))


@app.command()
def probe(
    fen: Annotated[str, typer.Argument(metavar="FEN", help="The position. Put it in quotes.")],
    syzygy: SyzygyPath = None,
) -> None:
    """Show the exact result of a position, and of each of its moves."""
    from regence.tablebase import default_tablebase

    board, tablebase = Board(fen), default_tablebase()
    with open_reporter(True, ""):
        found, moves = tablebase.probe(board), tablebase.probe_moves(board)
    if found is None or moves is None:
        raise _explain_unknown(board)
    print(f"{'White' if board.turn else 'Black'} to move: {_describe_outcome(found)}")
    for move, outcome in moves.items():
        print(f"  {board.san(move):8}{_describe_outcome(outcome)}")


@app.command()
def verify(
    endings: Endings = None,
    pieces: Pieces = None,
    complete: Annotated[
        bool, typer.Option("--complete", metavar="", help="Check every position, not a sample.")
    ] = False,
    syzygy: SyzygyPath = None,
) -> None:
    """Check tables for damage and consistency. By default, it checks all, and any Syzygy files."""
    from regence.tablebase import TablebaseError, default_tablebase

    tablebase = default_tablebase()
    names = [ending.name for ending in tablebase.store.list_files()]
    if endings or pieces:
        names = _choose(endings, pieces)
    summary = f"Checked {pluralize(len(names), 'table')}"
    errors: list[TablebaseError] = []
    with open_reporter(False, "") as reporter:
        if tablebase.syzygy and not (endings or pieces):
            errors = tablebase.syzygy.verify(partial(reporter.show, "Syzygy files"))
            summary += (
                f" and the Syzygy files of {pluralize(len(tablebase.syzygy.endings), 'ending')}"
            )
            if errors:
                tablebase = _open_own_tables()
        for name in names:
            try:
                totals = tablebase.verify(
                    name, complete=complete, progress=_show_fraction(reporter, name)
                )
            except TablebaseError as error:
                errors.append(error)
            else:
                with reporter.hide_bar():
                    print(f"{name:8}{_describe_totals(totals)}", flush=True)
    for fault in errors:
        print_stderr(f"regence: {fault}")
    print(f"{summary}, and found {pluralize(len(errors), 'fault') if errors else 'no fault'}.")
    if errors:
        raise typer.Exit(1)


@app.command()
def delete(endings: Endings = None, pieces: Pieces = None) -> None:
    """Delete tables, to free their space. They can be built again."""
    tablebase, names = _open_own_tables(), _choose(endings, pieces)
    before = tablebase.store.checkpoint_sizes() | tablebase.built()
    tablebase.delete(names)
    sizes = [before[name] for name in names if name in before]
    print(f"Deleted {pluralize(len(sizes), 'table')} ({_format_size(sum(sizes))}).")


def _open_own_tables() -> "Tablebase":
    from regence.tablebase import Tablebase

    return Tablebase()


def _choose(endings: list[str] | None, pieces: int | None) -> list[str]:
    from regence.tablebase import list_endings
    from regence.tablebase.endings import parse_ending

    if not endings and not pieces:
        raise typer.BadParameter("name an ending, such as KRPvKR, or give --pieces")
    names = [parse_ending(name).name for name in endings or []]
    return list(dict.fromkeys(names + (list_endings(pieces) if pieces else [])))


def _describe_plan(plan: "BuildPlan", folder: Path) -> str:
    if not plan.endings:
        return "That is built already."
    *others, last = plan.endings
    what = f"{last} and {pluralize(len(others), 'other table')}" if others else last
    return make_printable(
        f"Building {what} takes about {_format_seconds(plan.seconds)},"
        f" {_format_size(plan.memory)} of memory and {_format_size(plan.disk)} of disk in {folder}."
    )


def _require_room(plan: "BuildPlan", tablebase: "Tablebase") -> None:
    from regence.tablebase import TablebaseError

    free = tablebase.store.free_space()
    if free is not None and free < plan.disk:
        reason = Message(
            "tables_need_room",
            "its disk has only {free} free; make room, or set XDG_CACHE_HOME to another folder",
            free=_format_size(free),
        )
        raise TablebaseError(str(tablebase.folder), reason)


def _show_build(reporter: Reporter) -> Callable[["BuildProgress"], None]:
    def show(progress: "BuildProgress") -> None:
        number = min(progress.tables_done + 1, progress.tables)
        text = f"{progress.ending}, table {number} of {progress.tables}"
        reporter.show(text, round(_STEPS * progress.fraction), _STEPS)

    return show


def _show_fraction(reporter: Reporter, text: str) -> Callable[[float], None]:
    return lambda fraction: reporter.show(text, round(_STEPS * fraction), _STEPS)


def _explain_unknown(board: Board) -> "TablebaseError":
    from regence.tablebase import MissingTableError, ending_of
    from regence.tablebase.errors import missing_table_error

    if name := ending_of(board):
        return missing_table_error(name)
    if board.castling_rights:
        reason = Message("table_castling", "no table has a position with castling rights")
    else:
        reason = Message("table_too_many_pieces", "ours have up to five pieces; try --syzygy")
    return MissingTableError(board.fen(), reason)


def _describe_outcome(outcome: "Probe") -> str:
    if outcome.wdl == 0:
        return "draw"
    if outcome.result == 0:
        kind = "win" if outcome.wdl > 0 else "loss"
        return f"draw by the fifty-move rule, and otherwise a {kind}"
    if outcome.dtm == 0:
        return "checkmate"
    kind = "win" if outcome.result > 0 else "loss"
    if not outcome.is_exact:
        kind += " unless the fifty-move rule comes first"
    if outcome.dtm is not None:
        return f"{kind}, {'mate' if outcome.result > 0 else 'mated'} in {outcome.moves_to_mate}"
    if outcome.dtz is not None:
        return f"{kind}, {pluralize(abs(outcome.dtz), 'half-move')} to a capture, pawn move or mate"
    return kind


def _describe_totals(totals: "TableTotals") -> str:
    counts = totals.white_to_move
    wins, losses = (counts[wdl] / sum(counts.values()) for wdl in (2, -2))
    text = f"White to move wins {wins:.1%} and loses {losses:.1%}."
    if totals.longest_mate:
        text += f" The longest mate takes {pluralize((totals.longest_mate + 1) // 2, 'move')}."
    return text


def _format_size(size: int) -> str:
    from rich.filesize import decimal

    return decimal(size)


def _format_seconds(seconds: float) -> str:
    if seconds < 90:
        return pluralize(max(1, round(seconds)), "second")
    if seconds < 90 * 60:
        return f"{round(seconds / 60)} minutes"
    return f"{seconds / 3600:.1f} hours"
