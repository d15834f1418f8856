cimport cython
from libc.math cimport tanh

cdef int _MOST_TILES
cdef double _tempos[128]
cdef double _scales[128]


@cython.locals(at=int)
cpdef double chance_of_winning(double lead, int tiles_left) noexcept nogil
