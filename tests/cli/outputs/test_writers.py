"""Every command that writes a file keeps the rules of docs/files.md."""

import gzip
import json
import os
import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest
import typer

from regence import pgn
from regence.cli.app import app, run
from regence.server.storage.connect import open_database
from regence.study import Collection
from regence.support.files.kinds import CSV_PLAYERS, CSV_TABLES, TEXT_TABLES
from regence.tournament.files import read_own_format
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.reports.tables import as_csv, as_text
from tests.cli.launcher import forking_program
from tests.helpers import FORMATS, program

GAMES = '[White "Ann"]\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n[White "Bo"]\n1. d4 d5 *\n'
MATCHES = '[WhiteA "Ann"][BlackA "Bo"][WhiteB "Cy"][BlackB "Di"]\n1A. e4 1B. d4 *\n\n' * 2
PROBLEMS = "kbK5/pp6/1P6/8/8/8/8/R7 #2\n" * 2
BOXED = "\n".join(["|k| | | | | | | |", *["| | | | | | | | |"] * 6, "|K| | | | | | | |"]) + "\n"
TABLES = "players pairings schedule standings crosstable ratings norms record".split()


class Writer(NamedTuple):
    command: str
    arguments: str
    source: str
    suffixes: str  # one for each format, the usual one first

    def line(self, source=None):
        return f"{self.command} {self.arguments} {source or self.source}"


WRITERS = [
    Writer("convert", "", "games.pgn", "pgn jsonl json csv parquet npz"),
    Writer("convert", "--to victorian --layout columns", "games.pgn", "txt"),
    Writer("convert", "--limit 1", "matches.bpgn", "bpgn pgn jsonl json"),
    Writer("games export", "-c", "collection", "pgn jsonl json csv parquet npz"),
    Writer("review", "--effort 0.01 --workers 1 --limit 1", "games.pgn", "txt pgn html jsonl json"),
    Writer("solve", "", "problems", "txt pgn json jsonl"),
    Writer("solve", "--detail all", "problems", "txt json"),
    Writer("mine", "--shortest 1 --longest 1 --workers 1", "games.pgn", "epd"),
    Writer("diagram", "", "boxed", "fen svg png"),
    Writer("diagram", "--to ascii", "boxed", "txt"),
    Writer("diagram", "--to unicode", "boxed", "txt"),
    *(Writer(f"tournament {name}", "", "event.json", "txt csv html") for name in TABLES),
    Writer("tournament roster", "", "club.json", "txt csv html"),
    Writer("tournament export", "", "event.json", "trf pgn"),
]
every_writer = pytest.mark.parametrize("writer", WRITERS, ids=Writer.line)


def every_writer_mainly(*tables):
    """The tables share their code for output, so all but these are left to `make test-slow`."""
    slow = {f"tournament {name}" for name in TABLES if name not in tables}
    cases = [
        pytest.param(writer, marks=pytest.mark.slow) if writer.command in slow else writer
        for writer in WRITERS
    ]
    return pytest.mark.parametrize("writer", cases, ids=Writer.line)


class Outcome(NamedTuple):
    status: int
    stdout: bytes
    stderr: str


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    texts = {"games.pgn": GAMES, "matches.bpgn": MATCHES, "problems": PROBLEMS, "boxed": BOXED}
    texts |= {"notes": "1. Buy milk\n", "saved.pgn": '[Event "Casual game"]\n\n1. e4 *\n'}
    for name, text in texts.items():
        (folder / name).write_text(text)
    for name, sample in {"event": "tournament", "club": "club", "saved": "sitting"}.items():
        shutil.copyfile(FORMATS / f"{sample}-1.json", folder / f"{name}.json")
    with Collection(folder / "collection") as collection:
        collection.import_games(GAMES.encode())
    open_database(folder / "server", create=True).close()
    return folder


@pytest.fixture(autouse=True)
def folder(samples, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(samples, tmp_path / "work"))
    os.chmod(".", 0o755)
    earlier = os.umask(0o022)
    yield tmp_path / "work"
    os.umask(earlier)


@pytest.fixture
def regence(monkeypatch, capfdbinary):
    """Run commands in this process, since there are hundreds of them."""

    def call(line):
        monkeypatch.setattr(sys, "argv", ["regence", *line.split()])
        handler = signal.getsignal(signal.SIGINT)
        with pytest.raises(SystemExit) as stop:
            run()
        assert signal.getsignal(signal.SIGINT) == handler
        stdout, stderr = capfdbinary.readouterr()
        if isinstance(code := stop.value.code, str):
            return Outcome(1, stdout, code)
        return Outcome(code or 0, stdout, stderr.decode())

    return call


