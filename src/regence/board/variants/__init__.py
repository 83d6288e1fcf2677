"""The variants. Each module of rules is loaded when its variant is first asked for."""

from __future__ import annotations

from regence.board.variants.names import (
    ORTHODOX,
    VARIANTS,
    module_of,
    number_of,
    numbered,
    plain_name,
    variant_named,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from regence.board.variants.description import Variant

__all__ = [
    "ORTHODOX",
    "VARIANTS",
    "number_of",
    "numbered",
    "plain_name",
    "rules_named",
    "variant_named",
]

_LOADED: dict[str, Variant] = {}


def rules_named(name: str) -> Variant:
    """A variant's description. Loading it also puts its hooks in the core's table of rule sets."""
    if type(name) is not str or name not in _LOADED:
        name = variant_named(name)
        module = __import__(f"{__name__}.{module_of(name)}", fromlist=["VARIANTS"])
        _LOADED.update({variant.name: variant for variant in module.VARIANTS})
    return _LOADED[name]
