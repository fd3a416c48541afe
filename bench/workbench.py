"""What the rows of one run share: the programs, the search for slow shapes, and the results so far."""

import random
from dataclasses import dataclass, field
from pathlib import Path

from inputs import Recipe, generated, variants
from peers import Command, Peers
from results import Result
from timing import run, run_for_memory

WORD_COUNT = ["wc", "-w"]
GIVE_UP_SECONDS = 60
# These are quick, and their time depends on the seed as much as on the shape.
SEEDS_TRIED = {"light": 3, "cubic": 3}


@dataclass(frozen=True)
class Trial:
    """One run on one shape. It serves to choose a shape, which is then timed properly."""

    recipe: Recipe
    cpu_seconds: float
    word_count_seconds: float
    peak_mib: float


@dataclass
class Workbench:
    quod: str
    public: Peers
    baselines: Peers
    cases: Path | None
    results: list[Result] = field(default_factory=list)
    seed: int = field(default_factory=lambda: random.randrange(10**6))  # For the contest's rows.
    _surveys: dict[Recipe, list[Trial]] = field(default_factory=dict)

    def solve(self, problem: str, *options: str) -> Command:
        return [self.quod, "solve", problem, *options]

    def survey(self, recipe: Recipe) -> list[Trial]:
        """Runs quod once on every shape that the recipe leaves open."""
        if recipe not in self._surveys:
            candidates = variants(self.quod, recipe, SEEDS_TRIED.get(recipe.problem, 1))
            self._surveys[recipe] = [self._trial(candidate) for candidate in candidates]
        return self._surveys[recipe]

    def slowest(self, recipe: Recipe) -> Recipe:
        return max(self.survey(recipe), key=lambda trial: trial.cpu_seconds).recipe

    def peak_mib(self, recipe: Recipe) -> float:
        return max(trial.peak_mib for trial in self.survey(recipe))

    def _trial(self, recipe: Recipe) -> Trial:
        with generated(self.quod, recipe) as path:
            ours = run_for_memory(self.solve(recipe.problem, f"--time-limit={GIVE_UP_SECONDS}"), path)
            return Trial(recipe, ours.cpu_seconds, run(WORD_COUNT, path).cpu_seconds, ours.peak_mib)
