"""Work on the analysis board survives a reload, a second tab and a newer version."""

import io
import json

import chess.pgn
from playwright.sync_api import expect

from tests.server.helpers import play
from tests.web.helpers import PHONE
from tests.web.steps import open_tab, paste_game, play_moves, sees_tree, study_nodes

ARROW = "[%cal Gg1f3] The king's pawn."


def export_game(someone):
    someone.press("Save or export")
    someone.press("Show PGN")
    text = someone.page.get_by_role("textbox", name="PGN").input_value()
    someone.press("Close")
    return chess.pgn.read_game(io.StringIO(text))


def main_line(game):
    return " ".join(node.san() for node in game.mainline())


def test_what_follows_a_resignation_is_a_variation_and_the_review_is_kept(server, analyst):
    white, black = server.pair()
    play(white, black, "e4 e5 Bc4 Nc6 Qh5 Nf6")
    black.act("resign")
    me = analyst(server).visit(f"/analysis?game={white.id}&review")
    me.press("1 blunder")
    me.page.locator(".explanation").get_by_role("button", name="4.Qxf7#").click()
    expect(me.square("f7")).to_have_attribute("aria-label", "f7, white queen")
    me.sees("3…Nf6?? is a blunder", ".explanation")
    game = export_game(me)
    assert (main_line(game), game.headers["Result"]) == ("e4 e5 Bc4 Nc6 Qh5 Nf6", "1-0")
    repeated = game.end().parent.variations[-1]
    assert (repeated.san(), repeated.next().san()) == ("Nf6", "Qxf7#")

    me.press("Save or export")
    me.press("Save as a study")
    me.sees("Saved", ".panel header")
    open_tab(me, "Review")
    sockets = []
    me.on("websocket", lambda socket: sockets.append(socket))
    me.page.reload()
    expect(me.page.locator(".graph circle.blunder")).to_have_count(1)
    expect(me.square("f7")).to_have_attribute("aria-label", "f7, white queen")
    me.press("Try 1 move again")
    me.sees("Black played 3…Nf6. Find a better move.", ".feedback")
    assert sockets == []


def test_moves_after_the_end_a_comment_before_them_and_discarding(server, analyst, tmp_path):
    file = tmp_path / "game.pgn"
    me = analyst(server).visit("/analysis")
    me.press("Open")
    chooser = me.page.get_by_label("Or a file")
    for text in ("no chess", "1. e4 e5 0-1"):
        file.write_text(text)
        with me.page.expect_file_chooser() as choosing:
            chooser.click()
        assert chooser.input_value() == ""
        choosing.value.set_files(file)
        me.sees(
            *(("no game", "dialog .error") if text == "no chess" else ("1.e4 e5", ".move-tree"))
        )
    me.page.locator(".move-tree button").last.click()
    play_moves(me, "Nf3", "Nc6")
    for words, end in (("What if", lambda: me.press("Done")), ("Suppose", me.page.reload)):
        me.press("1…e5")
        me.press("Comment")
        me.page.get_by_label("Before the move").fill(words)
        end()
        me.sees(words, ".move-tree")
    me.sees("1.e4 e5 Suppose 1…e5 2.Nf3 Nc6 0–1", ".move-tree")
    assert str(export_game(me)).endswith("1. e4 e5 ( { Suppose } 1... e5 2. Nf3 Nc6 ) 0-1")
    me.press("2.Nf3")
    me.press("Promote line")
    me.page.locator(".move-tree button").last.click()
    play_moves(me, "Bb5")
    sees_tree(me, "1.e4 e5 2.Nf3 Nc6 3.Bb5")

    me.visit("/analysis")
    play_moves(me, "d4")
    me.press("Save or export")
    me.press("Discard my changes")
    me.sees("Make a move", ".move-tree")
    me.page.locator(".notice-bar").get_by_text("Undo").click()
    sees_tree(me, "1.d4")


