"""A result that an arbiter has changed after the game ended."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Correction:
    """It is stored, so its field names must stay."""

    result: str  # as PGN writes it
    reason: str  # it takes the place of the reason for the game's end
