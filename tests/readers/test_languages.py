"""Typed results and headings in German, Spanish and French."""

import pytest

from app.forms.numbers import UnreadableError
from app.forms.result_run import RunNotation
from app.i18n.languages import LANGUAGES, Language, use_language
from app.model.notes import ReadError
from app.model.people import RatingSystem
from app.readers import read, read_event
from app.readers.start_list import read_starts
from app.readers.text.dates import is_before_march_2026
from tests.readers.reading import card_of, facts, games_on

PAGES = {each.code: each for each in (*LANGUAGES, Language("it", "Italiano"))}
every_page = pytest.mark.parametrize("page", PAGES)


def games(text, page="en"):
    """Or the line that is refused."""
    with use_language(PAGES[page]):
        try:
            return ", ".join(f"{opponent} {result}" for opponent, result in games_on(card_of(text)))
        except ReadError as fault:
            return f"line {fault.note.values.get('line')}"


LINES = {
    "1850 1": "1850 gewonnen | Sieg gegen Müller (1850) | 1850 Meier Sieg | gegen 1850 mit Weiß gewonnen"
    " | Runde 2: Ich habe gegen Jan Kurz 1850 gewonnen | 2. Runde 1850 Sieg | 1850 Weiß 1-0"
    " | mit Schwarz gegen 1850 0:1 | 7. November 2026 1850 gewonnen | am 7. März gegen 1850 gewonnen"
    " | 7.11. 1850 Sieg | Brett 3 1850 1 | 1850 gewonnen in 35 Zügen | 1850 geschlagen | 1850 gané | 1850 gane"
    " | Gané contra 1850 | le gané a Ruiz 1850 | 1850 ganada | victoria contra García (1850)"
    " | 2ª ronda: 1850 victoria | 1850 blancas 1-0 | vencí a 1850 | 7 de noviembre de 2026 1850 victoria"
    " | 1850 ganada por tiempo | 1850 gagné | 1850 Gagné | 1850 gagne | 1850 gain | j'ai gagné contre Dupont 1850"
    " | J’ai battu d'Arcy 1850 | 2e ronde 1850 victoire | avec les Noirs contre 1850 0-1 | 1er août 2026 1850 gagné"
    " | échiquier 1 : 1850 gagné | 1850 Brett 1 | 1 Julio 1850",
    "1850 0.5": "1850 remis | 1850 Unentschieden | Remis gegen 1850 | 1850 ½:½ | 1850 tablas | empaté con 1850"
    " | 1850 empate | 1850 nulle | 1850 nul | match nul contre 1850 | Ronde 2 : 1850 partie nulle",
    "1850 0": "1850 verloren | verloren gegen 1850 | Niederlage gegen Weiß (1850) | 1850 hat mich geschlagen"
    " | besiegt von 1850 | 1850 perdí | 1850 perdi | 1850 me ganó | me gano Ruiz 1850 | derrota ante 1850"
    " | 1850 perdida | derrotado por 1850 | 1850 con negras 1-0 | 1850 perdu | 1850 défaite | 1850 defaite"
    " | battu par 1850 | Dupont 1850 m'a battu | j'ai été battu par 1850 | Perdu contre Gagné 1850 | Gagné 1850 0"
    " | Marc Gagné 1850 lost | perdí contra Victoria 1850 | Victoria López 1850 0 | Weiss 1850 black 1-0"
    " | mit Weiß gegen Schwarz 1850 0-1",
    "1850 forfeit-win": "1850 kampflos gewonnen | kampflos gegen 1850 gewonnen | 1850 kampfloser Sieg"
    " | 1850 1 kampflos | 1850 gané por incomparecencia | 1850 victoria por W.O. | 1850 gagné par forfait"
    " | gagné contre 1850 par forfait",
    "1850 forfeit-loss": "1850 kampflos verloren | 1850 0 kl | 1850 derrota por incomparecencia"
    " | 1850 perdu par forfait",
    "1850 None": "Runde 2 gegen Müller 1850 | Ronda 2 contra Victoria 1850 | Ronde 2 contre Gagné 1850 | 1850 Weiß"
    " | 1850 noch nicht gespielt | 1850 pendiente | 1850 à jouer",
    "None bye": "spielfrei | Runde 2: Freilos | Ronda 2 descanso | Ronda 2: libre | exempt | Ronde 2 : exempte",
    "None half-bye": "spielfrei (halber Punkt) | spielfrei ½ | bye de medio punto | descanso 0,5 | demi-bye"
    " | exempt (0,5 point)",
    "None zero-bye": "abwesend | Runde 2 nicht gespielt | spielfrei ohne Punkt | ausente | no jugué | absente"
    " | non apparié | descanso 0 puntos",
    "None 1": "ohne Elo gewonnen | Sieg gegen Kurz (ohne DWZ) | sin Elo gané | non classé gagné | NC 1",
    "line 2": "1850 nicht gewonnen | nicht gegen 1850 verloren | 1850 fast gewonnen | 1850 kein Sieg | 1850 no gané"
    " | 1850 no me ganó | 1850 casi gané | 1850 pas gagné | je n'ai pas perdu contre 1850 | 1850 not lost"
    " | 1850 hat gewonnen | 1850 er gewann | 1850 Weiß gewinnt | Sieg für Müller 1850 | von 1850 geschlagen"
    " | 1850 verlor gegen mich | 1850 ganó | 1850 gano | 1850 ganan blancas | victoria de Ruiz 1850 | 1850 ha ganado"
    " | 1850 a gagné | 1850 les Noirs gagnent | victoire des Blancs 1850 | 1850 battu | 1850 kampflos | 1850 forfait"
    " | 1850 1 incomparecencia 0 | 1850 gewonnen, Gegner nicht angetreten | 1850 gané, no se presentó"
    " | 1850 rival ausente | Runde 2 gegen Kurz 1850 aufgegeben | gegen Schwarz 1850 1-0 | Peter Weiß 1850 0-1"
    " | Marc Gagné 1850 | Victoria López 1850 | 1850 Remis abgelehnt | 1850 gewonnen verloren"
    " | Ronda 2 contra 1850 ganó",
}


