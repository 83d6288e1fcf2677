"""Events written as TRF, without our own writer."""

from pathlib import Path

from regence.tournament import files

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name, *more):
    """With `more` lines added."""
    return files.read_any_format("\n".join([(SAMPLES / name).read_text(), *more])).tournament


def player_line(number, *cells, sex="", title="", rating="", federation="", points=""):
    """A cell is written as "12 w 1"."""
    head = f"001 {number:4} {sex:1}{title:>3} {f'P{number}':33} {rating or '':>4} {federation:3}"
    return f"{head:80}{points:>4}{'':5}" + "".join(f"{cell:>10}" for cell in cells)
