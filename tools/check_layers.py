"""Checks the design: the order of the layers, import circles, private names and pure rules.

It also checks that only the platform layer asks which system it runs on, and that no package of
the library imports its own modules.

import-linter cannot see `cython.cimports` or `.pxd` files, where most of our imports are.
"""

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Container, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

# A layer may import only those before it.
LAYERS = (
    "support", "board", "tablebase", "laws", "pgn", "notation", "engine", "problems", "ml",
    "collection", "puzzles", "study", "tournament", "compat", "server", "cli",
)  # fmt: skip

# These layers do no I/O and read no clock.
PURE_LAYERS = ("board", "laws")
IMPURE = re.compile(
    r"(time|datetime|io|os|pathlib|shutil|socket|subprocess|sqlite3|tempfile|logging|posix"
    r"|libc\.(stdio|time)|cpython\.time|regence\.support\.(files|platform)"
    r"|builtins\.(open|print|input))(\.|$)"
)
ALLOWED = {
    ("regence.board.core.cpu", "os"),  # It reads REGENCE_PORTABLE, once.
    ("regence.board.core.cpu", "regence.support.platform.unsupported.refuse_import"),
}

PLATFORM_LAYER = "regence.support.platform"
# mypy, run for Windows too, finds the rest: any function that only some systems have.
PLATFORM_TEST = re.compile(
    r"\b(sys\.platform|os\.name|(import|from) platform|(has|get)attr\((os|signal|socket|select)"
    r"|cimports\.posix|from posix|cython\.u?long)\b"
)

# `import regence` loads the board whole, and a command is loaded before it starts any thread.
# Programs import only python-chess's module names from `compat`, and never the modules inside them.
EAGER_LAYERS = ("board", "compat", "cli")

# The public members of a named tuple, and two of the standard library's functions.
NOT_PRIVATE = {"_asdict", "_replace", "_fields", "_field_defaults", "_make", "_exit", "_getframe"}

# `GameNode.game()` returns its own subclass, so type checkers alone see this one import.
TYPE_ONLY_IMPORT = ("regence.pgn.nodes", "regence.pgn.game")


class Source(NamedTuple):
    path: Path
    module: str
    layer: str
    text: str
    tree: ast.Module | None  # a `.pxd` file has none


def read_sources(root: Path) -> Iterator[Source]:
    for path in sorted([*root.glob("*/**/*.py"), *root.glob("*/**/*.pxd")]):
        parts = path.relative_to(root).with_suffix("").parts
        module = ".".join(["regence", *parts]).removesuffix(".__init__")
        text = path.read_text(encoding="utf-8")
        tree = ast.parse(text, str(path)) if path.suffix == ".py" else None
        yield Source(path, module, parts[0], text, tree)


def used_names(source: Source) -> Iterator[tuple[int, str]]:
    """The line and the dotted name of each import in a file, and of each function it calls."""
    if source.tree is None:
        for number, line in enumerate(source.text.splitlines(), 1):
            if found := re.match(r"\s*(?:from\s+(\S+)\s+cimport|cimport\s+(\S+))", line):
                yield number, found[1] or found[2]
        return
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield node.lineno, alias.name.removeprefix("cython.cimports.")
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield node.lineno, f"{_imported_module(source, node)}.{alias.name}"
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node.lineno, f"builtins.{node.func.id}"


def _imported_module(source: Source, node: ast.ImportFrom) -> str:
    parts = [node.module] if node.module else []
    if node.level:
        levels_up = node.level - 1 if source.path.stem == "__init__" else node.level
        parts.insert(0, source.module.rsplit(".", levels_up)[0])
    return ".".join(parts).removeprefix("cython.cimports.")


def layer_of(name: str) -> str | None:
    """None for a name from outside. The package's own names, such as `Board`, are the board's."""
    top, *rest = name.split(".")
    if top != "regence":
        return None
    return rest[0] if rest and rest[0] in LAYERS else "board"


def import_faults(source: Source) -> Iterator[str]:
    layer = source.layer
    for line, name in used_names(source):
        place = f"{source.path}:{line}"
        other = layer_of(name)
        if other and LAYERS.index(other) > LAYERS.index(layer):
            yield f"{place}: {layer} may not import {name}"
        elif other and other != layer and _is_private(name.rpartition(".")[2]):
            yield f"{place}: {name} is private to {other}"
        if layer in PURE_LAYERS and IMPURE.match(name) and (source.module, name) not in ALLOWED:
            yield f"{place}: {layer} does no I/O and reads no clock, but uses {name}"


