"""Proves direct mates, selfmates and helpmates."""
