"""Lays out an HTML page as lines of plain text. A table's row becomes a line with columns."""

import re
from html.parser import HTMLParser

_MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|<(/?[A-Za-z][\w:]*+|[!?])([^<>]*+)>|<", re.DOTALL)
_OPEN_SUPERSCRIPT = re.compile(r"\[(?:(?P<ordinal>st|nd|rd|th|[adeot])|\[?(?P<mark>\w+)\]?)?$")
_BLOCK_TAGS = set(
    "p div h1 h2 h3 h4 h5 h6 table ul ol blockquote pre section hr figure figcaption aside".split()
)
_LINE_TAGS = {"br", "tr", "li", "dt", "dd"}
_HIDDEN_TAGS = {"script", "style", "head"}


class HtmlText(HTMLParser):
    """`lines` is the page's text, and `line_numbers` has the line of the source for each."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.lines = [""]
        self.line_numbers = [1]
        self._hidden_depth = 0
        self._pre_depth = 0
        self._in_table_row = False
        self._in_page_number = False
        self.feed(_MARKUP.sub(_simplify_tag, html.replace("\r\n", "\n").replace("\r", "\n")))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "body":  # The head may never have been closed.
            self._hidden_depth = 0
        elif tag in _HIDDEN_TAGS:
            self._hidden_depth += 1
        elif tag == "pre":
            self._pre_depth += 1
        elif tag == "span" and "pagenum" in (dict(attrs).get("class") or ""):
            self._in_page_number = True

        if tag in ("td", "th"):
            self._in_table_row = True
            self.lines[-1] += "   "
        elif tag == "img":
            self._append(" [Illustration] ")
        elif tag == "sup":
            self._append("[")
        else:
            self._break_at(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _HIDDEN_TAGS:
            self._hidden_depth = max(0, self._hidden_depth - 1)
        elif tag == "pre":
            self._pre_depth = max(0, self._pre_depth - 1)
        elif tag == "span":
            self._in_page_number = False

        if tag == "sup":
            self.lines[-1] = _OPEN_SUPERSCRIPT.sub(_close_superscript, self.lines[-1])
        elif tag != "br":
            self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if self._hidden_depth or self._in_page_number:
            return
        if not self._pre_depth:
            text = re.sub(r"[ \t\n]+", " ", data)
            follows_word = self.lines[-1][-1:].strip()
            self._append(text if follows_word else text.lstrip(" "))
            return
        first, *others = data.split("\n")
        self._append(first)
        self.lines += others
        next_line = self._source_line() + 1
        self.line_numbers += range(next_line, next_line + len(others))

    def _break_at(self, tag: str) -> None:
        """Start a new line or paragraph, if the tag calls for one."""
        if tag in ("tr", "table"):
            self._in_table_row = False
        if self._in_table_row and tag != "br":
            return
        line_has_text = bool(self.lines[-1].strip())
        ends_paragraph = tag in _BLOCK_TAGS or (tag == "br" and not line_has_text)
        follows_text = len(self.lines) > 1 and "".join(self.lines[-2:]).strip()
        if line_has_text and (tag in _BLOCK_TAGS or tag in _LINE_TAGS):
            self._new_line()
        if ends_paragraph and follows_text:
            self._new_line()

    def _new_line(self) -> None:
        self.lines.append("")
        self.line_numbers.append(self._source_line())

    def _append(self, text: str) -> None:
        if not self.lines[-1].strip():
            self.line_numbers[-1] = self._source_line()
        self.lines[-1] += text

    def _source_line(self) -> int:
        return self.getpos()[0]


def _simplify_tag(markup: re.Match[str]) -> str:
    """Keep only what `HtmlText` needs, since on broken markup the parser is slow or fails."""
    if markup[0] == "<":
        return "&lt;"
    line_breaks = "\n" * markup[0].count("\n")
    if markup[1] in (None, "!", "?"):
        return f"<x {line_breaks}>"
    attribute = " class=pagenum" if "pagenum" in markup[2] else ""
    slash = "/" if markup[2].endswith("/") else ""
    return f"<{markup[1]}{attribute} {line_breaks}{slash}>"


def _close_superscript(found: re.Match[str]) -> str:
    """An ordinal's ending stays with its digit. Anything else is a footnote mark."""
    if found["mark"]:
        return f"[{found['mark']}]"
    return found["ordinal"] or ""
