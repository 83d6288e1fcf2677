"""The four lists, and which lines belong in each."""

from functools import cache
from pathlib import Path

from regence.engine.uci.server.options import OPTIONS
from tests.surface.commands import command_lines
from tests.surface.library import library_lines
from tests.surface.routes import route_lines

LISTS = ("library", "commands", "routes", "uci")


def path_of(name):
    return Path(__file__).with_name(f"{name}.txt")


def pinned_lines(name):
    return path_of(name).read_text(encoding="utf-8").splitlines()


@cache
def true_lines(name):
    """Every line that is true of the code today, with whether the manual shows it."""
    if name == "routes":
        return route_lines()
    if name == "library":
        lines = library_lines()
    elif name == "commands":
        lines = command_lines()
    else:
        lines = [option.declaration() for option in OPTIONS]
    return dict.fromkeys(lines, True)


def lines_to_pin(name):
    """A line stays pinned even if the manual stops showing it."""
    pinned = set(pinned_lines(name))
    return [line for line, is_shown in true_lines(name).items() if is_shown or line in pinned]
