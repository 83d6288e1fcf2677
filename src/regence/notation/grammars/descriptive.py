"""The grammar of descriptive notation, in English and in the Romance languages.

Words and signs are first reduced to one symbol each, so that every period and spelling meets the
same small grammar. `K. Kt. to B's 3d. (ch.)` becomes `KN-B3(+)`, and so does `CR3A+` in effect.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from regence.board.piece import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from regence.notation.move_pattern import (
    ALL_FILES,
    KINGSIDE_FILES,
    QUEENSIDE_FILES,
    MovePattern,
    PiecePattern,
    SquarePattern,
)

PIECE_TYPES = {"K": KING, "Q": QUEEN, "R": ROOK, "B": BISHOP, "N": KNIGHT, "P": PAWN}
# These are the sets of files that are named after each piece.
FILES = {"R": 0x81, "N": 0x42, "B": 0x24, "Q": 0x08, "K": 0x10}
_WINGS = {"K": KINGSIDE_FILES, "Q": QUEENSIDE_FILES}
_MAX_SYMBOLS = 24
_END_OF_RANK = r"(?!\d|/2|[-–]0(?![-–]))"  # The digit must not be the start of a result.

# The pieces and ranks are their own symbols. These are the others:
#   -  to           x  takes        +  check        #  mate         e  en passant
#   C  castles      q  queens       b  becoming     i  interposes   m  moves
#   o  one square   w  two squares  z  passes       u  the same     d  doubled
#   s  square       h  his, her     a  adverse      t  at           y  a filler word
_SIGNS = {
    "C": r"[O0o](?: ?[-–—]{1,2}\s*[O0o]){2}(?P<long>)|[O0o] ?[-–—]{1,2}\s*[O0o](?P<short>)",
    "-": r"[-–—]{1,2}(?![-–—])",
    "x": r"[x×X](?![b-z]{2})|\*(?= ?[A-Z])",
    "#": r"\#|\+\+",
    "+": r"\+(?![-=/])|†",
    "e": r"e\.? ?p\b\.?|ep\b",
    "(": r"\(", ")": r"\)", "/": r"/", "=": r"=", ",": r"[,:;]", "!": r"[!?]{1,2}",
}  # fmt: skip
_ENGLISH_WORDS = {
    "C": r"[Cc]astl(?:es|ed|e|ing|s)|Cas\b|CASTLES",
    "q": r"[Qq]ueens\b(?!['’])|queening",
    "b": r"becom(?:es|ing)|(?:and )?(?:makes|making|claims|claiming|queened as)"
    r"|2d(?=\.? Q)(?<=\(2d)",
    "i": r"interposes|covers",
    "m": r"moves|retreats|retires|advances|removes",
    "z": r"passes",
    "u": r"(?:The same|Same|Ditto|Do)(?=\.|$|\n)",
    "x": r"takes?|tks|TAKES|Takes|captures|taking",
    "#": r"(?i:(?:giv(?:ing|es) )?(?:check-? ?)?mat(?:es|e|ing))(?! in\b)|[Cc]h\.? ?m\b",
    "+": r"(?i:(?:and )?(?:giv(?:ing|es) )?"
    r"(?:(?:dis(?:c|cov|covered|covering)?|db?le?|doub(?:le)?)\.? ?)?"
    r"(?:check(?:s|ing)?|chg|ch))",
    "e": r"en\s*passant|in\s+passing|i\. ?p\b",
    "d": r"doubled",
    "y": r"(?:side|wing|on|with|the|squares|steps?|forward|best|forced)\b|a(?= [A-Z])",
    "t": r"at|from",
    "-": r"to|TO|To",
    "h": r"his|her|its",
    "a": r"adv(?:erse|ersary['’]s)?|opponent['’]s|enemy['’]s",
    "s": r"(?i:sq(?:uare|r)?)|home",
    "o": r"one",
    "w": r"two",
    "N": r"(?i:knight)|Knt|K[tT](?!akes|o(?!n))|N|S|[♘♞]",
    "K": r"(?i:king)|K|[♔♚]",
    "Q": r"(?i:queen)|Qu?|[♕♛]",
    "R": r"(?i:rook)|Rk?|[♖♜]",
    "B": r"(?i:bishop)|Bp?|[♗♝]",
    "P": r"(?i:pawn)|P|[♙♟]",
} | {
    str(rank): rf"{word}|{rank}(?:st|nd|rd|th|d)?{_END_OF_RANK}"
    for rank, word in enumerate("first second third fourth fifth sixth seventh eighth".split(), 1)
}
_ROMANCE_WORDS = {
    "C": r"(?i:enro(?:que|ca|c)|roque|roq|arrocc[oa])",
    "K": r"(?i:corto|petit|rey|roi|rei|re)\b|R|[♔♚]",
    "Q": r"(?i:largo|lungo|grand|dam[ae]|donna|reina)\b|D|[♕♛]",
    "x": r"toma|prende?|pr\b|por\b|per\b|:(?= ?[A-Z])",
    "#": r"(?i:(?:jaque |scacco |échec et )?mat(?:e|to)?)\b",
    "+": r"(?i:jaque|jaq|j|[ée]chec|[ée]ch|scacco|sc|xeque)\b",
    "e": r"a\.? ?p\b|al paso|en passant|al varco",
    "s": r"(?:casilla|case|casa|c)\b",
    "y": r"(?:et|del|della|de la|de|du|di|sa|su|la|[aà])\b",
    "R": r"(?i:torre|tour)\b|T|[♖♜]",
    "B": r"(?i:alfil|alfiere|fou|bispo)\b|[AFB]|[♗♝]",
    "N": r"(?i:caballo|cavalier|cavall?o)\b|C|[♘♞]",
    "P": r"(?i:pe[oó]n|pion|pedone|peão)\b|P|[♙♟]",
} | {str(rank): rf"{rank}(?:\.?[ªº°]|[ae]\b|me\b|re\b)?{_END_OF_RANK}" for rank in range(1, 9)}

_ENDING = r"""
    (?P<promotion>[,(=/]*(?:q|(?:by?)?[QRBN](?=\)|$|[(,+\#!]))\)?(?<![1-8PsowRBNQK,)][QRBN]))??
    (?P<marks>(?:,?\(?(?:[+\#e!]|y(?=\)))(?:,?[+\#e!y])*\)?|,y\))*)"""
_CASTLING = r"(?P<castles>C)(?:(?P<sign>[KQ])\.|\(?y*h?R?(?P<side>[KQ])R?y*\)?)?"
_ENGLISH_SYNTAX = rf"""
    (?: {_CASTLING} | (?P<passes>z)
      | (?P<mover>[KQ]?[RNB]?P|[KQ]?[RNB]|[KQ])
        (?: [(/]t?(?P<origin>[KQ]?[RNB]?[1-8s]?)\)? | t(?P<from>[KQ]?[RNB]?[1-8s]) )?
        (?: m?(?:-y?)?(?P<target> a?h?(?:[KQ]?[RNB]|[KQ]|(?<=[-yah]))(?:[1-8]s?|s)
                          | (?<=-)a?h?(?:[KQ]?[RNB]|[KQ]) )
          | x y?a?(?P<doubled>d)?(?P<victim>[KQ]?[RNB]?P|[KQ]?[RNB]|Q)
            (?: \([ty]?(?P<place>[KQ]?[RNB]?[1-8s])\) | [/ty](?P<at>[KQ]?[RNB]?[1-8s]) )?
          | (?P<action>m?[ow][ys]?|[imx]|(?=[,(]*[qb+\#])) )
    ) {_ENDING}"""
_ROMANCE_SYNTAX = rf"""
    (?: (?P<wing>[KQ])?{_CASTLING}
      | (?P<mover>P[RNB]?[KQ]?|[RNB][KQ]?|[KQ])
        (?: \((?P<origin>[1-8]?[RNB]?[KQ]?)\) )?
        (?: -?(?P<target>[1-8](?:[RNB][KQ]?|[KQ])?)
          | x(?P<victim>P[RNB]?[KQ]?|[RNB][KQ]?|Q)(?: \((?P<place>[1-8][RNB]?[KQ]?)\) )? )
    ) {_ENDING}"""


class DescriptiveGrammar:
    """`backwards` is the Romance order, with the rank before the file and the wing last."""

    def __init__(self, name: str, words: dict[str, str], syntax: str, *, backwards: bool) -> None:
        self.name = name
        self.backwards = backwards
        self.syntax = re.compile(syntax, re.VERBOSE)
        self._symbols = [*_SIGNS, *words]
        spellings = [*_SIGNS.values(), *words.values()]
        any_word = "|".join(f"(?P<s{index}>{regex})" for index, regex in enumerate(spellings))
        # A full stop or a possessive belongs to the word before it. A blank line ends a move.
        self._word = re.compile(
            rf"[ \t]*\n?[ \t]*(?:{any_word})(?:\.?['’][sS]|(?<=[KQRBt])s\b)?(?:\.(?!\.))?"
        )

    def parse_prefixes(self, text: str, at: int) -> Iterator[tuple[int, MovePattern]]:
        """Each move that can start at `at`, as its end and its pattern. The shortest is first."""
        symbols = glyph = ""
        while len(symbols) < _MAX_SYMBOLS:
            word = self._word.match(text, at)
            if not word:
                return
            at = word.end()
            symbol = self._symbols[int((word.lastgroup or "")[1:])]
            symbols += symbol
            if symbol == "!":
                glyph = word[0].strip(" \t\n.")
            elif word["long"] is not None:
                symbols += "Q."
            elif word["short"] is not None:
                symbols += "K."
            if symbols[0] not in "KQRBNPCzu":
                return
            if text[at - 1].isalnum() and text[at : at + 1].isalnum():
                continue  # A move cannot end inside a word.
            if pattern := _parse_symbols(self, symbols):
                yield at, pattern._replace(glyph=glyph) if glyph else pattern


@lru_cache(maxsize=1 << 14)
def _parse_symbols(grammar: DescriptiveGrammar, symbols: str) -> MovePattern | None:
    if symbols == "u":
        return MovePattern(repeats_last=True)
    parts = _split_symbols(grammar, symbols)
    if parts is None:
        return None
    marks = parts.get("marks", "")
    pattern = MovePattern(
        check="+" in marks or "#" in marks, mate="#" in marks, en_passant="e" in marks
    )
    if "mover" in parts:
        return _add_mover(pattern, parts)
    if "promotion" in parts:
        return None
    side = parts.get("sign") or parts.get("side") or parts.get("wing")
    kingside = side == "K" if side else None
    return pattern._replace(castles="castles" in parts, passes="passes" in parts, kingside=kingside)


def _split_symbols(grammar: DescriptiveGrammar, symbols: str) -> dict[str, str] | None:
    """The parts of the move by their names in the syntax, each in the English order."""
    if symbols.count("(") != symbols.count(")"):
        return None
    if grammar.backwards:
        if symbols[-1] in "ys":
            return None
        # "Case du roi" is the first rank, unless a number comes before it.
        symbols = re.sub(r"(?<![1-8])s", "1", symbols.replace("y", "")).replace("s", "")
    found = grammar.syntax.fullmatch(symbols)
    if not found:
        return None
    parts = {name: text for name, text in found.groupdict().items() if text}
    if grammar.backwards:
        for name in parts.keys() & {"mover", "origin", "target", "victim", "place"}:
            parts[name] = parts[name][::-1]
    return parts


def _add_mover(pattern: MovePattern, parts: dict[str, str]) -> MovePattern | None:
    """Complete the pattern of an ordinary move, or return None if its parts make no move."""
    mover = _piece_pattern(parts["mover"], parts.get("origin") or parts.get("from"))
    action = parts.get("action", "")
    pattern = pattern._replace(mover=mover, interposes=action == "i")
    if "o" in action:
        pattern = pattern._replace(steps=1)
    elif "w" in action:
        pattern = pattern._replace(steps=2)
    elif action == "x":
        pattern = pattern._replace(captures=True)
    elif "target" in parts:
        target = _square_pattern(parts["target"], is_target=True)
        pattern = pattern._replace(target=target, captures=False)
    elif "victim" in parts:
        victim = _piece_pattern(parts["victim"], parts.get("place") or parts.get("at"))
        pattern = pattern._replace(
            victim=victim._replace(doubled="doubled" in parts), captures=True
        )
    if "promotion" in parts:
        if mover.piece_type != PAWN:
            return None
        letter = re.sub("[^QRBN]", "", parts["promotion"]) or "Q"
        return pattern._replace(promotes=True, promotion=PIECE_TYPES[letter])
    return None if pattern.is_vague and not (action or pattern.check) else pattern


def _files_named(initials: str) -> int:
    if len(initials) == 2:
        return _WINGS.get(initials[0], 0) & FILES[initials[1]]
    return FILES[initials] if initials else ALL_FILES


def _piece_pattern(initials: str, square: str | None) -> PiecePattern:
    prefix = initials[:-1]
    piece_type = PIECE_TYPES[initials[-1]]
    files = _files_named(prefix) if piece_type == PAWN else _WINGS.get(prefix, ALL_FILES)
    return PiecePattern(piece_type, files, _square_pattern(square) if square else None)


def _square_pattern(symbols: str, *, is_target: bool = False) -> SquarePattern:
    initials = re.sub("[^KQRBN]", "", symbols)
    rank = None
    if digit := re.search("[1-8]", symbols):
        rank = int(digit[0]) - 1
    elif is_target or "s" in symbols:
        rank = 0
    if "a" in symbols and rank is not None:
        rank = 7 - rank
    return SquarePattern(
        _files_named(initials),
        rank,
        relative=True,
        own_file=is_target and not initials,
        own_wing="h" in symbols and initials in ("R", "N", "B"),
    )


ENGLISH = DescriptiveGrammar("descriptive", _ENGLISH_WORDS, _ENGLISH_SYNTAX, backwards=False)
ROMANCE = DescriptiveGrammar("romance", _ROMANCE_WORDS, _ROMANCE_SYNTAX, backwards=True)
