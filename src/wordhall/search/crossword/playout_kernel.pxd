cimport cython

from wordhall.search.crossword.bag_kernel cimport Bag, count_tiles, without
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.search.crossword.play_kernel cimport PlayFinder
from wordhall.words.graph_kernel cimport u64

cdef int EVERYTHING, EXCHANGE, PASS, POINT, RACK_SIZE, SCORELESS_ROUNDS, SIZE


@cython.final
cdef class Playout:
    cdef PlayFinder finder
    cdef BoardKernel board
    cdef Bag bag, full_bag
    cdef u64 racks[2]
    cdef int scores[2]
    cdef int kept[2]
    cdef object considered
    cdef u64 seed, held, known, last_tiles
    cdef int turn, mover, scoreless, last_start, last_score
    cdef bint ready, over

    cdef check_ready(self)

    @cython.locals(seat=int)
    cdef void deal(self, u64 seed) noexcept nogil

    @cython.locals(at=Py_ssize_t)
    cdef void take_turn(self, bint by_equity) noexcept nogil

    @cython.locals(rack=u64, seat=int)
    cdef void make(self, int start, u64 tiles, int score) noexcept nogil

    cpdef tuple play_game(self, u64 seed, bint first_by_equity, bint second_by_equity)

    @cython.locals(
        at=Py_ssize_t, start=int, tiles=u64, score=int, equity=int, margins=cython.int[::1],
        tiles_left=cython.int[::1],
    )
    cpdef tuple sample(self, Py_ssize_t play, int plies, u64 first_seed, Py_ssize_t count)
