"""The commands that begin, regulate and end a tournament."""

import os
import re
import sys
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from regence import ChessError
from regence.cli.common.file_options import Encoding
from regence.cli.common.option_groups import with_groups, wrong_usage
from regence.cli.tournament import files as keeping
from regence.cli.tournament.files import EventFile, changing

if TYPE_CHECKING:
    from regence.tournament.regulations import Regulations


def _option(metavar: str, meaning: str) -> object:
    return typer.Option(metavar=metavar, help=meaning, rich_help_panel="Regulations")


@dataclass
class Wishes:
    name: Annotated[str | None, _option("TEXT", "Else that of the file.")] = None
    system: Annotated[
        Literal["swiss", "round-robin", "double-round-robin", "match", "teams"] | None,
        _option("NAME", "swiss (the usual), round-robin, double-round-robin, match or teams."),
    ] = None
    rounds: Annotated[int | None, _option("N", "Of a Swiss or a match.")] = None
    cycles: Annotated[int | None, _option("N", "How often players or teams all meet.")] = None
    boards: Annotated[int | None, _option("N", "Of a team; else 4.")] = None
    variant: Annotated[str | None, _option("NAME", "Any for two players.")] = None
    time: Annotated[str | None, _option("TEXT", "The time control: 90+30.")] = None
    tiebreaks: Annotated[str | None, _option("CODES", "In order: BH/C1,BH,SB; or none.")] = None
    scoring: Annotated[str | None, _option("W-D-L", "Such as 3-1-0; a fourth is for the bye.")] = (
        None
    )
    order: Annotated[
        Literal["rating", "listed", "lots"] | None,
        _option("HOW", "Of the start numbers: rating, listed or lots."),
    ] = None
    first_color: Annotated[
        Literal["white", "black"] | None, _option("COLOR", "Of number 1, in round 1.")
    ] = None
    ratings: Annotated[
        Literal["fide", "club"] | None, _option("WHOSE", "fide, or club: the usual with --club.")
    ] = None
    norms: Annotated[
        Literal["mixed", "exempt"] | None,
        _option("KIND", "exempt: they need no mix of federations; else mixed."),
    ] = None
    place: Annotated[str | None, _option("TEXT", "Where it is held.")] = None
    federation: Annotated[str | None, _option("CODE", "Of that place.")] = None
    date: Annotated[str | None, _option("YYYY-MM-DD", "Of the start.")] = None
    chief_arbiter: Annotated[str | None, _option("NAME", "For the report.")] = None

    def applied_to(self, rules: "Regulations") -> "Regulations":
        from regence.tournament.regulations import checked
        from regence.tournament.results import scoring_from

        given = {name: value for name, value in asdict(self).items() if value is not None}
        if self.system == "double-round-robin":
            given |= {"system": "round-robin", "cycles": 2}
        if self.tiebreaks is not None:
            codes = re.split(r"\s*[,;]\s*", self.tiebreaks.strip())
            given["tiebreaks"] = tuple(code for code in codes if code.lower() not in ("", "none"))
        if norms := given.pop("norms", None):
            given["mixed_federations"] = norms == "mixed"
        try:
            given |= {"scoring": scoring_from(self.scoring)} if self.scoring else {}
            rules = checked(replace(rules, **given))
        except ChessError as error:
            raise wrong_usage(error) from None
        for option, systems in (
            ("rounds", "swiss match"),
            ("cycles", "round-robin teams"),
            ("boards", "teams"),
        ):
            if option in given and rules.system not in systems.split():
                raise typer.BadParameter(
                    f"it is not for --system {rules.system}", param_hint=f"--{option}"
                )
        return rules


@with_groups
def new(
    file: Annotated[Path, typer.Argument(dir_okay=False, metavar="EVENT", help="A new file.")],
    wishes: Wishes,
    source: Annotated[
        Path | None,
        typer.Option(
            "--from", exists=True, dir_okay=False, metavar="FILE", help="Go on from a TRF file."
        ),
    ] = None,
    club: Annotated[
        Path | None,
        typer.Option(dir_okay=False, metavar="FILE", help="The roster; it is made if need be."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Begin a tournament, in a file of its own."""
    from regence.support.files import kinds
    from regence.support.files.destination import check_new_store
    from regence.tournament import files, round_actions
    from regence.tournament.club.roster import Club
    from regence.tournament.model import Tournament
    from regence.tournament.pgn_games import with_moves_inside
    from regence.tournament.regulations import Regulations

    if file.suffix.lower() == ".trf" or (club and club.resolve() == file.resolve()):
        raise typer.BadParameter("give it a name of its own, such as open.json", param_hint="EVENT")
    if (wishes.ratings == "club" and not club) or (club and source):
        raise typer.BadParameter(
            "club ratings need it, and --from cannot have it", param_hint="--club"
        )
    check_new_store(file, kinds.TOURNAMENT)
    if club and not club.exists():
        check_new_store(club, kinds.CLUB)
    if source:
        event, _ = keeping.event_in(source, encoding)
        with_moves_inside(event, {})
        round_actions.regulate(event, wishes.applied_to(event.regulations))
    else:
        rules = Regulations(name=file.stem, ratings="club" if club else "fide")
        event = Tournament(files.new_id(), wishes.applied_to(rules))
    event.roster = os.path.relpath(club.resolve(), file.resolve().parent) if club else ""
    event.record("", "The tournament is imported." if source else "The tournament is announced.")
    with keeping.sole_use_of(file, club or file):
        if file.exists():
            sys.exit(f"regence: {file} is there already, and is not written over")
        roster = (keeping.club_in(club) if club.exists() else Club()) if club else None
        keeping.save(file, keeping.Opened(event, roster))
    step = f"standings {file}" if source else f"enter {file} LIST"
    keeping.tell(f"Made {file}. Next: regence tournament {step}")


@with_groups
def change(file: EventFile, wishes: Wishes) -> None:
    """Change the regulations."""
    from regence.tournament import round_actions

    with changing(file) as it:
        it.record(round_actions.regulate(it.event, wishes.applied_to(it.event.regulations)))


def finish(file: EventFile) -> None:
    """End the tournament, and give the club its new ratings."""
    from regence.cli.tournament.reports import show
    from regence.tournament import round_actions

    with changing(file) as it:
        it.record(round_actions.finish(it.event))
    show(it.event, "standings")


def reopen(file: EventFile) -> None:
    """Take back the finish."""
    from regence.tournament import round_actions

    with changing(file) as it:
        it.record(round_actions.reopen(it.event))
