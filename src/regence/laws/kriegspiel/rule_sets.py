"""The rule sets of Kriegspiel. They differ only in what the referee says, and in draws."""

from typing import NamedTuple

# Where no other rule would draw, so many half-moves with no capture or pawn move end the game.
MAX_QUIET_PLIES = 2000

COMMON_RULES = (
    "You see only your own pieces. Try moves until one is legal; it then stands.",
    "The referee tells both players of each capture and its square, and of each check and its"
    " direction: rank, file, long or short diagonal, or knight.",
)


class RuleSet(NamedTuple):
    title: str
    description: str
    announces_failed_tries: bool = True  # to the opponent as well
    rejects_nonsense: bool = False  # A try that the player could rule out does not count as one.
    counts_pawn_captures: bool = False  # at each turn; otherwise the player may ask "Any?"
    yes_demands_capture: bool = (
        False  # A yes to "Any?" demands a pawn capture, and not just a try at one.
    )
    names_victims: bool = False  # as a pawn or a piece
    names_en_passant: bool = False
    has_usual_draws: bool = False  # on a third repetition and after fifty moves


RULE_SETS = {
    "berkeley": RuleSet(
        "Berkeley",
        "Both players hear each “No”. You may ask “Any?” for a pawn capture. “Try” means yes, and"
        " you must then make one. There is no draw by repetition or by fifty moves.",
        rejects_nonsense=True,
        yes_demands_capture=True,
    ),
    "wild16": RuleSet(
        "Wild 16",
        "Only you hear a “No”. The referee counts your pawn captures at each turn, and says"
        " whether a pawn or a piece was taken. Repetition and fifty moves draw.",
        announces_failed_tries=False,
        counts_pawn_captures=True,
        names_victims=True,
        has_usual_draws=True,
    ),
    "english": RuleSet(
        "English",
        "Both players hear each “No”. You may ask “Any?” for a pawn capture. “Try” means yes, and"
        " you must then try one. A capture en passant is named.",
        names_en_passant=True,
    ),
}
