cimport cython

from wordhall.search.crossword.anagram_kernel cimport prefetch
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.rack_kernel cimport LeaveTable, Rack

cdef int BLANK, POINT, _STUCK, _GOING_OUT
cdef double _PULL


@cython.final
cdef class Worth:
    cdef Rack rack
    cdef BoardKernel board
    cdef LeaveTable leaves
    cdef int code_count, tile_count
    cdef int codes[64]
    cdef int counts[65]
    cdef int off_rack[65]
    cdef int unseen[65]
    cdef float alone[64]
    cdef float together[65 * 64]
    cdef float surplus[64]
    cdef float pulls[128]
    cdef int top_scores[128]

    @cython.locals(one=int, other=int)
    cdef int _pair(self, int first, int second) noexcept nogil

    @cython.locals(part=int)
    cdef void of_nothing(self) noexcept nogil

    @cython.locals(part=int)
    cdef void number_parts(self) noexcept nogil

    @cython.locals(at=int, code=int, total=int)
    cdef int _count_unseen(self) noexcept nogil

    @cython.locals(
        total=int, at=Py_ssize_t, code=int, drawn=float, pull=float, part=Py_ssize_t,
        left=Py_ssize_t, usual=int, before=int,
    )
    cdef void of_leaves(self, int bag) noexcept nogil

    @cython.locals(
        others=int, points=int, at=int, whole=int, part=int, left=int, again=double, worth=double
    )
    cdef void of_last_tiles(self) noexcept nogil
