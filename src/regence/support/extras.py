"""Checks for the optional libraries, which only some users install."""

from importlib.util import find_spec


def require_extra(module: str, *, extra: str, purpose: str) -> None:
    """Raise an error that names the `extra` to install, if `module` is missing."""
    if find_spec(module) is None:
        advice = f"run pip install '.[{extra}]' in a clone of Regence"
        raise ModuleNotFoundError(f"{purpose} needs the package {module}: {advice}", name=module)
