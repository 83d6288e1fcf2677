"""FEN, EPD, SAN and UCI, as people and programs really write them."""

import pickle

import chess
import pytest

from regence import (
    STARTING_FEN,
    Board,
    InvalidEpdError,
    InvalidFenError,
    InvalidPositionError,
    Move,
    Piece,
    Setup,
    UnknownVariantError,
)
from tests.helpers import KIWIPETE, played


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ("4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"),
        ("\ufeff 4k3/8/8/8/8/8/8/4K3\tB\u00a0–  -\r\n", "4k3/8/8/8/8/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w KQkq - 3 0", "4k3/8/8/8/8/8/8/4K2R w K - 3 1"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w HAha -", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"),
        ("4k3/8/8/8/4P3/8/8/4K3 b - e3", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/3p4/8/8/4K3 b - e3", "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/3pP3/8/8/4K3 b - e3", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1"),
    ],
)
def test_harmless_slips_are_tidied(written, tidy):
    assert Board(written).fen() == tidy


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "it is empty"),
        ("4k3/8/8/8/8/8/4K3 w", "needs 8 ranks and has 7"),
        ("4k3/8/8/8/8/8/8/8/4K3 w", "more than 8 ranks"),
        ("4k3/8/8/7/8/8/8/4K3 w", "rank 5 needs 8 squares and has 7"),
        ("4k3/8/8/8/8/8/8/4K3PP w", "rank 1 needs 8 squares and has 10"),
        ("4k3/8/8/8/3x4/8/8/4K3 w", "'x' on rank 4"),
        ("4k3/8/8/8/8/8/8/4K3 white", "must be w or b"),
        ("4k3/8/8/8/8/8/8/4K3 w Z", "castling must be"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "en passant must be"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "the half-move clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999999999999", "the move number"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "follows the last"),
    ],
)
def test_a_malformed_fen_names_its_fault(fen, cause):
    with pytest.raises(InvalidFenError, match=cause):
        Board(fen)


def test_every_fault_of_a_position_is_named():
    fen = "P3k3/8/8/8/8/8/4R3/K6K w"
    with pytest.raises(InvalidPositionError) as raised:
        Board(fen)
    assert (
        raised.value.faults
        == Setup(fen).faults()
        == (
            "White has 2 kings",
            "Black is in check, but it is White's move",
            "the pawn on a8 stands on an end rank",
        )
    )


def test_each_fault_has_a_code_that_survives_pickling():
    with pytest.raises(InvalidPositionError) as raised:
        Board("P3k3/8/8/8/8/8/8/K6K w")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.faults) == (str(raised.value), raised.value.faults)
    assert [fault.code for fault in error.fault_causes] == ["too_many_kings", "pawn_on_back_rank"]
    assert error.code == "unplayable_position"
    assert error.params["faults"][1] == {"code": "pawn_on_back_rank", "params": {"square": "a8"}}


def test_a_check_that_no_game_could_reach_is_played():
    board = Board("4k3/2N3N1/3N1N2/8/8/8/8/4K3 b")
    assert len(board.checkers()) == 4
    assert sorted(map(board.san, board.legal_moves)) == ["Kd8", "Ke7", "Kf8"]


def test_a_setup_holds_any_diagram():
    setup = Setup()
    setup.pieces[0] = Piece.from_symbol("p")
    assert setup.fen() == "8/8/8/8/8/8/8/p7 w - - 0 1"
    assert len(setup.faults()) == 3
    assert Setup(KIWIPETE).board() == Board(KIWIPETE)


@pytest.mark.parametrize(("field", "text"), [("castling", "K Q"), ("pockets", "PKp")])
def test_a_setup_refuses_letters_that_fen_does_not_have(field, text):
    setup = Setup()
    setattr(setup, field, text)
    with pytest.raises(InvalidFenError) as raised:
        setup.fen()
    assert raised.value.code == f"bad_setup_{field}"


