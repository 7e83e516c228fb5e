"""Requests made up from `/openapi.json` never break the server, and its answers fit what it describes."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from server.visitors import PATIENCE, Device, ok, play_on

pytestmark = pytest.mark.once

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.parametrize("mode", GenerationMode)
def test_schemathesis_finds_no_500(serve, mode, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    site = serve()
    schema = schemathesis.openapi.from_dict(ok(site.http.get("/openapi.json")))
    finished = site.create(edition="millennials")
    play_on([finished])
    tables = [site.create("Ana", None, None), site.friends()[0], site.create(), finished, Device(site, None)]
    operations = sorted((result.ok() for result in schema.get_all_operations()), key=lambda op: op.method == "delete")
    assert len(operations) >= 20

    for operation in operations:
        if mode == GenerationMode.NEGATIVE and not (operation.body or operation.query):
            continue

        @settings(max_examples=5, derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
        @given(operation.as_strategy(generation_mode=mode))
        def fuzz(case):
            made_up = dict(case.path_parameters or {})
            for table in tables if "id" in made_up else tables[:1]:
                case.path_parameters = made_up | ({"id": table.id} if table.id and made_up else {})
                response = case.call(site.url, headers={"Authorization": f"Bearer {table.token}"}, timeout=PATIENCE)
                case.validate_response(response, checks=CHECKS)

        fuzz()
