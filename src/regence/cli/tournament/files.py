"""The files of a tournament and of a club, and how a command names things in them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeAlias

import typer

from regence import ChessError
from regence.cli.common.file_options import check_standard_output
from regence.support.encoding.decoder import Decoder
from regence.support.files.destination import check_store, store
from regence.support.text import encode, folded, printable

if TYPE_CHECKING:
    from regence.tournament.club.roster import Club
    from regence.tournament.model import Player, Tournament

_LARGEST = 64 << 20  # bytes

EventFile: TypeAlias = Annotated[
    Path,
    typer.Argument(exists=True, dir_okay=False, metavar="EVENT", help="The tournament's file."),
]
AnyFile: TypeAlias = Annotated[
    Path,
    typer.Argument(
        exists=True,
        dir_okay=False,
        allow_dash=True,
        metavar="EVENT",
        help="The tournament's file, or a TRF file. - is standard input.",
    ),
]
Who: TypeAlias = Annotated[
    str, typer.Argument(metavar="PLAYER", help="A start number, or enough of a name.")
]
InRound: TypeAlias = Annotated[
    int | None, typer.Option("--round", "-r", min=1, metavar="N", help="Else the present one.")
]


class Opened(NamedTuple):
    event: "Tournament"
    club: "Club | None"

    def record(self, text: str) -> None:
        self.event.record("", text)


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


@contextmanager
def reading(path: Path, encoding: str | None = None) -> Iterator[str]:
    """Its text. A fault that is raised in the block is given the file's name."""
    check_standard_output([path])
    name = "standard input" if str(path) == "-" else str(path)
    with open(0 if str(path) == "-" else path, "rb", closefd=str(path) != "-") as file:
        raw = file.read(_LARGEST + 1)
    if len(raw) > _LARGEST:
        sys.exit(f"regence: {name}: it has more than {_LARGEST:,} bytes")
    decoder = Decoder(encoding)
    text = decoder.text(raw)
    for guess in decoder.guesses:
        tell(f"{name}: {guess}")
    try:
        yield text
    except ChessError as error:
        sys.exit("\n".join(f"regence: {name}: {line}" for line in str(error).split("\n")))


def event_in(path: Path, encoding: str | None = None) -> tuple["Tournament", bool]:
    """And whether the file is in our own format."""
    from regence.tournament.files import is_own_format, read_event

    with reading(path, encoding) as text:
        event, notes = read_event(text)
    for note in notes:
        tell(note)
    return event, is_own_format(text)


def with_club(path: Path, encoding: str | None = None, *, for_ratings: bool = False) -> Opened:
    """To be shown, and not stored. A tournament whose club's file is lost still has its tables."""
    from regence.tournament.club.entries import take_from_roster

    event, _ = event_in(path, encoding)
    club_file = path.resolve().parent / event.roster
    is_needed = event.roster and (for_ratings or not event.rounds)
    if not is_needed or str(path) == "-" or not club_file.is_file():
        return Opened(event, None)
    club = club_in(club_file)
    take_from_roster(event, club)
    return Opened(event, club)


def club_in(path: Path) -> "Club":
    from regence.tournament.club.roster import Club

    with reading(path) as text:
        return Club.from_json(text)


@contextmanager
def sole_use_of(*paths: Path) -> Iterator[None]:
    """The folders are locked, since a file is replaced and would lose its lock."""
    import fcntl

    folders = [os.open(it, os.O_RDONLY) for it in sorted({it.resolve().parent for it in paths})]
    try:
        for folder in folders:
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        for folder in folders:
            os.close(folder)


@contextmanager
def changing(path: Path) -> Iterator[Opened]:
    """The files are written if the block ends well, and what it recorded is then told."""
    from regence.tournament.club.entries import take_from_roster
    from regence.tournament.files import is_own_format, read_own

    def load() -> "Tournament":
        with reading(path) as text:
            if is_own_format(text):
                return read_own(text)
        advice = f"regence tournament new event.json --from {path}"
        sys.exit(
            f"regence: {path} is not a tournament's own file. A TRF file becomes one with: {advice}"
        )

    roster = load().roster
    club_file = path.resolve().parent / roster
    with sole_use_of(path, *[club_file] * bool(roster)):
        event = load()
        told = len(event.minutes)
        club = club_in(club_file) if roster else None
        if club:
            take_from_roster(event, club)
        yield (opened := Opened(event, club))
        save(path, opened)
    for minute in event.minutes[told:]:
        tell(minute.text)


def save(path: Path, opened: Opened) -> None:
    """The club first: if the event is then not saved, its next change puts the club right."""
    event, club = opened
    check_store(path)
    if club:
        club.follow(event)
        store(path.resolve().parent / event.roster, encode(club.to_json()))
    store(path, encode(event.to_json()))


def player_in(event: "Tournament", text: str) -> "Player":
    from regence.board.errors import quote
    from regence.tournament.entrants import Entrant
    from regence.tournament.errors import TournamentError, listed

    key, words = Entrant(text).key, folded(text).replace(",", " ").split()
    found = [it for it in event.players if text.strip() == str(it.number)]
    found = found or [it for it in event.players if it.entrant.key == key]
    if not found and not text.strip().isdecimal():
        found = [it for it in event.players if all(word in it.entrant.key for word in words)]
    if len(found) != 1:
        names = listed(f"{it.name} ({it.number})" for it in found)
        raise TournamentError(f"{quote(text)} fits {names or 'no player'}")
    return found[0]
