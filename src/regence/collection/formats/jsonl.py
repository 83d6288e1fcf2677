"""JSON lines: one game on each line."""

import json
import re

from regence.collection.formats.pgn import writer
from regence.pgn.game import Game, main_line
from regence.support import text

__all__ = ["encode", "writer"]

_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False)


def encode(games: list[Game]) -> list[bytes]:
    return [encode_line(game_to_dict(game)) for game in games]


def game_to_dict(game: Game) -> dict[str, object]:
    record = main_line(game)
    fen = game.board().fen()
    fields: dict[str, object] = {
        "headers": game.headers,
        "fen": fen if game.playable else game.headers.get("FEN", fen),
        "uci": record.uci().split(),
        "san": record.san().split(),
        "issues": [
            {"line": issue.line, "severity": issue.severity, "message": issue.message}
            for issue in game.issues
        ],
    }
    if "SourcePlace" in game.headers:  # The game is from a book.
        matches = (re.search(r"\[%printed ([^\]]*)\]", node.comment) for node in game.mainline())
        fields["printed"] = [match[1] if match else None for match in matches]
    return fields


def encode_line(fields: dict[str, object]) -> bytes:
    line = _JSON.encode(fields)
    if not line.isascii():
        # JSON allows these in a string, but many programs end a line at them.
        for separator in "\x85\u2028\u2029":
            line = line.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode(line + "\n")
