"""The names of the rule sets."""

from regence.board.errors import UnknownVariantError

VARIANTS = ("standard", "chess960")

_OTHER_NAMES = {
    "chess": "standard",
    "normal": "standard",
    "orthodox": "standard",
    "regular": "standard",
    "960": "chess960",
    "frc": "chess960",
    "fischerandom": "chess960",
    "fischerrandom": "chess960",
}


def variant_named(name: str) -> str:
    """Our name for a variant, whatever the case and spacing."""
    if not isinstance(name, str):
        raise TypeError(f"a variant's name must be a str, not {type(name).__name__}")
    plain = "".join(name.lower().replace("-", " ").replace("_", " ").split())
    plain = _OTHER_NAMES.get(plain, plain)
    if plain not in VARIANTS:
        raise UnknownVariantError(name, f"choose one of {', '.join(VARIANTS)}")
    return plain
