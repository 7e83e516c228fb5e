"""The comparison lets a surface grow, and catches each way in which it can shrink."""

import pytest

from release import openapi_surface
from release.promises import broken, keys_of

pytestmark = pytest.mark.once

SEAT = {"type": "integer", "minimum": 0, "maximum": 3}
TEXT = {"type": "string"}


def api(body=None, answer=None, *, required=(), always=("id",), name="Answer"):
    def content(schema):
        return {"content": {"application/json": {"schema": schema}}}

    sent = {"type": "object", "properties": {"seat": SEAT} if body is None else body, "required": required}
    given = {"type": "object", "properties": {"id": TEXT} if answer is None else answer, "required": always}
    route = {"requestBody": content(sent), "responses": {"200": content({"$ref": f"#/components/schemas/{name}"})}}
    return openapi_surface.surface({"paths": {"/a": {"post": route}}, "components": {"schemas": {name: given}}})


@pytest.mark.parametrize(
    "later",
    [
        api(name="Renamed"),
        api({"seat": SEAT, "note": TEXT}),
        api({"seat": SEAT | {"maximum": 5}}),
        api({"seat": {"anyOf": [SEAT, {"type": "null"}]}}),
        api({"seat": SEAT, "more": {"type": "object", "properties": {"a": TEXT}, "required": ["a"]}}),
        api(answer={"id": TEXT, "token": TEXT}, always=["id", "token"]),
    ],
)
def test_an_addition_passes(later):
    assert broken(api(), later) == []


@pytest.mark.parametrize(
    ("later", "fault"),
    [
        (api({}), "body > seat is gone"),
        (api({"seat": SEAT | {"maximum": 2}}), "most was 3, now 2"),
        (api({"seat": SEAT | {"minimum": 1}}), "least was 0, now 1"),
        (api({"seat": SEAT | {"enum": [0, 1]}}), "accepts was"),
        (api(required=["seat"]), "required was None, now True"),
        (api({"seat": SEAT, "note": TEXT}, required=["note"]), "note is new, and required"),
        (api(answer={}), "200 > id is gone"),
        (api(always=[]), "always was True"),
        (api(answer={"id": {"anyOf": [TEXT, {"type": "null"}]}}), "gives was"),
    ],
)
def test_a_loss_fails(later, fault):
    (found,) = broken(api(), later)
    assert fault in found


def test_an_answers_keys_may_be_spelled_out_if_their_type_stays():
    old = api(answer={"id": {"type": "object", "additionalProperties": TEXT}})
    assert broken(old, api(answer={"id": {"type": "object", "properties": {"a": TEXT}}})) == []
    assert broken(old, api(answer={"id": {"type": "object", "properties": {"a": SEAT}}})) == [
        "POST /a > 200 > id > * is gone"
    ]


def test_a_real_answer_may_gain_keys_but_not_lose_or_retype_one():
    old = keys_of("state", {"events": [{"kind": "paid", "amount": 5}]})
    assert broken(old, keys_of("state", {"events": [{"kind": "paid", "amount": 6, "text": ""}], "new": 1})) == []
    for event in ({"kind": "paid"}, {"kind": "paid", "amount": "5"}):
        assert broken(old, keys_of("state", {"events": [event]})) == [
            "state > events[] (paid) > amount: number is gone"
        ]


def test_an_argument_may_not_move_or_change_its_default():
    old = {"f": {}, "f > seed": {"place": 1, "default": "None"}}
    assert broken(old, old | {"f > seed": {"place": 2, "default": "0"}}) == [
        "f > seed: default was None, now 0",
        "f > seed: place was 1, now 2",
    ]
