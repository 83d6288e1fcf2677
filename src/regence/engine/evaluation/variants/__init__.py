"""An evaluation for each variant, listed in `registry.py`. The search is the same for all."""
