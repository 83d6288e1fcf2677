"""Each tab keeps its own work and its own place, whatever is done in another."""

from playwright.sync_api import expect

from tests.problems.test_input import OLIVE
from tests.web.helpers import Person
from tests.web.steps import BOOK, play_moves, read_book, sees_tree, study_nodes

# Like a tab that the browser has put to sleep, it does not say what it has open.
SILENT = """const post = BroadcastChannel.prototype.postMessage;
BroadcastChannel.prototype.postMessage = function (message) {
  if (this.name !== "regence.tabs") post.call(this, message);
};"""


def silent_tab(someone):
    other = someone.new_tab()
    other.page.add_init_script(SILENT)
    return other


def study_in_two_tabs(server, make_analyst, new_tab):
    author = server.guest()
    study = server.ask("POST", "/studies", author, nodes=study_nodes("e2e4"))["id"]
    first = make_analyst(server, author).visit(f"/study/{study}?ply=1")
    second = new_tab(first).visit(f"/study/{study}?ply=1")
    second.sees("Saved", ".panel header")
    return study, first, second


def save_changes(someone, revision):
    someone.press("Save or export")
    someone.press("Save changes")
    someone.page.wait_for_url(f"**saved={revision}")


def sees_problems(someone, letters):
    options = someone.page.get_by_label("Problem", exact=True).locator("option")
    expect(options).to_contain_text([f"{letter})" for letter in letters])
    expect(options).to_have_count(len(letters))


def with_three_twins(someone):
    someone.visit("/problems/test")
    someone.page.get_by_text("Twins, castling and time").click()
    someone.page.get_by_label("Twins").fill("move a1 a2; move a1 a3")
    someone.page.keyboard.press("Enter")
    verdict = someone.page.locator(".solutions [role=status]")
    expect(verdict).to_contain_text("a) diagram: sound. b) move", use_inner_text=True)
    someone.press("Solve it yourself")
    sees_problems(someone, "abc")
    return someone


def test_another_tabs_changes_to_a_study_are_not_offered_for_discarding(server, analyst):
    _, first, second = study_in_two_tabs(server, analyst, Person.new_tab)
    play_moves(first, "e5")
    play_moves(second, "c5")
    save_changes(first, 2)
    first.sees("Another tab has unsaved changes", ".notice-bar")
    expect(first.page.locator(".notice-bar button")).to_have_count(0)
    first.press("Open")
    first.sees("Open in another tab", "dialog")
    first.press("Close")

    second.page.close()
    first.press("Discard them")
    first.sees("are discarded", ".notice-bar")
    assert first.page.evaluate("localStorage['regence.1.drafts']") == "[]"


def test_a_tab_restores_a_discarded_draft_but_not_a_saved_one(server, analyst):
    study, first, second = study_in_two_tabs(server, analyst, silent_tab)
    play_moves(first, "e5")
    third = first.new_tab().visit(f"/study/{study}")
    sees_tree(third, "1.e4 e5")
    play_moves(second, "c5")
    save_changes(first, 2)
    first.press("Discard them")
    expect(first.page.locator(".notice-bar")).to_contain_text(
        ["also have unsaved changes", "discarded"]
    )
    second.page.reload()
    second.press("Open my changes")
    sees_tree(second, "1.e4 c5")
    third.press("Open")
    expect(third.page.locator("dialog [href*='kept='] + small")).to_have_text(["e4 c5"])


def test_deleting_ones_data_erases_a_draft_that_another_tab_shows(own_server, analyst):
    own_server.account("Ann")
    first = analyst(own_server).visit("/account")
    first.page.get_by_label("Name", exact=True).fill("Ann")
    first.page.get_by_label("Password", exact=True).fill("long enough")
    first.page.keyboard.press("Enter")
    first.sees("Ann", "h1")
    second = first.new_tab().visit("/analysis")
    play_moves(second, "e4")
    first.press("Delete my account")
    first.page.get_by_label("Your password").fill("long enough")
    first.press("Delete permanently")
    second.sees("Make a move", ".move-tree")
    assert "e2e4" not in second.page.evaluate("JSON.stringify(localStorage)")


def test_undo_puts_problems_and_collections_back_in_their_places(server, person, tmp_path):
    me = with_three_twins(person(server))
    me.press("Remove problem")
    me.press("Remove problem")
    sees_problems(me, "c")
    me.press("Undo")
    me.press("Undo")
    sees_problems(me, "abc")

    (tmp_path / "mine.olv").write_text(OLIVE)
    me.press("More problems")
    me.page.get_by_label("Popeye").set_input_files(tmp_path / "mine.olv")
    me.sees("Added 4 problems.", "dialog")
    me.press("Close")
    collections = me.page.get_by_label("Collection", exact=True)
    collections.select_option("Your own")
    me.press("Remove collection")
    me.press("Undo")
    expect(collections.locator("option")).to_contain_text(["classics", "Your own", "mine.olv"])


def test_each_tab_keeps_its_problem(server, person):
    first = with_three_twins(person(server))
    first.page.get_by_label("Problem", exact=True).select_option(index=1)
    second = first.new_tab().visit("/problems")
    second.sees("b)", ".game-info")
    second.page.get_by_label("Problem", exact=True).select_option(index=0)
    second.press("Remove problem")
    sees_problems(first, "bc")
    first.sees("b)", ".game-info")
    second.page.get_by_label("Collection", exact=True).select_option(index=0)
    first.page.reload()
    first.sees("b)", ".game-info")

    second.page.get_by_label("Collection", exact=True).select_option("Your own")
    second.press("Remove problem")
    first.sees("no longer in its collection", ".notice-bar")
    second.press("Undo")
    first.sees("b)", ".game-info")

    for one in (first, second):
        one.press("Test your own")
    second.page.get_by_label("Stipulation").fill("h#3")
    first.page.reload()
    expect(first.page.get_by_label("Stipulation")).to_have_value("#2")


def test_each_tab_keeps_its_book(server, person):
    first = person(server).visit("/read")
    read_book(first, BOOK)
    first.sees("1 doubtful move")
    second = silent_tab(first).visit("/read")
    second.sees("1 doubtful move")
    first.page.get_by_role("combobox").select_option(index=1)
    first.press("Edit the text")
    first.page.locator("textarea").fill(BOOK + "\nThe end.")
    first.press("Another book")
    first.press("Remove GAME 1.")
    first.sees("is removed", ".books")
    first.press("Try an example")
    first.sees("Paris", "main")
    second.page.reload()
    second.sees("GAME 1.", "main")
    expect(second.page.get_by_role("combobox")).to_have_value("0")
