"""Formats the `info` and `bestmove` lines that the engine sends."""

from regence.engine.search.driver import InfoDict


def info_line(info: InfoDict, *, wdl: bool) -> str:
    score = info["score"].relative
    words = [
        f"info depth {info['depth']} seldepth {info['seldepth']} multipv {info['multipv']}",
        f"score mate {score.mate()}" if score.is_mate() else f"score cp {score.score()}",
    ]
    if info.get("lowerbound"):
        words.append("lowerbound")
    if wdl:
        words += ["wdl", *map(str, info["wdl"])]
    words.append(f"nodes {info['nodes']} nps {info['nps']} hashfull {info['hashfull']}")
    words.append(f"tbhits {info.get('tbhits', 0)}")
    words.append(f"time {round(1000 * info['time'])}")
    if info["pv"]:
        words += ["pv", *map(str, info["pv"])]
    return " ".join(words)


def bestmove_line(info: InfoDict | None) -> str:
    moves = [move.uci() for move in info["pv"][:2]] if info else []
    return f"bestmove {' ponder '.join(moves) or '0000'}"
