"""The table itself: each row's work and target, and the sizes in the plot."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import scaling
import speed
from inputs import Recipe
from results import MIB, SECONDS, Measurement, Target
from workbench import GIVE_UP_SECONDS, Workbench


@dataclass(frozen=True)
class Row:
    name: str  # SECTION/ROW
    work: str
    target: Target
    measure: Callable[[Workbench], Measurement]


@dataclass(frozen=True)
class Contest:
    problem: str
    datasets: int  # In each file: enough for start-up not to decide, where the public solution is quick enough.
    credit: str  # The fastest public solution that we know: a GitHub repository, and its file.


CONTESTS = [
    Contest("ginkgo", 200_000, "`tangjz/acm-icpc` `lydsy/4686.cpp`"),
    Contest("stylish", 5000, "`tangjz/acm-icpc` `lydsy/4687.cpp`"),
    Contest("automaton", 200, "`face4/AOJ` `Volume13/1327.cpp`"),
    Contest("outlier", 30_000, "`tangjz/acm-icpc` `codeforces/gym/101412D.cpp`"),
    Contest("sliding", 30, "`osak/Contest` `AOJ/1329.cc`"),
    Contest("weights", 4, "`tangjz/acm-icpc` `codeforces/gym/101412F.cpp`"),
    Contest("light", 40, "`tangjz/acm-icpc` `codeforces/gym/101412G.cpp`"),
    Contest("company", 50, "`tangjz/acm-icpc` `codeforces/gym/101412H.cpp`"),
    Contest("spacing", 20, "`tokoharu/onlineJudge` `AOJ/1333.cpp`"),
    Contest("cubic", 500, "`tangjz/acm-icpc` `codeforces/gym/101412J.cpp`"),
]
PROBLEMS = ["snake", "capture", *(contest.problem for contest in CONTESTS)]
CAPTURE_AT_1000 = "boj16989"


def automaton(cells: int) -> Recipe:
    return Recipe("automaton", cells, (f"T={10**18}", "M=999999990"))


def sliding(side: int, shape: str = "scattered") -> Recipe:
    return Recipe("sliding", side, (f"W={side}",), shape=shape)


def light(balloons: int) -> Recipe:
    return Recipe("light", balloons, ("M=28",))


def company(groups: int) -> Recipe:
    return Recipe("company", groups, (f"m={200 * groups}",))


def cubic(side: int) -> Recipe:
    return Recipe("cubic", side)


def spacing(words: int) -> Recipe:
    return Recipe("spacing", words)


def weights(operations: int) -> Recipe:
    return Recipe("weights", operations, (f"N={operations // 10}",))


def capture(side: int) -> Recipe:
    return Recipe("capture", side, (f"N={side}", f"M={side}"))


def stylish(lines: int) -> Recipe:
    return Recipe("stylish", lines)


def ginkgo(pairs: int) -> Recipe:
    return Recipe("ginkgo", "max", datasets=pairs)


def contest_rows() -> list[Row]:
    rows = [Row(f"contest/{contest.problem}", f"`{contest.problem}`", Target(least=3),
                partial(speed.against_public, Recipe(contest.problem, "max", datasets=contest.datasets)))
            for contest in CONTESTS]
    mean = partial(speed.geometric_mean, [row.name for row in rows])
    return [*rows, Row("contest/mean", "geometric mean", Target(least=20), mean)]


def large_row(name: str, work: str, least_speedup: int, recipe: Recipe) -> Row:
    return Row(f"large/{name}", f"`{recipe.problem}`, {work}", Target(least=least_speedup),
               partial(speed.against_baseline, recipe))


def reading_row(work: str, recipe: Recipe) -> Row:
    return Row(f"reading/{recipe.problem}", f"`{recipe.problem}`, {work}", Target(most=2),
               partial(speed.against_word_count, recipe))


def growth_row(work: str, small: Recipe, large: Recipe) -> Row:
    return Row(f"growth/{large.problem}", f"`{large.problem}`, {work}", Target(most=13),
               partial(scaling.growth, small, large))


def streaming_row(problem: str, datasets: int) -> Row:
    return Row(f"memory/streamed-{problem}", f"`{problem}`, {datasets} to {10 * datasets} datasets",
               Target(most=1.5), partial(scaling.streamed_memory, Recipe(problem, "max", datasets=datasets)))


def threads_row(name: str, work: str, target: Target, recipe: Recipe, *options: str) -> Row:
    return Row(f"threads/{name}", work, target, partial(scaling.second_thread, recipe, options))


ROWS = [
    # First, since only these need both cores to themselves.
    threads_row("datasets", "`sliding`, 40 boards of 300×300", Target(least=1.6),
                Recipe("sliding", 300, datasets=40, shape="scattered")),
    threads_row("search", "`snake --count`, one 12×12 board", Target(), Recipe("snake", 12, shape="full"), "--count"),
    threads_row("small", "`company`, 3 small datasets", Target(least=0.9), Recipe("company", "small", datasets=3)),
    *contest_rows(),
    large_row("automaton", "N = 10⁴, T = 10¹⁸, M = 999999990", 20, automaton(10**4)),
    large_row("sliding-scattered", "1000×1000", 10, sliding(1000)),
    large_row("sliding-lane", "200×200", 20, sliding(200, "looped-lane")),
    Row("large/sliding-long-lane", "`sliding`, 1000×1000", Target(most=GIVE_UP_SECONDS, unit=SECONDS),
        partial(speed.alone, sliding(1000, "looped-lane"))),
    large_row("light", "3000 balloons, 28 lamps", 10, light(3000)),
    large_row("company", "n = 5000, m = 10⁶", 5, company(5000)),
    large_row("cubic", "side 20", 10, cubic(20)),
    reading_row("10⁷ words", spacing(10**7)),
    reading_row("10⁷ operations, 10⁶ samples", weights(10**7)),
    reading_row("3000×3000", capture(3000)),
    growth_row("10⁶ to 10⁷ words", spacing(10**6), spacing(10**7)),
    growth_row("10⁶ to 10⁷ operations", weights(10**6), weights(10**7)),
    growth_row("949×949 to 3000×3000", capture(949), capture(3000)),
    growth_row("10⁴ to 10⁵ lines", stylish(10**4), stylish(10**5)),
    growth_row("3·10⁴ to 3·10⁵ pairs", ginkgo(30_000), ginkgo(300_000)),
    Row("memory/contest", "all twelve problems at the contests' limits", Target(most=64, unit=MIB),
        partial(scaling.contest_memory, [*PROBLEMS, CAPTURE_AT_1000])),
    Row("memory/rows", "every peak above", Target(most=512, unit=MIB), scaling.table_memory),
    streaming_row("ginkgo", 100_000),
    streaming_row("company", 30),
    streaming_row("spacing", 30),
    Row("memory/first-answer", "`company`, the wait for an answer while the input stays open",
        Target(most=1, unit=SECONDS), partial(scaling.first_answer, Recipe("company", "small", datasets=3))),
]


@dataclass(frozen=True)
class Ladder:
    """The sizes of one panel of the plot. The last is that of a row, whose slowest shape it takes."""

    dimension: str
    recipe_for: Callable[[int], Recipe]
    sizes: tuple[int, ...]


LADDERS = [
    Ladder("cells", automaton, (10, 100, 1000, 3000, 10**4)),
    Ladder("side", sliding, (10, 30, 100, 300, 1000)),
    Ladder("balloons", light, (30, 100, 300, 1000, 3000)),
    Ladder("groups", company, (50, 150, 500, 1500, 5000)),
    Ladder("side", cubic, (3, 5, 10, 14, 20)),
    Ladder("words", spacing, (10**3, 10**4, 10**5, 10**6, 10**7)),
    Ladder("operations", weights, (10**3, 10**4, 10**5, 10**6, 10**7)),
    Ladder("side", capture, (30, 100, 300, 949, 3000)),
    Ladder("lines", stylish, (10, 100, 1000, 10**4, 10**5)),
    Ladder("pairs", ginkgo, (30, 300, 3000, 30_000, 300_000)),
]
