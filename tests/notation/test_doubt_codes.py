"""Every doubt and every skipped passage of a book has a code and parameters."""

import pytest

from regence.notation import read_book, read_text
from tests.notation.test_books import OPENING, as_pdf


@pytest.mark.parametrize(
    ("text", "code", "params"),
    [
        (f"{OPENING}3. R-Kt5 ch", "book_misprint_repaired", {"move": "3. Bb5+"}),
        (f"{OPENING}\nThen comes 3. P-Q4, PxP.", "book_game_may_continue", {"line": 4}),
        (f"{OPENING}\nThe game continued 3. P-Q4, PxP.", "book_move_in_prose", {}),
        (f"{OPENING}\nBlack is lost.", "book_result_unclear", {"text": "Black is lost"}),
        (f"Played at odds.\n\n{OPENING}", "book_odds_unread", {}),
    ],
)
def test_a_doubt_has_the_same_code_in_the_issue_and_in_the_entry(text, code, params):
    book = read_text(text)
    (issue,) = book.games[0].issues
    (doubt,) = (doubt for entry in book.entries[0] for doubt in entry.doubts)
    assert (issue.code, issue.params) == (doubt.code, doubt.json_params()) == (code, params)


def test_the_other_readings_are_a_list():
    (issue,) = read_text("1. N-B3 P-Q4 2. P-Q4").games[0].issues
    assert issue.code == "book_move_ambiguous"
    assert {issue.params["move"].removeprefix("1. "), *issue.params["others"]} == {"Nc3", "Nf3"}


def test_the_page_of_a_pdf_is_a_parameter():
    (issue,) = read_book(as_pdf(f"{OPENING}3. R-Kt5 ch")).games[0].issues
    assert (issue.code, issue.params["part"]) == ("book_misprint_repaired", "page 1")
    assert issue.reason.endswith("3. Bb5+ (page 1)")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[Illustration]\n\n1. R-Q7 P-N4\n2. R-K8 ch K-N2", "book_diagram_missing"),
        ("21. R-Q7 P-N4\n22. R-K8 ch K-N2", "book_position_missing"),
        (f'[FEN "8/8"]\n\n{OPENING}', "start_fen_malformed"),
    ],
)
def test_a_skipped_passage_has_a_code(text, code):
    (passage,) = read_text(text).skipped
    assert (passage.code, passage.reason) == (code, str(passage.cause))
    assert passage.params.keys() == passage.cause.params.keys()