def platform_faults(source: Source) -> Iterator[str]:
    """A C `long` counts, since it has 32 bits on Windows and 64 elsewhere."""
    if source.module.startswith(PLATFORM_LAYER):
        return
    for number, line in enumerate(source.text.splitlines(), 1):
        found = PLATFORM_TEST.search(line)
        if source.tree is None and not found:
            found = re.search(r"(?<!long )\blong\b(?! long)", line.partition("#")[0])
        if found:
            yield f"{source.path}:{number}: {found[0]} depends on the system; use {PLATFORM_LAYER}"


def private_member_faults(sources: list[Source]) -> Iterator[str]:
    """A layer may touch another object's private member only if the layer itself defines it.

    Names alone cannot tell whose member it is, so those that `laws` defines are barred anyway.
    """
    defined: dict[str, set[str]] = defaultdict(set)
    for source in sources:
        defined[source.layer].update(_member_names(source))
    for source in sources:
        allowed = defined[source.layer]
        if source.layer != "laws":
            allowed = allowed - defined["laws"]
        for node in ast.walk(source.tree) if source.tree else ():
            if not isinstance(node, ast.Attribute) or _is_own_member(node):
                continue
            if _is_private(node.attr) and node.attr not in allowed:
                yield f"{source.path}:{node.lineno}: {node.attr} is private to another layer"


def _member_names(source: Source) -> Iterator[str]:
    if source.tree is None:
        yield from re.findall(r"\b_\w+", source.text)
        return
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Attribute) and _is_own_member(node):
            if isinstance(node.ctx, ast.Store):
                yield node.attr
        elif isinstance(node, ast.ClassDef):
            for statement in node.body:
                if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
                    yield statement.name
                elif isinstance(statement, ast.AnnAssign):
                    yield ast.unparse(statement.target)
                elif isinstance(statement, ast.Assign):
                    yield from map(ast.unparse, statement.targets)


def _is_own_member(node: ast.Attribute) -> bool:
    return ast.unparse(node.value) in ("self", "cls", "super()")


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__") and name not in NOT_PRIVATE


def circle_faults(sources: list[Source]) -> Iterator[str]:
    """Imports inside functions and those for type checkers count too."""
    imports: dict[str, set[str]] = {source.module: set() for source in sources}
    for source in sources:
        for _, name in used_names(source):
            module = name if name in imports else name.rpartition(".")[0]
            is_allowed = module == source.module or (source.module, module) == TYPE_ONLY_IMPORT
            if module in imports and not is_allowed:
                imports[source.module].add(module)
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        yield f"an import circle: {' -> '.join(reversed(error.args[1]))}"


def eager_package_faults(sources: list[Source]) -> Iterator[str]:
    """Two threads can deadlock on a package that imports its own modules, directly or not."""
    imports: dict[str, set[str]] = {source.module: set() for source in sources}
    for source in sources:
        imports[source.module].update(_imported_at_load(source, imports))
    for source in sources:
        if source.path.stem != "__init__" or source.layer in EAGER_LAYERS:
            continue
        loaded = [source.module]
        for module in loaded:
            loaded += sorted(imports[module].difference(loaded))
        for module in loaded:
            if module.startswith(f"{source.module}."):
                yield f"{source.path}: it loads {module}; use regence.support.lazy"


def _imported_at_load(source: Source, modules: Container[str]) -> Iterator[str]:
    """Leaves out the imports inside functions, and those for type checkers."""
    skipped: set[int] = set()
    for node in ast.walk(source.tree) if source.tree else ():
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) or (
            isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        ):
            skipped.update(range(node.lineno, (node.body[-1].end_lineno or 0) + 1))
    for line, name in used_names(source):
        module = name if name in modules else name.rpartition(".")[0]
        if module in modules and line not in skipped:
            yield module


def faults(root: Path) -> Iterator[str]:
    sources = []
    for source in read_sources(root):
        if source.layer in LAYERS:
            sources.append(source)
            yield from import_faults(source)
            yield from platform_faults(source)
        else:
            yield f"{source.path}: {source.layer} is not in the list of layers"
    yield from private_member_faults(sources)
    yield from circle_faults(sources)
    yield from eager_package_faults(sources)


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path("src/regence"))) or None)
