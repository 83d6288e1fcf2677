"""Encodings, compression, damage, and reading in blocks and on several cores."""

import bz2
import gzip
import io
import lzma
import os
import zipfile
from functools import cache

import pyarrow as pa
import pytest

from regence import pgn
from regence.pgn.parser import blocks
from tests.pgn.helpers import NEXT, TAGS, all_in, club_games, random_tree, san

GAME = '[White "Björn ‘Œ’"]\n[Result "*"]\n\n1. e4 {très\nbien} e5\n2. Ke3 *\n\n'


def zstd(raw):
    return pa.compress(raw, "zstd", asbytes=True)


def zipped(raw, **others):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in {"games.pgn": raw, **others}.items():
            archive.writestr(name, contents)
    return file.getvalue()


def summary(game):
    return game.line, str(game), [(issue.line, issue.message) for issue in game.issues]


@pytest.fixture(scope="module")
def many():
    return "".join(f"{game}\n\n" for game in club_games(600)).encode()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings_and_line_ends(encoding, line_end):
    games = list(pgn.read((2 * GAME).replace("\n", line_end).encode(encoding)))
    assert list(map(summary, games)) == list(map(summary, pgn.read_text(2 * GAME)))
    assert (games[1].headers["White"], games[1].errors[0].line) == ("Björn ‘Œ’", 13)


def test_files_of_several_encodings_joined():
    encodings = ["cp1252", "utf-8-sig", "utf-16", "utf-8", "utf-16", "cp1252"]
    games = pgn.read(b"".join(GAME.encode(encoding) for encoding in encodings))
    assert [game.headers["White"] for game in games] == ["Björn ‘Œ’"] * 6


@pytest.mark.parametrize(
    "pack",
    [
        bytes,
        gzip.compress,
        bz2.compress,
        lzma.compress,
        zstd,
        zipped,
        lambda raw: zipped(zstd(raw)),
    ],
)
def test_every_kind_of_source(pack, many, tmp_path):
    path = tmp_path / "no-suffix"
    path.write_bytes(pack(many))
    expected = many.decode().split("\n\n[")[-1].strip()
    with path.open("rb") as file:
        for source in (path, str(path), pack(many), file):
            games = list(pgn.read(source))
            assert (len(games), str(games[-1])) == (600, f"[{expected}")


def test_text_files_and_mistaken_sources():
    assert san(next(pgn.read(io.StringIO(NEXT)))) == "g3 d5"
    with pytest.raises(ValueError, match="read_text"):
        pgn.read(NEXT)
    with pytest.raises(FileNotFoundError):
        pgn.read("e4")
    with pytest.raises(TypeError):
        pgn.read(None)


def test_an_archive_names_its_members():
    games, issues = all_in(zipped(NEXT, **{"b.PGN": GAME, "notes.txt": "1. e4 *"}))
    assert [game.headers["White"][0] for game in games] == ["C", "B"]
    assert games[1].errors[0].file.endswith("/b.PGN")
    assert [issue.file for issue in issues] == ["<text>/notes.txt"]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, zstd, lzma.compress])
def test_a_truncated_file_keeps_its_complete_games(pack, many):
    whole, _ = all_in(2 * many)
    packed = pack(many) + pack(many)
    games, issues = all_in(packed[: len(packed) * 7 // 8])
    complete = [str(game) for game in games if game.complete]
    assert len(complete) >= 600
    assert complete == list(map(str, whole[: len(complete)]))
    assert len(games) - len(complete) <= 1
    if issues:
        assert "cut off" in issues[0].reason
    else:
        assert "game_cut_off" in [error.code for error in games[-1].errors]


def test_a_file_that_breaks_off_gives_a_python_warning(many):
    with pytest.warns(pgn.PgnWarning, match="cut off"):
        list(pgn.read(gzip.compress(many)[:-500]))


def test_a_file_that_is_not_pgn():
    assert all_in(b"") == ([], [])
    games, issues = all_in(b"\x89PNG\r\n" + bytes(range(256)) * 50)
    assert not games
    assert "it is not PGN" in issues[-1].reason


@cache
def awkward_games():
    quoting = f'{TAGS}1. e4 {{as in 1. d4 1-0\n\n[Event "Old"]\n}} e5 *\n'
    fragments = [GAME, quoting, f"{TAGS}1. e4 {{open 1-0\n", "Round two\n\n", "1. c4 c5 *\n", TAGS]
    return "".join(f"{fragments[seed % 6]}\n{random_tree(seed)}\n\n" for seed in range(60)).encode()


@pytest.mark.parametrize("size", [300, 1000, 4096])
def test_blocks_of_any_size_give_the_same_games(size, monkeypatch):
    expected = list(map(summary, pgn.read(awkward_games())))
    monkeypatch.setattr(blocks, "BLOCK_SIZE", size)
    assert list(map(summary, pgn.read(awkward_games()))) == expected


def reader_and_summary(game):
    return os.getpid(), summary(game)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_workers_give_the_same_games_in_order(pack, tmp_path, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 4096)
    path = tmp_path / "games.pgn"
    path.write_bytes(pack(awkward_games()))
    readers, summarys = zip(*pgn.map_games(reader_and_summary, path, workers=2), strict=True)
    assert list(summarys) == list(map(summary, pgn.read(path)))
    assert os.getpid() not in readers


def test_a_function_that_cannot_reach_a_worker():
    with pytest.raises(TypeError, match="top of a module"):
        pgn.map_games(lambda game: 1, b"", workers=2)


@pytest.mark.parametrize(("suffix", "unpack"), [("", bytes), (".gz", gzip.decompress)])
def test_a_file_is_written_whole_or_not_at_all(suffix, unpack, tmp_path):
    path, game = tmp_path / f"games.pgn{suffix}", random_tree(1)
    assert pgn.write([game, game], path) == 2
    with pytest.raises(TypeError):
        pgn.write([game, None], path)
    assert unpack(path.read_bytes()).decode() == f"{game}\n\n" * 2
    assert list(tmp_path.iterdir()) == [path]
