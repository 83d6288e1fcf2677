"""Words what is wrong with a Syzygy file."""

from regence.support.messages import Message
from regence.tablebase.errors import DamagedTableError, TablebaseError

# In the order of the faults in `layout.pxd`, from WRONG_SIZE.
_DAMAGE = (
    Message("table_size", "it is cut off, or has the wrong size; download it again"),
    Message("not_syzygy", "it is not a Syzygy file of the kind that its name says"),
    Message("table_ending", "it does not hold the ending that its name says"),
    Message("table_header", "its header is damaged; download it again"),
    Message("table_checksum", "its checksum does not match; download it again"),
    Message("table_data", "its data is damaged; download it again"),
    Message("table_changed", "it was cut off or overwritten while it was open"),
)


def damage_error(path: str, number: int) -> DamagedTableError:
    return DamagedTableError(path, _DAMAGE[number])


def unreadable_error(path: str, cause: str) -> TablebaseError:
    reason = Message("table_unreadable", "it cannot be read: {cause}", cause=cause)
    return TablebaseError(path, reason)
