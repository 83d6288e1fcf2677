"""Gets the lines of a book out of plain text, HTML, EPUB or PDF."""

import io
import logging
import posixpath
import re
import zipfile
import zlib
from dataclasses import dataclass, field
from urllib.parse import unquote

from regence.board.errors import ChessError
from regence.notation.books.html_text import HtmlText
from regence.support.encoding.decoder import Decoder, Guess
from regence.support.files.streams import Input
from regence.support.messages import Message
from regence.support.text import check_encoding, decode_file

MAX_BYTES = 256 * 2**20  # Pictures may take up most of a file.
MAX_TEXT = 16 * 2**20  # Characters. This is about twenty long books.

_HTML = re.compile(r"(?is)<(?:!doctype html|html|body|p|div|table|br|pre|h[1-6])\b[^<>]*>")
_CHARSET = re.compile(rb"""(?i)(?:charset|encoding)=["']?([\w-]+)""")


class UnreadableBookError(ChessError):
    """The text of a book cannot be extracted from its file, which may be damaged or locked."""

    heading = "cannot read"


@dataclass
class Text:
    """The lines of a book, and where each came from."""

    lines: list[str] = field(default_factory=list)
    line_numbers: list[int] = field(default_factory=list)  # The number of each line in its file.
    parts: list[str] = field(default_factory=list)  # Each line's page or chapter, or "".
    guesses: list[Guess] = field(default_factory=list)  # The encodings assumed, if not Unicode.

    def add(self, lines: list[str], part: str = "", line_numbers: list[int] | None = None) -> None:
        first = len(self.lines) + 1
        self.line_numbers += line_numbers or range(first, first + len(lines))
        self.lines += lines
        self.parts += [part] * len(lines)


def is_pdf_or_epub(start: bytes) -> bool:
    """Whether a file that starts with these bytes is a PDF or an EPUB."""
    return bool(re.search(rb"(?:^|[\r\n]|\xef\xbb\xbf)%PDF-\d", start[:1024])) or (
        start.startswith(b"PK") and b"application/epub+zip" in start[:200]
    )


def is_html(start: str) -> bool:
    """Whether a text that starts in this way is HTML."""
    return len(_HTML.findall(start[:8192])) >= 2 or bool(_HTML.match(start.lstrip("\ufeff \r\n")))


def extract_text(source: Input, encoding: str | None = None) -> Text:
    """The lines of a book in any of the formats."""
    raw = source.read_decompressed(MAX_BYTES + 1)
    name = source.name
    if len(raw) > MAX_BYTES:
        reason = Message(
            "book_file_too_large", "a book has at most {megabytes} MB", megabytes=MAX_BYTES >> 20
        )
        raise UnreadableBookError(name, reason)
    if is_pdf_or_epub(raw):
        return _from_epub(raw, name) if raw.startswith(b"PK") else _from_pdf(raw, name)
    if raw.startswith(b"PK\x03\x04"):
        reason = Message(
            "book_is_zip", "it is a zip archive; unpack it, or save it as text or HTML"
        )
        raise UnreadableBookError(name, reason)
    decoder = Decoder(encoding or _declared_encoding(raw))
    text = from_string(decoder.text(raw), name)
    text.guesses = decoder.guesses
    return text


def from_string(whole: str, name: str) -> Text:
    """The lines of a book in plain text or HTML."""
    _check_size(len(whole), name)
    text = Text()
    if is_html(whole):
        page = HtmlText(whole)
        # If the source has only a few long lines, the lines of the text are numbered instead.
        is_wrapped = 4 * len(set(page.line_numbers)) > len(page.line_numbers)
        text.add(page.lines, line_numbers=page.line_numbers if is_wrapped else None)
    else:
        text.add(re.split(r"\r\n|[\r\n]", whole))
    return text


def _declared_encoding(raw: bytes) -> str | None:
    """The encoding that a page declares, unless it is one that editors write by default."""
    declared = _CHARSET.search(raw, 0, 2048) if b"<" in raw[:200] else None
    if not declared or re.match(rb"(?i)utf|iso-8859-1$|us-ascii", declared[1]):
        return None
    name = declared[1].decode()
    try:
        check_encoding(name)
    except ValueError:
        return None
    return name


def _check_size(characters: int, name: str) -> None:
    if characters > MAX_TEXT:
        reason = Message(
            "book_text_too_long",
            "a book has at most {millions} million characters; split it",
            millions=MAX_TEXT >> 20,
        )
        raise UnreadableBookError(name, reason)


def _from_epub(raw: bytes, name: str) -> Text:
    text = Text()
    size = 0
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as book:

            def read_member(path: str) -> str:
                nonlocal size
                with book.open(path) as file:
                    contents = file.read(MAX_TEXT + 1)
                size += len(contents)
                _check_size(size, name)
                return decode_file(contents, _declared_encoding(contents))

            package = _attributes("rootfile", read_member("META-INF/container.xml"))[0]["full-path"]
            listing = read_member(package)
            files = {item["id"]: item["href"] for item in _attributes("item", listing)}
            for reference in _attributes("itemref", listing):
                chapter = unquote(files[reference["idref"]])
                path = posixpath.normpath(posixpath.join(posixpath.dirname(package), chapter))
                text.add([*HtmlText(read_member(path)).lines, ""], chapter)
    except (zipfile.BadZipFile, zlib.error, LookupError, EOFError, RuntimeError) as error:
        reason = Message(
            "epub_damaged", "this EPUB is damaged or locked ({detail})", detail=str(error)
        )
        raise UnreadableBookError(name, reason) from None
    return text


def _attributes(element: str, xml: str) -> list[dict[str, str]]:
    """The attributes of each element with this name."""
    tags = re.findall(rf"<(?:\w+:)?{element}\s([^<>]*)>", xml)
    return [
        {key: value for key, _, value in re.findall(r"""([\w-]+)\s*=\s*(["'])(.*?)\2""", tag)}
        for tag in tags
    ]


def _from_pdf(raw: bytes, name: str) -> Text:
    import pypdf

    from regence.notation.books.pdf_text import extract_page_text

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    text = Text()
    size = 0
    try:
        for number, page in enumerate(pypdf.PdfReader(io.BytesIO(raw)).pages, 1):
            words = extract_page_text(page)
            size += len(words)
            _check_size(size, name)
            text.add([*words.splitlines(), ""], f"page {number}")
    except UnreadableBookError:
        raise
    except pypdf.errors.FileNotDecryptedError:
        reason = Message(
            "pdf_locked", "this PDF is locked with a password; open it, and save a copy without one"
        )
        raise UnreadableBookError(name, reason) from None
    except Exception as error:  # pypdf raises many kinds of error for a damaged file.
        reason = Message("pdf_damaged", "this PDF is damaged ({detail})", detail=str(error))
        raise UnreadableBookError(name, reason) from None
    if not any(line.strip() for line in text.lines):
        reason = Message(
            "pdf_has_no_text",
            "this PDF has only pictures of its pages; it needs OCR, as by ocrmypdf, to get a"
            " text layer",
        )
        raise UnreadableBookError(name, reason)
    return text
