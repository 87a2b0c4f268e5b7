"""A role for each column of one player's own sheet, by its heading."""

import re
from collections.abc import Sequence
from dataclasses import replace

from app.model.notes import Note
from app.model.people import RatingSystem
from app.readers.roles import Role
from app.readers.tables.table import Alternative, Table, TableError
from app.readers.text import headings, rating_columns, values

_OWN = r"my|own|your|player\w*|eigene\w*|meine?|mi|mon|mio|propio|мой|old|before|start\w*|alte?|vorher"
_OLD_DWZ = "dwz (alt|vorher)|alte dwz"
_WORDS = {
    Role.TITLE: r"(opp\w* )?title|cat|titel|t[ií]tulo|titre",
    Role.FEDERATION: r"(opp\w* )?fed(eration)?|föderation|federaci[oó]n|f[eé]d([eé]ration)?",
    Role.COLOUR: r"c|colou?r|side|farbe|couleur",
    Role.OPPONENT: rf"((name|nombre|nom) (des |del |de l )?)?({headings.OPPONENT})( s)?( name)?",
    Role.NAME: r"name|nombre|nom",
}
_MOST_COLUMNS = 100


def roles_by_heading(titles: Sequence[str]) -> list[Role] | None:
    """The roles that a heading row gives, if it names a result, and a rating or an opponent.

    A rating whose heading does not say whose it is has the role `OTHER_RATING` for now.
    """
    roles: list[Role] = []
    for title in titles[:_MOST_COLUMNS]:
        words = headings.words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title[:60]))
        if headings.mentions_rating(words) and not re.search("[+±]", title):
            # Straight after the opponent's name, "DWZ alt" is theirs from before the event.
            is_theirs = re.search(rf"\b({headings.OPPONENT})\b", words) or (
                re.fullmatch(_OLD_DWZ, words) and roles[-1:] == [Role.OPPONENT]
            )
            is_own = re.search(rf"\b({_OWN})\b", words)
            roles.append(Role.OPPONENT_RATING if is_theirs else Role.RATING if is_own else Role.OTHER_RATING)
        else:
            found = (role for role, pattern in _WORDS.items() if re.fullmatch(pattern, words))
            role = Role.K if headings.role(title) is Role.K else next(found, Role.UNKNOWN)
            roles.append(Role.IGNORED if role and role in roles else role)
    result = max(range(len(roles)), key=lambda place: headings.result_rank(titles[place]))
    has_players = {Role.OPPONENT, Role.OPPONENT_RATING, Role.RATING, Role.OTHER_RATING} & set(roles)
    if not headings.result_rank(titles[result]) or not has_players:
        return None
    roles[result] = Role.RESULT
    return roles + [Role.IGNORED] * (len(titles) - len(roles))


def is_about_opponents(roles: Sequence[Role]) -> bool:
    """A chess-results card also has a rating and a result, but never says whose."""
    return bool({Role.OPPONENT, Role.OPPONENT_RATING, Role.RATING} & set(roles))


def with_ratings_placed(table: Table, roles: Sequence[Role], wanted: RatingSystem | None) -> Table:
    """Settle which columns are the opponent's rating and the player's own, and say what is doubtful."""

    def places(role: Role) -> list[int]:
        return [place for place, own in enumerate(roles) if own is role]

    def preference(place: int) -> tuple[int, ...]:
        return rating_columns.preference(table.titles[place], wanted)

    named, plain = places(Role.OPPONENT), places(Role.OTHER_RATING)
    theirs = places(Role.OPPONENT_RATING) or [n for n in named if any(map(values.read_rating, table.columns[n].cells))]
    # In "Player, Rating, Opponent, Rating", each rating follows its name.
    theirs = theirs or [place for place in plain if named and place > named[0]] or plain
    own = sorted(places(Role.RATING) or [place for place in plain if place not in theirs], key=preference, reverse=True)

    def with_theirs(chosen: Sequence[int]) -> tuple[Role, ...]:
        settled = {**dict.fromkeys(own[:1], Role.RATING), **dict.fromkeys(chosen, Role.OPPONENT_RATING)}
        open_roles = (Role.RATING, Role.OTHER_RATING, Role.OPPONENT_RATING, Role.UNKNOWN)
        return tuple(settled.get(n, Role.IGNORED if role in open_roles else role) for n, role in enumerate(roles))

    best = sorted(theirs, key=preference, reverse=True)
    if best:
        doubts = rating_columns.chosen_among([table.titles[place] for place in best])
        others = best[1:2] if doubts else []
    else:
        unknown = [table.columns[place] for place in places(Role.UNKNOWN) if table.titles[place]]
        others = [
            table.columns.index(each) for each in unknown if rating_columns.could_hold_ratings(each.title, each.cells)
        ]
        doubts = rating_columns.left_out([table.titles[place] for place in others])
    if best[1:] and preference(best[0]) == preference(best[1]):
        first, second = (table.titles[place] for place in best[:2])
        alternatives = [Alternative(table.titles[place], with_theirs([place])) for place in best[:2]]
        fault = Note("two-rating-headings", line=table.above[-1].line, text=first, other_text=second)
        raise TableError(fault, replace(table.with_roles(with_theirs([])), alternatives=alternatives))
    alternatives = [Alternative(table.titles[place], with_theirs([place])) for place in others]
    return replace(table.with_roles(with_theirs(best[:1])), doubts=doubts, alternatives=alternatives)
