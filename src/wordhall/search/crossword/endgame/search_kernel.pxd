cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel, turned
from wordhall.search.crossword.endgame.lines_kernel cimport Lines
from wordhall.search.crossword.endgame.moves_kernel cimport Moves, name_of, score_of
from wordhall.search.crossword.endgame.table_kernel cimport TranspositionTable, mix
from wordhall.words.graph_kernel cimport u64

cdef int BOUNDLESS, DOWN, PASS, SCORELESS_ROUNDS, _NO_LIMIT


@cython.final
cdef class EndgameSearch:
    cdef Moves moves
    cdef TranspositionTable table
    cdef Lines lines
    cdef BoardKernel board
    cdef object should_stop
    cdef list root
    cdef u64 own, other, place, tiles, leave
    cdef int passes, shown, hinted
    cdef readonly long long steps
    cdef long long next_asking, last_step
    cdef readonly bint stopped, proved
    cdef u64 keys[16]

    cdef void set_position(self, u64 own, u64 other, int scoreless) noexcept nogil

    cdef u64 _in_order(self, u64 tiles) noexcept nogil

    @cython.locals(at=int, line=int)
    cdef list _list_root(self)

    @cython.locals(place=u64, tiles=u64, leave=u64, value=int)
    cpdef int test(self, Py_ssize_t move, int budget, int beta) except? -1

    @cython.locals(value=int)
    cdef int test_position(self, int budget, int beta) noexcept nogil

    @cython.locals(found=int)
    cdef int _choose(self, u64 own, u64 other, int passes, int laid, int budget, int value) except? -1

    @cython.locals(
        score=int, board_key=u64, key=u64, is_high=bint, steps=cython.longlong, value=int, name=int
    )
    cdef int _after(
        self, u64 place, u64 tiles, u64 leave, u64 other, int passes, int laid, int budget, int beta
    ) noexcept nogil

    @cython.locals(
        best=int, at=int, is_proved=bint, first=int, count=int, cost=int, rank=int,
        place=u64, tiles=u64, leave=u64, value=int,
    )
    cdef int _try_moves(
        self, u64 own, u64 other, int passes, int laid, int budget, int beta, int hinted
    ) noexcept nogil

    @cython.locals(key=u64, filled=u64, square=int)
    cdef u64 _key_after(self, int laid, u64 place, u64 tiles) noexcept nogil

    cdef void _show(self, int laid) noexcept nogil

    cdef void _lay(self, int laid, u64 place, u64 tiles) noexcept nogil

    cdef void _ask_whether_to_stop(self) noexcept with gil


cdef u64 _key_of(u64 board_key, u64 own, u64 other, int passes) noexcept nogil
