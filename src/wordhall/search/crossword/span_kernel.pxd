cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.words.graph_kernel cimport u64

cdef int BINGO_BONUS, BLANK, DOWN, POINT, RACK_SIZE, SIZE, _CENTRE, _NEVER, _HEAPS, _LOWEST, _BATCH

cdef int _heap_of(int bound) noexcept nogil
cdef int _up_to_lowest(int bits) noexcept nogil


@cython.final
cdef class Spans:
    cdef BoardKernel board
    cdef Rack rack
    cdef int count, next, price_count, alone_sizes
    cdef u64 playable, skipped
    cdef int dearest[8]
    cdef int prices[8]
    cdef u64 dear_tiles[8]
    cdef bint spells[128]
    cdef int alone[128]
    cdef int factors[16]
    cdef int groups[16 * 36]
    cdef int shortfalls[16 * 36]
    cdef int group_sizes[16]
    cdef int plain_sizes[16]
    cdef u64 group_keys[16 * 36]
    cdef int reach[256]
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

    @cython.locals(line=int, touching=int, group=int)
    cdef void find(self, bint both_ways) noexcept nogil

    @cython.locals(at=int, count=int, last_heap=int)
    cdef int take(self, int floor) noexcept nogil

    @cython.locals(heap=int)
    cdef int ceiling(self, int span) noexcept nogil

    @cython.locals(group=int, at=Py_ssize_t)
    cdef void rule_out(self, int part, int rise) noexcept nogil

    @cython.locals(heap=Py_ssize_t, span=Py_ssize_t, top=Py_ssize_t)
    cdef void _heap_up(self) noexcept nogil

    @cython.locals(size=int, code=int, at=int, one=u64, held=u64, count=int)
    cdef void _order_tiles(self) noexcept nogil

    @cython.locals(group=int, part=Py_ssize_t, count=Py_ssize_t, at=Py_ssize_t)
    cdef void _list_parts(self) noexcept nogil

    @cython.locals(at=Py_ssize_t)
    cdef void _join(self, Py_ssize_t group, Py_ssize_t part) noexcept nogil

    @cython.locals(
        once=int, twice=int, thrice=int, most=int, at=Py_ssize_t, points=int, kept=int, bonus=int
    )
    cdef void _measure_group(self, Py_ssize_t group) noexcept nogil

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

    @cython.locals(before=u64, count=Py_ssize_t, total=u64, bound=int)
    cdef void _bound(self, int start, u64 ends) noexcept nogil

    @cython.locals(room=int, past=int)
    cdef int _ends_past(self, int line_start, int first, int run) noexcept nogil
