"""The board and the rules of movement. Users import the public names from `regence`."""

# This comes first, because it refuses a processor that cannot run the other compiled modules.
from regence.board.core import cpu as cpu
