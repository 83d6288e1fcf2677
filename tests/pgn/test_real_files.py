"""Every file of the outside data, beside python-chess and pgn-extract."""

import json
import logging

import pytest

from regence import pgn
from regence.pgn.game import main_line
from regence.support.text import decode_file
from tests.pgn.helpers import all_in, by_pgn_extract, by_python_chess, outline, san

# The games that we read with no issue and a peer reads otherwise, by file and line.
PYTHON_CHESS_MISREADS = {
    "a blank line ends its game": "chessdoctor:3604 human_computer:1285 pgns-misc:24 pgns-misc:57 "
        "pgns-misc:146 games-long-short-comments-variations-1:1 "
        "games-long-short-comments-variations-2:1 games-long-short-comments-variations-3:1",
    "it does not know the name Anti-chess": "pgns-antichess:16",
    "it skips castling in lower case": "chessdoctor:2185 chessdoctor:4246",
    "it needs tags on lines of their own": "0:1 scid_gameLatin1:1 test-nobadresults:7 "
        "test-nobadresults:8 test-nobadresults:9",
    "an earlier game's open comment swallows it": "europe_echecs:939 europe_echecs:959 "
        "pgns-syntactic-error-4:8",
    "it finds a move in the text '<-- not a token'": "pgns-syntactic-error-3",
}  # fmt: skip
PGN_EXTRACT_MISREADS = {
    "the result is stuck to the last move": "scarborough_2001:397 scarborough_2001:1133 "
        "scarborough_2001:3280 scarborough_2001:4089 scarborough_2001:4697 scarborough_2001:6174 "
        "scarborough_2001:8081 scarborough_2001:9076",
    "the game has no result": "chessdoctor:455 chessdoctor:3904 chessdoctor:4246 "
        "famous_games:14282 pgns-missing-last-end-of-game:6",
    "a comma or a lone move number ends its variation": "immortal_games:175 middleg:2945 "
        "russian_chess:277 russian_chess:363 russian_chess:446",
    "the lines end in <br />": "0:1",
    "an earlier game's open comment swallows it": "europe_echecs:939 europe_echecs:959 "
        "pgns-syntactic-error-4:8",
}  # fmt: skip


@pytest.fixture(scope="module")
def files(data):
    return {path: all_in(path)[0] for path in sorted((data / "pgn").rglob("*.pgn"))}


@pytest.fixture(autouse=True)
def _silence_python_chess(caplog):
    caplog.set_level(logging.CRITICAL, "chess.pgn")


def differences(files, read, summarize):
    """Where we report nothing, a peer must read the same games and no others."""
    found = set()
    for path, games in files.items():
        ours = {game: summarize(game) for game in games if game.mainline_moves()}
        theirs = read(path)
        known = set(theirs)
        lacking = {
            f"{path.stem}:{game.line}"
            for game, summary in ours.items()
            if not game.issues and summary not in known
        }
        has_issues = any(game.issues for game in games)
        if not lacking and not has_issues and list(ours.values()) != theirs:
            lacking = {path.stem}
        found |= lacking
    return found


def main_line_san(game):
    """The same as `san`, but without building the tree."""
    return main_line(game).san()


def is_orthodox(game):
    """pgn-extract knows no other rules."""
    return game.board().variant in ("standard", "chess960")


def places_in(table):
    return {place for places in table.values() for place in places.split()}


@pytest.mark.parametrize("large", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_whole_trees_against_python_chess(files, large):
    def read(path):
        games = by_python_chess(decode_file(path.read_bytes()))
        return [moves_of(game) for game in games if game.variations]

    def moves_of(game):
        """The depth and the move of every node in the tree."""
        moves = []
        stack = [(child, 1) for child in game.variations]
        while stack:
            node, depth = stack.pop()
            moves.append((depth, node.move.uci()))
            stack += [(child, depth + 1) for child in node.variations]
        return tuple(moves)

    some = {path: games for path, games in files.items() if (path.stat().st_size > 60_000) == large}
    stems = {path.stem for path in some}
    expected = {place for place in places_in(PYTHON_CHESS_MISREADS) if place.split(":")[0] in stems}
    assert differences(some, read, moves_of) == expected


def test_main_lines_against_pgn_extract(files, pgn_extract):
    files = {path: games for path, games in files.items() if all(map(is_orthodox, games))}
    found = differences(files, lambda path: by_pgn_extract(pgn_extract, path)[0], main_line_san)
    assert found == places_in(PGN_EXTRACT_MISREADS)


def test_no_game_is_invented_or_lost(files):
    real = [path for path in files if "suites" not in path.parts]
    assert len(real) > 40
    for path in real:
        assert len(files[path]) == path.read_bytes().count(b'[White "'), path


@pytest.mark.parametrize("most", [15, pytest.param(None, marks=pytest.mark.slow)])
def test_all_is_written_so_that_it_reads_back(files, most, pgn_extract, tmp_path):
    games = [game for games in files.values() for game in games[:most] if game.playable]
    pgn.write(games, tmp_path / "all.pgn")
    again, _ = all_in(tmp_path / "all.pgn")
    for game, duplicate in zip(games, again, strict=True):
        assert (duplicate.headers, outline(duplicate), duplicate.errors) == (
            game.headers,
            outline(game),
            [],
        )
    games = list(filter(is_orthodox, games))
    pgn.write(games, tmp_path / "all.pgn")
    lines, _ = by_pgn_extract(pgn_extract, tmp_path / "all.pgn")
    assert lines == [main_line_san(game) for game in games if game.variations]


def test_the_samples_of_faults(data):
    samples = list(map(json.loads, (data / "pgn/faults.jsonl").read_text().splitlines()))
    assert len(samples) > 20
    for sample in samples:
        games = list(pgn.read(sample["text"].encode(sample["encoding"])))
        read = [{"white": game.headers["White"], "san": san(game)} for game in games]
        assert (None if any(game.errors for game in games) else read) == sample["games"], sample
