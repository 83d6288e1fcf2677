"""The library's names and signatures, as far as its reference shows them."""

import copy
import enum
import inspect
import re

from regence import STARTING_FEN
from tools.reference.public_names import (
    MODULES,
    NOT_CONSTRUCTED,
    definition_of,
    exported_names,
    exported_value,
    public_members,
)
from tools.reference.signatures import parameter_texts


def library_lines():
    for module in sorted(MODULES):
        for name in exported_names(module):
            path = f"{module}.{name}"
            value = exported_value(module, name)
            definition = definition_of(module, name)
            if definition is None:
                yield f"{path} = {value!r}" if isinstance(value, int | str) else path
            elif definition.is_function:
                yield from _signature_lines(path, inspect.signature(value))
            else:
                yield from _class_lines(path, value, definition)


def _class_lines(path, cls, definition):
    if isinstance(cls, enum.EnumType):
        yield from (f"{path}.{member.name} = {member.value!r}" for member in cls)
        return
    if issubclass(cls, BaseException):
        yield f"{path} is a {cls.__base__.__name__}"
    elif cls.__name__ in NOT_CONSTRUCTED:
        yield path
    else:
        yield from _signature_lines(path, _constructor_signature(cls, definition))
    for name in sorted(public_members(definition)):
        member = getattr(cls, name, None)
        if inspect.isroutine(member) and not name.startswith("_"):
            yield from _signature_lines(f"{path}.{name}", inspect.signature(member))
        else:
            yield f"{path}.{name}"


def _constructor_signature(cls, definition):
    try:
        return inspect.signature(cls)
    except ValueError:  # Cython keeps no signature for a class, so it is read from the source.
        names = {"STARTING_FEN": STARTING_FEN}
        return inspect.signature(eval(f"lambda {_untyped_parameters(definition)}: None", names))


def _untyped_parameters(definition):
    parameters = [copy.copy(parameter) for parameter in definition.parameters]
    for parameter in parameters:
        parameter.annotation = None
    return ", ".join(parameter_texts(parameters, definition.module))


def _signature_lines(path, signature):
    """Each optional parameter has a line of its own, so that adding one takes no line away."""
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in signature.parameters.values()
        if not re.fullmatch("self|type|_.*", parameter.name)
    ]
    required = [
        parameter.name
        for parameter in parameters
        if parameter.default is parameter.empty and "VAR" not in parameter.kind.name
    ]
    yield f"{path}({', '.join(required)})"
    for number, parameter in enumerate(parameters, 1):
        text = re.sub("<.*>", "…", str(parameter))
        if parameter.kind == parameter.KEYWORD_ONLY:
            yield f"{path} takes {text}"
        elif parameter.name not in required:
            yield f"{path} takes {text}, as number {number}"
