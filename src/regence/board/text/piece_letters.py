"""The piece letters of each language."""

from regence.board.errors import ChessError
from regence.support.messages import Message, Series

# King, queen, rook, bishop and knight. Languages that share their letters share an entry.
_LETTERS = {
    "en english": "K Q R B N",
    "de german da danish no norwegian sv swedish hr croatian sr serbian sl slovene": "K D T L S",
    "es spanish it italian ca catalan": "R D T A C",
    "fr french": "R D T F C",
    "nl dutch": "K D T L P",
    "pt portuguese": "R D T B C",
    "ro romanian": "R D T N C",
    "pl polish": "K H W G S",
    "cs czech sk slovak": "K D V S J",
    "hu hungarian": "K V B F H",
    "fi finnish": "K D T L R",
    "et estonian": "K L V O R",
    "is icelandic": "K D H B R",
    "tr turkish": "Ş V K F A",
    "ru russian": "Кр Ф Л С К",
    "uk ukrainian": "Кр Ф Т С К",
    "el greek": "Ρ Β Π Α Ι",
}

ENGLISH = "English"
# For each language, its letters and the English ones that they stand for.
LANGUAGES = {
    names.split()[1].title(): dict(zip(letters.split(), "KQRBN", strict=True))
    for names, letters in _LETTERS.items()
}
_BY_NAME_OR_CODE = {name: names.split()[1].title() for names in _LETTERS for name in names.split()}


def resolve_language(name: str) -> str:
    """The key in LANGUAGES for a language's English name or two-letter code."""
    if str(name).lower() not in _BY_NAME_OR_CODE:
        codes = Series(sorted(code for code in _BY_NAME_OR_CODE if len(code) == 2))
        reason = Message("unknown_language", "the languages are {languages}", languages=codes)
        raise ChessError(str(name), reason)
    return _BY_NAME_OR_CODE[str(name).lower()]