def test_a_reader_gets_the_newer_version_and_keeps_real_edits(server, analyst):
    author = server.guest()
    id = server.ask("POST", "/studies", author, nodes=study_nodes("e2e4", comment=ARROW))["id"]
    me = analyst(server, **PHONE).visit(f"/study/{id}?ply=1")
    expect(me.page.locator(".cg-shapes line")).to_have_count(1)
    me.click("a4", "e4")
    me.sees("Saved", ".panel header")
    expect(me.page.locator(".cg-shapes line")).to_have_count(1)
    assert me.page.evaluate("localStorage['regence.1.drafts']") is None

    play_moves(me, "c5")
    server.ask("PUT", f"/studies/{id}", author, nodes=study_nodes("e2e4", "e7e5"), revision=1)
    me.page.reload()
    sees_tree(me, "1.e4 e5")
    assert me.accessibility_problems() == []
    me.press("Discard them")
    me.page.locator(".notice-bar").get_by_text("Undo").click()
    me.press("Open my changes")
    sees_tree(me, "1.e4 1…c5")
    me.sees("has a newer version", ".notice-bar")

    server.ask("DELETE", f"/studies/{id}", author)
    me.visit(f"/study/{id}").sees("Deleted", ".panel header")
    game = export_game(me)
    assert (main_line(game), len(game.next().arrows())) == ("e4 c5", 1)


def test_drafts_of_the_first_release(server, analyst):
    """It had no ids, took a click for an edit, and put analysis after the end of a game."""
    author = server.guest()
    tapped, edited = (
        server.ask("POST", "/studies", author, nodes=study_nodes("e2e4", comment=ARROW))["id"]
        for _ in range(2)
    )
    server.ask("PUT", f"/studies/{edited}", author, nodes=study_nodes("e2e4", "e7e5"), revision=1)
    white, black = server.pair()
    play(white, black, "e4 e5")
    black.act("resign")

    def draft(key, href, text):
        tree = server.ask("POST", "/trees", text=text)
        return {"key": key, "href": href, "tree": tree, "moves": [], "isEdited": True}

    drafts = [
        draft(f"study {tapped} 1", f"/study/{tapped}", "1. e4 {The king's pawn.} *"),
        draft(f"study {edited} 1", f"/study/{edited}", "1. e4 c5 *"),
        draft(f"game {white.id}", f"/analysis?game={white.id}", "1. e4 e5 2. Nf3 1-0"),
        *(draft(f"/analysis?draft={n}", f"/analysis?draft={n}", "1. c4 *") for n in range(27)),
    ]
    me = analyst(server).visit("/glossary")
    me.page.evaluate("text => localStorage['regence.1.drafts'] = text", json.dumps(drafts))
    me.visit("/analysis")
    play_moves(me, "d4")
    me.visit(f"/study/{tapped}?ply=1").sees("Saved", ".panel header")
    expect(me.page.locator(".cg-shapes line")).to_have_count(1)
    me.visit(f"/study/{edited}")
    sees_tree(me, "1.e4 e5")
    me.press("Open my changes")
    sees_tree(me, "1.e4 c5")
    me.visit(f"/analysis?game={white.id}")
    sees_tree(me, "1.e4 e5 1…e5 2.Nf3")
    me.visit("/analysis?draft=26")
    sees_tree(me, "1.c4")


def test_two_tabs_keep_their_own_drafts(server, analyst):
    first = analyst(server).visit("/analysis")
    second = first.new_tab().visit("/analysis")
    second.sees("Make a move", ".move-tree")
    play_moves(first, "e4")
    play_moves(second, "d4")
    play_moves(first, "e5")
    for one, moves in ((first, "1.e4 e5"), (second, "1.d4")):
        one.page.reload()
        sees_tree(one, moves)

    # A new tab goes on from the latest draft. What it deletes there stays in the first tab's.
    third = first.new_tab().visit("/analysis")
    third.press("Delete move")
    sees_tree(third, "1.e4")
    first.press("Open")
    expect(first.page.locator("dialog .item-list a + small")).to_have_text(["e4 e5", "e4", "d4"])
    first.page.reload()
    sees_tree(first, "1.e4 e5")


