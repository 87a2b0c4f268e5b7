"""Made-up events, and writers for each layout that the site reads."""

import random
from dataclasses import replace

from app.calculations.events import ABSENT, Event, Mark, Player, Round
from app.calculations.games import Result

W, D, L = Result.WIN, Result.DRAW, Result.LOSS
FW, FL = Result.FORFEIT_WIN, Result.FORFEIT_LOSS
SYLLABLES = ["ba", "dor", "el", "fi", "gan", "hu", "is", "ko", "lem", "mar", "no", "ö", "pé", "ru", "sten", "vik", "za"]


def _word(generator):
    return "".join(generator.choices(SYLLABLES, k=generator.randint(2, 4))).capitalize()


def _event(generator, rounds):
    players = (
        Player(number, f"{_word(generator)} {_word(generator)}", generator.randint(1400, 2700), tuple(own), None, "NOR")
        for number, own in rounds.items()
    )
    return Event(tuple(players))


def _play(generator, rounds, white, black, forfeits):
    is_forfeit = generator.random() < forfeits
    results = generator.choice([(FW, FL), (FL, FW), (FW, FL), (FL, FL)] if is_forfeit else [(W, L), (L, W), (D, D)])
    rounds[white].append(Round(results[0], black, "w"))
    rounds[black].append(Round(results[1], white, "b"))


def swiss(seed, players=14, round_count=6, absences=0.12):
    """Neighbours by score are paired. With `absences` come requested byes, forfeits and withdrawals."""
    generator = random.Random(seed)
    rounds = {number: [] for number in range(1, players + 1)}
    leaves = {number: generator.randint(1, round_count) for number in rounds if generator.random() < absences}
    for index in range(round_count):
        present = []
        for number, own in rounds.items():
            if index >= leaves.get(number, round_count):
                own.append(ABSENT)
            elif generator.random() < absences:
                own.append(Round(generator.choice([Result.HALF_BYE, Result.HALF_BYE, Result.ZERO_BYE, Result.BYE])))
            else:
                present.append(number)
        present.sort(key=lambda number: (sum(each.result.halves for each in rounds[number]), generator.random()))
        while len(present) > 1:
            first = present.pop()
            met = {each.opponent for each in rounds[first]}
            second = next((number for number in reversed(present) if number not in met), present[-1])
            present.remove(second)
            _play(generator, rounds, *generator.sample([first, second], 2), absences)
        for number in present:
            rounds[number].append(Round(Result.BYE, mark=Mark.ALLOCATED_BYE))
    return _event(generator, rounds)


