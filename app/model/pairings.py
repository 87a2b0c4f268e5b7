"""One round's pairings, with everyone's points before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from app.calculations.events import Player
from app.model.events import ParsedEvent, Published
from app.model.people import Person


@dataclass(frozen=True)
class Pairings:
    # The round is its last that is paired. A list of pairings gives no other.
    parsed: ParsedEvent
    # Only a list has these, since an event's points follow from its results. They are hundredths, by player's number.
    listed_points: Mapping[int, int] | None = None
    listed_round: int | None = None
    # By the number of each player, where the list gives boards.
    boards: Mapping[int, int] = field(default_factory=dict)

    @property
    def is_whole_event(self) -> bool:
        return self.listed_points is None

    @property
    def round(self) -> int | None:
        return self.parsed.event.paired_rounds if self.is_whole_event else self.listed_round

    @property
    def index(self) -> int:
        """Of this round, among each player's rounds."""
        return self.parsed.event.paired_rounds - 1

    @property
    def is_over(self) -> bool:
        return all(player.rounds[self.index].result for player in self.parsed.event.players)

    @property
    def has_every_round(self) -> bool:
        """Whether each earlier round has games, so that the points can be added up."""
        players = self.parsed.event.players
        return all(any(each.rounds[index].opponent for each in players) for index in range(self.index))

    def points_before(self, player: Player) -> int:
        if self.listed_points is None:
            return sum(self.parsed.event.scoring.row(player.rounds[: self.index]))
        return self.listed_points[player.number]

    def as_list(self) -> "Pairings":
        """Without the earlier rounds, or anything else that only tiebreaks and ratings need."""
        parsed, event = self.parsed, self.parsed.event
        people = {
            number: Person(
                each.name,
                {system: rating for system, rating in each.ratings.items() if system is parsed.system},
                club=each.club,
                sex=each.sex,
                born=each.born,
                category=each.category,
            )
            for number, each in parsed.people.items()
        }
        players = tuple(
            people[each.number].as_player(each.number, parsed.system, (each.rounds[self.index],))
            for each in event.players
        )
        shorter = replace(parsed, event=replace(event, players=players), people=people, published=Published())
        points = {each.number: self.points_before(each) for each in event.players}
        return Pairings(shorter, points, self.round, self.boards)
