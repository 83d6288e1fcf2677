"""FIDE's ratings and title norms."""