@every_page
@pytest.mark.parametrize("expected", LINES)
def test_words_mean_the_same_on_every_page(page, expected):
    found = {line: games(f"1700 ½\n{line}\n1600 ½", page) for line in LINES[expected].split(" | ")}
    whole = expected if expected.startswith("line") else f"1700 0.5, {expected}, 1600 0.5"
    assert {line: each for line, each in found.items() if each != whole} == {}


WON_DRAWN_LOST = "1850 1, 1900 0.5, 1700 0"


def as_list(run):
    return "\n".join(f"{rating} {each}" for rating, each in zip((1850, 1900, 1700), run.split(","), strict=False))


def as_sheet(run):
    return "Elo;Res\n" + as_list(run).replace(" ", ";")


@pytest.mark.parametrize("write", [as_list, as_sheet, lambda run: as_list(run).replace("\n", ", ")])
@pytest.mark.parametrize(
    ("run", "pages"),
    [
        ("W,D,L", "en de es fr it"),
        ("S,R,N", "de"),
        ("g,u,v", "de"),
        ("S,R,V", "de"),
        ("V,T,D", "es"),
        ("G,E,P", "es"),
        ("V,N,D", "fr"),
        ("v,n,d", "fr"),
        ("G,N,P", "fr"),
        ("W,N,D", ""),
        ("V,D,L", ""),
    ],
)
def test_letters_are_read_on_their_own_pages_and_refused_on_the_others(write, run, pages):
    for page in PAGES:
        found = games(write(run), page)
        assert found == WON_DRAWN_LOST if page in pages.split() else found[:5] == "line " and found[5].isdigit(), page


