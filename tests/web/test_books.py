"""The old-book page keeps a text and its corrections."""

from playwright.sync_api import expect

from tests.web.helpers import PHONE
from tests.web.test_drafts import second_tab

GAME = """GAME {}.

     WHITE.                 BLACK.
  1. P to K 4            1. P to K 4
  2. Kt to B 3           2. P to Q 3
  3. P to {} 3           3. P to Q R 3
"""
ENDING = """GAME 9.

[Illustration]

  1. R to R 7            1. K to Kt sq
  2. R to Q Kt 7         2. K to R sq
"""
BOOK = "\n\n".join([GAME.format(1, "Q R"), GAME.format(2, "K R"), ENDING])


def read(someone, text):
    someone.page.locator("textarea").fill(text)
    someone.page.get_by_role("button", name="Read", exact=True).click()


def correct(someone, game, san):
    someone.page.get_by_role("combobox").select_option(index=game)
    someone.press("Next doubt")
    someone.press(f"It is {san}")
    expect(someone.page.locator(".print .settled")).to_have_accessible_name(
        f"Kt to B 3: {san}, settled"
    )


def second_moves(someone):
    with someone.page.expect_download() as saved:
        someone.press("Save as PGN")
    games = saved.value.path().read_text().split("[Event")[1:]
    return [" ".join(game.split()).split("} 2. ")[1].split()[0] for game in games]


def test_corrections_outlast_back_a_reload_and_an_edit(server, person):
    me = person(server, **PHONE).visit("/read")
    read(me, BOOK)
    me.sees("1 doubtful move")
    sent = []
    me.page.on("request", lambda it: "/books" in it.url and sent.append(it.post_data_json))
    correct(me, 0, "Nc3")
    me.page.get_by_text("1 passage skipped").click()
    me.press("Give the position")
    me.type("7k/8/6K1/8/8/8/8/R7", "FEN")
    expect(me.page.get_by_role("button", name="Undo my position")).to_be_visible()
    correct(me, 1, "Nf3")
    me.press("Analyse")
    me.sees("2.Nf3", ".tree")
    me.page.go_back()
    me.sees("2. Kt to B 3 is Nf3")
    me.page.reload()
    me.sees("2. Kt to B 3 is Nf3")
    assert not any("text" in body for body in sent)

    # A new game comes first, the first is one move longer, and all the lines have moved.
    longer = BOOK.replace("3. P to Q R 3\n", "3. P to Q R 3\n  4. P to Q 4\n", 1)
    edited = f"GAME 0.\n\n1. P to Q 4, P to Q 4; 2. P to Q B 4, P to K 3\n\n\n{longer}"
    me.press("Edit the text")
    me.page.locator("textarea").fill(edited)
    me.page.reload()
    expect(me.page.locator("textarea")).to_have_value(edited)
    read(me, edited)
    expect(me.page.locator("option")).to_have_count(4)
    assert second_moves(me) == ["c4", "Nc3", "Nf3", "Rb7"]

    me.press("Edit the text")
    read(me, edited.replace("Kt to B 3", "B to B 4", 1))
    me.sees("no longer has a place for the correction of “Kt to B 3” in “GAME 1”", ".work-notice")
    assert (second_moves(me), me.barriers()) == (["c4", "Bc4", "Nf3", "Rb7"], [])
    me.press("Edit the text")
    read(me, edited)
    expect(me.page.locator(".work-notice")).to_have_count(0)
    assert second_moves(me) == ["c4", "Nc3", "Nf3", "Rb7"]


def test_two_tabs_another_book_and_a_server_that_has_forgotten(own_server, person):
    first = person(own_server).visit("/read")
    read(first, BOOK)
    first.sees("1 doubtful move")
    second = second_tab(first).visit("/read")
    correct(first, 0, "Nc3")
    own_server.stop()
    own_server.start()
    correct(second, 1, "Nc3")
    first.page.reload()
    assert second_moves(first) == ["Nc3", "Nc3"]

    first.press("Edit the text")
    read(first, "1. P to Q 4, P to Q 4; 2. P to Q B 4, P to K 3")
    assert second_moves(first) == ["c4"]
    expect(first.page.locator(".work-notice")).to_have_count(0)
    first.press("Another book")
    first.sees("Open in another tab", ".books")
    second.visit("/glossary")
    first.press("Remove GAME 1.")
    first.press("Undo")
    first.sees("2 corrections", ".books")
    assert first.barriers() == []
    first.page.locator(".books .title").filter(has_text="GAME 1.").click()
    assert second_moves(first) == ["Nc3", "Nc3"]
