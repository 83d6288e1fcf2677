import pytest
from playwright.sync_api import sync_playwright

from tests.web.helpers import DESKTOP, QUIET, Person
from tests.web.page_pool import PagePool

# Chromium reads only the last --disable-features, so this repeats Playwright's own list.
_DISABLED_FEATURES = [
    "AvoidUnnecessaryBeforeUnloadCheckSync", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable",
    "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding",
    "PreconnectToSearch", "AimEnabled", "LensOverlay", "ThirdPartyStoragePartitioning", "Translate",
    # These start processes and draw toolbars that no test uses.
    "SpareRendererForSitePerProcess", "RenderDocument", "InitialWebUI", "PreloadTopChromeWebUI",
    "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIReloadButton",
]  # fmt: skip
_ARGUMENTS = [
    *QUIET,
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(_DISABLED_FEATURES)}",
    # To the browser, a name other than localhost is as insecure as an address on a network.
    "--host-resolver-rules=MAP club.test 127.0.0.1",
]


@pytest.fixture(scope="package")
def page_pool(headless_chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=headless_chromium, args=_ARGUMENTS)
        yield PagePool(browser)


@pytest.fixture
def person(page_pool):
    """Makes people, each with a clean browser profile of their own."""
    people = []

    def make(server, session=None, **device):
        someone = Person(page_pool.take(**DESKTOP | device), server.url)
        if session:
            someone.store("session", session)
        people.append(someone)
        return someone

    yield make
    for someone in people:
        someone.clean_up()
        page_pool.give_back(someone.page, someone.origins)
    assert [someone.errors for someone in people if someone.errors] == []


@pytest.fixture
def analyst(person):
    """Makes people whose engine is switched off."""

    def make(server, session=None, **device):
        someone = person(server, session, **device)
        someone.store("engine", False)
        return someone

    return make
