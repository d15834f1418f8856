cimport cython

from wordhall.search.crossword.bag_kernel cimport Bag
from wordhall.search.crossword.play_kernel cimport PlayFinder
from wordhall.search.crossword.playout_kernel cimport Playout
from wordhall.search.crossword.rack_kernel cimport LeaveTable, Rack
from wordhall.words.graph_kernel cimport u64

cdef int RACK_SIZE, RACKS_A_BOARD, _TRUST


@cython.final
cdef class LeaveSampler:
    cdef Playout playout
    cdef PlayFinder finder
    cdef Rack rack
    cdef Bag pool, bag
    cdef long long[::1] tallies
    cdef u64 racks[64]
    cdef int equities[64]

    @cython.locals(count=int)
    cpdef int sample_game(self, u64 seed) except -1

    @cython.locals(at=int, total=int, part=int, place=int, above=cython.longlong)
    cdef void _sample_board(self) noexcept nogil

    @cython.locals(at=Py_ssize_t)
    cpdef absorb(self, LeaveSampler other)


@cython.final
cdef class LeaveFitter:
    cdef LeaveSampler sampler
    cdef LeaveTable table
    cdef long long[::1] tallies
    cdef double[::1] values
    cdef int kinds[8]

    @cython.locals(kind=int)
    cdef void _fit_all(self, int size, int held, int least) noexcept nogil

    @cython.locals(one=int, other=int, guess=double, place=int)
    cdef void _fit(self, int size) noexcept nogil

    @cython.locals(place=int, held=int, at=int)
    cdef int _place(self, int size, int one, int other) noexcept nogil
