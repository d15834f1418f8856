cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.lookup_kernel cimport Lookups
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.search.crossword.span_kernel cimport Spans
from wordhall.search.crossword.worth_kernel cimport Worth
from wordhall.words.graph_kernel cimport u64

cdef int BINGO_BONUS, BLANK, EXCHANGE, POINT, RACK_SIZE, EVERYTHING, _NO_MARGIN
cdef u64 _LETTERS

@cython.locals(carries=u64)
cdef u64 _mask_of(u64 letters) noexcept nogil


@cython.final
cdef class PlayFinder:
    cdef readonly BoardKernel board
    cdef Lookups lookups
    cdef Rack rack
    cdef Spans spans
    cdef Worth worth
    cdef readonly Py_ssize_t count
    cdef Py_ssize_t best
    cdef long long[::1] plays
    cdef int margin, floor, bag_for_exchange
    cdef bint overflowed, tops_only
    cdef int offsets[8]
    cdef int weights[8]
    cdef u64 allowed[8]

    @cython.locals(tiles=u64)
    cpdef find(self, bytes rack, int margin, int bag, bint by_equity)

    cdef void search(self, u64 tiles, int margin, int bag, bint by_equity) noexcept nogil

    cdef void search_by_part(self, u64 tiles) noexcept nogil

    @cython.locals(at=Py_ssize_t, end=Py_ssize_t, score=int, part=int)
    cdef void _value_last_tiles(self, int margin) noexcept nogil

    cdef void _search(self, int margin, int most_exchanged) noexcept nogil

    @cython.locals(taken=int, at=int, span=int, number=int, end=int)
    cdef void _search_spans(self) noexcept nogil

    @cython.locals(part=int)
    cdef void _add_exchanges(self, int most) noexcept nogil

    @cython.locals(
        start=int, length=int, head=u64, tail=u64, head_mask=u64, tail_mask=u64, empty=int,
        crossed=int, one=int, other=int, one_allowed=u64, other_allowed=u64, one_half=int,
        other_half=int, fitting=u64, end=Py_ssize_t, at=Py_ssize_t, code=u64, rest=u64,
        fits=u64, base=int,
    )
    cdef void _try_span(self, int shape, Py_ssize_t first, Py_ssize_t last) noexcept nogil

    cdef u64 _letters(self, int square, int count) noexcept nogil

    @cython.locals(
        used=int, crosses=int, points=int, factor=int, place=int, square=int, is_crossed=int,
        new=int,
    )
    cdef int _weigh_squares(self, int start, int length, int empty) noexcept nogil

    @cython.locals(
        tiles=u64, new=int, code=u64, offset=int, note=u64, part=int, one=int, other=int,
        first=u64, second=u64, marked=u64, less=int, blank=u64, fits=u64,
    )
    cdef void _try_word(self, Py_ssize_t at, int start, int used, int score) noexcept nogil

    @cython.locals(equity=int, at=Py_ssize_t)
    cdef void _record(self, int start, u64 tiles, int score, int worth) noexcept nogil

    @cython.locals(top=int, floor=int)
    cdef bint _tops_its_part(self, int part, int score) noexcept nogil

    cdef bint _grow_plays(self) noexcept with gil
