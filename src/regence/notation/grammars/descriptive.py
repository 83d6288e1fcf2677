"""The grammar of descriptive notation, in English and in the Romance languages.

Words and signs are first reduced to one symbol each, so that every period and spelling meets the
same small grammar. `K. Kt. to B's 3d. (ch.)` becomes `KN-B3(+)`, and so does `CR3A+` in effect.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from regence.board.piece import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from regence.notation.move_pattern import ALL_FILES, KINGS_WING, QUEENS_WING, Man, Meaning, Place

KINDS = {"K": KING, "Q": QUEEN, "R": ROOK, "B": BISHOP, "N": KNIGHT, "P": PAWN}
FILES = {"R": 0x81, "N": 0x42, "B": 0x24, "Q": 0x08, "K": 0x10}
_WINGS = {"K": KINGS_WING, "Q": QUEENS_WING}
_MOST_SYMBOLS = 24
_NO_MORE = r"(?!\d|/2|[-–]0(?![-–]))"  # after a rank, which is not the start of a result

# The symbols, besides the men and the ranks: - goes to, x takes, s "square", h "his", a "adverse",
# C castles, + check, # mate, e en passant, q queens, b "becoming", o and w one and two squares,
# i interposes, m moves, d doubled, z passes, u the same,
# t "at", y a word that adds nothing.
_SIGNS = {
    "C": r"[O0o](?: ?[-–—]{1,2}\s*[O0o]){2}(?P<long>)|[O0o] ?[-–—]{1,2}\s*[O0o](?P<short>)",
    "-": r"[-–—]{1,2}(?![-–—])",
    "x": r"[x×X](?![b-z]{2})|\*(?= ?[A-Z])",
    "#": r"\#|\+\+",
    "+": r"\+(?![-=/])|†",
    "e": r"e\.? ?p\b\.?|ep\b",
    "(": r"\(", ")": r"\)", "/": r"/", "=": r"=", ",": r"[,:;]", "!": r"[!?]{1,2}",
}  # fmt: skip
_ENGLISH = {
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
    str(rank): rf"{word}|{rank}(?:st|nd|rd|th|d)?{_NO_MORE}"
    for rank, word in enumerate("first second third fourth fifth sixth seventh eighth".split(), 1)
}
_ROMANCE = {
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
} | {str(rank): rf"{rank}(?:\.?[ªº°]|[ae]\b|me\b|re\b)?{_NO_MORE}" for rank in range(1, 9)}

_ENDING = r"""
    (?P<promotion>[,(=/]*(?:q|(?:by?)?[QRBN](?=\)|$|[(,+\#!]))\)?(?<![1-8PsowRBNQK,)][QRBN]))??
    (?P<marks>(?:,?\(?(?:[+\#e!]|y(?=\)))(?:,?[+\#e!y])*\)?|,y\))*)"""
_CASTLING = r"(?P<castles>C)(?:(?P<sign>[KQ])\.|\(?y*h?R?(?P<side>[KQ])R?y*\)?)?"
_ENGLISH_GRAMMAR = rf"""
    (?: {_CASTLING} | (?P<passes>z)
      | (?P<mover>[KQ]?[RNB]?P|[KQ]?[RNB]|[KQ])
        (?: [(/]t?(?P<origin>[KQ]?[RNB]?[1-8s]?)\)? | t(?P<from>[KQ]?[RNB]?[1-8s]) )?
        (?: m?(?:-y?)?(?P<target> a?h?(?:[KQ]?[RNB]|[KQ]|(?<=[-yah]))(?:[1-8]s?|s)
                          | (?<=-)a?h?(?:[KQ]?[RNB]|[KQ]) )
          | x y?a?(?P<doubled>d)?(?P<victim>[KQ]?[RNB]?P|[KQ]?[RNB]|Q)
            (?: \([ty]?(?P<place>[KQ]?[RNB]?[1-8s])\) | [/ty](?P<at>[KQ]?[RNB]?[1-8s]) )?
          | (?P<deed>m?[ow][ys]?|[imx]|(?=[,(]*[qb+\#])) )
    ) {_ENDING}"""
_ROMANCE_GRAMMAR = rf"""
    (?: (?P<wing>[KQ])?{_CASTLING}
      | (?P<mover>P[RNB]?[KQ]?|[RNB][KQ]?|[KQ])
        (?: \((?P<origin>[1-8]?[RNB]?[KQ]?)\) )?
        (?: -?(?P<target>[1-8](?:[RNB][KQ]?|[KQ])?)
          | x(?P<victim>P[RNB]?[KQ]?|[RNB][KQ]?|Q)(?: \((?P<place>[1-8][RNB]?[KQ]?)\) )? )
    ) {_ENDING}"""


class Grammar:
    """`backwards` is the Romance order: the rank before the file, and the wing last."""

    def __init__(self, name: str, words: dict[str, str], grammar: str, *, backwards: bool) -> None:
        self.name, self._backwards = name, backwards
        self._symbols = [*_SIGNS, *words]
        patterns = [*_SIGNS.values(), *words.values()]
        either = "|".join(f"(?P<s{n}>{pattern})" for n, pattern in enumerate(patterns))
        # A full stop or a possessive belongs to the word before it. A blank line ends a move.
        self._word = re.compile(
            rf"[ \t]*\n?[ \t]*(?:{either})(?:\.?['’][sS]|(?<=[KQRBt])s\b)?(?:\.(?!\.))?"
        )
        self._grammar = re.compile(grammar, re.VERBOSE)

    def parses(self, text: str, at: int) -> Iterator[tuple[int, Meaning]]:
        """Each way in which a move starts at `at`, with its end; the shortest first."""
        symbols, glyph = "", ""
        while len(symbols) < _MOST_SYMBOLS and (word := self._word.match(text, at)):
            at, symbol = word.end(), self._symbols[int((word.lastgroup or "")[1:])]
            glyph = word[0].strip(" \t\n.") if symbol == "!" else glyph
            symbols += symbol + (
                "Q." if word["long"] is not None else "K." if word["short"] is not None else ""
            )
            if symbols[0] not in "KQRBNPCzu":
                return
            is_whole = not (text[at - 1].isalnum() and text[at : at + 1].isalnum())
            if is_whole and (meaning := _meaning(self, symbols)):
                yield at, meaning._replace(glyph=glyph) if glyph else meaning


@lru_cache(maxsize=1 << 14)
def _meaning(grammar: Grammar, symbols: str) -> Meaning | None:
    if symbols == "u":
        return Meaning(echoes=True)
    backwards = grammar._backwards
    # "Case du roi" is the first rank, unless a number comes before it.
    plain = re.sub(r"(?<![1-8])s", "1", symbols.replace("y", "")).replace("s", "")
    found = grammar._grammar.fullmatch(plain if backwards else symbols)
    if not found or symbols.count("(") != symbols.count(")") or (backwards and symbols[-1] in "ys"):
        return None
    parts = {name: text for name, text in found.groupdict().items() if text}
    if backwards:
        parts |= {
            name: parts[name][::-1]
            for name in ("mover", "origin", "target", "victim", "place")
            if name in parts
        }
    marks = parts.get("marks", "")
    meaning = Meaning(
        check="+" in marks or "#" in marks, mate="#" in marks, en_passant="e" in marks
    )
    if "mover" not in parts:
        side = parts.get("sign") or parts.get("side") or parts.get("wing")
        if "promotion" in parts:
            return None
        return meaning._replace(
            castles="castles" in parts,
            passes="passes" in parts,
            kingside=side == "K" if side else None,
        )

    mover, deed = (
        _man(parts["mover"], parts.get("origin") or parts.get("from")),
        parts.get("deed", ""),
    )
    meaning = meaning._replace(
        mover=mover,
        interposes=deed == "i",
        steps=1 if "o" in deed else 2 if "w" in deed else 0,
        captures=True if "victim" in parts or deed == "x" else False if "target" in parts else None,
    )
    if "target" in parts:
        meaning = meaning._replace(target=_place(parts["target"], is_target=True))
    if "victim" in parts:
        victim = _man(parts["victim"], parts.get("place") or parts.get("at"))
        meaning = meaning._replace(victim=victim._replace(doubled="doubled" in parts))
    if promotion := parts.get("promotion"):
        letter = re.sub("[^QRBN]", "", promotion) or "Q"
        return (
            meaning._replace(promotes=True, promotion=KINDS[letter]) if mover.kind == PAWN else None
        )
    return None if meaning.is_vague and not (deed or meaning.check) else meaning


def _files(names: str) -> int:
    if len(names) == 2:
        return _WINGS.get(names[0], 0) & FILES[names[1]]
    return FILES[names] if names else ALL_FILES


def _man(names: str, place: str | None) -> Man:
    kind = KINDS[names[-1]]
    files = _files(names[:-1]) if kind == PAWN else _WINGS.get(names[:-1], ALL_FILES)
    return Man(kind, files, _place(place) if place else None)


def _place(symbols: str, *, is_target: bool = False) -> Place:
    names, digit = re.sub("[^KQRBN]", "", symbols), re.search("[1-8]", symbols)
    rank = int(digit[0]) - 1 if digit else 0 if is_target or "s" in symbols else None
    if "a" in symbols and rank is not None:
        rank = 7 - rank
    own_file = is_target and not names
    return Place(_files(names), rank, True, own_file, "h" in symbols and names in ("R", "N", "B"))


ENGLISH = Grammar("descriptive", _ENGLISH, _ENGLISH_GRAMMAR, backwards=False)
ROMANCE = Grammar("romance", _ROMANCE, _ROMANCE_GRAMMAR, backwards=True)
