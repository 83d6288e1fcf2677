"""Reads Syzygy tablebases.

`probe` resolves captures, and asks `lookup` for the rest. That finds the file, turns the position
into an index (`indexing`), and decompresses the value at that index (`blocks`).
"""
