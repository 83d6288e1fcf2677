"""The state's `may` comes from the same table that judges the actions, so they must agree."""

import random
from typing import get_args

import pytest

from regence.server.games.actions.table import ACTIONS
from regence.server.games.schemas import ActionName
from tests.server.helpers import Seat, play
from tests.server.in_process import InProcess

# These are not requests, or they are offered a while before they can succeed.
NOT_TRIED = {"declare", "hint", "claim_absence"}
ENDINGS = {"resign", "abort", "accept_draw", "claim_draw"}
TERMS = [
    {"time": "100s"},
    {"time": "100s", "laws": "victorian", "touch_move": True},
    {"time": "3days,leave10"},
    {"time": "5+3", "variant": "kriegspiel"},
    {"time": "100s", "opponent": "shared"},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("server")) as running:
        yield running


def test_every_action_of_the_api_has_a_row():
    requested = {name for name, action in ACTIONS.items() if action.effect}
    assert requested == set(get_args(ActionName)) - {"chat"}


@pytest.mark.parametrize("terms", TERMS, ids=lambda terms: "-".join(map(str, terms.values())))
def test_an_action_that_is_offered_is_never_refused(server, terms):
    chance = random.Random(str(terms))
    seats = [server.open(**terms)] if "opponent" in terms else server.pair(**terms)
    taken = set()
    for _ in range(60):
        seat = chance.choice(seats)
        state = seat.state()
        offered = sorted(set(state["may"]) - NOT_TRIED - ENDINGS)
        if state["legal"] and chance.random() < 0.5:
            seat.move(chance.choice(state["legal"]), state["ply"])
        elif offered:
            action = chance.choice(offered)
            reply = seat.post("actions", action=action)
            assert reply.is_success, (action, reply.text)
            taken.add(action)
            if "next" in reply.json():
                seats = [Seat(server, reply.json()["next"], seat.token) for seat in seats]
        server.skip(0.5)
    assert len(taken) >= 2


def test_an_appeal_is_offered_only_when_it_would_be_heard(server):
    white, black = server.pair(time="15+0")
    play(white, black, "e4 e5")
    assert "appeal" not in white.state()["may"]
    assert white.post("actions", action="appeal").status_code == 409
    server.skip(14 * 60)
    assert "appeal" in white.state()["may"]
    assert white.post("actions", action="appeal").is_success


def test_events_endings_and_refusals_have_codes(server):
    white, black = server.pair()
    play(white, black, "f3 e5 g4 Qh4")
    *_, mate, end = white.events()
    assert (mate["code"], mate["params"]) == ("black_move", {"number": 2, "move": "Qh4#"})
    state = white.state()
    assert (state["reason_code"], state["reason_params"]) == (end["code"], end["params"])
    assert end["params"]["winner"] == "Black"
    assert white.post("actions", action="decline_rematch").json()["code"] == "no_rematch_offer"


def test_no_refusal_or_event_describes_the_board_to_a_blindfold_player(server):
    white, black = server.pair(blindfold="both", penalties=True)
    play(white, black, "Nf3 Nf6")
    declared = white.post("actions", action="claim_draw", move="Bg5")
    assert declared.json()["code"] == "illegal_move_unexplained"
    white.move("Bg5")
    for seat in (white, black):
        event = seat.events()[-1]
        assert event["params"]["reason"]["code"] == "illegal_move_unexplained"
        assert "d2" not in str(event)


def test_a_hint_is_given_only_when_it_is_offered(server):
    seat = server.open(opponent="shared", time="5+0")
    seat.move("e4")
    assert "hint" in seat.state()["may"]
    seat.act("pause")
    assert "hint" not in seat.state()["may"]
    assert seat.post("hint").status_code == 409
