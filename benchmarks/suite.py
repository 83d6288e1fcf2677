"""Counts the positions of a test suite, such as Win At Chess, in which an engine finds the move."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated, Any

import chess
import chess.engine
import typer

from benchmarks.players import Player
from regence import Board, ChessError, Move


def read_epd(path: Path) -> list[tuple[Board, dict[str, Any]]]:
    data = path.read_bytes()
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    records = []
    for number, line in enumerate(data.decode(encoding, errors="replace").splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            try:
                records.append(Board.from_epd(line))
            except ChessError as error:
                raise ValueError(f"{path}, line {number}: {error}") from None
    return records


async def _solve(player: Player, path: Path, seconds: float, solved: list[bool]) -> None:
    problems = read_epd(path)
    for number, (_, operations) in enumerate(problems, 1):
        if not isinstance(operations.get("bm", operations.get("am")), list):
            raise ValueError(f"{path}: position {number} names no move, with bm or am")
    try:
        for number, (board, operations) in enumerate(problems, 1):
            engine = await player.engine()
            limit = chess.engine.Limit(time=seconds)
            answer = await engine.play(chess.Board(board.fen()), limit, game=number)
            move = Move.from_uci(str(answer.move or "0000"))
            solved.append(
                move in operations.get("bm", [move]) and move not in operations.get("am", [])
            )
            if not solved[-1]:
                print(f"{operations.get('id', number)}: played {board.san(move)}", file=sys.stderr)
    finally:
        await player.stop()


def suite(
    file: Annotated[Path, typer.Argument(help="EPD, with bm or am.", dir_okay=False)],
    engine: Annotated[str, typer.Option(help="As for benchmarks.match.")] = "regence",
    seconds: Annotated[float, typer.Option(min=0.001, help="For each position.")] = 1,
) -> None:
    """Only the move that is played at the end counts. Each position has a fresh hash table."""
    solved: list[bool] = []
    try:
        asyncio.run(_solve(Player.from_spec(engine), file, seconds, solved))
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
    except (OSError, ValueError, chess.engine.EngineError) as error:
        sys.exit(f"error: {error}")
    print(f"{engine}: {sum(solved)} of {len(solved)}")


if __name__ == "__main__":
    typer.run(suite)
