"""Two officials at one tournament, and what their changes do to its games."""

import io
import json

import chess.pgn
import pytest
from sqlalchemy import MetaData, select

from regence.server.storage.migrations.versions import second
from tests.helpers import wait_until
from tests.server.helpers import Seat, engine_for, play, receive
from tests.server.online_tournament import OnlineTournament

pytestmark = pytest.mark.storage


def pgn_at(server, path):
    return chess.pgn.read_game(io.StringIO(server.call("GET", path).text))


def pupil_of(tournament, player):
    pupil = tournament.server.guest()
    assert tournament.post("entrants", pupil, token=tournament.links[player]).is_success
    return pupil


def test_saving_old_regulations_changes_only_what_was_edited(server):
    tournament = OnlineTournament(server, rounds=5)
    old = tournament.get()["bulletin"]["regulations"]

    def save(**edits):
        return tournament.post("changes", change="regulate", regulations=old | edits, before=old)

    assert save(rounds=7, place="Leeds", scoring=old["scoring"] | {"bye": 0.5}).is_success
    assert save(name="Autumn open", scoring=old["scoring"] | {"win": 3}).is_success
    assert save(place="Leeds").is_success
    refused = save(place="York", chief_arbiter="Vera Menchik")
    assert (refused.status_code, "the place" in refused.text) == (409, True)
    assert tournament.get()["bulletin"]["regulations"] == old | {
        "rounds": 7, "place": "Leeds", "name": "Autumn open",
        "scoring": old["scoring"] | {"bye": 0.5, "win": 3},
    }  # fmt: skip


def test_an_old_line_up_does_not_replace_a_newer_one(server):
    players = "Name,Team\nA,Hill\nB,Hill\nC,Hill\nX,Dale\nY,Dale"
    tournament = OnlineTournament(server, players, system="teams", boards=2, online=False)
    tournament.change("pair", round=1)
    tournament.change("line_up", round=1, team="Hill", players=[1, 3], before=[1, 2])
    tournament.change("line_up", round=1, team="Dale", players=[5, 4], before=[4, 5])
    late = {"round": 1, "team": "Hill", "players": [2, 1], "before": [1, 2]}
    assert tournament.post("changes", change="line_up", **late).status_code == 409
    boards = tournament.get()["bulletin"]["pairings"]
    assert [{board["white"], board["black"]} for board in boards] == [{1, 5}, {3, 4}]


def test_a_corrected_result_shows_wherever_the_game_does(server):
    tournament = OnlineTournament(server, "A\nB", system="match", rounds=2)
    pupil = pupil_of(tournament, 1)
    ((white, black),) = tournament.start()
    play(white, black, "f3 e5 g4 Qh4")

    def shown():
        (listed,) = server.ask("GET", "/me/games?status=over", pupil)
        sheets = (
            pgn_at(server, path) for path in (f"{white.path}/pgn", f"{tournament.path}/files/pgn")
        )
        states = [Seat(server, white.id).state(), listed]
        return {state["result"] for state in states} | {sheet.headers["Result"] for sheet in sheets}

    with white.socket() as socket:
        receive(socket, "state")
        tournament.change("result", round=1, board=1, result="1-0", reason="B had a phone.")
        assert receive(socket, "events")["state"]["result"] == "1-0"
    assert shown() == {"1-0"}
    state = white.state()
    assert state["reason"] == "The arbiter has corrected the result from 0–1 to 1–0."
    assert (state["white"]["score"], state["black"]["score"]) == (1, 0)
    assert "phone" not in f"{white.events()} {server.call('GET', f'{white.path}/pgn').text}"
    tournament.change("result", round=1, board=1, result="0-0")
    assert shown() == {"*"}
    tournament.change("result", round=1, board=1, result="0-1")
    assert (shown(), white.state()["termination"]) == ({"0-1"}, "checkmate")
    tournament.change("replay", round=1, board=1)
    assert (white.state()["result"], white.state()["ply"]) == ("*", 4)


@pytest.mark.parametrize(
    ("change", "result"), [({"result": "1-0"}, "1-0"), ({"result": None, "game": None}, "*")]
)
def test_the_upgrade_passes_on_what_the_first_release_corrected(own_server, change, result):
    tournament = OnlineTournament(own_server, "A\nB\nC\nD", rounds=2)
    corrected, untouched = tournament.start()
    for table in (corrected, untouched):
        play(*table, "f3 e5 g4 Qh4")
    wait_until(lambda: tournament.results() == ["0-1", "0-1"])
    own_server.stop()
    with engine_for(own_server.database) as engine, engine.begin() as connection:
        metadata = MetaData()
        metadata.reflect(connection)
        stored = metadata.tables["tournaments"]
        body = json.loads(connection.scalar(select(stored.c.body)))
        body["tournament"]["rounds"][0]["pairings"][0] |= change
        connection.execute(stored.update().values(body=json.dumps(body)))
        second.mark_corrected_games(connection, dict(metadata.tables))
        marked = connection.scalars(select(metadata.tables["unscored"].c.game)).all()
    assert marked == [corrected[0].id]
    own_server.start()
    wait_until(lambda: corrected[0].state()["result"] == result)
    assert "The arbiter has" in corrected[0].state()["reason"]
    assert untouched[0].state()["termination"] == "checkmate"


