"""Lists all that is public, a promise on each line. `make surface` writes the lists beside this."""

import ast
import dataclasses
import enum
import importlib
import inspect
import re
import sys
import typing
from pathlib import Path

import typer.main

from regence.cli.app import app
from regence.engine.uci.options import OPTIONS
from regence.server.app import create_app
from regence.server.routes import analysis, sockets
from regence.server.settings import Settings

MODULES = ("", ".engine", ".laws", ".notation", ".pgn", ".problems", ".study")
_SPECIAL = "len iter next contains getitem bool int enter neg and or xor sub invert".split()
# Only the library makes these, so how they are made is no promise.
_GIVEN = """Analysis Announcement Arbiter ChildNode Continuation Encounter Ending Estimate Event
Found GameNode InfoDict Opening OwnSide Passage Penalty PlayResult Reader Score Solution
Tally View""".split()


def signature(thing):
    try:
        parameters = list(inspect.signature(thing).parameters.values())
    except ValueError:
        return ""
    bare = [
        it.replace(annotation=it.empty)
        for it in parameters
        if it.name not in ("self", "type", "cls") and not it.name.startswith("_")
    ]
    return (
        re.sub(r"<.*?>", "…", str(inspect.Signature(bare)))
        .replace("(/, ", "(")
        .replace("(/)", "()")
    )


def compiled(cls):
    """Cython keeps no signature for a class, so it is read from the source."""
    source = Path(sys.modules[cls.__module__].__file__).with_name(
        f"{cls.__module__.split('.')[-1]}.py"
    )
    (body,) = (it.body for it in ast.parse(source.read_text()).body if is_called(it, cls.__name__))
    (method,) = [it for name in ("__init__", "__cinit__") for it in body if is_called(it, name)][:1]
    for node in ast.walk(method.args):
        node.annotation = None
    return re.sub(r"=_\w+", "=…", f"({ast.unparse(method.args).removeprefix('self, ')})")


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
            yield name + ("" if thing.__name__ in _GIVEN else signature(thing) or compiled(thing))
        for member in (it for it in members(thing) if it != "args"):
            found = getattr(thing, member, None)
            yield f"{name}.{member}{signature(found) if inspect.isroutine(found) else ''}"
    elif inspect.isroutine(thing):
        yield name + signature(thing)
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
    for it in command.params:
        is_option = it.param_type_name == "option"
        words = [*it.opts, *it.secondary_opts] if is_option else [it.name.upper()]
        default = it.default if it.default not in (None, False) else ""
        facts = [f"= {getattr(default, 'value', default)}"] * (default != "")
        facts += [f"or ${it.envvar}"] * bool(it.envvar) + ["required"] * it.required
        yield " ".join([name, *words, *facts])
        yield from (f"{name} {words[0]} {choice}" for choice in choices_of(it))
    for word, inner in sorted(getattr(command, "commands", {}).items()):
        yield from commands(inner, f"{name} {word}")


def uci():
    return (option.declaration() for option in OPTIONS)


def fields(schema, schemas, path, is_sent, within=()):
    """Each with its type. What a client sends has its choices too, and says if it is required."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name not in within:
            yield from fields(schemas[name], schemas, path, is_sent, (*within, name))
        return
    for other in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from fields(other, schemas, path, is_sent, within)
    if isinstance(schema.get("items"), dict):
        yield from fields(schema["items"], schemas, f"{path}[]", is_sent, within)
    for name, inner in schema.get("properties", {}).items():
        mark = "!" * (is_sent and name in schema.get("required", ()))
        yield from fields(inner, schemas, f"{path}.{name}{mark}", is_sent, within)
    if "properties" not in schema and schema.get("type") not in (None, "array", "null"):
        choices = schema.get("enum", [schema["const"]] if "const" in schema else [])
        yield f"{path} {'|'.join(map(str, choices)) if is_sent and choices else schema['type']}"


def routes():
    description = create_app(Settings(Path()), None).openapi()
    schemas, lines, shapes = description["components"]["schemas"], [], {}
    for path, methods in description["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            sent = [
                line
                for it in operation.get("parameters", ())
                if it["in"] == "query"
                for line in fields(it["schema"], schemas, f"?{it['name']}", True)
            ]
            for body in operation.get("requestBody", {}).get("content", {}).values():
                sent += fields(body.get("schema", {}), schemas, "", True)
            status, reply = min(operation["responses"].items())
            given = reply.get("content", {}).get("application/json", {}).get("schema", {})
            got = tuple(sorted(set(fields(given, schemas, "", False))))
            first = shapes.setdefault(got, route) if len(got) > 5 else route
            lines.append(f"{route} gives {status}" + f", as {first} does" * (first != route))
            lines += [f"{route} takes {line}" for line in sorted(set(sent))]
            lines += [f"{route} gives {line}" for line in got if first == route]
    sockets_ = (it for module in (analysis, sockets) for it in module.router.routes)
    return lines + [f"SOCKET /api/v1{it.path}" for it in sockets_ if not hasattr(it, "methods")]


LISTS = {"library": library, "commands": commands, "routes": routes, "uci": uci}


def path_of(name):
    return Path(__file__).with_name(f"{name}.txt")


if __name__ == "__main__":
    for name, lines in LISTS.items():
        path_of(name).write_text("".join(f"{line}\n" for line in lines()))
