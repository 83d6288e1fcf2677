"""The grammars that name squares by coordinates: algebraic of every length and language, the old
German with its daggers, and ICCF's digits.
"""

import re
from collections.abc import Iterator

from regence.board.piece import BISHOP, KNIGHT, PAWN, QUEEN, ROOK
from regence.board.text.piece_letters import ENGLISH, LANGUAGES
from regence.notation.grammars.descriptive import KINDS
from regence.notation.move_pattern import ALL_FILES, Man, Meaning, Place

FIGURINES = dict(zip("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNP" * 2, strict=True))
ICCF_PROMOTIONS = (QUEEN, ROOK, BISHOP, KNIGHT)  # from the digit 1

_MARKS = r"""
    (?P<marks>(?:\ ?(?: (?:\n\ *)?[:†‡\#≠] | \+(?![-=/]) | e\.?\ ?p\b\.?
                      | \(?(?:(?:dis|dbl)\.?\ ?)?(?:ch|mate|matt?)\b\.?\)? )){0,3})
    (?:\ ?\(?(?P<glyph>[!?]{1,2})\)?)?(?![^\W_])"""


class Algebraic:
    def __init__(self, language: str) -> None:
        self.name = f"algebraic-{language.lower()}"
        self._letters = LANGUAGES[language] | FIGURINES
        self._letters |= {"Kt": "N", "S": "N", "P": "P"} if language == ENGLISH else {}
        self._letters |= {"Sp": "N", "B": "P"} if language == "German" else {}
        man = "|".join(sorted(self._letters, key=len, reverse=True))
        gap = r"\ ?(?:\n[ \t]*)?"
        self._pattern = re.compile(
            rf"""
            (?: (?P<castles>[O0o](?:{gap}[-–—]{{1,2}}{gap}[O0o]){{1,2}})
              | (?:(?P<wing>[Kk]urze|[Ll]ange)\ )?(?P<castling>[Rr]och(?:ade|ie?rt))
              | (?P<passes>passes)
              | (?:(?P<man>{man})\.?{gap})?
                (?: (?:(?P<file>[a-h]){gap})?(?:(?P<rank>[1-8]){gap})?
                    (?P<sign>[-–—]{{1,2}}|[x×X:]|n(?:immt|\.)){gap}
                  | (?P<file2>[a-h])?(?P<rank2>[1-8])? )
                (?P<to_file>[a-h])(?:{gap}(?P<to_rank>[1-8]))?
                (?: (?<=[18]) (?:\ ?[=/(]\ ?|\ (?=\w\w?(?:\s[\s\d:†‡]|[.,;]|\s?$)))?
                    (?P<promotion>{man})\)?)?
            ) {_MARKS}""",
            re.VERBOSE,
        )

    def parses(self, text: str, at: int) -> Iterator[tuple[int, Meaning]]:
        found = self._pattern.match(text, at)
        if found and (meaning := self._meaning(found)):
            yield found.end(), meaning

    def _meaning(self, found: re.Match[str]) -> Meaning | None:
        marks = found["marks"]
        mate = bool(re.search("[#≠]|mat", marks))
        # The double dagger was a capture with check, and later a mate. Both are checks.
        check = mate or bool(re.search(r"[†‡+]|ch", marks))
        meaning = Meaning(
            check=check, mate=mate, en_passant="p" in marks, glyph=found["glyph"] or ""
        )
        if found["castles"]:
            return meaning._replace(
                castles=True, kingside=len(re.findall("[O0o]", found["castles"])) == 2
            )
        if found["castling"]:
            return meaning._replace(
                castles=True, kingside="urz" in found["wing"] if found["wing"] else None
            )
        if found["passes"]:
            return meaning._replace(passes=True)

        file, rank = found["file"] or found["file2"], found["rank"] or found["rank2"]
        captures = True if ":" in marks or (found["sign"] or "-")[0] in "x×X:n" else None
        kind = (
            KINDS[self._letters[found["man"]]] if found["man"] else None if file and rank else PAWN
        )
        target = _place(found["to_file"], found["to_rank"])
        if kind == PAWN and not (file or captures):
            file = found["to_file"]  # a step
        if not found["man"] and not file and (rank or found["sign"]):
            return None
        if not found["to_rank"]:  # only a pawn's capture, as in "ed", may leave it out
            if kind != PAWN or not file or abs(ord(file) - ord(found["to_file"])) != 1:
                return None
            captures = True
        promotion = KINDS[self._letters[found["promotion"]]] if found["promotion"] else None
        return meaning._replace(
            mover=Man(kind, place=_place(file, rank) if file or rank else None),
            target=target,
            captures=captures,
            promotion=promotion,
            promotes=promotion is not None,
        )


def _place(file: str | None, rank: str | None) -> Place:
    return Place(1 << ord(file) - ord("a") if file else ALL_FILES, int(rank) - 1 if rank else None)


class Numeric:
    name = "iccf"
    _pattern = re.compile(r"([1-8])([1-8])[-–]?([1-8])([1-8])([1-4])?(?![^\W_])(?: ?([!?]{1,2}))?")

    def parses(self, text: str, at: int) -> Iterator[tuple[int, Meaning]]:
        if found := self._pattern.match(text, at):
            origin, target = (Place(1 << int(found[n]) - 1, int(found[n + 1]) - 1) for n in (1, 3))
            promotion = ICCF_PROMOTIONS[int(found[5]) - 1] if found[5] else None
            yield (
                found.end(),
                Meaning(
                    Man(place=origin),
                    target,
                    promotion=promotion,
                    promotes=bool(promotion),
                    glyph=found[6] or "",
                ),
            )
