"""The owner's link and page, a person's own page, the two chats, and the links in emails."""

import json
import re

from playwright.sync_api import expect

from tests.helpers import wait_until
from tests.server.helpers import Mailbox, Seat, Server, play
from tests.server.online_tournament import OnlineTournament
from tests.web.helpers import PHONE, mainly_on_desktop, mainly_on_phone


def register(one, name):
    one.visit("/account").choose("I am new")
    one.page.get_by_label("Name", exact=True).fill(name)
    one.page.get_by_label("Password", exact=True).fill("long enough")
    one.press("Create the account")
    one.sees(name, "h1")


@mainly_on_phone
def test_the_owner_deletes_a_line_a_person_and_a_game(own_server, person, device):
    server = own_server
    white, black = server.pair((server.guest("Anna Smith"), server.guest("Ben Jones")))
    play(white, black, "e4 e5")
    white.act("chat", text="Something rude")
    owner = person(server, **device).visit()
    owner.page.evaluate("""localStorage['regence.1.session'] = '"of another server"'""")
    owner.visit("/games").become_owner(server)
    assert "#" not in owner.page.url
    late = person(server, **device).visit(server.owners_link())
    late.sees("has been used", "[role=alert]")
    late.visit("/owner").sees("for the server’s owner", "[role=alert]")
    late.visit(f"/game/{white.id}").sees("Anna Smith", "main")

    owner.visit("/account").press("The owner’s page")
    owner.answers_questions(accept=True)
    owner.page.locator(".tab-links").get_by_text("Games").click()
    owner.press("Chat")
    owner.sees("Something rude", "dialog")
    assert owner.accessibility_problems() == []
    owner.press("Delete Something rude")
    owner.sees("Nothing has been said", "dialog")
    owner.visit("/owner").page.get_by_label("Search by name").fill("anna")
    expect(owner.page.locator(".entries li")).to_have_count(1)
    assert owner.accessibility_problems() == []
    owner.press("Delete Anna Smith")
    owner.press("Delete permanently")
    owner.sees("No people found", "main")
    late.sees("Deleted player", "main")
    expect(late.page.locator("main")).not_to_contain_text("Anna")
    owner.visit("/owner/games").press("Delete Deleted player – Ben Jones")
    owner.press("Delete permanently")
    late.sees("no such game", "[role=alert]")


@mainly_on_desktop
def test_a_player_cancels_a_link_downloads_their_data_and_leaves(own_server, person, device):
    ann, phone = person(own_server, **device), person(own_server, **device)
    ann.start_game("computer")
    game = ann.game
    other_tab = ann.new_tab().visit(ann.page.url).page
    ann.press("More")
    ann.press("Play on another device")
    ann.press("Show my link")
    phone.visit(ann.page.get_by_label("Personal link").input_value())
    expect(phone.page.get_by_role("button", name="Hint")).to_be_visible()
    register(ann, "Ann")
    # The guest's token has ended, and the other tab must not take the new one for it.
    ann.sees("Used by Guest", "main")
    phone.type("e4")
    expect(other_tab.locator(".move-list button").first).to_have_text("e4")
    expect(other_tab.get_by_role("button", name="Hint")).to_be_visible()
    assert ann.accessibility_problems() == []
    ann.press("Cancel this link")
    expect(phone.page.get_by_role("button", name="Hint")).to_be_hidden()
    with ann.page.expect_download() as download:
        ann.press("Download my data")
    assert "1. e4" in json.loads(download.value.path().read_text())["games"][0]["pgn"]
    ann.press("Delete my account")
    ann.page.get_by_label("Your password").fill("long enough")
    assert ann.accessibility_problems() == []
    ann.press("Delete permanently")
    ann.sees("Sign in", ".site-header")
    assert own_server.call("GET", f"/games/{game}").status_code == 404


def test_a_player_reads_the_spectators_only_by_choice_and_deletes_a_line(server, person):
    ann = person(server).start_game("friend")
    link = ann.page.get_by_label("Invitation link").input_value()
    assert len(server.ask("GET", "/me/links", ann.stored("session"))) == 1
    bo = person(server, **PHONE).accept_invitation(link, "Bo")
    Seat(server, ann.game, server.guest("Cy")).act("chat", text="From the gallery")
    ann.type("Oops, my address", "Chat")
    bo.sees("Oops, my address", ".chat")
    ann.answers_questions(accept=True)
    ann.press("Delete this line")
    expect(bo.page.locator(".chat")).not_to_contain_text("Oops")
    bo.press("Abort")
    expect(ann.page.get_by_text("Show the spectators’ chat")).to_be_visible()
    expect(ann.page.locator(".chat")).not_to_contain_text("gallery")
    ann.press("Show the spectators’ chat")
    ann.sees("Cy (watching) From the gallery", ".chat")
    expect(bo.page.locator(".chat")).not_to_contain_text("gallery")
    assert ann.accessibility_problems() == []


def test_an_address_is_confirmed_and_stopped_from_another_device(tmp_path, person):
    with Mailbox() as mailbox, Server(tmp_path, "--smtp", mailbox.url) as server:
        ann, phone = person(server).visit("/account"), person(server, **PHONE)
        ann.page.get_by_label("Email").fill("ann@example.org")
        ann.press("Save the address")
        ann.sees("not confirmed", "main")
        (letter,) = wait_until(lambda: mailbox.letters, 30)
        confirming, stopping = re.findall(r"http\S+#\S+", letter.get_content())
        phone.visit(confirming).press("Yes, email me")
        ann.sees("This address is confirmed", "main")
        phone.visit(stopping).press("Stop all email")
        phone.sees("Email is stopped", "h1")
        assert phone.accessibility_problems() == []
        ann.visit("/account").sees("has been stopped", "main")


@mainly_on_desktop
def test_open_tabs_follow_a_replaced_link_and_deleted_names(own_server, person, device):
    server, event = (
        own_server,
        OnlineTournament(own_server, "Anna Smith 900\nBen Jones 800", rounds=1),
    )
    ((white, _),) = event.start()
    teacher, anna, parent = (person(server, **device) for _ in range(3))
    teacher.store("session", event.token)
    teacher.answers_questions(accept=True)
    anna.visit(f"/tournament/{event.id}#pass={event.links[1]}")
    anna.page.wait_for_url("**/game/*")
    expect(anna.page.get_by_placeholder("Write to your opponent")).to_be_visible()
    Seat(server, white.id, event.links[2]).act("chat", text="Between us")
    anna.sees("Between us", "main")
    teacher.visit(f"/tournament/{event.id}/links").press("Replace all the links")
    anna.sees("You are now only watching", "main")
    expect(anna.page.locator("main")).not_to_contain_text("Between us")

    parent.visit(f"/tournament/{event.id}/players").sees("Anna Smith", "main")
    teacher.visit(f"/tournament/{event.id}/players").press("Change Anna Smith")
    teacher.press("Delete this player’s name")
    for one in (teacher, anna, parent):
        one.sees("Deleted player", "main")
    teacher.become_owner(server).visit("/owner/entrants").press("Delete Ben Jones")
    assert teacher.accessibility_problems() == []
    teacher.press("Delete permanently")
    teacher.sees("No entrants found", "main")
    server.ask("DELETE", event.path, server.owner())
    parent.sees("no such tournament", "main")
    expect(parent.page.locator("table")).to_have_count(0)
