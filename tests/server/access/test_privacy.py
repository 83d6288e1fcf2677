"""The lobby, the two chats, and the proof of ownership."""

import os
import re
import sqlite3
from contextlib import ExitStack

import pytest

from regence.server.storage.database import DatabaseError, open_database
from tests.helpers import regence, wait_until
from tests.server.events import Event
from tests.server.helpers import Seat, Server, execute, play, receive

storage = pytest.mark.storage


def in_the_lobby(server):
    return {game["id"]: game for game in server.ask("GET", "/lobby")["playing"]}


@storage
def test_the_lobby_lists_only_what_its_creator_lists(own_server):
    server, event = own_server, Event(own_server, "A\nB", rounds=1)
    ((paired, _),) = event.start()
    listed = [
        server.pair(listed=True)[0],
        server.pair(opponent="anyone")[0],
        server.open(opponent="computer", listed=True),
    ]
    unlisted = [
        server.pair()[0],
        server.pair(opponent="anyone", listed=False)[0],
        server.open(opponent="computer"),
        server.open(opponent="shared"),
        paired,
    ]
    with ExitStack() as sockets:
        for seat in listed + unlisted:
            receive(sockets.enter_context(seat.socket()), "state")
        assert in_the_lobby(server).keys() == {seat.id for seat in listed}
        assert all(Seat(server, seat.id).state()["status"] == "playing" for seat in unlisted)
        event.change("list")
        assert "tournament" not in in_the_lobby(server)[paired.id]
        event.change("unlist")
        assert paired.id not in in_the_lobby(server)
    assert paired.state()["tournament"] == event.id
    assert "Listed in the lobby" in listed[0].state()["conditions"]


def test_one_board_of_an_invited_simul_does_not_open_the_others(server):
    host = server.open(boards=3)
    for token, count in ((host.token, 3), (None, 1)):
        assert len(server.ask("GET", f"{host.path}/boards", token)) == count


@storage
def test_the_two_chats_stay_apart_unless_a_player_asks(server):
    white, black = server.pair()
    watcher, stranger = Seat(server, white.id, server.guest("Cy")), Seat(server, white.id)
    numbers = [event["n"] for event in white.events()]
    watcher.act("chat", text="Play  e4!\n")
    assert [event["n"] for event in white.events()] == numbers
    white.act("chat", text="<b>Hello</b>")
    assert white.post("actions", action="show_spectator_chat").status_code == 409
    black.act("abort")
    black.act("chat", text="I live at number 5")
    watcher.act("chat", text="Where?")
    of_players, of_spectators = ["<b>Hello</b>", "I live at number 5"], ["Play e4!", "Where?"]
    assert (white.chat(), black.chat()) == (of_players, of_players)
    assert "show_spectator_chat" in white.state()["may"]
    white.act("show_spectator_chat")
    watcher.act("chat", text="Heard")
    white.act("chat", text="Still private")
    white.act("hide_spectator_chat")
    watcher.act("chat", text="Unheard")
    assert white.chat() == [*of_players, *of_spectators, "Heard", "Still private"]
    assert black.chat() == [*of_players, "Still private"]
    assert watcher.chat() == stranger.chat() == [*of_spectators, "Heard", "Unheard"]
    assert white.events(after=3) == white.events()[3:]


def test_spectators_do_not_reach_two_who_play_kriegspiel_on_one_screen(server):
    both = server.open(opponent="shared", variant="kriegspiel")
    both.move("e2e4")
    Seat(server, both.id, server.guest()).act("chat", text="Hello, children")
    assert both.chat() == []
    assert "e2e4" not in str(both.events())


def test_spectators_cannot_fill_the_players_chat_or_stir_their_lists(tmp_path):
    with Server(tmp_path, "--rate", "chat=10000") as server:
        white, _ = server.pair((session := server.guest(), None))
        listed = server.ask("GET", "/me/games", session)
        with Seat(server, white.id, server.guest()).socket() as socket:
            for _ in range(1001):
                socket.send('{"action": "chat", "text": "Noise"}')
            statuses = [receive(socket, "status")["status"] for _ in range(1001)]
        assert statuses == [200] * 1000 + [409]
        assert server.ask("GET", "/me/games", session) == listed
        white.act("chat", text="Good luck")


