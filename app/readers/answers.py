"""What a visitor has said about their text, where a reader could not tell or was wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.calculations.games import Result
from app.model.people import RatingSystem
from app.readers.roles import Role

# How a list of games writes each meaning, from White's side.
_AS_A_GAME: dict[Result | None, str] = {
    Result.WIN: "1-0",
    Result.DRAW: "1/2-1/2",
    Result.LOSS: "0-1",
    Result.FORFEIT_WIN: "+/-",
    Result.FORFEIT_LOSS: "-/+",
    Result.BYE: "+/-",
    Result.HALF_BYE: "1/2-1/2",
    Result.ZERO_BYE: "-/-",
    None: "*",
}


def code_key(code: str) -> str:
    """A code is the same whatever its capitals and spaces."""
    return "".join(code.casefold().split())


@dataclass(frozen=True)
class Answers:
    # A role for each column of the table.
    columns: tuple[Role, ...] = ()
    # What each code means, by its `code_key`. None stands for a game that has not been played.
    means: Mapping[str, Result | None] = field(default_factory=dict)
    # The numbers of the lines to leave out.
    skip: frozenset[int] = frozenset()
    # The ratings that the chosen calculator needs, where a table has several columns of them.
    system: RatingSystem | None = None

    def explains(self, code: str) -> bool:
        return bool(self.means) and code_key(code) in self.means

    def meaning(self, code: str) -> Result | None:
        return self.means[code_key(code)]

    def as_game_result(self, written: str, *, is_bye: bool = False) -> str:
        """A game's result with the visitor's meaning in place of its code, if they have given one."""
        if not self.explains(written):
            return written
        meaning = self.meaning(written)
        return ("0", "½", "1")[meaning.halves] if is_bye and meaning else _AS_A_GAME[meaning]


NO_ANSWERS = Answers()
