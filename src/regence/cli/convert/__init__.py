"""`regence convert`, for ordinary games and for bughouse matches."""
