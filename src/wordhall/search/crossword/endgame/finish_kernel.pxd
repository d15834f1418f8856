cimport cython

from wordhall.search.crossword.endgame.lines_kernel cimport Lines
from wordhall.search.crossword.endgame.moves_kernel cimport Moves
from wordhall.search.crossword.endgame.search_kernel cimport EndgameSearch
from wordhall.search.crossword.endgame.table_kernel cimport TranspositionTable
from wordhall.search.crossword.playout_kernel cimport Playout
from wordhall.words.graph_kernel cimport u64

cdef int BLANK, BOUNDLESS, NO_LIMIT, RACK_SIZE, _WIDE, _GUESSING_SHARE, _MARGIN_SHARE


@cython.final
cdef class Finisher:
    cdef Playout playout
    cdef EndgameSearch search
    cdef int steps, low, high, value
    cdef bint proved

    @cython.locals(move=Py_ssize_t, before=cython.longlong, side=int)
    cpdef tuple finish(self, int start, long long tiles, int lead, u64 seed, u64 order)

    @cython.locals(codes=bytes, code=int)
    cdef _check_unseen(self, u64 order)

    @cython.locals(mover=int, budget=int, proof_from=cython.longlong)
    cdef int _final_lead(self, int lead) noexcept nogil

    cdef void _allow(self, int steps) noexcept nogil

    @cython.locals(low=int, high=int, proved=bint, value=int)
    cdef bint _decide(self, int budget, int lead) noexcept nogil

    @cython.locals(low=int, high=int, step=int, beta=int, value=int, proved=bint)
    cdef bint _close_in(self, int budget) noexcept nogil