@pytest.mark.parametrize(
    ("page", "text", "expected"),
    [
        ("en", "1850 D", "1850 0.5"),
        ("de", "1850 D", "1850 0.5"),
        ("es", "1850 D", "1850 0"),
        ("fr", "1850 D\n1900 1", "1850 0, 1900 1"),
        ("es", "1850 won\n1900 D", "1850 1, 1900 0.5"),
        ("en", "1850 V\n1900 D", "line 1"),
        ("en", "V 1850\nD 1900", "line 1"),
        ("en", "1850 victoire\n1900 D", "line 2"),
        ("en", "1850 W N", "line 1"),
        ("en", "Ronde 1 contre Roy 1850 V", "line 1"),
        ("en", "D 1850\nv 1900", "1850 0.5, 1900 None"),
        ("en", "Victoria Lee 1850 L\nGagné 1900 D", "1850 0, 1900 0.5"),
        ("en", "Smith N 1850 1\nR2 vs Lee S 1900", "1850 1, 1900 None"),
        ("en", "Nie 1850 D\nRonda Kein 1900 D", "1850 0.5, 1900 0.5"),
        ("fr", "Roy 1850 1\nGagné 1900", "line 2"),
        ("de", "1850 W\n1900 S", "line 1"),
        ("de", "1850 W", "line 1"),
        ("de", "contre 1850 V", "line 1"),
        ("de", "1850 W 0\n1900 S 0\n1700 S 1-0", "1850 0, 1900 0, 1700 0"),
        ("de", "1850 W S\n1900 S R\n1700 S N", WON_DRAWN_LOST),
        ("de", "1850 S 1-0", "line 1"),
        ("de", "1850 W 1\n1900 S", "line 2"),
        ("de", "Kurz R 1850 1\n1900 R", "1850 1, 1900 0.5"),
        ("de", "1850 S\nKurz R 1900", "line 2"),
        ("de", "1850 R 1", "line 1"),
        ("de", "S 1850\nR 950", "1850 1, 950 0.5"),
        ("de", "Sieg Kurz 1850", "1850 1"),
        ("de", "Kurz gewann 1850", "line 1"),
        ("de", "Runde 1 gegen Kurz 1850 Aufgabe", "line 1"),
        ("es", "Ronda 1 contra 1850 Ganó", "line 1"),
        ("de", "1850\nS\n1900\nN", "1850 1, 1900 0"),
        ("fr", "1850 B V\n1900 N N\n1700 N D", WON_DRAWN_LOST),
        ("fr", "1850 B 1-0\n1900 N ½\n1700 N 1-0", WON_DRAWN_LOST),
        ("fr", "1850 B 1\n1900 N", "line 2"),
        ("fr", "1850 w 1-0\n1900 b 1-0", "1850 1, 1900 0"),
        ("fr", "1850 1\nv 1900", "line 2"),
        ("fr", "1700 v 1850 W\n1700 v 1900 L", "1850 1, 1900 0"),
        ("es", "1850 B 1-0", "1850 1"),
        ("en", "1850 B 1-0", "1850 0"),
        ("en", "1850 B 1-0\n1900 N 1", "line 1"),
        ("en", "contre 1850 B 1-0", "line 1"),
        ("fr", "Adversaire;Elo;Résultat\nA;1850;D", "1850 0"),
        ("es", "Opponent;Rating;Result\nA;1850;D", "1850 0.5"),
        ("fr", "Opponent;Rating;Result\nA;1850;D\nB;1900;V", "1850 0, 1900 1"),
        ("en", "Rival;Elo;Resultado\nA;1850;D", "line 2"),
        ("es", "Color;Elo;Resultado\nB;1850;1-0", "1850 1"),
        ("en", "Color;Elo;Resultado\nB;1850;1-0", "line 2"),
    ],
)
def test_the_page_and_the_whole_text_decide_a_letter(page, text, expected):
    assert games(text, page) == expected


@every_page
@pytest.mark.parametrize(
    "text",
    [
        "1850 gewonnen, 1900 remis, 1700 verloren",
        "3. Mai 2026 1850 Sieg\n4. Mai 2026 1900 Remis\n5. Mai 2026 1700 Niederlage",
        "Gegner;Wertungszahl;Farbe;Ergebnis\nA;1850;S;0-1\nB;1900;W;remis\nC;1700;Weiß;0:1\nSumme;;;1,5",
        "Rival;Mi Elo;Elo del rival;Resultado\nA;1600;1850;victoria\nB;1600;1900;tablas\nC;1600;1700;derrota",
        "Ronde;Adversaire;Classement;Couleur;Résultat\n1;A;1850;B;1-0\n2;B;1900;N;nulle\n3;C;1700;N;1-0",
        "Nom de l’adversaire;Élo;Résultat\nA;1850;gagné\nB;1900;nul\nC;1700;perdu\nMoyenne;1817;",
        "Fecha;Contrincante;Elo;Puntos\n1/2/26;A;1850;1\n2/2/26;B;1900;0,5\n3/2/26;C;1700;0",
    ],
)
def test_whole_lists_and_sheets(page, text):
    assert games(text, page) == WON_DRAWN_LOST


