import io

import chess.pgn
import pytest

from tests.server.events import Event
from tests.server.helpers import Seat, play

pytestmark = pytest.mark.storage


def test_an_event_runs_by_itself_and_survives_a_kill(own_server):
    token = own_server.guest()
    club = own_server.ask("POST", "/clubs", token, name="Club")["id"]
    event = Event(own_server, rounds=2, interval=0, ratings="club", club=club, token=token)
    for white, black in event.start():
        play(white, black, "f3 e5 g4 Qh4")
    own_server.kill()
    own_server.start()
    event.when(lambda it: it["round"] == 2)
    for white, black in event.tables():
        play(white, black, "e4 e5")
        black.act("resign")
    event.when(lambda it: it["finished"])
    assert (event.results(1), event.results(2)) == (["0-1"] * 2, ["1-0"] * 2)
    assert event.rows("standings")[0][2] == "B"
    roster = own_server.ask("GET", f"/clubs/{club}", token)["table"]["rows"]
    assert roster[1][1:4] == ["B", "1712", "2"]
    text = io.StringIO(own_server.call("GET", f"{event.path}/files/pgn").text)
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [(it.headers["Round"], it.end().ply()) for it in games] == [
        ("1.1", 4), ("1.2", 4), ("2.1", 2), ("2.2", 2),
    ]  # fmt: skip
    for form in ("trf", "json"):
        text = own_server.call("GET", f"{event.path}/files/{form}", token).text
        copy = own_server.ask("POST", "/tournaments/imports", token, text=text)["id"]
        (table,) = own_server.ask("GET", f"/tournaments/{copy}/sheets/standings")
        assert table["rows"] == event.rows("standings")


def test_only_the_staff_change_it(server):
    event = Event(server, "Name,Born\nA,2015\nB,2016")
    helper = server.account("Second arbiter")
    enter = {"change": "enter", "text": "Z"}
    assert event.post("changes", helper, **enter).status_code == 403
    assert server.call("POST", f"{event.path}/changes", **enter).status_code == 401
    for route in ("links", "sheets/record", "files/json"):
        assert server.call("GET", f"{event.path}/{route}", helper).status_code == 403
    for route in ("", "/files/trf", "/sheets/players?to=csv"):
        assert "2015" not in server.call("GET", event.path + route).text
    event.change("appoint", account="second ARBITER")
    assert event.post("changes", helper, **enter).is_success
    assert event.rows("record")[0][1:] == ["Second arbiter", "Entered: Z."]
    assert event.post("changes", helper, change="appoint", account="x").status_code == 403
    assert server.call("DELETE", event.path, helper).status_code == 403
    event.change("dismiss", account="Second arbiter")
    assert event.post("changes", helper, change="unpair").status_code == 403
    reply = event.post("changes", change="enter", text="Y\nX 99999")
    assert (reply.status_code, reply.json()["detail"][:7]) == (422, "Line 2:")
    assert event.get()["bulletin"]["players"] == 3
    account = server.account("The organiser")
    server.ask("POST", "/sessions", event.token, name="The organiser", password="long enough")
    assert server.call("DELETE", event.path, account).is_success
    assert server.call("GET", event.path).status_code == 404


def test_a_personal_link_holds_one_seat_until_it_is_replaced(server):
    event, pupil = Event(server), server.guest()
    assert event.post("entrants", pupil, token="guess").status_code == 403
    assert event.post("entrants", pupil, token=event.links[1]).is_success
    (first, _), (second, _) = event.start()
    assert server.ask("GET", event.path, pupil)["game"] == first.id

    def seats():
        return [Seat(server, it.id, pupil).state()["you"] for it in (first, second)]

    assert seats() == ["white", None]
    event.post("entrants", pupil, token=event.links[2])
    assert seats() == [None, "black"]
    event.change("new_link", player=2)
    assert seats() == [None, None]
    assert server.call("GET", second.path, event.links[2]).status_code == 401
    assert event.post("changes", change="start", round=1).status_code == 409


