cimport cython

from wordhall.search.crossword.bag_kernel cimport without
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.play_kernel cimport PlayFinder
from wordhall.words.graph_kernel cimport u64

cdef int EVERYTHING, PASS, SCORELESS_ROUNDS, _WIDEST


@cython.final
cdef class EndingSearch:
    cdef PlayFinder finder
    cdef BoardKernel board
    cdef u64 own, other
    cdef int scoreless, width
    cdef public long long steps_left
    cdef public bint estimated
    cdef long long[::1] moves
    cdef readonly object root

    @cython.locals(start=int, tiles=u64, score=int)
    cpdef int value(self, Py_ssize_t play, int depth, int width, int alpha) except? -1

    @cython.locals(left=u64)
    cdef int _after(
        self, int start, u64 tiles, int score, u64 own, u64 other, int scoreless, int level,
        int depth, int alpha, int beta,
    ) noexcept nogil

    @cython.locals(best=int, count=int, at=int, value=int, is_cut_short=bint)
    cdef int _best(
        self, u64 own, u64 other, int scoreless, int level, int depth, int alpha, int beta
    ) noexcept nogil

    @cython.locals(count=int, base=int, play=Py_ssize_t, at=int, equity=cython.longlong, part=int)
    cdef int _list_moves(self, int level, int width) noexcept nogil
