"""A round as one player sees it: what each of their results would bring, and which other boards matter."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from app.calculations.events import GAP, POINT, Player
from app.calculations.games import Result
from app.calculations.last_round import WIN_DRAW_LOSS, Board, Ending, Prospects, board_chances, boards_that_matter
from app.calculations.prizes import PrizeList
from app.calculations.prizes.expected import expected_prize
from app.calculators.standings.groups import entrants
from app.display.reader_words import format_note, player_name
from app.display.text import score, some_of
from app.i18n import _
from app.model.pairings import Pairings
from app.readers.checks import opposite


class Game(NamedTuple):
    # White, if the colours are known.
    first: Player
    # None for a bye.
    second: Player | None
    board: int | None
    # The first player's, as it was played or as the visitor supposes it.
    result: Result | None
    is_supposed: bool = False

    def has(self, player: Player) -> bool:
        return player is self.first or player is self.second


class Outcome(NamedTuple):
    result: Result
    prospects: Prospects
    # In cents.
    prize: float | None

    @property
    def points(self) -> Fraction:
        return Fraction(self.prospects.points, POINT)


def games_of(pairings: Pairings, supposed: Mapping[int, Result]) -> list[Game]:
    event, games = pairings.parsed.event, []
    for player in event.players:
        played = player.rounds[pairings.index]
        other = event.by_number.get(played.opponent)
        # White comes first, and without colours the lower number.
        if other and (played.colour == "b", player.number) > (other.rounds[pairings.index].colour == "b", other.number):
            continue
        wish = supposed.get(player.number) or (
            opposite(supposed[played.opponent]) if played.opponent in supposed else None
        )
        board = pairings.boards.get(player.number)
        games.append(Game(player, other, board, played.result or wish, is_supposed=bool(wish and not played.result)))
    return games


@dataclass(frozen=True)
class LastRound:
    pairings: Pairings
    games: Sequence[Game]
    # None until the visitor has said who they are.
    player: Player | None
    places: int
    # The label of the group that competes, or nothing for everyone.
    among: str
    members: frozenset[int]
    prizes: Sequence[PrizeList]

    def points_before(self, player: Player) -> Fraction:
        return Fraction(self.pairings.points_before(player), POINT)

    @property
    def is_final(self) -> bool | None:
        """None if the number of rounds is not known."""
        announced, number = self.pairings.parsed.event.announced_rounds, self.pairings.round
        return number >= announced if announced and number else None

    def _ending(self, game: Game, result: Result, chance: float = 1.0) -> Ending:
        points = {}
        for player in filter(None, (game.first, game.second)):
            played = player.rounds[self.pairings.index]
            if not played.result:
                played = played._replace(result=result if player is game.first else opposite(result))
            points[player.number] = self.pairings.points_before(player) + self.pairings.parsed.event.scoring.points(
                played
            )
        return Ending(chance, points)

    def _board(self, game: Game) -> Board:
        if game.result:
            return [self._ending(game, game.result)]
        assert game.second
        colours = game.first.rounds[self.pairings.index].colour, game.second.rounds[self.pairings.index].colour
        odds = board_chances(game.first.rating, game.second.rating, is_first_white=any(colours))
        return [self._ending(game, *each) for each in zip(WIN_DRAW_LOSS, (odds.win, odds.draw, odds.loss), strict=True)]

    @cached_property
    def own_game(self) -> Game:
        return next(game for game in self.games if self.player and game.has(self.player))

    @cached_property
    def other_games(self) -> list[Game]:
        return [game for game in self.games if game is not self.own_game]

    @property
    def opponent(self) -> Player | None:
        return self.own_game.second if self.player is self.own_game.first else self.own_game.first

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """For a win, a draw and a loss. A player who has a result has only that one."""
        if (player := self.player) is None:
            return []
        others, outcomes = list(map(self._board, self.other_games)), []
        field = {each.number: each for each in entrants(self.pairings.parsed)} if self.prizes else {}
        finished = player.rounds[self.pairings.index].result
        for result in [finished] if finished else WIN_DRAW_LOSS:
            own = self._ending(self.own_game, result if finished or player is self.own_game.first else opposite(result))
            boards = [*others, [own]]
            prospects = Prospects(boards, self.members - {player.number}, own.points[player.number], self.places)
            prize = expected_prize(boards, field, self.prizes, player.number) if self.prizes else None
            outcomes.append(Outcome(result, prospects, prize))
        return outcomes

    @property
    def three_outcomes(self) -> list[Outcome]:
        return (self.outcomes * len(WIN_DRAW_LOSS))[: len(WIN_DRAW_LOSS)]

    @cached_property
    def stakes(self) -> list[tuple[Game, list[Result]]]:
        """The games that matter, most important first, each with the first player's results that help most."""
        found = boards_that_matter([each.prospects for each in self.outcomes])
        return [(self.other_games[place], [WIN_DRAW_LOSS[n] for n in endings]) for place, endings in found]

    @property
    def supposed_games(self) -> list[Game]:
        return [game for game in self.games if game.is_supposed]

    @property
    def idle_games(self) -> list[Game]:
        """The other games without a result, which cannot change the chance of the goal."""
        at_stake = {game.first.number for game, _best in self.stakes}
        return [game for game in self.other_games if not game.result and game.first.number not in at_stake]

    @property
    def tiebreak_rivals(self) -> list[tuple[Outcome, list[Player]]]:
        players = self.pairings.parsed.event.by_number
        found = ((each, each.prospects.tiebreak_rivals) for each in self.outcomes)
        return [(each, [players[number] for number in numbers]) for each, numbers in found if numbers]

    def supposing(self, game: Game | None, result: Result | None) -> str:
        """`suppose` with one game's result changed or taken out."""
        results = {each.first.number: each.result for each in self.supposed_games}
        results |= {game.first.number: result} if game else {}
        return " ".join(f"{number}:{own}" for number, own in results.items() if own)

    def corrections(self, outcome: Outcome) -> str:
        """`set` for the standings, with the supposed results and the player's own."""
        assert self.player
        results = [(each.first.number, each.result) for each in self.supposed_games]
        results += [] if self.own_game.result else [(self.player.number, outcome.result)]
        return " ".join(f"{self.pairings.round}:{number}:{result}" for number, result in results)

    @property
    def warnings(self) -> list[str]:
        about_rounds = self._about_earlier_rounds() if self.pairings.is_whole_event else self._about_the_list()
        return [*map(format_note, self.pairings.parsed.notes), *about_rounds]

    def _about_earlier_rounds(self) -> Iterator[str]:
        event, index = self.pairings.parsed.event, self.pairings.index
        unfinished = [
            _(
                "round {round}, {name} against {opponent}",
                round=number,
                name=player_name(player.name),
                opponent=player_name(event.by_number[played.opponent].name),
            )
            for player in event.players
            for number, played in enumerate(player.rounds[:index], 1)
            if played.result is None and player.number < played.opponent
        ]
        if unfinished:
            yield _("These earlier games have no result, so they count as nothing: {games}.", games=some_of(unfinished))
        if names := [player_name(each.name) for each in event.players if GAP in each.rounds[: index + 1]]:
            yield _(
                "Your list of games is missing some rounds for these players, so any byes they had are not "
                "counted: {names}.",
                names=some_of(names),
            )

    def _about_the_list(self) -> Iterator[str]:
        pairings, event = self.pairings, self.pairings.parsed.event
        yield _("Players who are not on this list were not counted.")
        most = max(map(pairings.points_before, event.players))
        if pairings.round and most > (pairings.round - 1) * event.scoring.win:
            yield _(
                "Nobody can have {points} points before round {round} with the usual scoring. If a win scores more "
                "than 1 here, enter that under “Scoring and tiebreaks”.",
                points=score(Fraction(most, POINT)),
                round=pairings.round,
            )
