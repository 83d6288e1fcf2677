"""Names openings by position, so that transpositions count.

The positions come from Open Chess Naming (Club d'Escacs Figueres, CC BY 4.0), and the names and
codes from its cross-reference to lichess's list (CC0).
"""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from regence.board.board import Board
from regence.board.errors import type_name
from regence.board.variants import ORTHODOX
from regence.collection.replay import last_known
from regence.pgn.game import Game, main_line
from regence.pgn.record import record_of


class Opening(NamedTuple):
    eco: str
    name: str

    def __str__(self) -> str:
        return f"{self.eco} {self.name}"

    @property
    def kind(self) -> Literal["gambit", "game", "defence"]:
        """A gambit offers material, a defence is Black's choice, and a game is White's."""
        name = f"{self.name} {_catalogue().families.get(self.name, '')}".lower()
        return "gambit" if "gambit" in name else "defence" if "defen" in name else "game"

    @property
    def is_regular(self) -> bool:
        """Whether it comes from 1.e4 e5."""
        return "C20" <= self.eco <= "C99"

    @property
    def _classed(self) -> str:
        if self == ("B00", "King's Pawn Game"):
            return ""  # after 1.e4, Black has yet to decide
        return f"{'regular' if self.is_regular else 'irregular'} {self.kind}"


def described(opening: Opening | None) -> str:
    """Without its class, which misleads where nothing explains it as the old books' term."""
    return "" if opening is None else str(opening)


class _Catalogue(NamedTuple):
    by_position: dict[int, object]
    families: dict[str, str]  # for an abbreviated name, the full one of the line that it is in


def opening_of(game: Game | Board) -> Opening | None:
    """The last named position in a game's main line, or among the moves played on a board."""
    if not isinstance(game, Game | Board):
        raise TypeError(f"expected a regence.pgn.Game or a regence.Board, not {type_name(game)}")
    if isinstance(game, Board) and game.variant not in ORTHODOX:
        return None
    record = main_line(game) if isinstance(game, Game) else record_of(game)
    found = last_known(record, _catalogue().by_position)
    return found if isinstance(found, Opening) else None


def full_names() -> Iterator[tuple[str, str]]:
    """Each opening's name, and that name after its family's if it is abbreviated."""
    known = _catalogue()
    names = {it.name for it in known.by_position.values() if isinstance(it, Opening)}
    first_words = {name.split()[0] for name in names if name not in known.families}
    for name in names:
        family = known.families.get(name, "")
        # A line that is called a Catalan stays one, though the other list has it elsewhere.
        is_of_another = name.split()[0] in first_words and family.partition(" ")[0] not in name
        yield name, f"{family}, {name}" if family and not is_of_another else name


def add_opening_tags(game: Game) -> None:
    """Only those that the game lacks."""
    lacking = [name for name in ("ECO", "Opening") if game.headers.get(name, "").strip("? ") == ""]
    if lacking and (opening := opening_of(game)):
        game.headers.update({name: opening[name != "ECO"] for name in lacking})


@cache
def _catalogue() -> _Catalogue:
    lines = {row["ocn1"]: row for row in _rows("ocn-1.positions.tsv")}
    named: dict[int, object] = {}
    shortest: dict[str, int] = {}  # the fewest half-moves in which each code has a name
    others, families = [], {}
    for row in _rows("ocn-1.lichess-xref.tsv"):
        if line := lines.get(row["ocn1"]):
            key, plies = Board(line["fen"]).position_key(), int(row["total_plies"])
            if row["match_kind"] == "exact":
                code = row["lichess_eco"]
                named[key] = Opening(code, row["lichess_name"])
                shortest[code] = min(plies, shortest.get(code, plies))
            elif len(line["eco_legacy"]) == 3 and line["eco_legacy"] != row["lichess_eco"]:
                others.append((key, plies, Opening(line["eco_legacy"], line["canonical_name"])))
                families[line["canonical_name"]] = row["lichess_name"]
    # The cross-reference misses a line that the two lists reach in different orders. The
    # catalogue's own codes are less exact, so it is asked only for the root of a code.
    for key, plies, opening in others:
        if plies < shortest.get(opening.eco, plies + 1):
            named.setdefault(key, opening)
    return _Catalogue(named, families)


def _rows(name: str) -> Iterator[dict[str, str]]:
    package = find_spec("ocn")  # its data alone: the code is slow to import
    if package is None or package.origin is None:
        raise ModuleNotFoundError("the names of openings need the package ocn-chess")
    heading, *lines = (Path(package.origin).parent / "data" / name).read_text("utf-8").splitlines()
    columns = heading.split("\t")
    return (dict(zip(columns, line.split("\t"), strict=False)) for line in lines)
