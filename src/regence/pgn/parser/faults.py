"""The table of everything that the parser can find wrong: its code, its level and its wording."""

from typing import Literal, NamedTuple, TypeAlias

from regence.pgn.issues import Severity
from regence.pgn.parser import limits
from regence.support.messages import Message

# The parser records a fault as its code, the start and end of the text concerned, and the
# parameters of its message. Most are never reported, so the message is made later.
Fault: TypeAlias = tuple[str, int, int, dict[str, object] | None]

Level: TypeAlias = Literal[
    "lenient",  # The meaning is clear, so only strict mode reports it.
    "note",  # The standard allows it, so it is a warning even in strict mode.
    "warning",  # It is a warning, and an error in strict mode.
    "error",  # It is an error, but the main line is complete.
    "fatal",  # It is an error, and the main line may be incomplete.
]


class FaultType(NamedTuple):
    level: Level
    message: Message  # It has only the parameters that are the same every time.

    def severity(self, strict: bool) -> Severity | None:
        """How the fault is reported, or None if it is not."""
        if self.level == "lenient":
            return "error" if strict else None
        if self.level == "warning":
            return "error" if strict else "warning"
        return "warning" if self.level == "note" else "error"


_MESSAGES: dict[Level, list[Message]] = {
    "lenient": [
        Message("text_outside_braces", "text outside braces"),
        Message("nonstandard_tag", 'a tag is written [Name "value"], with \\" for a quote in it'),
        Message("roster_incomplete", "the seven tag roster lacks {tags}"),
        Message("nonstandard_tag_value", "the standard writes this as {standard}"),
        Message("fen_without_setup", 'a FEN tag needs [SetUp "1"]'),
        Message("nonstandard_san", "in standard notation this is {san}"),
        Message("nonstandard_null_move", "the standard has no null move"),
        Message("nonstandard_token", "the standard does not allow this spelling"),
        Message("no_result_anywhere", "the game ends without a result"),
        Message("result_tag_unset", "the Result tag is *"),
        Message("pgn_line_too_long", "a line has at most 255 characters"),
        Message(
            "nonstandard_character", "the standard allows only the printing characters of Latin-1"
        ),
    ],
    "note": [
        Message("comment_outside_game", "this comment is outside any game, and is left out"),
        Message("brace_in_comment", "this comment holds a {{, so a }} may be missing before it"),
        Message("tag_in_comment", "this comment holds a tag, so it may have swallowed a game"),
    ],
    "warning": [
        Message("text_outside_game", "this text is outside any game, and is left out"),
        Message("tag_repaired", "this tag lacks a quote or a bracket; it is read as {value!r}"),
        Message("text_among_tags", "this text among the tags is left out"),
        Message("tag_repeated", "this tag is repeated; its earlier value, {value!r}, is left out"),
        Message("invalid_date_tag", "{cause}; write it as YYYY.MM.DD"),
        Message("invalid_result_tag", "a result is 1-0, 0-1, 1/2-1/2 or *; this is read as *"),
        Message("read_as_bishop_move", "no pawn can do this, so it is read as {san}"),
        Message("read_as_pawn_move", "this is read as a pawn's move, but a bishop could make it"),
        Message("read_as_novelty", "this is read as a novelty and a pawn's move, not a knight's"),
        Message(
            "semicolon_between_moves", "this is read as separating two moves, and not as a comment"
        ),
        Message("false_capture_mark", "this move captures nothing"),
        Message("false_check_mark", "this move gives no check"),
        Message("false_mate_mark", "this move is not mate"),
        Message("ambiguous_language", "the piece letters fit {languages}; the first is taken"),
        Message("wrong_move_number", "this should be move {number}"),
        Message("number_without_move", "the first of these move numbers has no move"),
        Message("text_kept_as_comment", "this is not PGN; it is kept as a comment"),
        Message("nested_comment", "comments do not nest; this is read as one comment"),
        Message("unmatched_closer", "this closes nothing, and is left out"),
        Message("variation_before_move", "this variation follows no move; it is kept as a comment"),
        Message(
            "variation_continues", "this is read as a reply to the last move, not in its place"
        ),
        Message("result_marker_missing", "the game ends without a result"),
        Message("result_differs_from_tag", "the Result tag is {result}"),
        Message(
            "result_differs_from_mate", "the game ends in mate, which makes the result {result}"
        ),
    ],
    "error": [
        Message("moves_outside_game", "these moves are outside any game, and are left out"),
        Message("unreadable_tag", 'this tag cannot be read; expected [Name "value"]'),
        Message("bad_variation_move", "{cause}; the rest of this variation is kept as a comment"),
        Message("stray_word", "this is not a move; it is kept as a comment"),
        Message("nag_out_of_range", "a NAG is from $0 to $255; this is kept as a comment"),
    ],
    "fatal": [
        Message(
            "moves_after_result", "the moves go on after the result; they are kept as a comment"
        ),
        Message("bad_start_position", "{cause}"),
        Message("bad_mainline_move", "{cause}"),
        Message("comment_not_closed", "this comment is never closed"),
        Message("variation_not_closed", "this variation is never closed"),
        Message("game_cut_off", "the file ends in the middle of this game"),
        Message("token_too_long", "a word may have at most {limit} bytes", limit=limits.MAX_TOKEN),
        Message("tag_too_long", "a tag may have at most {limit:,} bytes", limit=limits.MAX_TAG),
        Message("too_many_tags", "a game may have at most {limit:,} tags", limit=limits.MAX_TAGS),
        Message(
            "pgn_comment_too_long",
            "a comment may have at most {limit:,} bytes",
            limit=limits.MAX_COMMENT,
        ),
        Message(
            "variations_too_deep",
            "variations may nest at most {limit:,} deep",
            limit=limits.MAX_NESTING,
        ),
        Message(
            "too_many_faults", "a game may have at most {limit:,} faults", limit=limits.MAX_FAULTS
        ),
        Message(
            "pgn_game_too_long", "a game may have at most {limit:,} bytes", limit=limits.MAX_GAME
        ),
    ],
}

FAULT_TYPES = {
    message.code: FaultType(level, message)
    for level, messages in _MESSAGES.items()
    for message in messages
}


def fault_message(code: str, **params: object) -> Message:
    """The message of a fault, with the parameters of this occurrence."""
    message = FAULT_TYPES[code].message
    return Message(code, message.template, **message.params, **params)
