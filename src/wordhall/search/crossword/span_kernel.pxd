cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.group_kernel cimport Groups
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.words.graph_kernel cimport u64

cdef int DOWN, NEVER, POINT, SIZE, _CENTRE, _HEAPS, _LOWEST, _BATCH

cdef int _heap_of(int bound) noexcept nogil
cdef int _up_to_lowest(int bits) noexcept nogil


@cython.final
cdef class Spans:
    cdef BoardKernel board
    cdef Groups groups
    cdef Rack rack
    cdef int count, next, price_count
    cdef u64 playable, skipped
    cdef int dearest[8]
    cdef int prices[8]
    cdef u64 dear_tiles[8]
    cdef u64 counted[64]
    cdef u64 tile_totals[512]
    cdef u64 key_totals[512]
    cdef int letter_bonuses[512]
    cdef unsigned short up_to[32 * 24]
    cdef u64 changes[16]
    cdef u64 totals[16]
    cdef int taken[64]
    cdef int following[4096]
    cdef int shapes[4096]
    cdef int bounds[4096]

    @cython.locals(line=int, touching=int)
    cdef void find(self, bint both_ways) noexcept nogil

    @cython.locals(at=int, count=int, last_heap=int)
    cdef int take(self, int floor) noexcept nogil

    @cython.locals(heap=int)
    cdef int ceiling(self, int span) noexcept nogil

    @cython.locals(heap=Py_ssize_t, span=Py_ssize_t, top=Py_ssize_t)
    cdef void _heap_up(self) noexcept nogil

    @cython.locals(size=int, code=int, at=int, one=u64, held=u64, count=int)
    cdef void _order_tiles(self) noexcept nogil

    @cython.locals(
        total=u64, key=u64, empties=Py_ssize_t, place=Py_ssize_t, square=Py_ssize_t, code=int,
        word=int, if_empty=int, extra=int, at=Py_ssize_t,
    )
    cdef void _add_up_tiles(self, Py_ssize_t line) noexcept nogil

    @cython.locals(
        head=u64, tail=u64, closed=int, dearest=u64, waiting=int, place=Py_ssize_t,
        square=Py_ssize_t, allowed=u64, too_dear=Py_ssize_t, at=Py_ssize_t, richest=u64,
        across=u64, total=u64,
    )
    cdef int _add_up(self, Py_ssize_t line) noexcept nogil

    @cython.locals(
        closed=int, filled=int, lone=int, near=int, firsts=int, first=int, bit=int,
        empty=Py_ssize_t, within=int, too_short=int, ends=int, long_runs=int, runs=int,
    )
    cdef void _scan(self, int line, int touching) noexcept nogil

    @cython.locals(before=u64, count=Py_ssize_t, total=u64, points=int, reach=int)
    cdef void _bound(self, int start, u64 ends) noexcept nogil

    @cython.locals(room=int, past=int)
    cdef int _ends_past(self, int line_start, int first, int run) noexcept nogil
