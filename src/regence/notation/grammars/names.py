"""The names of the notations, and the grammar that reads each."""

from functools import lru_cache

from regence.board.errors import ChessError
from regence.board.text.piece_letters import ENGLISH, LANGUAGES, resolve_language
from regence.notation.grammars import descriptive
from regence.notation.grammars.combined import ICCF, Grammar, algebraic
from regence.support.messages import Message, Series

# Each notation is shown by the same two moves.
NOTATIONS = {
    "algebraic": "Nf3, Bxf7+",
    "figurine": "♘f3, ♗xf7+",
    "long": "Ng1-f3, Bc4xf7+",
    "descriptive": "N-KB3, BxP ch",
    "classic": "Kt to K B 3, B takes P ch",
    "victorian": "Kt. to K. B's 3d., B. takes P. (ch.)",
    "spanish": "C3AR, AxP+",
    "french": "C3FR, FxP+",
    "italian": "C3AR, AxP sc.",
    "german": "Kt g 1 - f 3, B c 4 - f 7 ‡",
    "german-short": "Kt f 3, B f 7 ‡",
    "iccf": "7163, 3467",
}
ENGLISH_DESCRIPTIVE = ("descriptive", "classic", "victorian")
ROMANCE_DESCRIPTIVE = ("spanish", "french", "italian")
DESCRIPTIVE = ENGLISH_DESCRIPTIVE + ROMANCE_DESCRIPTIVE
_ALIASES = {
    "san": "algebraic",
    "lan": "long",
    "numeric": "iccf",
    "english": "descriptive",
    "portuguese": "spanish",
}


def notation_named(name: str) -> str:
    """The standard name of a notation, such as "algebraic-german" for "algebraic-de"."""
    if not isinstance(name, str):
        raise TypeError(f"a notation's name must be a str, not {type(name).__name__}")
    plain = "-".join(name.lower().replace("_", " ").split())
    plain = _ALIASES.get(plain, plain)
    if plain.startswith("algebraic-"):
        language = resolve_language(plain.removeprefix("algebraic-"))
        return "algebraic" if language == ENGLISH else f"algebraic-{language.lower()}"
    if plain not in NOTATIONS:
        reason = Message(
            "unknown_notation",
            "the notations are {notations}; for algebraic in another language, add its code, as in"
            " algebraic-de",
            notations=Series(NOTATIONS),
        )
        raise ChessError(name, reason)
    return plain


def language_of(notation: str) -> str:
    """The language of a notation's piece letters, if it names squares by coordinates."""
    if notation.startswith("algebraic-"):
        return resolve_language(notation.removeprefix("algebraic-"))
    return ENGLISH


@lru_cache(maxsize=64)
def grammar_named(name: str) -> Grammar:
    """The grammar that reads a notation."""
    notation = notation_named(name)
    if notation in ENGLISH_DESCRIPTIVE:
        return descriptive.ENGLISH
    if notation in ROMANCE_DESCRIPTIVE:
        return descriptive.ROMANCE
    return ICCF if notation == "iccf" else algebraic(language_of(notation))


def notation_examples() -> dict[str, str]:
    """Two sample moves in every notation, including algebraic in each language."""
    national = {
        f"algebraic-{language.lower()}": "{N}f3, {B}xf7+".format_map(
            {english: own for own, english in letters.items()}
        )
        for language, letters in LANGUAGES.items()
        if language != ENGLISH
    }
    return NOTATIONS | national
