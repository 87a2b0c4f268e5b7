import random
from fractions import Fraction
from itertools import combinations

import pytest

from app.calculations.prizes import Category, CategoryKind, Entrant, PrizeList, Sharing, TooTangledError, share_prizes

WOMEN, YOUTH = Category(CategoryKind.WOMEN), Category(CategoryKind.AGE, highest=14)
CLASS_A, CLASS_B = Category(CategoryKind.RATING, 1800, 1999), Category(CategoryKind.RATING, 1600, 1799)
UNDER_1800 = Category(CategoryKind.RATING, highest=1799)


def field(points, ratings=(), women=(), youths=(), ranks=()):
    return [
        Entrant(n, Fraction(each), ranks[n - 1] if ranks else n, ratings[n - 1] if ratings else 2100, age, n in women)
        for n, each in enumerate(points, 1)
        for age in [12 if n in youths else 30]
    ]


def prizes(*amounts, to=None):
    return PrizeList(tuple(100 * each for each in amounts), to or Category(), repr(to or ""))


def paid(entrants, sharing, *lists):
    payout = share_prizes(entrants, lists, Sharing(sharing))
    return [payout.cents(each.number) / 100 for each in entrants]


def test_hort_as_german_wikipedia_works_it():
    listed = prizes(1000, 500, 350, 200, 150, 100)
    assert paid(field([8, 8, 7.5, 7, 7, 7]), "hort", listed) == [875, 625, 350, 175, 150, 125]


def test_a_youth_prize_joins_the_pool_as_in_wintds_help():
    assert paid(field([3] * 4, youths=[3]), "us-chess", prizes(300, 200), prizes(150, to=YOUTH)) == [162.5] * 4


def test_a_class_player_leaves_the_pool_as_on_the_us_chess_forum():
    players = field([3] * 5, ratings=[2100, 2050, 1900, 1700, 1650])
    lists = prizes(120), prizes(70, to=CLASS_A), prizes(70, 30, to=CLASS_B)
    assert paid(players, "us-chess", *lists) == [55, 55, 70, 55, 55]


def test_each_player_brings_one_prize_and_the_pool_takes_the_most_that_it_can():
    # If the girl brought the main prize, nobody could bring hers.
    lists = prizes(100), prizes(90, 80, to=WOMEN)
    assert paid(field([3, 3, 2], women=[1, 3]), "us-chess", *lists) == [95, 95, 80]


def test_of_equal_amounts_the_place_prize_goes_first_and_then_the_higher_class():
    lists = prizes(50), prizes(50, to=UNDER_1800), prizes(50, to=Category(CategoryKind.RATING, highest=1999))
    assert paid(field([4, 3, 2, 1], ratings=[1500, 1500, 1900, 1500]), "us-chess", *lists) == [50, 50, 0, 50]


def test_nobody_gets_more_than_they_could_have_won_alone():
    payout = share_prizes(
        field([3] * 4, women=[2, 3, 4]), [prizes(50, 50, 50), prizes(100, to=WOMEN)], Sharing.US_CHESS
    )
    assert [award.is_held for award in payout.settlements[0].ties[0].awards] == [True, False, False, False]
    assert list(map(payout.cents, (1, 2, 3, 4))) == [5000, 6666, 6666, 6666]


def test_players_of_two_overlapping_lists_leave_the_pool_together():
    players = field([3] * 4, women=[2, 3], youths=[3, 4])
    payout = share_prizes(players, [prizes(10), prizes(90, to=WOMEN), prizes(90, to=YOUTH)], Sharing.US_CHESS)
    assert [([each.share for each in tie.awards], tie.pool_share) for tie in payout.settlements[0].ties] == [
        ([6000] * 3, 4750),
        ([1000], None),
    ]


@pytest.mark.parametrize(("sharing", "expected"), [("tiebreak", [90, 30, 30]), ("hort", [70, 40, 40])])
def test_players_level_on_every_tiebreak_average_their_places(sharing, expected):
    assert paid(field([3] * 3, ranks=[1, 2, 2]), sharing, prizes(90, 60)) == expected


@pytest.mark.parametrize(("sharing", "expected"), [("equal", [80, 80]), ("tiebreak", [100, 60]), ("hort", [90, 70])])
def test_a_tie_across_two_lists(sharing, expected):
    assert paid(field([3, 3], ratings=[1700, 1700]), sharing, prizes(60, to=UNDER_1800), prizes(100)) == expected


def test_a_junior_is_never_left_with_nothing_while_a_lower_scorer_is_paid():
    players = field([5, 4, 4, 4, 3.5], youths=[3, 4])
    assert paid(players, "equal", prizes(100, 60, 40, 20), prizes(50, to=YOUTH)) == [100, 50, 50, 50, 20]


