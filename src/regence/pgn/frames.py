"""A recorded game as a series of pictures, for the browser and the terminal to step through."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.piece import Color
from regence.laws.game_kinds import kind_named
from regence.laws.kriegspiel import own_side, referee
from regence.laws.kriegspiel.customs import CUSTOMS
from regence.laws.kriegspiel.observations import observe
from regence.pgn.bughouse.game import BughouseGame
from regence.pgn.game import Game
from regence.pgn.start_position import kind_in

Clocks = tuple[float | None, float | None]  # Black's and White's


class Frame(NamedTuple):
    """The first has no move. There is a FEN and a pair of clocks for each board."""

    fens: tuple[str, ...]
    clocks: tuple[Clocks, ...]
    board: int = 0
    mover: Color | None = None
    move: Move | None = None
    label: str = ""  # "3... Nf6", or in bughouse "3b. Nf6"
    said: str = ""  # by the referee, or in a comment
    tries: tuple[str, ...] = ()  # that failed before it, and any "Any?" with its answer


def kind_played(game: Game | BughouseGame) -> str:
    if isinstance(game, BughouseGame):
        return "bughouse"
    return kind_in(game.headers) or game.board().variant


def players_of(game: Game | BughouseGame) -> list[tuple[str, str]]:
    """Black and White, for each board."""
    boards = "AB" if isinstance(game, BughouseGame) else [""]
    return [
        (game.headers.get(f"Black{it}", "?"), game.headers.get(f"White{it}", "?")) for it in boards
    ]


def frames_of(game: Game | BughouseGame) -> list[Frame]:
    return list(_two_boards(game) if isinstance(game, BughouseGame) else _one_board(game))


def _first_clocks(game: Game | BughouseGame) -> Clocks:
    found = re.match(r"(?:\d+/)?(\d{1,7})\b", game.headers.get("TimeControl", ""))
    return (float(found[1]), float(found[1])) if found else (None, None)


def _after(clocks: Clocks, mover: Color, left: float | None) -> Clocks:
    return (clocks[0], left) if mover else (left, clocks[1])


def _two_boards(game: BughouseGame) -> Iterator[Frame]:
    clocks = [_first_clocks(game)] * 2
    yield Frame(tuple(board.fen() for board in game.boards()), tuple(clocks), said=game.comment)
    for entry, label, boards in game.replay():
        mover = not boards[entry.board].turn
        clocks[entry.board] = _after(clocks[entry.board], mover, entry.clock)
        fens = tuple(board.fen() for board in boards)
        yield Frame(fens, tuple(clocks), entry.board, mover, entry.move, label, entry.comment)


def _one_board(game: Game) -> Iterator[Frame]:
    board, clocks = game.board(), _first_clocks(game)
    custom = CUSTOMS.get(kind_named(kind_played(game)).kriegspiel or "")
    yield Frame((board.fen(),), (clocks,), said=_prose(game.comment))
    for node in game.mainline():
        mover, said, tries = board.turn, _prose(node.comment), tuple[str, ...]()
        label = board.variation_san([node.move]).replace("...", "... ")
        if custom and node.move:
            said = referee.in_words(referee.announce(board, node.move, custom))
            tries = tuple(_tries(board, node.comment))
        board.push(node.move)
        clocks = _after(clocks, mover, node.clock())
        yield Frame((board.fen(),), (clocks,), 0, mover, node.move, label, said, tries)


def _prose(comment: str) -> str:
    return " ".join(re.sub(r"\[%[^\[\]]*\]", "", comment).split())


def _tries(board: Board, comment: str) -> Iterator[str]:
    found = re.search(r"\[%tries\s([^\[\]]*)\]", comment)
    for word in found[1].replace(",", " ").split() if found else ():
        if word == "any":
            yield f"Any? {'Try' if observe(board)[1] else 'No'}"
            continue
        try:
            yield own_side.spelt(referee.men_of(board, board.turn), Move.from_uci(word))
        except ChessError:
            yield word
