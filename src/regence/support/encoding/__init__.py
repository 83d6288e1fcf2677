"""Works out a file's text encoding, and decodes it."""
