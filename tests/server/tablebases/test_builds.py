"""The owner's builds. The quick tests stop a five-piece build as soon as it has started."""

import os
import signal
from pathlib import Path

import pytest

from regence.server.tablebases.build_locks import BUILD_LOCK, is_held, new_build
from regence.server.tablebases.progress import ContinuedProgress, starting_point
from regence.tablebase import BuildProgress, Tablebase
from tests.helpers import program, wait_until
from tests.server.analysis.test_socket import engines_of
from tests.server.helpers import Server
from tests.systems import PROC

BUILD = "/owner/tablebase/build"
LONG = "KPPvKP"  # It takes many minutes.


def wait_for(server, owner, state, seconds=30):
    wait_until(lambda: server.ask("GET", BUILD, owner)["state"] == state, seconds)
    return server.ask("GET", BUILD, owner)


def test_a_plan_and_a_whole_build(own_server):
    server, owner = own_server, own_server.owner()
    assert server.ask("GET", BUILD, owner)["state"] == "none"
    assert server.ask("DELETE", BUILD, owner)["state"] == "none"
    plan = server.ask("GET", "/owner/tablebase/plans/kvkrb", owner)
    assert (plan["ending"], plan["tables"]) == ("KRBvK", ["KRvK", "KBvK", "KRBvK"])
    assert min(plan[name] for name in ("memory", "disk", "machine_memory", "free_disk")) > 0
    for reply in (
        server.call("GET", "/owner/tablebase/plans/KQQQvKQ", owner),
        server.call("PUT", BUILD, owner, ending="--help"),
    ):
        assert reply.status_code == 422
    server.ask("PUT", BUILD, owner, ending="KRBvK")
    build = wait_for(server, owner, "done")
    assert (build["fraction"], build["tables_done"], build["tables"]) == (1, 3, 3)
    assert list(Tablebase().built()) == plan["tables"]


def test_a_continued_build_counts_on_from_where_it_stopped(own_server):
    server, owner = own_server, own_server.owner()
    server.ask("PUT", BUILD, owner, ending=LONG)
    wait_until(lambda: server.ask("GET", BUILD, owner)["tables_done"])
    assert server.ask("POST", "/tablebase", fen="8/8/8/3k4/8/8/p7/1QQ4K w")["is_building"]
    assert not server.ask("POST", "/tablebase", fen="8/8/8/3k4/8/8/8/QQQ4K w")["is_building"]
    stopped = server.ask("DELETE", BUILD, owner)
    assert server.ask("PUT", BUILD, owner, ending=LONG)["tables"] == stopped["tables"]
    continued = server.ask("DELETE", BUILD, owner)
    assert continued["tables"] == stopped["tables"]
    assert continued["tables_done"] >= stopped["tables_done"]
    assert continued["fraction"] >= stopped["fraction"]


def test_the_rest_of_the_work_fills_the_rest_of_the_bar(tmp_path):
    tables = Tablebase(tmp_path)
    tables.build("KRvK")
    last = {
        **new_build("KRBvK"),
        "state": "stopped",
        "fraction": 0.6,
        "tables": 3,
        "tables_done": 1,
    }

    def shown(*fractions):
        progress = ContinuedProgress(tables, "KRBvK", starting_point("KRBvK", last))
        builds = [progress.describe(BuildProgress("KBvK", 0, 2, part)) for part in fractions]
        return [build["fraction"] for build in builds], builds[-1]["tables_done"]

    assert shown(0, 0.5, 0.25, 1) == ([0.6, 0.8, 0.8, 1], 1)
    assert starting_point("KRRvK", last) == new_build("KRRvK")
    tables.delete("KRvK")
    assert shown(0, 0.5) == ([0, 0.5], 0)


def test_servers_share_one_build_which_ends_with_its_own(tmp_path):
    with Server(tmp_path, database=tmp_path / "other.sqlite", name="other") as other:
        others_owner = other.owner()
        with Server(tmp_path) as server:
            owner = server.owner()
            assert server.ask("PUT", BUILD, owner, ending=LONG)["state"] == "running"
            assert other.ask("PUT", BUILD, others_owner, ending=LONG)["state"] == "running"
            refusal = other.call("PUT", BUILD, others_owner, ending="KRPvKR")
            assert (refusal.status_code, refusal.json()["code"]) == (409, "table_build_running")
            assert other.ask("DELETE", BUILD, others_owner)["state"] == "stopped"
            assert server.ask("PUT", BUILD, owner, ending=LONG)["state"] == "running"
        assert not is_held(Tablebase().folder / BUILD_LOCK)
        assert other.ask("GET", BUILD, others_owner)["ending"] == LONG


@pytest.mark.unix(PROC)
def test_a_killed_worker_is_noticed_and_a_killed_server_leaves_none(own_server):
    server, owner = own_server, own_server.owner()
    server.ask("PUT", BUILD, owner, ending=LONG)
    [worker] = engines_of(server)
    os.kill(worker, signal.SIGKILL)
    assert wait_for(server, owner, "failed")["problem"]["code"] == "table_build_died"
    wait_until(lambda: not Path(f"/proc/{worker}").exists())
    server.ask("PUT", BUILD, owner, ending=LONG)
    server.kill()
    wait_until(lambda: not is_held(Tablebase().folder / BUILD_LOCK))
    server.start()
    assert server.ask("GET", BUILD, owner)["state"] == "stopped"


@pytest.mark.slow
@pytest.mark.unix(PROC)
def test_the_worker_gives_way_to_the_games(tmp_path):
    server = Server(tmp_path)
    server.program = program("regence")
    with server:
        server.ask("PUT", BUILD, server.owner(), ending=LONG)
        [worker] = engines_of(server)
        assert os.getpriority(os.PRIO_PROCESS, worker) >= 15


def test_a_folder_that_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with Server(tmp_path) as server:
        reply = server.call("PUT", BUILD, server.owner(), ending=LONG)
    assert (reply.status_code, reply.json()["code"]) == (409, "tables_unwritable")


@pytest.mark.slow
def test_a_stopped_build_goes_on_and_its_table_is_used_at_once(cached_tables, own_server):
    server, owner = own_server, own_server.owner()
    fen = "8/8/8/3k4/8/8/1P6/KQQ5 w"
    assert server.ask("POST", "/tablebase", fen=fen)["missing"] == "KQQPvK"
    server.ask("PUT", BUILD, owner, ending="KQQPvK")
    wait_until(lambda: server.ask("GET", BUILD, owner)["tables_done"], 300)
    before = server.ask("DELETE", BUILD, owner)
    assert server.ask("PUT", BUILD, owner, ending="KQQPvK")["fraction"] >= before["fraction"]
    assert wait_for(server, owner, "done", 600)["tables"] == before["tables"]
    assert server.ask("POST", "/tablebase", fen=fen)["position"]["result"] == "win"
