"""What must hold of the parsers of positions, games and problems, whatever they are given."""

from contextlib import suppress
from random import Random

from regence import Board, ChessError, notation, pgn, problems
from regence.board.variants import VARIANTS
from regence.collection.formats import load_format
from regence.pgn.frames import frames_of
from regence.problems.problem import iter_tasks
from regence.problems.solver.solve import Limits, solve_task
from regence.problems.task import Task
from regence.study.pasted_input import read_pasted_games
from tools.fuzz.mutations import BOOKS, FENS, GAMES, MATCHES, MOVES, PROBLEMS, Target


def _fen(text: bytes, chance: Random) -> bool:
    variant = chance.choice([*VARIANTS, "standard", "crazyhouse"])
    with suppress(ChessError):
        Board(text.decode("latin-1"), variant=variant).perft(1)
    try:
        board, _ = Board.from_epd(text.decode("latin-1"), variant=variant)
    except ChessError:
        return False
    assert Board(board.fen(), variant=variant) == board
    board.perft(2)
    return True


def _san(text: bytes, chance: Random) -> bool:
    epd = chance.choice(FENS[:2] + FENS[3:]).decode().removesuffix(" 99 9999")
    try:
        board, _ = Board.from_epd(epd, variant=chance.choice([*VARIANTS, *["standard"] * 5]))
        move = board.parse_san(text.decode("utf-8", "replace"))
    except ChessError:
        return False
    assert not move or move in list(board.legal_moves)
    assert board.parse_san(board.san(move)) == move
    return True


def _pgn(text: bytes, chance: Random) -> bool:
    games = list(pgn.read(text, strict=chance.random() < 0.2))
    for to in ("jsonl", "parquet") if chance.random() < 0.1 else ():
        load_format(to).encode(games)
    for game in games:
        written = str(game)
        for node in game.mainline():
            node.clock(), node.eval(), node.arrows()
        assert game.end().board().move_stack == game.mainline_moves()
        if game.complete:
            (again,) = pgn.read_text(written)
            assert (str(again), again.errors) == (written, [])
    return any(game.complete for game in games)


def _bpgn(text: bytes, chance: Random) -> bool:
    matches = list(pgn.read_bughouse(text))
    for match in matches:
        frames_of(match)
        (again,) = pgn.read_bughouse(str(match).encode())
        assert (again.moves, again.errors) == (match.moves, [])
    return any(match.moves and not match.errors for match in matches)


def _book(text: bytes, chance: Random) -> bool:
    with suppress(ChessError):
        notation.read_diagrams(text.decode("latin-1"))
    with suppress(ChessError):
        notation.read_move(Board(), text[: chance.randrange(12)].decode("latin-1"), "descriptive")
    games = notation.read_book(text).games
    for game in games:
        (again,) = pgn.read_text(str(game))
        assert again.mainline_moves() == game.mainline_moves()
    return bool(games)


def _problems(text: bytes, chance: Random) -> bool:
    tasks: list[object] = []
    with suppress(ChessError):
        tasks = [task for problem in problems.read(text) for task in iter_tasks(problem)]
    for task in tasks[:3]:
        if isinstance(task, Task) and task.stipulation.plies <= 3:
            solve_task(task, "all", Limits(0.05, 16)).text()
    return any(isinstance(task, Task) for task in tasks)


def _pasted(text: bytes, chance: Random) -> bool:
    with suppress(ChessError):
        return bool("".join(map(str, read_pasted_games(text, lambda issue: None))))
    return False


TARGETS: dict[str, Target] = {
    "FEN": Target(_fen, FENS),
    "SAN": Target(_san, MOVES),
    "PGN": Target(_pgn, GAMES),
    "BPGN": Target(_bpgn, MATCHES),
    "book": Target(_book, BOOKS, 10),
    "problems": Target(_problems, PROBLEMS),
    "pasted": Target(_pasted, [*GAMES, *FENS, *BOOKS[:1]], 20),
}
