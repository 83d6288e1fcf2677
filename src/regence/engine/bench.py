"""A fixed set of searches. Their node count is a signature: it changes only if the search does."""

from collections.abc import Iterator

from regence.board.base_board import STARTING_FEN
from regence.board.board import Board
from regence.engine.limit import Limit
from regence.engine.search.driver import InfoDict, Search
from regence.engine.search.thread_pool import ThreadPool

DEFAULT_DEPTH = 13

POSITIONS = (
    STARTING_FEN,
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",  # Ruy Lopez
    "r1b1kb1r/1p1n1ppp/p2ppn2/6B1/3NPP2/q1N5/P1PQ2PP/1R2KB1R w Kkq - 2 11",  # Poisoned Pawn
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 1 11",  # King's Indian
    "r1bqr1k1/pp1nbppp/2p2n2/3p2B1/3P4/2NBP3/PPQ1NPPP/R4RK1 b - - 7 10",  # Carlsbad
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",  # Kiwipete
    "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",  # Dragon
    "3r2k1/pp3pp1/2n1b2p/3p4/8/2P1BN1P/PP3PP1/3R2K1 w - - 0 22",  # isolated pawn
    "6k1/5p2/4p1p1/3qP2p/p4Q1P/6P1/5P1K/8 w - - 0 45",  # queen ending
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",  # rook ending
    "8/5pk1/2n3p1/1p5p/1P3P2/3B2P1/5K1P/8 w - - 0 40",  # bishop against knight
    "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1",  # Lasker and Reichhelm, 1901
)


def bench_searches(depth: int = DEFAULT_DEPTH) -> list[Search]:
    return [Search(Board(fen), Limit(depth=depth)) for fen in POSITIONS]


def run_bench(searches: list[Search]) -> Iterator[InfoDict]:
    """The result of each, on one thread with a fresh table of the default size."""
    pool = ThreadPool()
    for search in searches:
        pool.clear()
        yield search.run(pool)[0]
