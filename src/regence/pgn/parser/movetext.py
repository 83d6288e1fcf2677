"""Cuts a game's movetext into words, comments and parentheses, and finds where it ends.

The end depends on the text alone and never on the chess, so a game that is passed over, or that
has a bad move, ends just where it would have. Only `unnumbered` looks at the chess, beforehand.
"""

import re

import cython
from cython.cimports.libc.string import memchr, strncmp
from cython.cimports.regence.pgn.parser.lexer import (
    BYTE_KINDS,
    ENDS_WORD,
    HOLDS_BRACE,
    HOLDS_TAG,
    NESTED,
    UNCLOSED,
    Chars,
    comment_end,
    count_line_ends,
    is_digit,
    is_letter,
    line_end,
    skip_filler,
    skip_spaces,
    skip_to,
    starts_line,
    starts_tag,
)
from cython.cimports.regence.pgn.parser.movetext_builder import Scribe
from cython.cimports.regence.pgn.parser.tokens import read_word

from regence.pgn.parser.lenient_tags import is_loose_tag
from regence.pgn.parser.lenient_tokens import separates_moves, spaced_result
from regence.pgn.parser.limits import MAX_COMMENT

_LONGEST_COMMENT = cython.declare(cython.Py_ssize_t, MAX_COMMENT)
_FIRST_MOVE = re.compile(rb"(?:(?:[a-h]2-?)?[a-h][34]|[A-Z][acfh]3)\s")


