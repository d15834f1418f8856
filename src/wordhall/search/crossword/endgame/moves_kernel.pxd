cimport cython

from wordhall.search.crossword.bag_kernel cimport count_tiles
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.endgame.lines_kernel cimport Lines
from wordhall.search.crossword.endgame.threats_kernel cimport Threats
from wordhall.words.graph_kernel cimport u64

cdef int BOUNDLESS, _GOING_OUT, _A_TILE_KEPT, _BLOCKING, _PASSING, _HINTED, _AMPLE, _A_TILE_PLAYED
cdef int _A_TILE_IN_HAND
cdef u64 _LEAVE, _ODD, _ALL_BITS


@cython.final
cdef class Moves:
    cdef Lines lines
    cdef BoardKernel board
    cdef Threats outs, replies
    cdef u64[::1] stack
    cdef int size
    cdef bint overflowed, is_stuck
    cdef int tops[256]
    cdef u64 top_places[256]

    cdef int best_out(self, u64 own) noexcept nogil

    @cython.locals(part=int, out=int, line=int, at=int, place=u64)
    cdef int _note_tops(self, int side) noexcept nogil

    @cython.locals(
        first=int, most=int, theirs=int, line=int, at=int, place=u64, leave=u64, bound=int,
        tiles=u64, promise=int, mine=int,
    )
    cdef int push(self, u64 own, u64 other, int beta, int hinted, bint pass_ends) noexcept nogil

    @cython.locals(mine=int, always_kept=u64, line=int, at=int, place=u64, leave=u64)
    cdef void _note_threats(self, u64 own, u64 other) noexcept nogil

    @cython.locals(at=int, kept=int)
    cdef int _bound(self, u64 place) noexcept nogil

    @cython.locals(at=int)
    cdef int _reply(self, u64 place) noexcept nogil

    @cython.locals(again=int, kept=int, spot=u64)
    cdef int _worth(self, int side, u64 place, u64 leave, int others) noexcept nogil

    @cython.locals(key=u64)
    cdef void _add(self, int promise, u64 place, u64 tiles, u64 leave) noexcept nogil

    @cython.locals(key=u64)
    cdef int pop(self, int first, int count) noexcept nogil

    @cython.locals(key=u64, child=int)
    cdef void _sink(self, int first, int at, int count) noexcept nogil

    cdef bint _grow(self, int line) noexcept with gil


@cython.locals(one=u64)
cdef u64 _kinds(u64 tiles) noexcept nogil

cdef int score_of(u64 place) noexcept nogil

cdef int name_of(u64 place, u64 tiles) noexcept nogil
