"""Probing, ranking moves, and the life of the tables' files."""

import errno
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import regence
from regence import Board, ChessError, Move
from regence.tablebase import (
    DamagedTableError,
    MissingTableError,
    Probe,
    Tablebase,
    TablebaseError,
    ending_of,
    list_endings,
    store,
)
from regence.tablebase.endings import parse_ending
from regence.tablebase.generator import scheduler
from regence.tablebase.reader import Reader
from tools.fuzz.syzygy import random_board

ROOK = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"
PAWN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
LUCENA = "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"


@pytest.fixture(scope="module")
def tables(small_tables):
    return Tablebase(small_tables)


def file_of(tables, name):
    return tables.store.path_of(parse_ending(name))


def test_probe_builds_what_it_needs_in_the_cache(saved_games):
    assert regence.tablebase.probe(Board(ROOK)) == Probe(2, 27, 27, 1)
    assert list(Tablebase().built()) == ["KRvK"]
    assert Tablebase().folder.is_relative_to(saved_games.parents[1])


def test_a_missing_table_gives_no_answer_unless_it_may_be_built(tmp_path):
    tables = Tablebase(tmp_path / "new")
    assert tables.probe(Board(ROOK), build=False) is None
    assert tables.probe_moves(Board(ROOK), build=False) is None
    assert tables.probe(Board(LUCENA)) is None
    assert not tables.folder.exists()
    Tablebase(tables.folder).build("KRvK")
    assert tables.probe(Board(ROOK), build=False).dtm == 27


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("k7/8/1K6/8/8/8/8/7R w", Probe(2, 1, 1, 1)),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 80", Probe(2, 1, 1, 1)),
        ("k7/8/1K6/8/8/8/8/7R w - - 100 80", Probe(2, 1, 1, 0)),
        ("k7/8/1K6/8/8/8/8/7R b", Probe(-2, -2, -2, -1)),
        ("k7/8/1K6/8/8/8/8/7R b - - 99 80", Probe(-2, -2, -2, 0)),
        ("k6R/8/1K6/8/8/8/8/8 b - - 100 80", Probe(-2, 0, 0, -1)),
        ("k7/8/1Q6/8/8/8/8/7K b", Probe(0, 0, 0, 0)),
        ("k7/8/8/8/8/8/8/7K b", Probe(0, 0, 0, 0)),
    ],
)
def test_mates_stalemates_and_the_clock(tables, fen, expected):
    assert tables.probe(Board(fen)) == expected


@pytest.mark.parametrize(
    "board",
    [
        Board(),
        Board("4k3/8/8/8/8/8/8/R3K3 w Q"),
        Board(ROOK, variant="atomic"),
        Board(ROOK, variant="kingofthehill"),
        Board("4k3/8/8/8/8/8/PPPP4/4K3 w"),
    ],
)
def test_no_table_has_other_positions(tables, board):
    assert (tables.probe(board), tables.probe_moves(board), ending_of(board)) == (None, None, None)


def test_chess960_is_chess(tables):
    assert tables.probe(Board(ROOK, variant="chess960")).dtm == 27


@pytest.mark.parametrize("name", ["KRPvKQ", "KQvKRP", "kqvkpr", " KQKRP "])
def test_a_name_may_have_either_side_first(name):
    assert parse_ending(name).name == "KRPvKQ"


@pytest.mark.parametrize("name", ["", "KvK", "RvK", "KXvK", "KRPvKRP", "../KRvK", "K" * 10**6])
def test_a_bad_name_is_refused(tmp_path, name):
    with pytest.raises(TablebaseError):
        Tablebase(tmp_path).build(name)


def test_bad_arguments_are_refused(tables):
    with pytest.raises(TypeError, match=r"regence\.Board"):
        tables.probe(ROOK)
    with pytest.raises(ChessError, match="from 3 to 5"):
        list_endings(6)
    with pytest.raises(ChessError, match="threads"):
        tables.build("KRvK", threads=0)


def test_reflections_and_colours_give_the_same_answer(tables):
    chance = Random(1)
    for name in list_endings(4) * 10:
        board = random_board(name, chance)
        placement, rest = board.fen().split(" ", 1)
        mirrored = "/".join(rank[::-1] for rank in placement.split("/"))
        found = tables.probe(board)
        assert tables.probe(board.mirror()) == tables.probe(Board(f"{mirrored} {rest}")) == found


