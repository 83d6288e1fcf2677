"""EPD as suites really write it."""

import pytest

from regence import Board, InvalidEpdError, Move

POSITION = "r3k3/8/8/8/5r2/8/8/4KR2 w q -"


@pytest.mark.parametrize("filler", ["-", "- -", "0 -"])
def test_a_dash_for_a_counter_is_no_opcode(filler):
    board, operations = Board.from_epd(f'{POSITION} {filler} bm Rxf4; id "x";')
    assert operations == {"bm": [Move.from_uci("f1f4")], "id": "x"}
    assert board.fen() == f"{POSITION} 0 1"


@pytest.mark.parametrize(
    "operations", ["0 1 - bm Rxf4;", "0 1 2 bm Rxf4;", "+3 bm Rxf4;", "ce 1; -;"]
)
def test_an_opcode_begins_with_a_letter(operations):
    with pytest.raises(InvalidEpdError, match="is not an opcode"):
        Board.from_epd(f"{POSITION} {operations}")


@pytest.mark.parametrize(
    "operations",
    [
        "bm #2; 00:12; 00:00 @ C3/R0;",
        "bm #2; --:--; ep;",
        "ts 1995.03.12 10:00:00; cc 000:01:00:00 000:02:00:00;",
        'tcri ann@example.org "Ann Lee"; c0 "two words"; refcom respond;',
    ],
)
def test_operands_are_written_as_they_were_read(operations):
    board, read = Board.from_epd(f"{POSITION} {operations}")
    assert board.epd(read) == f"{POSITION} {operations}"


def test_a_time_stamp_is_written_without_quotes():
    assert Board(POSITION).epd({"ts": "1995.03.12 10:00:00"}).endswith(" ts 1995.03.12 10:00:00;")
    assert Board(POSITION).epd({"ts": "a; b"}).endswith(' ts "a; b";')


def test_every_record_of_the_real_suites_is_read_and_written_again(data):
    suites = sorted(data.glob("engine/*.epd"))
    assert suites
    for read_suite in suites:
        for line in read_suite.read_text(encoding="latin-1").splitlines():
            board, operations = Board.from_epd(line)
            assert Board.from_epd(board.epd(operations))[1].keys() == operations.keys()
