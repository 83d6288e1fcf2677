"""Studies that people save from the analysis board."""
