"""`python -m regence`."""

from regence.cli import main

main()
