"""The search with endgame tables. python-chess's reading of real Syzygy files is the oracle."""

import os
import shutil
import threading
from pathlib import Path
from random import Random

import chess
import chess.syzygy
import pytest

from benchmarks.endings import won_position
from regence import Board, Move, tablebase
from regence.engine import Cp, Engine, Limit, Mate
from regence.engine.tables import builder
from regence.tablebase import Tablebase
from regence.tablebase.syzygy.tables import Syzygy
from tests.helpers import played, wait_until

ROOK_MATE = "8/8/8/4k3/8/8/8/3RK3 w"
DRAWN_PAWN = "8/8/8/4k3/8/8/4P3/4K3 w"
ROOK_AGAINST_BISHOP = "8/8/3bk3/8/8/8/8/R3K3 w"
TAKES_INTO_A_TABLE = "8/8/1k6/8/8/2r5/1P2K3/4R3 w"
SIX_PIECES = "8/8/1k3p2/8/8/2r5/1P2K3/4R3 w"
HOURS = 10**5


@pytest.fixture(scope="module")
def oracle(syzygy_folder):
    with chess.syzygy.open_tablebase(str(syzygy_folder)) as tables:
        yield tables


def cached():
    return set(tablebase.default_tablebase().built())


def with_clock(board, plies):
    return Board(f"{board.epd()} {plies} 100")


def longest_defence(oracle, board):
    position = chess.Board(board.fen())

    def resistance(move):
        position.push(move)
        wdl, dtz = oracle.probe_wdl(position), oracle.probe_dtz(position)
        plies = dtz if position.halfmove_clock else 0
        position.pop()
        return -wdl, plies

    return Move.from_uci(max(list(position.legal_moves), key=resistance).uci())


def wins_against(oracle, board, **options):
    engine = Engine(hash_mb=1)
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        if board.turn:
            board.push(engine.play(board, Limit(nodes=300), **options).move)
        else:
            board.push(longest_defence(oracle, board))
    return board.is_checkmate() and not board.turn


def ends_in_mate(board, info):
    end = board.copy()
    for move in info["pv"]:
        assert not end.is_fifty_moves()
        end.push_uci(move.uci())
    moves = abs(info["score"].relative.mate())
    return end.is_checkmate() and (len(info["pv"]) + 1) // 2 == moves


@pytest.fixture
def blocked_builds(monkeypatch):
    """No build ends until the event is set. It also lists the endings that were asked for."""
    release, asked, build = threading.Event(), [], builder.build_missing

    def blocked(store, endings, *arguments, **options):
        asked.extend(ending.name for ending in endings)
        release.wait()
        build(store, endings, *arguments, **options)

    monkeypatch.setattr(builder, "build_missing", blocked)
    yield release, asked
    release.set()


@pytest.mark.parametrize("source", ["own", "syzygy"])
@pytest.mark.parametrize("ending", ["KRvK", "KBNvK", "KQvKR", "KRvKN", "KRvKP", "KPvKP"])
@pytest.mark.parametrize("games", [1, pytest.param(25, marks=pytest.mark.slow)])
def test_a_win_is_converted_with_no_move_to_spare(
    cached_tables, oracle, syzygy_folder, source, ending, games
):
    tables, rng = True if source == "own" else Syzygy(syzygy_folder), Random(1)
    for _ in range(games):
        board = won_position(ending, rng)
        board = with_clock(board, 99 - oracle.probe_dtz(chess.Board(board.fen())))
        assert wins_against(oracle, board, tablebase=tables), board.root().fen()


