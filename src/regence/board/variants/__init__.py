"""The rule sets by name. Each file here is loaded when its variant is first asked for."""

from __future__ import annotations

from regence.board.errors import UnknownVariantError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from regence.board.variants.description import Variant

# A variant's place here is its number. Position keys depend on it, so add only at the end.
_FILES = {
    "standard": "standard", "suicide": "losing", "giveaway": "losing", "antichess": "losing",
    "losers": "losers", "crazyhouse": "crazyhouse", "bughouse": "bughouse", "shatranj": "shatranj",
}  # fmt: skip
_NUMBERED = tuple(_FILES)
ORTHODOX = ("standard", "chess960")
VARIANTS = (*ORTHODOX, *_NUMBERED[1:])

_OTHER_NAMES = {
    "standard": "chess normal orthodox regular",
    "chess960": "960 frc fischer fischerandom fischerrandom freestyle wild/fr wild/22 w22",
    "giveaway": "wild/26 w26",
    "antichess": "losing anti",
    "losers": "loser wild/17 w17",
    "crazyhouse": "zh house wild/23 w23",
    "bughouse": "bug tandem siamese transfer exchange doubles wild/24 w24",
    "shatranj": "chatrang medieval wild/28 w28",
}
_NAMED = {other: name for name in VARIANTS for other in (name, *_OTHER_NAMES.get(name, "").split())}
_LOADED: dict[str, Variant] = {}


def plain_name(name: str) -> str:
    """Without its case, its spacing, or a "chess" at its end."""
    if not isinstance(name, str):
        raise TypeError(f"a variant's name must be a str, not {type(name).__name__}")
    plain = "".join(name.lower().translate(str.maketrans("-_'’", "    ")).split())
    return plain.removesuffix("chess") or plain


def variant_named(name: str) -> str:
    """Our name for a variant."""
    plain = plain_name(name)
    if plain.startswith("krieg"):
        reason = "it is a game with a referee on a standard board, and no variant of the board"
        raise UnknownVariantError(name, reason)
    if plain not in _NAMED:
        raise UnknownVariantError(name, f"choose one of {', '.join(VARIANTS)}")
    return _NAMED[plain]


def rules_named(name: str) -> Variant:
    """Once this has returned, the variant's hooks are in the table of rule sets."""
    if type(name) is not str or name not in _LOADED:
        name = variant_named(name)
        file = __import__(f"{__name__}.{_FILES.get(name, name)}", fromlist=["VARIANTS"])
        _LOADED.update({variant.name: variant for variant in file.VARIANTS})
    return _LOADED[name]


def number_of(name: str) -> int:
    return _NUMBERED.index(name)


def numbered(number: int) -> str:
    return _NUMBERED[number]
