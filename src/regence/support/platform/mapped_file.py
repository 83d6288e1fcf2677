"""Maps files for reading.

Python's `mmap` keeps a descriptor for each file, and the process dies if the file shrinks. These
mappings need no descriptor, and one whose file has shrunk reads as zeros.
"""

import os

import cython
from cython.cimports.libc.errno import errno
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.regence.support.platform.file_mapping import (
    regence_map_file,
    regence_unmap_file,
)


def map_file(descriptor: cython.int, size: uint64_t, in_order: cython.bint) -> cython.p_void:
    """The first `size` bytes of an open file, which may then be closed.

    The system reads ahead only if they are to be read `in_order`.
    """
    start: cython.p_void = regence_map_file(descriptor, size, in_order)
    if not start:
        code: cython.int = errno
        raise OSError(code, os.strerror(code))
    return start


def unmap_file(start: cython.p_void) -> cython.void:
    regence_unmap_file(start)