def test_two_tabs_save_one_study_and_one_deletes_it(server, analyst):
    author = server.guest()
    id = server.ask("POST", "/studies", author, nodes=study_nodes("e2e4"))["id"]
    first = analyst(server, author).visit(f"/study/{id}?ply=1")
    second = first.new_tab().visit(f"/study/{id}?ply=1")
    second.page.route("**/*unless=*", lambda route: route.fulfill(status=204))
    second.sees("Saved", ".panel header")
    play_moves(first, "e5")
    play_moves(second, "c5")
    for one in (first, second):
        one.press("Save or export")
        one.press("Save changes")
        first.page.wait_for_url("**saved=2")
    second.sees("changed elsewhere", "dialog .error")
    first.sees("Another tab has unsaved changes", ".notice-bar")
    second.press("Save a copy")
    second.page.wait_for_url("**saved=1")
    saved = [
        server.ask("GET", f"/studies/{study['id']}")
        for study in server.ask("GET", "/me/studies", author)
    ]
    assert [study["tree"]["nodes"][1]["san"] for study in saved] == ["c5", "e5"]

    expect(first.page.locator(".notice-bar")).to_have_count(0)
    first.press("Open")
    first.page.locator(f"li:has([href='/study/{id}']) button").click()
    first.press("Delete permanently")
    first.sees("Deleted", ".panel header")


def test_a_full_browser_says_so_and_drops_no_edits(server, analyst):
    me = analyst(server).visit("/analysis")
    play_moves(me, "e4")
    me.page.evaluate(
        """() => {
          for (let size = 1 << 22, n = 0; size >= 1; ) {
            try { localStorage[`filler${n++}`] = "x".repeat(size) } catch { size >>= 1 }
          }
        }"""
    )
    paste_game(me, "1. d4 d5 *")
    me.sees("has no room for your changes", ".notice-bar")
    sees_tree(me, "1.d4 d5")
    assert len(me.stored("drafts")) == 1
    me.page.evaluate("localStorage.removeItem('filler0')")
    play_moves(me, "c4")
    expect(me.page.locator(".notice-bar")).to_have_count(0)
    assert len(me.stored("drafts")) == 2


def test_work_is_shown_only_to_the_account_that_made_it(own_server, analyst):
    def go(path):
        """Without loading the page again, as a link does."""
        me.page.evaluate(
            "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')) }",
            path,
        )

    def sign_in(name):
        go("/account")
        me.page.get_by_label("Name", exact=True).fill(name)
        me.page.get_by_label("Password", exact=True).fill("long enough")
        me.page.keyboard.press("Enter")
        me.sees(name, "h1")

    def has_work(expected):
        go("/analysis")
        me.sees("1.e4" if expected else "Make a move", ".move-tree")
        go("/read")
        me.sees("doubtful" if expected else "Paste a game", "main")

    for name in ("Ann", "Bo"):
        own_server.account(name)
    me = analyst(own_server).visit("/analysis")
    play_moves(me, "e4")
    go("/read")
    me.press("Try an example")
    me.sees("1 doubtful move")
    for name in ("Ann", "Bo"):
        sign_in(name)
        has_work(name == "Ann")
        go("/account")
        me.press("Sign out")
        me.sees("Who is playing?", "h1")
    has_work(False)
    sign_in("Ann")
    has_work(True)

    go("/account")
    me.press("Delete my account")
    me.page.get_by_label("Your password").fill("long enough")
    me.press("Delete permanently")
    me.sees("Ready for a game?", "h1")
    own_server.account("Ann")
    sign_in("Ann")
    has_work(False)


def test_the_open_dialog_fits_a_phone(server, analyst):
    you = analyst(server, **PHONE).visit("/analysis")
    you.press("Open")
    you.sees("Or a file", "dialog")
    assert you.accessibility_problems() == []
