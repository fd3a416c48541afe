"""Follows a page as its reader would: from the top, in a new folder that holds the examples.

    console   each command must print what is shown, standard error included
    sh        every command must succeed
    text      is only read

Any other block needs one of these comments on the line above it, and they overrule the language:

    <!-- file: NAME -->        the block is saved as NAME, which a later command must use
    <!-- not run: REASON -->
"""

import difflib
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from markdown import Block, blocks_of, matches, steps_of

SOURCE = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Build:
    program: Path
    library: Path

    def environment(self) -> dict[str, str]:
        """Lets commands find the program, the headers and the library as if they were installed."""
        folders = {"PATH": self.program.parent, "CPATH": SOURCE / "include",
                   "LIBRARY_PATH": self.library.parent}
        return os.environ | {name: os.pathsep.join(filter(None, [str(folder), os.environ.get(name)]))
                             for name, folder in folders.items()}


class Reader:
    def __init__(self, build: Build, folder: Path):
        self.environment = build.environment()
        self.folder = folder
        self.unused_files: set[str] = set()

    def run(self, script: str) -> subprocess.CompletedProcess:
        self.unused_files = {name for name in self.unused_files if name not in script}
        return subprocess.run(["bash", "-c", script], cwd=self.folder, env=self.environment,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8", timeout=300)

    def run_script(self, script: str) -> None:
        # A failure on the left of `&&` escapes -e, so the line's own status is looked at too.
        lines = script.replace("\\\n", "").splitlines()
        done = self.run("set -o pipefail\n" + "".join(f"{{ {line}\n}} || exit\n" for line in lines if line))
        if done.returncode != 0:
            raise AssertionError(f"ended with {done.returncode}:\n{done.stdout}")

    def run_session(self, session: str) -> None:
        status = 0
        for step in steps_of(session):
            done = self.run(f"(exit {status}); {step.command}")  # For `echo $?`.
            status = done.returncode
            if not matches(step.output, done.stdout):
                changes = difflib.unified_diff(step.output.splitlines(), done.stdout.splitlines(),
                                               "shown", "printed", lineterm="")
                raise AssertionError("\n".join([f"$ {step.command}", *changes]))
            if status not in (range(4) if step.output else [0]):
                raise AssertionError(f"$ {step.command}\nended with {status}")

    def take(self, block: Block) -> None:
        keyword, _, detail = block.comment.partition(": ")
        if keyword == "not run" and detail.strip():
            return
        if keyword == "file":
            (self.folder / detail).write_text(block.body, encoding="utf-8")
            self.unused_files.add(detail)
        elif block.language == "console":
            self.run_session(block.body)
        elif block.language == "sh":
            self.run_script(block.body)
        elif block.language != "text":
            raise AssertionError(f"a `{block.language}` block needs a `file:` or a `not run:` comment")


def faults_in(page: str, build: Build) -> list[str]:
    faults = []
    with tempfile.TemporaryDirectory(prefix="quod-docs-") as folder:
        shutil.copytree(SOURCE / "examples", Path(folder, "examples"))
        # The program is built already, and that is all that the real script adds.
        Path(folder, "scripts").mkdir()
        Path(folder, "scripts/run").symlink_to(build.program)
        reader = Reader(build, Path(folder))
        for block in blocks_of(page):
            try:
                reader.take(block)
            except AssertionError as fault:
                faults.append(f"line {block.line}: {fault}")
    return faults + [f"no command uses {name}" for name in sorted(reader.unused_files)]
