cimport cython

from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.words.graph_kernel cimport u64

cdef int BLANK, BLANKS, POINT, RACK_SIZE


@cython.final
cdef class LeaveTable:
    cdef readonly bytes data, kinds
    cdef readonly int kind_count, size
    cdef const short[::1] values
    cdef int kind_of[128]
    cdef int steps[8 * 64]


@cython.final
cdef class Rack:
    cdef BoardKernel board
    cdef LeaveTable leaves
    cdef int size, part_count
    cdef int codes[8]
    cdef u64 keys[128]
    cdef u64 tiles[128]
    cdef int sizes[128]
    cdef int points[128]
    cdef int blanks[128]
    cdef int places[128]
    cdef int ways[128]
    cdef int parents[128]
    cdef int singles[128]
    cdef int kept[128]

    @cython.locals(packed=u64, code=cython.uchar)
    cdef u64 pack(self, bytes codes) except? 0

    @cython.locals(
        code=int, at=int, run=int, before=Py_ssize_t, part=Py_ssize_t, new=Py_ssize_t, copies=int,
        rank=int, weight=u64, value=int, kind=int, step=int,
    )
    cdef void load(self, u64 tiles) noexcept nogil

    cdef int _rank(self, int code) noexcept nogil
