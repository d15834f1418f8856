cimport cython

from wordhall.words.graph_kernel cimport WordGraph, _child, _commonness, _is_last, _tile, u64


@cython.final
cdef class WordSearch:
    cdef WordGraph graph
    cdef int held[64]
    cdef int wanted[64]
    cdef int used[64]
    cdef int supply[64]
    cdef u64 fits[64]
    cdef unsigned char word[66]
    cdef u64 runs, whole
    cdef int shortest, longest, rarest, spare_blanks
    cdef bint weighs
    cdef unsigned char[::1] found
    cdef double[::1] ways
    cdef Py_ssize_t size, count

    @cython.locals(node=u64, tile=int, level=int, after=u64, spare=int, needed=int)
    cdef void _walk(self, Py_ssize_t index, int length, u64 state, int blanks, int lacking) noexcept nogil

    @cython.locals(place=int)
    cdef void _keep(self, int length) noexcept nogil

    @cython.locals(
        none=double, one=double, two=double, tile=int, n=int, k=int, a=double, b=double, c=double,
        blanks=double,
    )
    cdef double _ways(self) noexcept nogil


@cython.locals(ways=double, step=int)
cdef double _choose(int n, int k) noexcept nogil
