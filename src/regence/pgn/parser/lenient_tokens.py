"""Tokenizes a word of movetext that is not plain SAN: nonstandard, foreign or run together."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from regence.board.text.piece_letters import ENGLISH, LANGUAGES
from regence.support.text import decode

# These are the kinds of token. They are plain ints, which the compiled parser compares quickly.
# A REMARK is a word such as "resigns", a STRAY is any other word, and GARBLED is a damaged move.
NUMBER, MOVE, NAG, RESULT, REMARK, STRAY, GARBLED = range(7)

# These are the styles of a MOVE, which say how its spellings are tried.
AS_WRITTEN = 0
FOREIGN = 1  # It has a piece letter that is not English.
PAWN_FIRST = 2  # It starts with b, which is the file if a pawn fits and otherwise the bishop.
ANY_RANK = 3  # It is a pawn's capture by files alone, such as "ed", with a spelling for each rank.


class Token(NamedTuple):
    kind: int
    value: int = 0  # The move number or the NAG.
    dots: int = 0  # How many follow a move number.
    style: int = AS_WRITTEN
    spellings: tuple[bytes, ...] = ()  # The move in English SAN.
    result: str = ""


_NORMALIZE = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹣－", "-")
    | dict(zip("асехОоХ×✕†‡", "acexOoxxx+#", strict=True))
    | dict(zip("♚♛♜♝♞♟", "♔♕♖♗♘♙", strict=True))
    # These are the figurines of ChessBase's old and new fonts.
    | dict(zip("¢£¦¥¤§\ue024\ue025\ue026\ue027\ue028\ue029", 2 * "♔♕♖♗♘♙", strict=True))
    | {"…": "...", "½": "1/2", "‼": "!!", "⁇": "??", "⁉": "!?", "⁈": "?!", "⁄": "/"}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)
_FIGURINES = dict(zip("♔♕♖♗♘♙", [*"KQRBN", ""], strict=True))

_GLYPHS = {
    glyph: nag
    for nag, glyphs in {
        1: "!", 2: "?", 3: "!! !!!", 4: "?? ???", 5: "!?", 6: "?!", 7: "□ ™", 10: "= ==",
        13: "∞ ~ inf unclear", 14: "+= +/= ⩲ ²", 15: "=+ =/+ ⩱ ³", 16: "± +/-", 17: "∓ -/+ µ",
        18: "+-", 19: "-+", 20: "+--", 21: "--+", 22: "⨀ ⊙", 32: "⟳", 36: "↑", 40: "→",
        44: "=/∞ =∞ ~= ©", 132: "⇆ ⇄", 138: "⊕", 140: "∆ Δ", 142: "⌓ >=", 145: "RR", 146: "N TN",
    }.items()
    for glyph in glyphs.split()
}  # fmt: skip
# A score sheet may have these words at the end of a game or beside a move.
_REMARKS = frozenset(
    "white black resigns resigned resign wins won lost draw drawn agreed and on time mate mates "
    "checkmate stalemate check ch adjourned forfeit forfeits etc d diagram".split()
)
RESULTS = ("1-0", "1/2-1/2", "0-1", "*")
_RESULT = r"1[-:]0|0[-:]1|(?:1/2|0?[.,]5)[-:](?:1/2|0?[.,]5)|1/2|=-="
_POINTS = rb"(?:1/2|[01]|\xc2?\xbd)"
_SPACED_RESULT = re.compile(
    _POINTS + rb" (?:[-:\x96\x97]|\xe2\x80[\x90-\x95]) " + _POINTS + rb"(?![\w.-])"
)


# This matches N f3, e x d5 and a8 = Q, and a move that an email broke after the piece letter.
_SPACED_MOVE = re.compile(
    rb"(?:(?:[KQRBN]|\xe2\x99[\x94-\x9f])(?: |=?\r?\n)(?:x ?)?|(?:[KQRBN][a-h]?|[a-h]) x ?)"
    rb"[a-h]?[a-h][1-8][+#!?]*(?![^\s(){])|[a-h](?:x[a-h])?[18] = ?[QRBN][+#!?]*(?![^\s(){])"
)
_SEPARATOR = re.compile(r"-|[-=_~]{4,}|---")  # A line between games, or a dash between moves.
_EVALUATION = re.compile(r"[-+]\d+[.,]\d+(?:/\d+)?|0[.,]\d\d?|\d\.\d\d(?:/\d+)?", re.ASCII)
_MOVE = rb"(?:[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=?[QRBN])?|[O0]-[O0][-O0]*)[+#!?]*"
_MOVES_AFTER_SEMICOLON = re.compile(
    rb"; ?\d+\. ?%b(?:[ ;,]++(?:\d+\. ?)?%b){0,500}+[ ;,.]*+(?:1-0|0-1|1/2-1/2|\*)? *(?![^\r\n])"
    % (_MOVE, _MOVE)
)


def end_of_spaced_move(text: bytes, at: int) -> int:
    """The end of a move that has spaces in it, or 0."""
    found = _SPACED_MOVE.match(text, at)
    return found.end() if found else 0


def separates_moves(text: bytes, at: int) -> bool:
    """Whether a semicolon is punctuation, as in "1. e4 e5; 2. Nf3", and starts no comment."""
    return not text[at - 1 : at].isspace() and bool(_MOVES_AFTER_SEMICOLON.match(text, at))


def standard_result(text: str) -> str | None:
    """The standard spelling of a result, or None if the text is not a result."""
    plain = "".join(text.translate(_NORMALIZE).lower().replace("o-1", "0-1").split())
    plain = plain.replace("1-o", "1-0")
    if plain in ("draw", "drawn", "remis", "=", "0.5"):
        return "1/2-1/2"
    if forfeit := re.fullmatch(r"(\+[-/:]-|1-0ff?)|-[-/:]\+|0-1ff?", plain):
        return "1-0" if forfeit[1] else "0-1"
    if not re.fullmatch(_RESULT, plain):
        return None
    plain = plain.replace(":", "-")
    return plain if plain in ("1-0", "0-1") else "1/2-1/2"


def read_spaced_result(text: bytes, at: int) -> tuple[str, int] | None:
    """A result with spaces around its dash, and where it ends."""
    found = _SPACED_RESULT.match(text, at)
    result = standard_result(decode(found[0])) if found else None
    return (result, found.end()) if found and result else None


@lru_cache(maxsize=1 << 14)
def tokenize_word(word: bytes, language: str) -> tuple[Token, ...]:
    """The tokens in a word, with the piece letters of `language`."""
    found: list[Token] = []
    if _SPACED_MOVE.fullmatch(word):
        word = re.sub(rb"=?[\r\n]+| +", b"", word)
    for part in decode(word).translate(_NORMALIZE).split():
        if _SEPARATOR.fullmatch(part):
            continue
        tokens = [Token(REMARK)] if _EVALUATION.fullmatch(part) else _split_word(part, language)
        if tokens is None and part.isupper() and language == ENGLISH:
            tokens = _split_word(part.lower(), language)
        if tokens is None:
            tokens = [Token(_kind_of_unknown_word(part))]
        found += tokens
    return tuple(found)


def _kind_of_unknown_word(word: str) -> int:
    if word.lower().strip(".,!") in _REMARKS:
        return REMARK
    # With a digit it was probably meant as a move, and the moves after it mean nothing.
    if re.search(r"[A-Za-z]\d|\d[A-Za-z]|[A-Z][x-][A-Z]", word):
        return GARBLED
    return STRAY


@cache
def _token_pattern(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    """The pattern of one token, and the English letter for each piece letter that it takes."""
    own = {name.translate(_NORMALIZE): piece for name, piece in LANGUAGES[language].items()}
    if language == ENGLISH:
        own |= {"P": "", "Kt": "N"}
    elif "Кр" in own:
        own |= {"Кp": "K", "Kp": "K", "Kр": "K", "K": "N", "C": "B"}  # These are Latin look-alikes.
    # In lower case, a letter that is also a file is the file.
    lower_case = {
        name.lower(): piece for name, piece in own.items() if name.lower() not in "abcdefgh"
    }
    letters = lower_case | own | _FIGURINES
    piece = "|".join(sorted(letters, key=len, reverse=True))
    glyph = "|".join(map(re.escape, sorted(_GLYPHS, key=len, reverse=True)))
    # A + is a check unless it begins a glyph.
    check = r"(?:\#|\+\+(?![-=/])|\+(?![-=/]))?"
    pattern = rf"""
        (?P<result>{_RESULT}|1-O|O-1)
      | (?P<castling>[O0o]-?[O0o](?:-[O0o]|[Oo]|(?<=00)0)?{check})(?!0)
      | (?P<null>(?:--(?!\+)|Z0|0000|@@@@|null|pass)\+?)
      | (?P<number>\d{{1,9}})(?P<dots>\.+|-$|$|(?=[a-h][1-8x]|{piece}|O-|@))
      | (?P<dropped>{piece}|[Ppb])?(?P<drop>@[a-h][1-8]{check})
      | (?P<piece>{piece})?(?P<squares>[a-h]?[1-8]?[-xX:]?[a-h][1-8])
        (?:(?<=[18])[=/]?\(?(?P<promotion>{piece}|b)\)?(?![a-hx]?[1-8](?![-/]|\d*\.)))?
        (?P<colon>:)?(?P<check>{check})
      | (?P<files>[a-h][x:]?[a-h])(?:=?(?P<promotion2>{piece}))?(?P<check2>{check})(?![^\W\d])
      | \$(?P<nag>\d{{1,3}})(?!\d)
      | (?P<glyph>{glyph})(?![^\W\d])
      | (?P<dots2>\.{{2,}})
      | e\.?p\.?(?!\w) | e\.$ | p\.$ | [.,+\#]
    """
    return re.compile(pattern, re.VERBOSE | re.ASCII), letters


def _split_word(part: str, language: str) -> list[Token] | None:
    """The tokens that make up the whole word, or None if some part of it is no token."""
    pattern, letters = _token_pattern(language)
    tokens: list[Token] = []
    at = 0
    while at < len(part):
        found = pattern.match(part, at)
        if not found:
            return None
        try:
            tokens += _tokens_of_match(found, letters)
        except ValueError:
            return None
        at = found.end()
    return tokens


def _tokens_of_match(found: re.Match[str], letters: dict[str, str]) -> Iterator[Token]:
    if found["result"]:
        yield Token(RESULT, result=standard_result(found["result"]) or "*")
    elif found["castling"] or found["null"]:
        yield Token(MOVE, spellings=((found["castling"] or "--").encode(),))
    elif found["number"]:
        yield Token(NUMBER, int(found["number"]), len(found["dots"]))
    elif found["dots2"]:
        yield Token(NUMBER, dots=len(found["dots2"]))
    elif found["drop"]:
        piece = letters.get(found["dropped"], found["dropped"] or "")
        yield Token(MOVE, spellings=((piece + found["drop"]).encode(),))
    elif found["squares"]:
        yield _move_token(found, letters)
    elif found["files"]:
        origin, target = found["files"][0], found["files"][-1]
        if abs(ord(origin) - ord(target)) != 1:
            raise ValueError("a pawn captures only on the next file")
        ending = letters.get(found["promotion2"], "") + found["check2"]
        spellings = tuple(f"{origin}x{target}{rank}{ending}".encode() for rank in range(1, 9))
        yield Token(MOVE, style=ANY_RANK, spellings=spellings)
    elif found["nag"]:
        yield Token(NAG, int(found["nag"]))
    elif found["glyph"]:
        yield Token(NAG, _GLYPHS[found["glyph"]])


def _move_token(found: re.Match[str], letters: dict[str, str]) -> Token:
    piece, promotion = found["piece"] or "", found["promotion"] or ""
    rest = found["squares"] + letters.get(promotion, promotion.upper()) + found["check"]
    may_be_bishop = not piece and rest[0] == "b" and not rest[1].isdigit()
    if may_be_bishop and letters.get("B") == "B":
        return Token(MOVE, style=PAWN_FIRST, spellings=(rest.encode(), f"B{rest[1:]}".encode()))
    english = {"", *"KQRBNkqrbn", *_FIGURINES}
    style = AS_WRITTEN if piece in english and promotion in english else FOREIGN
    return Token(MOVE, style=style, spellings=((letters.get(piece, "") + rest).encode(),))
