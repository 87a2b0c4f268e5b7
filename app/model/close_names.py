"""Names that may be one person's: a slip of the keys, another word order, an initial, a missing accent."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from app.model.names import without_accents

_SHORTEST_WITH_A_SLIP = 3
_LEAST_LIKENESS = 0.76
# However alike a club's names are, each is compared with only so many for each of its keys.
_MOST_UNDER_A_KEY = 12
# The work grows with the square of these lengths, so longer ones are matched only by their other words.
_LONGEST_RUN, _LONGEST_WORD = 40, 20


class _Name(NamedTuple):
    written: str
    # In alphabetical order, without accents or capitals.
    words: tuple[str, ...]
    # The words run together, as written and in alphabetical order.
    runs: frozenset[str]
    # "Player 1" is no slip for "Player 2".
    digits: str


def _taken_apart(name: str) -> _Name:
    letters = without_accents(name)
    words = re.findall(r"[^\W_]+", letters.casefold()) or [name]
    runs = frozenset({"".join(words), "".join(sorted(words))})
    return _Name(name, tuple(sorted(words)), runs, "".join(filter(str.isdecimal, letters)))


def _keys(name: _Name) -> Iterator[Hashable]:
    """Two names that are close share one of these, so that nobody need be compared with everybody."""
    for run in sorted(name.runs):
        yield run
        yield from (run[:place] + run[place + 1 :] for place in range(len(run)) if len(run) <= _LONGEST_RUN)
    yield name.words
    yield " ".join(word[0] for word in name.words)
    for place, word in enumerate(name.words):
        others = name.words[:place] + name.words[place + 1 :]
        yield others, word[0]
        if others:
            yield others


def _is_one_slip(first: str, second: str) -> bool:
    """A letter added, dropped or changed, or two of them swapped."""
    if min(len(first), len(second)) < _SHORTEST_WITH_A_SLIP:
        return first == second
    if first[0] != second[0] and first[-1] != second[-1]:
        return False
    place = next((n for n, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]), len(first))
    first, second = first[place:], second[place:]
    if len(first) != len(second):
        return first[1:] == second or second[1:] == first
    return first[1:] == second[1:] or first[1::-1] + first[2:] == second


def _has_a_slip_in_each_word(first: _Name, second: _Name) -> bool:
    return len(first.words) == len(second.words) and all(map(_is_one_slip, first.words, second.words))


def _differs_in_one_word(first: _Name, second: _Name) -> bool:
    """Which is missing, shortened or much the same."""
    own, other = sorted((set(first.words) - set(second.words), set(second.words) - set(first.words)), key=len)
    if len(other) != 1 or not own:
        return len(other) == 1
    short, long = sorted((*own, *other), key=len)
    if long.startswith(short):
        return len(first.words) > 1 or len(short) >= _SHORTEST_WITH_A_SLIP
    if short[0] != long[0] or len(long) > _LONGEST_WORD:
        return False
    matcher = SequenceMatcher(None, short, long)
    return matcher.quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS


class NameIndex:
    """
    >>> index = NameIndex()
    >>> for name in ("Smith, John", "Ann Lee"):
    ...     index.add(name)
    >>> [next(index.close_to(name), None) for name in ("Jhon Smith", "A. Lee", "Ben Lee")]
    ['Smith, John', 'Ann Lee', None]
    """

    def __init__(self) -> None:
        self._names: dict[Hashable, list[_Name]] = defaultdict(list)

    def add(self, name: str) -> None:
        parts = _taken_apart(name)
        for key in dict.fromkeys(_keys(parts)):
            if len(sharing := self._names[parts.digits, key]) < _MOST_UNDER_A_KEY:
                sharing.append(parts)

    def close_to(self, name: str) -> Iterator[str]:
        """The closest kind first. A name that is close in several ways comes more than once."""
        own = _taken_apart(name)
        candidates = dict.fromkeys(other for key in _keys(own) for other in self._names.get((own.digits, key), ()))
        tests = (
            lambda other: own.runs & other.runs,
            lambda other: any(_is_one_slip(first, second) for first in own.runs for second in other.runs),
            lambda other: _has_a_slip_in_each_word(own, other) or _differs_in_one_word(own, other),
        )
        yield from (other.written for test in tests for other in filter(test, candidates))
