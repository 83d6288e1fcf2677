"""The commands about who plays."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from regence.cli.common.file_options import Encoding, Force, OutputPath
from regence.cli.tournament import files, reports
from regence.cli.tournament.files import EventFile, Who, changing, player_in

_LIST = "CSV from a spreadsheet, or a name on each line. - is standard input."
EntryFile = Annotated[
    Path | None,
    typer.Argument(exists=True, dir_okay=False, allow_dash=True, metavar="[LIST]", help=_LIST),
]
Columns = Annotated[
    str | None,
    typer.Option(
        metavar="KINDS",
        help="What each column holds, such as name,born,rating. The others are given, family,"
        " title, federation, fide_id, team, sex, board, k, games and skip.",
    ),
]
Facts = Annotated[
    list[str], typer.Argument(metavar="FACT=VALUE...", help="Such as rating=1850 or title=")
]


def enter(
    file: EventFile,
    entries: EntryFile = None,
    player: Annotated[
        list[str] | None,
        typer.Option("--player", "-p", metavar="TEXT", help="In place of a list: 'FM Name 2300'."),
    ] = None,
    member: Annotated[
        list[str] | None,
        typer.Option(
            "--member", "-m", metavar="WHO", help="From the club's roster: a name, or a code: M7."
        ),
    ] = None,
    team: Annotated[str, typer.Option(metavar="NAME", help="Of those who have none.")] = "",
    missed: Annotated[
        Literal["zero", "half"], typer.Option(help="A late entry's bye for each round so far.")
    ] = "zero",
    encoding: Encoding = None,
    columns: Columns = None,
) -> None:
    """Enter players, also late. If a line is faulty, nobody is entered."""
    from regence.cli.tournament.list_columns import confirmed_entries
    from regence.tournament import player_actions

    if sum(map(bool, (entries, player, member))) != 1:
        raise typer.BadParameter("give either a LIST, --player or --member")
    if member:
        with changing(file) as it:
            ids = [it.club.member_called(who).id for who in member] if it.club else []
            it.record(player_actions.enter_members(it.event, ids, it.club, missed, team))
        return None

    def add(text: str) -> None:
        found = confirmed_entries(text, columns, is_typed=entries is None)
        with changing(file) as it:
            it.record(player_actions.enter(it.event, found, it.club, missed, team))

    if entries is None:
        return add("\n".join(player or ()))
    with files.reading(entries, encoding) as text:
        add(text)


def edit(file: EventFile, player: Who, facts: Facts) -> None:
    """Correct a name, rating, title, federation, fide_id, born, sex, team, k or games."""
    from regence.tournament import player_actions

    given = _facts_in(facts)
    with changing(file) as it:
        entry = player_in(it.event, player)
        old_name, old_member = entry.name, entry.member
        it.record(player_actions.edit(it.event, entry, given, it.club))
    if entry.member == old_member:
        has_played = entry.id in it.event.players_with_games()
        command = "withdraw` and `enter" if has_played else "substitute"
        _remark_on_renaming(old_name, entry.name, f"use `regence tournament {command}`")


def _remark_on_renaming(old: str, new: str, other_way: str) -> None:
    from regence.tournament.entrants import is_respelling

    if not is_respelling(old, new):
        files.tell(
            f"{new} is taken to be the same person as {old}, with the same rating and date of"
            " birth unless you gave others."
            f" If it is somebody else, change it back and {other_way}."
        )


def substitute(
    file: EventFile,
    absent: Who,
    player: Annotated[
        str | None,
        typer.Option("--player", "-p", metavar="TEXT", help="Who plays instead: 'FM Name 2300'."),
    ] = None,
    member: Annotated[
        str | None,
        typer.Option(
            "--member", "-m", metavar="WHO", help="From the club's roster: a name, or a code: M7."
        ),
    ] = None,
    columns: Columns = None,
) -> None:
    """Put somebody else in the place of a player who has played no game."""
    from regence.cli.tournament.list_columns import confirmed_entries
    from regence.tournament import player_actions
    from regence.tournament.errors import TournamentError

    if bool(player) == bool(member):
        raise typer.BadParameter("give either --player or --member")
    typed = confirmed_entries(player, columns, is_typed=True) if player else None
    if typed and len(typed.entrants) != 1:
        raise typer.BadParameter("give one player", param_hint="--player")
    with changing(file) as it:
        event, club, place = it.event, it.club, player_in(it.event, absent)
        if typed:
            _, entrant = typed.entrants[0]
            it.record(
                " ".join([player_actions.substitute(event, place, entrant, club), *typed.notes])
            )
        elif club and member:
            it.record(player_actions.substitute(event, place, club.member_called(member), club))
        else:
            raise TournamentError("this tournament has no club")


def member(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, metavar="CLUB", help="The club's file.")
    ],
    who: Annotated[
        str, typer.Argument(metavar="MEMBER", help="A name, a code such as M7, or a place.")
    ],
    facts: Facts,
) -> None:
    """Correct a member's name, club rating or other facts on the roster."""
    from regence.support.files.destination import store

    given = _facts_in(facts)
    with files.sole_use_of(file):
        club = files.club_in(file)
        found = club.member_called(who)
        old_name = found.entrant.name
        said = club.edit(found, given)
        store(file, club.to_json().encode())
    files.tell(said)
    _remark_on_renaming(old_name, found.entrant.name, "add them with `regence tournament roster`")


