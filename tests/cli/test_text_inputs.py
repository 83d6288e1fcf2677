"""Every reader of text, given its sample as editors, Windows and mail programs would save it."""

import gzip
import sys

import pytest
from typer.testing import CliRunner

from regence.cli.app import app
from tests.helpers import FORMATS, program, run

FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "spaces at the ends": lambda text: text.replace("\n", "  \n").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n\n".encode(),
}
BOXED = "|   |   |   |   |   |   | k |   |\n" + "|   |   |   |   |   |   |   |   |\n" * 6
OLIVE = "source: La Régence\nalgebraic:\n  white: [Kc8, Ra1, Pb6]\n  black: [Ka8, Bb8, Pa7, Pb7]\n"
PROBLEM = '"fen": "kbK5/pp6/1P6/8/8/8/8/R7", "stipulation": "#2", "title": "Régence"'
PLAYER = "001    {}      {:33} 2000" + " " * 28 + " 0.0\n"
# The command, the sample, and a part of what must be printed.
READERS = {
    "PGN": ("convert", '[White "Müller"]\n\n1. e4 {Très bien.} e5\n2. f4 *\n', "{ Très bien. }"),
    "BPGN": ("convert", '[WhiteA "é"][BlackA "b"]\n\n1A. e4 {179}\n1B. d4 *\n', "1B. d4"),
    "book": ("convert --to csv", "GAME I.\n\n1. P. to K's 4th.  1. P. to K's 3d.\n", "e4 e6"),
    "diagram": ("diagram", f"{BOXED}| K |   |   | R |   |   |   |   |\n", "6k1/8/8/8/8/8/8/K2R4"),
    "EPD": ("solve", 'kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2; id "Régence";\n', "1.Ra6!"),
    "Olive": ("solve", f'---\n{OLIVE}stipulation: "#2"\n', "1.Ra6!"),
    "JSON lines": ("solve", f"{{{PROBLEM}}}\n" * 2, "Régence"),
    "JSON list": ("solve", f"[\n {{\n  {PROBLEM}\n }},\n {{{PROBLEM}}}\n]\n", "Régence"),
    "entries": ("enter", 'Name;Elo\n"Müller, A";2100\nPeña;1950\n', "Müller, A    2100"),
    "TRF": ("tournament players", PLAYER.format(1, "Müller") + PLAYER.format(2, "Peña"), "Peña"),
    "tournament": ("tournament standings", (FORMATS / "tournament-1.json").read_text(), "Tal"),
    "club": ("tournament roster", (FORMATS / "club-1.json").read_text(), "Tal"),
}


def run_command(*words):
    done = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def read_sample(command, contents, folder):
    (path := folder / "sample").write_bytes(contents)
    if command != "enter":
        return run_command(*command.split(), path)
    (event := folder / "event.json").unlink(missing_ok=True)
    run_command("tournament", "new", event, "--rounds", 1)
    run_command("tournament", "enter", event, path)
    return run_command("tournament", "players", event)


@pytest.fixture(autouse=True)
def own_ctrl_c(monkeypatch):
    monkeypatch.setattr(sys.modules["signal"], "signal", lambda *_: None)


@pytest.mark.parametrize("name", READERS)
def test_a_file_reads_the_same_however_it_was_saved(name, tmp_path):
    command, sample, part = READERS[name]
    clean = read_sample(command, sample.encode(), tmp_path)
    assert part in clean
    found = {form: read_sample(command, save(sample), tmp_path) for form, save in FORMS.items()}
    assert found == dict.fromkeys(FORMS, clean)


@pytest.mark.parametrize("name", ["PGN", "book", "EPD"])
def test_a_compressed_file_is_read(name, tmp_path):
    command, sample, part = READERS[name]
    assert part in read_sample(command, gzip.compress(sample.encode()), tmp_path)


@pytest.mark.parametrize("form", ["CRLF", "CR", "BOM", "no last newline"])
def test_uci_takes_any_line_end(form):
    commands = FORMS[form]("uci\nposition fen k7/8/1K6/8/8/8/8/7R w\ngo depth 3\n")
    answer = run(program("regence-uci"), given=commands).stdout
    assert (b"bestmove h1h8" in answer, b"error" in answer) == (True, False)


def test_a_name_keeps_its_joiners(tmp_path):
    assert "علی\u200cرضا" in read_sample("enter", "علی\u200cرضا\nB".encode(), tmp_path)