def import_as(server, token, **headers):
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    return server.http.post("/collection/imports", content=b"1. e4 e5 *", headers=headers)


def claim(server, link):
    session = server.guest()
    return server.call("POST", "/me/ownership", session, key=link.partition("#owner=")[2]), session


@storage
def test_the_owner_is_whoever_opens_the_link_and_never_an_address(own_server):
    server = own_server
    assert import_as(server, None).status_code == 403
    assert import_as(server, server.guest(), **{"X-Forwarded-For": "127.0.0.1"}).status_code == 403
    reply, owner = claim(server, server.owners_link())
    assert reply.json()["owner"]
    assert claim(server, server.owners_link())[0].status_code == 403
    assert import_as(server, owner).json()["added"] == 1
    assert server.ask("GET", "/collection", owner) == {"games": 1, "may_import": True}
    assert server.ask("GET", "/collection") == {"games": 0, "may_import": False}
    assert server.call("POST", "/collection/games").status_code == 403
    account = server.account("Head", owner)
    assert server.ask("GET", "/me", account)["owner"]
    elsewhere = server.ask("POST", "/sessions", name="Head", password="long enough")
    assert not elsewhere["me"]["owner"]
    assert "1 session" in regence("owner", "revoke", "--database", server.database).stdout
    assert import_as(server, account).status_code == 403


@storage
def test_a_command_prints_another_link_which_ends_in_an_hour(own_server):
    def link():
        return regence("owner", "link", "--database", own_server.database).stdout.strip()

    assert claim(own_server, link())[0].is_success
    late = link()
    execute(own_server.database, "UPDATE owner_keys SET expires = expires - 3601")
    assert claim(own_server, late)[0].status_code == 403


def test_the_browser_is_handed_the_link_by_a_second_command_too(own_server, tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    os.chmod(browser, 0o700)
    done = regence("serve", "--database", own_server.database, BROWSER=str(browser))
    link = wait_until(lambda: (tmp_path / "opened").read_text().strip())
    assert "already running" in done.stdout
    assert re.match(f"{own_server.url}/#owner=", link)
    assert claim(own_server, link)[0].is_success


def test_an_offered_collection_is_read_by_all_and_changed_by_the_owner(tmp_path):
    (tmp_path / "games.pgn").write_text("1. d4 d5 *\n")
    path = tmp_path / "offered.sqlite"
    regence("games", "import", tmp_path / "games.pgn", REGENCE_COLLECTION=str(path))
    with Server(tmp_path, "--collection", path) as server:
        assert server.ask("GET", "/collection") == {"games": 1, "may_import": False}
        assert len(server.ask("POST", "/collection/games")["games"]) == 1
        assert import_as(server, None).status_code == 403
        assert server.call("DELETE", "/collection/games/1").status_code == 403
        server.ask("DELETE", "/collection/games/1", server.owner())
        assert server.ask("GET", "/collection")["games"] == 0


def test_a_stranger_at_a_players_address_is_not_told_who_plays(server):
    white, black = server.pair(name="Anna Smith")
    play(white, black, moves := "a3 a6 b3 b6 c3 c6 d3 d6 h3 h6")
    fen = server.ask("POST", "/positions", moves=moves.split())["fen"]
    reply = server.call("POST", "/games", opponent="computer", fen=fen)
    assert (reply.status_code, "Anna" in reply.text) == (403, False)
    black.act("resign")


def test_the_servers_files_are_private(own_server):
    own_server.guest()
    files = [f"{own_server.database}{ending}" for ending in ("", "-wal", "-shm", ".secret")]
    assert {os.stat(name).st_mode & 0o777 for name in files} == {0o600}


def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(DatabaseError, match=r"SQLite 3\.33 or later, and this Python has 3\.31\.1"):
        open_database(tmp_path / "server.sqlite", create=True)
    assert list(tmp_path.iterdir()) == []
