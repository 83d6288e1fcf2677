"""The words of Popeye's input in its three languages, with their meanings in English."""

from typing import NamedTuple


class Language(NamedTuple):
    """The keywords of one language. Each table gives the English word for each of its own."""

    commands: dict[str, str]
    options: dict[str, str]
    changes: dict[str, str]  # of a twin
    colors: dict[str, str]
    letters: dict[str, str]


def _table(text: str) -> dict[str, str]:
    """Build a table from words such as "steine=pieces". A word with no = is English already."""
    return {word.split("=")[0]: word.split("=")[-1] for word in text.split()}


ENGLISH = Language(
    _table("""beginproblem endproblem nextproblem stipulation sstipulation author origin title
        award remark protocol latex pieces forsyth condition option twin zeroposition"""),
    _table("""try defence setplay threat whitetoplay variation movenumbers startmovenumber duplex
        halfduplex nothreat maxsolutions maxflightsquares enpassant noboard noshortvariations
        nontrivial intelligent maxtime nocastling stoponshortsolutions beep keepmatingpiece"""),
    _table("""continued stipulation condition move exchange remove substitute add rotate mirror
        shift polishtype"""),
    _table("white black neutral"),
    _table("k=K q=Q r=R b=B s=S p=P"),
)
GERMAN = Language(
    _table("""anfangproblem=beginproblem endeproblem=endproblem weiteresproblem=nextproblem
        forderung=stipulation sforderung=sstipulation autor=author quelle=origin titel=title
        auszeichnung=award bemerkung=remark protokoll=protocol latex steine=pieces forsyth
        bedingung=condition option zwilling=twin nullstellung=zeroposition"""),
    _table("""verfuehrung=try widerlegung=defence satzspiel=setplay drohung=threat
        weissbeginnt=whitetoplay varianten=variation zugnummern=movenumbers
        startzugnummer=startmovenumber duplex halbduplex=halfduplex ohnedrohung=nothreat
        maxloesungen=maxsolutions maxfluchtfelder=maxflightsquares enpassant ohnebrett=noboard
        ohnekurzvarianten=noshortvariations nichttrivial=nontrivial intelligent maxzeit=maxtime
        keinerochade=nocastling stopnachkurzloesungen=stoponshortsolutions pieps=beep
        haltemattsetzendenstein=keepmatingpiece"""),
    _table("""ferner=continued forderung=stipulation bedingung=condition versetze=move
        tausche=exchange entferne=remove ersetze=substitute hinzufuegen=add drehung=rotate
        spiegelung=mirror verschiebung=shift verschiebe=shift farbwechsel=polishtype"""),
    _table("weiss=white schwarz=black neutral"),
    _table("k=K d=Q t=R l=B s=S b=P"),
)
FRENCH = Language(
    _table("""debutprobleme=beginproblem finprobleme=endproblem asuivre=nextproblem
        enonce=stipulation senonce=sstipulation auteur=author source=origin titre=title prix=award
        remarque=remark protocol latex pieces forsyth condition option jumeau=twin zeroposition"""),
    _table("""essais=try defense=defence apparent=setplay apparentseul=whitetoplay menace=threat
        variantes=variation trace=movenumbers enroute=startmovenumber duplex demiduplex=halfduplex
        sansmenace=nothreat maxsolutions maxcasesfuites=maxflightsquares enpassant
        sansechiquier=noboard sansvariantescourtes=noshortvariations nontrivial intelligent
        maxtemps=maxtime sansroquer=nocastling finapressolutioncourtes=stoponshortsolutions bip=beep
        retienspiecematante=keepmatingpiece"""),
    _table("""enplus=continued enonce=stipulation condition deplacement=move echange=exchange
        ote=remove remplace=substitute ajoute=add rotation=rotate miroir=mirror translation=shift
        couleurechange=polishtype"""),
    _table("blanc=white noir=black neutre=neutral"),
    _table("r=K d=Q t=R f=B c=S p=P"),
)
LANGUAGES = (ENGLISH, GERMAN, FRENCH)

_PLAIN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "é": "e", "è": "e", "ô": "o"})


def look_up(word: str, table: dict[str, str]) -> str | None:
    """The English for a keyword. It may be cut to three letters, if only one meaning fits."""
    word = word.lower().translate(_PLAIN)
    if word in table:
        return table[word]
    fitting = {
        english for name, english in table.items() if len(word) > 2 and name.startswith(word)
    }
    return fitting.pop() if len(fitting) == 1 else None
