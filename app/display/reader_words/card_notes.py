"""What to tell someone about the games that were read. These have only numbers, and can travel in a link."""

from app.i18n import LazyPlural, LazyString, lazy_gettext

CARD_NOTES: dict[str, LazyString | LazyPlural] = {
    "lines-skipped": LazyPlural(
        "Line {numbers} was left out, as you asked.", "Lines {numbers} were left out, as you asked."
    ),
    "lines-left-out": LazyPlural(
        "Line {numbers} of the text was not read as a game, and was left out.",
        "Lines {numbers} of the text were not read as games, and were left out.",
    ),
    "total-differs": lazy_gettext(
        "Your text gives a total of {stated}, but the games that we read add up to {made}. Check them."
    ),
    "summary-differs": LazyPlural(
        "The games read for event {numbers} do not match FIDE’s summary of it. Some may be missing.",
        "The games read for events {numbers} do not match FIDE’s summaries. Some may be missing.",
    ),
    "rounds-missing": LazyPlural(
        "Round {numbers} is not in the text, so the rows are not numbered as the rounds were.",
        "Rounds {numbers} are not in the text, so the rows are not numbered as the rounds were.",
    ),
    "rounds-sat-out": LazyPlural(
        "Round {numbers} is not in the text, so it counts as a round that you did not play.",
        "Rounds {numbers} are not in the text, so they count as rounds that you did not play.",
    ),
    "no-result": LazyPlural(
        "Row {numbers} has no result yet, and counts as still to play.",
        "Rows {numbers} have no result yet, and count as still to play.",
    ),
    "no-ratings": lazy_gettext("Your text has no ratings. Enter your opponents’ ratings beside the results."),
    "no-own-rating": lazy_gettext("Your own rating was not in the text. Enter it to see your rating change."),
    "own-varies": lazy_gettext(
        "Your rating is not the same in all these games. Check that the one we filled in is from the latest list."
    ),
    "starred": LazyPlural(
        "FIDE marks the rating in row {numbers} with a star. It is not the opponent’s real rating, but one exactly "
        "400 points from yours. That gives the right rating change, but for a performance or a norm you need the "
        "real one.",
        "FIDE marks the ratings in rows {numbers} with a star. They are not the opponents’ real ratings, but ones "
        "exactly 400 points from yours. That gives the right rating change, but for a performance or a norm you "
        "need the real ones.",
    ),
    "national": lazy_gettext(
        "These look like national ratings, which FIDE does not use. So the FIDE figures here are only a guide."
    ),
    "national-only": LazyPlural(
        "The opponent in row {numbers} has only a national rating, and so is unrated for FIDE.",
        "The opponents in rows {numbers} have only national ratings, and so are unrated for FIDE.",
    ),
    "two-rating-columns": lazy_gettext(
        "There are two columns of ratings, and we used the first as the FIDE ratings. Check that this is right."
    ),
    "column-left-out": lazy_gettext(
        "A column of numbers was left out, because its heading does not say that they are ratings. If they are, "
        "give it the heading “Rating”."
    ),
    "column-chosen": lazy_gettext("The text has two columns of ratings. Check that the right one was filled in."),
    "two-ratings": lazy_gettext(
        "Some players are listed with more than one rating. The one that most of their games give was used."
    ),
    "assumed-fide": lazy_gettext(
        "Your text does not say what kind of ratings these are. We assumed that they are FIDE ratings."
    ),
    "online": lazy_gettext(
        "These are online games. Their ratings are not FIDE’s or US Chess’s, and cannot be compared with them."
    ),
    "deviations": lazy_gettext(
        "Your text does not give the rating deviations, so we filled in 50, which is usual for regular players. "
        "Chess sites rate one game at a time, so their figure will be a little different."
    ),
    "us-ratings": lazy_gettext("These are US Chess ratings, which FIDE does not use."),
    "pre-event": lazy_gettext(
        "These are the ratings from before the event. For a closer estimate, enter your opponents’ ratings from "
        "after it."
    ),
    "established": lazy_gettext(
        "The number of your earlier games is not given, so 50 was filled in. Correct it if it is lower."
    ),
    "junior": lazy_gettext(
        "The year of birth suggests a junior, whose K may be 40. Enter your K or your year of birth."
    ),
    "junior-k": lazy_gettext("The year of birth shows that you are a junior, so we set K to 40."),
    "unrated-games": LazyPlural(
        "The game in row {numbers} was not rated, so its opponent is entered as unrated.",
        "The games in rows {numbers} were not rated, so their opponents are entered as unrated.",
    ),
    "no-moves": LazyPlural(
        "The game in row {numbers} ended before both players had moved. It counts for no rating or norm, so it is "
        "entered as not played.",
        "The games in rows {numbers} ended before both players had moved. They count for no rating or norm, so they "
        "are entered as not played.",
    ),
    "scoreless": LazyPlural(
        "The unrated opponent in row {numbers} scored nothing against rated players. In a round robin that game "
        "does not count for a norm, so the norm calculator treats it as not played.",
        "The unrated opponents in rows {numbers} scored nothing against rated players. In a round robin those "
        "games do not count for a norm, so the norm calculator treats them as not played.",
    ),
    "gaps": LazyPlural(
        "The text has no game in round {numbers}. If you had a bye or a forfeit there, its points are still missing.",
        "The text has no game in rounds {numbers}. If you had byes or forfeits there, their points are still missing.",
    ),
    "no-round-order": lazy_gettext(
        "Your text does not give the order of the rounds, which matters for a norm and some tiebreaks."
    ),
    "event-warnings": lazy_gettext(
        "Something in this event’s results looks wrong. Paste it on the page “Standings” to see what it is."
    ),
    "other-scoring": lazy_gettext(
        "This page counts 1 for a win, ½ for a draw and 0 for a loss, but your event scores differently. The page "
        "“Standings” uses the event’s own points."
    ),
    "duplicates": lazy_gettext("Games that appear twice in your text were counted once: {numbers}."),
    "other-speeds": lazy_gettext(
        "Games at another speed or in another variant have their own rating, and were left out: {numbers}."
    ),
    "similar-name": lazy_gettext(
        "Another name in the text is much like this one. If that is you too, those games are missing here."
    ),
    "two-in-a-round": LazyPlural(
        "This name has more than one opponent in round {numbers}. Two players may share it.",
        "This name has more than one opponent in rounds {numbers}. Two players may share it.",
    ),
    "met-again": LazyPlural(
        "There are several games against one opponent in round {numbers}, and all were counted. If one game "
        "appears twice, take it out.",
        "There are several games against one opponent in rounds {numbers}, and all were counted. If one game "
        "appears twice, take it out.",
    ),
    "first-is-white": lazy_gettext(
        "We assumed that the first player in each game had White, and that White’s score comes first."
    ),
    "whites-score": lazy_gettext(
        "Where a result is just 1 or 0, we read it as White’s score. If that is wrong, write 1-0 or 0-1."
    ),
    "bye-assumed": LazyPlural(
        "The bye in line {numbers} has no score, so we counted it as a whole point.",
        "The byes in lines {numbers} have no score, so we counted each as a whole point.",
    ),
    "speed": lazy_gettext(
        "These look like rapid or blitz games, so we chose that rating list. Check that this is right."
    ),
    "not-us": lazy_gettext(
        "These do not look like US Chess ratings. For a good estimate, enter the US Chess ratings instead."
    ),
    "first-sheet": lazy_gettext("The workbook has several sheets, and only the first was read."),
    "code-page": lazy_gettext(
        "We read the letters in your file as Windows-{numbers}. If names look wrong, send it again with another "
        "choice under “Language of the file” (encoding)."
    ),
    "only-dwz": lazy_gettext(
        "Your text has German ratings (DWZ), which FIDE does not use, so we did not fill them in."
    ),
    "not-dwz": lazy_gettext(
        "Your text has no DWZ ratings, so we filled in its other ratings. Enter the DWZ ratings to get the right "
        "figure."
    ),
    "national-used": lazy_gettext("The text has both national and FIDE ratings. The national ones were filled in."),
    "rounds-assumed": LazyPlural(
        "Your text does not say how many rounds there are. It shows {count} round, so we filled that in.",
        "Your text does not say how many rounds there are. It shows {count} rounds, so we filled that in.",
    ),
    "played-only": lazy_gettext("Only games that were played at the board were carried over."),
    "last-game-only": lazy_gettext("This calculator takes one game, so only the last was carried over."),
    "rows-added": LazyPlural("Row {numbers} is new.", "Rows {numbers} are new."),
    "rows-settled": LazyPlural("Row {numbers} now has its result.", "Rows {numbers} now have their results."),
    "rows-changed": LazyPlural(
        "Row {numbers} was changed to what you pasted.", "Rows {numbers} were changed to what you pasted."
    ),
    "rows-kept": LazyPlural(
        "Row {numbers} is not in what you pasted, and was left as it was.",
        "Rows {numbers} are not in what you pasted, and were left as they were.",
    ),
    "nothing-new": lazy_gettext("All the pasted games were on the form already, so none was added."),
    "rating-differs": lazy_gettext(
        "What you pasted gives your rating as {numbers}. The one that you entered was kept, so check it."
    ),
    "k-differs": lazy_gettext(
        "What you pasted gives your K as {numbers}. The one that you entered was kept, so check it."
    ),
    "added-as-event": lazy_gettext(
        "The pasted games were added as event {numbers}. Change the number if that is wrong."
    ),
    "added-to-event": lazy_gettext(
        "The pasted games were added to event {numbers}. If they are a new event, change their number."
    ),
    "added-speed": lazy_gettext(
        "The games that you pasted seem to have a different time control from those already here. Standard, rapid "
        "and blitz each have their own rating, so check “Rating list”."
    ),
    "opponents-scores": lazy_gettext("Check the opponents’ scores, and whether any of them missed rounds."),
}
