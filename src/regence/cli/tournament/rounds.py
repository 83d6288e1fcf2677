"""The commands that pair a round and take its results."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regence import ChessError
from regence.cli.common.file_options import Encoding
from regence.cli.tournament import files
from regence.cli.tournament.files import AnyFile, EventFile, InRound, changing, player_in
from regence.cli.tournament.reports import show

if TYPE_CHECKING:
    from regence.tournament.model import Tournament


def pair(
    file: AnyFile,
    by_hand: Annotated[
        bool, typer.Option("--by-hand", metavar="", help="Open the round empty, for `meet`.")
    ] = False,
    postponed: Annotated[
        bool, typer.Option("--postponed", metavar="", help="Count unfinished games as draws.")
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Pair the next round. A TRF file is only read: its pairs are printed as numbers."""
    from regence.tournament import round_actions
    from regence.tournament.gacrux_adapter import dutch_pairs

    event, is_own = files.event_in(file, encoding)
    if not is_own or str(file) == "-":
        number = len(event.rounds) + 1
        round_actions.pair(event, dutch_pairs, postponed=postponed)
        return _print_numbers(event, number)
    with changing(file) as it:
        it.record(round_actions.pair(it.event, dutch_pairs, by_hand=by_hand, postponed=postponed))
    show(it.event, "pairings")


def _print_numbers(event: "Tournament", round: int) -> None:
    players, pairings = event.by_id(), event.round(round).pairings
    pairs = [[players[id].number if id else 0 for id in (it.white, it.black)] for it in pairings]
    seated = {id for it in pairings for id in it.players}
    pairs += [
        [it.number, 0]
        for it in event.players
        if it.byes.get(round) == "pairing"
        or (event.regulations.system == "round-robin" and it.id not in seated)
    ]
    print(len(pairs), *(f"{white} {black}" for white, black in pairs), sep="\n")


def unpair(file: EventFile) -> None:
    """Take back the pairings of the last round."""
    from regence.tournament import round_actions

    with changing(file) as it:
        it.record(round_actions.unpair(it.event))


def date(
    file: EventFile,
    dates: Annotated[
        list[str],
        typer.Argument(
            metavar="ROUND DATE...", help="Such as 1 2026-03-01 2 2026-03-08; none clears one."
        ),
    ],
) -> None:
    """Say on which day a round is played, before or afterwards."""
    from regence.tournament import round_actions

    if len(dates) % 2 or not all(it.isdecimal() and len(it) < 6 for it in dates[::2]):
        raise typer.BadParameter("give a round and then its date: 1 2026-03-01 2 2026-03-08")
    days = {
        int(round): "" if day.lower() == "none" else day
        for round, day in zip(dates[::2], dates[1::2], strict=True)
    }
    with changing(file) as it:
        for round, day in days.items():  # first, so that none is compared with an old date
            round_actions.set_date(it.event, round, day)
        for round, day in days.items():
            it.record(round_actions.set_date(it.event, round, day))


def meet(
    file: EventFile,
    white: Annotated[str, typer.Argument(metavar="WHITE", help="A start number or a name.")],
    black: Annotated[str, typer.Argument(metavar="BLACK", help="Likewise; or bye.")],
    round: InRound = None,
) -> None:
    """Pair two players by hand. Their opponents are paired with each other."""
    from regence.tournament.pairing import manual as by_hand

    with changing(file) as it:
        event = it.event
        other = None if black.lower() in ("bye", "0") else player_in(event, black)
        it.record(by_hand.meet(event, round or event.current or 1, player_in(event, white), other))


def lineup(
    file: EventFile,
    team: Annotated[str, typer.Argument(metavar="TEAM")],
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER...", help="From board 1 down; none defaults one.")
    ],
    round: InRound = None,
) -> None:
    """Say who plays for a team in a round that is paired."""
    from regence.support.text import folded
    from regence.tournament.pairing import teams

    with changing(file) as it:
        event, number = it.event, round or it.event.current or 1
        team = next((name for name in event.teams if folded(name) == folded(team)), team)
        ids = [
            None if who.lower() in ("none", "-") else player_in(event, who).id for who in players
        ]
        it.record(teams.line_up(event, number, team, ids))
    show(event, "pairings", number)


def result(
    file: EventFile,
    results: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[BOARD RESULT]...",
            help="White's first: 1-0, 0-1, draw; forfeits 1F-0F, 0F-1F, 0F-0F; none clears it.",
        ),
    ] = None,
    round: InRound = None,
    pgn: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, metavar="FILE", help="Games, with their moves."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Enter or correct results. With none given, it asks, or reads a board and a result a line."""
    from regence.tournament.errors import Faults
    from regence.tournament.pgn_games import add_games

    if pgn and (results or round):
        raise typer.BadParameter("its games say which boards they are from", param_hint="--pgn")
    if len(results or ()) % 2:
        raise typer.BadParameter("give a board and then its result: 1 1-0 2 draw")
    if pgn:
        with files.reading(pgn, encoding) as text, changing(file) as it:
            it.record(add_games(it.event, text))
    elif results:
        with changing(file) as it:
            number = _stated(it.event, round)
            for board, typed in zip(results[::2], results[1::2], strict=True):
                _enter(it, number, board, typed)
    elif sys.stdin.isatty():
        _ask(file, round)
    else:
        with files.reading(Path("-"), encoding) as text, changing(file) as it:
            number, faults = _stated(it.event, round), Faults()
            for line, written in enumerate(text.lstrip("\ufeff").splitlines(), 1):
                if words := written.replace(";", " ").replace(",", " ", 1).split():
                    with faults.on(line):
                        _enter(it, number, words[0], "".join(words[1:]))
            faults.check()


def _stated(event: "Tournament", round: int | None) -> int:
    if round is None and event.regulations.is_all_paired_at_once and len(event.rounds) > 1:
        raise typer.BadParameter("all the rounds are paired, so say which", param_hint="--round")
    return round or event.current or 1


def _enter(opened: files.Opened, round: int, board: str, typed: str) -> None:
    from regence.board.errors import quote
    from regence.tournament.errors import TournamentError
    from regence.tournament.results import result_from
    from regence.tournament.round_actions import set_result

    if not (digits := board.rstrip(".:")).isdecimal() or len(digits) > 6:
        raise TournamentError(f"{quote(board)} is not the number of a board")
    outcome = None if typed.lower() == "none" else result_from(typed)
    opened.record(set_result(opened.event, round, int(digits), outcome))


def _ask(file: Path, round: int | None) -> None:
    """Each answer is stored at once."""
    event, _ = files.event_in(file)
    number, players = round or event.current or 1, event.by_id()
    waiting = [it for it in enumerate(event.round(number).pairings, 1) if not it[1].result]
    files.tell(
        f"Round {number}. Type 1-0, 0-1, draw, or a forfeit such as 1F-0F. Enter skips a board."
        if waiting
        else f"Round {number} has all its results. To correct one, give its board and the result."
    )
    for board, pairing in waiting:
        names = " – ".join(players[id].name for id in pairing.players)
        while typed := typer.prompt(f"{board}. {names}", "", show_default=False, err=True).strip():
            try:
                with changing(file) as it:
                    _enter(it, number, str(board), typed)
                break
            except ChessError as error:
                files.tell(str(error))
