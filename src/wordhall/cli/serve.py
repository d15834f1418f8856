"""`wordhall serve`."""

from contextlib import suppress

from wordhall.cli.running import tell
from wordhall.web.server import serve
from wordhall.web.settings import read_settings


def run(**options: object) -> None:
    settings = read_settings(**options)
    # Ctrl-C is the ordinary way to stop a server.
    with suppress(KeyboardInterrupt):
        serve(settings, _announce)


def _announce(address: str, setup_token: str | None) -> None:
    lines = [f"Wordhall is open at {address} (Ctrl-C stops it)"]
    if setup_token:
        lines.append(f"To become its administrator, open {address}/setup?token={setup_token}")
    tell("\n".join(lines))
