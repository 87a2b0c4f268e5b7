"""A bound on the work of sharing, counted in steps so that the same lists always get the same answer."""

# About a second. Only a very large tie, across a dozen or more overlapping lists, comes near it.
_MOST_STEPS = 4_000_000


class TooTangledError(ValueError):
    """Too many players are level across too many lists."""


class Effort:
    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise TooTangledError
