import io
from dataclasses import fields

import chess.pgn
import pytest

from regence.server.tournaments.schemas import regulations, replies
from regence.tournament.entrants import Entrant
from regence.tournament.regulations import Regulations
from regence.tournament.results import Scoring
from tests.server.helpers import SLOW_ON_SQLITE, Seat, play
from tests.server.online_tournament import OnlineTournament

pytestmark = pytest.mark.storage


@SLOW_ON_SQLITE
@pytest.mark.usefixtures("no_shortcuts")
def test_a_tournament_runs_by_itself_and_survives_a_kill(own_server):
    token = own_server.guest()
    club = own_server.ask("POST", "/clubs", token, name="Club")["id"]
    tournament = OnlineTournament(
        own_server, rounds=2, interval=0, ratings="club", club=club, token=token
    )
    for white, black in tournament.start():
        play(white, black, "f3 e5 g4 Qh4")
    own_server.kill()
    own_server.start()
    tournament.when(lambda state: state["round"] == 2)
    for white, black in tournament.tables():
        play(white, black, "e4 e5")
        black.act("resign")
    tournament.when(lambda state: state["finished"])
    assert (tournament.results(1), tournament.results(2)) == (["0-1"] * 2, ["1-0"] * 2)
    assert tournament.rows("standings")[0][2] == "B"
    roster = own_server.ask("GET", f"/clubs/{club}", token)["table"]["rows"]
    assert roster[1][1:4] == ["B", "1712", "2"]
    text = io.StringIO(own_server.call("GET", f"{tournament.path}/files/pgn").text)
    games = list(iter(lambda: chess.pgn.read_game(text), None))
    assert [(game.headers["Round"], game.end().ply()) for game in games] == [
        ("1.1", 4), ("1.2", 4), ("2.1", 2), ("2.2", 2),
    ]  # fmt: skip
    for form in ("trf", "json"):
        text = own_server.call("GET", f"{tournament.path}/files/{form}", token).text
        copy = own_server.ask("POST", "/tournaments/imports", token, text=text)["id"]
        (table,) = own_server.ask("GET", f"/tournaments/{copy}/sheets/standings")
        assert table["rows"] == tournament.rows("standings")


def test_only_the_staff_change_it(server):
    tournament = OnlineTournament(server, "Name,Born\nA,2015\nB,2016")
    helper = server.account("Second arbiter")
    enter = {"change": "enter", "text": "Z"}
    assert tournament.post("changes", helper, **enter).status_code == 403
    assert server.call("POST", f"{tournament.path}/changes", **enter).status_code == 401
    for route in ("links", "sheets/record", "files/json"):
        assert server.call("GET", f"{tournament.path}/{route}", helper).status_code == 403
    for route in ("", "/files/trf", "/sheets/players?to=csv"):
        assert "2015" not in server.call("GET", tournament.path + route).text
    tournament.change("appoint", account="second ARBITER")
    assert tournament.post("changes", helper, **enter).is_success
    assert tournament.rows("record")[0][1:] == ["Second arbiter", "Entered: Z."]
    assert tournament.post("changes", helper, change="appoint", account="x").status_code == 403
    assert server.call("DELETE", tournament.path, helper).status_code == 403
    tournament.change("dismiss", account="Second arbiter")
    assert tournament.post("changes", helper, change="unpair").status_code == 403
    reply = tournament.post("changes", change="enter", text="Y\nX 99999")
    assert (reply.status_code, reply.json()["detail"][:7]) == (422, "Line 2:")
    assert tournament.get()["bulletin"]["players"] == 3
    account = server.account("The organiser")
    server.ask("POST", "/sessions", tournament.token, name="The organiser", password="long enough")
    assert server.call("DELETE", tournament.path, account).is_success
    assert server.call("GET", tournament.path).status_code == 404


def test_replies_and_refusals_carry_codes_beside_their_text(server):
    tournament = OnlineTournament(server, online=False)
    done = tournament.post("changes", change="withdraw", player=4).json()
    assert done["said"] == "D withdraws before round 1."
    assert done["messages"] == [{"code": "player_withdrawn", "params": {"name": "D", "round": 1}}]
    refused = tournament.post("changes", change="result", round=1, board=1, result="1-0").json()
    assert refused == {
        "detail": "Round 1 has not been paired.",
        "code": "round_not_paired",
        "params": {"round": 1},
    }


@pytest.mark.parametrize(
    ("stored", "schema"),
    [
        (Regulations, regulations.RegulationsInput),
        (Regulations, regulations.TournamentRegulations),
        (Scoring, regulations.ScoringInput),
        (Scoring, regulations.TournamentScoring),
        (Entrant, replies.PlayerDetails),
    ],
)
def test_a_schema_has_the_fields_of_the_class_that_it_describes(stored, schema):
    assert list(schema.__annotations__) == [field.name for field in fields(stored)]


def test_a_personal_link_holds_one_seat_until_it_is_replaced(server):
    tournament, pupil = OnlineTournament(server), server.guest()
    assert tournament.post("entrants", pupil, token="guess").status_code == 403
    assert tournament.post("entrants", pupil, token=tournament.links[1]).is_success
    (first, _), (second, _) = tournament.start()
    assert server.ask("GET", tournament.path, pupil)["game"] == first.id

    def seats():
        return [Seat(server, seat.id, pupil).state()["you"] for seat in (first, second)]

    assert seats() == ["white", None]
    tournament.post("entrants", pupil, token=tournament.links[2])
    assert seats() == [None, "black"]
    tournament.change("new_link", player=2)
    assert seats() == [None, None]
    assert server.call("GET", second.path, tournament.links[2]).status_code == 401
    assert tournament.post("changes", change="start", round=1).status_code == 409