def test_the_arbiters_desk(server):
    event = Event(server, time="1+0")
    (white, black), (other, _) = event.start()
    for action in ("abort", "pause", "give_time", "ask_takeback"):
        assert white.post("actions", action=action).status_code == 409
    play(white, black, "e4 e5")
    black.act("call_arbiter", text="My mouse broke")
    assert black.post("actions", action="resume").status_code == 409
    assert (white.state()["paused"], event.get("/boards")[0]["matter"]) == (
        True,
        "C: My mouse broke",
    )
    assert "mouse" not in server.call("GET", f"{event.path}/boards").text
    event.rule(white, "add_time", side="black", seconds=300)
    event.rule(white, "answer", reason="Take another.")
    state = white.state()
    assert (state["paused"], state["clocks"]["black"] > 350) == (False, True)
    white.act("appeal")
    assert event.get("/boards")[0]["rulings"] == ["draw", "postpone", "reject"]
    assert event.post("rulings", game=white.id, ruling="increment").status_code == 409
    event.rule(white, "draw", reason="It is dead level.")
    event.change("result", round=1, board=2, result="-+", reason="A phone rang.")
    assert "A phone rang" in other.state()["reason"]
    event.when(lambda it: not it["unfinished"])
    assert event.results() == ["1/2-1/2", "-+"]
    record = " ".join(row[2] for row in event.rows("record"))
    for words in ("My mouse broke", "+300 seconds", "Take another", "dead level", "A phone rang"):
        assert words in record
    event.change("replay", round=1, board=2)
    assert event.start()[1][0].id != other.id


def test_nobody_can_hold_up_a_round(own_server):
    event = Event(own_server, "A\nB\nC\nD\nE\nF\nG\nH", time="60+0")
    (came, _), _, (caller, called), (appellant, opponent) = event.start()
    came.move("e4")
    for pair in ((caller, called), (appellant, opponent)):
        play(*pair, "e4 e5")
    caller.act("call_arbiter")
    event.rule(appellant, "add_time", seconds=-3500)
    appellant.act("appeal")
    own_server.skip(601)
    event.when(lambda it: it["unfinished"] == 2)
    assert event.results() == ["+-", "--", None, None]
    for seat in (caller, appellant):
        assert seat.when(lambda it: not it["awaits_arbiter"])["clocks"]["deadline"] > 0


def test_a_round_that_cannot_be_paired_waits_for_the_organiser(server):
    event = Event(server, "A\nB", rounds=3, interval=0)
    ((white, black),) = event.start()
    play(white, black, "f3 e5 g4 Qh4")
    assert "everybody has met everybody else" in event.when(lambda it: it["obstacle"])["obstacle"]
    event.change("finish")


@pytest.mark.parametrize("variant", ["chess960", "kriegspiel", "crazyhouse"])
def test_variants(server, variant):
    event = Event(server, variant=variant, system="round-robin", time="3days")
    event.change("start", round=1)
    states = [Seat(server, it["game"]["id"]).state() for it in event.get("/boards")]
    assert [(it["variant"], it["fen"]) for it in states] == [(variant, states[0]["fen"])] * 2
    assert event.post("changes", change="start", round=2).status_code == 409


def test_the_engine_does_not_help_in_a_tournament(server):
    event = Event(server)
    (white, black), _ = event.start()
    play(white, black, "f3 e5 g4")
    fen = black.state()["fen"]
    pupil = server.guest()
    event.post("entrants", pupil, token=black.token)
    assert (
        server.call(
            "POST", "/problems/solutions", pupil, position=fen, stipulation="#1"
        ).status_code
        == 403
    )


def test_a_round_that_is_paired_by_hand_waits_to_be_started(server):
    event = Event(server, rounds=4, time="", interval=600, default_time=1)
    event.start()
    event.when(lambda it: not it["unfinished"])
    assert (event.results(), event.get()["starts_in"]) == (["--", "--"], None)
    event.change(
        "regulate", regulations=event.get()["bulletin"]["regulations"] | {"default_time": 99}
    )
    event.change("start", round=2)
    for board in (1, 2):
        event.change("result", round=2, board=board, result="1-0")
    assert event.get()["starts_in"] > 500
    event.change("pair", round=3, by_hand=True)
    assert event.get()["starts_in"] is None
    assert event.post("changes", change="start", round=4).status_code == 422
    event.change("unpair")
    event.change("start", round=3)
