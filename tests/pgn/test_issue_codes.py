"""Every issue has a code and parameters, which survive pickling and can be sent as JSON."""

import ast
import json
import pickle
from pathlib import Path

import pytest

from regence import pgn
from regence.pgn import parser
from regence.pgn.parser.faults import FAULT_TYPES
from tests.pgn.helpers import all_in, one


@pytest.mark.parametrize(
    ("text", "code", "params"),
    [
        ("1. e4 e5 7. d3 *", "wrong_move_number", {"number": 2}),
        ("1. e4+ *", "false_check_mark", {}),
        ('[Result "1-0"] 1. e4 0-1', "result_differs_from_tag", {"result": "1-0"}),
        ('[Event "x"][Site "a"][Site "b"] *', "tag_repeated", {"value": "a"}),
        (f"1. e4 {'x' * 300} *", "token_too_long", {"limit": 255}),
        (
            '[Date "1999.13.01"] *',
            "invalid_date_tag",
            {"cause": {"code": "no_such_month", "params": {"month": 13}}},
        ),
    ],
)
def test_an_issue_has_its_code_and_parameters(text, code, params):
    (issue,) = one(text).issues
    restored = pickle.loads(pickle.dumps(issue))
    assert (issue.code, issue.params) == (restored.code, restored.params) == (code, params)
    assert str(restored) == str(issue)


@pytest.mark.parametrize(
    ("moves", "code", "side", "number"),
    [
        ("1. e4 Ke7", "game_move_illegal", "Black", 1),
        ("1. e4 e5 2. Nc3 a6 3. Ne2", "game_move_ambiguous", "White", 3),
        ("1. e4 e5 2. d3 3. d6", "game_move_missing", "Black", 2),
    ],
)
def test_a_bad_move_names_its_cause_and_its_place(moves, code, side, number):
    (issue,) = one(f"{moves} *").issues
    cause = issue.params["cause"]
    assert (issue.code, cause["code"]) == ("bad_mainline_move", code)
    assert cause["params"]["move"]["params"] == {"side": side, "number": number}


def test_the_issues_of_files_and_of_bughouse_have_codes():
    _, issues = all_in(b"Nothing but words.")
    assert [issue.code for issue in issues] == ["text_outside_game", "not_pgn"]
    (match,) = pgn.read_bughouse(b"1A. e4 2A. d4 *")
    assert (match.errors[0].code, match.errors[0].params["board"]) == (
        "bpgn_move_out_of_order",
        "A",
    )


@pytest.mark.parametrize("strict", [False, True])
def test_no_issue_of_a_real_file_is_unclassified(data, strict):
    for path in (data / "pgn").rglob("*.pgn"):
        games, file_issues = all_in(path.read_bytes()[:20_000], strict=strict)
        for issue in file_issues + [issue for game in games for issue in game.issues]:
            assert issue.code != "unclassified", issue
            json.dumps(issue.params)


def test_the_parser_records_only_the_faults_of_the_table_and_all_of_them():
    strings = set()
    recorded = set()
    for path in Path(parser.__file__).parent.glob("*.py"):
        if path.name == "faults.py":
            continue
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Constant):
                strings.add(node.value)
            elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
                (".add_fault", ".refuse_game")
            ):
                recorded.update(
                    code.value for code in node.args[:1] if isinstance(code, ast.Constant)
                )
    assert recorded
    assert recorded <= FAULT_TYPES.keys() <= strings


def test_a_stored_game_whose_issues_have_codes_opens():
    """The sample pins the classes that such a pickle names. It must never be written again."""
    game = pickle.loads((Path(__file__).parent / "game-with-codes.pickle").read_bytes())
    assert [issue.code for issue in game.issues] == ["roster_incomplete", "bad_start_position"]
    assert "lacks Event, Site" in game.issues[0].reason
    assert "unplayable position" in game.issues[1].reason


def test_braces_in_a_tag_are_not_taken_for_a_template():
    (issue,) = one('[Event "x"][Site "{value}"][Site "b"] *').issues
    assert "'{value}'" in issue.reason
