"""The library's reference, which is generated from the docstrings."""

import griffe
import pytest

from tools.reference.descriptions import member_text, undocumented_members, undocumented_names
from tools.reference.pages import FOLDER, build_pages


@pytest.fixture(scope="module")
def pages():
    return build_pages()


def section(pages, module, heading):
    return pages[f"{module}.md"].split(f"\n## {heading}\n")[1].split("\n## ")[0]


def test_the_committed_pages_are_up_to_date(pages):
    committed = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    stale = [name for name in committed | pages if committed.get(name) != pages.get(name)]
    assert stale == [], "run `make reference`"


def test_every_public_name_has_a_docstring():
    assert sorted(set(undocumented_names())) == []


def test_a_compiled_class_shows_its_types_and_the_members_of_its_private_base(pages):
    board = section(pages, "regence", "Board")
    assert "Board(fen: str = STARTING_FEN, *, variant: str = 'standard')" in board
    assert "piece_at(square: Square) -> Piece | None" in board


def test_the_members_of_a_public_base_are_only_named(pages):
    child = section(pages, "regence.pgn", "ChildNode")
    assert "`add_variation`" in child
    assert "add_variation(" not in child


def test_private_aliases_and_constants_are_spelled_out(pages):
    assert "budget: int = 800000" in section(pages, "regence.laws", "can_mate")
    assert "-> tuple[Event, ...]" in section(pages, "regence.laws", "Arbiter")


def test_internal_members_and_constructors_are_left_out(pages):
    assert "to_record" not in pages["regence.laws.md"]
    assert "Arbiter(" not in pages["regence.laws.md"]


SOURCE = '''
class Clock:
    """It has a `name`.

    Attributes:
        left: The seconds left.
    """

    name: str
    left: float
    delay: float

    def stop(self):
        """Stop it."""

    halt = stop

    def start(self): ...

    def _tick(self): ...
'''


def test_the_ways_to_describe_a_member():
    with griffe.temporary_visited_module(SOURCE) as module:
        clock = module["Clock"]
        assert member_text(clock, clock["left"]) == "The seconds left."
        assert member_text(clock, clock["halt"]) == "The same as `stop`."
        missing = list(undocumented_members(clock))
        assert missing == ["module.Clock.delay", "module.Clock.start"]
