"""The top boards of a small event, typed into rows."""

from typing import Any

from app.calculations.events import POINT
from app.calculators.club_ratings.fields import WHITES_RESULT, MemberNameField
from app.forms.choices import ChoiceField
from app.forms.column import Column
from app.forms.followed import FollowingForm
from app.forms.number_fields import OpponentField, PointsField
from app.forms.numbers import tidy
from app.forms.validators import RATING_RANGE, InRange
from app.i18n import _, lazy_gettext
from app.limits import MOST_PLANNED_ROUNDS, MOST_TYPED_BOARDS
from app.model.layouts import Layout
from app.model.names import spelling
from app.model.pairings import Pairings
from app.readers.games import ListedGame, Side, game_list, is_bye
from app.readers.games_as_pairings import as_pairings

_FEWEST_ROWS_SHOWN = 3
_POINTS_RANGE = InRange(0, MOST_PLANNED_ROUNDS)
_SCORES = {"1": "1-0", "0.5": "1/2-1/2", "0": "0-1"}


class BoardsForm(FollowingForm):
    white = Column(MemberNameField(lazy_gettext("White")))
    white_rating = Column(OpponentField(lazy_gettext("White’s rating"), [RATING_RANGE]))
    white_points = Column(PointsField(lazy_gettext("White’s points"), [_POINTS_RANGE]))
    black = Column(MemberNameField(lazy_gettext("Black")))
    black_rating = Column(OpponentField(lazy_gettext("Black’s rating"), [RATING_RANGE]))
    black_points = Column(PointsField(lazy_gettext("Black’s points"), [_POINTS_RANGE]))
    result = Column(ChoiceField(lazy_gettext("Result"), choices=WHITES_RESULT))

    wants_a_board = False

    def press(self, button: str) -> None:
        self.wants_a_board = button == "boards:more"
        super().press(button)

    @property
    def sides(self) -> tuple[tuple[Column[Any], ...], ...]:
        return (self.white, self.white_rating, self.white_points), (self.black, self.black_rating, self.black_points)

    @property
    def board_columns(self) -> tuple[Column[Any], ...]:
        return *self.sides[0], *self.sides[1], self.result

    @property
    def has_typed_boards(self) -> bool:
        return bool(self.white.rows_in_use)

    def settle_rows(self) -> None:
        """This must come before validation, which reads only the rows in use."""
        columns = self.board_columns
        sent = min(max(len(column.texts) for column in columns), 2 * MOST_TYPED_BOARDS)
        if any(map(tidy, (text for column in columns for text in column.texts[MOST_TYPED_BOARDS:]))):
            self.white.process_errors.append(
                _("Type in {most} boards at most, or paste the list.", most=MOST_TYPED_BOARDS)
            )
        for column in columns:
            if 0 < len(column.texts) < sent and any(map(tidy, column.texts)):
                column.process_errors.append(_("{field}: send one value for every board.", field=column.label.text))
        rows = [row for row in range(sent) if any(tidy("".join(each.texts[row : row + 1])) for each in columns)]
        shown = max(_FEWEST_ROWS_SHOWN, sent + self.wants_a_board)
        for column in columns:
            column.set_texts([*column.texts, *[""] * shown][:shown])
            column.rows_in_use = rows

    def _side(self, place: int, row: int, columns: tuple[Column[Any], ...], names: set[str]) -> Side:
        name, rating, points = (column.data[place] for column in columns)
        if not name:
            columns[0].add_row_error(row, _("enter the player’s name. For a bye, leave only Black’s name empty."))
        elif spelling(name) in names or is_bye(name):
            columns[0].add_row_error(row, _("enter a player who is on no other board."))
        if points is None:
            columns[2].add_row_error(row, _("enter the points that the player had before this round."))
        names.add(spelling(name or ""))
        return Side(name or "", rating, points=int((points or 0) * POINT))

    def typed_pairings(self) -> Pairings | None:
        games, names = [], set[str]()
        for place, row in enumerate(self.white.rows_in_use):
            white, result = self._side(place, row, self.sides[0], names), self.result.data[place]
            if is_bye(self.black.data[place] or "") or not any(tidy(column.texts[row]) for column in self.sides[1]):
                if result is None:
                    self.result.add_row_error(row, _("enter Black’s name, or choose what White gets for a bye."))
                games.append(ListedGame(row + 1, white, Side("bye"), str(result)))
            else:
                black = self._side(place, row, self.sides[1], names)
                games.append(ListedGame(row + 1, white, black, _SCORES.get(str(result), "*"), table=row + 1))
        if any(column.errors for column in self.board_columns):
            return None
        return as_pairings(game_list(Layout.LIST, games))
