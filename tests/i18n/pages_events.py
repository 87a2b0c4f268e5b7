"""Addresses that reach the sentences of /norm, /tiebreaks, /tournament, /dwz, /lichess and /glicko."""


def _rows(columns: str, rows: str) -> str:
    """Rows with commas between them, and a dash for an empty cell."""
    return "&".join(
        f"{column}={'' if cell == '-' else cell}"
        for row in rows.split(",")
        for column, cell in zip(columns.split(), row.split(), strict=True)
    )


def _norm(rows: str) -> str:
    return _rows("opp res title opp_fed", rows)


def _games(rows: str) -> str:
    return _rows("opp res", rows)


_SEVEN = "2470 1 IM GER, 2150 1 - FRA, 2410 1 IM POL, 2570 0.5 GM IND, 2340 1 FM GER, 2380 0.5 IM FRA, 2675 0 GM POL"
_EIGHT = f"{_SEVEN}, 2540 0.5 GM IND"
_WITH_A_WEAK_WIN = (
    "1620 1 - IND, 1750 1 - IND, 2510 0.5 GM UZB, 2430 0.5 IM IND, 2465 0 IM KAZ, 2380 1 FM IND, 2540 0.5 GM ARM, "
    "2410 0.5 IM IRI, 2455 0.5 IM IND"
)
_ODD_ROUNDS = _rows("res pts missed free_wins", "forfeit-win - - -, bye 2 - -, 0 0 - -, 1 2 1 1, half-bye - - -")
_FIRST_DWZ = _games("1250 1, 1480 0, 1390 0.5, 1310 1, 1530 0")
_GLICKO = "opp res opp_rd"

ADDRESSES = (
    "/norm?fed=NOR&" + _norm(f"{_EIGHT}, 2695 - GM ESP"),
    "/norm.csv?" + _norm(f"{_EIGHT}, 2695 0.5 GM ESP"),
    "/norm?fed=NOR&rounds=9&aim=GM&" + _norm(_EIGHT),
    "/norm?rounds=9&format=round-robin&" + _norm(_SEVEN),
    "/norm?fed=DEU&format=double-round-robin&" + _norm("0 1 IM -, 2400 forfeit-win - -, 2300 0 - FRA"),
    "/norm?fed=IND&" + _norm(f"{_WITH_A_WEAK_WIN}, 2390 1 FM MGL"),
    "/norm?fed=IND&" + _norm(f"{_WITH_A_WEAK_WIN}, 1500 - - IND, 2390 - FM MGL"),
    "/norm?fed=NOR&exempt=yes&" + _norm(f"{_EIGHT}, - bye - -"),
    "/norm?aim=WIM&rounds=9&" + _games(", ".join(["1900 0"] * 9)),
    "/norm?rounds=1&" + _games("2400 1, 2400 0"),
    "/embed/norm?who=Ada&" + _norm(f"{_EIGHT}, 2695 0.5 GM ESP"),
    f"/tiebreaks?{_ODD_ROUNDS}",
    f"/tiebreaks?rules=us-chess&{_ODD_ROUNDS}",
    f"/embed/tiebreaks?who=Ada&rules=fide-2024&format=round-robin&{_ODD_ROUNDS}",
    f"/tiebreaks.csv?{_ODD_ROUNDS}",
    "/tiebreaks?" + _rows("res pts missed free_wins", "- 1 - -, 1 - - -, 1 7.5 - -, 1 4 3 -, 0 1 - 2"),
    "/tournament",
    "/tournament?rating=1714&rounds=9&target_score=5.5&target_rating=1750&"
    + _games("1588 1, 1902 0, 0 1, - half-bye, 1815 0.5, 1779 -"),
    "/tournament?rating=0&rounds=7&target_rating=1600&" + _games("1520 0, 1468 1, 1610 0.5, 1555 1"),
    "/tournament?rating=2380&rounds=9&speed=blitz&" + _norm(_EIGHT),
    "/embed/tournament?who=Ada&heading=Hastings&rating=1905&rounds=2&speed=rapid&"
    + _rows("opp res name pts", "1640 1 Boris 1, 2112 0.5 Vera 1.5"),
    "/tournament.csv?rating=1714&rounds=4&" + _games("1588 0.5, - bye, 1779 -"),
    "/tournament?rating=1714&rounds=1&norm_without=5&" + _rows("opp res pts", "1588 1 4, 1902 0 1"),
    "/dwz?rating=1550-36&age=44&" + _games("1580 0, 1893 0.5, 0 1, - bye, 1700 forfeit-win, 1960 -"),
    "/embed/dwz?who=Ada&rating=1050&index=5&age=13&" + _games("1420 1, 1610 0, 1505 -, 1400 -"),
    f"/dwz?rating=0&{_FIRST_DWZ}",
    "/dwz?rating=0&" + _games("1250 1, 1480 0, 1390 -"),
    "/dwz.csv?rating=1742-36&age=44&" + _games("1580 0.5, - half-bye, 1960 -"),
    "/dwz?rating=1887-44&index=3&" + _games("1580 1"),
    "/lichess?rating=1750&opponent=1830",
    "/embed/lichess?who=Ada&rating=390&opponent=2500&rd=500&colour=black&speed=rapid",
    "/lichess.csv?rating=1750&opponent=1830",
    "/glicko?rating=1500&rd=200&" + _rows(_GLICKO, "1400 1 30, - bye -, 0 1 -, 1700 - 300"),
    "/embed/glicko?who=Ada&rating=1500.5&rd=200&system=glicko-1&" + _rows(_GLICKO, "1400 - 30"),
    "/glicko?rating=1500&rd=200&" + _rows(_GLICKO, "1400 - 30, 1500 - 30"),
    "/glicko?rating=1500&rd=200&" + _rows(_GLICKO, "1400 1 -"),
    "/glicko.csv?rating=1500&rd=200&" + _rows(_GLICKO, "1400 0.5 30"),
)
