"""Draws time against size as SVG: a log-log panel for each problem, all on one scale of time."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

COLUMNS = 5
PANEL_WIDTH, PANEL_HEIGHT = 140, 170
GAP_ACROSS, GAP_DOWN = 28, 84
LEFT, TOP = 64, 48
# The picture has its own background, so that it reads on a light page and a dark one.
PAPER, INK, FAINT_INK, GRID, CURVE = "#ffffff", "#1f2328", "#59636e", "#d8dee4", "#0b62c4"
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Curve:
    problem: str
    shape: str
    dimension: str
    sizes: Sequence[int]
    seconds: Sequence[float]


@dataclass(frozen=True)
class LogAxis:
    """Whole powers of ten, laid between two coordinates."""

    powers: range
    start: float
    end: float

    def place(self, value: float) -> float:
        share = (math.log10(value) - self.powers[0]) / (len(self.powers) - 1)
        return round(self.start + share * (self.end - self.start), 1)


def powers_around(values: Iterable[float]) -> range:
    logarithms = [math.log10(value) for value in values]
    least = math.floor(min(logarithms))
    return range(least, max(math.ceil(max(logarithms)), least + 1) + 1)


def size_label(power: int) -> str:
    return str(10**power) if power < 3 else "10" + str(power).translate(SUPERSCRIPTS)


def time_label(power: int) -> str:
    return f"{10.0 ** (power + 3):g} ms" if power < 0 else f"{10**power} s"


def text(x: float, y: float, words: str, anchor: str = "middle", style: str = f'fill="{FAINT_INK}"') -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{words}</text>'


def panel(curve: Curve, across: LogAxis, up: LogAxis) -> Iterator[str]:
    middle = (across.start + across.end) / 2
    yield text(middle, up.end - 24, curve.problem, style=f'fill="{INK}" font-size="14" font-weight="bold"')
    yield text(middle, up.end - 9, curve.shape)
    yield text(middle, up.start + 32, curve.dimension, style=f'fill="{INK}"')
    for power in up.powers:
        yield f'<path d="M{across.start} {up.place(10**power)}H{across.end}" stroke="{GRID}"/>'
    for power in across.powers:
        x = across.place(10**power)
        yield f'<path d="M{x} {up.start}V{up.end}" stroke="{GRID}"/>'
        yield text(x, up.start + 16, size_label(power))
    points = [(across.place(size), up.place(seconds)) for size, seconds in zip(curve.sizes, curve.seconds)]
    corners = " ".join(f"{x},{y}" for x, y in points)
    yield f'<polyline points="{corners}" fill="none" stroke="{CURVE}" stroke-width="2"/>'
    yield from (f'<circle cx="{x}" cy="{y}" r="3" fill="{CURVE}"/>' for x, y in points)


def draw(curves: Sequence[Curve]) -> str:
    width = LEFT + COLUMNS * (PANEL_WIDTH + GAP_ACROSS)
    height = math.ceil(len(curves) / COLUMNS) * (PANEL_HEIGHT + GAP_DOWN) + 10
    time_powers = powers_around(seconds for curve in curves for seconds in curve.seconds)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11">',
        "<title>CPU time against size, both on logarithmic scales</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>',
    ]
    for index, curve in enumerate(curves):
        row, column = divmod(index, COLUMNS)
        left, top = LEFT + column * (PANEL_WIDTH + GAP_ACROSS), TOP + row * (PANEL_HEIGHT + GAP_DOWN)
        up = LogAxis(time_powers, top + PANEL_HEIGHT, top)
        if column == 0:
            parts += [text(left - 8, up.place(10**power) + 4, time_label(power), "end") for power in time_powers]
        parts += panel(curve, LogAxis(powers_around(curve.sizes), left, left + PANEL_WIDTH), up)
    return "\n".join([*parts, "</svg>", ""])
