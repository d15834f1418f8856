cimport cython

from wordhall.words.graph_kernel cimport WordGraph, _child, _commonness, _is_last, _tile, u64

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int wordhall_lowest_bit(unsigned long long bits) {
        unsigned long place; _BitScanForward64(&place, bits); return (int) place;
    }
    #define wordhall_prefetch(address) ((void) 0)
    #else
    #define wordhall_prefetch __builtin_prefetch
    #define wordhall_lowest_bit __builtin_ctzll
    #endif
    #define wordhall_passes(bits, key) ((int) ((bits) >> ((key) >> 44 & 63) & (bits) >> ((key) >> 50 & 63) & 1))
    """
    int lowest_bit "wordhall_lowest_bit" (u64 bits) noexcept nogil
    void prefetch "wordhall_prefetch" (const void *address) noexcept nogil
    int passes "wordhall_passes" (u64 bits, u64 key) noexcept nogil

cdef int SIZE, _COUNT, _TALLY, _FILE

cdef u64 _TAIL

@cython.locals(one=u64)
cdef u64 _sieve_bits(u64 key) noexcept nogil


@cython.final
cdef class AnagramIndex:
    cdef readonly Py_ssize_t size
    cdef readonly int tile_count
    cdef u64 weights[128]
    cdef u64[::1] words, sieve, rooms
    cdef u64 runs[256]
    cdef unsigned int[::1] buckets, hints
    cdef u64 bucket_mask, sieve_mask, hint_mask, alphabet
    cdef WordGraph graph

    @cython.locals(bucket=Py_ssize_t)
    cdef void _file_words(self) noexcept nogil

    @cython.locals(node=u64, code=u64, longer=u64, new_head=u64, new_tail=u64)
    cdef void _walk(
        self, int task, Py_ssize_t index, int length, u64 key, u64 head, u64 tail
    ) noexcept nogil

    @cython.locals(at=Py_ssize_t, bucket=Py_ssize_t, place=int, code=u64, one=u64)
    cdef void _file(self, u64 key, u64 head, u64 tail, int length) noexcept nogil

    @cython.locals(lengths=u64, node=u64, before=int, shorter=u64, after=u64)
    cdef u64 _note_rooms(self, Py_ssize_t index, int length) noexcept nogil

    cdef u64 run_key(self, u64 shorter, int code) noexcept nogil
    cdef u64 room_around(self, u64 run_key) noexcept nogil

    cdef bint may_spell(self, u64 key) noexcept nogil

    @cython.locals(hint=u64)
    cdef u64 completions(self, u64 key) noexcept nogil

    @cython.locals(bucket=Py_ssize_t, at=Py_ssize_t)
    cdef int commonness(self, u64 key, u64 head, u64 tail) noexcept nogil
