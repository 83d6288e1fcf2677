"""The old-book page keeps a text and its corrections."""

from playwright.sync_api import expect

from tests.web.helpers import PHONE
from tests.web.steps import BOOK, read_book


def correct_move(someone, game, san):
    someone.page.get_by_role("combobox").select_option(index=game)
    someone.press("Next doubtful move")
    someone.press(f"It is {san}")
    expect(someone.page.locator(".book-text .corrected")).to_have_accessible_name(
        f"Kt to B 3: {san}, corrected"
    )


def second_moves(someone):
    with someone.page.expect_download() as saved:
        someone.press("Save as PGN")
    games = saved.value.path().read_text().split("[Event")[1:]
    return [" ".join(game.split()).split("} 2. ")[1].split()[0] for game in games]


def test_corrections_survive_back_a_reload_and_an_edit(server, person):
    me = person(server, **PHONE).visit("/read")
    read_book(me, BOOK)
    me.sees("1 doubtful move")
    requests = []
    me.on("request", lambda request: requests.append(request))
    correct_move(me, 0, "Nc3")
    me.page.get_by_text("1 passage skipped").click()
    me.press("Enter the position")
    me.type("7k/8/6K1/8/8/8/8/R7", "FEN")
    expect(me.page.get_by_role("button", name="Undo my position")).to_be_visible()
    correct_move(me, 1, "Nf3")
    me.press("Analyse")
    me.sees("2.Nf3", ".move-tree")
    me.page.go_back()
    me.sees("2. Kt to B 3 is Nf3")
    me.page.reload()
    me.sees("2. Kt to B 3 is Nf3")
    bodies = [request.post_data_json for request in requests if "/books" in request.url]
    assert not any("text" in body for body in bodies)

    # A new game comes first, the first is one move longer, and all the lines have moved.
    longer = BOOK.replace("3. P to Q R 3\n", "3. P to Q R 3\n  4. P to Q 4\n", 1)
    edited = f"GAME 0.\n\n1. P to Q 4, P to Q 4; 2. P to Q B 4, P to K 3\n\n\n{longer}"
    me.press("Edit the text")
    me.page.locator("textarea").fill(edited)
    me.page.reload()
    expect(me.page.locator("textarea")).to_have_value(edited)
    read_book(me, edited)
    expect(me.page.locator("option")).to_have_count(4)
    assert second_moves(me) == ["c4", "Nc3", "Nf3", "Rb7"]

    me.press("Edit the text")
    read_book(me, edited.replace("Kt to B 3", "B to B 4", 1))
    me.sees("no longer has a place for the correction of “Kt to B 3” in “GAME 1”", ".notice-bar")
    assert (second_moves(me), me.accessibility_problems()) == (["c4", "Bc4", "Nf3", "Rb7"], [])
    me.press("Edit the text")
    read_book(me, edited)
    expect(me.page.locator(".notice-bar")).to_have_count(0)
    assert second_moves(me) == ["c4", "Nc3", "Nf3", "Rb7"]


def test_two_tabs_another_book_and_a_server_that_has_forgotten(own_server, person):
    first = person(own_server).visit("/read")
    read_book(first, BOOK)
    first.sees("1 doubtful move")
    second = first.new_tab().visit("/read")
    correct_move(first, 0, "Nc3")
    own_server.stop()
    own_server.start()
    correct_move(second, 1, "Nc3")
    first.page.reload()
    assert second_moves(first) == ["Nc3", "Nc3"]

    first.press("Edit the text")
    read_book(first, "1. P to Q 4, P to Q 4; 2. P to Q B 4, P to K 3")
    assert second_moves(first) == ["c4"]
    expect(first.page.locator(".notice-bar")).to_have_count(0)
    first.press("Another book")
    first.sees("Open in another tab", ".books")
    second.visit("/glossary")
    first.press("Remove GAME 1.")
    first.press("Undo")
    first.sees("2 corrections", ".books")
    assert first.accessibility_problems() == []
    first.page.locator(".books .title").filter(has_text="GAME 1.").click()
    assert second_moves(first) == ["Nc3", "Nc3"]
