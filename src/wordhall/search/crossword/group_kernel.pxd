cimport cython

from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.words.graph_kernel cimport u64

cdef int BINGO_BONUS, NEVER, POINT, RACK_SIZE


@cython.final
cdef class Groups:
    cdef Rack rack
    cdef int alone_sizes
    cdef bint spells[128]
    cdef int alone[128]
    cdef int factors[16]
    cdef int parts[16 * 36]
    cdef int shortfalls[16 * 36]
    cdef int sizes[16]
    cdef int plain_sizes[16]
    cdef u64 keys[16 * 36]
    cdef int reach[256]

    @cython.locals(group=Py_ssize_t)
    cdef void fill(self) noexcept nogil

    @cython.locals(group=int, at=Py_ssize_t)
    cdef void rule_out(self, int part, int rise) noexcept nogil

    @cython.locals(group=int, part=Py_ssize_t, count=Py_ssize_t, at=Py_ssize_t)
    cdef void _list_parts(self) noexcept nogil

    @cython.locals(at=Py_ssize_t)
    cdef void _join(self, Py_ssize_t group, Py_ssize_t part) noexcept nogil

    @cython.locals(
        once=int, twice=int, thrice=int, most=int, at=Py_ssize_t, part=int, points=int, kept=int,
        bonus=int,
    )
    cdef void _measure(self, Py_ssize_t group) noexcept nogil
