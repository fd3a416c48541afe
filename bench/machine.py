"""Describes the hardware, the system and the compiler."""

import os
import platform
import re
from pathlib import Path


def processor() -> str:
    facts = Path("/proc/cpuinfo").read_text()
    model = re.search(r"^model name\s*: (.*)", facts, re.MULTILINE)
    flags = set(facts.split())
    traits = [platform.machine(), f"{len(os.sched_getaffinity(0))} cores"]
    traits += [name for flag, name in [("avx2", "AVX2"), ("avx512f", "AVX-512"), ("hypervisor", "virtual")]
               if flag in flags]
    return f"{model[1] if model else 'an unnamed processor'} ({', '.join(traits)})"


def compiler_of(program: Path) -> str:
    """From the mark that it leaves in the program. Clang's comes first, as GCC's start-up files are always there."""
    code = program.read_bytes()
    for name, mark in [("Clang", rb"clang version ([\d.]+)"), ("GCC", rb"GCC: \([^)]*\) ([\d.]+)")]:
        if version := re.search(mark, code):
            return f"{name} {version[1].decode()}"
    return "an unknown compiler"


def describe(program: Path) -> str:
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    return f"{processor()}, {system}, with quod built by {compiler_of(program)}"
