from playwright.sync_api import expect

from tests.problems.test_input import OLIVE
from tests.server.helpers import Seat, play
from tests.web.helpers import mainly_on_desktop, mainly_on_phone


@mainly_on_phone
def test_solving(server, person, device):
    me = person(server, **device).visit("/")
    me.press("Solve a problem")
    me.sees("White to play and mate in 2", "h1")
    me.click("a1", "a5")
    me.sees("there is no mate in 1", ".feedback")
    me.press("Take it back")
    me.press("Hint")
    me.sees("Move the piece on a1", ".feedback")
    me.type("Ra6")
    me.sees("That is a key", ".feedback")
    assert me.accessibility_problems() == []
    me.type("b7" if "bxa6" in me.page.locator(".feedback").inner_text() else "Rxa7")
    me.sees("Solved.", ".feedback")
    me.press("Next problem")
    me.sees("Loyd", ".game-info")
    me.press("Show the solution")
    me.sees("1.Ka5!", "pre")
    me.sees("1 of 6 solved", ".collection-picker")
    assert me.accessibility_problems() == []


@mainly_on_desktop
def test_a_composer_tests_a_problem(server, person, device):
    me = person(server, **device).visit("/problems/test")
    me.page.get_by_label("Position").fill("white Kh8 Qb7 black Kf4 Rg5 Bb8")
    expect(me.square("b7")).to_have_attribute("aria-label", "b7, white queen")
    me.press("White pawn")
    me.click("g7")
    me.page.get_by_label("Stipulation").fill("ser-h#2")
    me.page.keyboard.press("Enter")
    me.sees("series play is not supported", ".solutions")
    me.page.get_by_label("Stipulation").fill("h#2")
    me.page.get_by_text("Twins, castling and time").click()
    me.page.get_by_label("Duplex").check()
    me.page.get_by_role("button", name="Solve", exact=True).click()
    me.sees("1.g8=B Rh5+ 2.Qh7 Be5#", "section:last-child pre")
    assert me.accessibility_problems() == []
    me.press("Play through it")
    me.sees("Be5#", ".move-tree")


def test_a_collection_and_mates_from_ones_games(server, person, tmp_path):
    me = person(server).start_game("friend", "White")
    invite = me.page.get_by_label("link").input_value().split("invite=")[1]
    black = Seat(
        server, me.game, server.ask("POST", f"/games/{me.game}/join", invite=invite)["token"]
    )
    white = Seat(server, me.game, me.stored("session"))
    play(white, black, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Kxd1")
    white.act("resign")
    (tmp_path / "mine.olv").write_text(OLIVE)
    me.visit("/problems").press("More problems")
    me.page.get_by_label("A collection").set_input_files(tmp_path / "mine.olv")
    me.sees("Added 4 problems.6 left out", "dialog")
    me.press("Mates from your games here")
    me.sees("Added 1 problem.", "dialog")
    me.press("Close")
    me.sees("move 6, missed", ".game-info")
    me.type("Bxf7")
    me.sees("Ke7", ".feedback")
    me.type("Sd5")
    me.sees("Solved.", ".feedback")


def test_a_composers_problems_are_kept_and_removals_can_be_undone(server, person):
    me = person(server).visit("/problems/test")
    morphy, loyd = "kbK5/pp6/1P6/8/8/8/8/R7", "Q7/1p4p1/8/1Rp5/K7/8/8/k7"
    me.press("Clear")
    me.press("Undo")
    expect(me.page.get_by_label("Position")).to_have_value(morphy)
    for position, count in ((morphy, 1), (loyd, 2), (morphy, 2)):
        me.page.get_by_label("Position").fill(position)
        me.page.keyboard.press("Enter")
        me.press("Solve it yourself")
        me.sees(f"Your own (0 of {count} solved)", ".collection-picker")
        expect(me.page.get_by_label("Problem", exact=True)).to_have_value(
            "1" if position == loyd else "0"
        )
        me.press("Test your own")
    me.page.go_back()
    me.press("Remove problem")
    me.sees("Your own (0 of 1 solved)", ".collection-picker")
    me.press("Remove collection")
    me.sees("“Your own” is removed.", ".notice-bar")
    assert me.accessibility_problems() == []
    me.press("Undo")
    me.press("Undo")
    me.page.reload()
    me.sees("Your own (0 of 2 solved)", ".collection-picker")
