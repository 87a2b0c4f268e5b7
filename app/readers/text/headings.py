"""What column headings mean. A heading that names a column outranks any guess from its cells."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from app.model.people import RatingSystem
from app.readers.roles import Role

NATIONAL, UNSPECIFIED, INTERNATIONAL = 1, 2, 3
SURELY_RESULT = 2

ROUND = r"rd|rnd|round|runde|rde|ronda|ronde|rodada|turno|тур|r"
OPPONENT = (
    r"opp\w*|oponente|contrincante|contrario|gegen|contra|contre|gegner\w*|their"
    r"|rival\w*|advers\w*|avversario|соперник\w*|vs"
)
_RATING = (
    r"(?:rtg|rtng|rating|[eé]lo|elo ?zahl|ratg|rate?|рейт\w*|wertung(?:szahl)?|classement|ranking elo|ukd|pre ?rating)"
)
_INTERNATIONAL = r"(?:i|int\w*|fide|м|межд\w*)"
_NATIONAL = r"(?:n|nat\w*|nac\w*|н|нац\w*|loc|local)"
_BIRTH = (
    r"year|born|birth\w*|b ?day|yob|dob|jg|jahrgang|geb\w*|год\w*"
    r"|nacimiento|a[ñn]o|naissance|ann[eé]e|nascita|urodzenia"
)
_DATE = "date|datum|fecha"
_IDS_AND_YEARS = rf"(?!rapid)\w{{0,5}}id|ident\w*|zip|{_DATE}|licen[cz]\w*|{_BIRTH}"
_DERIVED_RATINGS = r"rp|tpr|perf\w*|leistung|r[ac]|aro|post\w*|new|neu\w*|after|change|diff\w*|avg|average"
_DERIVED_RATINGS += (
    r"|nuevo|nouve\w+|variaci[oó]n|variation|[aä]nderung|schnitt|durchschnitt|medi[ao]|promedio|moyen\w*"
)
_ROUND_HEADING = re.compile(r"[^0-9]{0,8}?([0-9]{1,2})(?:\.0+)?[^0-9]{0,8}")
_NAMED_ROUND = re.compile(rf"([0-9]{{1,2}})\. ?(?:{ROUND})\.?|(?:{ROUND})[. _]{{0,2}}([0-9]{{1,2}})", re.IGNORECASE)


# The words of the headings that say what a column holds about a player.
_WORDS = {
    Role.NUMBER: (
        r"(?:(?:s|start|pair|pairing|player) ?)?(?:no|nr|n|num|number)|start rank|pair|nº|id|tnr|ном\w*"
        r"|(?:start)?nummer|startnr|n[uú]m(?:[eé]ro)?"
    ),
    Role.RANK: (
        r"rk|rank|place|pl|pos|position|rg|clas|clt|posici[oó]n|clasificaci[oó]n|platzierung|место"
        r"|(?:rang|platz|puesto)(?: rundenturnier| schweizer system| todos contra todos| suizo| toutes rondes"
        r"| système suisse)?|(?:swiss|round robin) rank"
    ),
    Role.FIRST_NAME: r"first(?: ?name)?|forename|given names?|vorname|prénom|prenom|voornaam",
    Role.SURNAME: (
        r"surname|last(?: ?name)?|family name|nom de famille"
        r"|nachname|familienname|apellidos?|cognome|achternaam|фамилия"
    ),
    Role.NAME: (
        r"(?:player s |player |full )?name(?: rating id| vorname)?|players?|spieler\w*|teilnehmer\w*|jugador\w*"
        r"|joueur\w*|giocatore|participant|nombre|nom|nome|naam|navn|namn|nimi|имя|игрок|nazwisko|jméno|isim"
        r"|competitors?|entrants?|pupils?|students?|members?|speler|zawodnik|schüler\w*"
        r"|mitglied|participante|socio|alumno|membre|[eé]l[eè]ve|nom (?:et )?pr[eé]nom|pr[eé]nom (?:et )?nom"
        r"|nombre completo|nombre y apellidos|apellidos (?:y )?nombre|nom du joueur"
    ),
    Role.TITLE: r"t|tit|title|titel|titre|t[ií]tulo",
    Role.FEDERATION: r"fed\w*|féd\w*|f(?:ö|oe?)d\w*|verband|country|nat|nation(?:ality)?|land|pays|país|pais|фед\w*",
    Role.CLUB: (
        r"(?:club|klub|clube|verein|team|school|schule|city|town|mannschaft|[eé]quipe|equipo|origin|клуб|circolo"
        r"|affiliation|college|university|house|ort|ville|ciudad|vereniging|società)"
        r"(?: \w+)?"
    ),
    Role.SEX: r"sex|gender|geschlecht|sexo|sexe|m [fw]|пол",
    Role.BORN: rf"(?:\w+ ){{0,2}}(?:{_BIRTH})(?: \w+){{0,2}}",
    Role.K: r"k(?: fa[ck]tor)?|(?:factor|facteur|coef\w*) k",
    Role.CATEGORY: (
        r"cat|category|categor[ií]a|catégorie|kategorie|typ|type|gr|group|gruppe|class|age group"
        r"|categorie|altersklasse|altersgruppe|ak|grupo(?: de edad)?|groupe|(?:tranche|groupe|cat[eé]gorie) d [aâ]ge"
    ),
    Role.POINTS: r"pts|points?|total(?: points| score)?|tot|score|pkte?|punkte|ptos|punt\w*|очки",
    # These are known to be neither a name nor a rating.
    Role.IGNORED: (
        r"ligue|state|st|region|county|section|division|email|e mail|phone|notes?|comments?|prize|tb ?[0-9]+|bo|board"
        r"|tablero|[eé]chiquier|bemerkung(?:en)?|observaciones|remarques?"
    ),
}
FREE_TEXT = (Role.NAME, Role.CLUB, Role.SURNAME)
_ANY_ROLE = re.compile("|".join(f"(?P<{role.name}>{pattern})" for role, pattern in _WORDS.items()))
_WORD, _JOIN_OF_WORDS = re.compile(r"[^\W_]+"), re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID)")


def words(heading: str) -> str:
    return " ".join(_WORD.findall(_JOIN_OF_WORDS.sub(" ", heading[:60]).lower()))


def rating_rank(heading: str) -> int:
    """0 if it is not a rating's heading, and otherwise higher the surer it is to be FIDE's."""
    text = words(heading)
    if re.fullmatch(rf"{_RATING} ?{_INTERNATIONAL}|{_INTERNATIONAL} ?{_RATING}|fide|frtg", text):
        return INTERNATIONAL
    if re.fullmatch(rf"{_RATING} ?{_NATIONAL}|{_NATIONAL} ?{_RATING}|dwz|nwz|twz|ecf|uscf|feda", text):
        return NATIONAL
    return UNSPECIFIED if re.fullmatch(_RATING, text) and not re.search("[+±]", heading) else 0


def is_not_rating(heading: str) -> bool:
    """A column of numbers that look like ratings and are not."""
    return bool(re.search(rf"\b({_IDS_AND_YEARS}|{_DERIVED_RATINGS})\b", words(heading)))


def mentions_rating(heading: str) -> bool:
    """For a heading of several words, such as "Opponent's FIDE rating"."""
    text = words(heading)
    is_rating = re.search(rf"\b({_RATING}|gegner(elo|dwz|wertung)|dwz|ecf|uscf|fide)\b", text)
    return bool(is_rating or rating_rank(heading)) and not is_not_rating(text) and not re.search("[+±]", heading)


def rank_among_words(heading: str) -> int:
    text = words(heading)
    if rank := rating_rank(heading):
        return rank
    if re.search(rf"\b{_INTERNATIONAL}\b", text):
        return INTERNATIONAL
    return NATIONAL if re.search(rf"\b{_NATIONAL}\b|dwz|ecf|uscf", text) else UNSPECIFIED


def system_of(heading: str, usual: RatingSystem = RatingSystem.FIDE) -> RatingSystem:
    """Whose ratings a column of them holds. `usual` is for a heading that does not say."""
    rank, text = rank_among_words(heading), words(heading)
    if rank != NATIONAL:
        return RatingSystem.FIDE if rank == INTERNATIONAL else usual
    return (
        RatingSystem.US_CHESS
        if "uscf" in text
        else RatingSystem.DWZ
        if re.search("[dn]wz", text)
        else RatingSystem.NATIONAL
    )


def role(heading: str) -> Role:
    text = "no" if heading in ("#", "№") else words(heading)
    if text == "fide title":
        return Role.TITLE
    if text and (match := _ANY_ROLE.fullmatch(text)):
        return Role[str(match.lastgroup)]
    is_rating = text in ("rapid", "rapide", "blitz", "standard", "std") or (
        mentions_rating(heading) and not re.search(rf"\b({OPPONENT}|title|fed)\b", text)
    )
    return Role.RATING if is_rating else Role.UNKNOWN


def roles(cells: Sequence[str]) -> list[Role]:
    """For a whole row. French "Classement" is the rank where another column has the rating."""
    found = list(map(role, cells))
    is_rated_twice = found.count(Role.RATING) > 1
    return [
        Role.RANK if is_rated_twice and words(cell) == "classement" else each
        for cell, each in zip(cells, found, strict=True)
    ]


def could_be_years(numbers: Sequence[int | None]) -> bool:
    """Whether a column with no telling heading might hold years of birth."""
    return all(1920 <= number <= 2030 for number in numbers if number)


def is_points(heading: str) -> bool:
    return bool(re.fullmatch(_WORDS[Role.POINTS], words(heading)))


def is_name(heading: str) -> bool:
    return bool(re.fullmatch(_WORDS[Role.NAME], words(heading)))


def result_rank(heading: str) -> int:
    """0 if it is not a result's heading. "Points" may be one, unless a surer heading stands beside it."""
    text = words(heading)
    if re.fullmatch(
        r"(?:my |game |mein |mi |mon )?(?:res|spielergebnis|partieergebnis"
        r"|r[ée]sult\w*|outcome|erg|ergebnis|uitslag|ris\w*|wynik|рез\w*|w ?[ld] ?[ld])",
        text,
    ):
        return SURELY_RESULT
    return int(
        text in ("score", "my score", "points", "pts", "punkte", "pkt", "puntos", "ptos", "puntuación", "puntuacion")
    )


