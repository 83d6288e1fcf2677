"""The manual's pages, and the examples on them."""

import re

from tests.helpers import ROOT

PAGES = {
    str(path.relative_to(ROOT)): path.read_text()
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


def examples(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", PAGES[page])


def pages_with(language):
    return [page for page in PAGES if examples(page, language)]
