"""Points, tie-breaks and places."""