@pytest.mark.parametrize(
    "head",
    [
        "Meine Elo: 1750\nK-Faktor: 40\nGesamt: 1 aus 1",
        "Meine Elo-Zahl ist 1750, K=40",
        "Mi Elo: 1750\nFactor K: 40\nPuntos: 1 de 1",
        "Mi elo FIDE es 1.750\nK 40",
        "Mon Elo : 1750\nCoefficient K : 40\nTotal : 1 sur 1",
        "Mon classement : 1750\nMon K : 40",
    ],
)
def test_the_players_own_facts(head):
    card = card_of(f"{head}\n1850 1")
    assert (card.rating, card.player.k, card.system, len(card.games)) == (1750, 40, RatingSystem.FIDE, 1)
    assert {note.code for note in card.notes} <= {"assumed-fide"}


@pytest.mark.parametrize("head", ["Meine DWZ 1750", "Meine DWZ: 1750-44", "DWZ 1750"])
def test_an_own_dwz_is_not_taken_for_a_fide_rating(head):
    card = card_of(f"{head}\n1850 Sieg\nohne Elo Sieg")
    assert (card.system, card.player.ratings) == (RatingSystem.DWZ, {RatingSystem.DWZ: 1750})
    assert RatingSystem.FIDE not in card_of(f"{head}\nGegner;Elo;Ergebnis\nA;1850;1").player.ratings


@pytest.mark.parametrize("head", ["Meine Elo: keine", "Mi Elo: sin Elo", "Mon Elo : non classé"])
def test_an_unrated_player(head):
    assert card_of(f"{head}\n1850 1").is_unrated


NIGHT = "Round 1\nAnn - Ben 1-0\nCai - Dan ½-½\nEva bye\nRound 2\nBen - Cai 0-1\nDan - Eva +/-\nAnn bye"


@every_page
@pytest.mark.parametrize(
    "text",
    [
        "1. Runde\nAnn gegen Ben Weiß gewinnt\nCai - Dan remis\nEva spielfrei\n"
        "2. Runde\nBen - Cai Schwarz gewinnt\nDan - Eva 1:0 kampflos\nSpielfrei: Ann",
        "Ronda 1\nAnn contra Ben ganan blancas\nCai - Dan tablas\nEva descansa\n"
        "Ronda 2\nBen - Cai ganan las negras\nDan - Eva 1-0 por incomparecencia\nDescansa: Ann",
        "Ronde 1\nAnn contre Ben les Blancs gagnent\nCai - Dan nulle\nEva est exempte\n"
        "Ronde 2\nBen - Cai : les Noirs gagnent\nDan - Eva 1-0 (forfait)\nExempt : Ann",
        "Runde;Weiß;Schwarz;Ergebnis\n1;Ann;Ben;Weiß gewinnt\n1;Cai;Dan;Unentschieden\n1;Eva;Freilos;\n"
        "2;Ben;Cai;Schwarz\n2;Dan;Eva;1-0 kampflos\n2;Ann;spielfrei;1",
        "Ronda;Blancas;Negras;Resultado\n1;Ann;Ben;ganan blancas\n1;Cai;Dan;empate\n1;Eva;descanso;\n"
        "2;Ben;Cai;negras\n2;Dan;Eva;1-0 por incomparecencia\n2;Ann;descanso;1",
        "Ronde;Blancs;Noirs;Résultat\n1;Ann;Ben;1-0\n1;Cai;Dan;match nul\n1;Eva;exempt;\n"
        "2;Ben;Cai;les Noirs gagnent\n2;Dan;Eva;1-0 par forfait\n2;Ann;exempt;1",
    ],
)
def test_a_list_of_games(page, text):
    with use_language(PAGES[page]):
        assert facts(read_event(text).event) == facts(read_event(NIGHT).event)


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("de", "Ann - Ben 1-0\nSchwarz - Kurz Schwarz gewinnt\nCai - Dan 1-0"),
        ("de", "Ben Weiß - Cai 1-0\nAnn - Ben Weiß gewinnt"),
        ("de", "Weiß;Schwarz;Ergebnis\nJo Schwarz;Kurz;Schwarz gewinnt"),
        ("es", "Blancas;Negras;Resultado\nAnn;Ben;D"),
        ("fr", "Blancs;Noirs;Résultat\nAnn;Ben;N"),
    ],
)
def test_a_doubtful_winner_is_refused(page, text):
    with use_language(PAGES[page]), pytest.raises(ReadError) as fault:
        read_event(text)
    assert fault.value.note.values["line"] == 2


