"""Builds tables by retrograde analysis."""
