"""Reads the text between games, to find what ends one game and what starts the next."""

import re

from regence.board.text.piece_letters import LANGUAGES
from regence.pgn.parser import lenient_tokens
from regence.pgn.parser.faults import Fault
from regence.pgn.parser.lenient_tags import is_unquoted_tag
from regence.pgn.parser.lexer import after_filler, end_of_comment, is_tag, lines_between
from regence.pgn.parser.limits import MAX_FAULTS

_TO_A_TAG = re.compile(rb'(?:[^\r\n\[]++|\[(?! *[A-Za-z]\w* *"))*+')
_LINE = re.compile(rb"[^\r\n]*")
_OPENING_WORDS = re.compile(rb"(?:\d+\.*\s+)?[^\r\n{(;*]{0,80}")
_SQUARE = re.compile(rb"(?:[a-hA-H]|\xd0[\xb0\xb5]|\xd1\x81)[1-8]|[O0]-[O0]|--")
_NUMBERED_MOVE = re.compile(rb"(?<!\d)\d{1,3}\.+ ?(?:\S{0,4}?[a-h][1-8]|O-O)")
_CONTINUES_AS_GAME = re.compile(
    rb"[^\r\n]*?\s(?:2\. ?\S{0,4}?[a-h][1-8]|(?:1-0|0-1|1/2|\*)\s*?(?:[\r\n\[]|$))"
)
_LABEL = re.compile(rb"(?:[^\r\n:;%{]{1,60}:|\[\w+\]) *(?=1\.)")
_MAY_START_GAME = re.compile(rb"[\[{;%]|" + _SQUARE.pattern)
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19]")
# This matches control characters that are close together, with no tag or first move between them.
_BINARY = re.compile(
    rb'(?:(?:[^\x01-\x08\x0e-\x19\[1]{1,100}+|\[(?!\w{3,30} ")|1(?!\. ?[a-hN][a-h]?[34]\s)){0,20}+'
    rb"[\x01-\x08\x0e-\x19])++"
)
_ENDS_IN_A_RESULT = re.compile(rb"(?:1-0|0-1|1/2|\*)\s*$")


def find_next_game(text: bytes, at: int, faults: list[Fault]) -> int:
    """Where the next game starts, or the end of the text. What is skipped goes into `faults`."""
    comment_start = None  # A comment just before a game with no tags belongs to that game.
    unclosed_until = 0  # No comment that opens before this offset is closed.
    while (at := after_filler(text, at)) < len(text):
        end = max(_end_of_binary(text, at), _end_of_prose(text, at))
        if end > at:
            note_skipped_text(text, at, end, faults)
            comment_start = None
            at = end
            continue
        if is_tag(text, at) or (text[at] == ord("[") and is_unquoted_tag(text, at)):
            break
        if _first_move_number(text, at) in (0, 1):
            if comment_start is not None and lines_between(text, faults[-1][2], at) < 3:
                faults.pop()
                return comment_start
            break
        comment_start = None
        if text[at] == ord("{") and at >= unclosed_until:
            end, closed = end_of_comment(text, at)
            unclosed_until = 0 if closed else end
            if closed:
                comment_start = at
                at = end + 1
                faults.append(("comment_outside_game", comment_start, at, None))
                del faults[MAX_FAULTS:-1]
                continue
        at = _skip_line(text, at, faults)
    return at


def _skip_line(text: bytes, at: int, faults: list[Fault]) -> int:
    """Skip to the end of the line, or to a game that starts on it."""
    rest = _LINE if text[at] in b"%;" else _TO_A_TAG
    end = _after_label(text, at) or _advance(rest, text, at)
    if text[at] == ord(";"):
        note_skipped_text(text, at, end, faults, "comment_outside_game")
    elif text[at] != ord("%"):  # The standard's escape lines are skipped silently.
        note_skipped_text(text, at, end, faults)
    return end


def _end_of_binary(text: bytes, at: int) -> int:
    """Binary data is skipped as a whole, since parts of it can look like moves or tags."""
    if len(_CONTROL.findall(text, at, at + 100)) < 3:
        return at
    found = _BINARY.match(text, at)
    return _advance(_TO_A_TAG, text, found.end() - 1) if found else at


