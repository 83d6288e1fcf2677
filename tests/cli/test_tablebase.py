import re
import subprocess

import pytest

from regence.tablebase import Tablebase
from regence.tablebase.endings import parse_ending
from tests.helpers import program, regence, wait_until
from tests.manual.pages import PAGES
from tests.systems import OWN_CONSOLE, press_ctrl_c

PAWN = "4k3/8/8/8/8/8/4P3/4K3 w"


def test_building_listing_checking_and_deleting():
    first, last = regence("tablebase", "build", "kvkp").stdout.splitlines()
    assert re.match(r"Building KPvK and 4 other tables takes about .* of memory and .* disk", first)
    assert last.startswith("Built 5 tables")
    assert regence("tablebase", "build", "--pieces", "3").stdout == "That is built already.\n"
    assert regence("tablebase", "list").stdout.splitlines()[-1].startswith("5 tables (")
    checked = regence("tablebase", "verify").stdout
    assert "KPvK    White to move wins 76.5% and loses 0.0%. The longest mate takes 28" in checked
    assert checked.endswith("Checked 5 tables, and found no fault.\n")
    assert regence("tablebase", "delete", "KPvK", "KRPvKR").stdout.startswith("Deleted 1 table (")
    assert len(Tablebase().built()) == 4


def test_a_dry_run_builds_nothing():
    done = regence("tablebase", "build", "--pieces", "5", "--dry-run")
    assert "144 other tables" in done.stdout
    assert " GB of disk" in done.stdout
    assert not Tablebase().folder.exists()


def test_a_damaged_table_is_reported_and_built_again():
    regence("tablebase", "build", "KRvK")
    (path,) = Tablebase().folder.iterdir()
    whole = path.read_bytes()
    for damaged, cause in ((whole[:-1] + b"?", "checksum is wrong"), (whole[:-1], "cut off")):
        path.write_bytes(damaged)
        done = regence("tablebase", "verify")
        assert (done.returncode, cause in done.stderr, path.name in done.stderr) == (1, True, True)
        assert "Built 1 table" in regence("tablebase", "build", "KRvK").stdout
        assert path.read_bytes() == whole


def test_a_check_builds_the_small_tables_that_it_needs_and_counts_each_fault_once():
    regence("tablebase", "build", "KPvK")
    regence("tablebase", "delete", "KQvK")
    (rook,) = Tablebase().folder.glob("KRvK*")
    rook.write_bytes(rook.read_bytes()[:-1] + b"?")
    assert regence("tablebase", "verify").stdout.endswith("Checked 4 tables, and found 1 fault.\n")
    assert regence("tablebase", "verify").stdout.endswith("5 tables, and found no fault.\n")


def test_an_unfinished_table_is_listed_and_deleted():
    Tablebase().store.save_checkpoint(parse_ending("KRPvKR"), range(1), [bytes(5000)])
    assert "KRPvKR      5.0 kB  unfinished" in regence("tablebase", "list").stdout
    assert regence("tablebase", "delete", "KRPvKR").stdout == "Deleted 1 table (5.0 kB).\n"


def test_a_probe_prints_what_the_manual_shows():
    lines = regence("tablebase", "probe", PAWN).stdout.splitlines()
    assert "\n".join(lines) in PAGES["docs/endgames.md"]
    assert len(lines) == 7


def test_a_probe_counts_the_fifty_moves():
    done = regence("tablebase", "probe", "8/8/8/4k3/8/8/8/R3K3 b - - 90 70")
    assert done.stdout.startswith("Black to move: draw by the fifty-move rule")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["build"], "name an ending"),
        (["build", "KRPvKRP"], "3 to 5 pieces"),
        (["build", "rook"], "as in KRPvKR"),
        (["build", "--pieces", "6"], "--pieces"),
        (["verify", "KRPvKR"], "regence tablebase build KRPvKR"),
        (["probe", "1K1k4/1P6/8/8/8/8/r7/2R5 w"], "regence tablebase build KRPvKR"),
        (["probe", "4k3/8/8/8/8/8/8/R3K3 w Q"], "castling"),
        (["probe", "4k3/8/8/8/8/8/PPPP4/4K3 w"], "--syzygy"),
        (["probe", "4k3/8 w"], "malformed FEN"),
        (["probe", PAWN, "--syzygy", "nowhere"], "no such folder"),
    ],
)
def test_wrong_usage(words, message):
    done = regence("tablebase", *words, COLUMNS="300")
    assert done.returncode
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_ctrl_c_stops_a_build_and_leaves_only_whole_tables():
    command = [program("regence"), "tablebase", "build", "--pieces", "4", "--quiet"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **OWN_CONSOLE) as process:
        wait_until(lambda: len(Tablebase().built()) >= 5)
        press_ctrl_c(process)
        text = process.communicate(timeout=30)[1]
    assert (process.returncode, "Run the same command" in text) == (130, True)
    tables = Tablebase()
    assert len(list(tables.folder.iterdir())) == len(tables.built()) < 35
    assert tables.plan(tables.built()).endings == ()
