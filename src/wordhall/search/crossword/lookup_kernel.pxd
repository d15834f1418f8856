cimport cython

from wordhall.search.crossword.anagram_kernel cimport AnagramIndex, lowest_bit, passes, prefetch
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.search.crossword.span_kernel cimport Spans
from wordhall.words.graph_kernel cimport u64

cdef int _BATCH


@cython.final
cdef class Lookups:
    cdef Spans spans
    cdef Rack rack
    cdef AnagramIndex index
    cdef u64[::1] words
    cdef Py_ssize_t word_count
    cdef bint overflowed
    cdef int key_count, open_count
    cdef u64 keys[384]
    cdef u64 notes[384]
    cdef unsigned int firsts[384]
    cdef unsigned int ends[384]
    cdef u64 open_keys[256]
    cdef u64 open_notes[256]

    cdef void clear(self) noexcept nogil

    @cython.locals(
        first=int, last=int, blanks_from=int, count=int, mask=u64, at=int, part=int, whole=u64,
        code=int,
    )
    cdef void ask(self, u64 key, int group, int slack) noexcept nogil

    cdef void _ask_open(self, u64 key, u64 note) noexcept nogil

    @cython.locals(
        at=int, first=u64, hints=u64, code=u64, key=u64, note=u64, count=int, mask=u64, whole=u64
    )
    cdef void _fill_blanks(self) noexcept nogil

    @cython.locals(
        at=int, count=int, key=u64, bucket=Py_ssize_t, word=Py_ssize_t, new=Py_ssize_t,
        room=Py_ssize_t, rarest=u64,
    )
    cdef void _read_words(self) noexcept nogil

    cdef bint _grow(self, Py_ssize_t room) noexcept with gil
