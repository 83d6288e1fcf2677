"""Files that are not Unicode: how they are read, what is said, and importing them again."""

import codecs
import gzip
import random
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from benchmarks.encoding_samples import LANGUAGES, entry_list, games
from regence import pgn
from regence.cli.app import app
from regence.study import Collection, Filter, Reading
from regence.support.encoding import decoder as decoding
from regence.support.encoding import splitter
from regence.support.text import decode_file

CZECH = (
    '[Event "Pohár"]\n[Site "Łódź"]\n[White "Kowalski, Radosław"]\n[Black "Dvořák, Jiří"]\n'
    '[Result "1-0"]\n\n1. e4 e5 2. Nf3 {Dobrý tah, černý stojí hůře} Nc6 1-0\n\n'
)


def export_games(source, **keywords):
    return [str(game) for game in pgn.read(source, **keywords)]


def run_command(*words):
    done = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


@pytest.mark.parametrize("name", LANGUAGES)
def test_each_language_is_read_and_announced_once(name):
    language = LANGUAGES[name]
    text = games(language, 12, random.Random(1))
    reader = pgn.read(text.encode(language.encoding))
    assert list(map(str, reader)) == export_games(text.encode())
    (notice,) = reader.issues
    assert notice.guess.example in text
    assert notice.guess.example in str(notice)
    assert "--encoding" in str(notice)
    entries = entry_list(language, 20, random.Random(1))
    assert decode_file(entries.encode(language.encoding)) == entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_nothing_is_said_of_unicode(encoding):
    reader = pgn.read(CZECH.encode(encoding))
    assert next(reader).headers["Black"] == "Dvořák, Jiří"
    assert not reader.issues


def test_the_outside_files_are_western(data):
    old = 0
    for path in (data / "pgn").rglob("*.pgn"):
        decoder = decoding.Decoder()
        text = decoder.text(path.read_bytes())
        assert {guess.encoding for guess in decoder.guesses} <= {"cp1252"}, path
        assert "FranÃ§ois" not in text, path
        old += len(decoder.guesses)
    assert old >= 6


@pytest.mark.parametrize("name", ["Russian", "Japanese", "Polish"])
def test_a_long_file_joined_from_unicode_and_a_code_page(name, monkeypatch):
    monkeypatch.setattr(splitter, "BATCH", 5000)
    monkeypatch.setattr("regence.support.files.streams._CHUNK_SIZE", 777)
    language, rng = LANGUAGES[name], random.Random(2)
    parts = [games(language, 30, rng) for _ in range(6)]
    encodings = ["utf-8", language.encoding] * 3
    reader = pgn.read(gzip.compress(b"".join(map(str.encode, parts, encodings))))
    assert list(map(str, reader)) == export_games("".join(parts).encode())
    assert len(reader.issues) == 1


def test_only_the_start_of_a_file_has_a_byte_order_mark():
    (game,) = pgn.read(b'[White "Ann"]\n\n1. e4 {\xff\xfe} e5 *')
    assert len(game.mainline_moves()) == 2


def test_one_damaged_byte_spoils_no_other_game():
    raw = CZECH.encode() + CZECH.encode().replace("Łódź".encode(), b"\xc5") + CZECH.encode()
    first, _, last = pgn.read(raw)
    assert first.headers["Black"] == last.headers["Black"] == "Dvořák, Jiří"


@pytest.mark.parametrize("command", ["convert", "replay", "analyse --depth 1", "mine"])
def test_commands_say_it_once(command, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes(3 * CZECH.encode("cp1250"))
    output = run_command(*command.split(), path)
    assert output.count('cp1250 (Central European), which gives "Dvořák, Jiří"') == 1
    assert "not Unicode" not in run_command(*command.split(), path, "--encoding", "cp1250")


def test_problems_and_bughouse_say_it_too(tmp_path):
    path = tmp_path / "file"
    path.write_bytes('kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2; id "Задача Морфи";'.encode("cp1251"))
    assert 'cp1251 (Cyrillic), which gives "Задача Морфи"' in run_command("solve", path)
    assert "гЮДЮВЮ" in run_command("solve", path, "--encoding", "koi8-r")
    path.write_bytes('[WhiteA "Михаил Таль"][BlackA "b"]\n\n1A. e4 *\n'.encode("cp1251"))
    assert run_command("convert", path).count("cp1251 (Cyrillic)") == 1


def as_western(error):
    byte = error.object[error.start : error.start + 1]
    return byte.decode("cp1252", "ignore") or byte.decode("latin-1"), error.start + 1


def names_in(collection):
    with closing(sqlite3.connect(collection.path)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM players")}


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("Czech", "cp1250", "cp1252"),
        ("Russian", "cp1251", "koi8-r"),
        ("Russian comments", "cp1251", "latin-1"),
        ("Simplified Chinese", "gbk", "cp1252"),
        ("Korean", "euc-kr", "gbk"),
        ("German", "cp1252", "utf-8"),
        ("French", "utf-8", "cp1252"),
    ],
)
def test_importing_again_corrects_the_games(name, right, wrong, tmp_path):
    text = games(LANGUAGES[name], 40, random.Random(3))
    raw = text.encode(right)
    with Collection(tmp_path / "a.db", create=True) as clean:
        clean.import_games(text.encode(), workers=1)
        expected, names = list(map(str, clean)), names_in(clean)
    with Collection(tmp_path / "b.db", create=True) as stored:
        stored.import_games(raw, reading=Reading(encoding=wrong), workers=1)
        before = len(stored)
        assert list(map(str, stored)) != expected
        tally = stored.import_games(raw, reading=Reading(encoding=right), workers=1)
        assert tally.corrected
        assert tally.written == len(expected) - before
        assert (sorted(map(str, stored)), names_in(stored)) == (sorted(expected), names)
        again = stored.import_games(raw, workers=1)
        assert (again.written, again.corrected) == (0, 0)


