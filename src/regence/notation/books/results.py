"""Reads the words after a score: the result, and any move among them that was not read."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regence.board.piece import BLACK, WHITE, Color
from regence.notation.books.book_text import ASIDE, number_of_ply
from regence.notation.books.headings import BLACK_WORDS, WHITE_WORDS, is_hypothetical
from regence.pgn.parser.lenient_tokens import standard_result

_SIDE = rf"(?:(?P<white>{WHITE_WORDS})|(?P<black>{BLACK_WORDS}))"
_SUBJECT = rf"\b{_SIDE}\s+(?:\w+\s+){{0,2}}?"
# After "wins" or "loses", this shows that the game is meant, and not a pawn.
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
_RESULT_WORD = re.compile(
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
# If only this stands before "resigns" or "and wins", the side follows from the last move.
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
_MAX_QUOTE_CHARS = 80
_MAX_MOVE_WORDS = 6
_MAX_LONE_MOVE_CHARS = 12  # This is for a move that has no number and starts a paragraph.


class Result(NamedTuple):
    value: str
    words: str  # The words that it was read from.
    depends_on_turn: bool = False  # They name no side, so it depends on who moved last.
    is_guess: bool = False  # They may be about somebody or something else.


def find_result(closing: str, to_move: Color, players: Mapping[Color, str] = {}) -> Result | None:
    """The result that the words just after the last move state, if they state one."""
    if marker := _MARKER.search(closing):
        return Result(standard_result(marker[0]) or "*", marker[0])
    # In "should have won, but the game was drawn", the second half tells what happened.
    hypothetical, but, actual = closing.partition(" but ")
    if but and re.search(r"(?i)\b(?:should|could|might|ought to) have\b", hypothetical):
        return _result_after_but(hypothetical, actual, to_move, players)
    if is_hypothetical(re.split(r"[.;] |, (?:because|for|as|since)\b", closing)[0]):
        return None
    for side, name in players.items():
        closing = _replace_name_with_side(closing, name, side, players.get(not side, ""))
    if found := _GIVEN_UP_AS_DRAWN.search(closing):
        return Result("1/2-1/2", found[0])
    found = _DECIDED_BY.search(closing)
    if found and not _is_doubtful(closing, found):
        return Result("1-0" if bool(found["white"]) == bool(found["won"]) else "0-1", found[0])
    if decisive := _find_win_or_loss(closing, to_move):
        return decisive
    if found := _DRAWN.search(closing):
        return Result("1/2-1/2", found[0], is_guess=_is_doubtful(closing, found))
    return None


def _find_win_or_loss(closing: str, to_move: Color) -> Result | None:
    # "Resigns" stands in the place of a move, but "and wins" or "and loses" goes on from one.
    for pattern, subject_wins, implied_subject in (
        (_RESIGNS, False, to_move),
        (_WINS, True, not to_move),
        (_LOSES, False, not to_move),
    ):
        found = pattern.search(closing)
        if not found:
            continue
        is_guess = _is_doubtful(closing, found)
        if is_guess and pattern is _LOSES:
            continue
        named: Color | None = None
        if found["white"] or found["black"]:
            named = WHITE if found["white"] else BLACK
        elif not _NO_SUBJECT.fullmatch(closing, 0, found.start()):
            named = _only_side_in(_sentence_up_to(closing, found))
            is_guess = True
        subject = implied_subject if named is None else named
        winner = subject if subject_wins else not subject
        value = "1-0" if winner == WHITE else "0-1"
        return Result(value, found[0], depends_on_turn=named is None, is_guess=is_guess)
    return None


def find_result_clause(closing: str) -> str:
    """The clause that speaks of winning, losing or drawing, where `find_result` finds nothing."""
    found = _RESULT_WORD.search(closing)
    return _sentence_up_to(closing, found)[-_MAX_QUOTE_CHARS:].strip() if found else ""


def _result_after_but(
    hypothetical: str, actual: str, to_move: Color, players: Mapping[Color, str]
) -> Result | None:
    if re.search(r"(?i)\bif\b", hypothetical):
        return None
    side = _only_side_in(hypothetical)
    if side is not None and re.match(r"(?:\w+ly )?(?:lost|resigned)\b", actual):
        actual = f"{'White' if side else 'Black'} {actual}"
    result = find_result(actual, to_move, players)
    return None if result and result.depends_on_turn else result


def _only_side_in(words: str) -> Color | None:
    sides = {bool(found["white"]) for found in _NAMED_SIDE.finditer(words)}
    return sides.pop() if len(sides) == 1 else None


def _sentence_up_to(closing: str, found: re.Match[str]) -> str:
    return re.split(r"(?<=[a-z]{3})[.;] ", closing[: found.end()])[-1]


def _replace_name_with_side(closing: str, name: str, side: Color, opponent: str) -> str:
    """In "Mr. Cole resigns", replace the player's name with the side."""
    words = re.findall(r"[^\W\d_]{3,}", name.partition(",")[0])
    if not words or words[-1].lower() in opponent.lower():
        return closing
    return re.sub(rf"(?i)\b{words[-1]}\b", "White" if side else "Black", closing)


def _is_doubtful(closing: str, found: re.Match[str]) -> bool:
    """Whether the sentence only supposes the match, or denies it."""
    sentence = _sentence_up_to(closing, found)
    return is_hypothetical(sentence) or bool(_DENIED.search(sentence))


def resigns_out_of_turn(closing: str, ply: int) -> bool:
    """Whether "Resigns" has the number of a later move than `ply`, so that one is missing."""
    found = _NUMBERED_RESULT.match(closing)
    return found is not None and 0 < int(found["number"]) - number_of_ply(ply) <= 2


def find_unread_moves(
    text: str, first: int, start: int, end: int, ply: int
) -> Iterator[tuple[int, str]]:
    """Each text that stands where the move of `ply` would, with its offset.

    It may be a move that is damaged beyond repair. The score ends at `start`, but in parallel
    columns the next move can come earlier in the text, so numbers are looked for from `first`.
    """
    number = number_of_ply(ply)
    asides = _ASIDES.match(text, start, end)
    at = asides.end() if asides else start
    label = re.search(r"\(\d+\)\s*$", text[start:at])  # This number was skipped as an aside.
    found = _NEXT_CELL.match(text, start + label.start() if label else at, end)
    if found:
        cell = _CLOSING_WORDS.sub("", found["cell"])
        is_numbered = int(found["number"] or 0) in (number, number + 1)
        is_new_paragraph = "\n\n" in text[start:at] and len(cell) > _MAX_LONE_MOVE_CHARS
        may_be_move = is_numbered or (_looks_like_a_move(cell) and not is_new_paragraph)
        if may_be_move and re.search(r"[^\W_]|[♔-♟]", cell):
            yield found.start("cell"), cell
    for found in _NUMBERED_CELL.finditer(text, first, end):
        if int(found["number"]) != number:
            continue
        if cell := _CLOSING_WORDS.sub("", found["cell"] or ""):
            if _looks_like_a_move(cell):
                yield found.start("cell"), cell
        elif "--" in (found["dots"] or "") and not found["cell"]:  # It is a fraction's rule.
            yield found.start("number"), text[found.start("number") : found.end("dots")]


def _looks_like_a_move(cell: str) -> bool:
    """Whether the text is short, and is not made of plain words as a remark is."""
    words = cell.split()
    is_plain = all(map(_WORD.fullmatch, words[:1])) and not _PIECE.match(cell)
    return len(words) <= _MAX_MOVE_WORDS and not is_plain
