"""`regence play`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regence import BLACK, WHITE, Board, ChessError, Color
from regence.cli.common.file_options import check_standard_output
from regence.cli.common.options import Fen, Notation, Variant
from regence.cli.common.syzygy_option import SyzygyPath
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
        int,
        typer.Option(
            min=1, max=12, metavar="N", help="The computer's strength, from beginner to full."
        ),
    ] = 2,
    color: Annotated[
        Side | None,
        typer.Option(case_sensitive=False, help="Your side. By default, the side to move."),
    ] = None,
    fen: Fen = None,
    pgn: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, metavar="FILE", help="Continue a game from this PGN file."
        ),
    ] = None,
    game: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Which game, if the file has several.")
    ] = None,
    move: Annotated[
        str | None,
        typer.Option(metavar="N", help="Start at White's move N, or at Black's with N..."),
    ] = None,
    variant: Variant = "standard",
    notation: Notation = "algebraic",
    number: Annotated[
        int | None,
        typer.Option(
            min=0, max=959, metavar="N", help="The Chess960 position. By default, random."
        ),
    ] = None,
    time: Annotated[
        str | None, typer.Option(metavar="5+3", help="Minutes each, plus seconds per move.")
    ] = None,
    their_time: Annotated[
        str | None, typer.Option(metavar="1+0", help="The opponent's time, if it differs.")
    ] = None,
    odds: Annotated[
        Odds | None,
        typer.Option(case_sensitive=False, metavar="ODDS", help=f"You get {', '.join(Odds)}."),
    ] = None,
    two_players: Annotated[
        bool,
        typer.Option("--two-players", metavar="", help="Play another person at this keyboard."),
    ] = False,
    blindfold: Annotated[
        bool, typer.Option("--blindfold", metavar="", help="Show no board; peeks are counted.")
    ] = False,
    boards: Annotated[
        int,
        typer.Option(
            min=1, max=24, metavar="N", help="Play several games at once against the computer."
        ),
    ] = 1,
    book: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A Polyglot book, in place of the computer's openings."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeat the same random choices.")
    ] = None,
    syzygy: SyzygyPath = None,
    laws: Annotated[
        Code,
        typer.Option(
            case_sensitive=False, help="Today's laws, or those of the 1890s.", rich_help_panel=_LAWS
        ),
    ] = Code.FIDE,
    touch_move: Annotated[
        bool,
        typer.Option(
            "--touch-move",
            metavar="",
            help="A piece that you try to move must move.",
            rich_help_panel=_LAWS,
        ),
    ] = False,
    penalties: Annotated[
        bool,
        typer.Option(
            "--penalties", metavar="", help="Penalise illegal moves.", rich_help_panel=_LAWS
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
            help="Continue the last unfinished game.",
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
    from regence.cli.terminal.contests import OPPONENT, PERSON
    from regence.cli.terminal.from_pgn import position_in
    from regence.cli.terminal.game_loop import GameLoop
    from regence.cli.terminal.saves import SaveFile, Settings
    from regence.engine.book import Book

    check_standard_output(filter(None, (pgn, book, file)))
    openings = Book(book)
    if resume:
        _resume(context, file, seed, openings)
        return
    kind = kind_named(variant)
    has_offences = touch_move or penalties or laws != Code.FIDE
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
            kind.has_teams and (boards > 1 or their_time or blindfold),
            f"{variant} takes no --boards, --their-time or --blindfold",
        ),
        (
            (kind.has_teams or kind.hides_pieces) and (has_offences or blindfold),
            f"{variant} takes no --touch-move, --penalties, --blindfold or --laws",
        ),
        (
            kind.hides_pieces and notation != "algebraic",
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
    blindfolded: tuple[Color, ...] = ()
    if blindfold:
        blindfolded = (BLACK, WHITE) if two_players else (BLACK,)
    try:
        # A match takes White's settings as the opponent's, and Black's as the person's.
        rules = Rules(
            code=laws.value,
            time=TimeControl.parse(their_time or ("-" if time is None else time)),
            black_time=TimeControl.parse(time) if time and their_time else None,
            touch_move=touch_move,
            penalties=penalties,
            appeals=True,
            blindfold=blindfolded,
            kriegspiel=kind.kriegspiel,
        )
    except ChessError as error:
        option = "--time or --their-time" if their_time else "--time"
        raise typer.BadParameter(str(error), param_hint=option) from None

    start = None if fen is None else Board(fen, variant=kind.variant)
    if pgn:
        start = position_in(pgn, game, move)
        fen = start.root().fen()
        variant = start.variant
    settings = Settings(
        level=None if two_players else level,
        rules=rules,
        variant=variant,
        fen=fen,
        odds=odds.value if odds else None,
        black_first=black_first,
        earlier=tuple(played.uci() for played in start.move_stack) if start else (),
        number=number,
        notation=notation,
    )
    white_starts = not black_first if start is None else start.turn == WHITE
    if color == Side.RANDOM:
        first = None
    elif color is None or (color == Side.WHITE) == white_starts:
        first = PERSON
    else:
        first = OPPONENT
    loop = GameLoop(settings, SaveFile.new(file), seed, openings)
    loop.set_up(boards, first)
    loop.run()


def _resume(context: typer.Context, path: Path | None, seed: int | None, book: "Book") -> None:
    from regence.cli.terminal.game_loop import GameLoop
    from regence.cli.terminal.saves import SaveFile

    ignored = [
        option.opts[0]
        for option in context.command.params
        if option.name not in ("resume", "file", "seed", "book", "syzygy")
        and context.params.get(option.name or "", option.default) != option.default
    ]
    if ignored:
        options = ", ".join(ignored)
        print(
            f"regence: a resumed game keeps its own settings, so {options} has no effect",
            file=sys.stderr,
        )
    for file in SaveFile.resumable(path):
        try:
            record = file.read()
            loop = GameLoop(record.terms, file, seed, book)
            loop.restore(record)
        except (ChessError, OutputError) as error:
            file.close(finished=False)
            print(f"regence: cannot resume {file.path}: {error}", file=sys.stderr)
            if path:
                sys.exit(1)
        else:
            loop.run()
            return
