"""Our side of UCI as a GUI: runs an engine, ours or another, and asks it about positions."""
