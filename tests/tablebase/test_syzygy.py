"""`Syzygy` on the real files of three and four pieces."""

import csv
import os
import pickle
import re
import shutil
from random import Random

import chess
import chess.syzygy
import pytest

from regence import Board
from regence.tablebase.errors import TablebaseError
from regence.tablebase.syzygy.tables import Syzygy
from tests.concurrency import run_in_child, run_in_threads
from tests.helpers import run
from tests.systems import skip_for_lack_of_something
from tests.tablebase.syzygy_oracles import en_passant_boards, fathom_wdl
from tools.fuzz.syzygy import random_board

BISHOP_AND_KNIGHT = "8/2K5/4B3/3N4/8/8/4k3/8 b - - 0 1"


@pytest.fixture(scope="module")
def folder(data):
    return data / "endgames/syzygy"


@pytest.fixture(scope="module")
def tables(folder):
    return Syzygy(folder)


def values(tables, board):
    return tables.probe_wdl(board), tables.probe_dtz(board)


def assert_agree(tables, folder, boards):
    with chess.syzygy.open_tablebase(folder) as theirs, fathom_wdl(folder) as fathom:
        for board in boards:
            their_board = chess.Board(board.fen())
            assert values(tables, board) == values(theirs, their_board), board.fen()
            assert tables.probe_wdl(board) == fathom(their_board), board.fen()


@pytest.mark.parametrize("count", [60, pytest.param(2000, marks=pytest.mark.slow)])
def test_random_positions_of_every_ending(tables, folder, count):
    chance = Random(count)
    assert (len(tables.endings), tables.largest) == (35, 4)
    assert_agree(tables, folder, (random_board(name, chance) for name in tables.endings * count))


@pytest.mark.parametrize("count", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_en_passant(tables, folder, count):
    assert_agree(tables, folder, en_passant_boards("KPvKP", Random(count), count))


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("8/8/8/8/8/8/8/K1k5 w", (0, 0)),
        ("R3k3/8/4K3/8/8/8/8/8 b", (-2, -1)),  # mated
        ("4k3/8/4K3/8/8/8/8/R7 w", (2, 1)),  # mate in one, from the other side's values
        ("7k/5Q2/6K1/8/8/8/8/8 b", (0, 0)),  # stalemate
        ("8/k1P5/2K5/8/8/8/8/8 w", (2, 1)),
        ("4k3/8/4K3/8/8/8/8/R7 w - - 99 80", (2, 1)),
    ],
)
def test_positions_at_the_end_of_a_game(tables, fen, expected):
    assert values(tables, Board(fen)) == expected


def test_known_values(tables, data):
    with open(data / "endgames/shakmaty_wdl_dtz.csv", encoding="ascii") as file:
        rows = [
            (Board(row["epd"]), int(row["wdl"]), int(row["dtz"])) for row in csv.DictReader(file)
        ]
    rows = [row for row in rows if len(row[0].piece_map()) <= 4]
    assert len(rows) > 100
    assert [(board, *values(tables, board)) for board, _, _ in rows] == rows


def test_distances_agree_with_the_fathom_command(tables, folder):
    fathom = shutil.which("fathom") or shutil.which("fathom", path="/usr/games")
    fathom = fathom or skip_for_lack_of_something("fathom is not installed")
    chance = Random(3)
    for board in (random_board(name, chance) for name in tables.endings):
        if board.legal_moves:
            output = run(fathom, f"--path={folder}", board.fen()).stdout
            assert f'[DTZ "{abs(tables.probe_dtz(board))}"]' in output, board.fen()


@pytest.mark.parametrize(
    ("fen", "variant"),
    [
        ("4k3/8/8/8/8/8/8/R3K3 w Q", "standard"),
        ("4k3/8/8/8/8/8/r7/RQ2K3 w", "standard"),
        (chess.STARTING_FEN, "standard"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "atomic"),
        ("4k3/8/8/8/8/8/8/R3K3[] w", "crazyhouse"),
    ],
)
def test_a_position_that_is_not_covered(tables, fen, variant):
    assert values(tables, Board(fen, variant=variant)) == (None, None)


