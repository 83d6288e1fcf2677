"""The reader's limits. A game that passes one is refused, and the next game is read as usual."""

# These are in bytes.
MAX_TOKEN = 255  # This one is the standard's.
MAX_TAG = 1 << 16
MAX_COMMENT = 1 << 20
MAX_GAME = 1 << 25

# These are counts in one game.
MAX_TAGS = 1000
MAX_NESTING = 10_000  # Variations inside one another.
MAX_FAULTS = 1000
