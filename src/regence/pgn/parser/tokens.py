"""Reads one word of movetext: plain SAN at once, and anything else by way of `loose_words`."""

import cython
from cython.cimports.libc.string import memchr
from cython.cimports.regence.board.core.types import PAWN, MoveCode, PositionRef
from cython.cimports.regence.board.move import is_file, is_rank
from cython.cimports.regence.board.text.san import MALFORMED, MAX_MATCHES, San, match_san, read_san
from cython.cimports.regence.pgn.parser.lexer import Chars, is_digit, is_letter
from cython.cimports.regence.pgn.parser.movetext_builder import Scribe, position_in
from cython.cimports.regence.pgn.record import board_at

from regence.pgn.parser import lenient_tokens
from regence.pgn.parser.diagnostics import Misfit
from regence.pgn.parser.limits import MAX_TOKEN

_LONGEST = cython.declare(cython.Py_ssize_t, MAX_TOKEN)


def read_word(
    scribe: Scribe, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.Py_ssize_t:
    """Return where it ends. If it is a result, or ends in one, that is left in `scribe.result`."""
    if end - start > _LONGEST:
        scribe.refuse("long token", start, end)
    elif scribe.lost >= 0:
        if _may_hide_a_result(scribe, start, end):
            _read_loose_word(scribe, start, end)
    elif not _read_plain_move(scribe, start, end):
        end = _past_spaced_move(scribe, start, end)
        _read_loose_word(scribe, start, end)
    return end


def _past_spaced_move(
    scribe: Scribe, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.Py_ssize_t:
    further: cython.Py_ssize_t = lenient_tokens.spaced_move(scribe.text, start)
    if not further or scribe.chars[start] != ord("N") or scribe.number or end > start + 1:
        return further or end
    # After a move, N marks a novelty, and then the next word is a pawn's move.
    following = scribe.text[end:further].strip()
    if not _fits(scribe, following):
        return further
    if _fits(scribe, b"N" + following):
        scribe.note("doubtful N", start, further, None)
    return end


def _fits(scribe: Scribe, spelling: bytes) -> cython.bint:
    san = cython.declare(San)
    found = cython.declare(MoveCode[MAX_MATCHES])
    read_san(spelling, len(spelling), cython.address(san))
    pos: PositionRef = position_in(scribe.branch)
    return san.form != MALFORMED and match_san(pos, cython.address(san), scribe.chess960, found)


def _may_hide_a_result(
    scribe: Scribe, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.bint:
    chars: Chars = scribe.chars
    if chars[start] == chars[end - 1] == ord("O"):
        return False
    while start < end and (is_letter(chars[start]) or is_digit(chars[start])):
        start += 1
    return start < end - 1


def _read_plain_move(
    scribe: Scribe, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.bint:
    chars: Chars = scribe.chars
    glyph: cython.int = 0
    if chars[end - 1] in (ord("!"), ord("?")):
        end -= 1
        glyph = 1 if chars[end] == ord("!") else 2
        if end > start and chars[end - 1] in (ord("!"), ord("?")):
            end -= 1
            glyph = glyph + 2 if chars[end] == chars[end + 1] else 7 - glyph
    if end - start < 2:
        return False
    mark: cython.int = chars[end - 1] if chars[end - 1] in (ord("+"), ord("#")) else 0
    bare: cython.Py_ssize_t = end - (mark != 0)
    if not is_rank(chars[bare - 1]) and not (scribe.is_english and is_letter(chars[bare - 1])):
        return False
    if is_file(chars[start]):
        if scribe.lower_case and chars[start] == ord("b"):
            return False
    elif not scribe.is_english or chars[start] > ord("Z") or chars[start] == ord("P"):
        return False

    san = cython.declare(San)
    found = cython.declare(MoveCode[MAX_MATCHES])
    read_san(cython.cast(cython.p_const_char, chars + start), bare - start, cython.address(san))
    if san.form == MALFORMED or scribe.fit(cython.address(san), found, start, end) != 1:
        return False
    scribe.play(found[0], cython.address(san), start, end, mark)
    if glyph and scribe.lost < 0:
        scribe.nag(glyph)
    return True


def _read_loose_word(
    scribe: Scribe, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.int:
    tokens = lenient_tokens.tokens_of(scribe.text[start:end], scribe.language)
    noted: cython.Py_ssize_t = len(scribe.faults)
    for token in tokens:
        kind = token.kind
        if kind == lenient_tokens.RESULT:
            scribe.result = token.result
        elif scribe.lost >= 0:
            continue
        elif kind == lenient_tokens.MOVE:
            _read_loose_move(scribe, token, start, end)
        elif kind == lenient_tokens.NUMBER:
            if token.value:
                scribe.take_number(token.value, token.manner, start, end)
            else:
                scribe.dots = 3
        elif kind == lenient_tokens.NAG and token.value <= 255:
            scribe.nag(token.value)
        else:
            _set_aside(scribe, kind, start, end)
            break
    if scribe.strict and scribe.lost < 0 and len(scribe.faults) == noted:
        scribe.note("loose word", start, end, None)
    return 0


def _read_loose_move(
    scribe: Scribe, token: object, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.int:
    san = cython.declare(San)
    chosen = cython.declare(San)
    found = cython.declare(MoveCode[MAX_MATCHES])
    move: cython.int = -1
    fitting: list[bytes] = []
    spelling: bytes
    for spelling in token.spellings:
        read_san(spelling, len(spelling), cython.address(san))
        if san.form == MALFORMED:
            continue
        if fitting:
            matches = match_san(
                position_in(scribe.branch), cython.address(san), scribe.chess960, found
            )
        else:
            matches = scribe.fit(cython.address(san), found, start, end)
            move, chosen = found[0] if matches == 1 else -1, san
        fitting += [spelling] * matches

    if move < 0 or (len(fitting) > 1 and token.manner == lenient_tokens.ANY_RANK):
        board = board_at(position_in(scribe.branch), scribe.chess960)
        tried = fitting if fitting else token.spellings[: token.manner != lenient_tokens.ANY_RANK]
        return scribe.bad_move(start, end, Misfit(board, tuple(dict.fromkeys(tried))))
    spelling = fitting[0]
    if token.manner == lenient_tokens.FOREIGN:
        scribe.foreign = True
    elif token.manner == lenient_tokens.PAWN_FIRST:
        if chosen.piece_type != PAWN and not scribe.lower_case:
            scribe.note("guessed move", start, end, spelling.decode())
        elif len(fitting) > 1 and scribe.lower_case:
            scribe.note("doubtful move", start, end, None)
    elif scribe.chars[start] in b"nrqk" or not memchr(
        scribe.chars + start, spelling[1], end - start
    ):
        # In a game of one case throughout, b may be the bishop as well as the file.
        scribe.lower_case |= scribe.chars[start] < 128
    mark: cython.int = spelling[-1] if spelling[-1] in b"+#" else 0
    return scribe.play(move, cython.address(chosen), start, end, mark)


def _set_aside(
    scribe: Scribe, kind: cython.int, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.int:
    """Keep a word that is no PGN as a comment."""
    if kind == lenient_tokens.GARBLED or (
        kind == lenient_tokens.STRAY
        and scribe.number
        and (scribe.branch.plies or not scribe.nesting)
    ):
        return scribe.bad_move(start, end, "this is not a move")
    if scribe.nesting and not scribe.branch.plies:
        scribe.note("aside", scribe.branch.opened, end, None)
        scribe.taped = scribe.branch.taped
        return scribe.give_up(scribe.branch.opened + 1)
    fault = "remark" if kind == lenient_tokens.REMARK else "stray word"
    if kind == lenient_tokens.NAG:
        fault = "bad nag"
    first = start
    if scribe.faults and scribe.faults[-1][0] == fault:
        # A run of words is one fault.
        _, earlier, stop, _ = scribe.faults[-1]
        if start - stop < 4 and scribe.text[stop:start].isspace():
            first = earlier
            scribe.faults.pop()
    scribe.comment(start, end)
    return scribe.note(fault, first, end, None)
