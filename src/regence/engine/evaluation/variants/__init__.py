"""An evaluation for each variant. The search is the same for all."""
