"""`Tally`: the running counts of a conversion, an import, an export or a removal."""

from dataclasses import dataclass, field
from pathlib import Path

from regence.pgn.issues import Issue


@dataclass
class Tally:
    """How far a long job has got. It is passed to `on_progress`, and returned at the end."""

    read: int = 0
    """The games that were read, whether or not the filter took them."""
    written: int = 0
    """The games that were written to the output, or added to the collection."""
    damaged: int = 0
    """The games that were left out because they are damaged."""
    duplicates: int = 0
    """The games that the collection already had."""
    resumed: int = 0
    """The games that an interrupted import had already read."""
    errors: int = 0
    """The number of issues that are errors."""
    warnings: int = 0
    """The number of issues that are warnings."""
    issues: list[Issue] = field(default_factory=list, repr=False)
    """The first thousand errors and warnings."""
    files: list[Path] = field(default_factory=list)
    """The files that were written."""
    done: int = 0
    """The progress towards `total`: bytes of input, or games in an export or a removal."""
    total: int | None = None
    """The value that `done` will reach, or None if that is not known."""
    corrected: int = 0
    """The games that an earlier import had read in another encoding, and that are now corrected."""
    read_otherwise: int = 0
    """The duplicates that would have been corrected if the encoding had been named."""
