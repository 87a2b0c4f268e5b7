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
    "short-point": lazy_gettext("Less than a whole point was shared out, which was kept as given: {items}."),
    "totals-differ": lazy_gettext("Some stated points differ from the results, which were used instead: {items}."),
    "scoring-read": lazy_gettext(
        "Your table gives {win} for a win, {draw} for a draw and {loss} for a loss, so those points were used."
    ),
    "code-from-totals": lazy_gettext(
        "“{text}” was taken as a round without a game that scores {made}, as your totals show."
    ),
    "points-unexplained": lazy_gettext(
        "The table’s points are not what its results make at 1, ½ and 0. The results were used."
    ),
    "unfinished": lazy_gettext("These games are unfinished, and were left out: {items}."),
    "unknown-results": lazy_gettext("These results are given as unknown, and count as not yet played: {items}."),
    "unknown-players": lazy_gettext(
        "Some games do not name a player. Each such player counts as someone new: {items}."
    ),
    "no-rounds": lazy_gettext("Not every game has a round, so the order of the rounds is unknown."),
    "round-reused": lazy_gettext(
        "{name} plays round {round} on two days, in lines {other_line} and {line}. Every game was counted, and the "
        "round numbers were not used. If one game stands twice or has the wrong round, correct it."
    ),
    "groups-apart": lazy_gettext(
        "The players from line {line} on have no games that link them to the others. If they are another section, "
        "enter one section at a time."
    ),
    "short-rows": LazyPlural(
        "A row has too few results, and counts as absent from the last rounds. See line {numbers}.",
        "Some rows have too few results, and count as absent from the last rounds. See lines {numbers}.",
    ),
    "names-guessed": lazy_gettext(
        "Several columns could be the names, and the first was used. Head the right one “Name”."
    ),
    "ratings-guessed": lazy_gettext(
        "Several columns could be ratings, and the first was used. Include the heading row to be sure."
    ),
    "double-forfeit": lazy_gettext(
        "A dash on both sides was read as a double forfeit. For a game still to play, leave both empty."
    ),
    "grid-incomplete": lazy_gettext(
        "The grid is not complete, and was taken for a round robin. Pairings with no result: {count}. If it is a "
        "Swiss, change the format."
    ),
    "swiss-grid": lazy_gettext(
        "The grid was taken for a Swiss. It does not show the order of the rounds, so a missed round counts as one at "
        "the end. If it is an unfinished round robin, change the format."
    ),
    "byes-from-totals": lazy_gettext("What these players’ totals have beyond their games was taken for byes: {items}."),
    "not-points-first": lazy_gettext("The source does not rank by points first. These standings do."),
    "unknown-tiebreak": lazy_gettext(
        "The source lists the tiebreak “{text}”, which is unknown here and was left out. Ranks may differ from the "
        "published ones."
    ),
    "vague-tiebreak": lazy_gettext(
        "The source lists the tiebreak “{text}” without its settings, so plain {code} was used. Ranks may differ from "
        "the published ones."
    ),
    "fitted-tiebreak": lazy_gettext(
        "The source lists the tiebreak “{text}” without its settings. Its figures fit {code}, which was used."
    ),
    "rating-column-chosen": lazy_gettext(
        "The ratings were taken from the column “{text}”, not from “{other_text}”. To use the other, take the first "
        "one out."
    ),
    "rating-column-left-out": lazy_gettext(
        "The column “{text}” was left out, because its heading does not say that it holds ratings. If it does, head "
        "it “Rating”."
    ),
    "ratings-or-years": lazy_gettext(
        "A column with no heading could hold ratings or years of birth, so it was left out. If it holds ratings, "
        "head it “Rating”."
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
    "unusual-points": lazy_gettext("Line {line} awards unusual points (record 299). They were not applied."),
    "trf-national": lazy_gettext(
        "The file also ranks by national ratings (record 172). Only those in the player lines are used."
    ),
    "unclear-date": lazy_gettext("The start date “{text}” does not say clearly which rules apply. Check them."),
}
