"""Schemathesis finds no 500 and no answer that the OpenAPI document leaves out."""

import subprocess

import pytest

from tests import full
from tests.commands import BIN
from tests.server import Server, administrator

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)


def assert_conforms(server, folder, *options):
    command = [BIN / "schemathesis", "run", f"{server.url}/openapi.json", f"--checks={CHECKS}"]
    command += ["--seed=1", *options]
    result = subprocess.run(command, capture_output=True, text=True, cwd=folder, check=False)
    assert result.returncode == 0, result.stdout.partition("WARNINGS")[0][-6000:]


def test_the_published_routes(sqlite_server, tmp_path):
    assert_conforms(
        sqlite_server,
        tmp_path,
        "--include-path-regex=^/games",
        f"--max-examples={full.count(5, 30)}",
    )


@pytest.mark.full
def test_the_api_as_an_administrator(tmp_path, write):
    with Server(tmp_path / "site.db", "--words", write("at\ncat\nit\nto\n")) as server:
        assert_conforms(
            server,
            tmp_path,
            f"--header=Authorization: Bearer {administrator(server).token}",
            # Streams never end, and signing out would leave the rest to a stranger.
            "--exclude-path-regex=/(live|current)$",
            "--phases=coverage,fuzzing",
            "--max-examples=10",
        )
