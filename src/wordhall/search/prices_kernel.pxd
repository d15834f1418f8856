cimport cython

ctypedef unsigned long long u64
ctypedef long long i64


@cython.final
cdef class Stock:
    cdef int kinds, bits, chunks
    cdef u64 whole, guards
    cdef int tiles[32]
    cdef int counts[32]
    cdef int shifts[32]
    cdef u64 masks[32]
    cdef i64 prices[32]
    cdef i64 bit_prices[66]
    cdef i64 sums[704]

    @cython.locals(held=cython.int[64], tile=cython.uchar)
    cdef void lay_out(self, bytes hand) noexcept

    @cython.locals(kind=int, unit=u64, width=int)
    cdef u64 add_kind(self, int count) noexcept nogil

    cdef int count(self, u64 key, int kind) noexcept nogil

    @cython.locals(kind=int, bit=int, chunk=int, low=int, base=int)
    cdef void tabulate(self) noexcept nogil

    @cython.locals(total=i64, chunk=int)
    cdef i64 price(self, u64 key) noexcept nogil


@cython.final
cdef class Pricer:
    cdef Stock stock
    cdef double inverse[1024]
    cdef double amounts[32]
    cdef double duals[32]
    cdef double column[32]
    cdef i64 excess

    @cython.locals(kind=int, other=int, _pivot=int, word=Py_ssize_t, size=int)
    cdef void fit(self, const u64[::1] keys, const i64[::1] worths, Py_ssize_t count) noexcept nogil

    @cython.locals(kind=int)
    cdef int _negative_dual(self) noexcept nogil

    @cython.locals(kind=int, word=Py_ssize_t, best=Py_ssize_t, excess=i64, dual=double)
    cdef Py_ssize_t _underpriced(
        self, const u64[::1] keys, const i64[::1] worths, Py_ssize_t count, Py_ssize_t block
    ) noexcept nogil

    @cython.locals(
        size=int, row=int, kind=int, leaving=int, uses=int, scale=double, gain=double
    )
    cdef void _enter(self, u64 key, i64 worth) noexcept nogil
