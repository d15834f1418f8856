from tests.api_fixtures import client, game, guest, other, server  # noqa: F401
