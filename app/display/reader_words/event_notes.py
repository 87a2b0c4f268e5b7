"""What is odd about an event that could still be read."""

from app.words import Phrase, PluralPhrase, phrase, phrase_in

EVENT_NOTES: dict[str, Phrase | PluralPhrase | str] = {
    # The items of lists.
    "and-more": PluralPhrase(
        "and {count} more",
        "and {count} more",
    ),
    "name": "{name}",
    "game": phrase_in("item in a list", "{name} against {other}"),
    "game-in-round": phrase_in("item in a list", "round {round}, {name} against {other}"),
    "bye-for": phrase_in("item in a list", "a bye for {name}"),
    "total": phrase_in("item in a list", "{name} has {stated}, but the results make {made}"),
    "unknown-player": phrase_in("item in a list", "Player {number}, in line {line}"),
    # A version 1 token holds its warnings as sentences.
    "as-written": "{sentence}",
    "short-point": phrase("Less than a whole point was shared out, which was kept as given: {items}."),
    "totals-differ": phrase("Some stated points differ from the results, which were used instead: {items}."),
    "points-unexplained": phrase(
        "The table’s points are not what its results make at 1, ½ and 0. The results were used."
    ),
    "unfinished": phrase("These games are unfinished, and were left out: {items}."),
    "unknown-results": phrase("These results are given as unknown, and count as not yet played: {items}."),
    "unknown-players": phrase("Some games do not name a player. Each such player counts as someone new: {items}."),
    "no-rounds": phrase("Not every game has a round, so the order of the rounds is unknown."),
    "round-reused": phrase(
        "{name} plays round {round} on two days, in lines {other_line} and {line}. Every game was counted, and the "
        "round numbers were not used. If one game stands twice or has the wrong round, correct it."
    ),
    "groups-apart": phrase(
        "The players from line {line} on have no games that link them to the others. If they are another section, "
        "enter one section at a time."
    ),
    "short-rows": PluralPhrase(
        "A row has too few results, and counts as absent from the last rounds. See line {numbers}.",
        "Some rows have too few results, and count as absent from the last rounds. See lines {numbers}.",
    ),
    "names-guessed": phrase("Several columns could be the names, and the first was used. Head the right one “Name”."),
    "ratings-guessed": phrase(
        "Several columns could be ratings, and the first was used. Include the heading row to be sure."
    ),
    "double-forfeit": phrase(
        "A dash on both sides was read as a double forfeit. For a game still to play, leave both empty."
    ),
    "grid-incomplete": phrase(
        "The grid is not complete, and was taken for a round robin. Pairings with no result: {count}. If it is a "
        "Swiss, change the format."
    ),
    "swiss-grid": phrase(
        "The grid was taken for a Swiss. It does not show the order of the rounds, so a missed round counts as one at "
        "the end. If it is an unfinished round robin, change the format."
    ),
    "byes-from-totals": phrase("What these players’ totals have beyond their games was taken for byes: {items}."),
    "not-points-first": phrase("The source does not rank by points first. These standings do."),
    "unknown-tiebreak": phrase(
        "The source lists the tiebreak “{text}”, which is unknown here and was left out. Ranks may differ from the "
        "published ones."
    ),
    "vague-tiebreak": phrase(
        "The source lists the tiebreak “{text}” without its settings, so plain {code} was used. Ranks may differ from "
        "the published ones."
    ),
    "fitted-tiebreak": phrase(
        "The source lists the tiebreak “{text}” without its settings. Its figures fit {code}, which was used."
    ),
    "rating-column-chosen": phrase(
        "The ratings were taken from the column “{text}”, not from “{other_text}”. To use the other, take the first "
        "one out."
    ),
    "rating-column-left-out": phrase(
        "The column “{text}” was left out, because its heading does not say that it holds ratings. If it does, head "
        "it “Rating”."
    ),
    "ratings-or-years": phrase(
        "A column with no heading could hold ratings or years of birth, so it was left out. If it holds ratings, "
        "head it “Rating”."
    ),
    "ratings-differ": phrase(
        "Some players are listed with more than one rating. The one that most of their games give was used: {items}."
    ),
    "rating-used": phrase_in("item in a list", "{rating} for {name}, not {others}"),
    "printed-dropped": phrase(
        "The tiebreaks that your table prints no longer fit these results, so they were not used."
    ),
    "dashes-unplayed": phrase("A dash on both sides was read as two players who have not met."),
    # Only a version 2 token holds these two.
    "same-words": phrase(
        "These names have the same words, and count as two players. If they are one, spell them alike: {items}."
    ),
    "two-names": phrase_in("item in a list", "{name} and {other}"),
    "unusual-points": phrase("Line {line} awards unusual points (record 299). They were not applied."),
    "trf-national": phrase(
        "The file also ranks by national ratings (record 172). Only those in the player lines are used."
    ),
    "unclear-date": phrase("The start date “{text}” does not say clearly which rules apply. Check them."),
}
