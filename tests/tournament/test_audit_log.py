"""The audit log stores codes, words them when it is shown, and can forget a person."""

import ast
import json
import pickle
from dataclasses import fields
from pathlib import Path

import pytest

import regence
from regence.laws.wording import message as game_message
from regence.support.messages import Message, Series
from regence.tournament import files, player_actions, round_actions
from regence.tournament.anonymise import anonymise, anonymise_arbiter
from regence.tournament.audit.game_events import note_on_game
from regence.tournament.audit.log import LogEntry
from regence.tournament.audit.templates import (
    TEMPLATES,
    field_label,
    note,
    note_on_failure,
    parameters_of,
)
from regence.tournament.entrants import Entrant
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences
from regence.tournament.regulations import Regulations
from tests.helpers import FORMATS
from tests.tournament.helpers import named, pair, score, tournament_of


def sentences(tournament):
    """As they read after the tournament has been stored."""
    return list(map(str, files.read_own_format(tournament.to_json()).audit_log))


def test_an_entry_is_stored_as_codes_and_worded_when_shown():
    tournament = tournament_of('Name\n"Tal, Mikhail"\nEuwe')
    pair(tournament)
    tournament.log("Ann", round_actions.set_result(tournament, 1, 1, "1-0"))
    (entry,) = json.loads(tournament.to_json())["tournament"]["audit_log"]
    params = {"round": 1, "board": 1, "white": "Euwe", "black": "Tal, Mikhail", "result": "1–0"}
    assert (entry["text"], entry["messages"]) == (
        "",
        [{"code": "result_entered", "params": params}],
    )
    assert sentences(tournament) == ["Round 1, board 1, Euwe – Tal, Mikhail: 1–0."]


def test_lists_and_nested_messages_read_the_same_after_storing():
    tournament = tournament_of(2)
    names = "\n".join(f'"Lee, {letter}"' for letter in "ABCDEFGHIJ")
    entered = player_actions.enter(tournament, read_entries(f"Name,Hobby\n{names}"), None)
    edited = player_actions.edit(
        tournament, tournament.players[0], {"born": "1990", "rating": ""}, None
    )
    tournament.log("", entered)
    tournament.log("", edited)
    assert sentences(tournament) == [join_sentences(entered), join_sentences(edited)]
    assert (
        "Lee, F; Lee, G and 3 more. These columns are not used: 'Hobby'."
        in sentences(tournament)[0]
    )
    assert sentences(tournament)[1] == "P1: changed the rating to none and the date of birth."


def game_note(said):
    return note_on_game(said.code, said.json_params(), str(said))


@pytest.mark.parametrize(
    "said",
    [
        game_message("checkmate", winner="White"),
        game_message("paused"),
        game_message("clock_corrected", player="Black", seconds=-30),
        game_message("must_play", player="White", moves=Series(["Nf3", "Nh3"], "or")),
        game_message("draw_on_appeal", reason=game_message("no_arbiter_came")),
    ],
)
def test_a_games_event_is_stored_as_its_code_and_worded_by_the_laws(said):
    tournament = tournament_of(2)
    tournament.log("", [game_note(said)])
    (stored,) = tournament.audit_log[0].messages
    assert stored.params == {"event": {"code": said.code, "params": said.json_params()}}
    assert sentences(tournament) == [str(said)]


def test_words_that_the_laws_cannot_give_again_are_kept():
    tournament = tournament_of(2)
    quoting = game_message("aborted", reason=Message("fire", "the hall is on fire"))
    tournament.log("", [game_note(quoting), note_on_game(None, None, "White wins {somehow}.")])
    assert sentences(tournament) == [f"{quoting} White wins {{somehow}}."]


def test_a_name_in_the_reason_for_a_ruling_is_forgotten():
    tournament = tournament_of("Name\nAnn Roy\nBob")
    tournament.log("", [game_note(game_message("appeal_rejected", reason="Ann Roy is trying"))])
    anonymise(tournament, named(tournament, "Ann Roy"))
    assert sentences(tournament)[0] == "The appeal is rejected: Deleted player 1 is trying."


def test_a_failed_step_is_stored_as_the_codes_of_its_error():
    tournament = tournament_of(2, rounds=3)
    pair(tournament)
    score(tournament, 1)
    with pytest.raises(TournamentError) as refusal:
        pair(tournament)
    tournament.log("", [note_on_failure(refusal.value.cause, str(refusal.value))])
    assert "everybody" not in tournament.to_json()
    tournament.log("", [note_on_failure(Message("unforeseen", "it broke"), "it broke")])
    assert sentences(tournament) == [
        "Round 2 cannot be paired: everybody has met everybody else."
        " Pair it by hand, or finish the tournament.",
        "It broke.",
    ]


