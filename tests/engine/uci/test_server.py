"""What GUIs expect. A limit is shown to work by ending a search that would otherwise take hours."""

import queue
import subprocess
import threading

import chess
import chess.engine
import pytest

from tests.helpers import polyglot_book, program, regence, run

MATE_IN_ONE = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
NO_BOOK = "setoption name OwnBook value false"
HOURS = 10**9
ROOK_MATE = "position fen 8/8/8/4k3/8/8/8/3RK3 w - - 0 1"


class Gui:
    def __init__(self, process):
        self.process = process
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=lambda: list(map(self.lines.put, process.stdout)))
        self.reader.start()

    def send(self, *commands):
        self.process.stdin.write("".join(f"{command}\n" for command in commands))
        self.process.stdin.flush()

    def until(self, start):
        lines = [self.lines.get(timeout=30).removesuffix("\n")]
        while not lines[-1].startswith(start):
            lines.append(self.lines.get(timeout=30).removesuffix("\n"))
        return lines

    def move(self, *commands):
        self.send(*commands)
        return self.until("bestmove")[-1].split()[1]

    def sync(self):
        self.send("isready")
        return self.until("readyok")[:-1]


@pytest.fixture
def gui():
    pipe = subprocess.PIPE
    with subprocess.Popen([program("regence-uci")], stdin=pipe, stdout=pipe, text=True) as process:
        gui = Gui(process)
        try:
            yield gui
            gui.send("quit")
            assert process.wait(30) == 0
        finally:
            process.kill()
            gui.reader.join()


def is_first_move(uci):
    return chess.Move.from_uci(uci) in chess.Board().legal_moves


def test_the_handshake(gui):
    gui.send("uci")
    lines = gui.until("uciok")
    assert lines[0].startswith("id name Regence")
    assert lines[-1] == "uciok"


def test_the_default_configuration_of_lichess_bot():
    with chess.engine.SimpleEngine.popen_uci([program("regence"), "uci"]) as engine:
        engine.configure(
            {
                "Move Overhead": 100,
                "Threads": 4,
                "Hash": 512,
                "SyzygyPath": "./syzygy/",
                "UCI_ShowWDL": True,
            }
        )
        board = chess.Board()
        limit = chess.engine.Limit(white_clock=3, black_clock=3, white_inc=0, black_inc=0)
        for _ in range(4):
            result = engine.play(board, limit, ponder=True, info=chess.engine.INFO_ALL)
            assert result.info["wdl"].relative.total() == 1000
            board.push(result.move)
            board.push(result.ponder or next(iter(board.legal_moves)))


@pytest.mark.parametrize(
    "limits",
    [
        f"depth 3 movetime {HOURS} wtime {HOURS} btime {HOURS}",
        f"depth 200 movetime 30 wtime {HOURS} btime {HOURS}",
        f"depth 200 movetime {HOURS} wtime 200 btime {HOURS}",
        f"nodes 5000 movetime {HOURS}",
        "wtime -50 btime -50",
        "wtime 100 btime 100 movestogo 0",
        "movestogo -3 binc 5 btime 100 winc 5 wtime 100",
        "wtime 100",
        "btime 100",
        "movetime 0",
        "depth 0",
        "wtime 99.5 fancy 7",
        "movetime soon",
    ],
)
def test_the_first_limit_wins_and_a_score_comes_before_the_move(gui, limits):
    gui.send(NO_BOOK, "position startpos", f"go {limits}")
    *_, info, bestmove = gui.until("bestmove")
    assert " score cp " in info
    assert info.split(" pv ")[1].split()[0] == bestmove.split()[1]
    assert is_first_move(bestmove.split()[1])


def test_go_nodes(gui):
    gui.send("go nodes 20000")
    assert " nodes 20000 " in gui.until("bestmove")[-2]


@pytest.mark.parametrize(
    ("go", "release"),
    [("infinite", "stop"), ("ponder wtime 99", "stop"), ("ponder wtime 99", "ponderhit")],
)
def test_the_move_is_held_even_after_the_last_depth(gui, go, release):
    gui.send(MATE_IN_ONE, f"go {go}")
    assert " score mate 1 " in gui.until("info depth 245 ")[-1]
    assert gui.sync() == []
    assert gui.move(release) == "a1a8"


def test_the_clock_starts_at_ponderhit(gui):
    gui.send(NO_BOOK, "position startpos", "go ponder wtime 20 btime 20")
    gui.until("info depth 13 ")
    assert is_first_move(gui.move("ponderhit"))


def test_isready_is_answered_during_a_search(gui):
    gui.send(f"go movetime {HOURS}")
    assert not any(line.startswith("bestmove") for line in gui.sync())
    assert is_first_move(gui.move("stop"))


@pytest.mark.parametrize("command", ["ucinewgame", MATE_IN_ONE, "setoption name Hash value 2"])
def test_a_command_in_mid_search(gui, command):
    assert is_first_move(gui.move("position startpos", "go infinite", command, "stop"))
    assert gui.move(MATE_IN_ONE, "go depth 2") == "a1a8"


