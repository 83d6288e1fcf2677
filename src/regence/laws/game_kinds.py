"""Every game that can be asked for by name: the board's variants, and Kriegspiel."""

from random import Random
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import UnknownVariantError
from regence.board.variants import VARIANTS, plain_name, rules_named, variant_named
from regence.laws.kriegspiel import customs
from regence.laws.rules import Rules

_KRIEGSPIEL = {
    "kriegspiel": "berkeley",
    "kriegspiel-wild16": "wild16",
    "kriegspiel-english": "english",
}
_CUSTOM_NAMED = {"": "berkeley", "w16": "wild16", "icc": "wild16"} | {
    name: name for name in customs.CUSTOMS
}
NAMES = (*VARIANTS, *_KRIEGSPIEL)


class Kind(NamedTuple):
    name: str
    title: str
    rules: tuple[str, ...]
    variant: str  # of its board
    kriegspiel: str | None = None

    def start(self, chance: Random, number: int | None = None) -> Board:
        """`number` is one of Chess960's."""
        if self.variant == "chess960":
            return Board.from_chess960_pos(chance.randrange(960) if number is None else number)
        return Board(variant=self.variant)


def kind_named(name: str) -> Kind:
    plain = "".join(filter(str.isalnum, plain_name(name)))
    rest = plain.replace("kriegsspiel", "").replace("kriegspiel", "")
    if rest in _CUSTOM_NAMED and (rest != plain or rest not in ("", "icc")):
        code = _CUSTOM_NAMED[rest]
        custom = customs.CUSTOMS[code]
        own = next(own for own, its in _KRIEGSPIEL.items() if its == code)
        return Kind(
            own,
            f"Kriegspiel ({custom.title})",
            (
                f"Chess unseen, with a referee by the {custom.title} rules.",
                *customs.COMMON_RULES,
                custom.description,
            ),
            "standard",
            code,
        )
    try:
        variant = rules_named(variant_named(name))
    except UnknownVariantError:
        raise UnknownVariantError(name, f"choose one of {', '.join(NAMES)}") from None
    return Kind(variant.name, variant.title, variant.rules, variant.name)


def kind_of(board: Board, rules: Rules) -> Kind:
    return kind_named(f"kriegspiel {rules.kriegspiel}" if rules.kriegspiel else board.variant)
