"""Reads one word of movetext. Plain SAN is the fast path; `lenient_tokens` handles the rest."""

import cython
from cython.cimports.libc.string import memchr
from cython.cimports.regence.board.core.types import PAWN, MoveCode, PositionRef
from cython.cimports.regence.board.move import is_file, is_rank
from cython.cimports.regence.board.text.san import MALFORMED, MAX_MATCHES, San, match_san, read_san
from cython.cimports.regence.pgn.parser.lexer import Chars, is_digit, is_letter
from cython.cimports.regence.pgn.parser.movetext_builder import (
    MovetextBuilder,
    is_skipping,
    position_in,
)
from cython.cimports.regence.pgn.record import board_at

from regence.pgn.parser import lenient_tokens
from regence.pgn.parser.diagnostics import UnmatchedMove
from regence.pgn.parser.limits import MAX_TOKEN
from regence.support.messages import Message

_MAX_TOKEN = cython.declare(cython.Py_ssize_t, MAX_TOKEN)


def read_word(
    builder: MovetextBuilder, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.Py_ssize_t:
    """Read a word and return its end. A result in it is left in `builder.result`."""
    if end - start > _MAX_TOKEN:
        builder.refuse_game("token_too_long", start, end)
    elif is_skipping(builder):
        if _may_hide_a_result(builder, start, end):
            _read_lenient_word(builder, start, end)
    elif not _read_plain_move(builder, start, end):
        end = _extend_to_spaced_move(builder, start, end)
        _read_lenient_word(builder, start, end)
    return end


def _extend_to_spaced_move(
    builder: MovetextBuilder, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.Py_ssize_t:
    """The end of a move with spaces that starts with this word, or else the word's own end."""
    spaced_end: cython.Py_ssize_t = lenient_tokens.end_of_spaced_move(builder.text, start)
    if not spaced_end:
        return end
    is_lone_n: cython.bint = builder.chars[start] == ord("N") and end == start + 1
    if not is_lone_n or builder.number:
        return spaced_end
    # After a move, N marks a novelty, and then the next word is a pawn's move.
    following = builder.text[end:spaced_end].strip()
    if not _matches_a_move(builder, following):
        return spaced_end
    if _matches_a_move(builder, b"N" + following):
        builder.add_fault("read_as_novelty", start, spaced_end, None)
    return end


def _matches_a_move(builder: MovetextBuilder, spelling: bytes) -> cython.bint:
    san = cython.declare(San)
    found = cython.declare(MoveCode[MAX_MATCHES])
    read_san(spelling, len(spelling), cython.address(san))
    pos: PositionRef = position_in(builder.branch)
    return san.form != MALFORMED and match_san(pos, cython.address(san), builder.chess960, found)


def _may_hide_a_result(
    builder: MovetextBuilder, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.bint:
    """Whether a skipped word has punctuation inside it, as Qg21-0 has."""
    chars: Chars = builder.chars
    if chars[start] == chars[end - 1] == ord("O"):
        return False
    while start < end and (is_letter(chars[start]) or is_digit(chars[start])):
        start += 1
    return start < end - 1


def _read_plain_move(
    builder: MovetextBuilder, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.bint:
    """Play the word if it is SAN for exactly one legal move, and return whether it was."""
    chars: Chars = builder.chars
    nag: cython.int = 0  # The NAGs 1 to 6 are !, ?, !!, ??, !? and ?!.
    if chars[end - 1] in (ord("!"), ord("?")):
        end -= 1
        nag = 1 if chars[end] == ord("!") else 2
        if end > start and chars[end - 1] in (ord("!"), ord("?")):
            end -= 1
            if chars[end] == chars[end + 1]:
                nag += 2
            else:
                nag = 5 if chars[end] == ord("!") else 6
    if end - start < 2:
        return False
    mark: cython.int = chars[end - 1] if chars[end - 1] in (ord("+"), ord("#")) else 0
    san_end: cython.Py_ssize_t = end - 1 if mark else end
    last: cython.uchar = chars[san_end - 1]
    if not is_rank(last) and not (builder.is_english and is_letter(last)):
        return False
    if is_file(chars[start]):
        if builder.lower_case and chars[start] == ord("b"):
            return False
    elif not builder.is_english or chars[start] > ord("Z") or chars[start] == ord("P"):
        return False

    san = cython.declare(San)
    found = cython.declare(MoveCode[MAX_MATCHES])
    read_san(cython.cast(cython.p_const_char, chars + start), san_end - start, cython.address(san))
    if san.form == MALFORMED or builder.match_move(cython.address(san), found, start, end) != 1:
        return False
    builder.play_move(found[0], cython.address(san), start, end, mark)
    if nag and not is_skipping(builder):
        builder.add_nag(nag)
    return True


def _read_lenient_word(
    builder: MovetextBuilder, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.int:
    tokens = lenient_tokens.tokenize_word(builder.text[start:end], builder.language)
    faults_before: cython.Py_ssize_t = len(builder.faults)
    for token in tokens:
        kind = token.kind
        if kind == lenient_tokens.RESULT:
            builder.result = token.result
        elif is_skipping(builder):
            continue
        elif kind == lenient_tokens.MOVE:
            _read_lenient_move(builder, token, start, end)
        elif kind == lenient_tokens.NUMBER:
            if token.value:
                builder.set_move_number(token.value, token.dots, start, end)
            else:
                builder.dots = 3
        elif kind == lenient_tokens.NAG and token.value <= 255:
            builder.add_nag(token.value)
        else:
            _read_unknown_word(builder, kind, start, end)
            break
    if builder.strict and not is_skipping(builder) and len(builder.faults) == faults_before:
        builder.add_fault("nonstandard_token", start, end, None)
    return 0


def _read_lenient_move(
    builder: MovetextBuilder, token: object, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.int:
    san = cython.declare(San)
    chosen = cython.declare(San)
    found = cython.declare(MoveCode[MAX_MATCHES])
    move: cython.int = -1
    matching: list[bytes] = []
    spelling: bytes
    for spelling in token.spellings:
        read_san(spelling, len(spelling), cython.address(san))
        if san.form == MALFORMED:
            continue
        if matching:
            matches = match_san(
                position_in(builder.branch), cython.address(san), builder.chess960, found
            )
        else:
            matches = builder.match_move(cython.address(san), found, start, end)
            move = found[0] if matches == 1 else -1
            chosen = san
        matching += [spelling] * matches  # It is listed once for each move that it matches.

    if move < 0 or (len(matching) > 1 and token.style == lenient_tokens.ANY_RANK):
        board = board_at(position_in(builder.branch), builder.chess960)
        tried = matching
        if not matching and token.style != lenient_tokens.ANY_RANK:
            tried = [token.spellings[0]]
        return builder.bad_move(start, end, UnmatchedMove(board, tuple(dict.fromkeys(tried))))
    spelling = matching[0]
    if token.style == lenient_tokens.FOREIGN:
        builder.saw_foreign_letter = True
    elif token.style == lenient_tokens.PAWN_FIRST:
        if chosen.piece_type != PAWN and not builder.lower_case:
            builder.add_fault("read_as_bishop_move", start, end, {"san": spelling.decode()})
        elif len(matching) > 1 and builder.lower_case:
            builder.add_fault("read_as_pawn_move", start, end, None)
    elif builder.chars[start] < 128 and _is_in_wrong_case(builder, spelling, start, end):
        # In a game of one case throughout, b may be the bishop as well as the file.
        builder.lower_case = True
    mark: cython.int = spelling[-1] if spelling[-1] in b"+#" else 0
    return builder.play_move(move, cython.address(chosen), start, end, mark)


def _is_in_wrong_case(
    builder: MovetextBuilder, spelling: bytes, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.bint:
    """Whether the move was written as nf3 or NF3, where `spelling` is Nf3."""
    if builder.chars[start] in b"nrqk":
        return True
    return memchr(builder.chars + start, spelling[1], end - start) == cython.NULL


def _read_unknown_word(
    builder: MovetextBuilder, kind: cython.int, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.int:
    """Keep a word that is not PGN as a comment, or report it as a bad move."""
    opens_variation: cython.bint = builder.nesting and not builder.branch.plies
    takes_place_of_move: cython.bint = builder.number and not opens_variation
    if kind == lenient_tokens.GARBLED or (kind == lenient_tokens.STRAY and takes_place_of_move):
        return builder.bad_move(start, end, Message("token_not_a_move", "this is not a move"))
    if opens_variation:
        # The parentheses hold a remark, and not a variation.
        builder.add_fault("text_kept_as_comment", builder.branch.opened, end, None)
        builder.tape_length = builder.branch.tape_length
        return builder.skip_line(builder.branch.opened + 1)
    code = "text_outside_braces" if kind == lenient_tokens.REMARK else "stray_word"
    if kind == lenient_tokens.NAG:
        code = "nag_out_of_range"
    first = start
    if builder.faults and builder.faults[-1][0] == code:
        # A run of words is one fault.
        _, earlier, stop, _ = builder.faults[-1]
        if start - stop < 4 and builder.text[stop:start].isspace():
            first = earlier
            builder.faults.pop()
    builder.add_comment(start, end)
    return builder.add_fault(code, first, end, None)
