"""A person at a browser."""

import re

from playwright.sync_api import expect

from tests.helpers import ROOT

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]

_PATIENCE_MS = 60_000  # other tests share the cores

expect.set_options(timeout=_PATIENCE_MS)


class Person:
    def __init__(self, browser, url, **device):
        self.url, self.touches = url, device.get("has_touch")
        self.context = browser.new_context(**DESKTOP | device)
        self.page = self.context.new_page()
        self.page.set_default_timeout(_PATIENCE_MS)
        self.faults = []
        self.page.on("pageerror", self.faults.append)
        self.page.on(
            "console", lambda m: "Content Security" in m.text and self.faults.append(m.text)
        )

    def visit(self, path="/"):
        self.page.goto(path if "://" in path else self.url + path)
        return self

    def become_owner(self, server):
        self.visit(server.owners_link()).sees("A table is free", "h1")
        return self

    def press(self, name):
        """A button or a link whose name starts so."""
        named = (
            self.page.locator("button, a").filter(has_text=name).or_(self.page.get_by_label(name))
        )
        target = named.filter(visible=True).last
        target.tap() if self.touches else target.click()

    def choose(self, *labels):
        for label in labels:
            self.page.get_by_label(label, exact=True).check()

    def begin(self, opponent, *labels, **fields):
        """Open a game through the form."""
        self.visit(f"/new?with={opponent}")
        self.page.get_by_text("Position, odds and laws").click()
        for label in labels:
            self.page.locator("label").filter(
                has_text=re.compile(f"^{re.escape(label)}")
            ).first.locator("input").check()
        for label, text in fields.items():
            self.page.get_by_label(label.replace("_", " "), exact=True).fill(text)
        self.page.locator("button[type=submit]").click()
        expect(self.page.locator(".board")).to_be_visible()
        return self

    def accept(self, link, name):
        self.visit(link)
        self.page.get_by_label("Your name").fill(name)
        self.press("Accept and play")
        expect(self.page.get_by_role("button", name="Take back")).to_be_visible()
        return self

    @property
    def game(self):
        return self.page.url.split("/game/")[1].split("#")[0]

    def square(self, name):
        return self.page.locator(f"[data-square={name}]").first

    def centre(self, name):
        self.square(name).scroll_into_view_if_needed()
        box = self.square(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *squares):
        for name in squares:
            (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(
                *self.centre(name)
            )

    def drag(self, origin, target, button="left"):
        self.page.mouse.move(*self.centre(origin))
        self.page.mouse.down(button=button)
        self.page.mouse.move(*self.centre(target), steps=4)
        self.page.wait_for_timeout(50)  # the board follows the pointer once a frame
        self.page.mouse.up(button=button)

    def type(self, text, field="Type a move"):
        self.page.get_by_role("textbox", name=field).fill(text)
        self.page.keyboard.press("Enter")

    def sees(self, text, where=".status"):
        expect(self.page.locator(where).first).to_contain_text(text)

    def sees_moves(self, moves):
        expect(self.page.locator(".sheet-of-moves button")).to_have_text(moves.split())

    def barriers(self):
        """What axe-core holds to be serious, and anything wider than the screen."""
        self.page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text())
        found = self.page.evaluate("axe.run()")["violations"]
        overflow = self.page.evaluate("document.documentElement.scrollWidth")
        barriers = [
            (fault["id"], fault["nodes"][0]["html"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        if overflow > self.page.viewport_size["width"]:
            barriers.append(("wide page", overflow))
        for dialog in self.page.locator("dialog[open]").all():
            if dialog.evaluate("it => it.scrollWidth > it.clientWidth"):
                barriers.append(("wide dialog", dialog.inner_text()[:40]))
        return barriers
