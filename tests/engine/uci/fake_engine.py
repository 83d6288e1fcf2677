"""A UCI engine with a fault: `fake_engine.py FAULT [FILE]`. With a file, it fails only once."""

import sys
import time
from pathlib import Path

import chess

fault, *marker = sys.argv[1:]
board = chess.Board()


def say(text):
    print(text, flush=True)


def go():
    move = next(iter(board.legal_moves))
    fails = not any(Path(name).exists() for name in marker)
    for name in marker:
        Path(name).touch()
    if fails and fault == "dies":
        sys.exit(1)
    if fails and fault == "hangs":
        time.sleep(60)
    if fault == "babbles":
        say(f"hello\ninfo string score cp 999 pv {move}\ninfo depth x score cp")
        say(f"info depth 3 score cp 25 pv {move} a1a1 zzz\r")
        say(f"info depth 4 score cp 500 lowerbound pv {move}")
    elif fault != "is-mute":
        say(f"info depth 1 score cp 10 pv {move}")
    say(f"bestmove {move}")


for line in sys.stdin:
    command, _, rest = line.strip().partition(" ")
    if command == "uci":
        say("id name Fake\noption name Hash type spin default 1 min 1 max 9\nuciok")
    elif command == "isready":
        say("readyok")
    elif command == "position":
        fen, _, moves = rest.removeprefix("fen ").partition(" moves ")
        board = chess.Board(fen)
        for uci in moves.split():
            board.push_uci(uci)
    elif command == "go":
        go()
