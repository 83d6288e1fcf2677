import io
import random
import subprocess
import warnings
from itertools import islice

import chess.pgn

from regence import Board, pgn

TAGS = '[Event "Club"]\n[White "Ann"]\n[Black "Bo"]\n[Result "*"]\n\n'
NEXT = '\n\n[Event "Next"]\n[White "Cy"]\n[Result "0-1"]\n\n1. g3 d5 0-1\n'
WORDS = ["good", "Réti's", "idea", "(or not)", "50%", "[sic]", ";", '"so"', "1-0", "ход", "$1", "*"]
DATES = ["1960.??.??", "1960.03.??", "1960.03.15", "1972.07.11", "????.??.??"]
PLAYERS = [
    "Tal, Mikhail", "Tal,M", "Mikhail Tal", "Petrosian, Tigran V.", "Réti, Richard", "Reti,R",
    "Polgar, Judit", "Polgar, Susan", "hunter_2", 'Ann "Rook" Lee',
]  # fmt: skip


def one(text, **options):
    (game,) = pgn.read_text(text, **options)
    return game


def san(game):
    return " ".join(node.san() for node in game.mainline())


def movetext(game):
    return " ".join(str(game).split("\n\n", 1)[1].split())


def all_in(source, **options):
    """The games, and the issues that belong to none of them."""
    with warnings.catch_warnings(action="ignore", category=pgn.PgnWarning):
        reader = pgn.read(source, **options)
        return list(reader), reader.issues


def outline(game):
    """A whole tree, from either library, in a form that can be compared."""
    nodes, waiting = [], [(game, 0)]
    while waiting:
        node, depth = waiting.pop()
        if isinstance(node, chess.pgn.GameNode):
            notes = [
                " ".join(getattr(node, name, ())) for name in ("starting_comments", "comments")
            ]
        else:
            notes = [getattr(node, "starting_comment", ""), node.comment]
        move = node.move.uci() if depth else None
        nodes.append((depth, move, sorted(node.nags), [note.split() for note in notes]))
        waiting += [(child, depth + 1) for child in reversed(node.variations)]
    return nodes


def by_python_chess(text, limit=None):
    file = io.StringIO(text, newline=None)
    return list(islice(iter(lambda: chess.pgn.read_game(file), None), limit))


def by_pgn_extract(program, path):
    """Each main line in SAN, and its complaints."""
    bare = "-s --quiet -C -N -V --notags --nomovenumbers --noresults --allownullmoves -w100000"
    done = subprocess.run([program, *bare.split(), path], capture_output=True, check=False)
    lines = (" ".join(line.split()) for line in done.stdout.decode("latin-1").splitlines())
    return [line for line in lines if line[:1] not in "*01"], done.stderr.decode("latin-1")


def random_tree(seed):
    rng, game = random.Random(seed), pgn.Game({"White": 'A "B" \\ Ç', "Round": str(seed)})
    if seed % 3 == 1:
        game.setup(Board.from_chess960_pos(rng.randrange(960)))
    elif seed % 3 == 2:
        game.setup("r3k2r/1P4p1/8/2pP4/8/8/p4P2/R3K2R b KQkq - 3 40")
    nodes = [game]

    def remark():
        return " ".join(rng.choices(WORDS, k=rng.choice([0, 0, 0, 1, 30])))

    for _ in range(rng.randrange(1, 80)):
        parent = nodes[-1] if rng.random() < 0.8 else rng.choice(nodes)
        if moves := parent.board().legal_moves:
            nodes.append(
                parent.add_variation(
                    rng.choice(moves),
                    comment=remark(),
                    starting_comment=remark() if parent.variations else "",
                    nags=rng.sample(range(1, 140), rng.choice([0, 0, 0, 2])),
                )
            )
    game.comment = remark()
    return game


def club_games(count, seed=0):
    """Games that share their openings, and often run down to a few pieces."""
    rng = random.Random(seed)
    for number in range(count):
        board = Board()
        for ply in range(rng.choice([0, 6, 20, 60, 160])):
            moves = board.legal_moves
            if ply < 6:
                moves = [
                    move
                    for move in moves
                    if board.san(move) in "e4 d4 Nf3 c4 e5 d5 Nf6 c5 Nc6".split()
                ]
            elif rng.random() < 0.6:
                moves = list(filter(board.is_capture, moves)) or moves
            if moves:
                board.push(rng.choice(sorted(moves, key=board.san)))
        game = pgn.Game.from_board(board)
        game.headers["White"], game.headers["Black"] = rng.sample(PLAYERS, 2)
        game.headers |= {
            "Event": rng.choice(["Zürich Open", "Club"]),
            "Date": rng.choice(DATES),
            "Round": str(number),
            "TimeControl": rng.choice(["180+2", "-"]),
        }  # fmt: skip
        if game.headers["Result"] == "*":
            game.headers["Result"] = rng.choice(["1-0", "0-1", "1/2-1/2", "*"])
        for side in ("WhiteElo", "BlackElo")[: rng.choice([0, 1, 2, 2, 2])]:
            game.headers[side] = str(rng.randrange(1500, 2800))
        yield game