def test_every_note_in_the_source_has_a_template_and_its_parameters():
    source = Path(regence.__file__).parent
    paths = [path for path in source.rglob("*.py") if "audit.templates" in path.read_text()]
    for path in paths:
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "note":
                code = call.args[0]
                given = {keyword.arg for keyword in call.keywords}
                for choice in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
                    if isinstance(choice, ast.Constant):
                        assert choice.value in TEMPLATES
                        assert None in given or parameters_of(choice.value) <= given, choice.value
    for field in (*fields(Entrant), *fields(Regulations)):
        assert str(field_label(field.name))


@pytest.mark.parametrize("version", [1, 2])
def test_the_sentences_of_an_earlier_release_still_show(version):
    text = (FORMATS / f"tournament-{version}.json").read_text()
    stored = [entry["text"] for entry in json.loads(text)["tournament"]["minutes"]]
    assert sentences(files.read_own_format(text)) == stored


def with_message(code, params):
    stored = json.loads(tournament_of(2).to_json())
    message = {"code": code, "params": params}
    stored["tournament"]["audit_log"] = [{"at": 1, "by": "", "messages": [message]}]
    return files.read_own_format(json.dumps(stored))


def test_an_edited_log_is_shown_raw_or_refused():
    assert sentences(with_message("{0.__class__}", {})) == ["({0.__class__}: {})"]
    assert sentences(with_message("round_paired", {})) == ["(round_paired: {})"]
    assert sentences(with_message("round_paired", {"round": "{x}"})) == ["Round {x} is paired."]
    for event in (
        {"code": "no_such_event", "params": {}},
        {"code": "checkmate", "params": {}},
        {"code": "days", "params": {"days": "many"}},
        {"code": [], "params": 3},
    ):
        assert sentences(with_message("game_event", {"event": event}))[0].startswith("(game_event:")
    with pytest.raises(TournamentError, match="record is damaged"):
        with_message("round_paired", {"round": json.loads("[" * 20 + "]" * 20)})


def test_anonymising_follows_a_player_through_old_sentences_and_codes():
    tournament = tournament_of("Name\nAnnie Roy\nAnnie Roy Jr\nBob")
    tournament.audit_log = [
        LogEntry(1, "", text)
        for text in (
            "Entered 3: Anne Roi, Annie Roy Jr and Bob.",
            "Anne Roi: changed the name to Annie Roy and the fide id to 123456.",
            "Round 1, board 1: Annie Roy called the arbiter: “I feel ill” The arbiter: Rest.",
        )
    ]
    player = named(tournament, "Annie Roy")
    tournament.log(
        "", player_actions.edit(tournament, player, {"name": "Ann Roy", "title": "WFM"}, None)
    )
    tournament.log("", [note("official_reason", text="Annie Roy overslept.")])
    call = note("arbiter_called", name="Ann Roy", text="I feel ill")
    tournament.log("", [call, note("arbiter_said", text="Rest.")])
    tournament.hold(note_on_failure(note("still_playing", name="Ann Roy"), ""))
    anonymise(tournament, player)
    assert sentences(tournament) == [
        "Entered 3: Deleted player 1, Annie Roy Jr and Bob.",
        "Deleted player 1: changed their details.",
        "Round 1, board 1: Deleted player 1 called the arbiter.",
        "Deleted player 1: changed their details.",
        "Deleted player 1 overslept.",
        "Deleted player 1 called the arbiter.",
        "The name of Deleted player 1 is removed.",
        "Deleted player 1 is taken off the list.",
    ]
    assert "Ann Roy" not in tournament.to_json()


def test_a_name_that_is_also_a_word_of_the_log_spoils_no_entry():
    tournament = tournament_of("Name\nRound\nhalf_bye")
    tournament.log(
        "", player_actions.give_bye(tournament, named(tournament, "half_bye"), 1, "half")
    )
    tournament.log("", [note("round_paired", round=1)])
    for player in list(tournament.players):
        anonymise(tournament, player)
    assert sentences(tournament)[:2] == [
        "Deleted player 2 has a half-point bye in round 1.",
        "Round 1 is paired.",
    ]


def test_an_arbiter_is_forgotten_in_both_kinds_of_entry():
    tournament = tournament_of(2)
    tournament.audit_log.append(LogEntry(1, "Ida", "Ida is now an arbiter."))
    tournament.log("Org", [note("arbiter_dismissed", name="Ida")])
    anonymise_arbiter(tournament, "Ida")
    assert "Ida" not in tournament.to_json()
    assert sentences(tournament)[1] == "A deleted arbiter is no longer an arbiter."


def test_an_error_has_a_code_for_each_line_and_survives_pickling():
    with pytest.raises(TournamentError) as refusal:
        tournament_of("Name,Rating,Title\nA,15OO,\nB,1500,XM")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.code, str(error)) == ("faulty_lines", str(refusal.value))
    faults = [fault["params"] for fault in error.params["faults"]]
    assert [(fault["line"], fault["reason"]["code"]) for fault in faults] == [
        (2, "bad_whole_number"),
        (3, "bad_title"),
    ]
    assert faults[0]["reason"]["params"]["text"] == "15OO"
