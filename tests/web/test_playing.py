"""Whole games in Chromium."""

import chess
from playwright.sync_api import expect

from regence import pgn
from regence.engine import Engine, Limit
from regence.pgn.start_position import board_from_tags
from tests.server.helpers import Seat, Server
from tests.web.helpers import PHONE


def start_friend_game(host, guest, *labels, **fields):
    host.start_game("friend", "White", *labels, Your_name="Ann", **fields)
    guest.accept_invitation(host.page.get_by_label("Invitation link").input_value(), "Bo")


def test_one_click_and_a_whole_game_against_the_computer(own_server, person):
    you, engine = person(own_server, animated=True).visit(), Engine(seed=1)
    you.press("Play the computer")
    you.sees("Your move")
    you.drag("h2", "h4")
    expect(you.page.locator(".move-list button")).to_have_count(2)
    you.press("Undo")
    you.sees_moves("")
    you.press("Hint")
    you.sees("Hint: ")
    expect(you.page.locator(".cg-shapes line")).to_have_count(1)

    watcher = Seat(own_server, you.game)
    while not (state := watcher.when(lambda s: s["turn"] == "white" or s["reason"]))["reason"]:
        if state["ply"] == 4:
            you.page.reload()
        elif state["ply"] == 8:
            own_server.kill()
            own_server.start()
        expect(you.page.locator(".move-list button")).to_have_count(state["ply"])
        move = engine.play(board_from_tags({"FEN": state["fen"]}), Limit(nodes=150_000)).move.uci()
        you.type(move) if move[4:] else you.click(move[:2], move[2:])
        watcher.when(lambda later, ply=state["ply"]: later["ply"] > ply)
    you.sees("1–0 · White wins by checkmate.")
    you.press("Rematch")
    you.sees("Black", ".player:last-child")
    you.sees("1", ".player:last-child .score")


def test_two_browsers_through_a_reload_and_a_restart(tmp_path, person):
    with Server(tmp_path, "--allow-host", "club.test") as server:
        ann, bo, cy = person(server), person(server, **PHONE), person(server)
        ann.url = f"http://club.test:{server.port}"
        start_friend_game(ann, bo, "Live")
        assert not bo.page.evaluate("isSecureContext")
        cy.visit(f"/game/{ann.game}")
        cy.type("Watch f7", "Chat")
        cy.sees("Watch f7", ".chat")
        ann.type("<img src=x> Hello", "Chat")
        bo.sees("Ann <img src=x> Hello", ".chat")

        ann.drag("e2", "e4")
        bo.sees("Your move")
        bo.click("e7", "e5")
        ann.sees_moves("e4 e5")
        ann.drag("f1", "c4")
        bo.page.reload()
        bo.sees_moves("e4 e5 Bc4")
        server.kill()
        bo.sees("Connection lost")
        bo.click("b8", "c6")  # it is sent when the server is back
        ann.drag("d1", "h5")  # a premove
        server.start()
        bo.sees_moves("e4 e5 Bc4 Nc6 Qh5")
        bo.click("f7", "f6")
        bo.sees("the pawn is pinned")
        bo.click("g8", "f6")
        ann.sees("Your move")
        expect(bo.page.locator(".chat")).not_to_contain_text("f7")
        ann.drag("h5", "f7")
        for one in (ann, bo, cy):
            one.sees("White wins by checkmate")
        bo.press("Show the spectators’ chat")
        bo.sees("Watch f7", ".chat")

        ann.press("More")
        with ann.page.expect_download() as download:
            ann.press("Download PGN")
        (game,) = pgn.read(download.value.path())
        assert (game.headers["Black"], game.end().san()) == ("Bo", "Qxf7#")
        ann.page.keyboard.press("Escape")
        ann.press("Rematch")
        bo.sees("White offers a rematch")
        bo.page.get_by_role("button", name="Rematch", exact=True).tap()
        bo.sees("Your move")
        ann.sees("1", ".player.black .score")


def test_the_board(server, person):
    you = person(server).start_game(
        "shared", "A position", FEN="r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 1"
    )
    you.click("e5")
    expect(you.page.locator("square.move-dest")).to_have_count(2)
    you.click("d6")
    you.sees("+7", ".player.white")
    you.sees("Black to move")
    you.click("e8", "d7")
    you.sees("White to move")
    you.drag("b7", "a8")
    you.press("Cancel")
    you.drag("e1", "h1")
    you.sees("Black to move")
    you.type("Kxd6")
    you.sees("White to move")
    you.drag("b7", "a8")
    you.page.get_by_role("button", name="knight", exact=True).click()
    you.sees("Black to move")
    you.type("Kd5")
    you.sees("White to move")
    you.type("Rad1")
    you.sees_moves("exd6 Kd7 O-O Kxd6 bxa8=N Kd5 Rad1+")
    expect(you.page.locator("square.check")).to_have_count(1)
    you.drag("a2", "a4", "right")
    expect(you.page.locator(".cg-shapes line")).to_have_count(1)
    you.press("To the start")
    expect(you.square("b7")).to_have_attribute("aria-label", "b7, white pawn")
    you.page.keyboard.press("ArrowRight")
    expect(you.square("d6")).to_have_attribute("aria-label", "d6, white pawn")
    you.page.evaluate(
        "async () => { for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) {"
        "document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));"
        "await new Promise((done) => setTimeout(done)); } }"
    )
    you.sees("Kd7", ".move-list [aria-current]")


