"""Writes the library's reference, docs/library/reference/, from its docstrings."""
