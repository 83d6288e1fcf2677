"""The endgame tables on the analysis board, and playing on from a position."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.server.helpers import Server
from tests.web.helpers import mainly_on_desktop, mainly_on_phone
from tests.web.steps import paste_game, play_moves

OPPOSITION = "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1"
PAWNS = "8/2k5/8/2p5/8/2P1K3/1P6/8 w - - 0 1"


def analyse(someone, fen):
    someone.visit(f"/analysis?fen={quote(fen)}")
    expect(someone.page.locator(".tablebase")).to_be_visible()
    return someone


@mainly_on_phone
def test_the_moves_of_an_ending(server, person, device):
    me = analyse(person(server, **device), OPPOSITION)
    me.sees("White mates in", ".tablebase header")
    me.sees("exact", ".lines")
    expect(me.page.get_by_role("list", name="Winning").get_by_role("button")).to_have_count(3)
    assert me.accessibility_problems() == []
    me.page.get_by_role("list", name="Drawing").get_by_role("button", name="Kd2").click()
    me.sees("1.Kd2", ".move-tree")
    me.sees("Draw", ".tablebase header")
    expect(me.page.get_by_role("img", name="Evaluation 0.00")).to_be_visible()
    me.page.get_by_role("switch", name="Endgame tables").uncheck()
    expect(me.page.locator(".table-moves")).to_have_count(0)


def test_a_double_tap_plays_one_move(server, person):
    me = analyse(person(server), OPPOSITION)
    best = me.page.locator(".table-moves button").first
    me.double_tap(best)
    me.sees("Losing", ".table-moves")
    # A slow answer may have hidden the second tap, so this one comes when the list is ready.
    best.evaluate(
        """button => {
          for (const detail of [1, 2]) {
            window.wasTaken = button.dispatchEvent(
              new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
          }
        }"""
    )
    assert me.page.evaluate("wasTaken") is False
    expect(me.page.locator(".move-tree button")).to_have_count(2)


def test_a_live_game_is_refused_once(own_server, person):
    server, session = own_server, own_server.guest()
    server.pair((session, None), time="10+0", fen=OPPOSITION)
    me = analyse(person(server, session), OPPOSITION)
    me.sees("Not until the game ends", ".tablebase")
    expect(me.page.get_by_text("still being played")).to_have_count(1)


def test_only_the_owner_is_offered_a_build_and_every_tab_follows_it(tmp_path, analyst):
    with Server(tmp_path) as server:
        stranger = analyse(analyst(server), PAWNS)
        stranger.sees("lacks a table that KPPvKP needs. Its owner can build it.", ".tablebase")
        me = analyse(analyst(server).become_owner(server), PAWNS)
        me.sees("of memory and", ".table-build")
        me.press("Build the table")
        expect(me.page.get_by_role("progressbar", name="Progress of KPPvKP")).to_be_visible()
        me.page.reload()
        me.sees("Building KPPvKP", ".table-build")
        stranger.page.reload()
        stranger.sees("are being built", ".tablebase")
        tab = analyse(me.new_tab(), PAWNS)
        tab.press("Stop")
        tab.sees("Continue the build", ".table-build")
        tab.page.close()
        me.sees("Continue the build", ".table-build")
        assert me.accessibility_problems() == []


@mainly_on_desktop
def test_playing_from_a_position(server, analyst, device):
    me = analyse(analyst(server, **device), "k7/8/1K6/8/8/8/8/7R w - - 0 1")
    play_moves(me, "Rh8#")
    me.press("Play from here")
    me.sees("The game is over in this position.", ".panel > .error")
    me.press("One move back")
    play_moves(me, "Rg1")
    me.press("Play from here")
    me.sees("Black moves first.", "figure")
    expect(me.page.get_by_label("Black", exact=True)).to_be_checked()
    assert me.accessibility_problems() == []
    me.page.locator("button[type=submit]").click()
    expect(me.page.locator(".board")).to_be_visible()
    state = server.ask("GET", f"/games/{me.game}", me.stored("session"))
    assert (state["start"], state["you"]) == ("k7/8/1K6/8/8/8/8/6R1 b - - 1 1", "black")
    me.visit("/new")
    expect(me.page.get_by_label("White", exact=True)).to_be_checked()


@pytest.mark.parametrize(
    "variant", ["Crazyhouse", pytest.param("Three-check", marks=pytest.mark.slow)]
)
def test_playing_a_variant_with_a_friend(server, analyst, variant):
    me = analyst(server).visit("/analysis")
    paste_game(me, f'[Variant "{variant}"]\n\n1. e4 d5 2. exd5 Qxd5 3. Bb5+ *')
    me.sees("3.Bb5+", ".move-tree")
    me.page.locator(".move-tree button").last.click()
    me.press("Play from here")
    me.choose("A friend")
    me.press("Get a link")
    expect(me.page.locator(".board")).to_be_visible()
    start = server.ask("GET", f"/games/{me.game}", me.stored("session"))["start"]
    assert ("[Pp]" if variant == "Crazyhouse" else " 2+3 ") in start