def shell(line):
    with forking_program() as path:
        command = ["bash", "-c", f'regence() {{ "$0" "$@"; }}; {line}', path]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
    return Outcome(done.returncode, done.stdout, done.stderr.decode())


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def mode_of(path):
    return stat.S_IMODE(os.stat(path).st_mode)


def assert_refused(call, line, reason):
    before = contents()
    done = call(line)
    assert (done.status, reason in done.stderr) == (2, True), (line, done.stderr)
    assert contents() == before


def commands(group, words=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*words, name))
        else:
            yield (
                " ".join((*words, name)),
                {flag for param in command.params for flag in param.opts},
            )


def test_every_command_with_an_output_is_tested_here_and_has_force():
    writing = {
        name: flags
        for name, flags in commands(typer.main.get_command(app))
        if any(flag == "-o" or flag.startswith(("--out", "--save", "--write")) for flag in flags)
    }
    assert set(writing) == {writer.command for writer in WRITERS}
    assert [name for name, flags in writing.items() if "--force" not in flags] == []


@every_writer
def test_an_earlier_output_is_written_over(writer, regence):
    for suffix in writer.suffixes.split():
        path = Path(f"out.{suffix}")
        assert regence(f"{writer.line()} -o {path}").status == 0
        earlier = path.stat()
        assert (done := regence(f"{writer.line()} -o {path}")).status == 0, done.stderr
        assert not os.path.samestat(earlier, path.stat())


@pytest.mark.parametrize("system", ["swiss", "round-robin", "teams --boards 1"])
def test_every_table_is_known_again_at_every_stage(system, regence):
    Path("list").write_text("Name,Team\nAnn,Red\nBo,Blue\nCy,Green\nDi,Grey\n")
    steps = f"new a --system {system}", "enter a list", "pair a", "result a -r 1 1 1-0"
    for step in steps:
        assert regence(f"tournament {step}").status == 0
        event = read_own_format(Path("a").read_text())
        for name in set(TABLES) - (set() if event.rounds else {"pairings"}):
            tables = SHEETS[name](event, None)
            assert TEXT_TABLES.fits(as_text("Open", tables))
            kind = CSV_PLAYERS if name == "players" else CSV_TABLES
            assert kind.fits(as_csv(tables).lstrip("\ufeff"))


@pytest.mark.parametrize(
    "headings", ["No.,Name,Born", "No.,Name,Rating", "Board,Name,Team", "Place,Name", "When,Where"]
)
def test_a_typed_list_is_not_taken_for_an_earlier_table(headings, regence):
    Path("typed.csv").write_text(f"\ufeff{headings}\r\n1,Ann,900\r\n")
    assert regence("tournament new a").status == 0
    before = contents()
    assert (regence("tournament standings a -o typed.csv").status, contents()) == (2, before)


@every_writer_mainly("players", "pairings")
def test_an_input_is_never_the_output(writer, regence):
    suffix = writer.suffixes.split()[0]
    os.link(writer.source, f"hard.{suffix}")
    os.symlink(writer.source, f"soft.{suffix}")
    shutil.copyfile(writer.source, f"own.{suffix}")
    for source, output in ((None, "hard"), (None, "soft"), (f"own.{suffix}", "../work/own")):
        assert_refused(regence, f"{writer.line(source)} --force -o {output}.{suffix}", "being read")


@every_writer_mainly("schedule", "record")
def test_replacing_anything_but_an_earlier_output_needs_force(writer, regence):
    output = Path(f"out.{writer.suffixes.split()[0]}")
    for name, reason in {
        "server": "it is a database", "collection": "it is a collection",
        "event.json": "a tournament's own file", "club.json": "a club's own file",
        "saved.json": "it is a saved game", "notes": "it holds something else",
    }.items():  # fmt: skip
        shutil.copyfile(name, output)
        assert_refused(regence, f"{writer.line()} -o {output}", reason)
    assert regence(f"{writer.line()} -o {output} --force").status == 0
    assert b"milk" not in output.read_bytes()
    output.chmod(0o444)
    assert_refused(regence, f"{writer.line()} -o {output}", "write-protected")
    assert regence(f"{writer.line()} -o {output} --force").status == 0


@every_writer_mainly("standings", "norms")
def test_a_name_promises_no_other_format(writer, regence):
    for suffix in {"parquet", "csv", "pdf", "xlsx", "sqlite", "svg", "json", "csv.gz", "tar.gz"}:
        if suffix.removesuffix(".gz") not in writer.suffixes.split():
            assert_refused(regence, f"{writer.line()} --force -o out.{suffix}", "")


