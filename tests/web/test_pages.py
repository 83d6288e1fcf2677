"""Every page, for everyone."""

import gzip

import pytest
from playwright.sync_api import expect

from regence.server.pages import STATIC
from tests.web.helpers import DESKTOP, PHONE


@pytest.mark.parametrize(
    ("device", "theme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_no_page_has_a_barrier(server, person, device, theme):
    you, barriers = person(server, **device, color_scheme=theme), {}
    you.begin("friend", "White", "Live", Your_name="W" * 40)
    you.sees("regence serve --lan", ".share")
    barriers["invitation"] = you.barriers()
    invite = you.page.get_by_label("Invitation link").input_value().split("=")[1]
    server.ask("POST", f"/games/{you.game}/join", invite=invite, name="M" * 40)
    you.type("e4")
    you.sees_moves("e4")
    you.type("x" * 300, "Chat")
    you.type("Ke2")
    you.sees("Black's move")
    barriers["game"] = you.barriers()
    you.press("More")
    barriers["menu"] = you.barriers()
    for path in ("/", "/new", "/games", "/account", "/game/none"):
        you.visit(path).page.wait_for_load_state("networkidle")
        you.page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        barriers[path] = you.barriers()
    you.sees("There is no such game", "main")
    assert {page: found for page, found in barriers.items() if found} == {}


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_board_is_large_and_nothing_jumps(server, person, device):
    you = person(server, **device).begin("shared", "Live")

    def places():
        return you.page.evaluate(
            "['.board', '.controls', '.steps'].map((name) => {"
            "const box = document.querySelector(name).getBoundingClientRect();"
            "return [box.x, box.y + scrollY, box.width]; })"
        )

    before = places()
    assert before[0][2] >= 0.8 * min(device["viewport"].values())
    for move in "e4 d5 exd5 Qxd5 Nc3 Qe5".split():
        you.type(move)
        you.sees(move, ".sheet-of-moves [aria-current]")
    you.type("Nf3")
    you.sees("check", "[role=alert]:not(:empty)")
    you.press("Offer draw")
    you.sees("Accept the draw")
    assert places() == before


@pytest.mark.parametrize(("width", "height"), [(360, 640), (740, 360), (768, 1024)])
def test_both_clocks_and_the_buttons_are_in_sight(server, person, width, height):
    you = person(server, **PHONE | {"viewport": {"width": width, "height": height}})
    you.begin("computer", "Live")
    for part in you.page.locator(".clock, .board, .controls, .headline").all():
        expect(part).to_be_in_viewport(ratio=0.95)


def test_a_guest_signs_in_for_a_rated_game_and_comes_back(server, person):
    host = server.open(server.account("Host"), rated=True)
    you = person(server).visit(f"/game/{host.id}#invite={host.invite}")
    you.press("Sign in to accept")
    you.choose("I am new")
    you.page.get_by_label("Name", exact=True).fill("Newcomer")
    you.type("long enough", "Password")
    you.press("Accept and play")
    you.sees("Newcomer", ".player.black")


def test_an_account_and_the_preferences_last(server, person):
    home, away = person(server).begin("computer"), person(server)
    game = home.game
    for you, way, button in (
        (home, "I am new", "Create the account"),
        (away, "I have one", "Sign in"),
    ):
        you.visit("/account").choose(way)
        you.page.get_by_label("Name", exact=True).fill("Sonja")
        you.page.get_by_label("Password").fill("long enough")
        you.press(button)
        you.sees("Your rating is 1500", "main")
    away.press("Dark theme")
    away.press("Mute")
    away.visit("/games")
    expect(away.page.locator(".games a")).to_have_attribute("href", f"/game/{game}")
    expect(away.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(away.page.get_by_label("Turn sound on")).to_be_visible()


def test_the_client_is_small():
    assert (
        10_000 < sum(len(gzip.compress(path.read_bytes())) for path in STATIC.iterdir()) < 150_000
    )
