"""The rules of movement. Private: `regence` exports what is public."""

# First, because it refuses a processor that cannot run the other modules.
from regence.board.core import cpu as cpu
