"""Lists all that is public, a promise on each line. `make surface` writes the lists beside this."""

import ast
import dataclasses
import enum
import importlib
import inspect
import itertools
import re
import sys
import typing
from pathlib import Path

import typer.main

from regence.cli.app import app
from regence.engine.uci.server.options import OPTIONS
from regence.server.analysis import routes as analysis
from regence.server.analysis.schemas import Question
from regence.server.app import create_app
from regence.server.games import socket
from regence.server.games.schemas import SocketGreeting
from regence.server.settings import Settings

MODULES = ("", ".engine", ".laws", ".notation", ".pgn", ".problems", ".study")
_SPECIAL = "len iter next contains getitem bool int enter neg and or xor sub invert".split()
# Only the library makes these, so how they are made is no promise.
_GIVEN = """Analysis Announcement Arbiter ChildNode Continuation Encounter Ending Estimate Event
Found GameNode InfoDict Opening OwnSide Passage Penalty PlayResult Reader Score Solution
Tally View""".split()


def parameters(name, thing):
    """Each apart, so that a new optional one takes no line away."""
    try:
        found = inspect.signature(thing)
    except ValueError:
        if not inspect.isclass(thing):
            return
        found = compiled(thing)
    own = [it for it in found.parameters.values() if not re.fullmatch("self|type|_.*", it.name)]
    required = [it.name for it in own if it.default is it.empty and "VAR" not in it.kind.name]
    yield f"{name}({', '.join(required)})"
    for place, it in enumerate(own, 1):
        if it.name not in required or it.kind == it.KEYWORD_ONLY:
            text = re.sub("<.*>", "…", str(it.replace(annotation=it.empty)))
            yield f"{name} takes {text}" + f", as number {place}" * (it.kind != it.KEYWORD_ONLY)


def compiled(cls):
    """Cython keeps no signature for a class, so it is read from the source."""
    module = sys.modules[cls.__module__]
    source = Path(module.__file__).with_name(f"{cls.__module__.split('.')[-1]}.py").read_text()
    (body,) = (it.body for it in ast.parse(source).body if is_called(it, cls.__name__))
    (method,) = (it for it in body if is_called(it, "__init__"))
    for node in ast.walk(method.args):
        node.annotation = None
    return inspect.signature(eval(f"lambda {ast.unparse(method.args)}: 0", dict(vars(module))))


def is_called(node, name):
    return getattr(node, "name", None) == name


def members(cls):
    """Its own, and those of our classes that it inherits from."""
    ours = [it for it in cls.__mro__ if it.__module__.startswith("regence")]
    names = {name for it in ours for name in (*vars(it), *vars(it).get("__annotations__", ()))}
    for it in ours:  # and what a method of ordinary Python sets
        if inspect.isfunction(vars(it).get("__init__")) and not dataclasses.is_dataclass(it):
            source = inspect.getsource(it.__init__)
            names.update(re.findall(r"self\.(\w+)(?=(?:, self\.\w+)*(?:: [^=]+)? = )", source))
    special = {f"__{name}__" for name in _SPECIAL}
    return sorted(name for name in names if name[0] != "_" or name in special)


def described(name, thing):
    if isinstance(thing, enum.EnumType):
        yield from (f"{name}.{it.name} = {it.value!r}" for it in thing)
    elif inspect.isclass(thing) and thing.__module__.startswith("regence"):
        if issubclass(thing, BaseException):
            yield f"{name} is a {thing.__base__.__name__}"
        else:
            yield from [name] if thing.__name__ in _GIVEN else parameters(name, thing)
        for member in (it for it in members(thing) if it != "args"):
            is_method = inspect.isroutine(found := getattr(thing, member, None))
            path = f"{name}.{member}"
            yield from parameters(path, found) if is_method and member[0] != "_" else [path]
    elif inspect.isroutine(thing):
        yield from parameters(name, thing)
    else:
        yield name + f" = {thing!r}" * isinstance(thing, int | str)


def library():
    for module in (importlib.import_module(f"regence{name}") for name in MODULES):
        for name in sorted(module.__all__):
            yield from described(f"{module.__name__}.{name}", getattr(module, name))


def choices_of(parameter):
    kind = parameter.type_descriptor.annotation
    if isinstance(kind, enum.EnumType):
        return [member.value for member in kind]
    return typing.get_args(kind) if typing.get_origin(kind) is typing.Literal else ()


def commands(command=None, name="regence"):
    command = command or typer.main.get_command(app)
    yield name
    places = itertools.count(1)
    for it in command.params:
        is_option = it.param_type_name == "option"
        words = it.opts if is_option else [f"{it.name.upper()}({next(places)})"]
        default = it.default if it.default not in (None, False) else ""
        facts = [f"= {getattr(default, 'value', default)}"] * (default != "")
        facts += [f"or ${it.envvar}"] * bool(it.envvar) + ["required"] * it.required
        yield " ".join([name, *words, *facts])
        yield from (f"{name} {words[0]} {choice}" for choice in choices_of(it))
    for word, inner in sorted(getattr(command, "commands", {}).items()):
        yield from commands(inner, f"{name} {word}")


def uci():
    return (option.declaration() for option in OPTIONS)


def fields(schema, path):
    """Each with its type or a choice. ! marks what a client must send, or is sure to be given."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        yield f"{path} {name}"
        return
    if schema.get("default") is not None:
        yield f"{path} = {schema['default']}"
    for other in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from fields(other, path)
    for key, mark in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(key), dict):
            yield from fields(schema[key], path + mark)
    for name, inner in schema.get("properties", {}).items():
        mark = "!" * (name in schema.get("required", ()))
        yield from fields(inner, f"{path}.{name}{mark}")
    if "properties" not in schema and schema.get("type") not in (None, "array"):
        choices = schema.get("enum", [schema["const"]] if "const" in schema else [])
        yield from [f"{path} {choice!r}" for choice in choices] or [f"{path} {schema['type']}"]


def routes():
    """Then the objects that they name. Those names are only labels."""
    description = create_app(Settings(Path()), None).openapi()
    schemas = description["components"]["schemas"]
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            status, reply = min(operation["responses"].items())
            yield f"{route} gives {status}"
            for it in (it for it in operation.get("parameters", ()) if it["in"] == "query"):
                yield from fields(it["schema"], f"{route} ?{it['name']}")
            for verb, part in (("takes", operation.get("requestBody", {})), ("gives", reply)):
                schema = part.get("content", {}).get("application/json", {}).get("schema", {})
                yield from fields(schema, f"{route} {verb}")
    for module, message in ((socket, SocketGreeting), (analysis, Question)):
        (path,) = (it.path for it in module.router.routes if not hasattr(it, "methods"))
        yield f"SOCKET /api/v1{path} takes {message.__name__}"
        schemas[message.__name__] = message.model_json_schema()
    for name, schema in schemas.items():
        yield from dict.fromkeys(fields(schema, name))


LISTS = {"library": library, "commands": commands, "routes": routes, "uci": uci}


def path_of(name):
    return Path(__file__).with_name(f"{name}.txt")


if __name__ == "__main__":
    for name, lines in LISTS.items():
        path_of(name).write_text("".join(f"{line}\n" for line in lines()))
