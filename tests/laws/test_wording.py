"""Events and endings carry codes, and are worded only when they are shown."""

import json
import pickle

from regence import BLACK, G1, WHITE
from regence.laws import Game, records
from regence.support.messages import Message
from tests.helpers import FORMATS, game_after


def stored_again(game):
    again = Game.from_json(game.to_json())
    assert again.events == game.events
    return again


def test_a_move_is_a_parameter_and_is_stored_without_its_sentence():
    event = game_after("e4 Nf6").events[-1]
    assert (event.code, event.params) == ("black_move", {"number": 1, "move": "Nf6"})
    assert event.text == "Black plays 1...Nf6"
    fields = records.fields_of(event)
    assert fields == {
        "kind": "move",
        "by": False,
        "message": {"code": "black_move", "number": 1, "move": "Nf6"},
        "number": 2,
        "move": "g8f6",
    }
    assert records.event_from(fields) == event


def test_what_follows_from_an_event_is_a_remark():
    game = game_after(touch_move=True)
    game.touch(WHITE, G1)
    (event,) = stored_again(game).events
    assert event.text == "White touches the knight on g1. White must play Nf3 or Nh3."
    assert [remark.json_params() for remark in event.remarks] == [
        {"player": "White", "moves": ["Nf3", "Nh3"]}
    ]


def test_an_ending_has_a_code():
    game = game_after("e4")
    game.resign(BLACK)
    ending = stored_again(game).outcome()
    assert (ending.code, ending.params) == (
        "win_by_resignation",
        {"winner": "White", "loser": "Black"},
    )


def test_a_reason_from_outside_the_laws_keeps_its_code_and_is_never_a_template():
    game = game_after("e4")
    game.arbiter.abort(Message("player_left", "{player} left", player="{0.__class__}"))
    ending = stored_again(game).outcome()
    assert ending.reason == "The game was aborted: {0.__class__} left."
    assert ending.params["reason"] == {"code": "player_left", "params": {"player": "{0.__class__}"}}


def test_a_game_of_format_1_shows_the_words_that_it_was_stored_with():
    stored = (FORMATS / "game-1.json").read_text()
    game = stored_again(Game.from_json(stored))
    events = json.loads(stored)["game"]["events"]
    assert [event.text for event in game.events] == [event["text"] for event in events]
    assert game.outcome().reason == events[-1]["ending"]["reason"]
    assert {event.code for event in game.events} == {"text"}


def test_events_pickle_even_from_before_they_had_codes():
    game = game_after("f3 e5 g4 Qh4")
    assert pickle.loads(pickle.dumps(game.events)) == game.events
    old = b"cregence.laws.events\nEvent\n)\x81}(Vkind\nVoffer\nVby\n\x88Vtext\nVAn offer.\nub."
    assert pickle.loads(old).text == "An offer."