def read_movetext(scribe: Scribe, trial: cython.bint, stop: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """Return the end of its last token before `stop`. A `trial` ends when the main line is lost."""
    chars: Chars = scribe.chars
    end: cython.Py_ssize_t = scribe.origin
    words: cython.Py_ssize_t = 0
    while not (trial and scribe.lost == 0):
        at: cython.Py_ssize_t = skip_spaces(chars, end)
        if at >= stop:
            break
        before: cython.Py_ssize_t = end
        if scribe.odd_result is not None and _ends_with_the_odd_result(scribe, at):
            end, scribe.result = at + len(scribe.odd_result[0]), scribe.odd_result[1]
        elif is_letter(chars[at]):
            space: cython.Py_ssize_t = _word_end(scribe, at)
            end = read_word(scribe, at, space)
            words += 1 + (end > space)
        elif is_digit(chars[at]):
            # After one word it may be Black's first move, numbered as some people do.
            if words > 1 and not scribe.nesting and _starts_again(scribe, at):
                break
            end = _read_digits(scribe, at)
        elif chars[at] == ord("{"):
            end = _read_comment(scribe, at)
            if chars[end - 1] != ord("}"):
                break
        elif starts_tag(chars, at) or (chars[at] == ord("[") and is_loose_tag(scribe.text, at)):
            break
        else:
            end = _read_mark(scribe, at)

        if scribe.result is not None:
            if _result_ends_the_game(scribe, end):
                # The result is not part of what was lost, unless it is stuck to a move.
                scribe.finish(end if is_letter(chars[at]) else before)
                return end
            scribe.result = None
            if scribe.lost < 0:
                scribe.comment(at, end)
                scribe.note("remark", at, end, None)
    scribe.finish(end)
    return end


def _word_end(scribe: Scribe, at: cython.Py_ssize_t) -> cython.Py_ssize_t:
    chars: Chars = scribe.chars
    at = skip_to(chars, at + 1, ENDS_WORD)
    if (
        chars[at] == ord("(")
        and chars[at - 1] in (ord("1"), ord("8"), ord("="))
        and is_letter(chars[at + 1])
        and chars[at + 2] == ord(")")
    ):
        return skip_to(chars, at + 3, ENDS_WORD)  # e8(Q)
    return at


def _starts_again(scribe: Scribe, at: cython.Py_ssize_t) -> cython.bint:
    """Whether a line starts with White's first move, which can only be the next game's."""
    chars: Chars = scribe.chars
    if chars[at] != ord("1") or chars[at + 1] not in b". " or not starts_line(chars, at):
        return False
    if chars[at + 1] == ord(" "):
        return _FIRST_MOVE.match(scribe.text, at + 2) is not None
    return is_letter(chars[skip_spaces(chars, at + 2)])


def _ends_with_the_odd_result(scribe: Scribe, at: cython.Py_ssize_t) -> cython.bint:
    """A forfeit's +/- or 0-0 would otherwise be a glyph, or castling."""
    if not scribe.text.startswith(scribe.odd_result[0], at):
        return False
    then: cython.Py_ssize_t = skip_filler(scribe.chars, at + len(scribe.odd_result[0]), scribe.size)
    return then == scribe.size or starts_tag(scribe.chars, then)


def _result_ends_the_game(scribe: Scribe, at: cython.Py_ssize_t) -> cython.bint:
    """In a variation it belongs to a quoted game, unless a parenthesis was forgotten."""
    if not scribe.nesting:
        return True
    chars: Chars = scribe.chars
    then: cython.Py_ssize_t = skip_filler(chars, at, scribe.size)
    if then == scribe.size or starts_tag(chars, then):
        return True
    if chars[then] == ord("1") and chars[then + 1] == ord("."):
        return starts_line(chars, then)
    return chars[then] not in b"(){" and count_line_ends(chars, at, then) > 1


def _read_digits(scribe: Scribe, at: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """A move number or a result, if it is spelt in the usual way."""
    chars: Chars = scribe.chars
    end: cython.Py_ssize_t = at
    number: cython.long = 0
    while is_digit(chars[end]) and end < at + 9:
        number = 10 * number + chars[end] - ord("0")
        end += 1
    digits: cython.Py_ssize_t = end
    while chars[end] == ord("."):
        end += 1
    is_number: cython.bint
    if end > digits:
        is_number = number and not is_digit(chars[end])
    else:
        is_number = number and BYTE_KINDS[chars[end]] & ENDS_WORD
        is_number = is_number and (number > 1 or not spaced_result(scribe.text, at))
    if is_number:
        scribe.take_number(number, end - digits, at, end)
        return end

    end = _word_end(scribe, at)
    word: cython.p_const_char = cython.cast(cython.p_const_char, chars + at)
    if end - at == 3 and strncmp(word, b"1-0", 3) == 0:
        scribe.result = "1-0"
    elif end - at == 3 and strncmp(word, b"0-1", 3) == 0:
        scribe.result = "0-1"
    elif end - at == 7 and strncmp(word, b"1/2-1/2", 7) == 0:
        scribe.result = "1/2-1/2"
    else:
        end = _past_spaced_score(scribe, at, end)
    return end


def _read_comment(scribe: Scribe, at: cython.Py_ssize_t) -> cython.Py_ssize_t:
    oddities: cython.int = 0
    end: cython.Py_ssize_t = comment_end(scribe.chars, at, scribe.size, cython.address(oddities))
    if end - at - 1 > _LONGEST_COMMENT:
        scribe.refuse("long comment", at, end)
    elif scribe.lost < 0:
        scribe.comment(at + 1, end)
        if oddities & UNCLOSED:
            scribe.note("open comment", at, end, None)
        elif oddities & NESTED:
            scribe.note("nested comment", at, end, None)
        elif oddities & HOLDS_BRACE:
            scribe.note("inner brace", at, end, None)
    if oddities & HOLDS_TAG:
        scribe.note("quoted game", at, end, None)
    return end if oddities & UNCLOSED else end + 1


def _read_mark(scribe: Scribe, at: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """Whatever starts with neither a letter, a digit nor an opening brace."""
    chars: Chars = scribe.chars
    reading: cython.bint = scribe.lost < 0
    end: cython.Py_ssize_t = at + 1
    if chars[at] == ord("$") and is_digit(chars[end]):
        nag: cython.int = 0
        while is_digit(chars[end]) and end < at + 4:
            nag = 10 * nag + chars[end] - ord("0")
            end += 1
        if nag <= 255 and BYTE_KINDS[chars[end]] & ENDS_WORD:
            if reading:
                scribe.nag(nag)
            return end
    elif chars[at] == ord("("):
        if chars[end] == ord("=") and chars[end + 1] == ord(")") and reading:
            scribe.comment(at, at + 3)  # a draw was offered
            scribe.note("remark", at, at + 3, None)
            return at + 3
        scribe.open(at)
        return end
    elif chars[at] == ord(")"):
        scribe.close(at)
        return end
    elif chars[at] == ord("*"):
        scribe.result = "*"
        return end
    elif chars[at] == ord(".") and scribe.number:
        while chars[end] == ord("."):
            end += 1
        scribe.dots += end - at
        return end
    elif chars[at] == ord(";") and not scribe.strict and separates_moves(scribe.text, at):
        if reading:
            scribe.note("semicolon", at, end, None)
        return end
    elif chars[at] == ord(";") or (chars[at] == ord("%") and starts_line(chars, at)):
        end = line_end(chars, at, scribe.size)
        if end - at > _LONGEST_COMMENT:
            scribe.refuse("long comment", at, end)
        elif reading and chars[at] == ord(";"):
            scribe.comment(at + 1, end)
        return end
    elif chars[at] == ord("}") or chars[at] == ord("]"):
        if reading:
            scribe.note("stray closer", at, end, None)
        return end

    end = skip_filler(chars, at, scribe.size)
    if end == at and chars[at] in b"[<":
        return _read_brackets(scribe, at)
    if end == at:
        end = _word_end(scribe, at)
        if chars[at] >= 128:
            return _past_spaced_score(scribe, at, end)
        read_word(scribe, at, end)
    elif reading and scribe.strict:
        scribe.note("loose word", at, end, None)
    return end


def _read_brackets(scribe: Scribe, at: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """[...] and <...>, in which some programs put clocks, diagrams or variations."""
    chars: Chars = scribe.chars
    end: cython.Py_ssize_t = at + 1
    while chars[end] and not memchr(b"[]<>{}", chars[end], 6) and end - at < _LONGEST_COMMENT:
        end += 1
    if chars[end] != chars[at] + 2:
        end = _word_end(scribe, at)
        read_word(scribe, at, end)
        return end
    if scribe.lost < 0:
        scribe.comment(at, end + 1)
        scribe.note("remark" if chars[at + 1] in b"%#" else "aside", at, end + 1, None)
    return end + 1


def _past_spaced_score(
    scribe: Scribe, at: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.Py_ssize_t:
    """Read the word, or the result that it begins, such as 1/2 - 1/2."""
    if spaced := spaced_result(scribe.text, at):
        scribe.result, end = spaced
        scribe.note("loose word", at, end, None)
        return end
    return read_word(scribe, at, end)
