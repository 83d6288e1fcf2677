"""Opening a file that is not Unicode."""

from playwright.sync_api import expect

from tests.web.helpers import PHONE

GAME = '[White "Kowalski, Radosław"]\n[Black "Dvořák, Jiří"]\n\n1. e4 e5 {Dobrý tah} 1-0\n'


def test_the_encoding_is_shown_and_can_be_changed(server, person, tmp_path):
    file = tmp_path / "game.pgn"
    file.write_bytes(GAME.encode("cp1250"))
    me = person(server, **PHONE).visit("/analysis")
    me.press("Open")
    question = me.page.get_by_role("dialog", name="Do the names look right?")

    me.page.get_by_label("Or a file").set_input_files(file)
    expect(question).to_contain_text("Central European (Windows-1250), which gives “Dvořák, Jiří”")
    assert me.accessibility_problems() == []
    question.get_by_label("Close").click()
    me.sees("The file was not opened", "dialog")

    me.page.get_by_label("Or a file").set_input_files(file.rename(tmp_path / "again.pgn"))
    question.get_by_label("Another encoding").select_option("cp1252")
    expect(question).to_contain_text("Dvoøák, Jiøí")
    question.get_by_role("button", name="Open the file").click()
    expect(me.page.locator("dialog")).to_have_count(0)
    me.sees("Dvoøák, Jiøí", "main")


def test_any_client_may_have_a_file_read(server):
    def read(raw, **query):
        return server.http.post("/texts", content=raw, params=query)

    assert read(GAME.encode("utf-16")).json() == {"text": GAME, "read_as": None}
    assert read(b"").json() == {"text": "", "read_as": None}
    assert read(GAME.encode("utf-16-le"), encoding="utf-16").json()["text"] == GAME
    for name in ("rot13", "punycode", "a\0b"):
        assert read(b"x", encoding=name).status_code == 422