def test_players_may_be_called_like_results_and_colours():
    players = read("Gagné - Roy 1-0\nWeiß - Schwarz 0-1").players
    assert [each.name for each in players] == ["Gagné", "Roy", "Weiß", "Schwarz"]


@pytest.mark.parametrize(("page", "marks"), [("de", "WSSRN"), ("es", "BNVTD"), ("fr", "BNVND"), ("fr", "WBWDL")])
def test_a_sheet_with_columns_for_each_round(page, marks):
    sheet = "Nr;Name;Opp 1;Col 1;Res 1;Opp 2;Col 2;Res 2\n1;Ann;2;{0};{2};2;{1};{3}\n2;Ben;1;{1};{4};1;{0};{3}"
    expected = facts(read_event(sheet.format(*"wb1½0")).event)
    with use_language(PAGES[page]):
        assert facts(read_event(sheet.format(*marks)).event) == expected


def read_with(headings, body, reader):
    return reader(f"{headings}\n{body}")


@pytest.mark.parametrize(
    "headings",
    [
        "Rang;Nummer;Name;Titel;Wertungszahl;Föderation;Verein;Geschlecht;Kategorie;Altersklasse;K;R1;R2;Punkte",
        "Puesto;Número;Nombre;Título;Elo;Federación;Club;Sexo;Categoría;Grupo de edad;K;R1;R2;Puntos",
        "Rang;Numéro;Nom;Titre;Classement;Fédération;Club;Sexe;Catégorie;Tranche d’âge;K;R1;R2;Points",
    ],
)
def test_our_crosstable_reads_back_with_translated_headings(headings):
    english = "Rank;Number;Name;Title;Rating;Federation;Club;Sex;Category;Age group;K;R1;R2;Points"
    body = (
        "1;3;Ann;FM;2000;GER;Nord;w;A;U14;40;1w1;-0,5;1,5\n2;1;Ben;;1990;ESP;Süd;m;B;21+;20;3b0;2w1;1\n"
        "3;2;Cai;;1980;FRA;Ost;m;B;21+;20;-1;1b0;1"
    )
    assert read_with(headings, body, read_event) == read_with(english, body, read_event)


@pytest.mark.parametrize(
    ("english", "others"),
    [
        ("Round-robin rank", ["Rang (Rundenturnier)", "Puesto (todos contra todos)", "Rang (toutes rondes)"]),
        ("Swiss rank", ["Rang (Schweizer System)", "Puesto (suizo)", "Rang (système suisse)"]),
    ],
)
@pytest.mark.parametrize("rating", ["Nationale Wertungszahl", "Elo nacional", "Classement national"])
def test_our_grid_reads_back_with_its_format_and_pool(english, others, rating):
    body = "1;1;Ann;2000;*;1;;½;1,5\n3;2;Ben;1990;0;*;1;;1\n4;3;Cai;1980;;0;*;0;0\n2;4;Dan;1970;½;;1;*;1,5"
    expected = read_with(f"{english};Number;Name;National rating;1;2;3;4;Points", body, read_event)
    for rank in others:
        assert read_with(f"{rank};Nummer;Name;{rating};1;2;3;4;Punkte", body, read_event) == expected


