"""The most that the reader takes. Past any of these, it refuses that one game."""

MAX_TOKEN = 255  # bytes in a move or other word, as the standard has it
MAX_TAG = 1 << 16  # bytes in a tag pair
MAX_TAGS = 1000
MAX_COMMENT = 1 << 20  # bytes
MAX_NESTING = 10_000  # variations, one inside another
MAX_FAULTS = 1000  # in one game
MAX_GAME = 1 << 25  # bytes
