"""Times whole processes. The benchmark scripts share it."""

import math
import os
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

DEFAULT_QUOD = str(Path(__file__).resolve().parent.parent / "build/release/quod")
GNU_TIME = "/usr/bin/time"


class RunFailed(Exception):
    pass


@dataclass
class Run:
    cpu_seconds: float
    wall_seconds: float
    peak_mib: float  # Never less than this script's own, which the child starts from.
    output: bytes
    exit_code: int = 0


def run(command, input_path, exit_codes=(0,)):
    """Runs the command once, with the file as its standard input."""
    with open(input_path, "rb") as source, tempfile.TemporaryFile() as sink:
        streams = [(os.POSIX_SPAWN_DUP2, source.fileno(), 0), (os.POSIX_SPAWN_DUP2, sink.fileno(), 1)]
        start = time.perf_counter()
        child = os.posix_spawnp(command[0], command, os.environ, file_actions=streams)
        _, status, usage = os.wait4(child, 0)
        wall_seconds = time.perf_counter() - start
        exit_code = os.waitstatus_to_exitcode(status)
        if exit_code not in exit_codes:
            raise RunFailed(f"{' '.join(command)} ended with {exit_code}")
        sink.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1024, sink.read(), exit_code)


def run_for_memory(command, input_path):
    """Like `run`, but with the command's own peak memory: it starts from GNU time, which is tiny."""
    with tempfile.NamedTemporaryFile("r") as report:
        result = run([GNU_TIME, "--format=%M", f"--output={report.name}", *command], input_path)
        result.peak_mib = int(report.read()) / 1024
        return result


def medians_in_turns(timers, seconds):
    """Calls functions that each return a time, in turns, so that a busy machine slows them alike.

    Each runs at least three times, and until it has used `seconds` or run 500 times.
    """
    samples = [[] for _ in timers]

    def wants_more(times):
        return len(times) < 3 or (sum(times) < seconds and len(times) < 500)

    while any(map(wants_more, samples)):
        for timer, times in zip(timers, samples):
            if wants_more(times):
                times.append(timer())
    return [statistics.median(times) for times in samples]


def cpu_timer(command, input_path):
    return lambda: run(command, input_path).cpu_seconds


def median_cpu_seconds(commands, input_path, seconds=2.0):
    """Times the commands in turns on one input."""
    return medians_in_turns([cpu_timer(command, input_path) for command in commands], seconds)


def same_answers(ours, theirs, tolerance=1e-4):
    """Compares token by token; only numbers that quod writes with a point get the tolerance."""

    def same(our, their):
        try:
            return our == their or (b"." in our and math.fabs(float(our) - float(their)) <= tolerance)
        except ValueError:
            return False

    if ours == theirs:
        return True
    ours, theirs = ours.split(), theirs.split()
    return len(ours) == len(theirs) and all(map(same, ours, theirs))


def main_of(script):
    """Runs a script's main function, and turns a failed run into a message."""
    try:
        script()
    except (RunFailed, OSError) as fault:
        sys.exit(f"{Path(sys.argv[0]).name}: {fault}")
