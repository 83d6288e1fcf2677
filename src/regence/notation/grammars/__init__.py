"""The grammar of each notation."""