def test_chess960_is_covered(tables):
    assert values(tables, Board(BISHOP_AND_KNIGHT, variant="chess960")) == (-2, -53)


def test_absent_files_give_none_and_never_a_wrong_value(tables, folder, tmp_path):
    chance = Random(4)
    for path in chance.sample(sorted(folder.iterdir()), 50):
        shutil.copy(path, tmp_path)
    some = Syzygy(tmp_path)
    answers = set()
    with chess.syzygy.open_tablebase(tmp_path) as theirs:
        for board in (random_board(name, chance) for name in tables.endings * 10):
            for metric in ("wdl", "dtz"):
                value = getattr(some, f"probe_{metric}")(board)
                answers.add(value is None)
                assert value in (None, getattr(tables, f"probe_{metric}")(board))
                assert getattr(theirs, f"get_{metric}")(chess.Board(board.fen())) in (None, value)
    assert answers == {True, False}


def test_several_folders(folder, tmp_path):
    wdl, dtz = tmp_path / "wdl", tmp_path / "dtz é"
    shutil.copytree(folder, wdl, ignore=shutil.ignore_patterns("*.rtbz"))
    shutil.copytree(folder, dtz, ignore=shutil.ignore_patterns("*.rtbw"))
    board = Board(BISHOP_AND_KNIGHT)
    assert values(Syzygy(wdl), board) == (-2, None)
    for path in ([wdl, str(dtz)], f"{wdl}{os.pathsep}{dtz}{os.pathsep}", iter((wdl, dtz, folder))):
        assert values(Syzygy(path), board) == (-2, -53)


def test_a_folder_without_tables_is_refused(folder, tmp_path):
    for name in ("KvKQ.rtbw", "KQvK.rtbw.part", "KvK.rtbw", "KQQQQQQvK.rtbw"):
        (tmp_path / name).touch()
    (tmp_path / "KQvK.rtbw").mkdir()
    for path, code in [
        (tmp_path, "no_syzygy_files"), ([folder, tmp_path / "absent"], "no_such_folder"),
        (folder / "KQvK.rtbw", "not_a_folder"), ("", "no_syzygy_folder"), ([], "no_syzygy_folder"),
    ]:  # fmt: skip
        with pytest.raises(TablebaseError) as caught:
            Syzygy(path)
        assert caught.value.code == code


def test_arguments_of_the_wrong_type(tables):
    for path in (None, 3, b"folder", [None]):
        with pytest.raises(TypeError, match="path of a folder"):
            Syzygy(path)
    for board in (None, BISHOP_AND_KNIGHT, chess.Board(BISHOP_AND_KNIGHT)):
        with pytest.raises(TypeError, match=re.escape("expected a regence.Board")):
            tables.probe_dtz(board)


def test_it_works_after_closing_pickling_and_a_change_of_folder(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(folder.parent)
    with Syzygy("syzygy") as tables:
        assert tables.probe_wdl(Board(BISHOP_AND_KNIGHT)) == -2
    monkeypatch.chdir(tmp_path)
    assert len(pickle.dumps(tables)) < 200 + len(str(folder))
    for each in (tables, pickle.loads(pickle.dumps(tables))):
        assert values(each, Board(BISHOP_AND_KNIGHT)) == (-2, -53)


def test_threads_open_probe_and_close_at_once(tables, folder):
    chance = Random(5)
    boards = [random_board(name, chance) for name in tables.endings * 3]
    shared = Syzygy(folder)

    def probe_all():
        found = []
        for number, board in enumerate(boards):
            found.append(values(shared, board))
            if number % 40 == 39:
                shared.close()
        return found

    assert run_in_threads(probe_all) == [[values(tables, board) for board in boards]] * 4


def test_a_forked_child_uses_open_files_and_opens_others(folder):
    tables, board = Syzygy(folder), Board(BISHOP_AND_KNIGHT)
    assert tables.probe_wdl(board) == -2
    assert run_in_child(lambda: values(tables, board)) == (-2, -53)
