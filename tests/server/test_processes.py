"""Several processes on one PostgreSQL: what they share, and what happens when one of them dies."""

import asyncio
import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from regence.server.errors import WriteConflict
from regence.server.runtime.tasks import run_forever
from regence.server.storage.connect import open_database
from tests.helpers import regence, wait_until
from tests.server.helpers import Mailbox, Seat, Server, Servers, execute, play, receive
from tests.server.postgres import PASSWORD


@pytest.fixture
def pair(postgres, tmp_path):
    """Two processes that may be killed."""
    with Servers(tmp_path, database=postgres.new_database()) as servers:
        yield servers.members


def at(server, seat):
    return Seat(server, seat.id, seat.token)


def until(socket, condition):
    while not condition(state := receive(socket, "state")["state"]):
        pass
    return state


def kinds(seat):
    return [event["kind"] for event in seat.events()]


def test_a_game_is_finished_while_a_process_is_killed_and_the_database_restarted(pair, postgres):
    a, b = pair
    white, black = a.pair(time="1+0")
    black = at(b, black)
    with black.socket() as socket:
        white.move("e4")
        until(socket, lambda state: state["ply"] == 1)
        play(white, black, "e5 Bc4")
        a.kill()
        white = at(b, white)
        play(white, black, "Nc6")
        a.start()
        white, before = at(a, white), white.state()["clocks"]["white"]
        postgres.crash()
        try:
            refused = white.move("Qh5", 4)
            assert (refused.status_code, b.call("GET", "/health").status_code) == (503, 503)
            assert str(postgres.port) not in refused.text
            time.sleep(4)
        finally:
            postgres.start()
    wait_until(lambda: all(member.call("GET", "/health").is_success for member in pair))
    with black.socket() as socket:
        assert white.move("Qh5", 4).is_success
        assert before - until(socket, lambda state: state["ply"] == 5)["clocks"]["white"] < 3
        socket.send(json.dumps({"move": "Nf6", "ply": 5}))
        assert receive(socket, "status")["status"] == 200
        white.move("Qxf7#")
        assert until(socket, lambda state: state["status"] == "over")["result"] == "1-0"
    assert white.state()["moves"] == "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7".split()


def test_flags_fall_and_the_computer_moves_once_though_their_process_dies(pair):
    a, b = pair
    flagging = [a.pair(time="1s") for _ in range(4)]
    thinking = [a.open(opponent="computer", level=3) for _ in range(4)]
    with at(b, flagging[0][1]).socket() as socket:
        for white in [white for white, _ in flagging] + thinking:
            assert white.move("e4", 0).is_success
        a.kill()
        assert until(socket, lambda state: state["status"] == "over")["result"] == "1-0"
    for white in thinking:
        at(b, white).when(lambda state: state["ply"] == 2)
    a.start()
    for server in pair:
        for white, _ in flagging:
            assert kinds(at(server, white))[2:] == ["move", "flag", "end"]
        for white in thinking:
            assert kinds(at(server, white))[2:] == ["move", "move"]


def test_a_process_that_wakes_from_a_stop_undoes_nothing(pair):
    a, b = pair
    white, black = a.pair(time="2s+60s")
    play(white, black, "e4")
    a.process.send_signal(signal.SIGSTOP)
    try:
        assert at(b, black).move("e5", 1).is_success
        assert at(b, white).move("d4", 2).is_success
        time.sleep(2.5)  # past the flag that it is waiting for
    finally:
        a.process.send_signal(signal.SIGCONT)
    assert black.move("d5", 3).is_success
    assert white.state()["result"] == "*"


def test_mail_goes_out_though_its_sender_dies(postgres, tmp_path):
    with (
        Mailbox() as mailbox,
        Servers(tmp_path, "--smtp", mailbox.url, database=postgres.new_database()) as servers,
    ):
        for dying, other in (servers.members, servers.members[::-1]):  # either may have the duty
            sessions = other.guest(), other.guest()
            mailbox.confirm(other, sessions[1], "bo@example.org")
            mailbox.refusals = 1
            white, _ = dying.pair(sessions, time="3days")
            white.move("e4")
            wait_until(lambda: mailbox.refusals <= 0)
            dying.kill()
            (letter,) = wait_until(lambda: mailbox.letters)
            assert white.id in letter.get_content()
            mailbox.letters.clear()
            dying.start()


def test_of_rival_moves_one_is_played_and_of_rival_chat_all(two_servers):
    white, black = two_servers.pair()
    seats = [at(server, white) for server in two_servers.members] * 3
    with ThreadPoolExecutor(6) as pool:
        moves = "a2a3 b2b3 c2c3 d2d3 e2e3 f2f3".split()
        replies = list(pool.map(lambda seat, move: seat.move(move, 0), seats, moves))
        list(pool.map(lambda seat, move: seat.act("chat", text=move), seats, moves))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert black.state()["moves"] == [
        m for m, r in zip(moves, replies, strict=True) if r.is_success
    ]
    assert sorted(event["text"] for event in black.events() if event["kind"] == "chat") == moves


