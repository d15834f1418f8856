cimport cython

from wordhall.search.crossword.anagram_kernel cimport AnagramIndex, lowest_bit, passes, prefetch
from wordhall.search.crossword.group_kernel cimport Groups
from wordhall.search.crossword.rack_kernel cimport Rack
from wordhall.search.crossword.span_kernel cimport Spans
from wordhall.words.graph_kernel cimport u64

cdef int _BATCH


@cython.final
cdef class Lookups:
    cdef Spans spans
    cdef Groups groups
    cdef Rack rack
    cdef AnagramIndex index
    cdef u64[::1] words
    cdef Py_ssize_t word_count
    cdef bint overflowed
    cdef int list_count, key_count, open_count
    cdef u64 keys[384]
    cdef u64 notes[384]
    cdef unsigned int firsts[384]
    cdef unsigned int ends[384]
    cdef u64 open_keys[256]
    cdef u64 open_notes[256]
    cdef u64 searches
    cdef u64 names[1024]
    cdef int list_ends[4096]
    cdef int list_sizes[4096]
    cdef unsigned short numbers[1024]
    cdef int askers[64]
    cdef u64 old_keys[64]
    cdef int ready[64]
    cdef int lists[64]

    cdef void clear(self) noexcept nogil

    @cython.locals(first=int, number=int, count=int, at=int)
    cdef int list_words(self, int taken, int floor) noexcept nogil

    @cython.locals(
        first=int, count=int, at=int, span=int, shape=int, start=int, used=int, end=int, name=u64,
        key=u64, is_new=int, number=int,
    )
    cdef void _name_lists(self, int taken) noexcept nogil

    @cython.locals(
        used=int, slack=int, group=Py_ssize_t, note=u64, first=Py_ssize_t, last=Py_ssize_t,
        blanks_from=Py_ssize_t, hits=u64, is_near=int, mask=u64, at=Py_ssize_t, part=int,
        whole=u64, code=int,
    )
    cdef void _ask(self, u64 number, int span, u64 key, int floor) noexcept nogil

    cdef void _queue(self, u64 key, u64 note) noexcept nogil

    cdef void _ask_open(self, u64 key, u64 note) noexcept nogil

    @cython.locals(
        at=int, first=u64, hints=u64, code=u64, key=u64, note=u64, hits=u64, mask=u64, whole=u64,
        found=u64,
    )
    cdef void _fill_blanks(self) noexcept nogil

    @cython.locals(
        at=int, count=int, key=u64, bucket=Py_ssize_t, word=Py_ssize_t, new=Py_ssize_t,
        room=Py_ssize_t, rarest=u64, note=u64, before=Py_ssize_t, tail=u64,
    )
    cdef void _read_words(self) noexcept nogil

    cdef bint _grow(self, Py_ssize_t room) noexcept with gil
