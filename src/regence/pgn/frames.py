"""A recorded game as a series of positions, for the browser and the terminal to step through."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.piece import Color
from regence.laws.game_kinds import kind_named
from regence.laws.kriegspiel import own_side, referee
from regence.laws.kriegspiel.observations import observe
from regence.laws.kriegspiel.rule_sets import RULE_SETS
from regence.pgn.bughouse.game import BughouseGame
from regence.pgn.game import Game
from regence.pgn.start_position import game_kind_from_tags

Clocks = tuple[float | None, float | None]  # They are Black's and then White's.


class Frame(NamedTuple):
    """The state after one move, with a FEN and clocks for each board. The first has no move."""

    fens: tuple[str, ...]
    clocks: tuple[Clocks, ...]
    board: int = 0
    mover: Color | None = None
    move: Move | None = None
    label: str = ""  # It is "3... Nf6", or in bughouse "3b. Nf6".
    comment: str = ""  # The move's comment, or the Kriegspiel referee's announcement.
    tries: tuple[str, ...] = ()  # The failed tries before the move, and any "Any?" with its answer.
    is_check: bool = False  # The side to move on `board` is in check.


def game_kind_of(game: Game | BughouseGame) -> str:
    """The name of the kind of game, such as "standard" or "bughouse"."""
    if isinstance(game, BughouseGame):
        return "bughouse"
    return game_kind_from_tags(game.headers) or game.board().variant


def players_of(game: Game | BughouseGame) -> list[tuple[str, str]]:
    """The names of Black and White, for each board."""
    suffixes = ["A", "B"] if isinstance(game, BughouseGame) else [""]
    tags = game.headers
    return [
        (tags.get(f"Black{suffix}", "?"), tags.get(f"White{suffix}", "?")) for suffix in suffixes
    ]


def frames_of(game: Game | BughouseGame) -> list[Frame]:
    """A frame for the start, and one for each move of the main line."""
    return list(
        _bughouse_frames(game) if isinstance(game, BughouseGame) else _single_board_frames(game)
    )


def _initial_clocks(game: Game | BughouseGame) -> Clocks:
    found = re.match(r"(?:\d+/)?(\d{1,7})\b", game.headers.get("TimeControl", ""))
    return (float(found[1]), float(found[1])) if found else (None, None)


def _with_clock(clocks: Clocks, mover: Color, left: float | None) -> Clocks:
    return (clocks[0], left) if mover else (left, clocks[1])


def _bughouse_frames(game: BughouseGame) -> Iterator[Frame]:
    clocks = [_initial_clocks(game)] * 2
    boards = game.boards()
    fens = tuple(board.fen() for board in boards)
    yield Frame(fens, tuple(clocks), comment=game.comment, is_check=boards[0].is_check())
    for entry, label, boards in game.replay():
        mover = not boards[entry.board].turn
        clocks[entry.board] = _with_clock(clocks[entry.board], mover, entry.clock)
        fens = tuple(board.fen() for board in boards)
        yield Frame(
            fens,
            tuple(clocks),
            entry.board,
            mover,
            entry.move,
            label,
            entry.comment,
            is_check=boards[entry.board].is_check(),
        )


def _single_board_frames(game: Game) -> Iterator[Frame]:
    board = game.board()
    clocks = _initial_clocks(game)
    custom = RULE_SETS.get(kind_named(game_kind_of(game)).kriegspiel or "")
    comment = _without_commands(game.comment)
    yield Frame((board.fen(),), (clocks,), comment=comment, is_check=board.is_check())
    for node in game.mainline():
        mover = board.turn
        comment = _without_commands(node.comment)
        tries: tuple[str, ...] = ()
        label = board.variation_san([node.move]).replace("...", "... ")
        if custom and node.move:
            comment = referee.announcement_text(referee.announce(board, node.move, custom))
            tries = tuple(_read_tries(board, node.comment))
        board.push(node.move)
        clocks = _with_clock(clocks, mover, node.clock())
        yield Frame(
            (board.fen(),), (clocks,), 0, mover, node.move, label, comment, tries, board.is_check()
        )


def _without_commands(comment: str) -> str:
    return " ".join(re.sub(r"\[%[^\[\]]*\]", "", comment).split())


def _read_tries(board: Board, comment: str) -> Iterator[str]:
    found = re.search(r"\[%tries\s([^\[\]]*)\]", comment)
    if not found:
        return
    for word in found[1].replace(",", " ").split():
        if word == "any":
            pawn_tries = observe(board)[1]
            yield "Any? Try" if pawn_tries else "Any? No"
            continue
        try:
            yield own_side.format_try(referee.own_pieces(board, board.turn), Move.from_uci(word))
        except ChessError:
            yield word
