"""The HTTP routes and sockets, by route and JSON path. No line names a schema's class.

All that a client may send is pinned. A field of a reply is pinned only if the manual names it.
"""

import re
from pathlib import Path
from typing import NamedTuple

from regence.server.app import create_app
from regence.server.settings import Settings
from tests.manual.pages import PAGES


class Field(NamedTuple):
    path: str  # such as `.events[].san`; `.*` stands for any key
    schema: dict
    is_required: bool


def route_lines():
    """Every line that is true of the API, with whether it is to be pinned."""
    return lines_of(create_app(Settings(Path()), None).openapi(), _words_in_manual())


def _words_in_manual():
    text = "\n".join(text for page, text in PAGES.items() if page.startswith("docs/api"))
    code = re.findall(r"(?s)```.*?```|`.*?`", text)
    return set(re.findall(r"\w+", " ".join(code)))


def lines_of(document, named_words):
    schemas = document["components"]["schemas"]
    lines = {}

    def add_request(route, schema, root=""):
        for line in _request_lines(fields_of(schema, schemas, root)):
            lines[f"{route} {line}"] = True

    def add_reply(route, schema):
        for line, is_pinned in _reply_lines(fields_of(schema, schemas), named_words):
            lines[f"{route} {line}"] = is_pinned or lines.get(f"{route} {line}", False)

    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            status, reply = min(operation["responses"].items())
            lines[f"{route} answers {status}"] = True
            for parameter in operation.get("parameters", ()):
                if parameter["in"] == "query":
                    add_request(route, parameter["schema"], f"?{parameter['name']}")
            add_request(route, json_schema_of(operation.get("requestBody", {})))
            add_reply(route, json_schema_of(reply))
            for other_status, error in operation["responses"].items():
                if other_status != status:
                    add_reply("ERROR", json_schema_of(error))
    for path, socket in document["x-sockets"].items():
        for schema in socket["receives"]:
            add_request(f"SOCKET {path}", schema)
        for schema in socket["sends"]:
            add_reply(f"SOCKET {path}", schema)
    return lines


def json_schema_of(body):
    return body.get("content", {}).get("application/json", {}).get("schema", {})


def _request_lines(fields):
    for path, schema, _ in fields:
        if "properties" in schema:
            # A new required field would break every client, and so it takes this line away.
            required = ", ".join(sorted(schema.get("required", ()))) or "no field"
            yield f"needs {required} in {path or 'its body'}"
        elif "type" in schema and schema["type"] != "array":
            choices = [repr(choice) for choice in choices_of(schema)]
            for value in choices or [schema["type"]]:
                yield f"takes {path or 'its body'} as {value}"
        if schema.get("default") is not None:
            yield f"takes {path} as {schema['default']!r} by default"


def _reply_lines(fields, named_words):
    for path, schema, is_required in fields:
        if not path or schema.get("type") in (None, "null"):
            continue
        is_named = set(re.findall(r"\w+", path)) <= named_words
        # A field that was sometimes sent may come to be sent always, but not the other way round.
        yield f"gives {path} as {schema['type']}", is_named and not is_required
        if is_required:
            yield f"always gives {path} as {schema['type']}", is_named


def choices_of(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def fields_of(schema, schemas, path="", is_required=True, enclosing=()):
    """Every value that a schema allows, at any depth. `enclosing` stops an endless recursion."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name not in enclosing:
            target = schemas[name] | {key: schema[key] for key in schema if key != "$ref"}
            yield from fields_of(target, schemas, path, is_required, (*enclosing, name))
        return
    yield Field(path, schema, is_required)
    if "discriminator" in schema:  # The value of one field says which other fields there are.
        key = schema["discriminator"]["propertyName"]
        for value, reference in schema["discriminator"]["mapping"].items():
            case = f"{path}({key}={value})"
            yield from fields_of({"$ref": reference}, schemas, case, is_required, enclosing)
        return
    for alternative in schema.get("anyOf", schema.get("oneOf", ())):
        yield from fields_of(alternative, schemas, path, is_required, enclosing)
    for keyword, step in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(keyword), dict):
            yield from fields_of(schema[keyword], schemas, path + step, True, enclosing)
    for name, inner in schema.get("properties", {}).items():
        is_inner_required = name in schema.get("required", ())
        yield from fields_of(inner, schemas, f"{path}.{name}", is_inner_required, enclosing)
