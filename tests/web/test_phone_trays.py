"""On a phone, pockets and markers are large enough to tap, and leave room for the names."""

import pytest

from tests.web.helpers import PHONE

NAME = "Judit Polgár"
_MEASURE = "all => all.map(element => element.getBoundingClientRect().toJSON())"
_CUT = """all => all
  .filter(element => element.scrollWidth > element.clientWidth)
  .map(element => element.textContent)"""


@pytest.mark.parametrize(
    ("variant", "opponent"),
    [("bughouse", "shared"), ("kriegspiel", "computer"), ("crazyhouse", "shared")],
)
def test_trays_and_names_fit(server, person, variant, opponent):
    token = server.guest(NAME)
    fen = "4k3/8/8/8/8/8/8/4K3[QRBNPqrbnp] w" if variant == "crazyhouse" else None
    game = server.open(token, variant=variant, opponent=opponent, time="30+0", fen=fen)
    you = person(server, token, **PHONE)
    you.visit(f"/game/{game.id}").sees(NAME, ".board-page")
    you.page.wait_for_selector(".piece-tray button")
    for width, height in ((360, 740), (390, 664), (780, 360)):
        you.page.set_viewport_size({"width": width, "height": height})
        buttons = you.page.locator(".piece-tray button").evaluate_all(_MEASURE)
        assert len(buttons) >= 5
        for box in buttons:
            assert min(box["width"], box["height"]) >= 44, width
            assert box["right"] <= width
            assert box["bottom"] <= height
        assert you.page.locator(".player-info strong").evaluate_all(_CUT) == [], width
        assert you.page.evaluate("document.documentElement.scrollWidth") <= width
