"""What the words after a score say: the result, and whether a move among them was not read."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regence.board.piece import BLACK, WHITE, Color
from regence.notation.books.headings import BLACK_WORDS, WHITE_WORDS, is_supposed
from regence.notation.books.printed import ASIDE
from regence.pgn.parser.lenient_tokens import result_meant

_SIDE = rf"(?:(?P<white>{WHITE_WORDS})|(?P<black>{BLACK_WORDS}))"
_SUBJECT = rf"\b{_SIDE}\s+(?:\w+\s+){{0,2}}?"
# After "wins" or "loses", it shows that the game is meant, and not a pawn.
_THE_GAME = r"(?=\s*(?:[^\w\s]|$)| (?:the game|in|easily|by|on|with|next|after|eventually)\b)"
_RESIGNS = re.compile(
    rf"(?i)(?:{_SUBJECT})?\b(?:resign(?:s|ed)|surrender(?:s|ed)|abandon\w*"
    r"|gave up|gives up|se rinden|giebt auf|gibt auf)"
)
_WINS = re.compile(
    rf"(?i)(?:{_SUBJECT}|\band\s+(?:\w+ly\s+)?)"
    rf"(?:wins|won|(?:check)?mates|(?<!\bis )(?<!\bwas )mated(?= in | by force)){_THE_GAME}"
)
# "White is lost" is an opinion. "And lost on time" may be said of either side.
_LOSES = re.compile(
    rf"(?i)(?:{_SUBJECT}|\b(?:and|but)\s+(?:\w+ly\s+)?(?!\w+ on time))(?<!\bis )(?<!\bwas )"
    rf"(?:(?:loses|lost|forfeit(?:s|ed)|(?:is|was) (?:check)?mated){_THE_GAME}"
    r"|(?:exceed|overstepp?)(?:s|ed) the time|r[au]ns? out of time)"
)
_DECIDED_BY = re.compile(rf"(?i)\bgame (?:\w+ ){{1,3}}(?:(?P<won>won)|lost) by {_SIDE}\b")
_NAMED_SIDE = re.compile(rf"(?i)\b{_SIDE}\b(?!['’])")
_OF_A_RESULT = re.compile(
    rf"(?i)\b(?:(?:wins?|won|loses?|lost|drew|draws?|drawn|mated|defeated|beaten){_THE_GAME}"
    r"|resign\w*|forfeit\w*|victor(?:y|ious)|flag fell|time[- ]limit)"
)
_DRAWN = re.compile(
    r"(?i)\bdrawn\b(?! (?:to|up|from|out|into|away|off|back)\b)"
    r"|(?:^|\b(?:as|in|to|declared|agreed|is|was) a |and )draws?\b|\bdraw was agreed|"
    rf"\b(?:drew|(?:{WHITE_WORDS}|{BLACK_WORDS}) draws){_THE_GAME}|"
    r"\btablas\b|\bremis\b|\bnulle\b|\bpatta\b"
)
_GIVEN_UP_AS_DRAWN = re.compile(r"(?i)\babandoned as (?:a draw|drawn)")
_DENIED = re.compile(r"(?i)\b(?:not|never|refus\w+|declin\w+)\b")
_MARKER = re.compile(r"(?<!\S)(?:1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½|\*)(?![^\s.])")
# All that may stand before "resigns" or "and wins", for the side to follow from the last move.
_NO_SUBJECT = re.compile(
    r"(?i)(?:[\W\d_]|(?<=\[)[a-z]|\b(?:and|then|now|here|etc|c|y|et|und|his|the|opponent|adversary)\b)*"
)

_ASIDES = re.compile(rf"(?:[\s,;.]|{ASIDE.pattern})*")
# "(12)" is a move's number, but "(12." opens a variation.
_NUMBER = (
    r"(?:\((?=\d+\)))?(?P<number>\d{1,3})(?:[.),]|(?=[ A-Z]))"
    r"(?P<dots>(?: *[.…_–—-]){2,})?[. \t]*"
)
_CELL = r"(?P<cell>[^\s,;]+(?: [^\s,;]+){0,7})"
_NEXT_CELL = re.compile(rf"(?:{_NUMBER}\n? *)?{_CELL}")
_NUMBERED_CELL = re.compile(rf"(?m)(?:^ ?|(?<=  ))(?={_NUMBER}{_CELL}?)")
_NUMBERED_RESULT = re.compile(rf"(?i)\W*{_NUMBER}(?:resign|aband)")
_CLOSING_WORDS = re.compile(
    r"(?i)(?:^| )(?:resign|aband|rinde|gie?bt|drawn?\b|any|wins|white|black|1[-–]0|0[-–]1|1/2"
    r"|(?:and|etc|or|mates?|remis|nulle|tablas|patta)\b|&c|[½*]).*"
)
_PIECE = re.compile(r"(?:King|Queen|Rook|Bishop|Knight|Pawn|Castles)\b|[♔-♟]|[O0o] ?[-–—]")
_WORD = re.compile(
    r"\W*(?:(?=\w*[aeiouyAEIOU])[^\W\d][a-zà-ÿ'’-]+|(?=\w*[AEIOU])[A-Z'’]{3,}|[MD]r|[AaIy])?\W*"
)
_LONGEST_QUOTE = 80  # characters
_LONGEST_MOVE = 6  # words
_LONGEST_APART = 12  # characters of a move that has no number, and starts a paragraph


class Result(NamedTuple):
    value: str
    words: str  # that it is read from
    rests_on_turn: bool = False  # they name no side, so it depends on who moved last
    is_guess: bool = False  # they may be about somebody or something else


def result_in(closing: str, to_move: Color, players: Mapping[Color, str] = {}) -> Result | None:
    """From the words just after the last move."""
    if marker := _MARKER.search(closing):
        return Result(result_meant(marker[0]) or "*", marker[0])
    # In "should have won, but the game was drawn", the second half tells what happened.
    supposed, but, told = closing.partition(" but ")
    if but and re.search(r"(?i)\b(?:should|could|might|ought to) have\b", supposed):
        return _told_after(supposed, told, to_move, players)
    if is_supposed(re.split(r"[.;] |, (?:because|for|as|since)\b", closing)[0]):
        return None
    for side, name in players.items():
        closing = _with_side_named(closing, name, side, players.get(not side, ""))
    if found := _GIVEN_UP_AS_DRAWN.search(closing):
        return Result("1/2-1/2", found[0])
    if (found := _DECIDED_BY.search(closing)) and not _is_doubtful(closing, found):
        return Result("1-0" if bool(found["white"]) == bool(found["won"]) else "0-1", found[0])
    # "Resigns" stands in the place of a move, but "and wins" or "and loses" goes on from one.
    for pattern, wins, implied in (
        (_RESIGNS, False, to_move),
        (_WINS, True, not to_move),
        (_LOSES, False, not to_move),
    ):
        found = pattern.search(closing)
        if not found or (pattern is _LOSES and _is_doubtful(closing, found)):
            continue
        named = WHITE if found["white"] else BLACK if found["black"] else None
        lacks_subject = named is None and not _NO_SUBJECT.fullmatch(closing, 0, found.start())
        if lacks_subject:
            named = _only_side_in(_sentence_to(closing, found))
        side = implied if named is None else named
        is_guess = lacks_subject or _is_doubtful(closing, found)
        return Result("1-0" if side == wins else "0-1", found[0], named is None, is_guess)
    found = _DRAWN.search(closing)
    return found and Result("1/2-1/2", found[0], is_guess=_is_doubtful(closing, found))


def words_of_a_result(closing: str) -> str:
    """The clause that speaks of winning, losing or drawing, where `result_in` finds nothing."""
    found = _OF_A_RESULT.search(closing)
    return _sentence_to(closing, found)[-_LONGEST_QUOTE:].strip() if found else ""


def _told_after(
    supposed: str, told: str, to_move: Color, players: Mapping[Color, str]
) -> Result | None:
    if re.search(r"(?i)\bif\b", supposed):
        return None
    side = _only_side_in(supposed)
    if side is not None and re.match(r"(?:\w+ly )?(?:lost|resigned)\b", told):
        told = f"{'White' if side else 'Black'} {told}"
    result = result_in(told, to_move, players)
    return None if result and result.rests_on_turn else result


def _only_side_in(words: str) -> Color | None:
    sides = {bool(found["white"]) for found in _NAMED_SIDE.finditer(words)}
    return sides.pop() if len(sides) == 1 else None


def _sentence_to(closing: str, found: re.Match[str]) -> str:
    return re.split(r"(?<=[a-z]{3})[.;] ", closing[: found.end()])[-1]


def _with_side_named(closing: str, name: str, side: Color, opponent: str) -> str:
    """In "Mr. Cole resigns", the player stands for his side."""
    words = re.findall(r"[^\W\d_]{3,}", name.partition(",")[0])
    if not words or words[-1].lower() in opponent.lower():
        return closing
    return re.sub(rf"(?i)\b{words[-1]}\b", "White" if side else "Black", closing)


def _is_doubtful(closing: str, found: re.Match[str]) -> bool:
    """Whether its sentence supposes or denies it."""
    sentence = _sentence_to(closing, found)
    return is_supposed(sentence) or bool(_DENIED.search(sentence))


def resigns_out_of_turn(closing: str, ply: int) -> bool:
    """Whether "Resigns" has the number of a later move than `ply`, so that one is missing."""
    found = _NUMBERED_RESULT.match(closing)
    return found is not None and 0 < int(found["number"]) - (ply // 2 + 1) <= 2


def like_moves(text: str, first: int, start: int, end: int, ply: int) -> Iterator[tuple[int, str]]:
    """What is set as the move of `ply` would be, after a score that ends at `start`.

    Each comes with its offset, and may be a move that is damaged beyond mending. Where columns
    stand side by side it can come earlier in the text, so numbers are looked for from `first`.
    """
    number = ply // 2 + 1
    asides = _ASIDES.match(text, start, end)
    at = asides.end() if asides else start
    label = re.search(r"\(\d+\)\s*$", text[start:at])  # which has passed for an aside
    if found := _NEXT_CELL.match(text, start + label.start() if label else at, end):
        cell = _CLOSING_WORDS.sub("", found["cell"])
        is_numbered = int(found["number"] or 0) in (number, number + 1)
        is_apart = "\n\n" in text[start:at] and len(cell) > _LONGEST_APART
        is_like = is_numbered or (_is_signs(cell) and not is_apart)
        if is_like and re.search(r"[^\W_]|[♔-♟]", cell):
            yield found.start("cell"), cell
    for found in _NUMBERED_CELL.finditer(text, first, end):
        if int(found["number"]) != number:
            continue
        if cell := _CLOSING_WORDS.sub("", found["cell"] or ""):
            if _is_signs(cell):
                yield found.start("cell"), cell
        elif "--" in (found["dots"] or "") and not found["cell"]:  # the rule of a fraction
            yield found.start("number"), text[found.start("number") : found.end("dots")]


def _is_signs(cell: str) -> bool:
    """Whether it is short, and not made of plain words as a remark is."""
    words = cell.split()
    is_plain = all(map(_WORD.fullmatch, words[:1])) and not _PIECE.match(cell)
    return len(words) <= _LONGEST_MOVE and not is_plain
