"""The variants. Each module of rules is loaded when its variant is first asked for."""

from __future__ import annotations

from regence.board.variants.names import (
    ORTHODOX,
    VARIANTS,
    module_of,
    normalize_variant_name,
    resolve_variant_name,
    variant_name,
    variant_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from regence.board.variants.description import Variant

__all__ = [
    "ORTHODOX",
    "VARIANTS",
    "load_variant",
    "normalize_variant_name",
    "resolve_variant_name",
    "variant_name",
    "variant_number",
]

_LOADED: dict[str, Variant] = {}


def load_variant(name: str) -> Variant:
    """A variant's description. Loading it also puts its hooks in the core's table of rule sets."""
    if type(name) is not str or name not in _LOADED:
        name = resolve_variant_name(name)
        module = __import__(f"{__name__}.{module_of(name)}", fromlist=["VARIANTS"])
        _LOADED.update({variant.name: variant for variant in module.VARIANTS})
    return _LOADED[name]
