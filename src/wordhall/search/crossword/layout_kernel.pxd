cimport cython

from wordhall.search.crossword.anagram_kernel cimport lowest_bit
from wordhall.search.crossword.board_kernel cimport BoardKernel
from wordhall.words.graph_kernel cimport u64

cdef int MAIN, RACK_SIZE
cdef u64 EACH_BYTE


@cython.final
cdef class Layouts:
    cdef BoardKernel board
    cdef int slots[32]
    cdef u64 filling[16 * 2]
    cdef u64 codes[64 * 2]
    cdef u64 through[64 * 2]
    cdef u64 alone[64 * 2]
    cdef u64 openings[64 * 16]
    cdef u64 closings[64 * 16]
    cdef u64 key_totals[64 * 16]
    cdef unsigned int letter_bonuses[64 * 16]
    cdef unsigned short gaps[64 * 16]
    cdef int edges[17]

    @cython.locals(head=u64, tail=u64, slot=Py_ssize_t)
    cdef Py_ssize_t slot_of(self, Py_ssize_t line) noexcept nogil

    @cython.locals(
        total=u64, key=u64, gap=Py_ssize_t, edge=Py_ssize_t, opening=u64, place=Py_ssize_t,
        square=Py_ssize_t, code=Py_ssize_t, value=u64, at=Py_ssize_t, word=int,
    )
    cdef Py_ssize_t _add_up(self, Py_ssize_t slot) noexcept nogil

    @cython.locals(
        half=Py_ssize_t, filled=u64, runs=u64, gap=Py_ssize_t, beside=u64, on_board=u64
    )
    cdef void _list_spans(self, Py_ssize_t slot, Py_ssize_t last) noexcept nogil

    @cython.locals(
        room=u64, gap=Py_ssize_t, fits=u64, after=Py_ssize_t, squares=int, before=Py_ssize_t,
        first=Py_ssize_t, misfits=u64,
    )
    cdef void _fit_around(self, Py_ssize_t slot, Py_ssize_t run, Py_ssize_t last) noexcept nogil
