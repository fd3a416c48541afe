"""Families of ordinary inputs for bench/sweep. They owe nothing to `quod gen`, which was tuned with the solvers."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

Cell = tuple[int, int]
Picture = dict[Cell, str]
NAMES = [chr(code) for code in [*range(65, 91), *range(97, 123), *range(48, 58)]]


@dataclass(frozen=True)
class Family:
    """An input for each size and variant. Inputs of one size are each other's neighbours."""

    name: str
    problem: str
    make: Callable[[random.Random, int, int], str]
    sizes: tuple[int, ...]
    variants: tuple[int, ...] = (0,)
    options: tuple[str, ...] = ()


def around(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def square(side: int) -> list[Cell]:
    return [(row, column) for row in range(side) for column in range(side)]


def drawn(side: int, marks: Picture, between: str = "") -> str:
    return "".join(between.join(marks.get((row, column), ".") for column in range(side)) + "\n" for row in range(side))


def random_path(rng: random.Random, side: int) -> list[Cell]:
    """Backbite moves from a zigzag."""
    path = [(row, column if row % 2 == 0 else side - 1 - column) for row, column in square(side)]
    for _ in range(20 * side * side):
        if rng.random() < 0.5:
            path.reverse()
        row, column = rng.choice(around(path[-1]))
        if 0 <= row < side and 0 <= column < side:
            after = path.index((row, column)) + 1
            path[after:] = path[after:][::-1]
    return path


def numbered(side: int, cells: list[Cell], numbers: list[int]) -> str:
    return f"{side} {side}\n" + drawn(side, dict(zip(cells, map(str, numbers))), " ")


def planted_zip(rng: random.Random, side: int, clues: int) -> str:
    path = random_path(rng, side)
    steps = [0, *sorted(rng.sample(range(1, len(path) - 1), clues - 2)), len(path) - 1]
    return numbered(side, [path[step] for step in steps], list(range(1, clues + 1)))


def planted_numbrix(rng: random.Random, side: int, clues: int) -> str:
    path = random_path(rng, side)
    steps = rng.sample(range(len(path)), clues)
    return numbered(side, [path[step] for step in steps], [step + 1 for step in steps])


def scattered_zip(rng: random.Random, side: int, clues: int) -> str:
    """It may have no solution."""
    return numbered(side, rng.sample(square(side), clues), list(range(1, clues + 1)))


def scattered_numbrix(rng: random.Random, side: int, clues: int) -> str:
    """The colours fit, but it may have no solution."""
    cells = rng.sample(square(side), clues)
    pairs = rng.sample(range(side * side // 2), clues)
    return numbered(side, cells, [2 * pair + 1 + sum(cell) % 2 for pair, cell in zip(pairs, cells)])


def scattered_pieces(rng: random.Random, side: int, shapes: list[Cell]) -> Picture:
    marks: Picture = {}
    for name, (height, width) in zip(NAMES, shapes):
        for _ in range(100):
            top, left = rng.randrange(side - height + 1), rng.randrange(side - width + 1)
            cells = [(top + row, left + column) for row in range(height) for column in range(width)]
            if not any(cell in marks for cell in cells):
                marks.update(dict.fromkeys(cells, name))
                break
    return marks


def small_shapes(rng: random.Random, count: int) -> list[Cell]:
    return [rng.choice([(1, 1), (1, 1), (1, 2), (2, 1)]) for _ in range(count)]


def roomy_box(rng: random.Random, side: int, percent_full: int) -> str:
    """A square piece crosses the box."""
    others = scattered_pieces(rng, side, small_shapes(rng, side * side * percent_full // 150))
    covered = {"A", *(others.get(cell) for cell in square(2))}
    start = {cell: name for cell, name in others.items() if name not in covered} | dict.fromkeys(square(2), "A")
    goal = {(side - 2 + row, side - 2 + column): "A" for row, column in square(2)}
    return drawn(side, start) + "\n" + drawn(side, goal)


def several_goals(rng: random.Random, side: int, goals: int) -> str:
    shapes = [(2, 2), *small_shapes(rng, side)]
    return drawn(side, scattered_pieces(rng, side, shapes)) + "\n" + drawn(side, scattered_pieces(rng, side, shapes[:goals]))


def shuffled_tiles(rng: random.Random, side: int, steps: int) -> str:
    goal = dict(zip(square(side)[:-1], NAMES))
    marks, gap, before = dict(goal), (side - 1, side - 1), None
    for _ in range(steps):
        before, gap = gap, rng.choice([cell for cell in around(gap) if cell in marks and cell != before])
        marks[before] = marks.pop(gap)
    return drawn(side, marks) + "\n" + drawn(side, goal)


# Each takes a cell's offsets from the centre, the radius and a stroke width.
FIGURES: dict[str, Callable[[float, float, float, int], bool]] = {
    "diamond": lambda y, x, r, w: abs(y) + abs(x) <= r,
    "diamond-ring": lambda y, x, r, w: r - 4 * w < abs(y) + abs(x) <= r,
    "half-diamond": lambda y, x, r, w: abs(y) + abs(x) <= r and y > 0,
    "triangle": lambda y, x, r, w: 2 * abs(x) <= y + r,
    "staircase": lambda y, x, r, w: (x + r) // w <= (y + r) // w,
    "slanted-band": lambda y, x, r, w: abs(y - x) <= 3 * w,
    "hexagon": lambda y, x, r, w: abs(y + x) <= r,
    "octagon": lambda y, x, r, w: abs(y) + abs(x) <= 1.4 * r,
    "disc": lambda y, x, r, w: y * y + x * x <= r * r,
    "ring": lambda y, x, r, w: (r - 4 * w) ** 2 < y * y + x * x <= r * r,
    "cross": lambda y, x, r, w: min(abs(y), abs(x)) <= 3 * w,
    "comb": lambda y, x, r, w: y + r < w or (x + r) // w % 2 == 0,
    "windows": lambda y, x, r, w: (y + r) // w % 2 == 0 or (x + r) // w % 2 == 0,
}


def figure(holds: Callable[[float, float, float, int], bool], rng: random.Random, size: int, stroke: int) -> str:
    side = size + rng.randrange(size // 10 + 2)
    middle = (side - 1) / 2
    cells = [cell for cell in square(side) if holds(cell[0] - middle, cell[1] - middle, side / 2, stroke)]
    return f"{side} {side}\n" + drawn(side, dict.fromkeys(cells, "#"))


def families() -> Iterator[Family]:
    for name, make in (("zip", planted_zip), ("numbrix", planted_numbrix)):
        yield Family(f"{name}/planted", name, make, (12, 14, 16, 18, 20), (3, 6, 10, 15, 22, 30))
        yield Family(f"{name}/unique", name, make, (9, 14), (4, 12, 24), ("--unique",))
        yield Family(f"{name}/large", name, make, (30, 40), (3, 30))
    yield Family("zip/scattered", "zip", scattered_zip, (8, 12, 20), (3, 5, 8, 12))
    yield Family("numbrix/scattered", "numbrix", scattered_numbrix, (8, 12, 20), (1, 2, 4, 6))
    for metric in ("move", "slide", "step"):
        yield Family(f"blocks/roomy-{metric}", "blocks", roomy_box, (6, 8, 10, 14), (15, 25, 35), ("--metric", metric))
        yield Family(f"blocks/goals-{metric}", "blocks", several_goals, (6, 8, 12), (2, 3, 5), ("--metric", metric))
    yield Family("blocks/tiles", "blocks", shuffled_tiles, (3, 4), (30, 100, 1000))
    yield Family("blocks/large-tiles", "blocks", shuffled_tiles, (5, 6, 7), (30, 50))
    for name, holds in FIGURES.items():
        for suffix, options in (("", ()), ("-cycle", ("--cycle",))):
            yield Family(f"snake/{name}{suffix}", "snake", lambda *given, holds=holds: figure(holds, *given),
                         (30, 100, 200, 272), (2, 3), options)
