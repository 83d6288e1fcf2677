"""Makes the engine's weights. Not part of the installed package; see docs/training.md."""
