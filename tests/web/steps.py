"""Steps on the analysis board, the book reader and the tournament form that several files use."""

from playwright.sync_api import expect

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


def read_book(someone, text):
    someone.page.locator("textarea").fill(text)
    someone.page.get_by_role("button", name="Read", exact=True).click()


def open_tab(someone, name):
    someone.page.locator(".tabs").get_by_text(name, exact=True).click()


def paste_game(someone, text):
    someone.press("Open")
    someone.page.get_by_label("A game or a position").fill(text)
    someone.press("Put it on the board")


def play_moves(someone, *moves):
    for move in moves:
        someone.type(move)
        someone.sees(move, ".move-tree [aria-current]")


def study_nodes(*moves, comment=""):
    """A study's moves, with a comment on the first."""
    nodes = [{"parent": place - 1, "uci": uci} for place, uci in enumerate(moves)]
    nodes[0]["comment"] = comment
    return nodes


def sees_tree(someone, moves):
    expect(someone.page.locator(".move-tree button")).to_have_text(moves.split())


def create_tournament(organiser, entries, rounds, *choices):
    organiser.visit("/tournaments").press("New tournament")
    organiser.page.get_by_label("Name", exact=True).fill("Spring open")
    organiser.page.get_by_label("Rounds", exact=True).fill(str(rounds))
    organiser.choose(*choices)
    assert organiser.accessibility_problems() == []
    organiser.press("Create, and enter the players")
    organiser.page.get_by_label("Entry list").fill(entries)
    organiser.press("Check the list")
