"""Reads entry lists, step by step. `reader` joins the steps."""