@pytest.mark.parametrize("with_own_tables", [True, False])
def test_the_first_move_converts_every_win_within_the_rule(tables, data, tmp_path, with_own_tables):
    """Each game starts with as little time left as the win allows."""
    winner = tables if with_own_tables else Tablebase(tmp_path, syzygy=data / "endgames/syzygy")
    chance, wins = Random(2), 0
    for name in ["KRvK", "KPvK", "KBNvK", "KQvKR", "KRvKN", "KRvKP", "KPvKP", "KNPvK"] * 5:
        board = random_board(name, chance)
        found = tables.probe(board)
        if found.wdl < 2:
            continue
        clock = 100 - found.dtz - (not with_own_tables)
        board, color = Board(board.fen().replace(" 0 1", f" {clock} 60")), board.turn
        while not board.is_checkmate():
            assert not board.is_fifty_moves(), board.fen()
            assert not board.is_repetition(), board.fen()
            player = winner if board.turn == color else tables
            board.push(next(iter(player.probe_moves(board, build=False))))
        assert board.turn != color
        wins += 1
    assert wins > 12


def test_with_time_to_spare_the_first_move_is_the_quickest_mate(tables):
    board = Board(PAWN)
    distance = tables.probe(board).dtm
    for _ in range(distance):
        move, outcome = next(iter(tables.probe_moves(board).items()))
        assert outcome.dtm == tables.probe(board).dtm
        board.push(move)
    assert board.is_checkmate()
    assert tables.probe_moves(board) == {}


def test_a_third_repetition_is_no_win(tables):
    board = Board(ROOK)
    for uci in "a1a2 e5e6 a2a1 e6e5 a1a2 e5e6 a2a1 e6e5".split():
        board.push_uci(uci)
    outcome = tables.probe_moves(board)[Move.from_uci("a1a2")]
    assert (outcome.wdl, outcome.result) == (2, 0)


def test_syzygy_answers_behind_our_own_tables(data, tmp_path, monkeypatch):
    monkeypatch.setenv("REGENCE_SYZYGY", str(data / "endgames/syzygy"))
    tables = regence.tablebase.default_tablebase()
    assert tables.probe(Board(ROOK), build=False) == Probe(2, None, 27, 1)
    on_the_limit = Board(ROOK.replace("0 1", "73 60"))
    assert tables.probe(on_the_limit, build=False) == Probe(2, None, 27, 1, is_exact=False)
    assert pickle.loads(pickle.dumps(tables)).syzygy.largest == 4
    assert regence.tablebase.probe(on_the_limit) == Probe(2, 27, 27, 1)


def test_any_damage_is_noticed_and_mended(tmp_path):
    tables, chance = Tablebase(tmp_path), Random(3)
    tables.build("KRvK")
    path = file_of(tables, "KRvK")
    whole = path.read_bytes()
    boards = [random_board("KRvK", chance) for _ in range(300)]
    expected = [tables.probe(board) for board in boards]
    places = [*range(0, 100, 3), *chance.sample(range(len(whole)), 15)]
    damaged = [whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in places]
    tables.build("KQvK")
    for content in [*damaged, b"", whole[:50], whole[:-1], file_of(tables, "KQvK").read_bytes()]:
        path.write_bytes(content)
        with pytest.raises(DamagedTableError):
            Tablebase(tmp_path).verify("KRvK")
        fresh = Tablebase(tmp_path)
        assert [fresh.probe(board) for board in boards] == expected
        assert path.read_bytes() == whole


def test_a_build_replaces_a_damaged_table_that_it_depends_on(tmp_path):
    Tablebase(tmp_path).build("KPvK")
    path = file_of(Tablebase(tmp_path), "KQvK")
    whole = path.read_bytes()
    path.write_bytes(whole[:-9] + bytes(9))
    tables = Tablebase(tmp_path)
    assert tables.plan("KPvK").endings == ("KQvK",)
    tables.build("KPvK")
    assert path.read_bytes() == whole


def test_a_table_that_is_deleted_while_in_use_is_built_again(tmp_path):
    tables = Tablebase(tmp_path)
    tables.build("KPvK")
    assert tables.probe(Board(PAWN)).wdl == 2
    file_of(tables, "KPvK").unlink()
    assert tables.probe(Board("7k/8/5K2/7P/8/8/8/8 w")).wdl == 0


