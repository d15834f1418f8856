"""A server with settings that only variables can give."""

import os
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from tests.server import Server


@contextmanager
def configured(database, *arguments, fresh=False, **settings):
    variables = {f"WORDHALL_{name.upper()}": str(value) for name, value in settings.items()}
    with ExitStack() as running:
        with patch.dict(os.environ, variables):
            server = running.enter_context(Server(database, *arguments, fresh=fresh))
        yield server
