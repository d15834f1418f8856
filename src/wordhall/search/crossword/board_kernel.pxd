cimport cython

from wordhall.search.crossword.anagram_kernel cimport AnagramIndex, lowest_bit
from wordhall.words.graph_kernel cimport u64

cdef int BLANK, DOWN, SIZE
cdef u64 _ANY_ROOM
cdef bytes LETTER_FACTORS, WORD_FACTORS

cdef int turned(int square) noexcept nogil


@cython.final
cdef class BoardKernel:
    cdef AnagramIndex index
    cdef int rarest
    cdef int values[128]
    cdef unsigned char letter_factors[512]
    cdef unsigned char word_factors[512]
    cdef unsigned char codes[512]
    cdef u64 allowed[512]
    cdef short cross_points[512]
    cdef int filled[32]
    cdef int crossed[32]
    cdef unsigned char laid[65]
    cdef u64 known_heads[4096]
    cdef u64 known_fillers[4096]
    cdef u64 saved_allowed[512 * 16]
    cdef short saved_points[512 * 16]
    cdef unsigned char saved_codes[512 * 16]
    cdef unsigned char saved_laid[65 * 16]
    cdef int saved_lines[32 * 2 * 16]

    @cython.locals(square=int, code=int, place=int)
    cpdef load(self, bytes squares)

    cdef bint is_empty(self) noexcept nogil

    @cython.locals(codes=u64, place=Py_ssize_t, code=u64)
    cdef u64 eight_codes(self, Py_ssize_t square) noexcept nogil

    cdef int points(self, u64 tiles) noexcept nogil

    cdef void _set(self, int square, int code) noexcept nogil

    @cython.locals(square=int, rest=u64)
    cdef void place(self, int start, u64 tiles) noexcept nogil

    @cython.locals(first=int, last=int, run=u64)
    cdef void _refresh_ends(self, int square) noexcept nogil

    @cython.locals(
        first=int, square=int, key=u64, head=u64, tail=u64, points=int, code=u64, place=int,
        allowed=u64, facing=int,
    )
    cdef void _refresh(self, int gap) noexcept nogil

    @cython.locals(slot=int, is_short=bint, allowed=u64, hints=u64, code=u64, level=int)
    cdef u64 _gap_fillers(self, u64 key, u64 head, u64 tail, int place) noexcept nogil

    @cython.locals(square=Py_ssize_t, code=Py_ssize_t, line=Py_ssize_t)
    cdef void save(self, Py_ssize_t slot) noexcept nogil

    @cython.locals(square=Py_ssize_t, code=Py_ssize_t, line=Py_ssize_t)
    cdef void restore(self, Py_ssize_t slot) noexcept nogil
