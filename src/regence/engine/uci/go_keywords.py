"""The limits of UCI's `go` command, each with its field in `Limit`."""

# UCI counts these in milliseconds, and `Limit` in seconds.
TIME_KEYWORDS = {
    "wtime": "white_clock",
    "btime": "black_clock",
    "winc": "white_inc",
    "binc": "black_inc",
    "movetime": "time",
}
COUNT_KEYWORDS = {
    "depth": "depth",
    "nodes": "nodes",
    "mate": "mate",
    "movestogo": "remaining_moves",
}