def test_a_player_passes_over_a_smaller_prize_for_a_larger_one_after_it():
    players = field([3, 2, 1], ratings=[1500, 2000, 1500], women=[1])
    assert paid(players, "tiebreak", prizes(20), prizes(10, to=UNDER_1800), prizes(25, to=WOMEN)) == [25, 20, 10]


def test_what_rounding_and_a_lack_of_players_leave_over_is_told_apart():
    payout = share_prizes(field([3] * 3), [prizes(100), prizes(25, to=WOMEN)])
    assert (payout.fund, payout.paid, payout.left_by_rounding, payout.left_unawarded) == (12500, 9999, 1, 2500)
    assert [prize.amount for prize in payout.unawarded] == [2500]


def test_thousands_level_across_two_lists_are_settled():
    players = field([1] * 3000, ratings=[1500, 1900] * 1500)
    assert paid(players, "equal", prizes(150), prizes(900, to=UNDER_1800))[:2] == [0.6, 0.1]


def test_a_tie_across_dozens_of_overlapping_lists_is_refused_rather_than_worked_for_minutes():
    players = [Entrant(n, 1, n, groups=frozenset({str(n % 30), str(n // 30)})) for n in range(900)]
    lists = [prizes(10 + n, to=Category(CategoryKind.GROUP, groups=frozenset({str(n)}))) for n in range(30)]
    with pytest.raises(TooTangledError):
        share_prizes(players, lists)


def any_contest(generator):
    points = sorted((generator.randint(0, 3) for _ in range(generator.randint(1, 12))), reverse=True)
    entrants = []
    for number, each in enumerate(points, 1):
        is_level = entrants and entrants[-1].points == each and generator.random() < 0.3
        rating, age = generator.choice([None, 1500, 1700, 1900, 2100]), generator.choice([None, 12, 30])
        entrants.append(Entrant(number, each, entrants[-1].rank if is_level else number, rating, age, number % 3 == 0))
    categories = [Category(), WOMEN, YOUTH, CLASS_A, CLASS_B, UNDER_1800, Category(CategoryKind.UNRATED)]
    return entrants, [
        PrizeList(tuple(generator.randint(1, 9999) for _ in range(generator.randint(1, 4))), each, str(place))
        for place, each in enumerate(generator.sample(categories, generator.randint(1, 5)))
    ]


@pytest.mark.parametrize("sharing", Sharing)
def test_nobody_wins_twice_or_out_of_their_category_and_the_fund_is_never_exceeded(sharing):
    for seed in range(300):
        entrants, lists = any_contest(random.Random(seed))
        payout, by_label = share_prizes(entrants, lists, sharing), {each.label: each for each in lists}
        assert sum(payout.cents(each.number) for each in entrants) == payout.paid <= payout.fund, seed
        for ties in (each.ties for each in payout.settlements):
            winners = [award.number for tie in ties for award in tie.awards]
            given = [prize for tie in ties for prize in tie.prizes]
            assert (len(set(winners)), len(set(given))) == (len(winners), len(given)), seed
            for tie in ties:
                members = [entrants[award.number - 1] for award in tie.awards]
                assert len({each.points for each in members}) == 1, seed
                assert len(tie.prizes) <= len(members), seed
                assert sum(award.share for award in tie.awards) == tie.total, seed
                assert all(any(map(by_label[prize.label].category.admits, members)) for prize in tie.prizes), seed
        for each in entrants:
            largest = max((max(own.amounts) for own in lists if own.category.admits(each)), default=0)
            assert payout.cents(each.number) <= largest, seed


@pytest.mark.parametrize("sharing", Sharing)
def test_nobody_gets_less_than_a_lower_scorer_who_is_eligible_for_no_more_lists(sharing):
    for seed in range(500):
        entrants, lists = any_contest(random.Random(seed))
        payout = share_prizes(entrants, lists, sharing)
        open_to = {each: {own.label for own in lists if own.category.admits(each)} for each in entrants}
        for higher, lower in combinations(entrants, 2):
            if higher.points > lower.points and open_to[lower] <= open_to[higher]:
                assert payout.cents(higher.number) >= payout.cents(lower.number), seed


@pytest.mark.parametrize("sharing", Sharing)
def test_the_order_of_the_lists_does_not_matter_where_the_amounts_differ(sharing):
    for seed in range(200):
        entrants, lists = any_contest(random.Random(seed))
        assert paid(entrants, sharing, *lists) == paid(entrants, sharing, *lists[::-1]), seed
