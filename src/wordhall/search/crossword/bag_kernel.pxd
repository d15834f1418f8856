cimport cython

from wordhall.words.graph_kernel cimport u64

cdef int BLANK, RACK_SIZE
cdef u64 _ALL_BITS, _STEP, _FIRST_MIX, _SECOND_MIX


@cython.final
cdef class Bag:
    cdef readonly int size
    cdef int counts[65]
    cdef u64 state, order

    @cython.locals(code=cython.uchar)
    cpdef fill(self, bytes codes)

    @cython.locals(code=int)
    cdef void copy(self, Bag other) noexcept nogil

    cdef void shake(self, u64 seed, u64 turn) noexcept nogil

    @cython.locals(mixed=u64)
    cdef u64 _random(self) noexcept nogil

    @cython.locals(code=int)
    cdef u64 draw(self, u64 rack, int count) noexcept nogil

    @cython.locals(pick=int, code=int)
    cdef int _pick(self) noexcept nogil

    cdef void put_back(self, u64 tiles) noexcept nogil

cdef int count_tiles(u64 tiles) noexcept nogil

@cython.locals(left=u64, rest=u64, code=u64)
cdef u64 without(u64 rack, u64 tiles) noexcept nogil

@cython.locals(bag=Bag, drawn=u64)
cpdef bytes draw_tiles(bytes codes, int count, u64 seed, u64 turn)
