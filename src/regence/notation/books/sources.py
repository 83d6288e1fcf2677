"""Gets the lines of a book out of plain text, HTML, EPUB or PDF."""

import io
import logging
import posixpath
import re
import zipfile
import zlib
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import unquote

from regence.board.errors import ChessError
from regence.support.encoding.decoder import Decoder, Guess
from regence.support.files.streams import Input
from regence.support.text import check_encoding, decode_file

MAX_BYTES = 256 * 2**20  # of a file, whose pictures may be most of it
MAX_TEXT = 16 * 2**20  # characters, which is twenty long books

_HTML = re.compile(r"(?is)<(?:!doctype html|html|body|p|div|table|br|pre|h[1-6])\b[^<>]*>")
_MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|<(/?[A-Za-z][\w:]*+|[!?])([^<>]*+)>|<", re.DOTALL)
_CHARSET = re.compile(rb"""(?i)(?:charset|encoding)=["']?([\w-]+)""")
_BLOCKS = set(
    "p div h1 h2 h3 h4 h5 h6 table ul ol blockquote pre section hr figure figcaption aside".split()
)
_LINES = {"br", "tr", "li", "dt", "dd"}
_UNSEEN = {"script", "style", "head"}


class UnreadableBookError(ChessError):
    """The file's text cannot be got at."""

    _kind = "cannot read"


@dataclass
class Text:
    lines: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # of each line in its file
    parts: list[str] = field(default_factory=list)  # the page or the chapter's file, or ""
    guesses: list[Guess] = field(default_factory=list)  # at its encoding, if it is not Unicode

    def add(self, lines: list[str], part: str = "", numbers: list[int] | None = None) -> None:
        self.numbers += numbers or range(len(self.lines) + 1, len(self.lines) + len(lines) + 1)
        self.lines += lines
        self.parts += [part] * len(lines)


def is_packaged(start: bytes) -> bool:
    """Whether a file that starts so is a PDF or an EPUB."""
    return bool(re.search(rb"(?:^|[\r\n]|\xef\xbb\xbf)%PDF-\d", start[:1024])) or (
        start.startswith(b"PK") and b"application/epub+zip" in start[:200]
    )


def is_html(start: str) -> bool:
    return len(_HTML.findall(start[:8192])) >= 2 or bool(_HTML.match(start.lstrip("\ufeff \r\n")))


def text_of(source: Input, encoding: str | None = None) -> Text:
    raw, name = source.whole(MAX_BYTES + 1), source.name
    if len(raw) > MAX_BYTES:
        raise UnreadableBookError(name, f"a book has at most {MAX_BYTES >> 20} MB")
    if is_packaged(raw):
        return _from_epub(raw, name) if raw.startswith(b"PK") else _from_pdf(raw, name)
    if raw.startswith(b"PK\x03\x04"):
        raise UnreadableBookError(
            name, "it is a zip archive; unpack it, or save it as text or HTML"
        )
    decoder = Decoder(encoding or _declared_encoding(raw))
    text = from_string(decoder.text(raw), name)
    text.guesses = decoder.guesses
    return text


def from_string(whole: str, name: str) -> Text:
    _check_size(len(whole), name)
    text = Text()
    if is_html(whole):
        page = _Page(whole)
        # A page that is all on a few lines is counted as an EPUB is.
        is_wrapped = 4 * len(set(page.numbers)) > len(page.numbers)
        text.add(page.lines, numbers=page.numbers if is_wrapped else None)
    else:
        text.add(re.split(r"\r\n|[\r\n]", whole))
    return text


def _declared_encoding(raw: bytes) -> str | None:
    """What a page says of itself. Those that are every editor's default say nothing."""
    declared = _CHARSET.search(raw, 0, 2048) if b"<" in raw[:200] else None
    if not declared or re.match(rb"(?i)utf|iso-8859-1$|us-ascii", declared[1]):
        return None
    try:
        check_encoding(name := declared[1].decode())
    except ValueError:
        return None
    return name


def _check_size(characters: int, name: str) -> None:
    if characters > MAX_TEXT:
        raise UnreadableBookError(
            name, f"a book has at most {MAX_TEXT >> 20} million characters; split it"
        )


def _bare(markup: re.Match[str]) -> str:
    """Only what `_Page` needs of it. On broken markup the parser is slow, or fails."""
    if markup[0] == "<":
        return "&lt;"
    name, rest = ("x", "") if markup[1] in (None, "!", "?") else (markup[1], markup[2])
    breaks = "\n" * markup[0].count("\n")
    return f"<{name}{' class=pagenum' * ('pagenum' in rest)} {breaks}{'/' * rest.endswith('/')}>"


