from playwright.sync_api import expect


def test_playing_in_descriptive(server, person):
    you = person(server).start_game("shared")
    you.click("e2", "e4")
    you.sees_moves("e4")
    you.press("More")
    you.press("Notation")
    you.page.get_by_role("combobox").select_option("descriptive")
    you.press("Close")
    expect(you.square("c5")).to_have_attribute("data-rank", "QB4")
    you.type("p to q b 4")
    you.sees_moves("P-K4 P-QB4")


def test_a_doubtful_move_of_a_book_is_corrected(server, person):
    you = person(server).visit()
    you.press("Read an old book")
    you.press("Try an example")
    you.sees("1 doubtful move")
    you.press("Next doubtful move")
    you.sees("4. Kt to Q R 3 is Nc3")
    assert you.accessibility_problems() == []
    you.press("Correct it")
    you.sees("Make the right move")
    you.click("b1", "c3")
    expect(you.page.locator(".book-text .corrected")).to_have_text("Kt to Q R 3")
    with you.page.expect_download() as saved:
        you.press("Save as PGN")
    assert "Nd5#" in saved.value.path().read_text()
