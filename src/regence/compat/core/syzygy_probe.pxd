from regence.board.core.types cimport PositionPtr
from regence.compat.core.pseudo_chess cimport StateRef
from regence.tablebase.syzygy.layout cimport Material

cdef bint _to_legal_position(StateRef state, PositionPtr pos) noexcept nogil
cdef str _name_of(Material material)
