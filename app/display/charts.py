"""Where things go in a chart. `templates/macros/chart.html` draws them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

WIDTH, HEIGHT = 360, 220
LEFT, RIGHT, TOP, BOTTOM = 56, 344, 12, 178

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    step: float
    label: Callable[[float], str]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def ticks(self) -> list[float]:
        first, last = math.ceil(self.low / self.step), math.floor(self.high / self.step)
        return [index * self.step for index in range(first, last + 1)]


def whole_axis(title: str, low: float, high: float, label: Callable[[float], str]) -> Axis:
    """An axis over whole numbers, with a handful of round ticks."""
    start = math.floor(low)
    end = max(math.ceil(high), start + 1)
    steps = (size * 10**power for power in range(9) for size in (1, 2, 5))
    return Axis(title, start, end, next(step for step in steps if end - start <= 6 * step), label)


@dataclass(frozen=True)
class Line:
    name: str
    style: str
    path: str


@dataclass(frozen=True)
class Bar:
    x: float
    y: float
    width: float
    height: float
    style: str


@dataclass(frozen=True)
class Marker:
    x: float
    y: float
    label: str

    @property
    def _is_on_the_right(self) -> bool:
        return self.x > (LEFT + RIGHT) / 2

    @property
    def label_anchor(self) -> str:
        """The label goes on the side that has room for it."""
        return "end" if self._is_on_the_right else "start"

    @property
    def label_x(self) -> int:
        return round(self.x + (-9 if self._is_on_the_right else 9))

    @property
    def label_y(self) -> int:
        """Clear of a rising line, except where that would put it outside the plot."""
        is_below = self.y < TOP + 14 or (not self._is_on_the_right and self.y < BOTTOM - 18)
        return round(self.y + (18 if is_below else -8))


@dataclass(frozen=True)
class Plot:
    """Two axes, and the means to place things between them."""

    x: Axis
    y: Axis

    def place(self, point: Point) -> Point:
        across = LEFT + (RIGHT - LEFT) * self.x.share(point[0])
        down = BOTTOM - (BOTTOM - TOP) * self.y.share(point[1])
        return round(across, 1), round(down, 1)

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        return [(f"{self.place((tick, 0))[0]:g}", self.x.label(tick)) for tick in self.x.ticks()]

    @property
    def y_ticks(self) -> list[tuple[str, str]]:
        return [(f"{self.place((0, tick))[1]:g}", self.y.label(tick)) for tick in self.y.ticks()]

    def line(self, name: str, style: str, points: Iterable[Point]) -> Line:
        return Line(name, style, " ".join("{:g},{:g}".format(*self.place(point)) for point in points))

    def bar(self, point: Point, width: float, style: str) -> Bar:
        """A bar from the bottom up to `point`, with its width in the x axis's units."""
        left, top = self.place((point[0] - width / 2, point[1]))
        right, _ = self.place((point[0] + width / 2, 0))
        return Bar(left, top, round(right - left, 1), round(BOTTOM - top, 1), style)

    def marker(self, point: Point, label: str) -> Marker:
        return Marker(*self.place(point), label)


@dataclass(frozen=True)
class Chart:
    plot: Plot
    lines: tuple[Line, ...]
    marker: Marker | None = None
    bars: tuple[Bar, ...] = ()
