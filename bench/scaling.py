"""Measures how quod's time and memory respond to more input and more threads."""

import math
import select
import subprocess
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from inputs import Recipe, generated
from peers import SAMPLE_SECONDS
from results import Measurement, as_memory, as_ratio, as_time
from timing import RunFailed, cpu_timer, medians_in_turns, run, run_for_memory
from workbench import Workbench

PATIENCE_SECONDS = 5


def growth(small: Recipe, large: Recipe, bench: Workbench) -> Measurement:
    """The greater of the growths in time and in memory, on the shape that is slowest when large."""
    slowest = bench.slowest(large)
    solve = bench.solve(large.problem)
    with generated(bench.quod, small.shaped_like(slowest)) as less, generated(bench.quod, slowest) as more:
        low, high = (run_for_memory(solve, path).peak_mib for path in (less, more))
        short, long = medians_in_turns([cpu_timer(solve, less), cpu_timer(solve, more)], SAMPLE_SECONDS)
    cells = {
        "shape": f"`{slowest.shape}`",
        "time": f"{as_time(short)} to {as_time(long)}: {as_ratio(long / short)}",
        "memory": f"{as_memory(low)} to {as_memory(high)}: {as_ratio(high / low)}",
    }
    return Measurement(max(long / short, high / low), cells)


def streamed_memory(recipe: Recipe, bench: Workbench) -> Measurement:
    """The growth in memory from the recipe's datasets to ten times as many."""
    peaks = []
    for datasets in (recipe.datasets, 10 * recipe.datasets):
        with generated(bench.quod, replace(recipe, datasets=datasets)) as path:
            peaks.append(run_for_memory(bench.solve(recipe.problem), path).peak_mib)
    return Measurement(peaks[1] / peaks[0], {"detail": " to ".join(map(as_memory, peaks))})


def first_answer(recipe: Recipe, bench: Workbench) -> Measurement:
    """The wait for output, while the input's closing line is held back."""
    with generated(bench.quod, recipe) as path:
        *datasets, closing_line = path.read_bytes().splitlines(keepends=True)
    with subprocess.Popen(bench.solve(recipe.problem), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        start = time.perf_counter()
        solver.stdin.writelines(datasets)
        solver.stdin.flush()
        answered, _, _ = select.select([solver.stdout], [], [], PATIENCE_SECONDS)
        waited = time.perf_counter() - start
        solver.communicate(closing_line)
    if solver.returncode != 0:
        raise RunFailed(f"quod solve {recipe.problem} ended with {solver.returncode}")
    return Measurement(waited if answered else math.inf)


def is_contest_size(bench: Workbench, problem: str, path: Path) -> bool:
    return subprocess.run([bench.quod, "validate", problem, path], capture_output=True, check=False).returncode == 0


def worst_of(peaks: Sequence[tuple[float, str]], noun: str) -> Measurement:
    if not peaks:
        return Measurement(None)
    peak_mib, name = max(peaks)
    return Measurement(peak_mib, {"detail": f"the most of {len(peaks)} {noun}: `{name}`"})


def contest_memory(problems: Sequence[str], bench: Workbench) -> Measurement:
    """The highest peak over every shape at the contest's limits, and every valid case."""
    peaks = []
    for problem in problems:
        peaks += [(trial.peak_mib, problem) for trial in bench.survey(Recipe(problem, "max"))]
        cases = sorted(bench.cases.glob(f"{problem}/cases/*.in")) if bench.cases else []
        peaks += [(run_for_memory(bench.solve(problem), path).peak_mib, problem)
                  for path in cases if is_contest_size(bench, problem, path)]
    return worst_of(peaks, "inputs")


def table_memory(bench: Workbench) -> Measurement:
    """The highest peak in the rows so far."""
    measured = [result for result in bench.results if result.measurement and result.measurement.peak_mib]
    return worst_of([(result.measurement.peak_mib, result.name) for result in measured], "rows")


def second_thread(recipe: Recipe, options: Sequence[str], bench: Workbench) -> Measurement:
    """How many times as fast two threads are as one, by the clock, once their outputs are equal."""
    commands = [bench.solve(recipe.problem, *options, f"--threads={count}") for count in (1, 2)]
    with generated(bench.quod, recipe) as path:
        serial, parallel = (run_for_memory(command, path) for command in commands)
        if serial.output != parallel.output:
            raise RunFailed("the output depends on the number of threads, so nothing was timed")
        timers = [lambda command=command: run(command, path).wall_seconds for command in commands]
        one, two = medians_in_turns(timers, SAMPLE_SECONDS)
    return Measurement(one / two, {"one thread": as_time(one), "two": as_time(two)}, parallel.peak_mib)


def median_seconds(recipe: Recipe, bench: Workbench) -> float:
    with generated(bench.quod, recipe) as path:
        return medians_in_turns([cpu_timer(bench.solve(recipe.problem), path)], seconds=0.05)[0]
