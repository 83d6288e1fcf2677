"""Email to correspondence players: who has agreed to it, and how it is written and sent."""
