"""The rule sets of Kriegspiel. They differ only in what the referee says, and in draws."""

from typing import NamedTuple

LONGEST_LULL = 2000  # half-moves with no capture or pawn move, where no other rule would draw

RULES = (
    "You see only your own men. Try moves until one is legal; it then stands.",
    "The referee tells both players of each capture and its square, and of each check and its"
    " direction: rank, file, long or short diagonal, or knight.",
)


class Custom(NamedTuple):
    title: str
    rules: str
    tries_are_heard: bool = True  # by the opponent
    rebukes: bool = False  # a try that the player's own board rules out is no try at all
    counts: bool = False  # pawn captures at each turn; otherwise the player may ask "Any?"
    yes_binds: bool = False  # to a pawn capture; otherwise only to one try at it
    names_victims: bool = False  # as pawn or piece
    names_en_passant: bool = False
    draws_as_chess: bool = False  # on a third repetition and after fifty moves


CUSTOMS = {
    "berkeley": Custom(
        "Berkeley",
        "Both players hear each “No”. You may ask “Any?” for a pawn capture; if there is one,"
        " you must make one. Neither repetition nor fifty moves draw.",
        rebukes=True,
        yes_binds=True,
    ),
    "wild16": Custom(
        "Wild 16",
        "Only you hear a “No”. The referee counts your pawn captures at each turn, and says"
        " whether a pawn or a piece was taken. Repetition and fifty moves draw.",
        tries_are_heard=False,
        counts=True,
        names_victims=True,
        draws_as_chess=True,
    ),
    "english": Custom(
        "English",
        "Both players hear each “No”. You may ask “Any?” for a pawn capture; if there is one,"
        " you must try one. A capture en passant is named.",
        names_en_passant=True,
    ),
}
