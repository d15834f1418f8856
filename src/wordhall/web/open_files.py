"""Room for connections, each of which is an open file."""

import sys
from contextlib import suppress

_PLENTY = 1 << 20
_MOST_ON_MACOS = 10_240


def room_for_streams(wanted: int) -> int:
    """Raise the limit on open files. Gives `wanted`, or fewer, so that moves still find room."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    for limit in (_PLENTY if hard == resource.RLIM_INFINITY else hard, _MOST_ON_MACOS):
        if limit > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                soft = limit
    return min(wanted, soft * 9 // 10)
