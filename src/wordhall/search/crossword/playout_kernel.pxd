cimport cython

from wordhall.search.crossword.bag_kernel cimport Bag, count_tiles, without
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.play_kernel cimport PlayFinder
from wordhall.search.crossword.winning_kernel cimport chance_of_winning
from wordhall.words.graph_kernel cimport u64

cdef int EVERYTHING, EXCHANGE, PASS, POINT, RACK_SIZE, SCORELESS_ROUNDS, _START, _AFTER_MOVE


@cython.final
cdef class Playout:
    cdef PlayFinder finder
    cdef BoardKernel board
    cdef Bag bag, full_bag
    cdef u64 racks[2]
    cdef int scores[2]
    cdef int kept[2]
    cdef long long[::1] considered
    cdef u64 seed, held, known, last_tiles
    cdef int turn, mover, scoreless, scoreless_before, last_start, last_score
    cdef bint ready, over

    cdef check_ready(self)

    @cython.locals(seat=int)
    cdef void deal(self, u64 seed) noexcept nogil

    @cython.locals(seat=int)
    cdef void _reset(self, u64 seed) noexcept nogil

    cdef void take_turn(self, bint by_equity) noexcept nogil

    cdef void _lay(self, int start, u64 tiles) noexcept nogil

    @cython.locals(at=Py_ssize_t)
    cdef void _make_best(self, bint by_equity) noexcept nogil

    @cython.locals(rack=u64, seat=int)
    cdef void _make(self, int start, u64 tiles, int score) noexcept nogil

    cpdef tuple play_game(self, u64 seed, bint first_by_equity, bint second_by_equity)

    @cython.locals(at=Py_ssize_t)
    cdef Py_ssize_t place_of(self, int start, long long tiles) except -1

    cdef void begin(self, Py_ssize_t move, u64 seed, u64 order) noexcept nogil

    cdef void _lay_considered(self, Py_ssize_t move) noexcept nogil

    cdef void _make_considered(self, Py_ssize_t move, u64 seed, u64 order) noexcept nogil

    @cython.locals(
        at=Py_ssize_t, move=Py_ssize_t, wins=cython.double[::1], spreads=cython.double[::1],
        spread=double, chance=double, left=int, ply=int,
    )
    cpdef tuple sample(
        self, int start, long long tiles, double lead, int plies, u64 first_seed, Py_ssize_t count
    )