def test_an_arbiter_answers_calls_and_rules_on_games(server):
    tournament = OnlineTournament(server, time="1+0")
    (white, black), (other, _) = tournament.start()
    for action in ("abort", "pause", "give_time", "ask_takeback"):
        assert white.post("actions", action=action).status_code == 409
    play(white, black, "e4 e5")
    black.act("call_arbiter", text="My mouse broke")
    assert black.post("actions", action="resume").status_code == 409
    assert (white.state()["paused"], tournament.get("/boards")[0]["matter"]) == (
        True,
        "C: My mouse broke",
    )
    assert tournament.get("/boards")[0]["matter_code"] == "call"
    assert "mouse" not in server.call("GET", f"{tournament.path}/boards").text
    tournament.rule(white, "add_time", side="black", seconds=300)
    tournament.rule(white, "answer", reason="Take another.")
    state = white.state()
    assert (state["paused"], state["clocks"]["black"] > 350) == (False, True)
    white.act("appeal")
    assert tournament.get("/boards")[0]["rulings"] == ["draw", "postpone", "reject"]
    assert tournament.post("rulings", game=white.id, ruling="increment").status_code == 409
    tournament.rule(white, "draw", reason="It is dead level.")
    tournament.change("result", round=1, board=2, result="-+", reason="A phone rang.")
    assert "A phone rang" in other.state()["reason"]
    tournament.when(lambda state: not state["unfinished"])
    assert tournament.results() == ["1/2-1/2", "-+"]
    record = " ".join(row[2] for row in tournament.rows("record"))
    for words in ("My mouse broke", "+300 seconds", "Take another", "dead level", "A phone rang"):
        assert words in record
    tournament.change("replay", round=1, board=2)
    assert tournament.start()[1][0].id != other.id


def test_nobody_can_hold_up_a_round(own_server):
    tournament = OnlineTournament(own_server, "A\nB\nC\nD\nE\nF\nG\nH", time="60+0")
    (came, _), _, (caller, called), (appellant, opponent) = tournament.start()
    came.move("e4")
    for pair in ((caller, called), (appellant, opponent)):
        play(*pair, "e4 e5")
    caller.act("call_arbiter")
    tournament.rule(appellant, "add_time", seconds=-3500)
    appellant.act("appeal")
    own_server.skip(601)
    tournament.when(lambda state: state["unfinished"] == 2)
    assert tournament.results() == ["+-", "--", None, None]
    for seat in (caller, appellant):
        assert seat.when(lambda state: not state["awaits_arbiter"])["clocks"]["deadline"] > 0


def test_a_round_that_cannot_be_paired_waits_for_the_organiser(server):
    tournament = OnlineTournament(server, "A\nB", rounds=3, interval=0)
    ((white, black),) = tournament.start()
    play(white, black, "f3 e5 g4 Qh4")
    state = tournament.when(lambda state: state["obstacle"])
    assert "everybody has met everybody else" in state["obstacle"]
    assert state["obstacle_code"] == "round_unpairable"
    stored = str(tournament.get("/files/json")["tournament"]["audit_log"])
    assert ("wins by checkmate" in stored, "everybody has met" in stored) == (False, False)
    shown = str(tournament.get("/sheets/record"))
    assert ("Black wins by checkmate." in shown, "everybody has met" in shown) == (True, True)
    tournament.change("finish")


@pytest.mark.parametrize("variant", ["chess960", "kriegspiel", "crazyhouse"])
def test_variants(server, variant):
    tournament = OnlineTournament(server, variant=variant, system="round-robin", time="3days")
    tournament.change("start", round=1)
    states = [Seat(server, board["game"]["id"]).state() for board in tournament.get("/boards")]
    assert [(state["variant"], state["fen"]) for state in states] == [
        (variant, states[0]["fen"])
    ] * 2
    assert tournament.post("changes", change="start", round=2).status_code == 409


def test_the_engine_does_not_help_in_a_tournament(server):
    tournament = OnlineTournament(server)
    (white, black), _ = tournament.start()
    play(white, black, "f3 e5 g4")
    fen = black.state()["fen"]
    pupil = server.guest()
    tournament.post("entrants", pupil, token=black.token)
    assert (
        server.call(
            "POST", "/problems/solutions", pupil, position=fen, stipulation="#1"
        ).status_code
        == 403
    )


def test_a_round_that_is_paired_by_hand_waits_to_be_started(server):
    tournament = OnlineTournament(server, rounds=4, time="", interval=600, default_time=1)
    tournament.start()
    tournament.when(lambda state: not state["unfinished"])
    assert (tournament.results(), tournament.get()["starts_in"]) == (["--", "--"], None)
    tournament.change(
        "regulate", regulations=tournament.get()["bulletin"]["regulations"] | {"default_time": 99}
    )
    tournament.change("start", round=2)
    for board in (1, 2):
        tournament.change("result", round=2, board=board, result="1-0")
    assert tournament.get()["starts_in"] > 500
    tournament.change("pair", round=3, by_hand=True)
    assert tournament.get()["starts_in"] is None
    assert tournament.post("changes", change="start", round=4).status_code == 422
    tournament.change("unpair")
    tournament.change("start", round=3)