def test_a_corrected_name_reaches_the_players_games(server):
    tournament = OnlineTournament(server, "Ana Smyth 1500\nB 1400", system="match", rounds=2)
    pupil = pupil_of(tournament, 1)
    ((annulled, _),) = tournament.start()
    tournament.change("replay", round=1, board=1)
    ((white, black),) = tournament.start()
    play(white, black, "e4 e5")
    white.act("chat", text="Good luck")
    tournament.change("edit", player=1, facts={"name": "Anna Smith", "rating": "1550"})
    play(white, black, "Nf3")
    for seat in (annulled, white):
        tags = pgn_at(server, f"{seat.path}/pgn").headers
        assert (tags["White"], tags["WhiteElo"], tags["Black"]) == ("Anna Smith", "1550", "B")
    lists = [
        server.ask("GET", f"/me/games?status={status}", pupil) for status in ("over", "current")
    ]
    assert [game["white"]["name"] for (game,) in lists] == ["Anna Smith"] * 2
    assert "Smyth" not in str(black.events())
    line = next(entry["line"] for entry in white.events() if entry["kind"] == "chat")
    assert server.call("DELETE", f"{white.path}/chat/{line}", white.token).is_success


def test_a_player_is_told_of_their_game_until_they_give_the_link_up(server):
    tournament = OnlineTournament(server)
    looked = tournament.post("link-checks", token=tournament.links[1]).json()
    assert (looked, tournament.get()["player"]) == ({"player": 1, "name": "A"}, None)
    assert tournament.post("link-checks", token="guess").status_code == 403
    pupil = pupil_of(tournament, 1)

    def games():
        return [entry["game"] for entry in server.ask("GET", "/me/entries", pupil)]

    assert games() == [None]
    (white, black), _ = tournament.start()
    assert games() == [{"id": white.id, "speed": "blitz", "has_moved": False}]
    assert "white" in Seat(server, white.id).state()["absent"]
    play(white, black, "e4")
    assert games()[0]["has_moved"]
    server.ask("DELETE", f"/me/entries/{tournament.id}", pupil)
    assert (games(), Seat(server, white.id, pupil).state()["you"]) == ([], None)
    assert (tournament.get("/links")[0]["is_used"], white.state()["you"]) == (False, "white")


def test_words_sent_with_a_clock_adjustment_leave_the_call_open(server):
    tournament = OnlineTournament(server)
    (white, black), _ = tournament.start()
    play(white, black, "e4 e5")
    black.act("call_arbiter", text="My mouse broke")
    seen = tournament.get("/boards")[0]["incidents"]
    tournament.rule(
        white, "add_time", side="black", reason="Two minutes for the mouse.", incidents=seen
    )
    assert all("Two minutes for the mouse." in str(seat.events()) for seat in (white, black))
    assert white.state()["awaits_arbiter"]
    again = tournament.post(
        "rulings", game=white.id, ruling="add_time", side="black", incidents=seen
    )
    assert again.status_code == 409


def test_a_round_has_the_date_that_it_is_given(server):
    tournament = OnlineTournament(server, online=False, system="round-robin")
    tournament.change("date", round=2, date="2026-03-08")
    assert tournament.get()["bulletin"]["dates"] == {"2": "2026-03-08"}
    assert tournament.post("changes", change="date", round=2, date="Sunday").status_code == 422


def test_an_old_dialog_does_not_replace_a_newer_fact_bye_or_date(server):
    tournament = OnlineTournament(server, "Ann 1000\nBob 900", rounds=3)
    old = {"player": 1, "before": {"name": "Ann", "rating": "1000", "title": ""}}

    def refusal(change, **more):
        reply = tournament.post("changes", change=change, **more)
        assert reply.status_code == 409
        return reply.json()["detail"]

    tournament.change("edit", facts={"rating": "1111", "name": "Anne"}, **old)
    assert "the rating to 1111" in refusal("edit", facts={"rating": "1050"}, **old)
    assert "the name to Anne" in refusal("edit", facts={"name": "Anna"}, **old)
    tournament.change("edit", facts={"title": "FM", "rating": "1111"}, **old)
    tournament.change("bye", player=1, round=2, bye="half", before="none")
    assert "half-point bye" in refusal("bye", player=1, round=2, bye="zero", before="none")
    tournament.change("date", round=2, date="2026-03-08", before="")
    assert "2026-03-08" in refusal("date", round=2, date="2026-03-09", before="")
    tournament.change("substitute", player=1, by={"name": "Zoe"}, before="Anne")
    assert "is now Zoe" in refusal("edit", facts={"born": "2014"}, **old)
    assert "is now Zoe" in refusal("substitute", player=1, by={"name": "Eve"}, before="Anne")


def test_a_substitute_gets_a_new_link_and_the_old_one_ends(server):
    tournament = OnlineTournament(server, "Ann\nBob", system="match", rounds=2)
    ann = pupil_of(tournament, 1)
    ((first, _),) = tournament.start()
    request = {"player": 1, "by": {"name": "Zoe"}}
    assert tournament.post("changes", change="substitute", **request).status_code == 422
    tournament.change("result", round=1, board=1, result="-+")
    forfeited = pgn_at(server, f"/games/{first.id}/pgn")
    assert "Black wins by the arbiter's ruling: a forfeit by White." in str(first.state())
    tournament.change("substitute", **request)
    assert server.ask("GET", tournament.path, ann)["player"] is None
    assert tournament.post("entrants", ann, token=tournament.links[1]).status_code == 403
    tournament.links = {link["player"]: link["token"] for link in tournament.get("/links")}
    zoe = pupil_of(tournament, 1)
    tournament.change("start", round=2)
    ((second, _),) = tournament.tables()
    seats = [
        Seat(server, game.id, token).state()["you"]
        for game in (first, second)
        for token in (ann, zoe)
    ]
    assert list(map(bool, seats)) == [False, False, False, True]
    assert (forfeited.headers["White"], tournament.results(1)) == ("Ann", ["-+"])
