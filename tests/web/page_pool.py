"""Browser profiles that are cleaned and used again.

Starting a profile and its first page costs Chromium more than most tests do.
"""

_CLEAR_STORAGE = """async () => {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of await indexedDB.databases?.() ?? [{ name: "regence" }]) {
    await new Promise((resolve, reject) => {
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess: resolve, onerror: reject });
    });
  }
}"""


def open_window(page):
    """Another page in the same profile.

    It gets a window of its own. Chromium draws a tab that is behind another only once a second,
    and Playwright waits for two frames before every click.
    """
    devtools = page.context.new_cdp_session(page)
    profile = devtools.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
    devtools.detach()
    devtools = page.context.browser.new_browser_cdp_session()
    target = {"url": "about:blank", "newWindow": True, "browserContextId": profile}
    with page.context.expect_page() as opened:
        devtools.send("Target.createTarget", target)
    devtools.detach()
    return opened.value


class PagePool:
    def __init__(self, browser):
        self._browser = browser
        self._idle = []
        self._is_phone = {}

    def take(self, viewport, phone=False, color_scheme="light", animated=False):
        """A page with no storage and no history, alone in its profile."""
        page = next((page for page in self._idle if self._is_phone[page] == phone), None)
        if page:
            self._idle.remove(page)
        else:
            page = self._browser.new_context(has_touch=phone, is_mobile=phone).new_page()
            self._is_phone[page] = phone
        page.set_viewport_size(viewport)
        motion = "no-preference" if animated else "reduce"
        page.emulate_media(color_scheme=color_scheme, reduced_motion=motion)
        return page

    def give_back(self, page, origins):
        """Close the page's other tabs, and erase whatever it stored for these origins."""
        if page.is_closed() or not origins:
            page.context.close()
            return
        for other in page.context.pages:
            if other is not page:
                other.close()
        # The server may have stopped by now, so the empty page does not come from it.
        page.route("**/empty", lambda route: route.fulfill(body="", content_type="text/html"))
        for origin in origins:
            page.goto(f"{origin}/empty")
            page.evaluate(_CLEAR_STORAGE)
        page.unroute_all()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Page.resetNavigationHistory")
        devtools.detach()
        self._idle.append(page)
