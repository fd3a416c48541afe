"""What a row of the table aims at, what it measured, and how figures are written."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum


class Verdict(Enum):
    MET = "met"
    MISSED = "**missed**"
    NOT_MEASURED = "not measured"
    FAILED = "**failed**"
    NO_TARGET = ""


def rounded(number: float) -> str:
    """Three significant digits, without an exponent."""
    if number == 0:
        return "0"
    decimals = 2 - math.floor(math.log10(number))
    return f"{round(number, decimals):.{max(decimals, 0)}f}"


def as_ratio(ratio: float) -> str:
    return f"{rounded(ratio)}×"


def as_time(seconds: float) -> str:
    if math.isinf(seconds):
        return "never"
    return f"{rounded(seconds * 1e3)} ms" if seconds < 1 else f"{rounded(seconds)} s"


def as_memory(mib: float) -> str:
    return f"{rounded(mib)} MiB"


@dataclass(frozen=True)
class Unit:
    suffix: str
    write: Callable[[float], str]


TIMES = Unit("×", as_ratio)
SECONDS = Unit(" s", as_time)
MIB = Unit(" MiB", as_memory)


@dataclass(frozen=True)
class Target:
    least: float | None = None
    most: float | None = None
    unit: Unit = TIMES

    def judge(self, figure: float | None) -> Verdict:
        if figure is None:
            return Verdict.NOT_MEASURED
        if self.least is None and self.most is None:
            return Verdict.NO_TARGET
        too_low = self.least is not None and figure < self.least
        too_high = self.most is not None and figure > self.most
        return Verdict.MISSED if too_low or too_high else Verdict.MET

    def __str__(self) -> str:
        bounds = [("≥", self.least), ("≤", self.most)]
        return ", ".join(f"{sign} {bound:g}{self.unit.suffix}" for sign, bound in bounds if bound is not None)


@dataclass(frozen=True)
class Measurement:
    figure: float | None  # What the target judges. None if a peer is missing.
    cells: dict[str, str] = field(default_factory=dict)  # By the heading of their column.
    peak_mib: float | None = None


@dataclass(frozen=True)
class Result:
    name: str  # SECTION/ROW
    work: str
    target: Target
    measurement: Measurement | None  # None if a program failed, or answers differed.

    @property
    def section(self) -> str:
        return self.name.partition("/")[0]

    @property
    def figure(self) -> float | None:
        return self.measurement.figure if self.measurement else None

    @property
    def verdict(self) -> Verdict:
        return self.target.judge(self.figure) if self.measurement else Verdict.FAILED