def test_one_invitation_and_one_name_go_to_one_of_two_rivals(two_servers):
    with ThreadPoolExecutor(2) as pool:
        for number in range(3):
            host = two_servers.open()
            for path, body in (
                (f"{host.path}/join", {"invite": host.invite}),
                ("/accounts", {"name": f"Rival {number}", "password": "long enough"}),
            ):
                asked = [
                    pool.submit(member.call, "POST", path, **body) for member in two_servers.members
                ]
                assert sorted(reply.result().status_code // 100 for reply in asked) == [2, 4]


def test_who_is_there_is_known_to_every_process(pair):
    a, b = pair
    white = a.open(opponent="anyone", time="5+3")
    with white.socket():
        wait_until(lambda: [game["id"] for game in b.ask("GET", "/lobby")["seeks"]] == [white.id])
        black = Seat(b, white.id, b.ask("POST", f"{white.path}/join")["token"])
        with black.socket() as socket, Seat(a, white.id).socket():
            until(socket, lambda state: (state["absent"], state["spectators"]) == ({}, 1))
            a.kill()
            state = until(socket, lambda state: state["absent"])
            assert (list(state["absent"]), state["spectators"]) == (["white"], 0)
    a.start()


def test_a_hidden_try_wakes_nobody_on_another_process(two_servers):
    a, b = two_servers.members
    white, black = a.pair(variant="kriegspiel-wild16")
    play(white, black, "e2e4 e7e5")
    with white.socket(), at(b, black).socket() as socket:
        until(socket, lambda state: not state["absent"])
        time.sleep(0.3)
        socket.send("ping")
        receive(socket, "pong")
        assert white.move("e4e5").status_code == 422
        with pytest.raises(TimeoutError):
            socket.recv(0.5)
        white.move("d2d3")
        assert receive(socket, "state")["state"]["ply"] == 3


def children_of(server):
    pid = server.process.pid
    return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


def test_processes_share_a_port_and_a_dead_one_is_replaced(postgres, tmp_path):
    with Server(tmp_path, "--processes", 2, database=postgres.new_database()) as server:
        first, second = children_of(server)
        os.kill(first, signal.SIGKILL)
        wait_until(lambda: "is replaced" in server.said())
        assert len(children := children_of(server)) == 2
        os.kill(second, signal.SIGKILL)
        white, black = server.pair()
        play(white, black, "f3 e5 g4 Qh4")
        assert white.state()["result"] == "0-1"
    assert PASSWORD not in server.said()
    assert not any(Path(f"/proc/{child}").exists() for child in children)


def test_a_wrong_database_is_named_without_its_password(postgres, tmp_path):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    for database, more, reason in (
        (url, (), "its encoding is LATIN1"),
        (url.replace(PASSWORD, f"{PASSWORD}?"), ("--processes", 2), "authentication failed"),
        (url.replace(PASSWORD, f"x@{PASSWORD}"), (), "%40"),
        (url.replace(PASSWORD, f"x/{PASSWORD}"), (), "write it as"),
        (f"{url}_not", (), "does not exist"),
    ):
        done = regence("serve", "--no-browser", "--port", 0, "--database", database, *more)
        assert (done.returncode, reason in done.stderr) == (1, True), done.stderr
        assert (PASSWORD in done.stderr, done.stderr.count("\n")) == (False, 1)
    assert regence("serve", "--processes", 2, "--database", tmp_path / "file").returncode == 2


def test_a_full_disk_stops_the_clocks_of_every_process(pair):
    a, b = pair
    white, black = a.pair(time="4s")
    white.move("e4")
    fail = "BEGIN RAISE disk_full; END"
    execute(a.database, f"CREATE FUNCTION fail() RETURNS trigger AS '{fail}' LANGUAGE plpgsql")
    execute(a.database, "CREATE TRIGGER no_room BEFORE INSERT ON log EXECUTE FUNCTION fail()")
    assert black.move("e5", 1).status_code == 507
    assert at(b, black).when(lambda state: state["clocks"]["held"] > 5)["clocks"]["black"] > 1
    execute(a.database, "DROP TRIGGER no_room ON log")
    assert at(b, black).move("e5", 1).is_success


def test_a_move_waits_for_no_other_write_and_a_slow_one_stops_the_clocks(pair):
    a, b = pair
    white, black = a.pair(time="5+0")
    with (
        closing(open_database(a.database, create=False)) as database,
        ThreadPoolExecutor(2) as pool,
        database.writing() as hung,
    ):
        guest = pool.submit(a.guest)
        time.sleep(0.2)
        assert (white.move("e4", 0).is_success, guest.done()) == (True, False)
        hung.exec_driver_sql("SELECT FROM games FOR UPDATE")
        pool.submit(black.move, "e5", 1)
        at(b, white).when(lambda state: state["clocks"]["held"] > 0.5)
    assert white.when(lambda state: state["ply"] == 2)["clocks"]["white"] > 297


def test_an_absence_counts_from_the_last_sighting_by_any_process(pair):
    a, b = pair
    white, black = b.pair(time="90+0")

    def let_pass(seconds):
        before = at(b, white).state()["clocks"]["white"]
        execute(a.database, f"UPDATE heartbeat SET seconds = seconds + {seconds}")
        for server in pair:
            at(server, white).when(lambda state: state["clocks"]["white"] < before - seconds / 2)

    play(white, black, "e4 e5")
    let_pass(700)
    with at(a, black).socket() as socket:
        until(socket, lambda state: state["clocks"]["white"] < 4800)
    let_pass(150)
    time.sleep(1.5)  # for a tick of the scheduler
    assert 100 < white.state()["absent"]["black"] < 200


def test_a_loop_that_fails_starts_again():
    async def loop():
        if not starts:
            starts.append(None)
            raise WriteConflict
        raise asyncio.CancelledError

    starts = []
    with ThreadPoolExecutor(1) as own_loop, pytest.raises(asyncio.CancelledError):
        own_loop.submit(asyncio.run, run_forever(loop)).result()
