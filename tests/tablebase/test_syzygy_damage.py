"""A damaged Syzygy file gives an error that names it, and never a crash."""

import os
import shutil
import signal
import sys
from random import Random

import pytest

from regence import Board
from regence.tablebase.errors import DamagedTableError, TablebaseError
from regence.tablebase.syzygy.tables import Syzygy
from tests.helpers import run
from tests.systems import PROC
from tools.fuzz.syzygy import probe_damaged, random_board
from tools.fuzz.syzygy_writer import sealed, wdl_file

ROOK = Board("4k3/8/8/8/8/8/8/R3K3 w")
IN_USE = "Windows lets nobody change a file that is mapped"


@pytest.fixture(scope="module")
def real(data):
    return data / "endgames/syzygy"


@pytest.fixture(scope="module")
def large_content():
    """A file that is too large to be copied into memory, and so is mapped."""
    return wdl_file("KRBvKRB", Random(0))


def quiet_board(tables, ending):
    chance = Random(0)
    while tables.probe_wdl(board := random_board(ending, chance)) is None:
        pass
    return board


def error_for(folder, name, content):
    (folder / name).write_bytes(content)
    with pytest.raises(DamagedTableError) as caught:
        Syzygy(folder).probe_dtz(ROOK)
    assert caught.value.text == str(folder / name)
    return caught.value


def test_the_real_files_are_sound(real):
    steps = []
    assert Syzygy(real).verify(lambda *step: steps.append(step)) == []
    assert steps == [(done, 70) for done in range(1, 71)]


def test_every_cut_and_every_changed_byte_is_noticed(real, tmp_path):
    content = (real / "KRvK.rtbw").read_bytes()
    for at in range(len(content)):
        assert error_for(tmp_path, "KRvK.rtbw", content[:at]).code == "table_size"
        error_for(
            tmp_path, "KRvK.rtbw", content[:at] + bytes([content[at] ^ 4]) + content[at + 1 :]
        )


@pytest.mark.parametrize(
    ("source", "code"),
    [("KQvK.rtbw", "table_ending"), ("KPvK.rtbw", "table_ending"), ("KRvK.rtbz", "not_syzygy")],
)
def test_a_file_under_the_wrong_name(real, tmp_path, source, code):
    assert error_for(tmp_path, "KRvK.rtbw", (real / source).read_bytes()).code == code


def test_a_symbol_that_contains_itself(real, tmp_path):
    content = bytearray((real / "KRvK.rtbw").read_bytes()[:-16])
    content[0x22:0x25] = bytes(3)  # the first symbol
    assert error_for(tmp_path, "KRvK.rtbw", sealed(bytes(content))).code == "table_header"


def test_verify_names_the_damaged_file_and_the_others_still_work(real, tmp_path):
    for name in ("KRvK.rtbw", "KRvK.rtbz"):
        shutil.copyfile(real / name, tmp_path / name)
    os.truncate(tmp_path / "KRvK.rtbz", 4112)
    tables = Syzygy(tmp_path)
    assert [error.text for error in tables.verify()] == [str(tmp_path / "KRvK.rtbz")]
    assert tables.probe_wdl(ROOK) == 2


def test_a_file_that_has_gone_is_tried_again(real, tmp_path):
    shutil.copyfile(real / "KRvK.rtbw", tmp_path / "KRvK.rtbw")
    tables = Syzygy(tmp_path)
    (tmp_path / "KRvK.rtbw").unlink()
    with pytest.raises(TablebaseError, match="cannot be read"):
        tables.probe_wdl(ROOK)
    shutil.copyfile(real / "KRvK.rtbw", tmp_path / "KRvK.rtbw")
    assert tables.probe_wdl(ROOK) == 2


