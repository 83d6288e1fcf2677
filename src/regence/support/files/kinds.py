"""The kinds of file that we write: how each begins, and the endings that its name may have."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from regence.support.files.streams import Input
from regence.support.text import decode, decode_file

_HEAD = 1 << 16  # bytes that are looked at


class Kind(NamedTuple):
    name: str
    endings: str  # with spaces between them
    start: str  # a regular expression, which also fits what earlier releases wrote

    def fits(self, head: str) -> bool:
        return bool(re.match(self.start, head))


def _stored(name: str) -> str:
    """An editor may have spaced it anew, or sorted its keys."""
    return rf'\s*\{{\s*("version"\s*:\s*\d+\s*,\s*)?"{name}"\s*:\s*\{{'


_DATABASE_ENDINGS = ".sqlite .sqlite3 .db"
_JSON_ENDINGS = ".json .jsonl .ndjson .txt"
_REMARKS = r"(\s|[%;].*\n|\{[^}]*\})*"
_TAG = r'\[\w+\s*"'
_FIRST_MOVE = r"1\.\s*([a-h][34]|N[acfh]3)\b"
_MATCH = r'(\[.*\n)*?.*\[(White|Black)[AB]\s*"'
_PLACEMENT = r"[\w~]+(/[\w~]+){7}\S* [wb] \S+ \S+"
# How the headings of each table begin, but for the list of players.
_HEADINGS = (
    r"Board,(No\.|Colour),|Place,(No\.|Team),|When,(Who,)?What\r|Name(\r\n\Z|,Norm,)"
    r"|No\.,Name,(Rating,Games,Score,Opp\.,|Club rating,Played)"
    r"|Round,(Date,)?(Board,No\.,White|Home,Result),"
)
_TABLE_TITLES = (
    r"Players|Round \d+|(Final s|S)tandings|Crosstable|Teams|The record|Club ratings"
    r"|Rating changes|Norms|[GI]M norms|Roster|Schedule"
)

COLLECTION = Kind("a collection of games", _DATABASE_ENDINGS, r"(?s)SQLite format 3\0.{,52}RGNC")
DATABASE = Kind("a database", _DATABASE_ENDINGS, r"SQLite format 3\0")
TOURNAMENT = Kind("a tournament's own file", ".json .txt", _stored("tournament"))
CLUB = Kind("a club's own file", ".json .txt", _stored("club"))
SAVED_GAME = Kind("a saved game", ".json .txt", _stored("sitting"))

BPGN = Kind("BPGN", ".bpgn .pgn .txt", _REMARKS + _MATCH)
PGN = Kind("PGN", ".pgn .txt", rf"(?!{_REMARKS}{_MATCH}){_REMARKS}({_TAG}|{_FIRST_MOVE})")
PGN_OR_BPGN = Kind("PGN or BPGN", BPGN.endings, rf"{_REMARKS}({_TAG}|{_FIRST_MOVE})")
PRINTED_GAMES = Kind("games as text", ".txt", _TAG)
JSON_GAMES = Kind("games as JSON", _JSON_ENDINGS, r'(\[\s*)?\{"headers":|\[\]\s*\Z')
CSV_GAMES = Kind("games as CSV", ".csv .txt", r"event,site,date,round,")
PARQUET = Kind("Parquet", ".parquet .pq", r"PAR1")
NPZ = Kind("NumPy planes", ".npz .zip", r"(?s)PK\x03\x04.{10,26}planes\.npy")

TEXT_REVIEW = Kind("a review as text", ".txt", r"(.*\n){2,40}White: (accuracy \d|no moves)")
HTML_REVIEW = Kind("a review as HTML", ".html .htm .txt", r"<!doctype html>\n.*<title>Game review<")

EPD = Kind("problems as EPD", ".epd .txt", _PLACEMENT + r" bm \S+; dm \d")
JSON_SOLUTIONS = Kind("solutions as JSON", _JSON_ENDINGS, r'(\[\s*)?\{"problem":|\[\]\s*\Z')
TEXT_SOLUTIONS = Kind(
    "solutions as text", ".txt", r"(.*\n){1,8}[hs]?[#=][\d.]+ \(\d+\+\d+\)  | *\d+  [hs]?[#=]\d"
)

SVG = Kind("a diagram as SVG", ".svg .xml .txt", r"<svg [^>]*><title>Chess diagram")
PNG = Kind("a PNG picture", ".png", r".PNG\r\n")
TEXT_DIAGRAM = Kind("a diagram as text", ".txt", r"  (\+---\+---\+|┌───┬───┬)")
FEN = Kind("positions as FEN", ".fen .txt", rf"{_PLACEMENT}( \S+){{2,3}}\n")

TRF = Kind("a TRF report", ".trf .trfx .txt", r"0\d2 .*\r?\n(.*\n)*?\d\d[12] ")
TEXT_TABLES = Kind("a tournament's table as text", ".txt", rf".*\n\n({_TABLE_TITLES})\b")
CSV_TABLES = Kind(
    "a tournament's table as CSV",
    ".csv .txt",
    rf'{_HEADINGS}|"?({_TABLE_TITLES})\b.*\r\n({_HEADINGS}|Name\r)',
)
# A typed entry list may look just like it, so no other table replaces it.
CSV_PLAYERS = Kind(
    "a list of players as CSV",
    CSV_TABLES.endings,
    rf"No\.(,Title)?,Name(,Rating)?(,Fed)?(,Team)?(,Notes)?\r\n|{CSV_TABLES.start}",
)
HTML_TABLES = Kind(
    "a tournament's table as HTML",
    ".html .htm .txt",
    r'<!doctype html><html lang="en"><meta charset="utf-8">\n.*\n<title>',
)

STORES = (COLLECTION, DATABASE, TOURNAMENT, CLUB, SAVED_GAME)
_OUTPUTS = (
    PGN, BPGN, JSON_GAMES, CSV_GAMES, PARQUET, NPZ, TEXT_REVIEW, HTML_REVIEW, EPD, JSON_SOLUTIONS,
    TEXT_SOLUTIONS, SVG, PNG, TEXT_DIAGRAM, FEN, TRF, TEXT_TABLES, CSV_TABLES, CSV_PLAYERS,
    HTML_TABLES,
)  # fmt: skip
_KINDS = STORES + _OUTPUTS  # in this order, since a database may hold the text of any output

_OTHER_ENDINGS = """
    .pdf .ps .eps .doc .docx .odt .rtf .tex .epub .xls .xlsx .ods .tsv .yaml .yml .toml .sql
    .jpg .jpeg .gif .webp .bmp .tif .tiff .svgz .npy .pkl .pickle .pt .h5 .hdf5 .feather .arrow
    .avro .orc .tar .tgz .7z .rar .lz4 .lzma .br .z .zstd .gzip .cbh .cbv .si4 .si5 .olv
"""
# A name with any other ending promises nothing.
KNOWN_ENDINGS = frozenset(" ".join([_OTHER_ENDINGS, *(it.endings for it in _KINDS)]).split())


def head_of(path: Path) -> str:
    """How a file begins, with its compression undone."""
    head = Input(path, "").whole(_HEAD)
    is_wide = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return (decode_file(head) if is_wide else decode(head)).lstrip("\ufeff")


def kind_of(head: str) -> Kind | None:
    return next((kind for kind in _KINDS if kind.fits(head)), None)