def test_stop_followed_at_once_by_go(gui):
    gui.send("setoption name Threads value 2")
    gui.send(*["position startpos", "go infinite", "stop", MATE_IN_ONE, "go depth 2"] * 30)
    for _ in range(30):
        assert is_first_move(gui.move())
        assert gui.move() == "a1a8"


def test_castling_notation_follows_the_option(gui):
    position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1"
    assert gui.move(position, "go depth 2 searchmoves e1g1") == "e1g1"
    gui.send("setoption name uci_chess960 value true")
    assert gui.move(position, "go searchmoves e1h1 depth 2") == "e1h1"
    assert (
        gui.move("position fen k7/8/8/8/8/8/8/6KR w H - 0 1", "go depth 2 searchmoves g1h1")
        == "g1h1"
    )


def test_the_moves_of_position_count_for_repetition(gui):
    moves = "b1b2 h8g8 b2b1 g8h8 b1b2 h8g8 b2b1"
    gui.send(f"position fen 7k/8/8/8/8/8/8/KQ6 w - - 0 1 moves {moves}", "go depth 5")
    assert " score cp 0 " in gui.until("bestmove g8h8")[-2]


def test_multipv_and_promotion(gui):
    gui.send("setoption name MultiPV value 3", "position fen 7k/P7/7K/8/8/8/8/8 w", "go depth 4")
    *_, first, second, third, bestmove = gui.until("bestmove")
    assert " multipv 1 score mate 1 " in first
    assert " multipv 2 score mate 1 " in second
    assert " multipv 3 " in third
    assert bestmove in ("bestmove a7a8q", "bestmove a7a8r")


def test_a_skill_level_limits_the_search(gui):
    gui.send("setoption name Skill Level value 2", f"go movetime {HOURS}")
    assert gui.until("bestmove")[-2].startswith("info depth 1 ")


def test_no_legal_move(gui):
    assert gui.move("position startpos moves f2f3 e7e5 g2g4 d8h4", "go depth 5") == "0000"


@pytest.mark.parametrize("position", ["fen 8/8 w", "startpos moves e2e5", "nonsense"])
def test_a_refused_position_is_not_searched(gui, position):
    gui.send(f"position {position}", "go depth 1")
    lines = gui.until("bestmove")
    assert lines[0].startswith("info string error: ")
    assert lines[-1] == "bestmove 0000"
    assert is_first_move(gui.move("position startpos", "go depth 1"))


@pytest.mark.parametrize("setting", ["Nonesuch value 1", "Hash value lots", "Ponder value 7"])
def test_a_bad_option_is_reported(gui, setting):
    gui.send(f"setoption name {setting}")
    assert gui.sync()[0].startswith("info string error: ")


def test_unknown_words_bytes_and_line_ends():
    done = run(
        program("regence-uci"), given=b"\xef\xbb\xbfjoho uci\r\n\xff\r\n\r\n\tgo  depth\t2\r\n"
    )
    assert done.returncode == 0
    assert b"uciok\n" in done.stdout
    assert b"info depth 2 " in done.stdout


