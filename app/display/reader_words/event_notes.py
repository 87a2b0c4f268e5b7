"""What is odd about an event that could still be read."""

from app.i18n import LazyPlural, LazyString, lazy_gettext, lazy_pgettext

EVENT_NOTES: dict[str, LazyString | LazyPlural | str] = {
    # The items of lists.
    "and-more": LazyPlural(
        "and {count} more",
        "and {count} more",
    ),
    "name": "{name}",
    "game": lazy_pgettext("item in a list", "{name} against {other}"),
    "game-in-round": lazy_pgettext("item in a list", "round {round}, {name} against {other}"),
    "bye-for": lazy_pgettext("item in a list", "a bye for {name}"),
    "total": lazy_pgettext("item in a list", "{name} has {stated}, but the results make {made}"),
    "unknown-player": lazy_pgettext("item in a list", "Player {number}, in line {line}"),
    # A version 1 token holds its warnings as sentences.
    "as-written": "{sentence}",
    "short-point": lazy_gettext(
        "In these games the two players’ scores add up to less than 1. We kept them as they are: {items}."
    ),
    "totals-differ": lazy_gettext(
        "Some totals in your table do not match the results, so we added up the results instead: {items}."
    ),
    "scoring-read": lazy_gettext(
        "Your table gives {win} for a win, {draw} for a draw and {loss} for a loss, so those points were used."
    ),
    "code-from-totals": lazy_gettext(
        "Going by your totals, we read “{text}” as a round without a game that scores {made}."
    ),
    "points-unexplained": lazy_gettext(
        "The points in your table do not match its results, with 1 for a win and ½ for a draw. We added up the "
        "results instead."
    ),
    "unfinished": lazy_gettext("These games are unfinished, and were left out: {items}."),
    "unknown-results": lazy_gettext("These results are given as unknown, and count as not yet played: {items}."),
    "unknown-players": lazy_gettext(
        "Some games do not name a player. Each such player counts as someone new: {items}."
    ),
    "no-rounds": lazy_gettext("Not every game has a round, so the order of the rounds is unknown."),
    "round-reused": lazy_gettext(
        "{name} plays round {round} on two days, in lines {other_line} and {line}. Every game was counted, and the "
        "round numbers were not used. If one game appears twice or has the wrong round, correct it."
    ),
    "groups-apart": lazy_gettext(
        "The players from line {line} on have not played any of the others. If they are another section, enter one "
        "section at a time."
    ),
    "short-rows": LazyPlural(
        "One player has too few results, and counts as absent from the last rounds. See line {numbers}.",
        "Some players have too few results, and count as absent from the last rounds. See lines {numbers}.",
    ),
    "names-guessed": lazy_gettext(
        "Several columns could be the names, and the first was used. Give the right one the heading “Name”."
    ),
    "ratings-guessed": lazy_gettext(
        "Several columns could be ratings, and the first was used. Include the heading row to be sure."
    ),
    "double-forfeit": lazy_gettext(
        "A dash on both sides was read as a double forfeit. For a game still to play, leave both empty."
    ),
    "grid-incomplete": lazy_gettext(
        "Your grid is not complete, and we read it as a round robin. The number of games with no result is "
        "{count}. If it is a Swiss, change the format."
    ),
    "swiss-grid": lazy_gettext(
        "We read your grid as a Swiss. It does not show the order of the rounds, so a missed round counts as one "
        "at the end. If it is an unfinished round robin, change the format."
    ),
    "byes-from-totals": lazy_gettext(
        "These players have more points than their games give them, so we counted the extra points as byes: {items}."
    ),
    "not-points-first": lazy_gettext("Your table does not rank the players by points first, but these standings do."),
    "unknown-tiebreak": lazy_gettext(
        "Your table lists the tiebreak “{text}”, which we do not know and have left out. The places may differ "
        "from the published ones."
    ),
    "vague-tiebreak": lazy_gettext(
        "Your table lists the tiebreak “{text}” but does not say which kind, so we used plain {code}. The places "
        "may differ from the published ones."
    ),
    "fitted-tiebreak": lazy_gettext(
        "Your table lists the tiebreak “{text}” but does not say which kind. Its figures fit {code}, so we used that."
    ),
    "rating-column-chosen": lazy_gettext(
        "The ratings were taken from the column “{text}”, not from “{other_text}”. To use the other, take the first "
        "one out."
    ),
    "rating-column-left-out": lazy_gettext(
        "The column “{text}” was left out, because its heading does not say that it holds ratings. If it does, "
        "give it the heading “Rating”."
    ),
    "ratings-or-years": lazy_gettext(
        "A column with no heading could hold ratings or years of birth, so it was left out. If it holds ratings, "
        "give it the heading “Rating”."
    ),
    "ratings-differ": lazy_gettext(
        "Some players are listed with more than one rating. The one that most of their games give was used: {items}."
    ),
    "rating-used": lazy_pgettext("item in a list", "{rating} for {name}, not {others}"),
    "printed-dropped": lazy_gettext(
        "The tiebreaks that your table prints no longer fit these results, so they were not used."
    ),
    "dashes-unplayed": lazy_gettext("A dash on both sides was read as two players who have not met."),
    # Only a version 2 token holds these two.
    "same-words": lazy_gettext(
        "These names have the same words, and count as two players. If they are one, spell them alike: {items}."
    ),
    "two-names": lazy_pgettext("item in a list", "{name} and {other}"),
    "unusual-points": lazy_gettext(
        "Line {line} of your file gives special points (TRF record 299). We did not use them."
    ),
    "trf-national": lazy_gettext(
        "Your file also has national ratings (TRF record 172). We used only the ratings beside the players’ names."
    ),
    "unclear-date": lazy_gettext(
        "We could not tell from the start date “{text}” which rules apply. Check that the right rules are chosen."
    ),
}