def named_rounds(cells: Sequence[str]) -> dict[int, int]:
    """By place, the rounds that headings such as `R1` or `1.Rd` name."""
    found = {place: _NAMED_ROUND.fullmatch(cell) for place, cell in enumerate(cells)}
    return {place: int(match[1] or match[2]) for place, match in found.items() if match}


def counted_columns(cells: Sequence[str], *, has_letters: bool = False) -> list[int]:
    """The places of the headings that count 1, 2, 3 …, or with `has_letters` A, B, C …, as far as they go."""
    numbers = named_rounds(cells) or {
        place: int(match[1])
        for place, cell in enumerate(cells)
        if (match := _ROUND_HEADING.fullmatch(cell)) and not re.match("TB|Tie|Wtg|D[eé][sp]", cell, re.IGNORECASE)
    }
    if has_letters and len(numbers) < 3:
        letters = {letter: number for number, letter in enumerate(ascii_uppercase, 1)}
        numbers = {place: letters[cell.upper()] for place, cell in enumerate(cells) if cell.upper() in letters}
    # Of two columns with one number, a bare one and then the first is meant.
    by_number = {numbers[place]: place for place in sorted(numbers, key=lambda n: (len(cells[n]) < 3, -n))}
    places: list[int] = []
    while len(places) + 1 in by_number:
        places.append(by_number[len(places) + 1])
    return places
