"""Checks on the project itself, which `make lint` and `make test-install` run."""
