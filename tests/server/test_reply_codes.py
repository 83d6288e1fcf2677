"""Replies give their facts as fields with fixed values, so that no client reads a sentence."""

import ast
import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import pytest
from pydantic import TypeAdapter

from regence.board.outcome import Termination
from regence.laws import Rules, rules
from regence.laws.control import TimeControl
from regence.laws.events import Ending, EventKind
from regence.laws.judges.partners import SIGNALS
from regence.server import games
from regence.server.app import API_PREFIX, create_app
from regence.server.games import schemas
from regence.server.games.room.corrections import Correction
from regence.server.settings import Settings
from regence.server.tournaments.views import report_table
from regence.support.messages import Message
from regence.tournament.reports.sheets import SHEETS
from tests.server.helpers import play
from tests.server.online_tournament import OnlineTournament
from tests.server.test_databases import filled
from tests.tournament.ratings.test_norms import swiss


def values_of(literal):
    return set(get_args(literal))


def test_the_terminations_are_the_boards():
    assert values_of(schemas.TerminationName) == {member.value for member in Termination}


def test_the_signals_and_the_codes_of_laws_are_the_librarys():
    assert values_of(schemas.Signal) == set(SIGNALS)
    assert values_of(schemas.CodeOfLaws) == set(rules._CODES)


def test_the_results_are_those_of_the_endings():
    endings = [
        Ending(termination, winner, Message("text", ""))
        for termination in Termination
        for winner in (True, False, None)
    ]
    assert values_of(schemas.GameResult) == {ending.result() for ending in endings}


def test_the_speeds_are_those_of_the_time_controls():
    controls = [TimeControl.parse(text) for text in ("1+0", "5+3", "15+10", "90+30", "3days")]
    speeds = {control.speed for control in (*controls, Rules().time)}
    assert values_of(schemas.Speed) == speeds


def kind_expression(node):
    """If this syntax makes an event or chooses its kind, return the expression for the kind."""
    match node:
        case ast.Call(func=ast.Name(id="new_event"), args=[kind, *_]):
            return kind
        case ast.Call(func=ast.Attribute(attr="add_message"), args=[_, kind, *_]):
            return kind
        case ast.Assign(targets=[ast.Name(id="kind")]) | ast.AnnAssign(target=ast.Name(id="kind")):
            return node.value
    return None


def test_the_kinds_of_event_are_those_of_the_laws_and_the_room():
    sent = values_of(EventKind)
    for path in Path(games.__file__).with_name("room").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if expression := kind_expression(node):
                parts = ast.walk(expression)
                sent |= {part.value for part in parts if isinstance(part, ast.Constant)}
    assert values_of(schemas.GameEventKind) == sent


@pytest.mark.parametrize("schema", [1, 2])
def test_stored_summaries_fit_the_reply(schema, tmp_path):
    with closing(sqlite3.connect(filled(tmp_path / "old.sqlite", schema))) as connection:
        summaries = [
            json.loads(text) for (text,) in connection.execute("SELECT summary FROM games")
        ]
    assert summaries
    TypeAdapter(list[schemas.GameSummary]).validate_python(summaries)


def test_the_upload_routes_declare_their_bodies(tmp_path):
    paths = create_app(Settings(tmp_path), None).openapi()["paths"]
    for path in ("/texts", "/collection/imports"):
        body = paths[API_PREFIX + path]["post"]["requestBody"]
        assert (body["required"], list(body["content"])) == (True, ["application/octet-stream"])


def test_an_error_gives_its_reason_without_the_input(server):
    fen = "8/8/8/8/8/8/8/4K3 w - - 0 1"
    error = server.call("POST", "/positions", fen=fen).json()
    assert error["code"] == "unplayable_position"
    assert fen in error["detail"]
    assert error["reason"] == "Black has no king."


def test_an_error_that_quotes_nothing_has_only_its_detail(server):
    tournament = OnlineTournament(server, online=False)
    error = tournament.post("changes", change="result", round=1, board=1, result="1-0").json()
    assert error.keys() == {"detail", "code", "params"}


def test_a_norms_unmet_requirements_are_flagged():
    tournament = swiss("111111000")
    table = report_table(SHEETS["norms"](tournament, None)[0])
    crosses = [[cell.startswith("✗") for cell in row] for row in table["rows"]]
    assert table["unmet"] == crosses
    assert "unmet" not in report_table(SHEETS["standings"](tournament, None)[0])


@pytest.mark.parametrize(
    ("text", "checks"),
    [
        ("1. e4 f6 2. Qh5+ g6 *", [False, False, False, True, False]),
        ('[FEN "4k3/8/8/8/8/8/8/r3K3 w - - 0 1"]\n\n1. Ke2 *', [True, False]),
        (
            '[WhiteA "A"]\n[WhiteB "B"]\n\n1B. e4 1b. f6 2B. Qh5+ 1A. e4 *',
            [False, False, False, True, False],
        ),
    ],
    ids=["moves", "start", "bughouse"],
)
def test_a_replay_marks_the_checks(server, text, checks):
    frames = server.ask("POST", "/replays", text=text)["frames"]
    assert [frame["check"] for frame in frames] == checks


def test_the_owners_list_names_an_entrants_tournament_and_player(own_server):
    tournament = OnlineTournament(own_server, "Ann 1600\nBob 1500", system="match", rounds=2)
    (item,) = own_server.ask("GET", "/owner/lists/entrants?search=Bob", own_server.owner())
    assert (f"/tournaments/{item['tournament']}", item["player"]) == (tournament.path, 2)
    assert item["id"] == f"{item['tournament']}/2"


def test_the_code_tells_an_annulment_from_a_correction(server):
    tournament = OnlineTournament(server, "A\nB", system="match", rounds=2)
    ((white, black),) = tournament.start()
    play(white, black, "f3 e5 g4 Qh4")

    def code_and_params():
        state, event = white.state(), white.events()[-1]
        assert (event["code"], event["params"]) == (state["reason_code"], state["reason_params"])
        assert event["params"].pop("reason") == state["reason"]
        return event["code"], event["params"]

    tournament.change("result", round=1, board=1, result="+-")
    corrected = {"result": "1-0", "before": "0-1", "after": "+-"}
    assert code_and_params() == ("result_corrected", corrected)
    tournament.change("replay", round=1, board=1)
    assert code_and_params() == ("game_annulled", {"result": "*", "before": "+-"})


def test_a_correction_that_was_stored_without_a_code_still_loads():
    stored = {"result": "1-0", "reason": "The arbiter has corrected the result {sic}."}
    correction = Correction(**stored)
    message = correction.message()
    assert (message.code, message.json_params()) == ("result_corrected", stored)
    assert str(message) == stored["reason"]
    assert Correction(**json.loads(json.dumps(asdict(correction)))) == correction


def test_the_frameworks_own_refusals_have_codes(server):
    headers = {"Content-Type": "application/json"}
    unreadable = server.http.post("/guests", content=b'{"name": "\xff"}', headers=headers)
    assert (unreadable.status_code, unreadable.json()["code"]) == (400, "unreadable_body")
    wrong_method = server.http.put("/health")
    assert (wrong_method.status_code, "GET" in wrong_method.headers["Allow"]) == (405, True)
    assert wrong_method.json()["params"] == {"method": "PUT"}
