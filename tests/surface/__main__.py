"""`make surface` runs this to rewrite the lists. It reports any promise that no longer holds."""

import sys

from tests.surface.lists import LISTS, lines_to_pin, path_of, pinned_lines

for name in LISTS:
    lines = lines_to_pin(name)
    for line in sorted(set(pinned_lines(name)) - set(lines)):
        print(f"Removed from {name}.txt, though programs may depend on it: {line}", file=sys.stderr)
    path_of(name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
