import pytest
from playwright.sync_api import sync_playwright

from tests.web.helpers import QUIET, Person


@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        # To the browser, a name other than localhost is as insecure as an address on a network.
        named = "--host-resolver-rules=MAP club.test 127.0.0.1"
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET, named])


@pytest.fixture
def person(browser):
    """Makes people, each with a browser profile of their own."""
    people = []

    def make(server, **device):
        people.append(Person(browser, server.url, **device))
        return people[-1]

    yield make
    for one in people:
        one.context.close()
    assert [one.faults for one in people if one.faults] == []
