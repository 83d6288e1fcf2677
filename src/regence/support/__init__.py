"""Helpers that know no chess. Private."""
