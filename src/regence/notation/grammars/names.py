"""The notations by name."""

from functools import lru_cache

from regence.board.errors import ChessError
from regence.board.text.piece_letters import ENGLISH, LANGUAGES, language_named
from regence.notation.grammars import descriptive
from regence.notation.grammars.combined import NUMERIC, Grammar, algebraic

# Each with two moves as it writes them.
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
_OTHER_NAMES = {
    "san": "algebraic",
    "lan": "long",
    "numeric": "iccf",
    "english": "descriptive",
    "portuguese": "spanish",
}


def notation_named(name: str) -> str:
    """Its own name. Algebraic in another language is, for instance, "algebraic-german"."""
    if not isinstance(name, str):
        raise TypeError(f"a notation's name must be a str, not {type(name).__name__}")
    plain = "-".join(name.lower().replace("_", " ").split())
    plain = _OTHER_NAMES.get(plain, plain)
    if plain.startswith("algebraic-"):
        language = language_named(plain.removeprefix("algebraic-"))
        return "algebraic" if language == ENGLISH else f"algebraic-{language.lower()}"
    if plain not in NOTATIONS:
        raise ChessError(
            name,
            f"the notations are {', '.join(NOTATIONS)}, and algebraic-de or another language's"
            " code",
        )
    return plain


def language_of(notation: str) -> str:
    """Of its piece letters, if it names squares by coordinates."""
    return (
        language_named(notation.partition("-")[2]) if notation.startswith("algebraic-") else ENGLISH
    )


@lru_cache(maxsize=64)
def grammar_named(name: str) -> Grammar:
    notation = notation_named(name)
    if notation in ENGLISH_DESCRIPTIVE:
        return descriptive.ENGLISH
    if notation in ROMANCE_DESCRIPTIVE:
        return descriptive.ROMANCE
    return NUMERIC if notation == "iccf" else algebraic(language_of(notation))


def examples() -> dict[str, str]:
    """For every notation, with those of each language's letters."""
    national = {
        f"algebraic-{language.lower()}": "{N}f3, {B}xf7+".format_map(
            {english: own for own, english in letters.items()}
        )
        for language, letters in LANGUAGES.items()
        if language != ENGLISH
    }
    return NOTATIONS | national
