"""The manual's Python, its links, and whether it covers all that is public."""

import doctest
import io
import re

import chess
import chess.pgn
import chess.polyglot
import chess.variant
import pytest

import regence
from tests.helpers import KIWIPETE, ROOT
from tests.manual.pages import PAGES, examples, pages_with
from tests.surface.listing import path_of


@pytest.mark.parametrize("page", pages_with("python"))
def test_the_examples_run(page):
    text = "\n".join(examples(page, "python"))
    found = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(found)
    assert (failed, tried >= len(examples(page, "python"))) == (0, True)


def test_every_example_is_in_a_language_that_is_run():
    languages = {it for text in PAGES.values() for it in re.findall(r"(?m)^```(\w+)", text)}
    assert languages == {"python", "sh", "nginx"}


ROWS = re.findall(r"(?m)^\| `(.*)` \| `(.*)` \|$", PAGES["docs/library/python-chess.md"])


@pytest.mark.parametrize(("theirs", "ours"), [row for row in ROWS if "…" not in str(row)])
def test_the_table_for_users_of_python_chess(theirs, ours, tmp_path):
    (path := tmp_path / "game.pgn").write_text(text := '[White "Ann"]\n\n1. e4 e5 *')
    noted, values = text.replace("e4", "e4 {Best.}"), []
    for code, board, game in (
        (theirs, chess.Board(KIWIPETE), chess.pgn.read_game(io.StringIO(noted))),
        (ours, regence.Board(KIWIPETE), next(regence.pgn.read_text(noted))),
    ):
        names = {"board": board, "game": game, "fen": KIWIPETE, "file": io.StringIO(text)}
        value = eval(code, names | {"chess": chess, "regence": regence, "io": io, "path": path})
        value = sorted(map(str, value)) if isinstance(value, set) else value
        values.append(value.fen() if hasattr(value, "fen") else str(value).strip())
    assert values[0] == values[1]


def test_every_link_leads_somewhere():
    def is_broken(page, link):
        name, _, anchor = link.partition("#")
        if not (target := (ROOT / page).parent / name if name else ROOT / page).exists():
            return True
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor else []
        anchors = [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]
        return bool(anchor) and anchor not in anchors

    links = [(page, it) for page in PAGES for it in re.findall(r"\]\((?!http)(.*?)\)", PAGES[page])]
    assert [link for link in links if is_broken(*link)] == []


def test_the_manual_names_all_that_is_public():
    text = " ".join(PAGES.values())
    names = re.findall(r"(?m)^[\w.]+\.([A-Za-z]\w+)\b(?!\.)", path_of("library").read_text())
    missing = set(names) - set(re.findall(r"\w+", text)) - set(map(str.upper, chess.SQUARE_NAMES))
    flags = set(re.findall(r"--[\w-]+", path_of("commands").read_text()))
    assert sorted(missing | flags - set(re.findall(r"--[\w-]+", text))) == []
