"""Says how to get a library that only some users need."""

from importlib.util import find_spec


def require(module: str, *, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        advice = f"run pip install '.[{extra}]' in a clone of Regence"
        raise ModuleNotFoundError(f"{purpose} needs the package {module}: {advice}", name=module)
