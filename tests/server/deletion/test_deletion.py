"""People can download their data and be forgotten, and the owner can delete anything."""

import io
import re

import chess.pgn
import pytest

from tests.server.commands import run_on_database
from tests.server.helpers import SLOW_ON_SQLITE, Seat, everything_in, play, receive, turned_away
from tests.server.online_tournament import OnlineTournament

pytestmark = pytest.mark.storage

NAME, EMAIL = "Quilla Zabriskie", "quilla@example.org"


class BusyAccount:
    """An account with a part in everything that a server has."""

    def __init__(self, server):
        guest = server.guest(f"{NAME} junior")
        self.watched, _ = server.pair()
        Seat(server, self.watched.id, guest).act("chat", text="Quilla watched this")
        server.account(NAME)
        signed_in = server.ask("POST", "/sessions", guest, name=NAME, password="long enough")
        session = self.session = signed_in["token"]
        self.opponent = server.account("Opponent")
        server.ask("PATCH", "/me", session, email=EMAIL)
        (own, self.finished), (live, self.live) = (
            server.pair((session, self.opponent), rated=True) for _ in range(2)
        )
        play(own, self.finished, "f3 e5 g4 Qh4")
        play(live, self.live, "e4 e5")
        own.act("chat", text="I am Quilla")
        self.finished.act("chat", text="Good game")
        self.alone = [
            server.open(session, opponent=kind) for kind in ("computer", "shared", "anyone")
        ]
        self.hidden, _ = server.pair((session, None), variant="kriegspiel")
        self.bughouse = server.open(self.opponent, variant="bughouse")
        made = server.ask("POST", f"{self.bughouse.path}/invitations?seat=other", self.opponent)
        server.ask("POST", f"/games/{made['game']}/join", session, invite=made["token"])
        Seat(server, made["game"], session).act("chat", text="Quilla is here")
        server.ask("POST", "/studies", session, headers={"Event": "Quilla's openings"})
        club = server.ask("POST", "/clubs", session, name="Quilla's club")["id"]
        self.organised = OnlineTournament(
            server, "Quilla's Pupil\nAnother", club, session, rounds=1
        )
        self.organised.start()
        self.arbitrated = OnlineTournament(server, "A\nB", rounds=1)
        self.arbitrated.change("appoint", account=NAME)
        self.arbitrated.post("changes", session, change="pair", round=1)
        self.entered = OnlineTournament(
            server, f"Name,Born\n{NAME},2014-03-12\nRival,2013-01-01", rounds=1
        )
        self.entered.post("entrants", session, token=self.entered.links[1])
        ((white, black),) = self.entered.start()
        play(white, black, "e4 e5")
        self.rival = Seat(server, white.id, self.entered.links[2])


def delete_oneself(server, account):
    assert server.call("DELETE", "/me", account.session, password="wrong").status_code == 403
    server.ask("DELETE", "/me", account.session, password="long enough")


def delete_as_owner(server, _):
    owner = server.owner()
    (found,) = server.ask("GET", "/owner/lists/people?search=quilla", owner)
    server.ask("DELETE", f"/owner/people/{found['id']}", owner)


def delete_by_command(server, _):
    done = run_on_database(server, "owner", "delete", "person", NAME.lower(), "--yes")
    assert done.returncode == 0, done.output


@pytest.mark.parametrize(
    "delete",
    [
        pytest.param(delete_oneself, marks=SLOW_ON_SQLITE),
        pytest.param(delete_as_owner, marks=SLOW_ON_SQLITE),
        delete_by_command,
    ],
)
def test_a_deleted_person_leaves_no_name_and_opponents_keep_their_games(own_server, delete):
    server, account = own_server, BusyAccount(own_server)
    assert "Quilla" in everything_in(server.database)
    with (
        account.finished.socket() as opponents,
        Seat(server, account.live.id, account.session).socket() as own,
    ):
        edition = receive(opponents, "state")["state"]["edition"]
        receive(own, "state")
        delete(server, account)
        assert turned_away(own) == 401
        while (state := receive(opponents, "state")["state"])["edition"] == edition:
            pass
        assert state["white"]["name"] == "Deleted player"
    assert "quilla" not in everything_in(server.database).lower()
    assert server.call("GET", "/me", account.session).status_code == 401
    text = server.call("GET", f"{account.finished.path}/pgn").text
    game = chess.pgn.read_game(io.StringIO(text))
    assert (game.headers["White"], game.headers["Black"]) == ("Deleted player", "Opponent")
    assert (game.end().ply(), account.finished.chat(), account.watched.chat()) == (
        4,
        ["Good game"],
        [],
    )
    assert "rematch" not in account.finished.state()["may"]
    assert account.live.when(lambda state: state["status"] == "over")["result"] == "0-1"
    assert account.bughouse.when(lambda state: state["status"] == "over")["result"] == "*"
    account.entered.when(lambda bulletin: bulletin["pairings"][0]["result"])
    assert account.entered.rows("standings")[0][2] == "Rival"
    assert "2014" not in account.entered.post("changes", change="finish").text
    assert "2014" not in str(account.entered.get())
    for path in [account.organised.path, *(seat.path for seat in account.alone)]:
        assert server.call("GET", path).status_code == 404
    assert len(server.ask("GET", "/me/games?status=over", account.opponent)) == 3
    assert server.account(NAME)
    server.kill()
    server.start()
    assert account.finished.state()["white"]["name"] == "Deleted player"


