"""`regence analyse`."""

import math
import os
import sys
from contextlib import closing
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from regence import Board, ChessError, Move
from regence.cli.common.engine_options import WhichEngine
from regence.cli.common.file_options import Encoding
from regence.cli.common.option_groups import with_groups, wrong_usage
from regence.cli.common.options import Fen, Variant

if TYPE_CHECKING:
    from regence.pgn import Game

_SECONDS = 3  # in a pipe, when no limit is given


@with_groups
def analyse(
    which: WhichEngine,
    position: Annotated[
        str | None,
        typer.Argument(
            metavar="[FEN|FILE]",
            show_default=False,
            help="A FEN in quotes, or PGN or old notation in a file. - is standard input.",
        ),
    ] = None,
    fen: Fen = None,
    moves: Annotated[
        str, typer.Option("--moves", metavar="MOVES", help="Play these first: '1. e4 c5'.")
    ] = "",
    variant: Variant = "standard",
    game: Annotated[int, typer.Option(min=1, metavar="N", help="Which game in the file.")] = 1,
    ply: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="After so many half-moves; else all.")
    ] = None,
    lines: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="How many.")] = 3,
    seconds: Annotated[
        float | None,
        typer.Option(min=0.001, max=10**6, metavar="N", help="Print the lines after so many."),
    ] = None,
    depth: Annotated[
        int | None, typer.Option(min=1, max=200, metavar="N", help="Print them at this depth.")
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Show the engine's lines. At a terminal, step through a game or try moves as it thinks."""
    from regence.cli.common.filter_options import board_after
    from regence.cli.terminal import analysis
    from regence.engine.uci.client.client import Analyst, Effort

    if position is not None and fen is not None:
        raise typer.BadParameter("give the position once")
    if math.isnan(seconds or 0):
        raise typer.BadParameter("it is a number", param_hint="--seconds")
    record, had_errors = _open(position, fen, variant, game, encoding)
    board, played = record.board(), record.mainline_moves()
    if ply is not None and ply > len(played):
        raise typer.BadParameter(f"the game has {len(played)} half-moves", param_hint="--ply")
    for move in played[:ply]:
        board.push(move)
    coming: list[Move] = [] if moves or ply is None else played[ply:]
    for move in board_after(board.copy(stack=False), moves).move_stack if moves else ():
        board.push(move)
    with closing(Analyst(which.choice())) as analyst:
        analyst.start()
        if seconds or depth or not (sys.stdin.isatty() and sys.stdout.isatty()):
            effort = Effort(None, seconds or (None if depth else _SECONDS), depth)
            analysis.print_lines(analyst, board, effort, lines)
        else:
            analysis.explore(analyst, board, coming, lines, record)
    if had_errors:
        raise typer.Exit(1)


def _open(
    position: str | None, fen: str | None, variant: str, number: int, encoding: str | None
) -> "tuple[Game, bool]":
    from regence.cli.common.file_options import check_standard_output
    from regence.cli.common.progress import say
    from regence.pgn import Game, Issue
    from regence.pgn.issues import EncodingNotice
    from regence.pgn.start_position import board_of
    from regence.study.pasted_input import games_in, position_in

    if position is None or (position != "-" and not os.path.exists(position)):
        try:
            board: Board | None = board_of({"FEN": fen or "", "Variant": variant})
            board = board if position is None else position_in(position, variant)
        except ChessError as error:
            raise wrong_usage(error) from None
        if board is None:
            raise typer.BadParameter(f"{position!r} is neither a file nor a FEN; see also --moves")
        return Game.from_board(board), False
    check_standard_output([position])
    issues: list[Issue] = []
    source = sys.stdin.buffer if position == "-" else position
    games = games_in(source, issues.append, variant, encoding)
    passed = sum(1 for _ in islice(games, number - 1))
    found = next(games, None)
    notices = [issue for issue in issues if isinstance(issue, EncodingNotice)]
    for issue in issues[:3] if found is None else [*notices, *found.issues]:
        say(str(issue))
    if found is None or not found._playable:
        raise ChessError(
            position,
            f"its last game is number {passed}"
            if passed and not found
            else "there is no game in it to analyse",
        )
    return found, bool(found.errors)
