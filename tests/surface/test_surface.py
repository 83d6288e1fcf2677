"""What a release has promised. A line of these lists may be added, and never taken away."""

import hashlib

import pytest

from tests.helpers import FORMATS
from tests.surface.listing import LISTS, path_of


@pytest.mark.parametrize("name", LISTS)
def test_all_that_was_promised_is_there_and_nothing_else(name):
    promised, found = path_of(name).read_text().splitlines(), list(LISTS[name]())
    assert sorted(set(promised) - set(found)) == [], "programs may depend on these"
    assert sorted(set(found) - set(promised)) == [], "hide these, or run `make surface`"


def test_the_samples_of_stored_formats_are_as_they_were_released():
    """A change of format gets a new sample, and the old one must still open."""
    sums = dict(line.split()[::-1] for line in (FORMATS / "SHA256SUMS").read_text().splitlines())
    samples = FORMATS.glob("*-*")
    assert {it.name: hashlib.sha256(it.read_bytes()).hexdigest() for it in samples} == sums