def test_trying_encodings_in_turn_adds_no_copy(tmp_path):
    raw = games(LANGUAGES["Russian"], 30, random.Random(4)).encode("cp1251")
    with Collection(tmp_path / "games.db", create=True) as stored:
        stored.import_games(raw, workers=1)
        expected = list(map(str, stored))
        for encoding in ("gbk", "cp1251", "koi8-r", "cp1251", "cp1255", "cp1251"):
            assert stored.import_games(raw, reading=Reading(encoding=encoding)).written == 0
        assert list(map(str, stored)) == expected


def test_two_readings_that_both_lose_characters_add_no_copy(tmp_path):
    def game_with(note):
        moves = "Nf3 Nf6 Ng1 Ng8 a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6"
        return f'[White "Таль, Михаил"]\n[Black "Смыслов"]\n\n{moves} {{ {note} }} *'.encode(
            "cp1251"
        )

    with Collection(tmp_path / "games.db", create=True) as stored:
        for encoding in ("gbk", "euc-kr", "euc-kr", "big5"):
            stored.import_games(game_with("Тихий ход."), reading=Reading(encoding=encoding))
            [only] = stored
            assert "\ufffd" in str(only)
        stored.import_games(game_with("Тихий ход."), reading=Reading(encoding="cp1251"))
        assert [game.headers["White"] for game in stored] == ["Таль, Михаил"]
        stored.import_games(game_with("Тихий ход."), reading=Reading(encoding="gbk"))
        other_notes = game_with("Ошибка, и грубая!")
        assert stored.import_games(other_notes, reading=Reading(encoding="euc-kr")).written == 1


def test_games_that_the_first_release_garbled_are_corrected(tmp_path):
    text = games(LANGUAGES["Traditional Chinese"], 30, random.Random(1))
    raw = text.encode("big5")
    codecs.register_error("western", as_western)
    with Collection(tmp_path / "games.db", create=True) as stored:
        stored.import_games(raw.decode("utf-8", "western").encode(), workers=1)
        tally = stored.import_games(raw, reading=Reading(encoding="big5"), workers=1)
        assert (tally.written, tally.corrected) == (0, 30)
        assert stored.import_games(text.encode(), workers=1).duplicates == 30
        assert [game.headers["Site"] for game in stored] == [
            game.headers["Site"] for game in pgn.read(raw)
        ]


def test_a_copy_that_has_lost_characters_replaces_nothing(tmp_path):
    text = '[White "Réti"]\n[Black "Tartakower"]\n\n1. e4 { très bien } c6 1-0'
    with Collection(tmp_path / "games.db", create=True) as stored:
        stored.import_games(text.encode(), workers=1)
        before = list(map(str, stored))
        damaged = text.encode("cp1252").decode(errors="replace")
        assert stored.import_games(damaged.encode(), workers=1).duplicates == 1
        assert list(map(str, stored)) == before


def test_text_among_junk_is_not_decoded_in_silence():
    decoder = decoding.Decoder()
    decoder.text('[White "Карпов"]\n\n1. e4 { \0\0\0 } *'.encode("cp1251"))
    assert decoder.guesses


def test_a_guess_does_not_undo_a_choice(tmp_path):
    path, collection = tmp_path / "games.pgn", tmp_path / "games.db"
    path.write_bytes(CZECH.encode("cp1250"))
    command = ("games", "import", path, "--collection", collection)
    run_command(*command, "--encoding", "cp1252")
    assert "To correct 1 game read earlier in another encoding" in run_command(*command)
    assert "now has 1. Corrected 1 game" in run_command(*command, "--encoding", "cp1250")
    with Collection(collection) as stored:
        assert [found.id for found in stored.find(Filter(player="Dvorak"))] == [1]


def test_other_players_of_the_same_moves_stay_apart(tmp_path):
    one, other = (CZECH.replace("Dvořák, Jiří", name) for name in ("Čech", "Šech"))
    with Collection(tmp_path / "games.db", create=True) as stored:
        for text in (one, other):
            stored.import_games(text.encode("cp1250"), reading=Reading(encoding="cp1250"))
        assert len(stored) == 2
