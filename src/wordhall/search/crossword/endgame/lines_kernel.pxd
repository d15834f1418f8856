cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.endgame.table_kernel cimport mix
from wordhall.search.crossword.play_kernel cimport PlayFinder
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.words.graph_kernel cimport u64

cdef int POINT
cdef u64 _BITS, _HALF


@cython.final
cdef class Lines:
    cdef PlayFinder finder
    cdef BoardKernel board
    cdef Rack rack
    cdef u64[::1] slots, plays
    cdef Py_ssize_t used, mask
    cdef u64 era
    cdef bint overflowed
    cdef u64 signatures[32]
    cdef int firsts[64]
    cdef int ends[64]

    @cython.locals(line=int)
    cdef void look(self) noexcept nogil

    @cython.locals(filled=u64, crossed=u64, signature=u64, square=int)
    cdef u64 _signature(self, int line) noexcept nogil

    @cython.locals(name=u64, unknown=u64, one=u64, line=int, at=int, key=u64, slot=Py_ssize_t)
    cdef void gather(self, u64 tiles, int side) noexcept nogil

    cdef void _find(self, u64 tiles, u64 lines) noexcept nogil

    @cython.locals(
        play=Py_ssize_t, line=int, key=u64, first=u64, slot=Py_ssize_t, start=int, score=u64,
        part=u64, left=u64, empty=u64, rest=u64, points=u64, at=int, _=int,
    )
    cdef void _file(self, int base, u64 lines, u64 name) noexcept nogil

    cdef bint _grow(self) noexcept with gil
