"""What the tests of installing share. QUOD_BUILD names a finished release build."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("QUOD_BUILD", SOURCE / "build/release")).resolve()
SCRATCH = Path(tempfile.mkdtemp(prefix="quod-install-"))
atexit.register(shutil.rmtree, SCRATCH)


def run(*command, **options):
    """Returns all that the command prints. It runs outside the checkout, and must succeed."""
    done = subprocess.run([str(word) for word in command], text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, **{"cwd": SCRATCH, **options})
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}")
    return done.stdout


@functools.cache
def prefix():
    """An installation that has been moved, so that it cannot rely on its own path."""
    run("cmake", "--install", BUILD, "--prefix", SCRATCH / "first")
    return (SCRATCH / "first").rename(SCRATCH / "moved here")
