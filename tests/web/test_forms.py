"""Forms say what is wrong in their own words, and pages remember what is done."""

import re

from playwright.sync_api import expect

from tests.helpers import wait_until
from tests.server.helpers import Mailbox, Server


def test_a_blank_name_is_refused_and_never_said_to_be_saved(server, person):
    you = person(server).visit("/account")
    for name in ("   ", "Ann", "\u3164", "Bo", " "):
        you.type(name, "Your name")
        if name in ("Ann", "Bo"):
            you.sees("Saved.", "form")
            you.sees(name, "h1")
        else:
            you.sees("“Your name” cannot be blank.", "form")
            expect(you.page.locator("form").first).not_to_contain_text("Saved")


def test_a_number_out_of_range_is_refused_under_its_label(server, person):
    you = person(server).visit("/new?with=friend&variant=chess960")
    you.page.get_by_label("Starting position").fill("960")
    you.page.locator("button[type=submit]").click()
    you.sees("“Starting position” must be a whole number from 0 to 959.", "form")


def test_the_pages_of_an_email_show_what_is_done_after_a_reload(tmp_path, person):
    with Mailbox() as mailbox, Server(tmp_path, "--smtp", mailbox.url) as server:
        server.ask("PATCH", "/me", server.guest("Ann"), email="ann@example.org")
        (letter,) = wait_until(lambda: mailbox.letters, 30)
        confirming, stopping = re.findall(r"http\S+#\S+", letter.get_content())
        you = person(server)
        for link, button, done in (
            (confirming, "Yes, email me", "You will get an email"),
            (stopping, "Stop all email", "will send no more email"),
            (confirming, None, "has been stopped"),
            (stopping, "Allow email again", "may send email"),
        ):
            you.visit(link)
            if button:
                you.press(button)
            you.sees(done, "main")
            you.page.reload()
            you.sees(done, "main")
        you.visit(f"{confirming}x").sees("no longer valid", "main")
        expect(you.page.locator("main button")).to_have_count(0)