@pytest.mark.parametrize("go", ["go infinite", "go", "go ponder wtime 9", f"go movetime {HOURS}"])
def test_the_end_of_input_ends_it(go):
    done = regence("uci", given=f"{go}\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-1].startswith("bestmove ")


def test_bench_as_an_argument():
    assert run(program("regence-uci"), "bench", "3").stdout.endswith(" nps\n")
    assert run(program("regence-uci"), "bench", "x").returncode == 2


def test_bench_can_be_stopped(gui):
    gui.send("bench 200")
    gui.sync()
    assert is_first_move(gui.move("stop", "go depth 1"))


def test_a_ponderhit_does_not_end_a_search_that_has_time(gui):
    gui.send(NO_BOOK, f"go ponder wtime {HOURS}")
    gui.until("info depth 3 ")
    gui.send("ponderhit")
    assert not any(line.startswith("bestmove") for line in gui.until("info depth 15 "))


def test_changing_the_variant_between_games_is_no_error(gui):
    gui.send("position fen 4k3/8/8/8/8/8/8/4K2R w K moves e1g1")
    gui.send("setoption name UCI_Chess960 value true")
    assert gui.sync() == []


def test_its_own_openings_vary_in_play_and_stay_out_of_analysis(gui):
    def first_moves(go):
        return {gui.move("ucinewgame", "position startpos", go) for _ in range(20)}

    assert len(first_moves(f"go wtime {HOURS} btime {HOURS}")) > 1
    assert len(first_moves("go depth 3")) == 1
    gui.send(NO_BOOK)
    assert len(first_moves(f"go wtime {HOURS} depth 3")) == 1


def test_a_book_file(gui, tmp_path):
    path = polyglot_book(tmp_path / "my  value book.bin", [(chess.STARTING_FEN, "g2g4", 1)])
    gui.send(f"setoption name BookFile value {path}")
    assert gui.move("position startpos", f"go movetime {HOURS}") == "g2g4"
    assert gui.move("go infinite", "stop") != "g2g4"
    assert gui.move("setoption name UCI_AnalyseMode value true", "go depth 3") != "g2g4"
    gui.send("setoption name UCI_AnalyseMode value false")
    path.unlink()
    gui.send("go depth 3")
    complaint, *_, bestmove = gui.until("bestmove")
    assert "there is no such file" in complaint
    assert is_first_move(bestmove.split()[1])
    gui.send(f"setoption name BookFile value {path}")
    assert "unusable opening book" in gui.sync()[0]


def test_elo_counts_only_when_strength_is_limited(gui):
    def depth():
        gui.send("position startpos moves a2a3 h7h6", "go depth 9")
        return int(gui.until("bestmove")[-2].split()[2])

    gui.send("setoption name UCI_Elo value 1")
    assert depth() == 9
    gui.send("setoption name UCI_LimitStrength value true")
    assert depth() == 1
    gui.send("setoption name UCI_Elo value 9999")
    assert depth() == 9


def last_info(gui, *commands):
    gui.send(*commands)
    return gui.until("bestmove")[-2]


def test_a_search_that_counts_uses_our_tables_only_when_asked(gui):
    gui.send(ROOK_MATE, "setoption name UCI_AnalyseMode value true")
    assert " tbhits 0 " in last_info(gui, "go depth 3")
    gui.send("setoption name OwnTablebases value Always", "go depth 3")
    notice, info, _ = gui.until("bestmove")
    assert notice == "info string building the endgame table KRvK"
    assert " score mate 14 " in info
    assert " tbhits 0 " in last_info(gui, "setoption name OwnTablebases value auto", "go depth 3")
    assert " score mate 14 " in last_info(gui, f"go movetime {HOURS}")
    never = "setoption name OwnTablebases value never"
    assert " tbhits 0 " in last_info(gui, never, "go movetime 1")
    gui.send("setoption name OwnTablebases value yes")
    assert "OwnTablebases must be auto, always or never" in gui.sync()[0]


@pytest.mark.parametrize(("go", "end"), [("infinite", "stop"), ("ponder", "ponderhit")])
def test_a_solved_position_is_answered_only_when_the_gui_allows(gui, go, end):
    gui.send(ROOK_MATE, f"go {go}")
    assert " score mate 14 " in gui.until("info depth")[-1]
    assert not gui.sync()
    assert gui.move(end)


def test_syzygy_files_are_used_until_they_are_turned_off(gui, syzygy_folder):
    gui.send(ROOK_MATE, f"setoption name SyzygyPath value {syzygy_folder}")
    assert gui.sync() == ["info string Syzygy endings: 35, of up to 4 pieces"]
    assert " score cp 20000 " in last_info(gui, "go depth 3")
    gui.send(ROOK_MATE.replace("0 1", "90 1"))
    assert " score cp 0 " in last_info(gui, "go depth 3")
    gui.send("setoption name Syzygy50MoveRule value false")
    assert " score cp 20000 " in last_info(gui, "go depth 3")
    assert " tbhits 0 " in last_info(gui, "setoption name SyzygyProbeLimit value 2", "go depth 3")
    gui.send("setoption name SyzygyProbeLimit value 7", "setoption name SyzygyPath value <empty>")
    assert gui.sync() == ["info string no Syzygy files are in use"]
    assert " tbhits 0 " in last_info(gui, "go depth 3")


def test_a_bad_syzygy_path_or_file_is_reported_and_play_goes_on(gui, syzygy_folder, tmp_path):
    gui.send(ROOK_MATE, f"setoption name SyzygyPath value {tmp_path / 'none'}")
    assert "there is no such folder" in gui.sync()[0]
    (tmp_path / "KRvK.rtbw").write_bytes((syzygy_folder / "KRvK.rtbw").read_bytes()[:100])
    gui.send(f"setoption name SyzygyPath value {tmp_path}", "go depth 3", "go depth 3")
    lines = gui.until("bestmove") + gui.until("bestmove")
    [error] = [line for line in lines if line.startswith("info string error")]
    assert "KRvK.rtbw" in error


def test_the_command_takes_syzygy_files_and_refuses_a_bad_folder(syzygy_folder, tmp_path):
    done = regence("uci", "--syzygy", syzygy_folder, given=f"{ROOK_MATE}\ngo depth 2\n")
    assert " score cp 20000 " in done.stdout
    for command in ("uci", "analyse", "review", "play", "serve"):
        done = regence(command, "--syzygy", tmp_path)
        assert done.returncode == 2
        assert "Syzygy" in done.stderr


@pytest.mark.parametrize("limit", [("--depth", 1), ("--seconds", 0.01)])
def test_the_analyse_command_builds_its_table(limit):
    assert "#14" in regence("analyse", "8/8/8/4k3/8/8/8/3RK3 w", "--lines", 1, *limit).stdout


def test_a_bad_folder_in_the_variable_does_not_stop_play(tmp_path):
    commands = f"{ROOK_MATE}\nsetoption name OwnTablebases value always\ngo depth 2\n"
    done = run(program("regence-uci"), given=commands, REGENCE_SYZYGY=str(tmp_path / "none"))
    assert "there is no such folder" in done.stdout
    assert " score mate 14 " in done.stdout
