"""Measurements beside other programs. Not part of the installed package; see docs/benchmarks.md."""
