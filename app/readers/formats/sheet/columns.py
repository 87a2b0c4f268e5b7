"""What each column holds, in a spreadsheet with a row for each game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from app.model.notes import Note, ReadError
from app.model.people import RatingSystem
from app.readers.text import headings, rating_columns, values
from app.readers.text.rating_columns import WantedRatings

_OWN = r"my|own|your|player\w*|eigene\w*|meine?|mi|mon|mio|propio|мой|old|before|start\w*|alte?|vorher"
_OLD_DWZ = "dwz (alt|vorher)|alte dwz"
_ROLES = {
    "k": headings.Role.K.value,
    "title": r"(opp\w* )?title|cat|titel|t[ií]tulo|titre",
    "federation": r"(opp\w* )?fed(eration)?|föderation|federaci[oó]n|f[eé]d([eé]ration)?",
    "colour": r"c|colou?r|side|farbe|couleur",
    "opponent": rf"((name|nombre|nom) (des |del |de l )?)?({headings.OPPONENT})( s)?( name)?",
    "name": r"name|nombre|nom",
}


@dataclass(frozen=True)
class _RatingColumn:
    place: int
    # "opponent", "own", or "" if the heading does not say.
    whose: str


class Columns:
    def __init__(self, line: int, cells: Sequence[str], wanted: WantedRatings) -> None:
        self.line, self.cells, self.wanted = line, cells, wanted
        self.roles: dict[str, int] = {}
        self.ratings: list[_RatingColumn] = []
        for place, cell in enumerate(cells[:100]):
            words = headings.words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:60]))
            if (headings.mentions_rating(words) and not re.search("[+±]", cell)) or wanted.confirms(cell):
                owners = {"opponent": headings.OPPONENT, "own": _OWN}
                whose = next((name for name, pattern in owners.items() if re.search(rf"\b({pattern})\b", words)), "")
                # Straight after the opponent's name, "DWZ alt" is theirs from before the event.
                if re.fullmatch(_OLD_DWZ, words) and self.roles.get("opponent") == place - 1:
                    whose = "opponent"
                self.ratings.append(_RatingColumn(place, whose))
            elif role := next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, words)), None):
                self.roles.setdefault(role, place)
        result = max(range(len(cells[:100])), key=lambda place: headings.result_rank(cells[place]))
        if headings.result_rank(cells[result]):
            self.roles["result"] = result

    @property
    def is_about_opponents(self) -> bool:
        """A chess-results card also has a rating and a result, but never says whose."""
        return "opponent" in self.roles or any(each.whose for each in self.ratings)

    @property
    def are_games(self) -> bool:
        return "result" in self.roles and bool(self.ratings or self.is_about_opponents)

    @property
    def is_in_english(self) -> bool:
        """In a language that is not known here, D may be anything."""
        return bool(
            re.fullmatch(
                r"(my |game )?(res|results?|outcome|score|points|pts|[wdl ]+)",
                headings.words(self.cells[self.roles["result"]]),
            )
        )

    @property
    def are_vegas(self) -> bool:
        """Vega's card begins with the round, the colour and the opponent's number."""
        return [cell.upper() for cell in self.cells[:3]] == ["R", "C", "N"]

    @property
    def system(self) -> RatingSystem | None:
        """That of the ratings that `place_ratings` chose, unless they could be FIDE's."""
        place = self.roles.get("opponent rating", self.roles.get("own rating"))
        system = RatingSystem.FIDE if place is None else headings.system_of(self.cells[place])
        return None if system is RatingSystem.FIDE else system

    @property
    def has_own_of_other_pool(self) -> bool:
        """Whether the player's own rating is headed as something other than a DWZ, and not just as a rating."""
        heading = self.cells[self.roles["own rating"]] if "own rating" in self.roles else ""
        return "elo" in heading.lower() or headings.system_of(heading, RatingSystem.DWZ) is not RatingSystem.DWZ

    def place_ratings(self, rows: Sequence[Sequence[str]]) -> list[Note]:
        """Settle which columns are the opponent's rating and the player's own, and say what is doubtful."""
        named = self.roles.get("opponent")
        plain = [each for each in self.ratings if each.whose == ""]
        theirs = [each for each in self.ratings if each.whose == "opponent"]
        if not theirs and named is not None and any(values.read_rating(row[named]) for row in rows):
            theirs = [_RatingColumn(named, "opponent")]
        if not theirs:
            # In "Player, Rating, Opponent, Rating", each rating follows its name.
            after = [each for each in plain if named is not None and each.place > named]
            theirs = after or plain
        best = sorted(theirs, key=self._preference, reverse=True)
        if best[1:] and self._preference(best[0]) == self._preference(best[1]):
            first, second = (self.cells[each.place] for each in best[:2])
            raise ReadError("two-rating-headings", line=self.line, text=first, other_text=second)
        own = [each for each in self.ratings if each.whose == "own"] or [each for each in plain if each not in theirs]
        if own:
            self.roles["own rating"] = max(own, key=self._preference).place
        if not best:
            return rating_columns.left_out(self._unknown_headings(rows))
        self.roles["opponent rating"] = best[0].place
        return rating_columns.chosen_among([self.cells[each.place] for each in best], self.wanted)

    def _preference(self, column: _RatingColumn) -> tuple[int, ...]:
        return self.wanted.preference(self.cells[column.place])

    def _unknown_headings(self, rows: Sequence[Sequence[str]]) -> list[str]:
        """Those that stand above numbers that could be ratings."""
        return [
            heading
            for place, heading in enumerate(self.cells[:100])
            if heading
            and place not in self.roles.values()
            and rating_columns.could_hold_ratings(heading, [row[place] for row in rows])
        ]
