"""Turns what the book reader has found into replies."""

from regence.notation.books.reader import Passage
from regence.notation.books.transcript import MoveEntry
from regence.pgn import Game
from regence.server.books.schemas import BookGame, PrintedMove, SkippedPassage
from regence.server.issues import issue_text
from regence.server.positions import play_step


def book_game(game: Game, entries: list[MoveEntry]) -> BookGame:
    # The printed moves may continue another game, so their start is found from the end.
    board = game.end().board()
    for entry in entries:
        if entry.move is not None:
            board.pop()
    start_fen = board.fen()
    moves: list[PrintedMove] = []
    for entry in entries:
        others = [play_step(board.copy(stack=False), move) for move in entry.others]
        moves.append(
            {
                "id": entry.offset,
                "printed": entry.printed,
                "row": entry.row,
                "step": None if entry.move is None else play_step(board, entry.move),
                "doubt": entry.doubt,
                "others": others,
            }
        )
    doubts = {(entry.printed, doubt.code) for entry in entries for doubt in entry.doubts}
    return {
        "line": game.line or 0,
        "title": _title(game),
        "variant": board.variant,
        "fen": start_fen,
        "moves": moves,
        "issues": [issue_text(issue) for issue in game.issues],
        "general_issues": [
            issue_text(issue) for issue in game.issues if (issue.token, issue.code) not in doubts
        ],
        "pgn": str(game),
    }


def _title(game: Game) -> str:
    white, black = game.headers["White"], game.headers["Black"]
    if white != "?" and black != "?":
        return f"{white} – {black}"
    return game.headers["Event"].strip("?") or f"The game on line {game.line}"


def skipped_passage(passage: Passage) -> SkippedPassage:
    return {
        "line": passage.line,
        "last_line": passage.last_line,
        "text": passage.text,
        "reason": passage.reason,
        "reason_code": passage.code,
        "reason_params": passage.params,
    }