@pytest.mark.parametrize("cause", ["not a folder", "full"])
def test_a_folder_that_cannot_be_written_fails_only_an_explicit_build(tmp_path, monkeypatch, cause):
    def fill_the_disk(*_):
        yield b"a part"
        raise OSError(errno.ENOSPC, "No space left on device")

    folder = tmp_path / "cache"
    if cause == "full":
        monkeypatch.setattr(store, "encode_file", fill_the_disk)
        with pytest.raises(TablebaseError, match="No space left"):
            Tablebase(folder).build("KPvK")
        assert not list(folder.iterdir())
        monkeypatch.undo()
        monkeypatch.setattr(store.TableStore, "_write", lambda *_: list(fill_the_disk()))
    else:
        folder.touch()
        with pytest.raises(TablebaseError, match="cannot be saved here"):
            Tablebase(folder).build("KPvK")
    assert Tablebase(folder).probe(Board(PAWN)).dtm == 43


def test_a_stopped_build_goes_on_from_its_checkpoints(tmp_path, tables, monkeypatch):
    class Stop(Exception):
        pass

    def stop_half_way(progress):
        if len(list(tmp_path.glob("KPvK*.checkpoint"))) >= 24:
            raise Stop

    solved = []

    class CountingSolver(scheduler.PartSolver):
        def solve(self):
            solved.append(self)
            return super().solve()

    monkeypatch.setattr(scheduler, "SMALL_PIECES", 2)
    threads = threading.active_count()
    with pytest.raises(Stop):
        Tablebase(tmp_path).build("KPvK", threads=2, progress=stop_half_way)
    assert threading.active_count() <= threads
    checkpoints = sorted(tmp_path.glob("KPvK*"))
    assert all(path.suffix == ".checkpoint" for path in checkpoints)
    checkpoints[0].write_bytes(b"damaged")

    monkeypatch.setattr(scheduler, "PartSolver", CountingSolver)
    Tablebase(tmp_path).build("KPvK")
    assert len(solved) == 48 - len(checkpoints) + 1
    (path,) = tmp_path.glob("KPvK*")
    assert path.read_bytes() == file_of(tables, "KPvK").read_bytes()


def test_progress_only_grows_and_ends_at_one(tmp_path):
    reports = []
    Tablebase(tmp_path).build("KPvK", progress=reports.append)
    fractions = [report.fraction for report in reports]
    assert fractions == sorted(fractions)
    assert (reports[0].tables_done, reports[-1].tables_done, fractions[-1]) == (0, 5, 1)


def test_a_plan_lists_what_is_missing_in_order(tables):
    plan = tables.plan("KRPvKR")
    assert plan.endings == ("KQRvKR", "KRRvKR", "KRBvKR", "KRNvKR", "KRPvKR")
    assert 1e8 < plan.memory < 8e9
    assert 2e8 < plan.disk < 2e9
    assert plan.seconds > 0
    assert tables.plan(list_endings(4)).endings == ()


def test_threads_that_need_one_table_all_get_their_answer(tmp_path):
    tables, answers = Tablebase(tmp_path), []
    threads = [
        threading.Thread(target=lambda: answers.append(tables.probe(Board(PAWN)))) for _ in range(6)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [answer.dtm for answer in answers] == [43] * 6


def test_programs_that_share_a_folder_build_each_small_table_once(tmp_path, monkeypatch):
    saved, save = [], store.TableStore.save

    def count_and_save(self, ending, blocks):
        saved.append(ending.name)
        save(self, ending, blocks)

    monkeypatch.setattr(store.TableStore, "save", count_and_save)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: Tablebase(tmp_path).probe(Board(PAWN)), range(4)))
    assert [answer.dtm for answer in answers] == [43] * 4
    assert sorted(saved) == sorted(list_endings(3))


def test_a_reader_with_room_for_one_block_gives_the_same_answers(tables):
    reader, chance = Reader(tables.store.read_block, 1), Random(4)
    for name in list_endings(4) * 3:
        board = random_board(name, chance)
        assert reader.probe(board) == tables.probe(board)


def test_deleting_a_table(tmp_path):
    tables = Tablebase(tmp_path)
    tables.probe(Board(PAWN))
    tables.delete(["KPvK", "KRPvKR"])
    assert "KPvK" not in tables.built()
    assert tables.probe(Board(PAWN), build=False) is None
    with pytest.raises(MissingTableError, match="regence tablebase build KPvK"):
        tables.verify("KPvK")
