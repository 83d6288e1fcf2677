"""Checks that imports point only up the list of layers, and that the rules stay pure.

import-linter cannot see `cython.cimports` or `.pxd` files, where most of our imports are.
"""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = (
    "support", "board", "laws", "pgn", "notation", "engine", "problems", "collection", "puzzles",
    "study", "tournament", "server", "cli",
)  # fmt: skip

# These layers do no I/O and read no clock.
PURE_LAYERS = ("board", "laws")
IMPURE = re.compile(
    r"(time|datetime|io|os|pathlib|shutil|socket|subprocess|sqlite3|tempfile|logging|posix"
    r"|libc\.(stdio|time)|cpython\.time|regence\.support\.files"
    r"|builtins\.(open|print|input))(\.|$)"
)
ALLOWED = {("board/core/cpu.py", "os")}  # reads REGENCE_PORTABLE, once


def uses(path: Path, package: str) -> Iterator[tuple[int, str]]:
    """The line and dotted name of everything that a file imports, and of each built-in it calls."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".pxd":
        for number, line in enumerate(text.splitlines(), 1):
            if found := re.match(r"\s*(?:from\s+(\S+)\s+cimport|cimport\s+(\S+))", line):
                yield number, found[1] or found[2]
        return
    for node in ast.walk(ast.parse(text, str(path))):
        if isinstance(node, ast.Import):
            yield from (
                (node.lineno, alias.name.removeprefix("cython.cimports.")) for alias in node.names
            )
        elif isinstance(node, ast.ImportFrom):
            base = package.rsplit(".", node.level - 1)[0] if node.level else ""
            module = ".".join(filter(None, [base, node.module])).removeprefix("cython.cimports.")
            yield from ((node.lineno, f"{module}.{alias.name}") for alias in node.names)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node.lineno, f"builtins.{node.func.id}"


def faults(root: Path) -> Iterator[str]:
    for path in sorted([*root.glob("*/**/*.py"), *root.glob("*/**/*.pxd")]):
        inside = path.relative_to(root)
        layer = inside.parts[0]
        if layer not in LAYERS:
            yield f"{path}: {layer} is not in the list of layers"
            continue
        for line, name in uses(path, ".".join(["regence", *inside.parent.parts])):
            top, _, rest = name.partition(".")
            if top == "regence":
                # The package's own names are the board's.
                used = next((other for other in LAYERS if rest.split(".")[0] == other), "board")
                if LAYERS.index(used) > LAYERS.index(layer):
                    yield f"{path}:{line}: {layer} may not import {name}"
            if (
                layer in PURE_LAYERS
                and IMPURE.match(name)
                and (inside.as_posix(), name) not in ALLOWED
            ):
                yield f"{path}:{line}: {layer} does no I/O and reads no clock, but uses {name}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path("src/regence"))) or None)