@pytest.mark.parametrize(
    ("headings", "bye"),
    [
        ("Datum;Runde;Weiß;Wertungszahl Weiß;Ergebnis Weiß;Ergebnis Schwarz;Schwarz;Wertungszahl Schwarz", "spielfrei"),
        ("Datum;Runde;Weiß;Elo Weiß;Punkte Weiß;Punkte Schwarz;Schwarz;Elo Schwarz", "Freilos"),
        ("Fecha;Ronda;Blancas;Elo blancas;Resultado blancas;Resultado negras;Negras;Elo negras", "descanso"),
        ("Fecha;Ronda;Blancas;Elo de blancas;Puntos de blancas;Puntos de negras;Negras;Elo de negras", "descansa"),
        ("Date;Ronde;Blancs;Elo Blancs;Résultat Blancs;Résultat Noirs;Noirs;Elo Noirs", "exempt"),
        ("Date;Ronde;Blancs;Élo des Blancs;Score des Blancs;Score des Noirs;Noirs;Élo des Noirs", "exempt"),
    ],
)
def test_our_template_reads_back_with_translated_headings(headings, bye):
    english = "Date;Round;White;White rating;White score;Black score;Black;Black rating"
    body = (
        "2026-09-01;1;Alder;1980;1;0;Cedar;1870\n2026-09-01;1;Hazel;1790;0,5;0,5;Birch;1925\n"
        "2026-09-01;1;Larch;;1;;bye;\n2026-09-08;2;Larch;;0;1;Alder;1980\n"
        "2026-09-08;2;Birch;1925;1F;0F;Cedar;1870\n2026-09-08;2;Hazel;1790;1;;bye;"
    )
    assert read_with(headings, body.replace("bye", bye), read_event) == read_with(english, body, read_event)


@pytest.mark.parametrize(
    "headings",
    [
        "Platz;Name;Wertungszahl;Änderung;Partien;Siege;Remis;Niederlagen",
        "Puesto;Nombre;Elo;Variación;Partidas;Victorias;Tablas;Derrotas",
        "Place;Nom;Classement;Variation;Parties;Victoires;Nulles;Défaites",
        "Classement;Joueur;Élo;Variation Elo;Parties;Victoires;Nulles;Défaites",
    ],
)
def test_our_club_list_reads_back_with_translated_headings(headings):
    starts, _ = read_starts(f"{headings}\n1;Ann;1516,25;16,25;1;1;0;0\n2;Ben;83,75;-16,25;1;0;0;1")
    assert [(each.name, each.rating) for each in starts] == [("Ann", 1516.25), ("Ben", 83.75)]


def test_a_start_list_may_say_unrated():
    starts, _ = read_starts("Ann ohne DWZ\nBen sin Elo\nCai non classé")
    assert [(each.name, each.rating) for each in starts] == [("Ann", None), ("Ben", None), ("Cai", None)]


@pytest.mark.parametrize(
    ("date", "expected"), [("2. Mai 2026", False), ("5 de enero de 2026", True), ("4 février 2026", True)]
)
def test_a_months_name_settles_the_rules(date, expected):
    assert is_before_march_2026(date) is expected


@pytest.mark.parametrize(
    ("pages", "text", "expected"),
    [
        ("en de es fr it", "WDL", "WDL"),
        ("en de es fr", "DD", "DD"),
        ("en de es fr", "1 D 0", "WDL"),
        ("en de es fr", "Sieg, remis, verloren gané tablas derrota Victoire nul défaite", "WDL" * 3),
        ("de", "SRN", "WDL"),
        ("de", "g r v", "WDL"),
        ("es", "VTD", "WDL"),
        ("es", "G-T-P", "WDL"),
        ("fr", "VND", "WDL"),
        ("fr", "GNP", "WDL"),
        ("es fr", "DV", "LW"),
        ("en de es", "VND", None),
        ("en de es fr", "VD W", None),
        ("en de es fr", "victoria D", None),
        ("de", "SD", None),
        ("de", "VN", None),
        ("es fr", "PD", None),
        ("de", "Sieg spielfrei", None),
    ],
)
def test_a_run_of_results(pages, text, expected):
    for page in pages.split():
        with use_language(PAGES[page]):
            if expected:
                assert RunNotation().read(text) == tuple({"W": 1, "D": 0.5, "L": 0}[each] for each in expected)
            else:
                with pytest.raises(UnreadableError):
                    RunNotation().read(text)


@pytest.mark.parametrize(("press", "expected"), [("½", "1 ½ 0 ½"), ("undo", "1 ½")])
def test_a_button_rewrites_the_pages_letters(client, press, expected):
    reply = client.get(f"/fr/streak?rating=1500&results=VND&press=results:{press}", follow_redirects=True)
    assert f">{expected}</textarea>" in reply.text


@pytest.mark.parametrize("text", ["ohne", "ohne DWZ", "Sin Elo", "NC", "non classe", "unrated"])
def test_an_unrated_opponent_in_a_form(answer, text):
    assert answer(f"/fide?rating=1800&opp={text}&res=1")["games"][0]["left_out"] == "unrated opponent"
