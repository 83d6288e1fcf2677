"""Every relative link in the README, the changelog and the manual leads to a file and a heading."""

import re
from collections import Counter
from functools import cache

import pytest

from tests.helpers import ROOT
from tests.manual.pages import PAGES

CODE_BLOCK = re.compile(r"(?ms)^ *```.*?^ *```")
CODE_SPAN = re.compile(r"`[^`]*`")
RELATIVE_LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)")


def prose_of(path):
    return CODE_BLOCK.sub("", path.read_text())


@cache
def anchors_of(path):
    """The anchors that GitHub gives to the headings. A repeated heading gets a number."""
    anchors = set()
    repeats = Counter()
    for heading in re.findall(r"(?m)^#+ (.*)", prose_of(path)):
        anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        anchors.add(f"{anchor}-{repeats[anchor]}" if repeats[anchor] else anchor)
        repeats[anchor] += 1
    return anchors


def links_of(path):
    return RELATIVE_LINK.findall(CODE_SPAN.sub("", prose_of(path)))


def broken_links(path):
    broken = []
    for link in links_of(path):
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md"])
def test_every_link_leads_somewhere(page):
    assert broken_links(ROOT / page) == []


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Popeye's input\n## Popeye's input\n```sh\n# a comment\n```\n"
        "[a](#popeyes-input) [b](page.md#popeyes-input-1) [c](https://example.org) `[d](code)`\n"
        "[e](#a-comment) ![f](missing.png) [g](page.md#missing)\n"
    )
    assert broken_links(page) == ["#a-comment", "missing.png", "page.md#missing"]


def test_the_table_of_contents_lists_every_page():
    """The library's pages have a table of contents of their own."""
    docs = ROOT / "docs"
    pages = {*docs.glob("*.md"), *docs.glob("walkthroughs/*.md")} - {docs / "README.md"}
    assert pages - {docs / link for link in links_of(docs / "README.md")} == set()
