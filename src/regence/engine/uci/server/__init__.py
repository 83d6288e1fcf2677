"""Our engine as a UCI program: it reads a GUI's commands, and answers them."""
