"""Reading only what a correction changes gives the same as reading the whole book again."""

import random

from regence.notation.books import reader, sources
from regence.notation.books.incremental_reader import IncrementalReader

BOOK = """GAME I.

  1. P to K 4            1. P to K 4
  2. Kt to B 3           2. Kt to B 3
  3. P to Q 3            3. P to Q 3

GAME II.

First two moves as before.

  3. P to Q R 3          3. P to R 3
  4. P to Q 4            4. P takes P

GAME III.

  1. P to Q 4            1. P to Q 4
  2. P to B 3            2. P to B 3

GAME IV.

[Illustration]

  1. R to R 7            1. K to Kt sq
  2. R to Kt 7           2. K to B sq
"""


def contents(book):
    games = [(str(game), [issue.message for issue in game.issues]) for game in book.games]
    return games, book.entries, book.skipped


def test_random_corrections():
    text, rng = sources.from_string(BOOK, "<text>"), random.Random(1)
    rereader = IncrementalReader(text, "<text>", reader.BookOptions())
    first = rereader.read_with_corrections({}, {})
    (passage,) = first.skipped
    doubts = [entry for entries in first.entries for entry in entries if entry.others]
    assert (len(first.games), len(doubts)) == (3, 5)
    corrections = {}
    for _ in range(30):
        entry = rng.choice(doubts)
        corrections = corrections | {entry.offset: rng.choice([entry.move, *entry.others])}
        fens = rng.choice([{}, {passage.line: "7k/8/5K2/8/8/8/8/R7"}])
        from_scratch = reader.read(
            text, "<text>", reader.BookOptions(fens=fens, corrections=corrections)
        )
        assert contents(rereader.read_with_corrections(fens, corrections)) == contents(from_scratch)


def test_only_the_corrected_game_and_one_that_begins_with_its_moves_are_read_again():
    rereader = IncrementalReader(
        sources.from_string(BOOK, "<text>"), "<text>", reader.BookOptions()
    )
    before = rereader.read_with_corrections({}, {})
    entry = before.entries[0][2]
    after = rereader.read_with_corrections({}, {entry.offset: entry.others[0]})
    assert [old is new for old, new in zip(before.games, after.games, strict=True)] == [
        False,
        False,
        True,
    ]
    assert after.games[1].mainline_moves()[2] == entry.others[0]