def round_robin(seed, players=7, cycles=1, forfeits=0.1):
    generator = random.Random(seed)
    rounds = {number: [] for number in range(1, players + 1)}
    seats = [*rounds, *[0] * (players % 2)]
    for _ in range(cycles * (len(seats) - 1)):
        for pair in zip(seats[: len(seats) // 2], seats[::-1], strict=False):
            if 0 in pair:
                rounds[sum(pair)].append(ABSENT)
            else:
                _play(generator, rounds, *generator.sample(pair, 2), forfeits)
        seats.insert(1, seats.pop())
    return _event(generator, rounds)


def without_ratings(event):
    return replace(event, players=tuple(replace(player, rating=None) for player in event.players))


def points(player):
    return sum(each.result.halves for each in player.rounds) / 2


def trf_line(number, cells, name="", rating="", total="", title="", federation=""):
    """`cells` as "2 w 1", each with its three parts."""
    start = f"001 {number:>4}  {title:>3} {name:<33} {rating:>4} {federation:<3}{'':24}{total:>4}     "
    return start + "".join(f"{cell:>10}" for cell in cells)


def as_trf(event, *records):
    letters = dict(zip(Result, "1=0+-FHZ", strict=True))
    lines = [
        trf_line(
            player.number,
            [
                f"{each.opponent or '0000'} {each.colour or '-'} {'U' if each.mark else letters[each.result]}"
                for each in player.rounds
            ],
            *(player.name, player.rating or "", points(player), player.title or "", player.federation),
        )
        for player in event.players
    ]
    return "\n".join(["012 Made-up Open", *records, *lines]) + "\n"


def joined(rows, separator):
    def cell(value):
        return f'"{value}"' if separator in str(value) and separator != " " else str(value)

    return "\n".join(separator.join(map(cell, row)) for row in rows) + "\n"


def chess_results_rows(event):
    marks = dict(zip(Result, ["1", "½", "0", "+", "-", "-1", "-½", "-0"], strict=True))
    rounds = [f"{number}.Rd" for number in range(1, len(event.players[0].rounds) + 1)]
    rows = [
        [
            *(player.number, player.title or "", player.name, player.rating or 0, player.federation),
            *(f"{each.opponent or ''}{each.colour}{marks[each.result]}" for each in player.rounds),
            *(f"{points(player):g}".replace(".", ","), 2100),
        ]
        for player in event.players
    ]
    return [["No.", "", "Name", "Rtg", "FED", *rounds, "Pts.", "Rp"], *rows]


def as_chess_results(event, separator="\t"):
    return joined(chess_results_rows(event), separator)


def as_vega(event):
    forms = dict(zip(Result, ["+{c}{n}", "={c}{n}", "-{c}{n}", "+F{n}", "-F{n}", "+PAB", "=HPB", "--"], strict=True))
    rounds = "".join(f"{number:>6}" for number in range(1, len(event.players[0].rounds) + 1))
    rows = [
        f"{player.number:>3} {player.name:<30} {player.rating or 0:>4}     {player.federation} {points(player):>4} | "
        + " ".join(f"{forms[each.result].format(c=each.colour.upper(), n=each.opponent):<5}" for each in player.rounds)
        for player in event.players
    ]
    return "\n".join([f"  N NAME   Rtg   T  Fed  Pts |{rounds}", "-" * 60, *rows])


def as_us_chess(event):
    letters = dict(zip(Result, "WDLXFBHU", strict=True))
    lines = [" Pair | Player Name |Total|" + "Round|" * len(event.players[0].rounds)]
    lines.append(
        " Num  | USCF ID / Rtg (Pre->Post) | Pts |" + "".join(f"{n + 1:^5}|" for n in range(lines[0].count("Round")))
    )
    for player in event.players:
        results = "".join(f"{letters[each.result]}{each.opponent:>4}|" for each in player.rounds)
        colours = "".join(f"{each.colour.upper() if each.is_played else '':<5}|" for each in player.rounds)
        lines += ["-" * 70, f"{player.number:>5} | {player.name:<30}|{points(player):<5}|{results}"]
        lines.append(f"   OH | 1234{player.number:04} / R: {player.rating or 'Unrated'}   ->1234  |     |{colours}")
    return "\n".join(lines)


def as_grid(event, separator="\t"):
    marks = {W: "1", D: "½", L: "0", FW: "+", FL: "-"}
    numbers = [player.number for player in event.players]
    rows = [
        [
            *(player.number, player.name, player.rating),
            *(" ".join(marks[each.result] for each in player.rounds if each.opponent == n) or "*" for n in numbers),
            points(player),
        ]
        for player in event.players
    ]
    return joined([["No.", "Name", "Rtg", *numbers, "Pts."], *rows], separator)


def swiss_grid(size, wins):
    """A grid in which everyone beats the next `wins` players, and so loses to as many."""

    def cell(ahead):
        return "*" if not ahead else "1" if ahead <= wins else "0" if size - ahead <= wins else ""

    places = range(size)
    rows = [
        [own + 1, f"Player {chr(65 + own % 26)}{chr(97 + own // 26)}x", *(cell((each - own) % size) for each in places)]
        for own in places
    ]
    return joined([["No.", "Name", *range(1, size + 1)], *rows], "\t")


def pgn_game(white, black, result, moves="1. e4", **more):
    tags = {"White": white, "Black": black, "Result": result, **more}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves} {result}\n\n"


def as_pgn(event):
    results = {W: "1-0", D: "1/2-1/2", L: "0-1"}
    return "".join(
        pgn_game(
            *(player.name, event.by_number[each.opponent].name, results[each.result], "1. e4 { [%clk 1:00:00] }"),
            **{"Round": f"{index + 1}.1", "WhiteElo": player.rating, "BlackElo": event.by_number[each.opponent].rating},
        )
        for index in range(len(event.players[0].rounds))
        for player in event.players
        if (each := player.rounds[index]).colour == "w"
    )
