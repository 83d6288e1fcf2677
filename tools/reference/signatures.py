"""Writes signatures and types as a user should read them, with no private names in them."""

import re
from importlib import import_module

import griffe

from tools.reference.public_names import ancestry, exported_names, find

_LINE_LENGTH = 96
_PREFIXES = {
    griffe.ParameterKind.var_positional: "*",
    griffe.ParameterKind.var_keyword: "**",
}


def type_text(annotation: str | griffe.Expr | None) -> str:
    """An annotation, with each of Regence's private type aliases replaced by what it stands for."""
    if not isinstance(annotation, griffe.Expr):
        return annotation or ""
    return "".join(map(_expand_alias, annotation.iterate(flat=True)))


def _expand_alias(part: str | griffe.Expr) -> str:
    if not isinstance(part, griffe.ExprName) or part.name in exported_names("regence"):
        return str(part)
    target = find(part.canonical_path)
    if not isinstance(target, griffe.Attribute) or isinstance(target.value, griffe.ExprCall):
        return part.name  # It is a class, a TypeVar, or a name from outside Regence.
    return type_text(target.value)


def _default_text(default: str | griffe.Expr, module: griffe.Module) -> str:
    if isinstance(default, griffe.ExprCall) and not default.arguments:  # It is a field's factory.
        if isinstance(default.function, griffe.ExprAttribute):
            return "..."
        return {"dict()": "{}", "list()": "[]"}.get(str(default), str(default))
    if isinstance(default, griffe.ExprName) and default.name not in exported_names("regence"):
        value = getattr(import_module(module.path), default.name)
        return "STARTING_FEN" if value == import_module("regence").STARTING_FEN else repr(value)
    return str(default)


def _parameter_text(parameter: griffe.Parameter, module: griffe.Module) -> str:
    text = parameter.name
    if parameter.annotation:
        text += f": {type_text(parameter.annotation)}"
    if parameter.kind in _PREFIXES:
        return _PREFIXES[parameter.kind] + text
    if parameter.default is not None:
        text += f" = {_default_text(parameter.default, module)}"
    return text


def parameter_texts(parameters: list[griffe.Parameter], module: griffe.Module) -> list[str]:
    """Those that a caller may pass, with a `*` before the first that must be given by name."""
    texts: list[str] = []
    for parameter in parameters:
        if re.fullmatch("self|cls|_.*", parameter.name):
            continue
        is_keyword_only = parameter.kind is griffe.ParameterKind.keyword_only
        if is_keyword_only and not any(text.startswith("*") for text in texts):
            texts.append("*")
        texts.append(_parameter_text(parameter, module))
    return texts


def signature(name: str, parameters: list[griffe.Parameter], owner: griffe.Object) -> str:
    """A call of `name`. It has a parameter on each line if it would be too long for one."""
    texts = parameter_texts(parameters, owner.module)
    returns = f" -> {type_text(owner.returns)}" if isinstance(owner, griffe.Function) else ""
    one_line = f"{name}({', '.join(texts)}){returns}"
    if len(one_line) <= _LINE_LENGTH or not texts:
        return one_line
    lines = "".join(f"    {text},\n" for text in texts)
    return f"{name}(\n{lines}){returns}"


def constructor_parameters(cls: griffe.Class) -> list[griffe.Parameter]:
    """griffe works out a dataclass's `__init__` by itself, but not a named tuple's."""
    if "NamedTuple" not in map(str, cls.bases):
        return list(cls.parameters)
    fields = [field for field in cls.attributes.values() if "property" not in field.labels]
    return [
        griffe.Parameter(field.name, annotation=field.annotation, default=field.value)
        for field in fields
    ]


def attribute_type(cls: griffe.Class, name: str) -> str:
    """The attribute's own annotation, or else that of the argument that it is set from."""
    for owner in ancestry(cls):
        attribute = owner.attributes.get(name)
        if attribute and attribute.annotation:
            return type_text(attribute.annotation)
    for owner in ancestry(cls):
        attribute = owner.attributes.get(name)
        if attribute and str(attribute.value) in ("True", "False"):
            return "bool"
        if attribute and str(attribute.value) in owner.parameters:
            return type_text(owner.parameters[str(attribute.value)].annotation)
    return ""
