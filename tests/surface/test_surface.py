"""What a release has promised. A line of these lists may be added, and never taken away."""

import hashlib

import pytest

from tests.helpers import FORMATS
from tests.surface.lists import LISTS, lines_to_pin, pinned_lines, true_lines
from tests.surface.routes import lines_of


@pytest.mark.parametrize("name", LISTS)
def test_every_pinned_line_still_holds(name):
    lost = [line for line in pinned_lines(name) if line not in true_lines(name)]
    assert lost == [], "programs may depend on these"


@pytest.mark.parametrize("name", LISTS)
def test_all_that_is_public_is_pinned(name):
    assert sorted(set(lines_to_pin(name)) - set(pinned_lines(name))) == [], "run `make surface`"


def test_the_samples_of_stored_formats_are_as_they_were_released():
    """A change of format gets a new sample, and the old one must still open."""
    lines = (FORMATS / "SHA256SUMS").read_text().splitlines()
    released = {name: digest for digest, name in map(str.split, lines)}
    samples = FORMATS.glob("*-*")
    assert {s.name: hashlib.sha256(s.read_bytes()).hexdigest() for s in samples} == released


TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
REQUEST = {"type": "object", "properties": {"move": TEXT, "ply": NUMBER}, "required": ["move"]}
REPLY = {
    "type": "object",
    "properties": {"fen": TEXT, "san": TEXT, "internal": TEXT},
    "required": ["fen"],
}


def small_api(request=REQUEST, reply=REPLY, reply_name="Reply"):
    def body(name):
        return {"content": {"application/json": {"schema": {"$ref": f"#/schemas/{name}"}}}}

    operation = {"requestBody": body("Request"), "responses": {"200": body(reply_name)}}
    document = {
        "paths": {"/moves": {"post": operation}},
        "components": {"schemas": {"Request": request, reply_name: reply}},
        "x-sockets": {},
    }
    return lines_of(document, named_words={"fen", "san"})


def with_fields(schema, **fields):
    """A field that is given as None is removed."""
    properties = {name: field for name, field in (schema["properties"] | fields).items() if field}
    return schema | {"properties": properties}


@pytest.mark.parametrize(
    ("change", "breaks_a_promise"),
    [
        ({"reply_name": "Renamed"}, False),
        ({"reply": with_fields(REPLY, internal=None, added=NUMBER)}, False),
        ({"reply": REPLY | {"required": ["fen", "san"]}}, False),
        ({"request": with_fields(REQUEST, added=TEXT)}, False),
        ({"reply": with_fields(REPLY, san=None)}, True),
        ({"reply": with_fields(REPLY, fen=NUMBER)}, True),
        ({"reply": REPLY | {"required": []}}, True),
        ({"request": with_fields(REQUEST, ply=None)}, True),
        ({"request": REQUEST | {"required": ["move", "ply"]}}, True),
    ],
)
def test_which_changes_of_a_route_lose_a_line(change, breaks_a_promise):
    pinned = {line for line, is_pinned in small_api().items() if is_pinned}
    assert bool(pinned - set(small_api(**change))) == breaks_a_promise