@every_writer_mainly("crosstable", "ratings")
def test_a_name_gets_the_compression_and_the_json_that_it_promises(writer, regence):
    name = f"out.{writer.suffixes.split()[0]}"
    for output in (name, f"{name}.gz", f"{name}.gz"):
        assert regence(f"{writer.line()} -o {output}").status == 0
    assert gzip.decompress(Path(f"{name}.gz").read_bytes()) == Path(name).read_bytes()
    if "json" in writer.suffixes.split():
        assert regence(f"{writer.line()} -o a.json").status == 0
        assert regence(f"{writer.line()} -o a.jsonl").status == 0
        lines = Path("a.jsonl").read_text().splitlines()
        assert json.loads(Path("a.json").read_text()) == list(map(json.loads, lines))


@every_writer
def test_only_peoples_data_is_private(writer, regence):
    path = Path(f"out.{writer.suffixes.split()[0]}")
    is_private = writer.command in ("tournament export", "tournament roster", "tournament record")
    regence(f"{writer.line()} -o {path}")
    assert mode_of(path) == (0o600 if is_private else 0o644)
    path.chmod(0o664)
    regence(f"{writer.line()} -o {path}")
    assert mode_of(path) == (0o600 if is_private else 0o664)


@pytest.mark.parametrize(
    "line",
    [
        "convert - -o games.pgn --limit 1 --force < games.pgn",
        "convert /dev/stdin -o games.pgn --limit 1 < games.pgn",
        "convert - -o matches.bpgn --limit 1 < matches.bpgn",
        "convert saved.pgn games.pgn -o games.pgn",
        "convert games.pgn >> games.pgn",
        "convert games.pgn -o /dev/stdout >> games.pgn",
        "convert matches.bpgn >> matches.bpgn",
        "review - -o games.pgn < games.pgn",
        "mine games.pgn >> games.pgn",
        "solve - -o problems --force < problems",
        "solve . -o problems.txt",
        "diagram - -o boxed --force < boxed",
        "analyse games.pgn --depth 1 >> games.pgn",
        "replay games.pgn >> games.pgn",
        "play --pgn saved.pgn >> saved.pgn",
        "tournament standings - -o link --force < event.json",
    ],
)
def test_a_redirection_does_not_hide_an_input(line):
    os.symlink("event.json", "link")
    assert_refused(shell, f"regence {line}", "it is being read")


@pytest.mark.parametrize(
    "line",
    [
        "games find -c collection >> collection",
        "convert games.pgn >> server",
        "tournament finish event.json >> event.json",
    ],
)
def test_nothing_is_appended_to_a_data_file(line):
    assert_refused(shell, f"regence {line}", "which this would damage")


def test_standard_output_by_its_name_is_appended_to():
    assert shell("regence convert saved.pgn -o /dev/stdout >> games.pgn").status == 0
    assert len(list(pgn.read("games.pgn"))) == 3


def test_a_file_of_the_same_format_may_be_of_another_kind(regence):
    Path("entries.csv").write_text("\ufeffName,Rating\r\nAnn,900\r\n")
    Path("index.html").write_text("<!doctype html>\n<title>Our club</title>")
    regence("solve problems -o solved.json")
    for line, reason in {
        "tournament players event.json -o entries.csv": "something else",
        "review games.pgn -o index.html": "something else",
        "convert games.pgn -o solved.json": "it holds solutions as JSON",
        "convert matches.bpgn -o games.pgn": "it holds PGN",
        "convert games.pgn -o saved.pgn": "part of a saved game",
    }.items():
        assert_refused(regence, line, reason)


def test_an_empty_file_may_be_written_over(regence):
    Path("made-by-mktemp").touch()
    assert regence("convert games.pgn -o made-by-mktemp").status == 0
    assert len(list(pgn.read("made-by-mktemp"))) == 2


def test_the_files_beside_a_database_are_its_own(regence):
    for suffix in ("-wal", "-shm", "-journal", ".lock"):
        assert_refused(regence, f"convert games.pgn -o server{suffix}", "belongs to the database")
    assert_refused(regence, "games export -c collection -o collection-wal --force", "being read")
    assert_refused(regence, "tournament new server-wal", "belongs to the database")
    assert_refused(regence, "backup server-wal --force --database server", "being read")


def test_a_database_in_use_is_never_written_over(regence):
    shutil.copyfile("server", "other")
    with closing(sqlite3.connect("server")) as connection:
        connection.execute("SELECT * FROM games").fetchall()
        for name in ("server", "server-wal"):
            assert_refused(regence, f"convert games.pgn -o {name} --force", "is in use")
            assert_refused(regence, f"backup {name} --force --database other", "is in use")


