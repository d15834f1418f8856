cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.words.graph_kernel cimport u64

cdef int BINGO_BONUS, BLANK, DOWN, POINT, RACK_SIZE, SIZE, _CENTRE, _NEVER, _HEAPS, _LOWEST


@cython.final
cdef class Spans:
    cdef BoardKernel board
    cdef Rack rack
    cdef int count, top_heap, floor
    cdef u64 held, skipped
    cdef bint has_blank
    cdef int dearest[8]
    cdef int factors[16]
    cdef int groups[16 * 36]
    cdef int shortfalls[16 * 36]
    cdef int group_sizes[16]
    cdef int plain_sizes[16]
    cdef u64 group_keys[16 * 36]
    cdef int reach[256]
    cdef int richest[16]
    cdef u64 totals[16]
    cdef u64 key_totals[16]
    cdef int empty_places[24]
    cdef int heaps[256]
    cdef int following[4096]
    cdef int shapes[4096]
    cdef int bounds[4096]
    cdef u64 keys[4096]

    @cython.locals(line=int, touching=int, group=int)
    cdef void find(self, int floor, bint both_ways) noexcept nogil

    @cython.locals(heap=int, span=int)
    cdef void _heap_up(self) noexcept nogil

    @cython.locals(size=int, code=int, at=int, one=u64)
    cdef void _order_tiles(self) noexcept nogil

    @cython.locals(group=int, part=int, size=int, is_plain=bint)
    cdef void _list_parts(self) noexcept nogil

    @cython.locals(at=int)
    cdef void _join(self, int group, int part, bint is_plain, bint counts) noexcept nogil

    @cython.locals(
        once=int, twice=int, thrice=int, most=int, at=int, points=int, kept=int, bonus=int
    )
    cdef void _measure_group(self, int group) noexcept nogil

    @cython.locals(
        closed=int, crossed=int, waiting=int, place=int, allowed=u64, held=u64, at=int,
        empties=int, square=int, code=int, letter=u64, word=u64, points=u64, richest=u64,
        across=u64, if_empty=u64,
    )
    cdef int _add_up(self, int line) noexcept nogil

    @cython.locals(
        closed=int, filled=int, lone=int, near=int, firsts=int, first=int, count=int, before=u64,
        shortest=int, longest=int, empty=int, ends=int, end=int, total=u64, key=u64, used=int,
        premiums=int, bound=int, long_runs=int, runs=int,
    )
    cdef void _scan(self, int line, int touching) noexcept nogil

    @cython.locals(room=int, past=int)
    cdef int _ends_past(self, int line_start, int first, int run) noexcept nogil

    cdef int ceiling(self, int heap) noexcept nogil
