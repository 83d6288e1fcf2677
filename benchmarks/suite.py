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


async def _solve(player: Player, path: Path, seconds: float, verdicts: list[bool]) -> None:
    problems = read_epd(path)
    for number, (_, said) in enumerate(problems, 1):
        if not isinstance(said.get("bm", said.get("am")), list):
            raise ValueError(f"{path}: position {number} names no move, with bm or am")
    try:
        for number, (board, said) in enumerate(problems, 1):
            engine = await player.engine()
            limit = chess.engine.Limit(time=seconds)
            answer = await engine.play(chess.Board(board.fen()), limit, game=number)
            move = Move.from_uci(str(answer.move or "0000"))
            verdicts.append(move in said.get("bm", [move]) and move not in said.get("am", []))
            if not verdicts[-1]:
                print(f"{said.get('id', number)}: played {board.san(move)}", file=sys.stderr)
    finally:
        await player.stop()


def suite(
    file: Annotated[Path, typer.Argument(help="EPD, with bm or am.", dir_okay=False)],
    engine: Annotated[str, typer.Option(help="As for benchmarks.match.")] = "regence",
    seconds: Annotated[float, typer.Option(min=0.001, help="For each position.")] = 1,
) -> None:
    """The move counts that is played when the time is up. Each position has a fresh table."""
    verdicts: list[bool] = []
    try:
        asyncio.run(_solve(Player.named(engine), file, seconds, verdicts))
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
    except (OSError, ValueError, chess.engine.EngineError) as error:
        sys.exit(f"error: {error}")
    print(f"{engine}: {sum(verdicts)} of {len(verdicts)}")


if __name__ == "__main__":
    typer.run(suite)
