"""Links between the calculators that take the same games."""

from collections.abc import Sequence

from app.calculations.games import Game
from app.calculators.calculator import Related
from app.forms.fields import Pairs
from app.forms.games import games_pairs
from app.forms.numbers import write_number

MOST_NORM_ROWS = 22


def with_same_games(own_slug: str, games: Sequence[Game], rating: int | None = None) -> list[Related]:
    rows = games_pairs(games)
    own: Pairs = [("rating", str(rating))] if rating else []
    links = [
        Related("fide", "The FIDE rating change for these games", [*own, *rows]),
        Related("us-chess", "The US Chess estimate for these games", [*own, *rows]),
        Related("first-rating", "A first FIDE rating from these games", rows),
    ]
    if len(games) <= MOST_NORM_ROWS:
        links.append(Related("norm", "Whether these games make a title norm", rows))
    if played := [
        (game.opponent, game.result.points) for game in games if game.result and not game.left_out and game.opponent
    ]:
        opponents = " ".join(str(opponent) for opponent, _ in played)
        score = write_number(sum(points for _, points in played))
        links.append(
            Related("tpr", "The performance rating in detail", [("opponents", opponents), ("score", score), *own])
        )
    return [link for link in links if link.slug != own_slug and (link.slug != "us-chess" or own_slug in ("", "fide"))]
