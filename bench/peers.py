"""The other programs, as named on the command line, and how quod is timed against them."""

import shlex
import shutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from timing import RunFailed, cpu_timer, medians_in_turns, run, run_for_memory, same_answers

Command = list[str]

RUN_ONCE_SECONDS = 0.5
SAMPLE_SECONDS = 0.7


class PeerFailed(RunFailed):
    pass


class Peers:
    """Commands by problem, each given as PROBLEM=COMMAND, or with {problem} in it to serve for all."""

    def __init__(self, specifications: Sequence[str], problems: Collection[str]):
        self._commands: dict[str, list[Command]] = {problem: [] for problem in problems}
        for specification in specifications:
            name, _, text = specification.partition("=")
            if name in problems and text.strip():
                served = [name]
            elif "{problem}" in specification:
                served, text = problems, specification
            else:
                raise ValueError(f"`{specification}` has no {{problem}}, and is not PROBLEM=COMMAND "
                                 f"for one of {', '.join(problems)}")
            for problem in served:
                self._commands[problem].append(shlex.split(text.replace("{problem}", problem)))

    def of(self, problem: str) -> list[Command]:
        """Those of the problem's commands whose program exists."""
        return [command for command in self._commands[problem] if shutil.which(command[0])]


@dataclass(frozen=True)
class Comparison:
    our_seconds: float
    their_seconds: float | None  # The fastest peer's, if there is one.
    peak_mib: float

    @property
    def speedup(self) -> float | None:
        return None if self.their_seconds is None else self.their_seconds / self.our_seconds


def require_agreement(answers: bytes, peer: Command, input_path: Path) -> float:
    """Runs the peer, and returns its CPU time only if it gives these answers."""
    try:
        theirs = run(peer, input_path)
    except RunFailed as fault:
        raise PeerFailed(fault) from fault
    if not same_answers(answers, theirs.output):
        raise PeerFailed(f"the answers of {shlex.join(peer)} differ, so nothing was timed")
    return theirs.cpu_seconds


def compare(solve: Command, peers: Sequence[Command], input_path: Path,
            sample_seconds: float = SAMPLE_SECONDS) -> Comparison:
    """Compares the answers, then times the programs in turns. A slow peer's first run is its time."""
    first = run_for_memory(solve, input_path)
    first_times = [require_agreement(first.output, peer, input_path) for peer in peers]
    quick = [peer for peer, seconds in zip(peers, first_times) if seconds <= RUN_ONCE_SECONDS]
    timers = [cpu_timer(command, input_path) for command in [solve, *quick]]
    ours, *theirs = medians_in_turns(timers, sample_seconds)
    theirs += [seconds for seconds in first_times if seconds > RUN_ONCE_SECONDS]
    return Comparison(ours, min(theirs, default=None), first.peak_mib)