@pytest.mark.parametrize("count", [200, pytest.param(5000, marks=pytest.mark.slow)])
def test_damage_under_a_right_checksum_is_safe(real, count):
    chance = Random(count)
    accepted = set()
    for _ in range(count):
        ending = chance.choice(["KRvK", "KPvK", "KPPvK", "KRvKR", "KRRvK"])
        files = {path.name: path.read_bytes() for path in sorted(real.glob(f"{ending}.*"))}
        name = chance.choice(list(files))
        content = bytearray(files[name][:-16])
        for _ in range(chance.choice([1, 1, 3, 20])):
            reach = min(len(content), chance.choice([64, 2000, len(content)]))
            content[chance.randrange(reach)] = chance.randrange(256)
        accepted.add(probe_damaged(name, files, sealed(bytes(content)), chance))
    assert accepted == {True, False}


def test_verify_finds_damage_in_blocks_without_the_checksum(real, tmp_path):
    content = (real / "KBNvK.rtbz").read_bytes()[:-16]
    (tmp_path / "KBNvK.rtbz").write_bytes(
        sealed(content[:200_000] + bytes(4096) + content[204_096:])
    )
    assert [error.code for error in Syzygy(tmp_path).verify()] == ["table_data"]


def test_a_changed_byte_in_a_mapped_file_is_found_at_the_first_probe(tmp_path, large_content):
    content = bytearray(large_content)
    content[len(content) // 2] ^= 1
    (tmp_path / "KRBvKRB.rtbw").write_bytes(content)
    with Syzygy(tmp_path) as tables:
        with pytest.raises(DamagedTableError, match="checksum"):
            quiet_board(tables, "KRBvKRB")
        assert [error.code for error in tables.verify()] == ["table_checksum"]


def test_an_unfinished_download_of_the_full_size(tmp_path, large_content):
    (tmp_path / "KRBvKRB.rtbw").write_bytes(large_content[:-100_000] + bytes(100_000))
    with Syzygy(tmp_path) as tables, pytest.raises(DamagedTableError, match="checksum"):
        quiet_board(tables, "KRBvKRB")


@pytest.mark.unix(IN_USE)
@pytest.mark.parametrize("kept", [0, 0.5, 0.999999])
def test_a_file_that_is_cut_while_it_is_mapped(tmp_path, large_content, kept):
    path = tmp_path / "KRBvKRB.rtbw"
    path.write_bytes(large_content)
    tables = Syzygy(tmp_path)
    board = quiet_board(tables, "KRBvKRB")
    value = tables.probe_wdl(board)
    os.truncate(path, int(kept * len(large_content)))
    with pytest.raises(DamagedTableError, match="while it was open"):
        tables.probe_wdl(board)
    path.write_bytes(large_content)
    tables.close()
    assert tables.probe_wdl(board) == value


@pytest.mark.unix(IN_USE)
def test_a_fault_in_another_mapping_is_not_hidden(tmp_path, large_content):
    (tmp_path / "KRBvKRB.rtbw").write_bytes(large_content)
    script = """
import mmap, resource, sys, tempfile
from regence.tablebase.syzygy.tables import Syzygy
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
assert not Syzygy(sys.argv[1]).verify()
with tempfile.TemporaryFile() as file:
    file.truncate(8192)
    mapping = mmap.mmap(file.fileno(), 8192)
    file.truncate(0)
    mapping[5000]
"""
    assert run(sys.executable, "-c", script, tmp_path).returncode == -signal.SIGBUS


@pytest.mark.unix(PROC)
def test_an_open_file_holds_no_descriptor_and_closing_unmaps_it(tmp_path, large_content):
    def is_mapped():
        with open("/proc/self/maps", encoding="utf-8") as maps:
            return str(tmp_path) in maps.read()

    (tmp_path / "KRBvKRB.rtbw").write_bytes(large_content)
    descriptors = set(os.listdir("/proc/self/fd"))
    with Syzygy(tmp_path) as tables:
        quiet_board(tables, "KRBvKRB")
        assert is_mapped()
        assert len(os.listdir("/proc/self/fd")) <= len(descriptors)
    assert not is_mapped()
