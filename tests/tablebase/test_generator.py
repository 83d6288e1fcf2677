"""Our tables beside Syzygy's, the published totals, and their own moves."""

import csv
from contextlib import suppress
from itertools import permutations, product
from random import Random

import chess
import chess.syzygy
import pytest

from regence import Board, InvalidPositionError
from regence.tablebase import DamagedTableError, Syzygy, Tablebase, list_endings
from regence.tablebase.endings import ENDINGS, parse_ending
from regence.tablebase.files import encode_file
from regence.tablebase.generator import scheduler, verify
from tools.fuzz.syzygy import random_board
from tools.fuzz.syzygy_writer import wdl_file


@pytest.fixture(scope="module")
def tables(small_tables):
    return Tablebase(small_tables)


@pytest.fixture(scope="module")
def published(data):
    with open(data / "endgames/syzygy_stats_3to5.tsv", encoding="utf-8") as file:
        return {row["table"]: row for row in csv.DictReader(file, delimiter="\t")}


def assert_published_totals(totals, row):
    columns = {2: "win", 1: "cursed_win", 0: "draw", -1: "cursed_loss", -2: "loss"}
    for side, counts in (("wtm", totals.white_to_move), ("btm", totals.black_to_move)):
        assert counts == {wdl: int(row[f"{side}_{name}"]) for wdl, name in columns.items()}


def test_the_endings_have_their_published_names(published):
    assert sorted(list_endings()) == sorted(published)
    assert [len(list_endings(pieces)) for pieces in (3, 4, 5)] == [5, 35, 145]


def test_an_ending_leads_to_just_what_its_moves_reach():
    names = [ending.name for ending in parse_ending("KPvKP").successors]
    assert names == ["KPvK", "KQvKP", "KRvKP", "KBvKP", "KNvKP"]
    names = {ending.name for ending in parse_ending("KRvKP").successors}
    assert names == set("KQvK KRvK KBvK KNvK KPvK KQvKR KRvKR KRvKB KRvKN".split())
    for place, ending in enumerate(ENDINGS):
        assert set(ending.successors) <= set(ENDINGS[:place])


@pytest.mark.parametrize("name", list_endings(4))
def test_a_sample_follows_from_its_moves_and_the_totals_are_the_published_ones(
    tables, published, name, monkeypatch
):
    monkeypatch.setattr(verify, "_SAMPLE_ROWS", 600)
    assert_published_totals(tables.verify(name), published[name])


def test_a_sample_agrees_with_python_chess_on_syzygy(tables, data):
    chance = Random(25)
    with chess.syzygy.open_tablebase(data / "endgames/syzygy") as theirs:
        for name in list_endings(4) * 60:
            board = random_board(name, chance)
            found, peer = tables.probe(board), chess.Board(board.fen())
            assert found.wdl == theirs.probe_wdl(peer), board.fen()
            if not board.is_checkmate():
                dtz = theirs.probe_dtz(peer)
                assert found.dtz in (dtz, dtz + found.result), board.fen()


def en_passant_positions():
    for file, beside in product(range(8), (-1, 1)):
        for kings in permutations(range(64), 2):
            pieces = {24 + file: "P", 24 + file + beside: "p", kings[0]: "K", kings[1]: "k"}
            if len(pieces) == 4 and 0 <= file + beside < 8:
                board = chess.BaseBoard(None)
                board.set_piece_map({at: chess.Piece.from_symbol(it) for at, it in pieces.items()})
                yield f"{board.board_fen()} b - {'abcdefgh'[file]}3"


@pytest.mark.parametrize("step", [23, pytest.param(1, marks=pytest.mark.slow)])
def test_en_passant_agrees_with_syzygy(tables, data, step):
    theirs, changed = Syzygy(data / "endgames/syzygy"), 0
    for fen in list(en_passant_positions())[::step]:
        with suppress(InvalidPositionError):
            for board in (Board(fen), Board(fen).mirror()):
                assert tables.probe(board).wdl == theirs.probe_wdl(board), fen
            changed += tables.probe(Board(fen)) != tables.probe(Board(fen[:-2] + "-"))
    assert changed > 100


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("KQvK", 10), ("KRvK", 16), ("KPvK", 28), ("KBBvK", 19), ("KBNvK", 33), ("KQvKR", 35),
        ("KRvKB", 29), ("KRvKN", 40), ("KRvKP", 43), ("KPvKP", 33),
    ],
)  # fmt: skip
def test_the_longest_mates_are_the_known_ones(tables, name, moves, monkeypatch):
    monkeypatch.setattr(verify, "_SAMPLE_ROWS", 1)
    assert tables.verify(name).longest_mate == 2 * moves - 1


def test_distances_to_mate_are_those_of_a_public_suite(tables, data):
    lines = (data / "endgames/endgame-dm-4.epd").read_text(encoding="utf-8").splitlines()
    lines = [line for line in lines if line.strip() and not line.startswith("#")]
    assert len(lines) > 10
    for line in lines:
        board, operations = chess.Board.from_epd(line)
        dtm = tables.probe(Board(board.fen())).dtm
        assert (dtm + 1) // 2 == operations["dm"], line


def test_the_check_finds_a_wrong_value_that_has_the_right_checksum(tmp_path):
    tables, ending = Tablebase(tmp_path), parse_ending("KRvK")
    tables.build("KRvK")
    blocks = [tables.store.read_block(ending, number) for number in range(ending.blocks)]
    blocks[2] = blocks[2].replace(bytes([256 - 16]), bytes([256 - 15]))  # mates in 16
    compressed = [scheduler.compress_zstd(block) for block in blocks]
    tables.store.path_of(ending).write_bytes(b"".join(encode_file(ending, 0, compressed)))
    with pytest.raises(DamagedTableError, match="does not follow from its moves"):
        Tablebase(tmp_path).verify("KRvK", complete=True)


def test_the_check_finds_syzygy_files_that_differ(small_tables, data, tmp_path):
    real = Tablebase(small_tables, syzygy=data / "endgames/syzygy")
    assert real.verify("KRvK").compared > 50_000
    (tmp_path / "KRvK.rtbw").write_bytes(wdl_file("KRvK", Random(0)))
    with pytest.raises(DamagedTableError, match="differs from the Syzygy files"):
        Tablebase(small_tables, syzygy=tmp_path).verify("KRvK")


def test_the_files_do_not_depend_on_the_number_of_threads(tmp_path, tables):
    Tablebase(tmp_path).build("KPvK", threads=7)
    ending = parse_ending("KPvK")
    name = tables.store.path_of(ending).name
    assert (tmp_path / name).read_bytes() == (tables.folder / name).read_bytes()


def test_all_of_four_pieces_take_under_60_megabytes(tables):
    assert len(tables.built()) == 35
    assert sum(tables.built().values()) < 60e6


@pytest.mark.slow
@pytest.mark.parametrize("name", list_endings(4))
def test_every_position_agrees_with_syzygy(small_tables, data, name):
    totals = Tablebase(small_tables, syzygy=data / "endgames/syzygy").verify(name, complete=True)
    positions = sum(totals.white_to_move.values()) + sum(totals.black_to_move.values())
    assert totals.compared >= positions // 2  # Like pieces count twice in the totals.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "longest_mate"), [("KBBvKN", 78), ("KNNvKP", 115), ("KRPvKR", 74)]
)
def test_five_pieces_have_the_published_totals(cached_tables, published, name, longest_mate):
    tables = Tablebase(cached_tables)
    tables.build(name)
    totals = tables.verify(name)
    assert_published_totals(totals, published[name])
    assert totals.longest_mate == 2 * longest_mate - 1
