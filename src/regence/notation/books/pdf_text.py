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

PdfObject: TypeAlias = Any  # A file may put any kind of object anywhere.
Operation = tuple[PdfObject, bytes]  # It is the operands and then the operator.

_MAX_OPERATIONS = 2_000_000  # A page's forms could otherwise draw each other without end.
_MAX_FORM_DEPTH = 20
_SHOWS_TEXT = (b"Tj", b"TJ", b"'", b'"')
# Each matrix turns text upright. The index is the text's anticlockwise quarter turns.
_UPRIGHT = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))


def extract_page_text(page: PageObject) -> str:
    """Text in another direction than most, such as a stamp in the margin, comes last."""
    contents = page.get_contents()
    fonts = DictionaryObject()
    if contents is None:
        return ""
    operations = _Flattener(page, fonts).flatten(contents, _lookup(page, "/Resources"))
    turns = list(_quarter_turns(operations))
    counts = Counter(turn for turn in turns if turn is not None)
    texts = []
    for direction, _ in counts.most_common():
        kept = [
            operation
            for operation, turn in zip(operations, turns, strict=True)
            if turn in (None, direction)
        ]
        upright = _apply_matrix(_remove_unused_positioning(kept), (*_UPRIGHT[direction], 0, 0))
        texts.append(_extract_in_layout_mode(upright, fonts, page))
    return "\n\n".join(texts)


class _Flattener:
    """Puts each form's operations in the place where it is drawn, and collects all the fonts."""

    def __init__(self, page: PageObject, fonts: DictionaryObject) -> None:
        self._pdf = page.pdf
        self._fonts = fonts
        self._forms: dict[int, list[Operation]] = {}
        self._font_names: dict[int, NameObject] = {}

    def flatten(self, stream: PdfObject, resources: PdfObject, depth: int = 0) -> list[Operation]:
        operations: list[Operation] = []
        for operands, operator in ContentStream(stream, self._pdf, "bytes").operations:
            if operator == b"Do":
                operations += self._form(operands[0], resources, depth)
            elif operator == b"Tf" and (font := _lookup(_lookup(resources, "/Font"), operands[0])):
                operations.append(([self._name_of(font), *operands[1:]], operator))
            elif operator != b"INLINE IMAGE":
                operations.append((operands, operator))
            if len(operations) > _MAX_OPERATIONS:
                raise ValueError(f"a page has more than {_MAX_OPERATIONS:,} drawing operations")
        return operations

    def _form(self, name: str, resources: PdfObject, depth: int) -> list[Operation]:
        form = _lookup(_lookup(resources, "/XObject"), name)
        if _lookup(form, "/Subtype") != "/Form" or depth >= _MAX_FORM_DEPTH:
            return []
        if id(form) not in self._forms:
            self._forms[id(form)] = []  # This stops a form that draws itself.
            inner = self.flatten(form, _lookup(form, "/Resources") or resources, depth + 1)
            if any(operator in _SHOWS_TEXT for _, operator in inner):
                matrix = _lookup(form, "/Matrix") or (1, 0, 0, 1, 0, 0)
                self._forms[id(form)] = _apply_matrix(inner, matrix)
        return self._forms[id(form)]

    def _name_of(self, font: PdfObject) -> NameObject:
        """A form and its page may use one name for two fonts."""
        name = self._font_names.setdefault(id(font), NameObject(f"/F{len(self._font_names)}"))
        self._fonts[name] = font
        return name


def _lookup(dictionary: PdfObject, key: str) -> PdfObject:
    """Indexing follows a reference to another object, which `get` does not."""
    return dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None


def _apply_matrix(operations: list[Operation], matrix: Iterable[float]) -> list[Operation]:
    return [([], b"q"), (list(map(FloatObject, matrix)), b"cm"), *operations, ([], b"Q")]


def _quarter_turns(operations: list[Operation]) -> Iterator[int | None]:
    """The direction of each operation that shows text, and None for any other."""
    # Directions are complex numbers.
    x_axis, y_axis = 1 + 0j, 1j
    baseline = 1 + 0j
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


def _remove_unused_positioning(operations: list[Operation]) -> list[Operation]:
    """pypdf carries the matrix of a block that shows no text over to the next block."""
    kept = []
    is_used = False
    for operation in reversed(operations):
        is_used = operation[1] != b"ET" and (is_used or operation[1] in _SHOWS_TEXT)
        if is_used or operation[1] not in (b"Tm", b"Td", b"T*"):
            kept.append(operation)
    return kept[::-1]


def _extract_in_layout_mode(
    operations: list[Operation], fonts: DictionaryObject, original: PageObject
) -> str:
    contents = ContentStream(None, None)
    contents.operations = operations
    page = PageObject(original.pdf)
    page[NameObject("/Contents")] = contents
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    return page.extract_text(extraction_mode="layout", layout_mode_strip_rotated=False)