@pytest.mark.parametrize("source", ["own", "syzygy"])
def test_every_line_has_the_oracles_verdict(cached_tables, oracle, syzygy_folder, source):
    tables, rng = True if source == "own" else Syzygy(syzygy_folder), Random(2)
    engine = Engine(hash_mb=1)
    for ending in ["KPvK", "KPvKP", "KRvKP", "KQvKR", "KRvKB"] * 2:
        board = won_position(ending, rng)
        for _ in range(3):
            if board.is_game_over():
                break
            position, verdicts = chess.Board(board.fen()), []
            for info in engine.analyse(board, Limit(depth=3), multipv=99, tablebase=tables):
                position.push_uci(info["pv"][0].uci())
                verdicts.append(-oracle.probe_wdl(position) // 2)
                position.pop()
                score = info["score"].relative
                assert (score > Cp(19_000), score == Cp(0), score < Cp(-19_000)) == (
                    verdicts[-1] > 0, verdicts[-1] == 0, verdicts[-1] < 0,
                )  # fmt: skip
                assert not score.is_mate() or ends_in_mate(board, info)
                assert score.is_mate() or source == "syzygy" or not verdicts[-1]
            assert verdicts == sorted(verdicts, reverse=True)
            assert len(verdicts) == len(board.legal_moves)
            board.push(rng.choice(list(board.legal_moves)))


def test_a_solved_position_has_its_whole_line_at_any_depth():
    board = Board("7K/8/8/8/8/8/2k5/1R6 w")
    info = Engine().analyse(board, Limit(depth=1), tablebase=True)
    assert info["score"].relative == Mate(tablebase.probe(board).dtm // 2 + 1)
    assert ends_in_mate(board, info)
    assert info["tbhits"] == len(board.legal_moves)


@pytest.mark.parametrize("fen", [TAKES_INTO_A_TABLE, SIX_PIECES, "4k3/8/8/8/8/8/8/4K2R w K"])
@pytest.mark.parametrize("threads", [1, 2])
def test_a_line_of_the_search_goes_on_to_mate_in_the_tables(cached_tables, fen, threads):
    info = Engine(threads=threads).analyse(Board(fen), Limit(depth=12), tablebase=True)
    assert info["tbhits"]
    assert ends_in_mate(Board(fen), info)


def test_syzygy_files_score_a_win_in_the_tree_and_hide_no_mate(syzygy_folder):
    files = Syzygy(syzygy_folder)
    info = Engine().analyse(Board(TAKES_INTO_A_TABLE), Limit(depth=6), tablebase=files)
    assert (info["score"].relative, info["pv"][0].uci()) == (Cp(19_999), "b2c3")
    mates_by_capture = Board("r3k3/8/4K3/8/8/8/8/R6B w")
    info = Engine().analyse(mates_by_capture, Limit(mate=1), tablebase=files)
    assert info["score"].relative == Mate(1)
    assert not cached()


def test_the_count_to_fifty_moves_can_turn_a_win_into_a_draw():
    board = Board(ROOK_MATE)
    plies = tablebase.probe(board).dtm
    for clock, score in ((100 - plies, Mate(plies // 2 + 1)), (101 - plies, Cp(0))):
        board = with_clock(board, clock)
        assert Engine().analyse(board, Limit(depth=3), tablebase=True)["score"].relative == score


def test_a_win_does_not_let_the_opponent_repeat_for_the_third_time():
    board = Board("8/8/8/8/8/2K5/7R/k7 w")
    for uci in "c3b3 a1b1 h2g2 b1a1 g2h2 a1b1 h2g2 b1c1 g2f2 c1b1 f2e2 b1a1".split():
        board.push_uci(uci)
    lines = Engine().analyse(board, Limit(depth=2), multipv=99, tablebase=True)
    scores = {info["pv"][0].uci(): info["score"].relative for info in lines}
    assert scores["e2h2"] == Cp(0)
    assert scores["e2e1"] == Mate(1)


def test_a_draw_scores_nothing_and_is_still_searched(cached_tables):
    info = Engine().analyse(Board(ROOK_AGAINST_BISHOP), Limit(depth=8), tablebase=True)
    assert (info["score"].relative, info["wdl"], info["depth"]) == (Cp(0), (0, 1000, 0), 8)
    assert info["pv"][0].uci() != "a1a3"  # It draws too, but gives the rook away.


def test_the_loser_holds_out_longest_and_root_moves_are_obeyed():
    board = Board(ROOK_MATE.replace(" w", " b"))
    result = Engine().play(board)
    assert tablebase.probe_moves(board)[result.move].dtm == tablebase.probe(board).dtm
    gift = Move.from_uci("d1d5")
    result = Engine().play(Board(ROOK_MATE), Limit(depth=3), root_moves=[gift], tablebase=True)
    assert (result.move, result.info["score"].relative) == (gift, Cp(0))


@pytest.mark.parametrize(
    "limit", [Limit(nodes=5000), Limit(depth=7), Limit(nodes=5000, time=HOURS)]
)
def test_a_search_that_counts_ignores_the_cache(request, limit):
    def results():
        infos = [Engine().analyse(Board(fen), limit) for fen in (ROOK_MATE, SIX_PIECES)]
        return [(info["score"], info["pv"], info["nodes"], info["tbhits"]) for info in infos]

    with_none = results()
    assert not cached()
    request.getfixturevalue("cached_tables")
    assert results() == with_none


def test_a_search_that_asks_builds_what_it_meets_and_repeats_exactly():
    def result():
        info = Engine().analyse(Board("8/8/1k6/8/8/2r5/3NK3/4R3 w"), Limit(depth=6), tablebase=True)
        return info["score"], info["pv"], info["nodes"], info["tbhits"]

    first = result()
    assert cached()
    assert not any("P" in name for name in cached())
    assert result() == first


def test_a_timed_search_does_not_wait_and_the_next_has_the_table(blocked_builds):
    release, asked = blocked_builds
    engine, clocks = Engine(), Limit(white_clock=1, black_clock=1)
    for choice in (None, True):
        assert engine.play(Board(ROOK_MATE), clocks, tablebase=choice).info["tbhits"] == 0
    wait_until(lambda: asked == ["KRvK"])
    release.set()
    wait_until(lambda: cached() == {"KRvK"})
    assert engine.play(Board(ROOK_MATE), clocks).info["score"].relative == Mate(14)


def test_a_timed_search_takes_up_a_table_as_soon_as_it_is_built(blocked_builds):
    release, _ = blocked_builds
    with Engine().analysis(Board(ROOK_MATE), Limit(time=HOURS)) as analysis:
        assert analysis.info["tbhits"] == 0
        release.set()
        assert analysis.wait().info["score"].relative == Mate(14)


def test_a_search_that_waits_for_a_table_can_be_stopped(blocked_builds):
    _, asked = blocked_builds
    analysis = Engine().analysis(Board(ROOK_MATE))
    wait_until(lambda: asked)
    analysis.stop()
    assert analysis.wait().move in Board(ROOK_MATE).legal_moves


def test_tables_are_left_alone_when_refused_or_of_no_use(blocked_builds):
    engine, limit = Engine(), Limit(time=0.01)
    engine.play(Board(ROOK_MATE), limit, tablebase=False)
    engine.play(Board(ROOK_MATE), level=8, tablebase=False)
    engine.play(Board(ROOK_MATE, variant="kingofthehill"), limit, tablebase=True)
    engine.play(played("e4 e5"), limit, tablebase=True)
    assert blocked_builds[1] == []
    with pytest.raises(TypeError, match="expected a Tablebase"):
        engine.play(Board(), limit, tablebase="syzygy")


def test_a_folder_that_cannot_be_written_is_no_failure(tmp_path):
    (tmp_path / "file").touch()
    tables = Tablebase(tmp_path / "file" / "tables")
    info = Engine().analyse(Board(DRAWN_PAWN), Limit(depth=3), tablebase=tables)
    assert info["score"].relative == Cp(0)
    assert info["tbhits"]


def test_a_build_that_fails_is_no_failure_and_is_not_tried_again(monkeypatch, caplog):
    def fail(*arguments, **options):
        raise MemoryError

    monkeypatch.setattr(builder, "build_missing", fail)
    for _ in range(2):
        assert Engine().analyse(Board(ROOK_MATE), Limit(depth=3), tablebase=True)["tbhits"] == 0
    assert caplog.text.count("could not be built") == 1


def test_a_damaged_table_is_built_again(tmp_path):
    Tablebase(tmp_path).build("KRvK")
    [path] = tmp_path.iterdir()
    sound = path.read_bytes()
    path.write_bytes(sound[:200] + bytes(len(sound) - 200))
    info = Engine().analyse(Board(ROOK_MATE), Limit(depth=3), tablebase=Tablebase(tmp_path))
    assert info["score"].relative == Mate(14)
    assert path.read_bytes() == sound


def test_syzygy_files_without_distances_still_keep_the_win(oracle, syzygy_folder, tmp_path):
    for path in syzygy_folder.glob("*.rtbw"):
        shutil.copy(path, tmp_path)
    board = Board("8/8/8/4k3/8/8/8/3QK2r w")
    move = Engine().play(board, Limit(depth=1), tablebase=Syzygy(tmp_path)).move
    position = chess.Board(board.fen())
    best = oracle.probe_wdl(position)
    position.push_uci(move.uci())
    assert oracle.probe_wdl(position) == -best


def test_the_variable_names_syzygy_files_for_every_search(syzygy_folder, monkeypatch):
    monkeypatch.setenv("REGENCE_SYZYGY", str(syzygy_folder))
    assert Engine().analyse(Board(ROOK_MATE), Limit(depth=2))["score"].relative == Cp(20_000)
    assert not Path(os.environ["XDG_CACHE_HOME"]).exists()
