"""Makes the table's inputs with `quod gen`."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from timing import RunFailed, run

SEED = 1


@dataclass(frozen=True)
class Recipe:
    """The arguments of `quod gen`. Without a shape, it stands for every shape of its problem."""

    problem: str
    size: int | str
    fields: tuple[str, ...] = ()
    datasets: int = 1
    shape: str | None = None
    seed: int = SEED

    def arguments(self) -> list[str]:
        words = [self.problem, f"--seed={self.seed}", f"--size={self.size}", f"--datasets={self.datasets}"]
        words += [word for field in self.fields for word in ("--set", field)]
        return words + (["--shape", self.shape] if self.shape else [])

    def shaped_like(self, model: "Recipe") -> "Recipe":
        return replace(self, shape=model.shape, seed=model.seed)


@contextmanager
def generated(quod: str, recipe: Recipe) -> Iterator[Path]:
    """A file that lasts only as long as it is needed, since some hold hundreds of megabytes."""
    with tempfile.NamedTemporaryFile(prefix="quod-bench-") as file:
        if subprocess.run([quod, "gen", *recipe.arguments()], stdout=file, check=False).returncode != 0:
            raise RunFailed(f"quod gen {' '.join(recipe.arguments())} failed")
        yield Path(file.name)


def shapes_of(quod: str, problem: str) -> list[str]:
    editorial = run([quod, "show", problem, "--editorial"], "/dev/null").output.decode()
    listing = re.search(r"^## Shapes for .*\n\n((?: {4}\S.*\n)+)", editorial, re.MULTILINE)
    if not listing:
        raise RunFailed(f"quod show {problem} --editorial lists no shapes")
    return [line.split()[0] for line in listing[1].splitlines()]


def variants(quod: str, recipe: Recipe, seeds: int = 1) -> list[Recipe]:
    """The recipe in every shape that it leaves open, with each of so many seeds."""
    shapes = [recipe.shape] if recipe.shape else shapes_of(quod, recipe.problem)
    return [replace(recipe, shape=shape, seed=recipe.seed + step) for shape in shapes for step in range(seeds)]
