"""FIDE's Tournament Report File (TRF)."""
