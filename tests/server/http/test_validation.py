"""Every field of every request is refused in a plain sentence, and named for programs."""

import inspect
import json
import re
from pathlib import Path

import pytest

from regence.server.app import ROUTERS
from regence.server.errors import ApiError
from regence.server.http.field_labels import LABELS
from regence.server.http.validation import alternatives, parse_request, schema_of
from regence.server.schemas import RequestModel
from tests.helpers import ROOT
from tests.server.helpers import Server

INVISIBLE = ["", "   ", "\t\n", "\u200b", "\u00a0\u2060", "\u3164", "\u2800", "\u0301\ufe0f"]
VALIDATORS_WORDS = re.compile(r"should|valid |Input|instance|dictionary|Value error|  |be \.")


def models(base=RequestModel):
    for model in base.__subclasses__():
        yield model
        yield from models(model)


def good(schema, root):
    """The least that is allowed."""
    it = next(alternatives(schema, root))
    if "const" in it or "enum" in it:
        return it.get("const") or it["enum"][0]
    if it["type"] == "object":
        return {name: good(it["properties"][name], root) for name in it.get("required", ())}
    if it["type"] == "array":
        return [good(it["items"], root) for _ in range(it.get("minItems", 0))]
    text = "a" * it.get("minLength", 1)
    return {"string": text, "boolean": True}.get(it["type"], it.get("minimum", 1))


def bad(schema, root):
    """Values that are not allowed, each with the path to its fault and the words that help."""
    its = list(alternatives(schema, root))
    for it in its:
        kind = it.get("type")
        if choices := it.get("enum") or ([it["const"]] if "const" in it else []):
            yield "nonsense", [], str(choices[0])
            continue
        words = {"integer": "whole number", "string": "text", "array": "list"}
        words |= {"number": "number", "boolean": "true or false", "object": "JSON object"}
        yield {"nonsense": 1} if kind == "array" else [[]], [], words[kind]
        if len(its) > 1:
            continue
        for limit, past in (("minimum", -1), ("maximum", 1), ("exclusiveMinimum", 0)):
            if limit in it:
                yield it[limit] + past, [], str(it[limit])
        for limit, past in (("minLength", -1), ("maxLength", 1)):
            if limit in it:
                yield "a" * (it[limit] + past), [], str(it[limit])
        if "maxItems" in it and "items" in it:
            yield [good(it["items"], root)] * (it["maxItems"] + 1), [], str(it["maxItems"])
        if "items" in it:
            for value, path, helps in bad(it["items"], root):
                yield [value], ["0", *path], helps
        if isinstance(it.get("additionalProperties"), dict):
            key = it.get("propertyNames", {}).get("enum", ["1"])[0]
            for value, path, helps in bad(it["additionalProperties"], root):
                yield {key: value}, [key, *path], helps
        for name, field in it.get("properties", {}).items():
            whole = good(it, root)
            for value, path, helps in bad(field, root):
                yield whole | {name: value}, [name, *path], helps
            if whole.pop(name, None) is not None:
                yield whole, [name], "is missing"


def test_every_field_of_every_model_is_refused_in_plain_words():
    tried = 0
    for model in models():
        root = schema_of(model)
        for value, path, helps in bad(root, root):
            with pytest.raises(ApiError) as caught:
                parse_request(model, json.dumps(value))
            said, case = str(caught.value.message), (model, path, caught.value.message)
            assert caught.value.field == (".".join(path) or None), case
            assert helps in said.replace(",", ""), case
            assert re.fullmatch(r"(The request|(Each entry in )?“[^“”]+”) .+\.", said), case
            assert not VALIDATORS_WORDS.search(said), case
            assert "nonsense" not in said, case
            if len(path) == 1:
                assert f"“{LABELS.get(model.__name__, {}).get(path[0], path[0])}”" in said, case
            tried += 1
    assert tried > 400


def test_each_label_is_on_a_form_and_belongs_to_a_field():
    client = "".join(path.read_text() for path in Path(ROOT, "web/src").rglob("*.tsx"))
    schemas = {}
    for model in models():
        root = schema_of(model)
        schemas |= {model.__name__: root, **root.get("$defs", {})}
    for model, labels in LABELS.items():
        fields = schemas[model]["properties"]
        keys = fields.get("facts", {}).get("propertyNames", {}).get("enum", [])
        assert set(labels) <= {*fields, *keys}, model
        for label in labels.values():
            assert re.search(rf"[\"`>]{re.escape(label)}[\"`<,]", client), label


