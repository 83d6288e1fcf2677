from playwright.sync_api import expect

from tests.web.helpers import PHONE
from tests.web.steps import create_tournament


def test_a_swiss_from_the_entry_list_to_the_final_standings(server, person):
    you = person(server)
    page = you.page
    create_tournament(you, "Name;Rating\nТаль;2700\nRéti;26OO", 2)
    you.sees("Line 3: '26OO' is not a rating", ".error")
    entries = "Name;Rating\r\nТаль;2700\r\nRéti;2600\r\n<b>Euwe</b>;2500\r\n侯逸凡;2400\r\nMenchik;"
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": entries.encode("utf-16")}
    page.get_by_label("Open a CSV file").set_input_files(file)
    expect(page.get_by_label("Entry list")).to_have_value(entries.replace("\r", ""))
    you.press("Check the list")
    you.press("Enter these players")
    you.sees("Entered 5", ".toast")
    you.sees("<b>Euwe</b>", ".data-table")
    you.press("Pair round 1")
    you.sees("Menchik: bye", ".note")
    public = person(server, **PHONE).visit(page.url)
    you.press("Board 1: 1–0")
    you.press("Board 2: more")
    you.press("Black wins by forfeit")
    public.sees("0F–1F", ".pairings")
    assert you.accessibility_problems() == public.accessibility_problems() == []
    expect(public.page.get_by_label("Board 1: more")).to_have_count(0)
    you.press("Pair round 2")
    you.sees("Round 2", ".rounds h2")
    you.press("Board 1: ½–½")
    you.press("Board 2: 1–0")
    you.press("Finish")
    you.sees("Final standings", ".data-table")
    public.press("Standings")
    expect(public.page.locator(".data-table td.points")).to_have_text(["1½", "1½", "1", "1", "1"])
    assert public.accessibility_problems() == []
    with page.expect_download() as saving:
        you.press("CSV")
    assert "侯逸凡" in saving.value.path().read_text("utf-8-sig")


def test_pupils_play_by_their_links_under_an_arbiter(server, person):
    teacher = person(server)
    create_tournament(teacher, "Lasker 1200\nCapablanca 1100", 1, "On this server")
    teacher.press("Enter these players")
    teacher.sees("Entered 2", ".toast")
    teacher.press("Links")
    white, black = (
        person(server, **device).visit(teacher.page.get_by_label(f"Link for {name}").input_value())
        for name, device in (("Lasker", {}), ("Capablanca", PHONE))
    )
    black.sees("You are Capablanca.", ".banner")
    teacher.sees("2 of 2 have opened theirs", ".tournament-page")
    teacher.press("Start round 1")
    for pupil, move in ((white, "f3"), (black, "e5"), (white, "g4")):
        pupil.sees("Your move")
        pupil.type(move)
    black.sees_moves("f3 e5 g4")
    white.press("Arbiter")
    white.type("I slipped", "What is the matter?")
    black.sees("Waiting for the arbiter")
    teacher.press("Arbiter (1)")
    teacher.press("Rule on board 1")
    teacher.page.get_by_label("Your words to the players").fill("The move stands.")
    assert teacher.accessibility_problems() == []
    teacher.press("Answer, and play on")
    white.sees("The move stands.")
    black.sees("Your move")
    black.type("Qh4")
    teacher.sees("Finished", ".lead")
    black.press("The tournament")
    black.sees("Capablanca", ".data-table tbody tr")
