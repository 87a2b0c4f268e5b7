"""What there is to say about a club's games, starting ratings and list."""

from app.i18n import LazyPlural, LazyString, lazy_gettext, lazy_pgettext

CLUB_NOTES: dict[str, LazyString | LazyPlural] = {
    # Refusals, each of which follows its field's label and a colon.
    "no-club-games": lazy_gettext(
        "no games were found from line {line}, “{text}”. Write one on each line, such as “Ann Lee - Ben Roe 1-0”, "
        "with 1-0, 0-1 or ½-½. Or enter a sheet with its heading row of White, Black and Result, a PGN or an event."
    ),
    "card-for-club": lazy_gettext(
        "these are one player’s games. Enter the club’s, with White, Black and Result, or a whole event."
    ),
    "nothing-to-rate": lazy_gettext(
        "none of these games has both a result and two named players. Enter them once they have."
    ),
    "bad-start": lazy_gettext(
        "line {line}: “{text}” is not one name and one rating. Write it like “Ann Lee 1650”, or paste a table with "
        "its headings, Name and Rating."
    ),
    "start-split-rating": lazy_gettext(
        "line {line}: in “{text}” it is not clear where the rating begins. Write it without a space, or put a "
        "semicolon after the name."
    ),
    "start-without-name": lazy_gettext("line {line} has no name. Enter one, or take the line out."),
    "start-two-ratings": lazy_gettext(
        "line {line} has headings for more than one column of ratings. Keep only the column that you want to start "
        "from."
    ),
    "start-twice": lazy_gettext(
        "line {line}: {name} is also in line {other_line}, with another rating. Take one of them out."
    ),
    "no-starts": lazy_gettext("nobody is listed. Write a name and a rating on each line, such as “Ann Lee 1650”."),
    "newer-list": lazy_gettext("this link was made by a newer version of the site. Open it on the site that made it."),
    "damaged-list": lazy_gettext(
        "this is not a whole link to a club list. Long links can get cut off in an email or a chat. Enter the "
        "whole link, or empty this field and choose the file that you downloaded from the list."
    ),
    "not-a-member": lazy_gettext("“{text}” is not on the list. Choose one of its members."),
    "merge-unknown": lazy_gettext("“{text}” is not on the list or in these games. Untick it."),
    "merged-opponents": lazy_gettext(
        "{name} and {other} play each other, so they cannot be one member. Keep both names, or correct the game."
    ),
    "too-many-club-games": lazy_gettext("a list can hold {most} games. Start a new one from its CSV."),
    "last-member": lazy_gettext("{name} is the only member, and a list needs one. Start a new list instead."),
    # Warnings.
    "games-held": LazyPlural(
        "{count} game was on the list already, and was not added again.",
        "{count} games were on the list already, and were not added again.",
    ),
    "old-list": lazy_gettext(
        "This is an older link, which only remembers its latest games. If you have pasted older games too, they "
        "now count twice. In that case, go back and paste only the new games."
    ),
    "games-folded": LazyPlural(
        "The link is full, so its {count} oldest game can no longer be seen or corrected. It still counts in "
        "everyone’s ratings and totals. Download the whole list to keep it.",
        "The link is full, so its {count} oldest games can no longer be seen or corrected. They still count in "
        "everyone’s ratings and totals. Download the whole list to keep them.",
    ),
    "folded-left-out": LazyPlural(
        "{count} game was left out, because it is as old as the games that are already counted in the starting "
        "ratings.",
        "{count} games were left out, because they are as old as the games that are already counted in the "
        "starting ratings.",
    ),
    "merged-exactly": lazy_gettext("{name} was merged into {other}, and every game was rated again."),
    "close-names": lazy_gettext("A new name is close to another, and may be a misspelling: {items}."),
    "close-name": lazy_pgettext("item in a list", "“{name}” is like “{other}”"),
    "merged-members": lazy_gettext(
        "{name} was merged into {other}. Some of their games are older than the link’s list of games, and cannot be "
        "rated again, so check the rating. You can set another under the starting ratings."
    ),
    "namesakes-numbered": lazy_gettext(
        "Some players share a name, so the later ones were numbered: {items}. Give them names of their own before "
        "their next games."
    ),
    "uneven-results": lazy_gettext(
        "In these games the two players’ scores do not add up to 1, so they were not rated: {items}."
    ),
    "nameless-games": LazyPlural(
        "Games with an unnamed player were not rated. Check this line: {numbers}.",
        "Games with an unnamed player were not rated. Check these lines: {numbers}.",
    ),
    "repeated-games": LazyPlural(
        "Games that repeat an earlier one, with the same players in the same round, were counted once. Check this "
        "line: {numbers}.",
        "Games that repeat an earlier one, with the same players in the same round, were counted once. Check these "
        "lines: {numbers}.",
    ),
    "row-by-row": lazy_gettext("The table does not show the order of its games, so they were rated row by row."),
    "start-lines-left-out": LazyPlural(
        "The text above the headings of your starting ratings was left out. Check this line: {numbers}.",
        "The text above the headings of your starting ratings was left out. Check these lines: {numbers}.",
    ),
    "dates-missing": LazyPlural(
        "Not every game has a date. The games were rated in the order listed. Check this line: {numbers}.",
        "Not every game has a date. The games were rated in the order listed. Check these lines: {numbers}.",
    ),
    "years-missing": LazyPlural(
        "Not every date has a year. The games were rated in the order listed. Check this line: {numbers}.",
        "Not every date has a year. The games were rated in the order listed. Check these lines: {numbers}.",
    ),
    "unreadable-date": lazy_gettext(
        "“{text}” in line {line} is not a date, such as 2026-09-22 or 22 Sep 2026. The games were rated in the order "
        "listed."
    ),
    "dates-both-ways": lazy_gettext(
        "“{text}” in line {line} has the day first, but “{other_text}” in line {other_line} has the month first. The "
        "games were rated in the order listed."
    ),
    "season-assumed": lazy_gettext(
        "The dates have no year, so the games were sorted as one season that begins on “{text}”."
    ),
    "taken-day-first": lazy_gettext(
        "Day and month could be either way round in dates such as “{text}” in line {line}, and that changes the order "
        "of the games. The day was taken to come first."
    ),
    "taken-month-first": lazy_gettext(
        "Dates such as “{text}” in line {line} can be read in more than one way, and that changes the order of the "
        "games. The month was taken to come first."
    ),
    "taken-year-first": lazy_gettext(
        "Dates such as “{text}” in line {line} can be read in more than one way, and that changes the order of the "
        "games. The year was taken to come first."
    ),
}
