"""`regence play`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regence import Board, ChessError
from regence.cli.common.file_options import check_standard_output
from regence.cli.common.options import Fen, Notation, Variant
from regence.laws import Rules, TimeControl
from regence.laws.game_kinds import kind_named
from regence.support.files.destination import OutputError

if TYPE_CHECKING:
    from regence.engine.book import Book

_LAWS, _SAVING = "The laws", "Saving"


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"
    RANDOM = "random"


class Code(StrEnum):
    FIDE = "fide"
    VICTORIAN = "victorian"


class Odds(StrEnum):
    PAWN_AND_MOVE = "pawn-and-move"
    KNIGHT = "knight"
    ROOK = "rook"
    QUEEN = "queen"


def play(
    context: typer.Context,
    level: Annotated[
        int, typer.Option(min=1, max=12, metavar="N", help="From a child's to full strength.")
    ] = 2,
    color: Annotated[
        Side | None,
        typer.Option(case_sensitive=False, help="Your side; else the one to move."),
    ] = None,
    fen: Fen = None,
    pgn: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, metavar="FILE", help="Go on from a game in this file."
        ),
    ] = None,
    game: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Which game, if it has several.")
    ] = None,
    move: Annotated[
        str | None,
        typer.Option(metavar="N", help="From White's move N, or Black's as N..., not the end."),
    ] = None,
    variant: Variant = "standard",
    notation: Notation = "algebraic",
    number: Annotated[
        int | None,
        typer.Option(min=0, max=959, metavar="N", help="The start of Chess960; else a random one."),
    ] = None,
    time: Annotated[
        str | None, typer.Option(metavar="5+3", help="Minutes, and seconds a move.")
    ] = None,
    their_time: Annotated[
        str | None, typer.Option(metavar="1+0", help="The opponent's, for time odds.")
    ] = None,
    odds: Annotated[
        Odds | None,
        typer.Option(case_sensitive=False, metavar="ODDS", help=f"You get {', '.join(Odds)}."),
    ] = None,
    two_players: Annotated[
        bool, typer.Option("--two-players", metavar="", help="Two people, and no computer.")
    ] = False,
    blindfold: Annotated[
        bool, typer.Option("--blindfold", metavar="", help="Show no board; peeks are counted.")
    ] = False,
    boards: Annotated[
        int,
        typer.Option(min=1, max=24, metavar="N", help="Games at once against the computer."),
    ] = 1,
    book: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A Polyglot book, in place of the computer's openings."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat the same random choices.")
    ] = None,
    laws: Annotated[
        Code,
        typer.Option(case_sensitive=False, help="Today's, or the 1890s'.", rich_help_panel=_LAWS),
    ] = Code.FIDE,
    touch_move: Annotated[
        bool,
        typer.Option(
            "--touch-move", metavar="", help="A man that is tried must move.", rich_help_panel=_LAWS
        ),
    ] = False,
    penalties: Annotated[
        bool,
        typer.Option(
            "--penalties", metavar="", help="An illegal move is an offence.", rich_help_panel=_LAWS
        ),
    ] = False,
    black_first: Annotated[
        bool,
        typer.Option(
            "--black-first",
            metavar="",
            help="Black moves first (Victorian).",
            rich_help_panel=_LAWS,
        ),
    ] = False,
    resume: Annotated[
        bool,
        typer.Option(
            "--resume",
            metavar="",
            help="Go on with the last unfinished game.",
            rich_help_panel=_SAVING,
        ),
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option(
            dir_okay=False,
            metavar="PATH",
            help="Save to, or resume, this file.",
            rich_help_panel=_SAVING,
        ),
    ] = None,
) -> None:
    """Play a game in the terminal. Type a move, such as e4 or g1f3, or help."""
    from regence.cli.terminal.bughouse_session import Foursome
    from regence.cli.terminal.from_pgn import position_in
    from regence.cli.terminal.saves import SaveFile
    from regence.cli.terminal.session import Sitting
    from regence.cli.terminal.table import OPPONENT, PERSON, Terms
    from regence.engine.book import Book

    check_standard_output(filter(None, (pgn, book, file)))
    openings = Book(book)
    if resume:
        _resume(context, file, seed, openings)
        return
    for clash, message in (
        (two_players and boards > 1, "--boards is for games against the computer"),
        (black_first and laws != Code.VICTORIAN, "--black-first needs --laws victorian"),
        ((game or move) and not pgn, "--game and --move need --pgn"),
        (pgn and (fen or variant != "standard"), "--pgn gives the position and the variant"),
        (
            number is not None and (variant != "chess960" or fen),
            "--number is for --variant chess960, in place of --fen",
        ),
        (
            variant == "bughouse" and (boards > 1 or their_time or blindfold),
            "bughouse takes no --boards, --their-time or --blindfold",
        ),
        (
            variant.startswith(("bughouse", "kriegspiel"))
            and (touch_move or penalties or blindfold or laws != Code.FIDE),
            f"{variant} takes no --touch-move, --penalties, --blindfold or --laws",
        ),
        (
            variant.startswith("krieg") and notation != "algebraic",
            "Kriegspiel has its own notation",
        ),
        (
            book and (two_players or variant not in ("standard", "chess960")),
            "--book is for the computer, in chess or Chess960",
        ),
        (their_time and not time, "--their-time needs --time"),
        (odds and color, "the odds decide the colours, so leave out --color"),
        (
            (odds or black_first) and (fen is not None or pgn or variant != "standard"),
            "--odds and --black-first are for the usual starting position",
        ),
    ):
        if clash:
            raise typer.BadParameter(message)
    try:
        # White's settings are the opponent's, as a match has them.
        rules = Rules(
            code=laws.value,
            time=TimeControl.parse(their_time or ("-" if time is None else time)),
            black_time=TimeControl.parse(time) if time and their_time else None,
            touch_move=touch_move,
            penalties=penalties,
            appeals=True,
            blindfold=(False, True)[: blindfold * (1 + two_players)],
            kriegspiel=kind_named(variant).kriegspiel,
        )
    except ChessError as error:
        raise typer.BadParameter(
            str(error), param_hint="--time or --their-time" if their_time else "--time"
        ) from None

    start = None if fen is None else Board(fen, variant=kind_named(variant).variant)
    if pgn:
        start = position_in(pgn, game, move)
        fen, variant = start.root().fen(), start.variant
    white_starts = not black_first if start is None else start.turn
    you_start = color is None or (color == Side.WHITE) == white_starts
    earlier = tuple(played.uci() for played in start.move_stack) if start else ()
    opponent = None if two_players else level
    terms = Terms(
        opponent, rules, variant, fen, odds and odds.value, black_first, earlier, number, notation
    )
    if variant == "bughouse":
        foursome = Foursome(terms, SaveFile.new(file), seed)
        foursome.set_up(None if color == Side.RANDOM else you_start == white_starts)
        foursome.run()
        return
    sitting = Sitting(terms, SaveFile.new(file), seed, openings)
    sitting.set_up(boards, None if color == Side.RANDOM else PERSON if you_start else OPPONENT)
    sitting.run()


def _resume(context: typer.Context, path: Path | None, seed: int | None, book: "Book") -> None:
    from regence.cli.terminal.bughouse_session import Foursome
    from regence.cli.terminal.saves import SaveFile
    from regence.cli.terminal.session import Sitting

    settings = (
        option
        for option in context.command.params
        if option.name not in ("resume", "file", "seed", "book")
    )
    if given := [
        option.opts[0]
        for option in settings
        if context.params.get(option.name or "", option.default) != option.default
    ]:
        print(
            f"regence: a resumed game keeps its own settings, so {', '.join(given)} has no effect",
            file=sys.stderr,
        )
    for file in SaveFile.to_resume(path):
        try:
            record = file.read()
            sitting = (
                Foursome(record.terms, file, seed)
                if record.bughouse
                else Sitting(record.terms, file, seed, book)
            )
            sitting.restore(record)
        except (ChessError, OutputError) as error:
            file.close(finished=False)
            print(f"regence: cannot resume {file.path}: {error}", file=sys.stderr)
            if path:
                sys.exit(1)
        else:
            sitting.run()
            return
