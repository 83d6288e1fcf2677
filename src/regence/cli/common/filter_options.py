"""The options that choose games."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated

import typer
from typer.models import OptionInfo

from regence import Board
from regence.cli.common.option_groups import wrong_usage

if TYPE_CHECKING:
    from regence.study import Filter


def _option(metavar: str, meaning: str, *names: str) -> OptionInfo:
    option: OptionInfo = typer.Option(
        *names, metavar=metavar, help=meaning, rich_help_panel="Which games"
    )
    return option


@dataclass
class Choice:
    player: Annotated[
        list[str] | None, _option("NAME", "With either colour, however spelt; twice for a pair.")
    ] = None
    white: Annotated[str | None, _option("NAME", "With White.")] = None
    black: Annotated[str | None, _option("NAME", "With Black.")] = None
    min_rating: Annotated[int | None, _option("N", "Both players have at least this.")] = None
    max_rating: Annotated[int | None, _option("N", "Both have at most this.")] = None
    since: Annotated[str | None, _option("DATE", "1972, 1972.07 or 1972.07.11.")] = None
    until: Annotated[str | None, _option("DATE", "Up to the end of this.")] = None
    result: Annotated[str | None, _option("1-0", "1-0, 0-1, draw or *.")] = None
    event: Annotated[str | None, _option("TEXT", "Part of the event's name.")] = None
    tag: Annotated[list[str] | None, _option("NAME=VALUE", "Any other tag.")] = None
    eco: Annotated[str | None, _option("CODES", "B90, B9, B20-B99 or C42,C43.")] = None
    opening: Annotated[str | None, _option("WORDS", "Of its name: 'sicilian najdorf'.")] = None
    fen: Annotated[str | None, _option("FEN", "This position occurs.", "--fen")] = None
    moves: Annotated[
        str | None, _option("MOVES", "The position after these occurs: '1. e4 c5'.", "--moves")
    ] = None
    variant: Annotated[
        str | None, _option("NAME", "Of this variant; also for --fen and --moves.")
    ] = None
    material: Annotated[list[str] | None, _option("KRPvKR", "These men remain at some point.")] = (
        None
    )
    min_plies: Annotated[int | None, _option("N", "At least so many half-moves.")] = None
    max_plies: Annotated[int | None, _option("N", "At most so many.")] = None

    def filter(self) -> "Filter":
        from regence.pgn.start_position import board_of
        from regence.study import Filter

        given = {name: value for name, value in asdict(self).items() if value is not None}
        tags = [tag.partition("=") for tag in given.pop("tag", ())]
        if not all(name.strip() and equals for name, equals, _ in tags):
            raise typer.BadParameter("write it as TimeControl=180+2", param_hint="--tag")
        try:
            if "fen" in given or "moves" in given:
                start = board_of({"FEN": given.pop("fen", ""), "Variant": self.variant or ""})
                given["position"] = board_after(start, given.pop("moves", ""))
            return Filter(tags={name.strip(): value for name, _, value in tags}, **given)
        except ValueError as error:
            raise wrong_usage(error) from None


def board_after(board: Board, moves: str) -> Board:
    from regence import pgn

    start = pgn.Game()
    start.setup(board)
    games = list(pgn.read_text(f"{start.export().removesuffix('*')}{' '.join(moves.split())} *"))
    if errors := games[0].errors:
        raise typer.BadParameter(errors[0].message)
    if len(games) > 1 or not (games[0].variations or not moves.strip()):
        raise typer.BadParameter(f"{moves!r} is not one line of moves")
    return games[0].end().board()
