"""Every kind of game that can be asked for by name: the board's variants, and Kriegspiel."""

from random import Random
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import UnknownVariantError
from regence.board.variants import (
    VARIANTS,
    load_variant,
    normalize_variant_name,
    resolve_variant_name,
)
from regence.laws.kriegspiel.rule_sets import COMMON_RULES, RULE_SETS
from regence.laws.rules import Rules
from regence.laws.seats.session import Session
from regence.support.messages import Message, Series

# The name of the game under each of the referee's rule sets.
_KRIEGSPIEL_NAMES = {
    "berkeley": "kriegspiel",
    "wild16": "kriegspiel-wild16",
    "english": "kriegspiel-english",
}
# What may stand beside the word "Kriegspiel" in a name, and what names a rule set even alone.
_QUALIFIERS = {"": "berkeley", "icc": "wild16"}
_RULE_SET_NAMES = {"w16": "wild16", **{name: name for name in RULE_SETS}}

KIND_NAMES = (*VARIANTS, *_KRIEGSPIEL_NAMES.values())


class GameKind(NamedTuple):
    name: str
    title: str
    rules: tuple[str, ...]  # sentences for players
    variant: str  # of its board
    kriegspiel: str | None = None  # the referee's rule set

    @property
    def board_count(self) -> int:
        return len(Session.letters_for(self.variant))

    @property
    def has_teams(self) -> bool:
        """Whether each player has a partner on a second board."""
        return self.board_count > 1

    @property
    def hides_pieces(self) -> bool:
        """Whether a player sees only their own pieces."""
        return self.kriegspiel is not None

    def start(self, rng: Random, number: int | None = None) -> Board:
        """The starting position. For Chess960 it is the one of this `number`, or a random one."""
        if self.variant == "chess960":
            return Board.from_chess960_pos(rng.randrange(960) if number is None else number)
        return Board(variant=self.variant)


def kind_named(name: str) -> GameKind:
    """The kind of game with this name, in any of its usual spellings."""
    plain = "".join(filter(str.isalnum, normalize_variant_name(name)))
    rest = plain.replace("kriegsspiel", "").replace("kriegspiel", "")
    if rest in _RULE_SET_NAMES:
        return _kriegspiel(_RULE_SET_NAMES[rest])
    if rest != plain and rest in _QUALIFIERS:
        return _kriegspiel(_QUALIFIERS[rest])
    try:
        variant = load_variant(resolve_variant_name(name))
    except UnknownVariantError:
        reason = Message(
            "unknown_game_kind", "choose one of {names}", names=Series(KIND_NAMES, "or")
        )
        raise UnknownVariantError(name, reason) from None
    return GameKind(variant.name, variant.title, variant.rules, variant.name)


def _kriegspiel(rule_set_name: str) -> GameKind:
    rule_set = RULE_SETS[rule_set_name]
    summary = f"Chess with hidden pieces, refereed by the {rule_set.title} rules."
    return GameKind(
        _KRIEGSPIEL_NAMES[rule_set_name],
        f"Kriegspiel ({rule_set.title})",
        (summary, *COMMON_RULES, rule_set.description),
        "standard",
        rule_set_name,
    )


def kind_of(board: Board, rules: Rules) -> GameKind:
    """The kind of a game that is played on this board under these rules."""
    return _kriegspiel(rules.kriegspiel) if rules.kriegspiel else kind_named(board.variant)
