cimport cython

ctypedef unsigned long long u64

cdef int _tile(u64 node) noexcept nogil
cdef int _commonness(u64 node) noexcept nogil
cdef bint _is_last(u64 node) noexcept nogil
cdef Py_ssize_t _child(u64 node) noexcept nogil
cdef u64 _node(u64 tile, u64 commonness, u64 is_last, u64 child) noexcept nogil


@cython.final
cdef class WordGraph:
    cdef readonly object buffer
    cdef const u64[::1] nodes
    cdef Py_ssize_t root

    @cython.locals(index=Py_ssize_t, node=u64, run_start=Py_ssize_t)
    cdef bint _is_sound(self, int tile_count) noexcept

    @cython.locals(index=Py_ssize_t, node=u64, tile=cython.uchar)
    cpdef int commonness(self, bytes spelling) except -1

    cdef u64 _node_at(self, Py_ssize_t index) noexcept


@cython.final
cdef class WordFinder:
    cdef readonly Py_ssize_t count
    cdef u64[::1] keys
    cdef unsigned short[::1] lengths, levels
    cdef long long[::1] ends, trail
    cdef Py_ssize_t steps, room
    cdef WordGraph graph
    cdef int held[64]
    cdef u64 weights[64]

    cdef _allocate(self, Py_ssize_t room)

    @cython.locals(tile=cython.uchar)
    cpdef find(self, WordGraph graph, bytes hand)

    @cython.locals(node=u64, tile=cython.uchar, step=Py_ssize_t, level=int, longer=u64)
    cdef void _walk(self, Py_ssize_t index, Py_ssize_t parent, u64 key, int length) noexcept nogil

    @cython.locals(tiles=bytearray, step=Py_ssize_t, place=Py_ssize_t)
    cpdef bytes spelling(self, Py_ssize_t word)


@cython.final
cdef class _Packer:
    cdef bytearray packed
    cdef dict runs
    cdef list words
    cdef const unsigned char[::1] levels

    @cython.locals(
        siblings=cython.ulonglong[64], size=Py_ssize_t, word=bytes, other=bytes, tile=int,
        stop=Py_ssize_t, ends_here=bint, child=u64, run=bytes, index=Py_ssize_t,
    )
    cdef u64 pack(self, Py_ssize_t start, Py_ssize_t end, Py_ssize_t depth) except? 0
