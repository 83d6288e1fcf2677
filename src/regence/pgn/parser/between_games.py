"""Text between games: what starts a game, what ends the last one, and what belongs to neither."""

import re

from regence.board.text.piece_letters import LANGUAGES
from regence.pgn.issues import Fault
from regence.pgn.parser import lenient_tokens
from regence.pgn.parser.lenient_tags import is_loose_tag
from regence.pgn.parser.lexer import after_filler, end_of_comment, is_tag, lines_between
from regence.pgn.parser.limits import MAX_FAULTS

_TO_A_TAG = re.compile(rb'(?:[^\r\n\[]++|\[(?! *[A-Za-z]\w* *"))*+')
_LINE = re.compile(rb"[^\r\n]*")
_OPENING_WORDS = re.compile(rb"(?:\d+\.*\s+)?[^\r\n{(;*]{0,80}")
_SQUARE = re.compile(rb"(?:[a-hA-H]|\xd0[\xb0\xb5]|\xd1\x81)[1-8]|[O0]-[O0]|--")
_NUMBERED = re.compile(rb"(?<!\d)\d{1,3}\.+ ?(?:\S{0,4}?[a-h][1-8]|O-O)")
_GOES_ON = re.compile(
    rb"[^\r\n]*?\s(?:2\. ?\S{0,4}?[a-h][1-8]|(?:1-0|0-1|1/2|\*)\s*?(?:[\r\n\[]|$))"
)
_LABEL = re.compile(rb"(?:[^\r\n:;%{]{1,60}:|\[\w+\]) *(?=1\.)")
_MAY_MATTER = re.compile(rb"[\[{;%]|" + _SQUARE.pattern)
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19]")
# Control characters close together, with no tag and no first move between them.
_BINARY = re.compile(
    rb'(?:(?:[^\x01-\x08\x0e-\x19\[1]{1,100}+|\[(?!\w{3,30} ")|1(?!\. ?[a-hN][a-h]?[34]\s)){0,20}+'
    rb"[\x01-\x08\x0e-\x19])++"
)
_ENDS_IN_A_RESULT = re.compile(rb"(?:1-0|0-1|1/2|\*)\s*$")


def next_game(text: bytes, at: int, faults: list[Fault]) -> int:
    """Where the next game starts, or the end of the text. What comes before it is noted."""
    comment = None  # that would open a game without tags
    unclosed = 0  # no comment that opens before here is closed
    while (at := after_filler(text, at)) < len(text):
        if (end := max(_end_of_binary(text, at), _end_of_prose(text, at))) > at:
            left_out(text, at, end, faults)
            comment, at = None, end
            continue
        if is_tag(text, at) or (text[at] == ord("[") and is_loose_tag(text, at)):
            break
        if _first_number(text, at) in (0, 1):
            if comment is not None and lines_between(text, faults[-1][2], at) < 3:
                faults.pop()
                return comment
            break
        comment = None
        if text[at] == ord("{") and at >= unclosed:
            end, closed = end_of_comment(text, at)
            unclosed = 0 if closed else end
            if closed:
                comment, at = at, end + 1
                faults.append(("outside comment", comment, at, None))
                del faults[MAX_FAULTS:-1]
                continue
        end = _end(_LINE if text[at] in b"%;" else _TO_A_TAG, text, at)
        end = _after_a_label(text, at) or end
        if text[at] != ord("%"):
            left_out(
                text, at, end, faults, "outside comment" if text[at] == ord(";") else "outside"
            )
        at = end
    return at


def _end_of_binary(text: bytes, at: int) -> int:
    """Here and there, binary data looks like a move or a broken tag, so it is passed as a whole."""
    if len(_CONTROL.findall(text, at, at + 100)) < 3:
        return at
    found = _BINARY.match(text, at)
    return _end(_TO_A_TAG, text, found.end() - 1) if found else at


def _end_of_prose(text: bytes, at: int) -> int:
    """The end of the last of the lines from here on in which nothing can start a game."""
    found = _MAY_MATTER.search(text, at)
    end = found.start() if found else len(text)
    return max(text.rfind(b"\n", at, end), text.rfind(b"\r", at, end))


def left_out(text: bytes, start: int, end: int, faults: list[Fault], kind: str = "outside") -> None:
    if kind == "outside" and len(_NUMBERED.findall(text, start, min(end, start + 400))) > 3:
        kind = "outside moves"
    if faults and (faults[-1][0] == kind or len(faults) >= MAX_FAULTS):
        kind, start, *_ = faults.pop()
    faults.append((kind, start, end, None))


def after_result(text: bytes, at: int, move: int) -> list[Fault]:
    """What follows a result and is still part of its game, whose next move would be `move`."""
    found: list[Fault] = []
    while len(found) < MAX_FAULTS and (start := after_filler(text, at)) < len(text):
        breaks = lines_between(text, at, start)
        number = _first_number(text, start)
        if number is not None and number > 1 and (number - move in (0, 1) or not breaks):
            at = _end(_TO_A_TAG, text, start)
            while not _ENDS_IN_A_RESULT.search(text, max(start, at - 20), at):
                line = after_filler(text, at)
                if line == len(text) or is_tag(text, line) or lines_between(text, at, line) > 1:
                    break
                at = _end(_TO_A_TAG, text, line)
            found.append(("after result", start, at, None))
        elif text[start] == ord("{") and breaks < 2:
            end, closed = end_of_comment(text, start)
            if not closed:
                break
            found.append(("remark", start + 1, end, None))
            at = end + 1
        elif number == 0 and not breaks and not _is_a_whole_game(text, start):
            at = _end(_TO_A_TAG, text, start)
            found.append(("after result", start, at, None))
        elif breaks or number is not None or text[start] == ord("[") or _after_a_label(text, start):
            break
        else:
            at = _end(_TO_A_TAG, text, start)
            found.append(("remark", start + (text[start] == ord(";")), at, None))
    return found


def _after_a_label(text: bytes, at: int) -> int | None:
    """Where the moves start in "Game 2: 1. d4 d5 0-1" or "[pgn]1. d4 d5 0-1[/pgn]"."""
    label = _LABEL.match(text, at)
    starts = label and _GOES_ON.match(text, label.end(), at + 400)
    return label.end() if label and starts and _first_number(text, label.end()) == 1 else None


def _is_a_whole_game(text: bytes, at: int) -> bool:
    return len(text[at : min(at + 200, _end(_TO_A_TAG, text, at))].split()) > 10


def _first_number(text: bytes, at: int) -> int | None:
    """If movetext starts here, the number that it starts with, or 0 for none."""
    opening = text[at : _end(_OPENING_WORDS, text, at)]
    words = opening.split()[:5]
    if not _SQUARE.search(b" ".join(words[:3])):
        return None
    for language in LANGUAGES:
        tokens = [token for word in words for token in lenient_tokens.tokens_of(word, language)]
        kinds = [token.kind for token in tokens]
        start = next((kind for kind in kinds if kind != lenient_tokens.NUMBER), None)
        if start == lenient_tokens.MOVE:
            number = tokens[0].value if kinds[0] == lenient_tokens.NUMBER else 0
            # "1. e4 c5 and all that" is a heading, unless it goes on as a game does.
            if lenient_tokens.STRAY not in kinds or (
                number == 1 and _GOES_ON.match(text, at, at + 400)
            ):
                return number
    return None


def _end(pattern: re.Pattern[bytes], text: bytes, at: int) -> int:
    found = pattern.match(text, at)
    return max(found.end(), at + 1) if found else at + 1
