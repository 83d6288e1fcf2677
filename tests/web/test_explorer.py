"""Deleting games in the explorer."""

from playwright.sync_api import expect

from tests.collection.helpers import game
from tests.web.helpers import mainly_on_phone


@mainly_on_phone
def test_the_owner_deletes_a_game(own_server, person, tmp_path, device):
    games = [game(round=number) for number in range(20)] + [game("Morphy", moves="1. d4")]
    (tmp_path / "games.pgn").write_bytes(b"".join(games))
    me = person(own_server, **device).become_owner(own_server).visit("/analysis?explorer")
    me.page.get_by_label("Import a PGN file").set_input_files(tmp_path / "games.pgn")
    expect(me.page.locator("table button")).to_have_text(["e4", "d4"])
    me.page.locator(".explorer").get_by_role("button", name="Next").click()

    me.press("Delete Morphy – Bo")
    me.sees("Morphy – Bo", "dialog")
    assert me.accessibility_problems() == []
    me.press("Keep it")
    me.sees("Search 21 games", ".explorer")

    me.press("Delete Morphy – Bo")
    me.press("Delete permanently")
    me.sees("Search 20 games", ".explorer")
    expect(me.page.locator("table button")).to_have_text(["e4"])
    # Its page has become empty, so the one before is shown.
    expect(me.page.locator(".item-list li")).to_have_count(20)
    assert me.accessibility_problems() == []


def test_an_import_names_its_encoding_and_can_be_read_in_another(own_server, person, tmp_path):
    file = tmp_path / "games.pgn"
    file.write_bytes('[White "Алехин, Александр"]\n\n1. e4 e5 1-0\n'.encode("cp1251"))
    me = person(own_server).become_owner(own_server).visit("/analysis?explorer")
    me.page.get_by_label("Import a PGN file").set_input_files(file)
    me.sees("This file is not Unicode", ".explorer")
    for encoding, name in (("cp1252", "Àëåõèí"), ("cp1251", "Алехин")):
        me.page.get_by_label("Another encoding").select_option(encoding)
        me.sees(name, ".item-list")
    me.sees("Added 0 games, and corrected 1", ".explorer")
    expect(me.page.locator(".item-list li")).to_have_count(1)
