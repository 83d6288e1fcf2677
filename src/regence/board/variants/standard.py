"""Orthodox chess. Its moves are made by the board's own modules, with no hooks."""

from regence.board.variants.description import Variant

VARIANTS = (Variant("standard", 0, "Standard", ("Chess under the usual laws.",)),)
