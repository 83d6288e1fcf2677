"""The PGN parser: from a stream of text to records of games."""
