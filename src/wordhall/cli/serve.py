"""`wordhall serve`."""

from contextlib import suppress

from wordhall.cli.running import tell
from wordhall.web.server import serve
from wordhall.web.settings import read_settings


def run(**options: object) -> None:
    settings = read_settings(**options)
    # Ctrl-C is the ordinary way to stop a server.
    with suppress(KeyboardInterrupt):
        serve(settings, lambda address: tell(f"Wordhall is open at {address} (Ctrl-C stops it)"))
