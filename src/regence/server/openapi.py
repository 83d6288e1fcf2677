"""The OpenAPI document. OpenAPI cannot describe sockets, so their messages are added to it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

_REFERENCE = "#/components/schemas/{model}"

# A route that reads its body itself passes this as `openapi_extra`, since FastAPI cannot know.
FILE_BODY = {
    "requestBody": {
        "description": "The file's bytes, as they are.",
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class SocketMessages(NamedTuple):
    """The types of the JSON messages that a socket receives and sends."""

    receives: Sequence[type]
    sends: Sequence[type]


def build_document(app: FastAPI, sockets: Mapping[str, SocketMessages]) -> dict[str, Any]:
    """FastAPI's document, with `x-sockets`, which lists the messages of each socket's path."""
    document = get_openapi(title=app.title, version=app.version, routes=app.routes)
    schemas = document["components"]["schemas"]
    document["x-sockets"] = {
        path: {
            "receives": _add_schemas(schemas, messages.receives, "validation"),
            "sends": _add_schemas(schemas, messages.sends, "serialization"),
        }
        for path, messages in sockets.items()
    }
    return document


def _add_schemas(
    schemas: dict[str, Any], types: Sequence[type], mode: JsonSchemaMode
) -> list[object]:
    """Add the types that no route has described, and return a reference to each."""
    adapters = [(kind, mode, TypeAdapter[Any](kind)) for kind in types]
    references, definitions = TypeAdapter.json_schemas(adapters, ref_template=_REFERENCE)
    for name, schema in definitions["$defs"].items():
        schemas.setdefault(name, schema)
    return list(references.values())
