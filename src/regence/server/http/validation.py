"""Turns a validator's complaint into a sentence that says what the field allows.

The sentence never quotes a value, which may be a secret.
"""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from typing import Any, TypeAlias, TypeVar

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, TypeAdapter, ValidationError

from regence.board.errors import ChessError
from regence.server.errors import ApiError, as_sentence, invalid
from regence.server.http.field_labels import LABELS
from regence.support.text import counted

Schema: TypeAlias = Mapping[str, Any]  # JSON Schema
Complaint: TypeAlias = Mapping[str, Any]  # one of pydantic's errors
Annotation: TypeAlias = Any  # a type, a union, or an `Annotated`
Model = TypeVar("Model", bound=BaseModel)

_LONGEST_KEY = 40


@dataclass
class _Place:
    """Where in a request a complaint points."""

    schemas: list[Schema]  # what is allowed there: any one of these
    path: list[str]
    subject: str


def parse_request(model: type[Model], message: str | bytes) -> Model:
    """A socket's message, which is JSON."""
    try:
        return model.model_validate_json(message)
    except ValidationError as error:
        raise _refusal(error.errors()[0], model) from None


def validation_error(request: Request, error: RequestValidationError) -> ApiError:
    complaint = error.errors()[0]
    part, *steps = complaint["loc"]
    parameters = inspect.signature(request.scope["endpoint"], eval_str=True).parameters
    if part == "body":
        body = parameters[request.scope["route"].body_field.name]
        return _refusal(complaint | {"loc": tuple(steps)}, body.annotation)
    name, *steps = steps
    return _refusal(complaint | {"loc": tuple(steps)}, parameters[name].annotation, name)


def _refusal(
    complaint: Complaint, annotation: Annotation, parameter: str | None = None
) -> ApiError:
    """`annotation` is the type of the body, or of a `parameter` in the address."""
    if complaint["type"] == "json_invalid":
        return invalid("The request must be valid JSON.")
    steps = list(complaint["loc"])
    if complaint["type"].startswith("union_tag"):
        steps.append(complaint["ctx"]["discriminator"].strip("'"))
    place = _find(steps, schema_of(annotation), parameter)
    message = _sentence(complaint, place)
    return ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, message, field=".".join(place.path) or None)


@cache
def schema_of(annotation: Annotation) -> Schema:
    return TypeAdapter(annotation).json_schema()


def alternatives(schema: Schema, root: Schema) -> Iterator[Schema]:
    """With references followed and unions spread out. Null is left out."""
    if "$ref" in schema:
        yield from alternatives(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        for member in members:
            yield from alternatives(member, root)
    elif schema.get("type") != "null":
        yield schema


def _find(steps: list[str | int], root: Schema, parameter: str | None) -> _Place:
    place = _Place(list(alternatives(root, root)), [], "The request")
    if parameter:
        place.path, place.subject = [parameter], f"“{parameter}”"
    labels: dict[str, str] = {}
    for step in steps:
        if len(place.schemas) > 1 and (tagged := _with_tag(place.schemas, step)):
            place.schemas = tagged
            continue
        if step == "[key]":
            place.path.pop()
            place.subject = f"Each key of “{place.path[-1]}”"
            break
        parent = place.schemas[0] if place.schemas else {}
        if parent.get("type") not in ("array", "object"):
            continue  # the step names a member of a union of plain types
        key = str(step)[:_LONGEST_KEY]
        place.path.append(key)
        if "properties" in parent:
            labels = LABELS.get(parent["title"], {})
            found = [it["properties"][step] for it in place.schemas if step in it["properties"]]
        else:
            found = [parent.get("items") or parent.get("additionalProperties") or {}]
        place.schemas = [it for schema in found for it in alternatives(schema, root)]
        if "properties" in parent or key in labels:
            place.subject = f"“{labels.get(key, key)}”"
        elif not place.subject.startswith("Each"):
            place.subject = f"Each entry in {place.subject}"
    return place


def _with_tag(schemas: list[Schema], tag: str | int) -> list[Schema]:
    """The member of a union of models that one of its fields marks with `tag`."""
    return [
        schema
        for schema in schemas
        if any(tag in _choices(it) for it in schema.get("properties", {}).values())
    ]


def _choices(schema: Schema) -> list[object]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _sentence(complaint: Complaint, place: _Place) -> str:
    kind, subject = complaint["type"], place.subject
    limits = complaint.get("ctx", {})
    cause = limits.get("error")
    if isinstance(cause, ChessError):
        return as_sentence(str(cause))
    if kind == "value_error":
        return f"{subject} {cause}."  # our own validators word the rest, as "cannot be blank"
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"This request has no field {subject}."
    if kind == "string_too_short":
        return f"{subject} must be at least {counted(limits['min_length'], 'character')} long."
    if kind == "string_too_long":
        return f"{subject} must be at most {counted(limits['max_length'], 'character')} long."
    if complaint["loc"][-1:] == ("[key]",):
        return f"{subject} must be {_allowed_key(complaint)}."
    choices = [choice for schema in place.schemas for choice in _choices(schema)]
    if choices:
        allowed = f"one of these: {', '.join(map(str, choices))}"
    else:
        allowed = " or ".join(dict.fromkeys(map(_allowed, place.schemas)))
    if kind in ("missing", "union_tag_not_found"):
        return f"{subject} is missing. It must be {allowed}."
    return f"{subject} must be {allowed}."


def _allowed_key(complaint: Complaint) -> str:
    limits = complaint.get("ctx", {})
    if "expected" in limits:
        return str(limits["expected"]).replace("'", "")
    return "a whole number" if complaint["type"].startswith("int") else "text"


def _allowed(schema: Schema) -> str:
    match schema.get("type"):
        case "integer":
            return f"a whole number{_range(schema)}"
        case "number":
            return f"a number{_range(schema)}"
        case "boolean":
            return "true or false"
        case "string":
            return "text"
        case "array":
            return f"a list{_entries(schema, 'Items')}"
        case _:
            return f"a JSON object{_entries(schema, 'Properties')}"


def _entries(schema: Schema, of: str) -> str:
    low, high = schema.get(f"min{of}"), schema.get(f"max{of}")
    if low and high:
        return f" with {low} to {high} entries"
    if not low and not high:
        return ""
    bound = f"at least {low}" if low else f"at most {high}"
    return f" with {bound} {'entry' if (low or high) == 1 else 'entries'}"


def _range(schema: Schema) -> str:
    low, high = schema.get("minimum"), schema.get("maximum")
    if "exclusiveMinimum" in schema:
        above = f" above {schema['exclusiveMinimum']}"
        return above if high is None else f"{above}, up to {high}"
    if low is None:
        return "" if high is None else f" up to {high}"
    return f", {low} or more" if high is None else f" from {low} to {high}"