@SLOW_ON_SQLITE
def test_a_person_downloads_all_their_data_and_no_secret(own_server):
    account = BusyAccount(own_server)
    reply = own_server.call("GET", "/me/data", account.session)
    data = reply.json()
    assert (data["person"]["name"], data["person"]["email"]) == (NAME, EMAIL)
    games = {game["summary"]["id"]: game for game in data["games"]}
    assert len(games) == 8
    assert games[account.hidden.id]["pgn"] is None
    assert chess.pgn.read_game(io.StringIO(games[account.finished.id]["pgn"])).end().ply() == 4
    assert [line["text"] for line in games[account.finished.id]["chat"]] == [
        "I am Quilla",
        "Good game",
    ]
    assert [line["text"] for line in data["said_as_spectator"]] == ["Quilla watched this"]
    assert [entry["name"] for entry in data["entries"]] == [NAME]
    for text in ("Quilla's openings", "Quilla's club", "Quilla's Pupil", account.arbitrated.id):
        assert text in reply.text
    assert [
        secret
        for secret in ("argon2", account.session, "2014-03", "2014/03")
        if secret in reply.text
    ] == []


def test_one_who_came_by_a_link_deletes_nothing_of_its_makers(server):
    alone = server.open(server.guest("Maker"), opponent="computer")
    guest = alone.link().claimed_by(server.guest())
    assert server.call("DELETE", alone.path, guest.token).status_code == 403
    server.ask("DELETE", "/me", guest.token)
    assert alone.state()["white"]["name"] == "Maker"


def test_one_who_took_a_seat_with_no_session_is_deleted_with_their_later_account(own_server):
    seat = own_server.open(name=NAME)
    own_server.ask("POST", f"{seat.path}/join", invite=seat.invite)
    own_server.ask("DELETE", "/me", seat.claimed_by(own_server.guest()).token)
    assert "Quilla" not in everything_in(own_server.database)


def test_one_who_shared_a_tournament_link_does_not_take_the_entry_with_them(own_server):
    server, event = own_server, OnlineTournament(own_server, f"{NAME}\nRival", rounds=1)
    pupil, parent, friend = server.guest(), server.guest(), server.account("Friend")
    for session in (pupil, parent, friend):
        event.post("entrants", session, token=event.links[1])
    ((white, black),) = event.start()
    assert event.get("/links")[0]["users"] == 3
    server.ask("DELETE", "/me", friend, password="long enough")
    server.ask("DELETE", "/me", parent)
    play(white, black, "e4 e5")
    assert NAME in str(event.rows("players"))
    assert server.ask("GET", event.path, pupil)["player"] == 1
    server.ask("DELETE", "/me", pupil)
    assert "Quilla" not in everything_in(server.database)


@pytest.mark.parametrize(
    "who",
    [
        "organiser",
        pytest.param("owner", marks=SLOW_ON_SQLITE),
        pytest.param("command", marks=SLOW_ON_SQLITE),
    ],
)
def test_an_entrants_name_is_deleted_in_all_its_spellings(own_server, who):
    server, event = own_server, OnlineTournament(own_server, "Quila Z\nQuila Z Lee", rounds=1)
    event.change("edit", player=1, facts={"fide_id": "12345678"})
    ((white, _),) = event.start()
    event.change("edit", player=1, facts={"name": NAME, "team": "Oakfield"})
    own = Seat(server, white.id, event.links[1])
    own.act("call_arbiter", text="I live in Elm Road")
    event.rule(own, "answer")
    assert "Elm Road" in str(event.rows("record"))
    owner = server.owner()
    (found,) = server.ask("GET", "/owner/lists/entrants?search=zábriskie+quilla", owner)
    assert server.ask("GET", "/owner/lists/entrants?search=♞", owner) == []
    if who == "command":
        done = run_on_database(server, "owner", "delete", "entrant", found["id"], "--yes")
        assert done.returncode == 0, done.output
    else:
        server.ask("DELETE", f"{event.path}/entrants/1", owner if who == "owner" else event.token)
    stored = everything_in(server.database)
    assert re.findall(r"Quilla|Quila Z(?! Lee)|Oakfield|12345678|Elm Road", stored) == []
    assert [item["title"] for item in server.ask("GET", "/owner/lists/entrants", owner)] == [
        "Quila Z Lee"
    ]
    assert server.call("DELETE", f"{event.path}/entrants/9", owner).status_code == 404


