cimport cython

ctypedef unsigned long long u64

cdef int LOSS, WIN, UNKNOWN, KNOWN, MOST_WORDS, SETTLED_BY_SEARCH


@cython.final
cdef class ExclusionGame:
    cdef int size, words, shift
    cdef readonly long long steps_left
    cdef u64 mixer, de_bruijn, chance
    cdef int bit_places[64]
    cdef u64 frontier[16]
    cdef u64[::1] excluded, stack, memo

    @cython.locals(word=int)
    cdef _load(self, object moves, u64[::1] target, Py_ssize_t start)

    @cython.locals(verdict=int)
    cpdef object wins(self, object moves)

    @cython.locals(won=int, _round=int, word=int, turn=int, count=int, move=int, verdict=int)
    cpdef double chance_to_win(self, object moves, int rounds, u64 seed) except -1

    cdef int _lowest(self, u64 bits) noexcept nogil

    @cython.locals(count=int, word=int, bits=u64)
    cdef int _count(self, Py_ssize_t moves) noexcept nogil

    @cython.locals(word=int, bits=u64)
    cdef int _nth(self, Py_ssize_t moves, int index) noexcept nogil

    @cython.locals(
        words=int, word=int, bits=u64, move=int, other=int, found=u64, remains=u64,
    )
    cdef void _take_group(self, Py_ssize_t rest, Py_ssize_t group) noexcept nogil

    @cython.locals(
        words=int, word=int, largest=Py_ssize_t, group=Py_ssize_t, largest_size=int, size=int,
        value=int, left=int,
    )
    cdef int _wins(self, Py_ssize_t moves, int heap) noexcept nogil

    @cython.locals(value=int, verdict=int)
    cdef int _value(self, Py_ssize_t group) noexcept nogil

    @cython.locals(code=u64, word=int, slot=Py_ssize_t, same=bint)
    cdef Py_ssize_t _slot(self, Py_ssize_t group) noexcept nogil

    @cython.locals(
        facts=u64, one=u64, verdict=int, smaller=int, after=Py_ssize_t, word=int, other=int,
        bits=u64, row=Py_ssize_t, slot=Py_ssize_t, words=int,
    )
    cdef int _group_wins(self, Py_ssize_t group, int heap) noexcept nogil
