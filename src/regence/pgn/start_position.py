"""The starting position that a game's tags give, and the tags that give a position."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from regence.board.board import Board
from regence.board.errors import ChessError, InvalidPositionError
from regence.board.variants import rules_named
from regence.laws.game_kinds import kind_named

# What servers put in the Variant tag of an orthodox game.
_SERVERS = dict.fromkeys(
    ("", "?", "-", "from position", "fromposition", "odds", "odds chess", "classical", "blitz",
     "lightning", "untimed", "illegal", "three-fold"),
    "standard",
)  # fmt: skip


TWO_BOARDS = (
    "a bughouse match has two boards, so it cannot be taken as one game; as BPGN it can be"
    " converted and replayed"
)


def board_of(tags: Mapping[str, str]) -> Board:
    if "FEN" not in tags and "Variant" not in tags:
        return Board()
    name = tags.get("Variant", "").strip()
    variant = _variant(name)
    if not (fen := tags.get("FEN", "").strip()):
        return Board(variant=variant)
    try:
        return Board(fen, variant=variant)
    except InvalidPositionError as error:
        # Castling rights that only Chess960 has say as much as the tag would.
        if variant != "standard" or "chess960" not in error.reason or len(error.faults) > 1:
            raise
        return Board(fen, variant="chess960")


@lru_cache(maxsize=64)
def _variant(name: str) -> str:
    variant = _SERVERS.get(name.lower()) or kind_named(name).variant
    if variant == "bughouse":
        raise ChessError(name, TWO_BOARDS)
    return variant


def kind_in(tags: Mapping[str, str]) -> str | None:
    """The name of the game that the tags describe, if it is one of ours."""
    name = tags.get("Variant", "").strip()
    try:
        if name.lower() in _SERVERS:
            return board_of(tags).variant if "FEN" in tags else "standard"
        kind = kind_named(name)
        if kind.name == "kriegspiel" and "Rules" in tags:
            with suppress(ChessError):  # rules that we do not know are still Kriegspiel
                kind = kind_named(f"{name} {tags['Rules']}")
        return kind.name
    except ChessError:
        return None


def set_up(tags: dict[str, str], board: Board) -> None:
    """Make `tags` say that the game starts at `board`."""
    for name in ("Variant", "SetUp", "FEN"):
        tags.pop(name, None)
    if board.variant == "bughouse":
        raise ChessError(board.variant, TWO_BOARDS)
    if board.variant != "standard":
        tags["Variant"] = rules_named(board.variant).title
    # python-chess would start suicide with castling rights.
    spelt_out = board.variant in ("chess960", "suicide")
    if spelt_out or board.fen() != Board(variant=board.variant).fen():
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
