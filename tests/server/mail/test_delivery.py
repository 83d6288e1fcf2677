"""Only a confirmed address gets mail about games; every mailbox has a cap, and a way out."""

import pytest

from tests.helpers import wait_until
from tests.server.helpers import SLOW_ON_SQLITE, Mailbox, Server, engine_for, execute

pytestmark = pytest.mark.storage


@pytest.fixture
def mailbox():
    with Mailbox() as running:
        yield running


@pytest.fixture
def server(database, tmp_path, mailbox):
    with Server(tmp_path, "--smtp", mailbox.url, database=database) as running:
        yield running


def wait_for_outbox(server):
    """Wait until no email is due, and return the number that are postponed."""

    def count(condition):
        with engine_for(server.database) as engine, engine.connect() as connection:
            return connection.exec_driver_sql(f"SELECT count(*) FROM outbox {condition}").scalar()

    wait_until(lambda: not count("WHERE due = 0"), 60)
    return count("")


def start_games(server, session, count):
    for _ in range(count):
        server.pair((session, server.guest("Buy pills")), time="3days")


def test_a_stranger_can_cause_three_plain_emails_a_day_and_no_more(server, mailbox):
    for address in [
        "victim@example.org",
        "VICTIM@example.org",
        *(f"victim+{n}@example.org" for n in range(3)),
    ]:
        session = server.guest("Buy pills")
        assert server.ask("PATCH", "/me", session, email=address)["email_status"] == "unconfirmed"
        start_games(server, session, 2)
        assert wait_for_outbox(server) == 0
        server.ask("DELETE", "/me", session)
    assert [email["Subject"] for email in mailbox.letters] == [
        "Confirm your address for chess mail"
    ] * 3
    assert "pills" not in "".join(map(str, mailbox.letters))


@SLOW_ON_SQLITE
def test_a_confirmed_mailbox_gets_twenty_emails_a_day_and_the_rest_later(server, mailbox):
    mailbox.confirm(server, session := server.guest(), "ann@example.org")
    start_games(server, session, 22)
    assert (wait_for_outbox(server), len(mailbox.letters)) == (3, 19)
    execute(server.database, "UPDATE mail_links SET created = created - 86401")
    execute(server.database, "UPDATE outbox SET due = 0")
    assert (wait_for_outbox(server), len(mailbox.letters)) == (0, 22)


def test_the_link_in_an_email_stops_all_mail_with_no_session(server, mailbox):
    mailbox.confirm(server, session := server.guest(), "ann@example.org")
    start_games(server, session, 1)
    (email,) = wait_until(lambda: mailbox.letters, 30)
    assert email["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    one_click = email["List-Unsubscribe"].strip("<>")
    assert server.http.post(one_click, data={"List-Unsubscribe": "One-Click"}).is_success
    assert server.ask("GET", "/me", session)["email_status"] == "stopped"
    start_games(server, session, 1)
    server.ask("PATCH", "/me", server.guest(), email="Ann+again@example.org")
    assert (wait_for_outbox(server), len(mailbox.letters)) == (0, 1)
    server.ask("DELETE", f"/mail/unsubscriptions/{mailbox.link('stop')}")
    start_games(server, session, 1)
    assert (wait_for_outbox(server), len(mailbox.letters)) == (0, 2)


def test_a_link_confirms_only_the_address_that_it_was_sent_to_and_only_for_a_week(server, mailbox):
    session = server.guest()
    for email in ("mine@example.org", "victim@example.org"):
        server.ask("PATCH", "/me", session, email=email)
        wait_for_outbox(server)
    execute(server.database, "UPDATE mail_links SET created = created - 6 * 86400")
    for token in (mailbox.link("confirm", 0), mailbox.link("stop", 1)):
        assert server.call("POST", f"/mail/confirmations/{token}").status_code == 404
    execute(server.database, "UPDATE mail_links SET created = created - 86401")
    assert server.call("POST", f"/mail/confirmations/{mailbox.link('confirm')}").status_code == 404
    assert server.ask("GET", "/me", session)["email_status"] == "unconfirmed"


def test_an_email_that_is_refused_permanently_is_not_tried_again(server, mailbox):
    mailbox.refusals, mailbox.refusal = 1, "554 No"
    server.ask("PATCH", "/me", server.guest(), email="ann@example.org")
    assert (wait_for_outbox(server), mailbox.refusals, mailbox.letters) == (0, 0, [])
