cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel, turned
from wordhall.words.graph_kernel cimport u64

cdef int SIZE


@cython.final
cdef class Threats:
    cdef BoardKernel board
    cdef int most, count, traced
    cdef int places[17]
    cdef int values[17]
    cdef unsigned short touched[512]

    cdef void clear(self) noexcept nogil

    @cython.locals(squares=int, at=int)
    cdef void offer(self, u64 place, int value) noexcept nogil

    @cython.locals(at=int)
    cdef int first_standing(self, int line, int filled) noexcept nogil

    @cython.locals(line=int, start=int, filled=int, first=int, square=int)
    cdef void _trace(self, int at) noexcept nogil

    cdef void _touch_ends(self, int at, int first, int last) noexcept nogil

    @cython.locals(_=int)
    cdef void _touch(self, int at, int square) noexcept nogil