def test_an_attached_game_keeps_an_opponents_longer_name(server):
    event = OnlineTournament(server, "Ann\nAnn Lee", rounds=1, online=False)
    event.change("pair", round=1)
    (pairing,) = event.get()["bulletin"]["pairings"]
    white, black = ({1: "Ann", 2: "Ann Lee"}[pairing[side]] for side in ("white", "black"))
    text = f'[White "{white}"]\n[Black "{black}"]\n\n1. e4 {{Ann thinks, and Ann Lee waits}} 1-0'
    event.change("games", text=text)
    server.ask("DELETE", f"{event.path}/entrants/1", event.token)
    text = server.call("GET", f"{event.path}/files/pgn").text
    assert "Deleted player 1 thinks, and Ann Lee waits" in text


def test_a_dismissed_arbiter_is_forgotten_too(own_server):
    event, arbiter = OnlineTournament(own_server), own_server.account(NAME)
    event.change("appoint", account=NAME)
    event.post("changes", arbiter, change="pair", round=1)
    event.change("dismiss", account=NAME)
    own_server.ask("DELETE", "/me", arbiter, password="long enough")
    assert "Quilla" not in everything_in(own_server.database)


def test_the_owner_deletes_a_tournament_whose_games_are_in_play(own_server):
    event = OnlineTournament(own_server, f"{NAME}\nRival", time="3days")
    ((white, _),) = event.start()
    own_server.ask("DELETE", event.path, own_server.owner())
    assert white.move("e4", 0).status_code == 404
    assert "Quilla" not in everything_in(own_server.database)


def test_a_deleted_tournament_takes_its_games_and_links(own_server):
    event = OnlineTournament(own_server, f"{NAME}\nRival", rounds=1)
    ((annulled, _),) = event.start()
    event.change("replay", round=1, board=1)
    ((white, black),) = event.start()
    assert own_server.call("DELETE", event.path, event.token).status_code == 409
    play(white, black, "f3 e5 g4 Qh4")
    event.when(lambda bulletin: bulletin["pairings"][0]["result"])
    with white.socket() as socket:
        receive(socket, "state")
        own_server.ask("DELETE", event.path, event.token)
        assert turned_away(socket) == 404
    for seat in (annulled, white):
        assert own_server.call("GET", f"{seat.path}/pgn").status_code == 404
        assert seat.post("actions", action="chat", text="Hello").status_code == 404
    assert "Quilla" not in everything_in(own_server.database)


def test_a_line_is_deleted_on_both_boards_and_later_events_keep_their_numbers(server):
    host = server.open(variant="bughouse")
    made = server.ask("POST", f"{host.path}/invitations?seat=other", host.token)
    joined = server.ask("POST", f"/games/{made['game']}/join", invite=made["token"], name="Other")
    other = Seat(server, joined["id"], joined["token"])
    host.act("chat", text="Something rude")
    host.act("chat", text="Sorry")
    *_, rude, sorry = host.events()
    path = f"/chat/{rude['line']}"
    assert server.call("DELETE", other.path + path, other.token).status_code == 403
    server.ask("DELETE", host.path + path, host.token)
    assert (host.chat(), other.chat(), host.events()[-1]) == (["Sorry"], ["Sorry"], sorry)


def test_a_tournament_keeps_the_result_of_a_deleted_game(server):
    event, owner = OnlineTournament(server, "A\nB", rounds=1), server.owner()
    ((white, black),) = event.start()
    assert server.call("DELETE", white.path, owner).status_code == 409
    play(white, black, "f3 e5 g4 Qh4")
    event.when(lambda bulletin: bulletin["pairings"][0]["result"])
    server.ask("DELETE", white.path, owner)
    (pairing,) = event.get()["bulletin"]["pairings"]
    assert (pairing["result"], pairing["game"]) == ("0-1", None)
    assert server.call("GET", f"{event.path}/files/pgn").is_success


def test_the_commands_list_and_delete_while_the_server_runs(own_server):
    server, session = own_server, own_server.guest("Émile")
    white, black = server.pair((session, None), time="5+0")
    play(white, black, "e4 e5")
    white.act("chat", text="Something rude")
    thinking = server.open(opponent="computer", color="black")
    server.ask("POST", "/studies", session)
    OnlineTournament(
        server, club=server.ask("POST", "/clubs", session, name="Club")["id"], token=session
    )

    def owner(*words):
        return run_on_database(server, "owner", *words)

    line = owner("chat", white.id).output.split()[0]
    unasked = owner("delete", "line", line)
    assert (unasked.returncode, "--yes" in unasked.output, len(black.chat())) == (1, True, 1)
    assert owner("delete", "line", line, "--yes").returncode == 0
    assert black.chat() == []
    assert owner("delete", "game", thinking.id, "--yes").returncode == 0
    kinds = {"games": "game", "tournaments": "tournament", "clubs": "club", "studies": "study"}
    for plural, singular in kinds.items():
        (listed,) = owner("list", plural, "émile").output.splitlines()
        assert owner("delete", singular, listed.split()[0], "--yes").returncode == 0
    assert [server.call("GET", seat.path).status_code for seat in (white, thinking)] == [404, 404]
    for kind in kinds:
        assert server.ask("GET", f"/me/{kind}", session) == []
    missing = owner("delete", "game", white.id, "--yes")
    assert (missing.returncode, "no game has the id" in missing.output) == (1, True)
