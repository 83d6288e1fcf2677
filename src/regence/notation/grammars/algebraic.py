"""The grammars that name squares by their coordinates.

They cover short and long algebraic notation in every language, the old German notation with its
daggers, and ICCF's digits.
"""

import re
from collections.abc import Iterator

from regence.board.piece import BISHOP, KNIGHT, PAWN, QUEEN, ROOK, PieceType
from regence.board.text.piece_letters import ENGLISH, LANGUAGES
from regence.notation.grammars.descriptive import PIECE_TYPES
from regence.notation.move_pattern import ALL_FILES, MovePattern, PiecePattern, SquarePattern

FIGURINES = dict(zip("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNP" * 2, strict=True))
ICCF_PROMOTIONS = (QUEEN, ROOK, BISHOP, KNIGHT)  # These are the digits 1 to 4.

_MARKS = r"""
    (?P<marks>(?:\ ?(?: (?:\n\ *)?[:†‡\#≠] | \+(?![-=/]) | e\.?\ ?p\b\.?
                      | \(?(?:(?:dis|dbl)\.?\ ?)?(?:ch|mate|matt?)\b\.?\)? )){0,3})
    (?:\ ?\(?(?P<glyph>[!?]{1,2})\)?)?(?![^\W_])"""


class AlgebraicGrammar:
    """Algebraic notation with the piece letters of one language."""

    def __init__(self, language: str) -> None:
        self.name = f"algebraic-{language.lower()}"
        self._letters = LANGUAGES[language] | FIGURINES
        if language == ENGLISH:
            self._letters |= {"Kt": "N", "S": "N", "P": "P"}
        elif language == "German":
            self._letters |= {"Sp": "N", "B": "P"}
        piece = "|".join(sorted(self._letters, key=len, reverse=True))
        gap = r"\ ?(?:\n[ \t]*)?"
        self._regex = re.compile(
            rf"""
            (?: (?P<castles>[O0o](?:{gap}[-–—]{{1,2}}{gap}[O0o]){{1,2}})
              | (?:(?P<wing>[Kk]urze|[Ll]ange)\ )?(?P<castling>[Rr]och(?:ade|ie?rt))
              | (?P<passes>passes)
              | (?:(?P<piece>{piece})\.?{gap})?
                (?: (?:(?P<file>[a-h]){gap})?(?:(?P<rank>[1-8]){gap})?
                    (?P<sign>[-–—]{{1,2}}|[x×X:]|n(?:immt|\.)){gap}
                  | (?P<file2>[a-h])?(?P<rank2>[1-8])? )
                (?P<to_file>[a-h])(?:{gap}(?P<to_rank>[1-8]))?
                (?: (?<=[18]) (?:\ ?[=/(]\ ?|\ (?=\w\w?(?:\s[\s\d:†‡]|[.,;]|\s?$)))?
                    (?P<promotion>{piece})\)?)?
            ) {_MARKS}""",
            re.VERBOSE,
        )

    def parse_prefixes(self, text: str, at: int) -> Iterator[tuple[int, MovePattern]]:
        found = self._regex.match(text, at)
        pattern = self._to_pattern(found) if found else None
        if found and pattern:
            yield found.end(), pattern

    def _to_pattern(self, found: re.Match[str]) -> MovePattern | None:
        marks = found["marks"]
        mate = bool(re.search("[#≠]|mat", marks))
        # The double dagger was a capture with check, and later a mate. Both are checks.
        check = mate or bool(re.search(r"[†‡+]|ch", marks))
        pattern = MovePattern(
            check=check, mate=mate, en_passant="p" in marks, glyph=found["glyph"] or ""
        )
        if found["castles"]:
            kingside = len(re.findall("[O0o]", found["castles"])) == 2
            return pattern._replace(castles=True, kingside=kingside)
        if found["castling"]:
            is_short = found["wing"].lower() == "kurze" if found["wing"] else None
            return pattern._replace(castles=True, kingside=is_short)
        if found["passes"]:
            return pattern._replace(passes=True)
        return self._add_squares(pattern, found)

    def _add_squares(self, pattern: MovePattern, found: re.Match[str]) -> MovePattern | None:
        """Complete the pattern of an ordinary move, or return None if its parts make no move."""
        file = found["file"] or found["file2"]
        rank = found["rank"] or found["rank2"]
        has_capture_sign = ":" in found["marks"] or (found["sign"] or "-")[0] in "x×X:n"
        captures = True if has_capture_sign else None
        piece_type = self._piece_type(found["piece"])
        if piece_type is None and not (file and rank):  # With both squares, it may be any piece.
            piece_type = PAWN
        if piece_type == PAWN and not (file or captures):
            file = found["to_file"]
        if not found["piece"] and not file and (rank or found["sign"]):
            return None
        if not found["to_rank"]:  # Only a pawn's capture, as in "ed", may leave the rank out.
            if piece_type != PAWN or not file or abs(ord(file) - ord(found["to_file"])) != 1:
                return None
            captures = True
        promotion = self._piece_type(found["promotion"])
        origin = _square_pattern(file, rank) if file or rank else None
        return pattern._replace(
            mover=PiecePattern(piece_type, square=origin),
            target=_square_pattern(found["to_file"], found["to_rank"]),
            captures=captures,
            promotion=promotion,
            promotes=promotion is not None,
        )

    def _piece_type(self, letter: str | None) -> PieceType | None:
        return PIECE_TYPES[self._letters[letter]] if letter else None


def _square_pattern(file: str | None, rank: str | None) -> SquarePattern:
    files = 1 << (ord(file) - ord("a")) if file else ALL_FILES
    return SquarePattern(files, int(rank) - 1 if rank else None)


class IccfGrammar:
    """The numeric notation of correspondence chess, in which e2-e4 is 5254."""

    name = "iccf"
    _regex = re.compile(r"([1-8])([1-8])[-–]?([1-8])([1-8])([1-4])?(?![^\W_])(?: ?([!?]{1,2}))?")

    def parse_prefixes(self, text: str, at: int) -> Iterator[tuple[int, MovePattern]]:
        found = self._regex.match(text, at)
        if not found:
            return
        origin = SquarePattern(1 << (int(found[1]) - 1), int(found[2]) - 1)
        target = SquarePattern(1 << (int(found[3]) - 1), int(found[4]) - 1)
        promotion = ICCF_PROMOTIONS[int(found[5]) - 1] if found[5] else None
        pattern = MovePattern(
            PiecePattern(square=origin),
            target,
            promotion=promotion,
            promotes=bool(promotion),
            glyph=found[6] or "",
        )
        yield found.end(), pattern
