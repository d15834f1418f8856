"""`wordhall serve`."""

from contextlib import suppress

from wordhall.cli.running import tell
from wordhall.web.logs import start_log
from wordhall.web.server import serve
from wordhall.web.settings import read_settings


def run(**options: object) -> None:
    settings = read_settings(**options)
    # Ctrl-C is the ordinary way to stop a server.
    with suppress(KeyboardInterrupt):
        serve(settings, _log_start if settings.log_format == "json" else _announce)


def _announce(addresses: list[str], setup_token: str | None) -> None:
    address, *others = addresses
    lines = [f"Wordhall is open at {address} (Ctrl-C stops it)"]
    lines += [f"Other devices reach it at {each}" for each in others]
    if setup_token:
        lines.append(f"To become its administrator, open {address}/setup?token={setup_token}")
    tell("\n".join(lines))


def _log_start(addresses: list[str], setup_token: str | None) -> None:
    """JSON is collected and kept, so it never gets the set-up link."""
    start_log.info("Wordhall is open at %s", addresses[-1])
    if setup_token:
        start_log.info("The site has no administrator. Make one with: wordhall admin add NAME")
