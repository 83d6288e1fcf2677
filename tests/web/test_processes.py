"""Two people on different server processes, in Chromium."""

from playwright.sync_api import expect

from tests.server.helpers import Servers
from tests.web.helpers import PHONE


def test_they_finish_through_a_kill_and_a_restart_of_the_database(postgres, person, tmp_path):
    with Servers(tmp_path, database=postgres.new_database()) as servers:
        a, b = servers.members
        ann, bo = person(a), person(b, **PHONE)
        ann.start_game("friend", "White", Your_name="Ann")
        link = ann.page.get_by_label("Invitation link").input_value()
        bo.accept_invitation(link.replace(a.url, b.url), "Bo")
        ann.sees("Your move")
        ann.click("f2", "f3")
        bo.sees_moves("f3")
        a.kill()
        bo.click("e7", "e5")
        a.start()
        ann.sees_moves("f3 e5")
        postgres.crash()
        try:
            ann.click("g2", "g4")  # which Ann's page keeps, and sends again
            for player in (ann, bo):
                expect(player.page.get_by_text("Connection lost").first).to_be_visible()
        finally:
            postgres.start()
        bo.sees_moves("f3 e5 g4")
        bo.click("d8", "h4")
        for player in (ann, bo):
            player.sees("Black wins by checkmate.")
