"""The game's page where two things happen at once, or a second tap or person comes."""

import json

from playwright.sync_api import expect

from tests.server.helpers import Seat, play
from tests.web.helpers import PHONE


def open_seat(someone, seat):
    """The person opens the game by a personal link to that seat."""
    someone.visit(f"/game/{seat.id}#seat={seat.link().token}")
    expect(someone.page.get_by_role("button", name="Offer draw")).to_be_visible()
    return someone


def test_a_takeback_cancels_the_premove(server, person):
    white, black = server.pair()
    play(white, black, "e4 e5 Nf3")
    you = open_seat(person(server), white)
    you.click("d2", "d4")
    expect(you.page.locator("square.current-premove")).to_have_count(2)
    you.press("Take back")
    black.when(lambda state: state["offers"])
    black.act("accept_takeback")
    you.sees_moves("e4 e5")
    you.click("b1", "c3")
    you.sees_moves("e4 e5 Nc3")


def test_each_offer_has_its_own_words_and_buttons(server, person):
    white, black = server.pair(time="30")
    play(white, black, "e4 e5")
    you = open_seat(person(server, **PHONE), white)
    you.press("Take back")
    black.when(lambda state: state["offers"])
    black.act("offer_draw")
    you.sees("Black offers a draw.", ".headline")
    black.act("decline_takeback")
    accept = you.page.get_by_role("button", name="Accept the draw")
    place = accept.bounding_box()
    black.act("ask_takeback")
    black.act("pause")
    for words, answers in {
        "Black asks to take a move back.": ["Allow", "Refuse"],
        "Black offers a draw.": ["Accept the draw", "Decline"],
        "Black asks for a pause.": ["Agree to pause", "No pause"],
    }.items():
        expect(you.page.get_by_role("group", name=words).locator("button")).to_have_text(answers)
    assert (accept.bounding_box(), you.accessibility_problems()) == (place, [])
    you.press("No pause")
    black.when(lambda state: "pause" not in state["offers"])
    you.press("Refuse")
    you.press("Decline")
    assert black.when(lambda state: not state["offers"])["status"] == "playing"


def test_an_accepted_draw_is_bound_to_the_position_that_was_shown(server, person):
    white, black = server.pair()
    play(white, black, "e4 e5")
    you = person(server)
    sent = []
    you.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    open_seat(you, white)
    black.act("offer_draw")
    you.press("Accept the draw")
    you.sees("agreement")
    (request,) = [json.loads(text) for text in sent if "accept_draw" in text]
    assert request["ply"] == 2


def test_a_button_that_takes_anothers_place_is_disabled_at_first(server, person):
    white, black = server.pair()
    play(white, black, "e4 e5")
    black.act("ask_takeback")
    black.act("offer_draw")
    you = open_seat(person(server), white)
    expect(you.page.get_by_role("button", name="Refuse")).to_be_enabled()
    tap_as_soon_as_it_moves = """() => new Promise((done, fail) => {
      setTimeout(() => fail(new Error("the buttons never moved")), 20000);
      const first = () => document.querySelector(".actions button");
      new MutationObserver(() => {
        if (first().textContent !== "Allow") done(first().disabled);
      }).observe(document.body, { childList: true, subtree: true });
      document.querySelectorAll(".actions button")[1].click();
    })"""
    assert you.page.evaluate(tap_as_soon_as_it_moves)


def test_a_line_without_its_last_reply_is_kept_and_leave_can_be_ended(server, person):
    white, black = server.pair(time="3days,leave14")
    white.move("e4")
    you = open_seat(person(server), white)
    you.press("More")
    you.press("Conditional moves")
    you.sees("play a move for your opponent", ".conditional-moves")
    you.type("e5")
    you.sees("If e5", ".conditional-moves")
    you.press("Done")
    you.sees("Play your reply to e5 first")
    for move in ("Nf3", "Nc6"):
        you.type(move)
        you.sees(move, ".conditional-moves")
    you.press("Done")
    you.sees("Saved up to Nf3. You gave no reply to Nc6.")
    white.act("take_leave", days=5)
    play(white, black, "e5 Nc6")
    you.sees("You are on leave until")
    you.visit("/").sees("You are on leave", ".games")
    you.visit(f"/game/{white.id}").press("End my leave")
    you.sees("Your move")


def test_castling_onto_the_rook_gives_its_reason(server, person):
    white, _ = server.pair(fen="4k3/8/8/8/8/8/5r2/RN2K2R w KQ - 0 1")
    you = open_seat(person(server), white)
    you.drag("e1", "h1")
    you.sees("you cannot castle through check")
    you.page.reload()
    you.sees("Your move")
    you.click("e1", "a1")
    you.sees("the knight on b1 is in the way")


def test_a_used_invitation_says_so_and_finished_kriegspiel_shows_its_moves(server, person):
    white = server.open(variant="kriegspiel")
    late = person(server).visit(f"/game/{white.id}#invite={white.invite}")
    late.sees("offers you a game", ".invitation")
    joined = server.ask("POST", f"{white.path}/join", invite=white.invite)
    late.sees("already been accepted", ".used-invitation")
    play(white, Seat(server, white.id, joined["token"]), "e4 d5 exd5")
    late.sees_moves("? ? ?xd5")
    white.act("resign")
    late.sees_moves("e4 d5 exd5")


def test_the_clock_stands_while_the_connection_is_lost(own_server, person):
    white, black = own_server.pair(time="5")
    you = open_seat(person(own_server), white)
    you.sees("Make your first move within")
    play(white, black, "e4 e5")
    expect(you.page.locator(".clock.running")).to_have_count(1)
    own_server.kill()
    you.sees("Connection lost")
    expect(you.page.locator(".clock.running")).to_have_count(0)
    own_server.start()
    expect(you.page.locator(".clock.running")).to_have_count(1)
