"""The analysis board: the socket to the engine, reviews, and trees of moves."""
