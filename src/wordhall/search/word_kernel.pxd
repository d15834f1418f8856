cimport cython

from wordhall.words.graph_kernel cimport WordFinder, WordGraph

cdef int COMMON

@cython.locals(finder=WordFinder, tile=Py_ssize_t, best=Py_ssize_t)
cpdef tuple best_single_words(WordGraph graph, bytes hand, bytes values)

@cython.locals(best=Py_ssize_t, word=Py_ssize_t, merit=cython.longlong, highest=cython.longlong)
cdef Py_ssize_t _best(WordFinder finder, int rarest) noexcept

cdef list _outcome(WordFinder finder, Py_ssize_t word)
