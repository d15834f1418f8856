cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.group_kernel cimport Groups
from wordhall.search.crossword.layout_kernel cimport Layouts
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.words.graph_kernel cimport u64

cdef int ACROSS, DOWN, MAIN, NEVER, POINT, _CENTRE, _HEAPS, _LOWEST, _BATCH
cdef u64 EACH_BYTE

cdef int _heap_of(int bound) noexcept nogil


@cython.final
cdef class Spans:
    cdef BoardKernel board
    cdef Groups groups
    cdef Layouts layouts
    cdef Rack rack
    cdef int count, next, price_count
    cdef u64 playable, skipped
    cdef int dearest[8]
    cdef int prices[8]
    cdef u64 dear_tiles[8]
    cdef u64 changes[16]
    cdef u64 gains[16]
    cdef u64 touching[2]
    cdef u64 blocked[2]
    cdef int taken[64]
    cdef int following[4096]
    cdef int shapes[4096]
    cdef int bounds[4096]

    @cython.locals(heap=int, line=int)
    cdef void find(self, bint both_ways) noexcept nogil

    @cython.locals(at=int, count=int, last_heap=int)
    cdef int take(self, int floor) noexcept nogil

    @cython.locals(heap=int)
    cdef int ceiling(self, int span) noexcept nogil

    @cython.locals(size=int, code=int, at=int, one=u64, held=u64, count=int)
    cdef void _order_tiles(self) noexcept nogil

    @cython.locals(slot=Py_ssize_t, half=Py_ssize_t, sizes=u64, alone_sizes=u64, spans=u64)
    cdef void _scan(self, Py_ssize_t line, bint is_opening) noexcept nogil

    @cython.locals(
        gap=Py_ssize_t, lone=u64, crossed=u64, dearest=u64, place=Py_ssize_t, square=Py_ssize_t,
        allowed=u64, too_dear=Py_ssize_t, at=Py_ssize_t, richest=u64, across=u64, loss=u64,
        is_closed=u64, half=Py_ssize_t, total=u64,
    )
    cdef void _weigh_gaps(self, Py_ssize_t line, Py_ssize_t slot) noexcept nogil

    @cython.locals(
        span=Py_ssize_t, top=Py_ssize_t, bit=u64, first=Py_ssize_t, after=Py_ssize_t, total=u64,
        points=int, bound=int, heap=Py_ssize_t,
    )
    cdef void _bound(self, Py_ssize_t slot, Py_ssize_t first_gap, u64 spans) noexcept nogil
