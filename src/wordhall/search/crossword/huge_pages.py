"""Memory for large tables that are read all over."""

import ctypes
import mmap
import sys
from array import array
from contextlib import suppress
from typing import Any, cast

_HUGE_PAGE = 2 << 20


def zeros(code: Any, count: int) -> "array[int]":
    """On Linux in huge pages, since the search's reads are scattered and page misses cost most."""
    size = array(code).itemsize * count
    if sys.platform != "linux" or size < _HUGE_PAGE // 8:
        return array(code, [0]) * count
    memory = mmap.mmap(-1, size + 2 * _HUGE_PAGE, mmap.MAP_PRIVATE)
    with suppress(OSError):
        memory.madvise(mmap.MADV_HUGEPAGE)
    skipped = -ctypes.addressof(ctypes.c_char.from_buffer(memory)) % _HUGE_PAGE
    return cast("array[int]", memoryview(memory)[skipped : skipped + size].cast(code))
