"""Standard chess. The core plays it directly, so it has no hooks."""

from regence.board.variants.description import Variant

VARIANTS = (Variant("standard", 0, "Standard", ("Chess under the usual laws.",)),)
