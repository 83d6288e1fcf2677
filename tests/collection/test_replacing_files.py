"""What the library's writers replace, and what they leave alone."""

import io
import os
from pathlib import Path

import pytest

from regence import ChessError, pgn
from regence.study import Collection, Filter, Output, convert
from tests.pgn.helpers import club_games

GAME = b'[White "Ann"]\n1. e4 *\n\n'


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def split(games, size, **more):
    return convert(GAME * games, "a.pgn", output=Output(split=size, **more))


def export_game(target, force):
    with Collection(":memory:") as collection:
        collection.import_games(GAME)
        collection.export(target, output=Output(force=force))


@pytest.mark.parametrize(
    "write",
    [
        lambda target, force: pgn.write(pgn.read(GAME), target, force=force),
        lambda target, force: convert(GAME, target, output=Output(force=force)),
        export_game,
    ],
)
def test_a_collection_is_replaced_only_by_force_and_not_while_it_is_open(write):
    with Collection("games") as collection:
        collection.import_games(GAME)
        with pytest.raises(ChessError, match="in use"):
            write("games", True)
    with pytest.raises(ChessError, match=r"it is a collection of games.*force=True"):
        write("games", False)
    with pytest.raises(ChessError, match=r"not what \.xlsx stands for"):
        write("games.xlsx", True)
    write("games", True)
    write("games", False)
    assert [game.headers["White"] for game in pgn.read("games")] == ["Ann"]


def test_games_may_be_written_back_to_the_file_that_they_are_read_from():
    pgn.write(club_games(5), "a.pgn")
    assert pgn.write((game for game in pgn.read("a.pgn")), "a.pgn") == 5


def test_no_games_replace_nothing():
    Path("a.pgn").write_bytes(GAME)
    assert pgn.write([], "a.pgn", force=True) == 0
    assert convert(GAME, "a.pgn", Filter(player="Nobody")).files == []
    assert pgn.write([], "b.pgn") == 0
    assert contents() == {"a.pgn": GAME, "b.pgn": b""}


def test_an_open_file_does_not_hide_an_input():
    Path("a.pgn").write_bytes(GAME)
    with open("a.pgn", "rb") as source, open("a.pgn", "ab") as target:
        for pair in ((source, "a.pgn"), ("a.pgn", target), ([io.BytesIO(GAME), source], target)):
            with pytest.raises(ChessError, match="being read"):
                convert(*pair, output=Output(force=True))
    assert contents() == {"a.pgn": GAME}


def test_a_file_that_appears_during_the_work_is_not_replaced():
    with pytest.raises(ChessError, match="something else"):
        convert(GAME, "a.pgn", on_progress=lambda _: Path("a.pgn").write_text("Notes"))
    assert contents() == {"a.pgn": b"Notes"}


def test_a_split_removes_the_earlier_parts_and_nothing_else():
    others = ["a.pgn", "a-2024.pgn", "a-1.pgn", "a-0005.pgn.bak", "aa-0005.pgn", "a-0005.csv"]
    for name in others:
        Path(name).write_bytes(GAME)
    assert len(split(9, 2).files) == 5
    parts = split(9, 4).files
    assert [len(list(pgn.read(path))) for path in parts] == [4, 4, 1]
    assert set(contents()) == {*others, *map(str, parts)}


def test_a_file_of_another_kind_with_a_parts_name_is_never_removed():
    split(3, 1)
    Path("a-0003.pgn").write_text("Notes")
    before = contents()
    with pytest.raises(ChessError, match=r"a-0003\.pgn: it holds something else"):
        convert(GAME, "a.pgn", output=Output(split=1), on_progress=pytest.fail)
    assert contents() == before
    split(1, 1, force=True)
    assert sorted(contents()) == ["a-0001.pgn", "a-0003.pgn"]


@pytest.mark.parametrize(
    ("name", "how"), [("a-0007.pgn", {"split": 5}), ("a-3.pgn", {"shares": [1, 1]})]
)
def test_what_may_be_an_earlier_part_is_removed_only_by_force(name, how):
    Path(name).write_bytes(GAME)
    with pytest.raises(ChessError, match="taken for one of the new parts"):
        convert(GAME, "a.pgn", output=Output(**how))
    assert contents() == {name: GAME}
    tally = convert(GAME, "a.pgn", output=Output(**how, force=True))
    assert set(contents()) == set(map(str, tally.files))


def test_an_earlier_part_is_not_removed_if_it_is_an_input():
    split(3, 1)
    before = contents()
    os.link("a-0003.pgn", "other")
    with pytest.raises(ChessError, match="being read"):
        convert("other", "a.pgn", output=Output(split=10, force=True))
    os.unlink("other")
    assert contents() == before


def test_a_failed_split_leaves_the_earlier_set_whole():
    def fail(tally):
        assert tally.written == 9
        raise OSError("the disk is full")

    split(4, 2)
    before = contents()
    with pytest.raises(OSError, match="full"):
        convert(GAME * 9, "a.pgn", output=Output(split=1), on_progress=fail)
    assert contents() == before


def test_ctrl_c_does_not_stop_half_of_a_set_from_appearing(monkeypatch):
    def replace_and_interrupt(path, target):
        monkeypatch.setattr(Path, "replace", replace)
        replace(path, target)
        raise KeyboardInterrupt

    split(4, 1)
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", replace_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        split(4, 2)
    assert [len(list(pgn.read(name))) for name in contents()] == [2, 2]