def _end_of_prose(text: bytes, at: int) -> int:
    """The end of the lines from here on in which nothing can start a game."""
    found = _MAY_START_GAME.search(text, at)
    end = found.start() if found else len(text)
    return max(text.rfind(b"\n", at, end), text.rfind(b"\r", at, end))


def note_skipped_text(
    text: bytes, start: int, end: int, faults: list[Fault], code: str = "text_outside_game"
) -> None:
    """Add a fault for text outside any game, or extend the last one if it is of the same kind."""
    if code == "text_outside_game":
        numbered_moves = _NUMBERED_MOVE.findall(text, start, min(end, start + 400))
        if len(numbered_moves) > 3:
            code = "moves_outside_game"
    if faults and (faults[-1][0] == code or len(faults) >= MAX_FAULTS):
        code, start, *_ = faults.pop()
    faults.append((code, start, end, None))


def text_after_result(text: bytes, at: int, next_number: int) -> list[Fault]:
    """The comments and moves that follow a result and still belong to its game.

    `next_number` is the number that the game's next move would have.
    """
    faults: list[Fault] = []
    while len(faults) < MAX_FAULTS:
        start = after_filler(text, at)
        if start == len(text):
            break
        line_breaks = lines_between(text, at, start)
        number = _first_move_number(text, start)
        if number and number > 1 and (number - next_number in (0, 1) or not line_breaks):
            at = _end_of_moves(text, start)
            faults.append(("moves_after_result", start, at, None))
        elif text[start] == ord("{") and line_breaks < 2:
            end, closed = end_of_comment(text, start)
            if not closed:
                break
            faults.append(("text_outside_braces", start + 1, end, None))
            at = end + 1
        elif number == 0 and not line_breaks and not _is_long_enough_for_a_game(text, start):
            at = _advance(_TO_A_TAG, text, start)
            faults.append(("moves_after_result", start, at, None))
        elif (
            line_breaks
            or number is not None
            or text[start] == ord("[")
            or _after_label(text, start)
        ):
            break
        else:
            at = _advance(_TO_A_TAG, text, start)
            if text[start] == ord(";"):
                start += 1
            faults.append(("text_outside_braces", start, at, None))
    return faults


def _end_of_moves(text: bytes, start: int) -> int:
    """Where lines of moves end: at a result, a tag or a blank line."""
    end = _advance(_TO_A_TAG, text, start)
    while not _ENDS_IN_A_RESULT.search(text, max(start, end - 20), end):
        line = after_filler(text, end)
        if line == len(text) or is_tag(text, line) or lines_between(text, end, line) > 1:
            break
        end = _advance(_TO_A_TAG, text, line)
    return end


def _after_label(text: bytes, at: int) -> int | None:
    """Where the moves start in "Game 2: 1. d4 d5 0-1" or "[pgn]1. d4 d5 0-1[/pgn]"."""
    label = _LABEL.match(text, at)
    if not label or not _CONTINUES_AS_GAME.match(text, label.end(), at + 400):
        return None
    return label.end() if _first_move_number(text, label.end()) == 1 else None


def _is_long_enough_for_a_game(text: bytes, at: int) -> bool:
    return len(text[at : min(at + 200, _advance(_TO_A_TAG, text, at))].split()) > 10


def _first_move_number(text: bytes, at: int) -> int | None:
    """If movetext starts here, the number that it starts with, or 0 for none."""
    opening = text[at : _advance(_OPENING_WORDS, text, at)]
    words = opening.split()[:5]
    if not _SQUARE.search(b" ".join(words[:3])):
        return None
    for language in LANGUAGES:
        tokens = [token for word in words for token in lenient_tokens.tokenize_word(word, language)]
        kinds = [token.kind for token in tokens]
        start = next((kind for kind in kinds if kind != lenient_tokens.NUMBER), None)
        if start != lenient_tokens.MOVE:
            continue
        number = tokens[0].value if kinds[0] == lenient_tokens.NUMBER else 0
        if lenient_tokens.STRAY not in kinds:
            return number
        # "1. e4 c5 and all that" is a heading, unless it goes on as a game does.
        if number == 1 and _CONTINUES_AS_GAME.match(text, at, at + 400):
            return number
    return None


def _advance(pattern: re.Pattern[bytes], text: bytes, at: int) -> int:
    """The end of the pattern's match, but at least one byte further on."""
    found = pattern.match(text, at)
    return max(found.end(), at + 1) if found else at + 1
