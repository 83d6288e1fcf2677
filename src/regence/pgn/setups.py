"""The starting position that a game's tags give, and the tags that give a position."""

from collections.abc import Mapping

from regence.board.board import Board
from regence.board.errors import InvalidPositionError
from regence.board.placement import STARTING_FEN

# What servers put in the Variant tag of an orthodox game, and of Chess960.
_SERVERS = dict.fromkeys(
    ("", "?", "-", "from position", "fromposition", "odds", "odds chess", "classical", "blitz",
     "lightning", "untimed", "illegal", "three-fold"),
    "standard",
) | {"wild/fr": "chess960", "freestyle": "chess960"}  # fmt: skip


def board_of(tags: Mapping[str, str]) -> Board:
    if "FEN" not in tags and "Variant" not in tags:
        return Board()
    name = tags.get("Variant", "").strip()
    variant = _SERVERS.get(name.lower(), name)
    fen = tags.get("FEN", "").strip() or STARTING_FEN
    try:
        return Board(fen, variant=variant)
    except InvalidPositionError as error:
        # Castling rights that only Chess960 has say as much as the tag would.
        if variant != "standard" or "chess960" not in error.reason or len(error.faults) > 1:
            raise
        return Board(fen, variant="chess960")


def set_up(tags: dict[str, str], board: Board) -> None:
    """Make `tags` say that the game starts at `board`."""
    for name in ("Variant", "SetUp", "FEN"):
        tags.pop(name, None)
    if board.chess960:
        tags["Variant"] = "Chess960"
    if board.chess960 or board.fen() != STARTING_FEN:
        tags["SetUp"], tags["FEN"] = "1", board.fen()


def complete(tags: dict[str, str], board: Board) -> None:
    """Add or mend what other programs need in order to find the same position."""
    if board.chess960:
        tags.setdefault("FEN", "")
        if tags.get("Variant", "").lower() not in ("chess960", "chess 960", "fischerandom"):
            tags["Variant"] = "Chess960"
    if "FEN" in tags:
        tags["SetUp"] = "1"
        fields, standard = tags["FEN"].split(" "), board.fen().split()
        if len(fields) != 6 or fields[:2] + fields[4:] != standard[:2] + standard[4:]:
            tags["FEN"] = board.fen()