def _facts_in(facts: list[str]) -> dict[str, str]:
    from regence.tournament.entrants import READERS

    given = {fact.lower(): value for fact, _, value in (it.partition("=") for it in facts)}
    if not given.keys() <= READERS.keys() or not all("=" in it for it in facts):
        raise typer.BadParameter(f"write rating=1850; the facts are {', '.join(READERS)}")
    return given


def bye(
    file: EventFile,
    player: Who,
    kind: Annotated[
        Literal["half", "zero", "full", "none"] | None,
        typer.Argument(metavar="[KIND]", help="half (the usual), zero, full; none takes it back."),
    ] = None,
    round: Annotated[
        int | None, typer.Option("--round", "-r", min=1, metavar="N", help="Else the next one.")
    ] = None,
) -> None:
    """Leave a player out of a round."""
    from regence.tournament import player_actions

    with changing(file) as it:
        event, number = it.event, round or len(it.event.rounds) + 1
        kind = kind or ("zero" if event.teams else "half")
        wish = None if kind == "none" else kind
        it.record(player_actions.give_bye(event, player_in(event, player), number, wish))


def withdraw(file: EventFile, player: Who) -> None:
    """Take a player out of the rounds to come."""
    from regence.tournament import player_actions

    with changing(file) as it:
        it.record(player_actions.withdraw(it.event, player_in(it.event, player)))


def reinstate(file: EventFile, player: Who) -> None:
    """Take back a withdrawal."""
    from regence.tournament import player_actions

    with changing(file) as it:
        it.record(player_actions.reinstate(it.event, player_in(it.event, player)))


def remove(file: EventFile, player: Who) -> None:
    """Strike out an entry that has never been paired."""
    from regence.tournament import player_actions

    with changing(file) as it:
        it.record(player_actions.remove(it.event, player_in(it.event, player)))


def roster(
    file: Annotated[Path, typer.Argument(dir_okay=False, metavar="CLUB", help="The club's file.")],
    entries: EntryFile = None,
    strike: Annotated[
        str | None,
        typer.Option("--remove", metavar="NAME", help="Or that member's code or place."),
    ] = None,
    to: reports.To = None,
    output: OutputPath = None,
    force: Force = False,
    encoding: Encoding = None,
    columns: Columns = None,
) -> None:
    """Show a club's members and their ratings, or add a list of them."""
    from regence.cli.tournament.list_columns import confirmed_entries
    from regence.support.files import kinds
    from regence.support.files.destination import check_new_store, store
    from regence.tournament.club.roster import Club
    from regence.tournament.reports import rating_sheets

    if columns is not None and not entries:
        raise typer.BadParameter("it needs a LIST", param_hint="--columns")
    inputs = [file, entries] if entries else [file]
    # A faulty name is refused before the roster is changed.
    reports.destination_of(to, output, inputs, force=force, private=True)
    if entries and not file.exists():
        check_new_store(file, kinds.CLUB)
    found = None
    if entries:  # before the folder is locked, since it may wait for an answer
        with files.reading(entries, encoding) as text:
            found = confirmed_entries(text, columns)
    with files.sole_use_of(file):
        club = Club() if entries and not file.exists() else files.club_in(file)
        said = club.enrol(found) if found else ""
        if strike:
            club.remove(club.member_called(strike))
        if entries or strike:
            store(file, club.to_json().encode())
    if said:
        files.tell(said)
    reports.put_up(file.stem, [rating_sheets.roster(club)], to, output, *inputs, force=force)
