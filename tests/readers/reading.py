"""Reading as the pages do, with notes and refusals in words."""

import pytest

from app.display.reader_words import format_note
from app.model.notes import ReadError
from app.readers import read


def card_of(text, who=""):
    reading = read(text)
    return reading.card(reading.matching(str(who))[0].number if who else reading.owner)


def games_on(card):
    return [(game.opponent, game.result) for game in card.games]


def warnings(found):
    return list(map(format_note, found.notes))


def refusal(reader, *arguments):
    with pytest.raises(ReadError) as fault:
        reader(*arguments)
    return format_note(fault.value.note)


def facts(event, *, is_ordered=True, has_colours=True):
    """What two readings of one event must share, by name."""

    def rounds(player):
        listed = [
            (event.by_number[each.opponent].name if each.opponent else "", each.result, each.colour * each.is_played)
            for each in player.rounds
        ]
        listed = listed if has_colours and is_ordered else [each[:2] for each in listed]
        return listed if is_ordered else sorted(each for each in listed if each[0])

    return {player.name: (player.rating, rounds(player)) for player in event.players}