def test_a_backup_is_private_and_is_what_its_name_says(regence):
    os.link("server", "hard")
    assert_refused(regence, "backup hard --force --database server", "being read")
    assert_refused(regence, "backup copy.sqlite.gz --database server", "is not compressed")
    assert_refused(regence, "backup copy.sql --database server", "end the name with .sqlite")
    before = contents()
    assert regence("backup notes --force --database server").status == 0
    assert (mode_of("notes"), contents().keys()) == (0o600, before.keys())


def test_a_refusal_comes_before_the_work(regence):
    assert_refused(regence, "review games.pgn --engine no-such-engine -o server", "a database")


@pytest.mark.parametrize(
    ("full", "empty", "output"),
    [
        ("convert games.pgn", "convert games.pgn --player Nobody", "out.pgn"),
        ("convert games.pgn", "convert games.pgn --player Nobody", "out.parquet"),
        ("convert games.pgn", "convert games.pgn --limit 0", "out.csv.gz"),
        ("convert games.pgn", "convert bad.pgn", "out.pgn"),
        ("convert games.pgn --split 1", "convert games.pgn --split 1 --white Cy", "out.pgn"),
        ("convert games.pgn --shares 1,1", "convert games.pgn --shares 1,1 --white Cy", "out.csv"),
        ("convert matches.bpgn", "convert matches.bpgn --limit 0", "out.bpgn"),
        ("games export -c collection", "games export -c collection --player Nobody", "out.pgn"),
        ("mine games.pgn --shortest 1", "mine games.pgn --player Bo", "out.epd"),
        ("solve problems", "solve notes", "out.json"),
        ("tournament export event.json", "tournament export new.json", "out.pgn"),
    ],
)
def test_an_empty_result_replaces_nothing_and_says_so(full, empty, output, regence):
    Path("bad.pgn").write_text('[White "Ann"]\n1. e4 Ke7 *\n')
    regence("tournament new new.json")
    assert regence(f"{full} -o {output}").status == 0
    before = contents()
    done = regence(f"{empty} -o {output} --force")
    assert (done.status, "There is no result to write" in done.stderr) == (1, True), done.stderr
    assert contents() == before


def test_an_empty_result_is_written_where_nothing_is_lost(regence):
    for _ in range(2):
        assert regence("convert games.pgn --player Nobody -o out.csv").status == 0
        assert len(Path("out.csv").read_text().splitlines()) == 1


def test_a_tournament_and_its_club_are_private(regence):
    Path("list").write_text("Name,Born\nAnn Smith,2014\n")
    assert regence("tournament new open.json --club members.json").status == 0
    assert regence("tournament roster others.json list").status == 0
    assert {mode_of(f"{name}.json") for name in ("open", "members", "others")} == {0o600}
    for name in ("open.json", "members.json"):
        os.chmod(name, 0o644)  # as an earlier release made them
    assert regence("tournament enter open.json list").status == 0
    assert (mode_of("open.json"), mode_of("members.json")) == (0o600, 0o600)


@pytest.mark.parametrize("name", ["open.json", "members.json"])
def test_a_write_protected_tournament_or_club_is_not_changed(name, regence):
    regence("tournament new open.json --club members.json")
    os.chmod(name, 0o444)
    assert_refused(regence, "tournament enter open.json -p Ann", "write-protected")


def test_a_refused_roster_changes_no_club(regence):
    Path("list").write_text("Name\nAnn Smith\n")
    assert_refused(regence, "tournament roster club.json list -o list --force", "being read")
    assert_refused(regence, "tournament roster members.csv list", "end the name with .json")
    os.chmod("club.json", 0o444)
    assert_refused(regence, "tournament roster club.json list", "write-protected")


@pytest.mark.parametrize(
    "line",
    ["tournament new a.pgn", "tournament new a.json --club b.csv", "play --file a.pgn.gz"],
)
def test_a_data_file_needs_a_suitable_name(line, regence):
    assert_refused(regence, line, "cannot write")


def test_saved_games_and_their_folders_are_private(saved_games):
    saved_games.mkdir(parents=True)  # as an earlier release made it
    assert shell("echo e4 | regence play --two-players").status == 0
    assert shell("echo f3 e5 g4 Qh4 | regence play --two-players").status == 0
    found = [saved_games.parent, *saved_games.parent.rglob("*")]
    assert len(found) == 7
    assert {(path.is_dir(), mode_of(path)) for path in found} == {(True, 0o700), (False, 0o600)}


