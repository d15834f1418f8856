cimport cython

from wordhall.search.prices_kernel cimport Pricer, Stock, i64, u64
from wordhall.words.graph_kernel cimport WordFinder, WordGraph

cdef i64 POINT, GRAIN, UNCOMMON, ENDLESS
cdef int BONUS, ANY_LEVEL, BANDS, MEMO_BITS

cpdef i64 word_points(i64 value, int length, int hand_size) noexcept nogil


@cython.final
cdef class HandSolver:
    cdef WordFinder finder
    cdef Stock stock
    cdef Pricer pricer
    cdef Py_ssize_t room, count
    cdef u64[::1] keys, sorted_keys, memo_keys
    cdef i64[::1] worths, losses, sorted_losses, memo_losses
    cdef int[::1] words, sorted_words, slots
    cdef int[::1] slot_ends
    cdef int order[32]
    cdef int starts[32]
    cdef double choices[32]
    cdef int chosen[30]
    cdef int best_words[30]
    cdef int best_size, tile_kinds, band_shift, bands, memo_shift, common
    cdef i64 best, allowance
    cdef readonly i64 steps_left
    cdef u64 memo_factor

    cdef _allocate(self, Py_ssize_t room)

    @cython.locals(kind=int, one=u64, index=int, tile=cython.uchar)
    cpdef tuple solve(self, WordGraph graph, bytes hand, bytes values, i64 steps=*)

    @cython.locals(size=int, kind=int, index=int, word=bytes, value=int, tile=cython.uchar)
    cdef list _best_outcome(self, bytes hand, bytes values, int rarest)

    @cython.locals(
        starts=cython.p_int, word=Py_ssize_t, length=int, level=int, worth=i64, place=int,
        size=int, longest=int, ticket=u64,
    )
    cdef void _weigh_words(self, int hand_size, int rarest) noexcept nogil

    @cython.locals(choices=cython.p_double, kind=int, word=Py_ssize_t, place=int)
    cdef void _order_kinds(self) noexcept nogil

    @cython.locals(widest=i64, allowed=i64, word=Py_ssize_t)
    cdef void _widen(self) noexcept nogil

    @cython.locals(word=Py_ssize_t, loss=i64, rank=int, slot=int, total=int, size=int, place=int)
    cdef void _sort_by_loss(self) noexcept nogil

    @cython.locals(bits=int, kind=int, slot=int, states=i64)
    cdef void _clear_memo(self) noexcept nogil

    @cython.locals(slot=u64)
    cdef bint _seen(self, u64 left, i64 loss) noexcept nogil

    @cython.locals(
        kind=int, guards=u64, padded=u64, first=int, place=int, index=int, last=int,
    )
    cdef void _search(self, u64 left, i64 loss, int rank, int size) noexcept nogil
