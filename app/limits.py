"""Every limit that docs/api.md states."""

LONGEST_QUERY = 64 * 1024
MOST_BYTES = 10 * 1024 * 1024
# A body has room for the other fields and the form's own framing as well.
MOST_BODY_BYTES = MOST_BYTES + 256 * 1024
# Undoing percent-encoding takes up to 85 times the text's size in memory, so a larger body must be multipart.
MOST_URLENCODED_BYTES = 2 * 1024 * 1024

LOWEST_RATING, HIGHEST_RATING = 100, 4000
MOST_GAMES = 200
MOST_NORM_ROWS = 22
MOST_PLANNED_ROUNDS = 100
MOST_TOURNAMENT_ROUNDS = 30
LONGEST_RUN = 500

# What a refusal shows, so that it stays small whatever was sent.
MOST_FAULTS_LISTED = 10
MOST_ROW_ERRORS_SHOWN = 30
MOST_EXCESS_ROWS_SHOWN = 20
LONGEST_WRONG_CELL = 1000
LONGEST_WRONG_VALUE = 10_000
# Characters of refused text that go back into their box, once escaped; fewer if it was refused for its size.
LONGEST_WRONG_TEXT, LONGEST_OVERSIZED_TEXT = 2_000_000, 100_000
# Characters of text that a page holds while it asks about them. Of a longer text it holds only what was read.
LONGEST_TEXT_SENT_BACK = 200_000
MOST_CARRIED_BYTES = 6_000_000

MOST_PLAYERS = 3000
MOST_ROUNDS = 40
LONGEST_NAME = 100
# Pairs of close names that an event offers to merge.
MOST_LOOKALIKES = 30
MOST_CORRECTIONS = 500
MOST_POINTS_FOR_A_GAME = 20
MOST_TIEBREAKS = 24
# Players × rounds × tiebreaks, which keeps the largest ranking to a few seconds.
MOST_TIEBREAK_TERMS = 800_000
# Characters in `only` and in `prizes`.
LONGEST_CHOICE_OF_PLAYERS = LONGEST_PRIZE_TEXT = 4000
MOST_PRIZE_LISTS = 40
MOST_PRIZES = 500

# Unknown codes, and lines that are no games, that a page asks about at once; and the answers that it takes.
MOST_QUESTIONS, MOST_ANSWERS = 30, 200

MOST_LINES = 20_000
MOST_COLUMNS = 200
MOST_CELLS = 400_000
LONGEST_LINE = 5000
# Of one player's games. A longer text is a whole event, or nothing that can be read.
MOST_CARD_LINES = 2000
MOST_CARD_CHARACTERS = 200_000
MOST_TRF_RECORDS = 20_000
MOST_PGN_GAMES = 60_000
MOST_PGN_TAGS = 1_000_000

MOST_SPREADSHEET_CELLS = 500_000
MOST_SPREADSHEET_CHARACTERS = 10_000_000
MOST_SPREADSHEET_MEMORY = 300 * 1024 * 1024
MOST_SPREADSHEET_CPU_SECONDS = 4
# By the clock. It is for Windows, which cannot limit a process's own time.
MOST_SPREADSHEET_WAIT_SECONDS = 120

# The games that a club's page lists at first, and when it is asked for all of them.
CLUB_GAMES_SHOWN, MOST_CLUB_GAMES_SHOWN = 50, 2000
MOST_CLUB_GAMES = 100_000
MOST_ENTRY_ROWS = 100
# Rows of a followed file that may be left out as unreadable, if they are no more than one in five.
MOST_UNREAD_ROWS = 20

MOST_TOKEN_BYTES = 3_000_000
LONGEST_LINK = 8000
# This leaves room in a link for the site's address and the options.
LONGEST_TOKEN = LONGEST_LINK - 500
MOST_PLACES, MOST_TYPED_BOARDS = 200, 30

# The rest hold for each worker of `halfpoint serve`.
MOST_CONNECTIONS = 4096
MOST_HEADER_BYTES = 2 * LONGEST_QUERY
MOST_HEADER_SECONDS = 15
MOST_SILENT_SECONDS = 30
MOST_UPLOAD_SECONDS = 600
# How long the rest of a refused upload is read and thrown away.
MOST_DISCARDING_SECONDS = 5
# How long the requests in flight have after SIGTERM.
MOST_STOPPING_SECONDS = 20
# What all uploads together may hold on the disk, while they arrive and while they wait for their turn.
MOST_SPOOLED_BYTES = 1024 * 1024 * 1024
MOST_QUEUED_SMALL, MOST_QUEUED_LARGE = 200, 32
MOST_FETCH_SECONDS = 5
MOST_FETCHES, MOST_FETCHES_FROM_A_HOST = 16, 6
# How long a failed fetch is not tried again, and how long the last good copy may stand in for it.
MOST_FAULT_SECONDS, MOST_STALE_SECONDS = 30, 7 * 24 * 3600
MOST_COPY_BYTES = 64 * 1024 * 1024
