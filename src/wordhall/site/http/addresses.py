"""The address by which other devices reach the site."""

import socket
from contextlib import suppress
from ipaddress import ip_address

from wordhall.site.common.options import SiteOptions

# Reserved for documentation. Connecting a datagram socket only chooses a route, and sends nothing.
_ELSEWHERE = ("192.0.2.1", 9)


def shared_address(options: SiteOptions, scheme: str, host: str, port: int | None) -> str | None:
    """The public one, else the one that a page came by, else this machine's on the network.

    None where the site listens only on this machine itself.
    """
    if options.public_url:
        return options.public_url
    if _is_local(host):
        listening = _network_address() if _is_any(options.host) else options.host
        if listening is None or _is_local(listening):
            return None
        host = listening
    return url_of(scheme, host, port)


def url_of(scheme: str, host: str, port: int | None) -> str:
    host = "localhost" if _is_any(host) else f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}:{port}" if port else f"{scheme}://{host}"


def _is_any(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        return _is_any(host) or ip_address(host).is_loopback
    return not host or host.rpartition(".")[2] == "localhost"


def _network_address() -> str | None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return None