def test_chess960_castling_rights():
    board = Board("1r2k1rr/8/8/8/8/8/8/RR2K2R w HBgb", variant="Chess 960")
    assert board.fen().split()[2] == "KBgq"
    assert board.fen(shredder=True).split()[2] == "HBgb"
    assert board.push_san("O-O-O").uci() == "e1b1"
    with pytest.raises(InvalidPositionError, match="need the variant chess960"):
        Board("1r2k1rr/8/8/8/8/8/8/RR2K2R w HBgb")
    with pytest.raises(InvalidPositionError, match="need the variant chess960"):
        Board(Board.from_chess960_pos(0).fen())
    with pytest.raises(UnknownVariantError, match="standard, chess960"):
        Board(variant="checkers")


@pytest.mark.parametrize(
    ("spellings", "uci"),
    [
        (["O-O", "0-0", "o-o", "O–O", "O-O+", "e1g1", "e1h1"], "e1g1"),
        (["Nxf7", "Nf7", "nxf7", "♘xf7", "Ne5xf7", "N:f7", "N×f7!?", " e5f7 "], "e5f7"),
        (["dxe6", "de6", "d5xe6", "Pxe6"], "d5e6"),
        (["a4", "a2-a4", "a2a4"], "a2a4"),
    ],
)
def test_spellings_of_a_move(spellings, uci):
    assert {Board(KIWIPETE).parse_san(text).uci() for text in spellings} == {uci}


def test_promotion_and_en_passant_spellings():
    board = Board("7k/P7/8/3pP3/8/8/8/K7 w - d6")
    assert {board.parse_san(text).uci() for text in ("a8=N", "a8N", "a8(N)", "a7a8n")} == {"a7a8n"}
    assert board.is_en_passant(board.parse_san("exd6 e.p."))


@pytest.mark.parametrize("uci", ["e2e4", "a7a8q", "N@f3", "0000"])
def test_uci_round_trip(uci):
    move = Move.from_uci(uci)
    assert move.uci() == uci
    assert move == Move(move.from_square, move.to_square, move.promotion, move.drop)


def test_a_variation_is_numbered():
    board = played("e4")
    assert board.variation_san(played("e4 e5 Nf3 Nc6").move_stack[1:]) == "1...e5 2. Nf3 Nc6"


def test_epd_round_trip():
    record = f'{STARTING_FEN[:-4]} bm d4 e4; pv e4 e5; id "a; \\"b\\""; ce -12; acs 0.5; noop;'
    board, operations = Board.from_epd(record)
    d4, e4, e5 = map(Move.from_uci, ("d2d4", "e2e4", "e7e5"))
    assert operations == {
        "bm": [d4, e4], "pv": [e4, e5], "id": 'a; "b"', "ce": -12, "acs": 0.5, "noop": None,
    }  # fmt: skip
    assert board.epd(operations) == record
    assert Board.from_epd(f"{board.epd()} hmvc 7; fmvn 30")[0].fen().endswith(" 7 30")
    assert Board.from_epd(f"{board.epd()} time 00'40\"; ce 1;")[1] == {"time": "00'40\"", "ce": 1}


@pytest.mark.parametrize(
    ("operations", "cause"),
    [("bm e5;", "in bm, illegal move 'e5'"), ('id "open', "not closed"), ("ce 1; ce 2;", "twice")],
)
def test_a_malformed_epd(operations, cause):
    with pytest.raises(InvalidEpdError, match=cause):
        Board.from_epd(f"{STARTING_FEN[:-4]} {operations}")


@pytest.mark.parametrize("name", ["wac.epd", "sts.epd", "bratko_kopec.epd"])
def test_real_epd_reads_as_in_python_chess(data, name):
    for line in (data / "engine" / name).read_text().splitlines():
        board, operations = Board.from_epd(line)
        other, expected = chess.Board.from_epd(line)
        assert board.epd() == other.epd()
        assert repr(operations) == repr(expected)


def test_diagrams():
    board = played("e4")
    assert str(board).splitlines()[4] == ". . . . P . . ."
    assert board.unicode(orientation=False).splitlines()[3] == "4 · · · ♙ · · · ·"