def test_each_route_takes_its_parameters_itself():
    """A refusal finds what a parameter allows in the route's own signature."""
    for route in (route for router in ROUTERS for route in router.routes):
        names = inspect.signature(route.endpoint, eval_str=True).parameters
        waiting = list(route.dependant.dependencies)
        while waiting:
            dependency = waiting.pop()
            waiting += dependency.dependencies
            for it in dependency.query_params + dependency.body_params + dependency.path_params:
                assert it.name in names or it.field_info.annotation is str, route.path


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("validation")) as server:
        yield server


def refused(server, method, path, token=None, /, **body):
    reply = server.call(method, path, token, **body)
    assert reply.status_code == 422, reply.text
    return reply.json()["detail"], reply.json().get("field")


def test_a_person_gets_the_label_and_a_program_the_name(server):
    token = server.guest()
    assert refused(server, "POST", "/games", token, boards=25) == (
        "“Boards” must be a whole number from 1 to 24.",
        "boards",
    )
    assert refused(server, "POST", "/accounts", name="Ann", password="secret") == (
        "“Password” must be at least 8 characters long.",
        "password",
    )
    assert refused(server, "PATCH", "/me", token, email="ann") == (
        "“Email” must be an address such as name@example.org.",
        "email",
    )
    assert refused(server, "GET", "/me/games?limit=0", token) == (
        "“limit” must be a whole number from 1 to 200.",
        "limit",
    )
    assert refused(server, "POST", "/guests", nickname="Ann") == (
        "This request has no field “nickname”.",
        "nickname",
    )
    for content in (b"{", b"[]", b"", b'{"\\ud800": 1}', b'{"name": "\\ud800"}'):
        headers = {"Content-Type": "application/json"}
        reply = server.http.post("/accounts", content=content, headers=headers)
        assert reply.status_code == 422
        assert not VALIDATORS_WORDS.search(reply.json()["detail"].replace("valid JSON", "JSON"))


def test_a_change_to_a_tournament_is_explained_by_its_own_kind(server):
    token = server.guest()
    made = server.ask("POST", "/tournaments", token, regulations={"name": "Open"})
    path = f"/tournaments/{made['id']}/changes"

    def change(**body):
        return refused(server, "POST", path, token, **body)

    assert change(change="appoint", account=" ") == (
        "“The name of an account” cannot be blank.",
        "account",
    )
    assert change(change="edit", player=1, facts={"team": "x" * 201}) == (
        "“Team” must be at most 200 characters long.",
        "facts.team",
    )
    assert change(change="edit", player=1, facts={"age": "9"})[0].startswith(
        "Each key of “facts” must be name, rating"
    )
    assert change(change="regulate", regulations={"name": "Open", "rounds": 1.5}) == (
        "“Rounds” must be a whole number.",
        "regulations.rounds",
    )
    assert change(change="regulate", regulations={"name": "Open", "scoring": {"win": 10}})[0] == (
        "Points are from 0 to 9, in tenths, and none is more than a win."
    )
    for body in ({"change": "dance"}, {}):
        said, field = change(**body)
        assert (field, "enter, edit" in said) == ("change", True)


@pytest.mark.parametrize("blank", INVISIBLE)
def test_no_name_may_be_invisible(server, blank):
    token = server.guest("Ann")
    assert refused(server, "PATCH", "/me", token, name=blank)[0] == "“Your name” cannot be blank."
    assert refused(server, "POST", "/guests", name=blank)[1] == "name"
    assert refused(server, "POST", "/accounts", name=blank, password="long enough")[1] == "name"
    assert refused(server, "POST", "/games", name=blank)[1] == "name"
    assert refused(server, "POST", "/clubs", token, name=blank)[1] == "name"
    assert server.ask("GET", "/me", token)["name"] == "Ann"


@pytest.mark.parametrize("name", ["李", "é", "e\u0301", "👩\u200d🦰", "?", "हिन्दी"])
def test_any_name_that_can_be_seen_is_kept(server, name):
    assert server.ask("POST", "/guests", name=name)["me"]["name"] == name