def test_an_earlier_releases_saved_game_becomes_private(folder):
    assert shell("regence play --resume --file saved.json").status == 0
    assert [mode_of(path) for path in ("saved.json", "saved.pgn", folder)] == [0o600, 0o600, 0o755]


@pytest.mark.parametrize("text", [GAMES, "Dear diary", '[Event "Casual game"]\n1. e4 *\n' * 30])
def test_resuming_does_not_write_over_other_games(text):
    Path("saved.pgn").write_text(text)
    before = contents()
    done = shell("regence play --resume --file saved.json")
    assert (done.status, "not in the saved game" in done.stderr, contents()) == (1, True, before)


@pytest.mark.parametrize("options", ["", "--time 5+3", "--boards 2", "--variant bughouse"])
def test_notes_in_the_file_of_a_saved_game_are_kept(options):
    resume = "regence play --resume --file mine.json < /dev/null"
    assert shell(f"echo e4 | regence play --level 1 --file mine.json {options}").status == 0
    assert (shell(resume).status, list(Path().glob("mine-*"))) == (0, [])
    (games,) = Path().glob("mine.*pgn")
    for number in (1, 2):
        edited = games.read_text().replace("[Date", f'[Note "{number}"]\n[Date', 1)
        games.write_text(edited)
        assert shell(resume).status == 0
        assert games.with_stem(f"mine-edited-{number}").read_text() == edited
        assert "Note" not in games.read_text()


@pytest.mark.parametrize(
    ("pipe", "name", "copies"),
    [
        ("cat", "c.pgn", 1),
        ("cat", "c.pgn.gz", 500),
        ("gzip -dc", "c.pgn.gz", 500),
        pytest.param("cat", "c.pgn", 500, marks=pytest.mark.slow),
        pytest.param("cat", "c.pgn.gz", 1, marks=pytest.mark.slow),
        pytest.param("gzip -dc", "c.pgn.gz", 1, marks=pytest.mark.slow),
    ],
)
def test_a_file_that_is_piped_in_is_not_cut(pipe, name, copies):
    pgn.write(list(pgn.read_text(GAMES * copies)), name)
    command, before = f"{pipe} {name} | regence convert - -o {name}", contents()
    done = shell(f"{command} --limit 1")
    assert (done.status, "piped in" in done.stderr, contents()) == (2, True, before)
    assert (shell(command).status, contents()) == (0, before)
    assert shell(f"{command} --limit 1 --force").status == 0
    assert len(list(pgn.read(name))) == 1


@pytest.mark.parametrize("part", ["a-0001.pgn", "a-0002.pgn"])
def test_a_part_that_is_piped_in_is_neither_cut_nor_removed(part):
    Path("many.pgn").write_text(GAMES * 3)
    assert shell("regence convert many.pgn -o a.pgn --split 3").status == 0
    before = contents()
    done = shell(f"cat {part} | regence convert - -o a.pgn --split 3 --limit 1")
    assert (done.status, "piped in" in done.stderr, contents()) == (2, True, before)


def test_other_piped_games_replace_an_earlier_output():
    Path("many.pgn").write_text(GAMES * 500)
    for limit in (900, 3):
        assert shell(f"cat many.pgn | regence convert - -o c.pgn --limit {limit}").status == 0
        assert len(list(pgn.read("c.pgn"))) == limit


def test_a_write_protected_game_is_not_resumed():
    os.chmod("saved.json", 0o444)
    before = contents()
    done = shell("regence play --resume --file saved.json")
    assert (done.status, "write-protected" in done.stderr, contents()) == (1, True, before)


def test_a_new_game_does_not_take_a_name_that_was_taken_meanwhile():
    command = [program("regence"), "play", "--two-players", "--file", "new.pgn"]
    pipe, environment = subprocess.PIPE, os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment) as game:
        game.stdin.write(b"help\n")
        game.stdin.flush()
        game.stdout.readline()
        Path("new.pgn").write_text(GAMES)
        output = b"".join(game.communicate(b"e4\n", timeout=60))
    assert (b"cannot be saved" in output, Path("new.pgn").read_text()) == (True, GAMES)


def test_our_own_folder_is_private_and_a_chosen_one_is_not(regence, saved_games, monkeypatch):
    saved_games.parent.mkdir()  # as an earlier release made it
    assert regence("games import games.pgn").status == 0
    assert mode_of(saved_games.parent) == 0o700
    monkeypatch.setenv("REGENCE_COLLECTION", "shared.sqlite")
    assert regence("games import games.pgn").status == 0
    assert mode_of(".") == 0o755
