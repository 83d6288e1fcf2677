"""One Syzygy file, which is opened at its first use and stays open until it is collected.

There is no lock that a fork could leave held. If two threads open a file at once, the first to
finish wins. Opening runs no Python bytecode, so it cannot swallow a Ctrl-C.
"""

import os

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.cpython.object import PyObject
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import calloc, free, malloc
from cython.cimports.libc.string import memcpy
from cython.cimports.regence.support.platform.mapped_file import map_file, unmap_file
from cython.cimports.regence.tablebase.syzygy.blocks import are_blocks_whole, are_signposts_right
from cython.cimports.regence.tablebase.syzygy.checksum import (
    LARGEST_CHECKSUMMED,
    has_right_checksum,
)
from cython.cimports.regence.tablebase.syzygy.header import free_codes, nth_subtable, read_header
from cython.cimports.regence.tablebase.syzygy.layout import (
    BAD_CHECKSUM,
    BAD_DATA,
    CHANGED,
    IS_CONSTANT,
    NO_FAULT,
    NO_MEMORY,
    UNREADABLE,
    WRONG_SIZE,
    Bytes,
    Material,
    SubtablePtr,
    Table,
    TablePtr,
    has_changed,
    load_64,
)
from cython.cimports.regence.tablebase.syzygy.table_file import (
    LARGEST_COPIED,
    FilePtr,
    store_fault,
    store_table,
    table_of,
)

from regence.tablebase.syzygy.faults import damage_error, unreadable_error


@cython.cclass
class TableFile:
    def __dealloc__(self) -> None:
        _free_table(self.state.table)


def new_table_file(path: object, kind: cython.int, material: Material) -> TableFile:
    file: TableFile = TableFile()
    file.path, file.kind, file.material = path, kind, material
    file.state.owner = cython.cast(cython.pointer[PyObject], file)
    return file


def open_file(state: FilePtr) -> cython.void:
    """Give the file its table or its fault."""
    file: TableFile = cython.cast(TableFile, state.owner)
    table: TablePtr = cython.cast(TablePtr, calloc(1, cython.sizeof(Table)))
    fault: cython.int = NO_MEMORY
    try:
        if table:
            fault = _load(file, table)
    except MemoryError:
        fault = NO_MEMORY
    except OSError as error:
        fault, file.cause = UNREADABLE, error.strerror
    if state.table or state.fault:
        _free_table(table)
    elif fault:
        _free_table(table)
        store_fault(cython.address(state.fault), fault)
    else:
        store_table(cython.address(state.table), table)


def error_of(file: TableFile) -> object:
    """The error for the file's fault, or None."""
    if file.state.fault >= WRONG_SIZE:
        return damage_error(file.path, file.state.fault - WRONG_SIZE)
    if file.state.fault == NO_MEMORY:
        return unreadable_error(file.path, "there is not enough memory")
    return unreadable_error(file.path, file.cause) if file.state.fault else None


def verify_file(file: TableFile) -> object:
    """Read the whole file afresh, and return its error or None. A damaged one is not used again."""
    fresh: TableFile = new_table_file(file.path, file.kind, file.material)
    fresh.is_read_in_order = True
    if table_of(cython.address(fresh.state)):
        fault: cython.int = _check_contents(fresh.state.table)
        fresh.state.fault = CHANGED if has_changed(fresh.state.table) else fault
    if fresh.state.fault >= WRONG_SIZE:
        store_fault(cython.address(file.state.fault), fresh.state.fault)
    return error_of(fresh)


def _load(file: TableFile, table: TablePtr) -> cython.int:
    table.kind = file.kind
    with open(file.path, "rb") as stream:
        table.size = os.fstat(stream.fileno()).st_size
        if table.size > LARGEST_COPIED:
            start: cython.p_void = map_file(stream.fileno(), table.size, file.is_read_in_order)
            table.data = cython.cast(Bytes, start)
        else:
            content: bytes = stream.read(table.size)
            table.size = len(content)
            copy: cython.p_void = malloc(table.size or 1)
            if not copy:
                return NO_MEMORY
            memcpy(copy, cython.cast(cython.p_char, content), table.size)
            table.data = cython.cast(Bytes, copy)
    if table.size >= 8:
        table.tail = load_64(table.data + table.size - 8)
    fault: cython.int = read_header(table, file.material)
    if fault:
        return fault
    # A download that reserved the file's space, and then stopped, leaves zeros at the end.
    if not table.tail:
        return BAD_CHECKSUM
    return NO_FAULT if _passes_checksum(table) else BAD_CHECKSUM


@cython.cfunc
def _passes_checksum(table: TablePtr) -> cython.bint:
    is_right: cython.bint = True
    if table.size <= LARGEST_CHECKSUMMED:
        with cython.nogil:
            is_right = has_right_checksum(table.data, table.size)
    return is_right


def _free_table(table: TablePtr) -> cython.void:
    if not table:
        return
    free_codes(table)
    if table.size <= LARGEST_COPIED:
        free(cython.cast(cython.p_void, table.data))
    elif table.data:
        unmap_file(cython.cast(cython.p_void, table.data))
    free(table)


def _check_contents(table: TablePtr) -> cython.int:
    if not _passes_checksum(table):
        return BAD_CHECKSUM
    is_sound: cython.bint = True
    i: cython.int
    for i in range(table.files * table.sides):
        subtable: SubtablePtr = nth_subtable(table, i)
        if subtable.flags & IS_CONSTANT:
            continue
        with cython.nogil:
            is_sound = are_signposts_right(subtable)
        done: uint64_t = 0
        while is_sound and done < subtable.block_count:
            PyErr_CheckSignals()
            end: uint64_t = min(done + 4096, subtable.block_count)
            with cython.nogil:
                is_sound = are_blocks_whole(subtable, done, end)
            done = end
        if not is_sound:
            return BAD_DATA
    return NO_FAULT