class _Page(HTMLParser):
    """Sets a page as text: a table's row is a line, and its cells are columns."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.lines, self.numbers = [""], [1]
        self._unseen = self._verbatim = self._cells = 0
        self._in_page_number = False
        self.feed(_MARKUP.sub(_bare, html.replace("\r\n", "\n").replace("\r", "\n")))
        self.close()

    def _break(self, *, blank: bool = False) -> None:
        for _ in range(
            bool(self.lines[-1].strip())
            + (blank and len(self.lines) > 1 and bool("".join(self.lines[-2:]).strip()))
        ):
            self.lines.append("")
            self.numbers.append(self.getpos()[0])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen = 0 if tag == "body" else self._unseen + (tag in _UNSEEN)
        self._verbatim += tag == "pre"
        self._in_page_number |= tag == "span" and "pagenum" in (dict(attrs).get("class") or "")
        if tag in ("td", "th"):
            self._cells += 1
            self.lines[-1] += "   "
        elif tag == "img":
            self._put(" [Illustration] ")
        elif tag == "sup":
            self._put("[")
        else:
            self._mark_off(tag)

    def handle_endtag(self, tag: str) -> None:
        self._unseen = max(0, self._unseen - (tag in _UNSEEN))
        self._verbatim = max(0, self._verbatim - (tag == "pre"))
        self._in_page_number &= tag != "span"
        if tag == "sup":
            # An ordinal's ending stays with its digit; anything else is a footnote's mark.
            self.lines[-1] = re.sub(
                r"\[(?:(st|nd|rd|th|[adeot])|\[?(\w+)\]?)?$",
                lambda it: it[1] or f"[{it[2]}]" * bool(it[2]),
                self.lines[-1],
            )
        elif tag != "br":
            self._mark_off(tag)

    def _mark_off(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self._cells = 0
        if self._cells and tag != "br":
            return
        if tag == "br" and not self.lines[-1].strip():
            self._break(blank=True)
        elif tag in _BLOCKS or tag in _LINES:
            self._break(blank=tag in _BLOCKS)

    def handle_data(self, data: str) -> None:
        if self._unseen or self._in_page_number:
            return
        if not self._verbatim:
            text = re.sub(r"[ \t\n]+", " ", data)
            self._put(text if self.lines[-1][-1:].strip() else text.lstrip(" "))
            return
        first, *others = data.split("\n")
        self._put(first)
        self.lines += others
        self.numbers += range(self.getpos()[0] + 1, self.getpos()[0] + 1 + len(others))

    def _put(self, text: str) -> None:
        if not self.lines[-1].strip():
            self.numbers[-1] = self.getpos()[0]
        self.lines[-1] += text


def _from_epub(raw: bytes, name: str) -> Text:
    text, size = Text(), 0
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as book:

            def member(path: str) -> str:
                nonlocal size
                with book.open(path) as file:
                    contents = file.read(MAX_TEXT + 1)
                _check_size(size := size + len(contents), name)
                return decode_file(contents, _declared_encoding(contents))

            package = _attributes("rootfile", member("META-INF/container.xml"))[0]["full-path"]
            listing = member(package)
            files = {item["id"]: item["href"] for item in _attributes("item", listing)}
            for reference in _attributes("itemref", listing):
                chapter = unquote(files[reference["idref"]])
                path = posixpath.normpath(posixpath.join(posixpath.dirname(package), chapter))
                text.add([*_Page(member(path)).lines, ""], chapter)
    except (zipfile.BadZipFile, zlib.error, LookupError, EOFError, RuntimeError) as error:
        raise UnreadableBookError(name, f"this EPUB is damaged or locked ({error})") from None
    return text


def _attributes(element: str, xml: str) -> list[dict[str, str]]:
    tags = re.findall(rf"<(?:\w+:)?{element}\s([^<>]*)>", xml)
    return [
        {key: value for key, _, value in re.findall(r"""([\w-]+)\s*=\s*(["'])(.*?)\2""", tag)}
        for tag in tags
    ]


def _from_pdf(raw: bytes, name: str) -> Text:
    import pypdf

    from regence.notation.books.pdf_text import text_on

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    text, size = Text(), 0
    try:
        for number, page in enumerate(pypdf.PdfReader(io.BytesIO(raw)).pages, 1):
            words = text_on(page)
            _check_size(size := size + len(words), name)
            text.add([*words.splitlines(), ""], f"page {number}")
    except UnreadableBookError:
        raise
    except pypdf.errors.FileNotDecryptedError:
        reason = "this PDF is locked with a password; open it, and save a copy without one"
        raise UnreadableBookError(name, reason) from None
    except Exception as error:  # pypdf raises many kinds for a damaged file
        raise UnreadableBookError(name, f"this PDF is damaged ({error})") from None
    if not any(line.strip() for line in text.lines):
        raise UnreadableBookError(
            name,
            "this PDF has only pictures of its pages; it needs OCR, as by ocrmypdf, to get a"
            " text layer",
        )
    return text
