"""Measures quod against other programs."""

import statistics
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from inputs import Recipe, generated, variants
from peers import SAMPLE_SECONDS, Comparison, PeerFailed, compare, require_agreement
from results import Measurement, as_time, rounded
from timing import RunFailed, median_cpu_seconds, run
from workbench import WORD_COUNT, Workbench

SHAPE_SECONDS = 0.1


def proof_level(bench: Workbench, problem: str, input_path: Path) -> str:
    """What `verify` establishes from the certificates. A rejected one fails the row."""
    with tempfile.NamedTemporaryFile(prefix="quod-bench-") as certificates:
        solving = subprocess.run(bench.solve(problem, str(input_path), "--json"), stdout=certificates, check=False)
        if solving.returncode != 0:
            raise RunFailed(f"quod solve {problem} --json ended with {solving.returncode}")
        report = run([bench.quod, "verify", problem, str(input_path), "-"], certificates.name).output
    return ", ".join(sorted({line.split()[1] for line in report.decode().splitlines()}))


def shape_cell(bench: Workbench, recipe: Recipe, chosen: Recipe) -> str:
    tried = {trial.recipe.shape for trial in bench.survey(recipe)}
    return f"`{chosen.shape}`" + (f" of {len(tried)}" if len(tried) > 1 else "")


def time_cells(outcome: Comparison, peer: str) -> dict[str, str]:
    theirs = "" if outcome.their_seconds is None else as_time(outcome.their_seconds)
    return {"quod": as_time(outcome.our_seconds), peer: theirs}


def against_public(recipe: Recipe, bench: Workbench) -> Measurement:
    """The geometric mean over a fresh file of each shape. A shape on which the peer is wrong is left out."""
    peers = bench.public.of(recipe.problem)
    outcomes: dict[str | None, Comparison] = {}
    word_counts: dict[str | None, float] = {}
    shaped = variants(bench.quod, replace(recipe, seed=bench.seed))
    for variant in shaped:
        with generated(bench.quod, variant) as path, suppress(PeerFailed):
            outcomes[variant.shape] = compare(bench.solve(recipe.problem), peers, path, SHAPE_SECONDS)
            [word_counts[variant.shape]] = median_cpu_seconds([WORD_COUNT], path, SHAPE_SECONDS)
    if 2 * len(outcomes) < len(shaped):
        raise RunFailed(f"the public solution agrees on only {len(outcomes)} of {len(shaped)} shapes")
    ours = statistics.geometric_mean(outcome.our_seconds for outcome in outcomes.values())
    theirs = statistics.geometric_mean(outcome.their_seconds or 0 for outcome in outcomes.values()) if peers else None
    mean = Comparison(ours, theirs, max(outcome.peak_mib for outcome in outcomes.values()))
    cells = {"shapes": f"{len(outcomes)} of {len(shaped)}", **time_cells(mean, "public"),
             "`wc -w`": as_time(statistics.geometric_mean(word_counts.values()))}
    if peers:
        speedup, shape = min((outcome.speedup or 0, shape) for shape, outcome in outcomes.items())
        cells["least speed-up"] = f"{rounded(speedup)}× on `{shape}`"
        cells["that of `wc -w`"] = f"{rounded((outcomes[shape].their_seconds or 0) / word_counts[shape])}×"
    return Measurement(mean.speedup, cells, mean.peak_mib)


def geometric_mean(names: list[str], bench: Workbench) -> Measurement:
    """Of the named rows, all of which must have been measured."""
    figures = {result.name: result.figure for result in bench.results}
    ratios = [figures.get(name) for name in names]
    return Measurement(None if None in ratios else statistics.geometric_mean(ratios))


def against_baseline(recipe: Recipe, bench: Workbench) -> Measurement:
    """On the shape on which quod is slowest."""
    slowest = bench.slowest(recipe)
    with generated(bench.quod, slowest) as path:
        outcome = compare(bench.solve(recipe.problem), bench.baselines.of(recipe.problem), path)
        proof = proof_level(bench, recipe.problem, path)
    cells = {"shape": shape_cell(bench, recipe, slowest), "proof": proof, **time_cells(outcome, "baseline")}
    return Measurement(outcome.speedup, cells, bench.peak_mib(recipe))


def alone(recipe: Recipe, bench: Workbench) -> Measurement:
    """For a size that the baseline cannot reach."""
    with generated(bench.quod, recipe) as path:
        outcome = compare(bench.solve(recipe.problem), [], path)
        cells = {"shape": f"`{recipe.shape}`", "proof": proof_level(bench, recipe.problem, path)}
    return Measurement(outcome.our_seconds, cells | {"quod": as_time(outcome.our_seconds)}, outcome.peak_mib)


def against_word_count(recipe: Recipe, bench: Workbench) -> Measurement:
    """On the shape with the highest ratio of quod's time to that of `wc`."""
    worst = max(bench.survey(recipe), key=lambda trial: trial.cpu_seconds / trial.word_count_seconds).recipe
    solve = bench.solve(recipe.problem)
    baselines = bench.baselines.of(recipe.problem)
    with generated(bench.quod, worst) as path:
        for baseline in baselines:
            require_agreement(run(solve, path).output, baseline, path)
        proof = proof_level(bench, recipe.problem, path)
        ours, theirs = median_cpu_seconds([solve, WORD_COUNT], path, SAMPLE_SECONDS)
    cells = {
        "shape": shape_cell(bench, recipe, worst),
        "proof": proof,
        "baseline": "agrees" if baselines else "not compared",
        "quod": as_time(ours),
        "`wc -w`": as_time(theirs),
    }
    return Measurement(ours / theirs, cells, bench.peak_mib(recipe))
