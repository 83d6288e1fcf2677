"""Gets the text of a PDF's page with its columns in place.

pypdf's layout mode keeps the columns, but skips text that is turned or is drawn by a form (a part
of a page that is stored separately). So it is given a copy of the page that has neither.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import atan2, pi
from typing import Any, TypeAlias

from pypdf import PageObject
from pypdf.generic import ContentStream, DictionaryObject, FloatObject, NameObject

Entry: TypeAlias = Any  # a file may put any kind of object anywhere
Operation = tuple[Entry, bytes]  # its operands, and the operator

_MOST_OPERATIONS = 2_000_000  # on a page, whose forms may draw each other without end
_DEEPEST = 20  # forms within forms
_SHOWS_TEXT = (b"Tj", b"TJ", b"'", b'"')
# By the quarter turns, anticlockwise, of the text that each matrix sets upright.
_UPRIGHT = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))


def text_on(page: PageObject) -> str:
    """Text in another direction than most, such as a stamp in the margin, comes last."""
    contents, fonts = page.get_contents(), DictionaryObject()
    if contents is None:
        return ""
    operations = _Flattener(page, fonts).flattened(contents, _entry(page, "/Resources"))
    turns = list(_quarter_turns(operations))
    counts = Counter(turn for turn in turns if turn is not None)
    texts = []
    for direction, _ in counts.most_common():
        kept = [
            operation
            for operation, turn in zip(operations, turns, strict=True)
            if turn in (None, direction)
        ]
        upright = _transformed(_without_idle_moves(kept), (*_UPRIGHT[direction], 0, 0))
        texts.append(_laid_out(upright, fonts, page))
    return "\n\n".join(texts)


class _Flattener:
    """Puts each form's operations in the place where it is drawn, and collects all the fonts."""

    def __init__(self, page: PageObject, fonts: DictionaryObject) -> None:
        self._pdf, self._fonts = page.pdf, fonts
        self._forms: dict[int, list[Operation]] = {}
        self._font_names: dict[int, NameObject] = {}

    def flattened(self, stream: Entry, resources: Entry, depth: int = 0) -> list[Operation]:
        operations: list[Operation] = []
        for operands, operator in ContentStream(stream, self._pdf, "bytes").operations:
            if operator == b"Do":
                operations += self._form(operands[0], resources, depth)
            elif operator == b"Tf" and (font := _entry(_entry(resources, "/Font"), operands[0])):
                operations.append(([self._name_of(font), *operands[1:]], operator))
            elif operator != b"INLINE IMAGE":
                operations.append((operands, operator))
            if len(operations) > _MOST_OPERATIONS:
                raise ValueError(f"a page has more than {_MOST_OPERATIONS:,} drawing operations")
        return operations

    def _form(self, name: str, resources: Entry, depth: int) -> list[Operation]:
        form = _entry(_entry(resources, "/XObject"), name)
        if _entry(form, "/Subtype") != "/Form" or depth >= _DEEPEST:
            return []
        if id(form) not in self._forms:
            self._forms[id(form)] = []  # in case it draws itself
            inner = self.flattened(form, _entry(form, "/Resources") or resources, depth + 1)
            if any(operator in _SHOWS_TEXT for _, operator in inner):
                matrix = _entry(form, "/Matrix") or (1, 0, 0, 1, 0, 0)
                self._forms[id(form)] = _transformed(inner, matrix)
        return self._forms[id(form)]

    def _name_of(self, font: Entry) -> NameObject:
        """A form and its page may use one name for two fonts."""
        name = self._font_names.setdefault(id(font), NameObject(f"/F{len(self._font_names)}"))
        self._fonts[name] = font
        return name


def _entry(dictionary: Entry, key: str) -> Entry:
    """Indexing follows a reference to another object, which `get` does not."""
    return dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None


def _transformed(operations: list[Operation], matrix: Iterable[float]) -> list[Operation]:
    return [([], b"q"), (list(map(FloatObject, matrix)), b"cm"), *operations, ([], b"Q")]


def _quarter_turns(operations: list[Operation]) -> Iterator[int | None]:
    """The direction of each operation that shows text, and None for any other."""
    x_axis, y_axis, baseline = 1 + 0j, 1j, 1 + 0j
    saved = []
    for operands, operator in operations:
        if operator == b"q":
            saved.append((x_axis, y_axis))
        elif operator == b"Q" and saved:
            x_axis, y_axis = saved.pop()
        elif operator == b"cm":
            a, b, c, d = map(float, operands[:4])
            x_axis, y_axis = a * x_axis + b * y_axis, c * x_axis + d * y_axis
        elif operator == b"BT":
            baseline = 1 + 0j
        elif operator == b"Tm":
            baseline = complex(float(operands[0]), float(operands[1]))
        if operator in _SHOWS_TEXT:
            on_page = baseline.real * x_axis + baseline.imag * y_axis
            yield round(atan2(on_page.imag, on_page.real) / (pi / 2)) % 4
        else:
            yield None


def _without_idle_moves(operations: list[Operation]) -> list[Operation]:
    """pypdf carries the matrix of a block that shows no text over to the next block."""
    kept, is_used = [], False
    for operation in reversed(operations):
        is_used = operation[1] != b"ET" and (is_used or operation[1] in _SHOWS_TEXT)
        if is_used or operation[1] not in (b"Tm", b"Td", b"T*"):
            kept.append(operation)
    return kept[::-1]


def _laid_out(operations: list[Operation], fonts: DictionaryObject, original: PageObject) -> str:
    contents = ContentStream(None, None)
    contents.operations = operations
    page = PageObject(original.pdf)
    page[NameObject("/Contents")] = contents
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    return page.extract_text(extraction_mode="layout", layout_mode_strip_rotated=False)
