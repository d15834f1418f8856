cimport cython

from wordhall.words.graph_kernel cimport u64

cdef int _BOUNDLESS, _VALUE
cdef u64 _ODD, _ALL_BITS


@cython.final
cdef class TranspositionTable:
    cdef u64[::1] entries
    cdef u64 pairs
    cdef Py_ssize_t at
    cdef int lower, upper, low_guess, high_guess, budget, move, work

    @cython.locals(at=Py_ssize_t)
    cdef void clear(self) noexcept nogil

    @cython.locals(first=Py_ssize_t, at=Py_ssize_t, proved=u64, guessed=u64, is_first_dearer=int)
    cdef void read(self, u64 key) noexcept nogil

    @cython.locals(proved=u64, guessed=u64)
    cdef void write(
        self, u64 key, int value, int move, bint is_proved, int budget, long long work
    ) noexcept nogil


@cython.locals(value=int)
cdef int _value(u64 bits) noexcept nogil

@cython.locals(bits=u64)
cdef u64 _pair(int low, int high) noexcept nogil

cdef u64 mix(u64 bits) noexcept nogil