def test_by_keyboard_alone(server, person):
    you = person(server).visit("/new?with=shared")
    keys = you.page.keyboard

    def tab_to(selector):
        for _ in range(40):
            keys.press("Tab")
            if you.page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"the keyboard cannot reach {selector}")

    tab_to("[type=submit]")
    keys.press("Enter")
    you.sees("White to move")
    tab_to("[role=gridcell]")
    for key in ("Enter", "ArrowUp", "ArrowUp"):
        keys.press(key)
    expect(you.page.locator(":focus")).to_have_attribute("aria-label", "e4, empty, legal move")
    keys.press("Enter")
    you.sees("White pawn to e4.", "[aria-live=polite]")
    keys.press("m")
    keys.type("nf6\n")
    you.sees("Black knight to f6.", "[aria-live=polite]")
    keys.type("pieces\n")
    you.sees("knights b8 f6", "[role=alert]")


def test_offers_and_a_low_clock(server, person):
    ann, bo = person(server), person(server)
    start_friend_game(ann, bo, "Other", Time_control="19s+20")
    expect(ann.page.get_by_role("timer").first).to_have_text("0:19.0")
    ann.type("e4")
    bo.sees("Your move")
    bo.type("e5")
    ann.sees("Your move")
    ann.press("Take back")
    bo.press("Allow")
    ann.sees_moves("")
    ann.type("d4")
    bo.sees("Your move")
    bo.type("d5")
    ann.sees_moves("d4 d5")
    ann.press("More")
    ann.press("Pause")
    bo.press("Agree to pause")
    bo.press("Resume")
    ann.sees("Your move")
    ann.press("Offer draw")
    bo.press("Accept the draw")
    ann.sees("½–½ · Draw by agreement.")


def test_touch_move_and_blindfold(server, person):
    you = person(server).start_game("shared", "Touch-move")
    you.click("g1")
    you.sees("White must play Nf3 or Nh3")
    you.drag("g1", "f3")
    you.sees_moves("Nf3")

    you.start_game("shared", "Both")
    expect(you.page.locator("cg-board piece")).to_have_count(0)
    you.click("e2", "e4")
    you.sees_moves("e4")
    you.press("Peek")
    expect(you.page.locator("cg-board piece")).to_have_count(32)
    you.press("Abort")
    you.sees("aborted")
    you.press("To the start")
    expect(you.square("e2")).to_have_attribute("aria-label", "e2, white pawn")


def test_a_simul_goes_from_board_to_board(server, person):
    you = person(server).start_game("computer", Boards="3")
    for board in (1, 2, 3):
        you.sees(f"board {board}", ".game-info")
        you.type("e4")
    you.sees("board 1", ".game-info")
    expect(you.page.locator(".move-list button")).to_have_count(2)


def test_correspondence_from_a_challenge_to_another_device(server, person):
    ann, bo, elsewhere = person(server), person(server, **PHONE), person(server)
    ann.start_game("anyone", "White", "Correspondence", Your_name="Ann Slow")
    bo.visit().press("Ann Slow")
    bo.press("Accept and play")
    ann.sees("Your move")
    ann.type("e4")
    ann.sees_moves("e4")
    ann.press("More")
    ann.press("Conditional moves")
    ann.sees("On the board", ".conditional-moves")
    ann.drag("e7", "e5")
    ann.sees("If e5", ".conditional-moves")
    ann.drag("g1", "f3")
    ann.sees("then Nf3", ".conditional-moves")
    ann.press("Save line")
    ann.sees("If e5 then Nf3", ".conditional-moves li")

    bo.visit().sees("Your move", ".games")
    bo.press("Ann Slow")
    bo.press("More")
    bo.press("Play on another device")
    bo.press("Show my link")
    elsewhere.visit(bo.page.get_by_label("Personal link").input_value()).sees("Your move")
    assert "#" not in elsewhere.page.url
    elsewhere.type("e5")
    ann.sees_moves("e4 e5 Nf3")
    assert chess.Board(Seat(server, ann.game).state()["fen"]).turn == chess.BLACK
