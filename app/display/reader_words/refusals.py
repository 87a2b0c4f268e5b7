"""Why a text cannot be read. Each follows its field's label and a colon."""

from app.i18n import LazyPlural, LazyString, lazy_gettext

REFUSALS: dict[str, LazyString | LazyPlural] = {
    # Files and limits.
    "pdf-file": lazy_gettext("the file is a PDF. Choose a text, CSV or xlsx file, or paste the table."),
    "picture-file": lazy_gettext("the file is a picture. Choose a text, CSV or xlsx file, or paste the table."),
    "rtf-file": lazy_gettext("the file is rich text. Choose a text, CSV or xlsx file, or paste the table."),
    "not-text": lazy_gettext("the file is not text. Choose a text, CSV or xlsx file, or paste the table."),
    "bad-spreadsheet": lazy_gettext(
        "the file is not a spreadsheet that can be opened, or is too large once unpacked. Copy the table’s cells and "
        "paste them instead."
    ),
    "long-line": lazy_gettext("line {line} has over {most} characters. Enter a table with one row on each line."),
    "too-many-lines": lazy_gettext("there are more than {most} lines. Enter just the table."),
    "too-many-cells": lazy_gettext("there are more than {most} cells. Enter just the table."),
    "too-many-players": lazy_gettext("there are more than {most} players, which is the most that can be read."),
    "too-many-rounds": LazyPlural(
        "there is {count} round, and {most} is the most that can be read.",
        "there are {count} rounds, and {most} is the most that can be read.",
    ),
    "too-many-records": lazy_gettext("the file has more than {most} records, which is the most that can be read."),
    "too-many-tags": lazy_gettext("the PGN has more than {most} tags, which is the most that can be read."),
    "too-many-games": lazy_gettext("the PGN has more than {most} games, which is the most that can be read."),
    "too-many-byes": lazy_gettext(
        "the file lists more byes than there are rounds. Take out the repeated ones, in the lines that begin with 240."
    ),
    "card-size": lazy_gettext("there must be from 1 to {most} games. Enter one event or one month at a time."),
    # Something other than what was asked for.
    "no-games": lazy_gettext(
        "no games were found in it. Paste your card from chess-results, a crosstable or a PGN, or type one game on "
        "each line, such as “1850 win”, “1920 ½” or “bye”."
    ),
    "no-event": lazy_gettext(
        "no event was found in it. Enter a TRF file, a PGN, a list of games with White, Result and Black, or a whole "
        "crosstable with a row for each player, such as “1  Ann Lee  1850  4w1  3b½  2w0”."
    ),
    "card-for-event": lazy_gettext(
        "these are one player’s games, not a whole event. Enter the crosstable, or take them to “Paste your games” on "
        "the home page."
    ),
    "part-of-crosstable": lazy_gettext(
        "it looks like part of a crosstable. Copy the whole table, or just your own card."
    ),
    "player-list": lazy_gettext(
        "this is a list of players, with no games. Enter the crosstable, which has each round’s opponent and result."
    ),
    "pairings-for-last-round": lazy_gettext(
        "this is one round’s pairings, with games still to play. Paste it on the page “Last round” to see who needs "
        "what. For standings and ratings, paste the crosstable."
    ),
    "no-pairings": lazy_gettext(
        "this is not a list of pairings. Paste the round’s pairings with everyone’s points, or a crosstable or TRF "
        "file whose latest round is paired."
    ),
    "pairings-without-points": lazy_gettext(
        "these pairings do not show the players’ points. Paste a list that has everyone’s points, or the crosstable. "
        "Or type in the top boards."
    ),
    "pairings-of-teams": lazy_gettext(
        "this looks like a team event, and this page is for individual players. Paste the pairings of an individual "
        "event, with everyone’s points."
    ),
    "round-over": lazy_gettext(
        "every game here has a result, so there is no round to plan. Paste the next round’s pairings when they are "
        "out. If the event is over, paste its crosstable on the page “Standings”."
    ),
    "paired-twice": lazy_gettext(
        "{name} is paired in line {other_line} and again in line {line}. Paste only one round of one section."
    ),
    "points-missing": lazy_gettext(
        "line {line} does not show the points of {name}. Add them, or paste the list again."
    ),
    "pairing-list": lazy_gettext(
        "this is a list of pairings without results. Enter it once the results are in, or enter the crosstable."
    ),
    "several-events": lazy_gettext(
        "it holds several events or sections: another begins at line {line}. Enter one at a time."
    ),
    "several-cards": lazy_gettext("line {line} begins another card. Enter one card at a time."),
    "team-page": lazy_gettext(
        "this is a team event: line {line} has the headings for its teams. We can only read individual events, or "
        "one player’s own games."
    ),
    "team-ranking": lazy_gettext(
        "this is a team event: line {line} begins a ranking of its teams. We can only read individual events, or "
        "one player’s own games."
    ),
    "team-matches": lazy_gettext(
        "this is a team event: its games are matches between teams. Only individual events can be read."
    ),
    "team-records": lazy_gettext("this is a team event: line {line} lists a team. Only individual events can be read."),
    "team-type": lazy_gettext("this is a team event: its type is “{text}”. Only individual events can be read."),
    "other-system": lazy_gettext("the event’s type is “{text}”. Only a Swiss or a round robin can be ranked."),
    # Rows that contradict each other.
    "number-taken": lazy_gettext(
        "line {line}: {name} has the number {number}, which is already taken. Give each player a number of their own."
    ),
    "no-opponent": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) has a game with no opponent. Enter the opponent’s "
        "number, or a bye."
    ),
    "bye-and-opponent": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) has both a bye and an opponent, number {opponent}. "
        "Take one of them out."
    ),
    "own-opponent": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) is their own opponent. Enter the right number."
    ),
    "opponent-not-listed": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) meets number {opponent}, who is not listed. Correct "
        "the number, or copy the whole table."
    ),
    "wrong-opponent": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) meets number {opponent}, who does not meet them. It "
        "should probably be {other_number}, as {other} names them in that round."
    ),
    "opponent-taken": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) meets number {other_number}, but {other} plays "
        "someone else in that round. Enter the right number, or a bye."
    ),
    "opponent-absent": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) meets {other}, who has no opponent in that round in "
        "line {other_line}. Correct one of the two."
    ),
    "wrong-result": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) has “{result}”. That does not fit their total, or "
        "the “{other_result}” of their opponent, {other}. Correct it."
    ),
    "results-differ": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) has “{result}” against {other}, who has "
        "“{other_result}” in line {other_line}. Correct one of the two."
    ),
    "same-colour": lazy_gettext(
        "line {line}: in round {round}, {name} (number {number}) has the same colour as their opponent, {other}, in "
        "line {other_line}. Correct one of the two."
    ),
    "wrong-grid-result": lazy_gettext(
        "line {line}: {name} has “{result}” against {other}, which fits neither their total nor that player’s "
        "“{other_result}”. Correct it."
    ),
    "grid-results-differ": lazy_gettext(
        "line {line}: {name} has “{result}” against {other}, who has “{other_result}” in line {other_line}. Correct "
        "one of the two."
    ),
    "grid-result-missing": lazy_gettext(
        "line {line}: {name} lacks a result against {other}, who has “{other_result}” for it. Enter it on both sides."
    ),
    # Tables.
    "bad-rating": lazy_gettext("line {line}: “{text}” is not a rating. Enter 100 to 4000, or 0 for none."),
    "bad-round": lazy_gettext(
        "line {line}: “{text}” in round {round} of “{other_text}” is not a result. Write it like these: {example}."
    ),
    "stray-result": lazy_gettext(
        "line {line}: the result “{text}” stands apart from the others. Give every round a result, like these: "
        "{example}."
    ),
    "round-headings": lazy_gettext(
        "line {line}: the rounds’ columns must run from round 1, in order and with none missing."
    ),
    "columns-run-together": lazy_gettext(
        "line {line}: with only spaces between them, “{text}” cannot be told from “{other_text}”. Separate the "
        "columns with tabs or semicolons."
    ),
    "columns-unclear": lazy_gettext(
        "line {line}: without its tabs, the table’s columns cannot be told apart. Copy the whole table from the web "
        "page, with its heading row."
    ),
    "no-running-scores": lazy_gettext(
        "line {line}: a wall chart needs the running score of {name} on the next line. Copy both lines for each player."
    ),
    "running-score": lazy_gettext(
        "line {line}: the running score “{text}” of {name} in round {round} is not 0, ½ or 1 more than the one "
        "before. Correct it."
    ),
    "bad-grid-cell": lazy_gettext(
        "line {line}: {name} has “{text}” against {other}. Write 1, ½, 0, + or -, or for two games two of them."
    ),
    "no-diagonal-mark": lazy_gettext(
        "line {line} is a row of the grid with no mark on the diagonal. Put * where the player would meet themselves."
    ),
    "grid-rows-missing": LazyPlural(
        "the grid has more columns than its {count} row. Part of the table may be missing.",
        "the grid has more columns than its {count} rows. Part of the table may be missing.",
    ),
    "grid-columns-missing": LazyPlural(
        "the grid has {count} row, but line {line} has headings for fewer columns. Give each player a column.",
        "the grid has {count} rows, but line {line} has headings for fewer columns. Give each player a column.",
    ),
    # TRF.
    "trf-columns": lazy_gettext(
        "line {line}: the player’s details are not lined up as a TRF file needs. Spaces can get lost in copying, "
        "so upload the file just as the pairing program saved it."
    ),
    "trf-number": lazy_gettext("line {line}: columns 5 to 8 should hold the player’s number, from 1."),
    "trf-round": lazy_gettext(
        "line {line}: player {number} has “{text}” in round {round}. Enter an opponent, a colour and a result in "
        "their columns, such as “12 w 1”."
    ),
    "trf-byes": lazy_gettext("line {line}: record 240 should hold F, H or Z, a round, and players’ numbers."),
    "bad-scoring": lazy_gettext("line {line}: “{text}” is not a result with its points, like W 1.0."),
    # Lists of games.
    "unclosed-tag": lazy_gettext("line {line}: a tag or a comment from here on is not closed. Close it and try again."),
    "no-pgn-games": lazy_gettext(
        "the PGN has no complete game. Each needs tags such as {white_tag} and {result_tag}.",
        white_tag='[White "…"]',
        result_tag='[Result "1-0"]',
    ),
    "no-names": lazy_gettext("line {line}: no game names its players. Give White and Black their names."),
    "side-missing": lazy_gettext("line {line} names only one player. Enter the other’s name, or “bye”."),
    "both-colours": lazy_gettext("line {line}: {name} has both colours. Correct one of the names."),
    "namesakes": lazy_gettext(
        "line {line}: two players are called {name}, and this game does not say which one is meant. Add the id or the "
        "rating."
    ),
    "bad-bye-result": lazy_gettext("line {line}: the bye has no score that can be read. Enter 1, ½ or 0."),
    "no-game-result": lazy_gettext(
        "line {line}: {name} against {other} has no result. Enter 1-0, 0-1, 1/2-1/2, or * if it is unfinished."
    ),
    "unreadable-game-result": lazy_gettext(
        "line {line}: {name} against {other} has the result “{text}”. Enter 1-0, 0-1, 1/2-1/2, +/- or -/+ for a "
        "forfeit, or * if it is unfinished."
    ),
    "repeat-differs": lazy_gettext(
        "line {line}: the game of {name} against {other} is also in line {other_line}, with another result. Take "
        "one of them out."
    ),
    "second-game": lazy_gettext(
        "line {line}: {name} has a second game in round {round}, after the one in line {other_line}. Correct the "
        "round. If two players have this name, give them different names."
    ),
    "bad-round-number": lazy_gettext("line {line}: “{text}” is not a round. Enter its number."),
    "bad-typed-game": lazy_gettext("line {line}: “{text}” is not a game. Write one like “Ann Lee - Ben Roe 1-0”."),
    "extra-cells": LazyPlural(
        "line {line} has {cells} cells under {count} heading. Put quotes around a name or number with a comma in it.",
        "line {line} has {cells} cells under {count} headings. Put quotes around a name or number with a comma in it.",
    ),
    "no-rows": lazy_gettext("line {line} has headings, but no game follows. Add a row for each game."),
    # One player’s games.
    "unclear-rating": lazy_gettext(
        "line {line}: it is not clear which number is the rating. Copy the whole table from the web page, with its "
        "heading row."
    ),
    "unclear-result": lazy_gettext(
        "line {line}: it is not clear which number is the result and which the opponent’s score. Copy the whole table "
        "from the web page, with its heading row."
    ),
    "commas-in-cells": lazy_gettext(
        "line {line}: there are commas both between the columns and inside them, so we cannot tell the columns "
        "apart. Copy the whole table from the web page, with its heading row."
    ),
    "bad-card-result": lazy_gettext("line {line}: “{text}” in round {round} is not a result such as 1, ½, 0 or 1K."),
    "bye-without-score": lazy_gettext(
        "line {line}: round {round} has no opponent and no score. Add 1, ½ or 0 at its end."
    ),
    "bad-fide-row": lazy_gettext("line {line}: this should be one game, such as “1850 ENG 1.00 1 0.35 20 7.00”."),
    "several-lists": lazy_gettext(
        "it has games from more than one rating list. Enter standard, rapid or blitz on their own."
    ),
    "event-twice": lazy_gettext("the same event appears twice. Enter each event once."),
    "two-rating-headings": lazy_gettext(
        "line {line}: “{text}” and “{other_text}” could each be the opponent’s rating. Give the right one the "
        "heading “Opponent rating”."
    ),
    "needs-colour": lazy_gettext(
        "line {line}: “{text}” needs a Colour column to say who won. Add one, or write win, draw or loss."
    ),
    "bad-sheet-result": lazy_gettext(
        "line {line}: “{text}” is not a result that can be read for certain. Write 1, ½ or 0, or win, draw, loss or "
        "bye."
    ),
    "nameless-row": lazy_gettext("line {line} has no name, and could be a game or a total. Name it or take it out."),
    "typed-number": lazy_gettext(
        "line {line}: “{text}” has a number that may or may not be the result. Write one game on each line, such as "
        "“1850 win”, “1920 ½” or “bye”."
    ),
    "typed-colour": lazy_gettext(
        "line {line}: “{text}” does not say which colour you had, so it is not clear who won. Write one game on each "
        "line, such as “1850 win”, “1920 ½” or “bye”."
    ),
    "typed-unclear": lazy_gettext(
        "line {line}: “{text}” does not say plainly how the game ended for you. Write one game on each line, such as "
        "“1850 win”, “1920 ½” or “bye”."
    ),
    "typed-no-result": lazy_gettext(
        "line {line}: “{text}” has no result that can be read. Write one game on each line, such as “1850 win”, “1920 "
        "½” or “bye”."
    ),
    "typed-no-rating": lazy_gettext(
        "line {line}: “{text}” has no rating from 100 to 4000. Write one game on each line, such as “1850 win”, “1920 "
        "½” or “bye”."
    ),
    "typed-incomplete": lazy_gettext(
        "line {line}: “{text}” lacks a rating or a result that can be read. Write “unrated” for no rating. Write one "
        "game on each line, such as “1850 win”, “1920 ½” or “bye”."
    ),
    "typed-lone-number": lazy_gettext(
        "line {line}: “{text}” could be a year, your own rating or a game. Write “My rating: 1750” for your own."
    ),
    "typed-two-ratings": lazy_gettext(
        "line {line}: “{text}” has more than one number that could be the opponent’s rating. Write one game on each "
        "line, such as “1850 win”, “1920 ½” or “bye”."
    ),
    "typed-initial": lazy_gettext(
        "line {line}: “{text}” has a letter that could be a result or an initial. Write one game on each line, such "
        "as “1850 win”, “1920 ½” or “bye”."
    ),
    "unclear-letter": lazy_gettext(
        "line {line}: “{text}” has a letter that means different things in different languages. "
        "Write the result as 1, ½ or 0, and any colour as a word."
    ),
    # Tokens.
    "newer-token": lazy_gettext("this link was made by a newer version of the site. Paste the event again."),
    "huge-token": lazy_gettext("this link holds too much to be an event. Paste the event again."),
    "damaged-reading": lazy_gettext("what this page kept of your file is damaged. Choose the file again."),
    "address-of-chess-results": lazy_gettext(
        "that is only the address of a page. Open it on chess-results, and choose “Starting rank crosstable” for the "
        "whole event, or a player’s name for their own games. Then select the whole page, copy it, and paste it here."
    ),
    "address-of-lichess": lazy_gettext(
        "that is only the address of a page. Open it on Lichess, and download the games as a PGN, or a Swiss as a TRF "
        "file. Then choose that file here."
    ),
    "address-of-fide": lazy_gettext(
        "that is only the address of a page. Open your FIDE profile, choose “Calculations”, and open the month. Then "
        "select the whole page, copy it, and paste it here."
    ),
    "address-of-us-chess": lazy_gettext(
        "that is only the address of a page. Open the event’s crosstable at US Chess, and select one section with its "
        "headings. Then copy it, and paste it here."
    ),
    "address-of-other": lazy_gettext(
        "that is only the address of a page. Open it, and find the crosstable, which has a row for each player and a "
        "column for each round. Then select that table with its headings, copy it, and paste it here."
    ),
    "card-too-long": lazy_gettext(
        "it is not a whole event, and one player’s games can have {most} characters at most. Paste just the games."
    ),
    "card-too-many-lines": lazy_gettext(
        "it is not a whole event, and one player’s games can have {most} lines at most. Paste just the games."
    ),
    "no-columns": lazy_gettext("we could not find any columns in it. Put a tab or a semicolon between the columns."),
    "columns-count": lazy_gettext(
        "the number of columns in your table is {cells}, but you have described {count}. Say what each column "
        "holds, or enter - to ignore it."
    ),
    "roles-incomplete": lazy_gettext(
        "these columns do not make a table of results. A list of games needs White, Black and the result. A crosstable "
        "needs a column for each round. Your own games need the opponent’s rating and the result."
    ),
    "grid-not-square": lazy_gettext(
        "a grid needs a column of results for each player. The number of players is {rows}, but the number of "
        "columns is {cells}."
    ),
    "result-became-date": lazy_gettext(
        "line {line}: the result “{text}” looks like a date or a time. A spreadsheet turns 1/2 and 1-0 into those. "
        "Format that column as text, and type its results again."
    ),
    "damaged-token": lazy_gettext(
        "this link is cut off or damaged, as can happen to a long one in an email or a chat. Copy the whole link, or "
        "paste the event again."
    ),
}
