"""What there is to say about a file that a table follows."""

from app.i18n import LazyString, lazy_gettext, lazy_pgettext

SOURCE_NOTES: dict[str, LazyString] = {
    # Refusals, each of which follows its field's label and a colon.
    "sources-off": lazy_gettext("this site does not fetch files. Paste the table, or choose its file."),
    "source-not-allowed": lazy_gettext(
        "this site cannot read that address. It can read a published Google Sheet, a Swiss or a broadcast on Lichess, "
        "and a file on GitHub. For your club’s own site, ask whoever runs this one to allow it."
    ),
    "source-editing-link": lazy_gettext(
        "that link is for editing, and would let anyone open your whole spreadsheet. In Google Sheets, choose File, "
        "Share, Publish to web. Pick the one tab that has the games, press Publish, and paste the address "
        "that it gives."
    ),
    "source-private-token": lazy_gettext(
        "that address has a secret token in it, which anyone with your link could use. Put the file in a public "
        "repository, and paste its address."
    ),
    "source-not-shared": lazy_gettext("the file is not open to everyone. Publish it, or share it without a password."),
    "source-gone": lazy_gettext("there is no file at that address. Check it, or publish the file again."),
    "source-redirected": lazy_gettext(
        "the address leads on to another that this site may not read. Enter the file’s own address."
    ),
    "source-is-web-page": lazy_gettext(
        "that is a web page, and not a file of games. Enter the address of the file itself, such as a CSV."
    ),
    "source-too-large": lazy_gettext("the file is larger than 10 MB. Keep only the games in it."),
    "source-slow": lazy_gettext("the file did not arrive within {most} seconds. Try again in a minute."),
    "source-failed": lazy_gettext("the site that has the file did not send it. Try again in a minute."),
    "source-rate-limited": lazy_gettext("the site that has the file has asked us to wait. Try again in a minute."),
    "source-busy": lazy_gettext("too many files are being fetched just now. Try again in a minute."),
    # Warnings.
    "source-stale": lazy_gettext(
        "We could not read the file just now, so this table uses our copy from {time}. The reason: {items}"
    ),
    "rows-unread": lazy_gettext("These rows of the file could not be read, and are not counted: {items}."),
    "unread-row": lazy_pgettext("item in a list", "line {line}, “{text}”"),
}
