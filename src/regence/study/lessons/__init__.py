"""Lessons for a beginner, a glossary, and a page of history. Their texts are the TOML files."""
