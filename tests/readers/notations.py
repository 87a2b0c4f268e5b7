"""Crosstables written in notations that are made up at random."""

import random
from dataclasses import dataclass

from app.calculations.games import Result
from tests import made_up

W, D, L = made_up.W, made_up.D, made_up.L
SHAPES = [
    *("{o}{c}{r}", "{r} ({o}{c})", "{c}{o}:{r}", "{o}/{c}/{r}", "{r} {c}{o}", "{r}{c}{o}", "{o} {c} {r}"),
    *("{c} {o} {r}", "{r} {o}{c}", "{o}{c}({r})", "{o}-{c}-{r}", "[{o}{c}]{r}", "{o}:{r}{c}", "{r}/{c}{o}"),
    *("{o}:{r}", "{r} ({o})", "{o}/{r}", "{o} ({r})"),
]
COLOURS = ["wb", "WB", "ws", "wz", "BN", "WS"]
RESULTS = [("1", "½", "0"), ("1", "0,5", "0"), ("1", "=", "0"), ("1", "0.5", "0"), ("+", "=", "-"), ("W", "D", "L")]
BYES = [("-1", "-½", "-0"), ("bye", "half-point bye", "absent"), ("BYE", "H", "--")]
HEADINGS = ["R{}", "{}.Rd", "Round {}", "{}", "Rd {}"]


@dataclass(frozen=True)
class Notation:
    shape: str
    colours: str
    results: tuple[str, ...]
    byes: tuple[str, ...]

    @property
    def has_colours(self):
        return "{c}" in self.shape

    @property
    def has_forfeits(self):
        return self.results[0] == "1"

    def cell(self, played):
        if played.result.is_bye:
            return self.byes[(Result.BYE, Result.HALF_BYE, Result.ZERO_BYE).index(played.result)]
        marks = {**dict(zip((W, D, L), self.results, strict=True)), made_up.FW: "+", made_up.FL: "-"}
        return self.shape.format(o=played.opponent, c=self.colours[played.colour == "b"], r=marks[played.result])


def random_notation(generator):
    while True:
        notation = Notation(*map(generator.choice, (SHAPES, COLOURS, RESULTS, BYES)))
        has_signs = notation.results[0] == "+"
        # No program writes these: -1 as both a bye and a loss, or a sign among dashes.
        is_absurd = (has_signs and notation.byes[0] == "-1") or ("-" in notation.shape and notation.results[0] != "W")
        if not is_absurd:
            return notation


def random_crosstable(seed):
    """An event, the notation that it is written in, and its text."""
    generator = random.Random(seed)
    notation = random_notation(generator)
    players, rounds = generator.randint(8, 24), generator.randint(3, 7)
    event = made_up.swiss(seed, players, rounds, absences=0.1 if notation.has_forfeits else 0)
    separator = generator.choice(["\t", "\t", ";", ",", "|", " "])
    is_total_first, heading = generator.random() < 0.3, generator.choice(HEADINGS)

    def row(details, total, cells):
        return [*details, total, *cells] if is_total_first else [*details, *cells, total]

    rows = [row(["No", "Name", "Rating"], "Pts", [heading.format(number + 1) for number in range(rounds)])]
    for each in event.players:
        rows.append(row([each.number, each.name, each.rating], made_up.points(each), map(notation.cell, each.rounds)))
    return event, notation, made_up.joined(rows, separator)
