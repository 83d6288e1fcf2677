"""Lets commands share a group of options, which is written once as a dataclass."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps

import typer

from regence.board.errors import ChessError, quote


def expand_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Decorate a command so that Typer sees each dataclass parameter as its fields' options."""
    groups: dict[str, tuple[type, list[str]]] = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        group_class = parameter.annotation
        if isinstance(group_class, type) and is_dataclass(group_class):
            fields = inspect.signature(group_class).parameters
            groups[name] = group_class, list(fields)
            parameters += fields.values()
        else:
            parameters.append(parameter)

    @wraps(command)
    def run(**values: object) -> None:
        for name, (group_class, fields) in groups.items():
            values[name] = group_class(**{field: values.pop(field) for field in fields})
        command(**values)

    flat = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    run.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    del run.__wrapped__  # Typer would follow it back to the unexpanded signature.
    return run


def usage_error(error: ValueError) -> typer.BadParameter:
    """Turn a bad value into a usage error, which exits with status 2."""
    if type(error) is ChessError:
        # Both Typer's message and this error's own would start with "invalid value".
        return typer.BadParameter(f"{quote(error.text)}: {error.reason}")
    return typer.BadParameter(str(error))
