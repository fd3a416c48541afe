"""The installed program, its manuals, and the two packages."""

import os
import pty
import re
import select
import subprocess
import tempfile
import unittest

from installed import BUILD, SCRATCH, SOURCE, prefix, run


def zsh_completes(line):
    """The command line after a Tab at its end, in a real zsh."""
    ours, theirs = pty.openpty()
    shell = subprocess.Popen(["zsh", "-f", "-i"], stdin=theirs, stdout=theirs, stderr=theirs,
                             cwd=prefix(), env={**os.environ, "TERM": "vt100"}, start_new_session=True)
    os.close(theirs)
    seen = b""

    def wait_for(pattern):
        nonlocal seen
        while not (found := re.search(pattern, seen)):
            if not select.select([ours], [], [], 60)[0]:
                raise AssertionError(f"zsh did not answer: {seen}")
            seen += os.read(ours, 4096)
        return found

    try:
        os.write(ours, b"fpath+=($PWD/share/zsh/site-functions); autoload compinit; compinit -uD; "
                       b"quod() { print -r -- $((6 * 7)):$*. }; print $((5 * 7)):\n")
        wait_for(rb"35:")
        os.write(ours, line.encode() + b"\t\n")
        return "quod " + wait_for(rb"42:(.*)\.\r")[1].decode()
    finally:
        shell.kill()
        shell.wait()
        os.close(ours)


class Program(unittest.TestCase):
    def expect_first_example(self, quod, docs):
        """As a user who can change nothing in the installation."""
        readme = (docs / "README.md").read_text()
        command, verdict = re.search(r"^\$ scripts/run (.*)\n(?:.*\n)*?(Verdict: .*)", readme, re.M).groups()
        SCRATCH.chmod(0o755)
        with tempfile.TemporaryDirectory() as home:
            os.chmod(home, 0o777)
            stranger = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}
            done = subprocess.run([quod, *command.split()], cwd=docs, env={"PATH": os.defpath, "HOME": home},
                                  text=True, capture_output=True, **stranger)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertIn(verdict, done.stdout)

    def expect_working(self, root):
        quod, docs = root / "bin/quod", root / "share/doc/quod"
        self.assertEqual(run(quod, "solve", "spacing", docs / "examples/spacing.txt", env={}), "2\n1\n")
        self.assertIn("Beautiful Spacing", run(quod, "show", "spacing", "--editorial", env={}))
        self.assertIn("int main()", run(quod, "bundle", "spacing", env={}))
        self.expect_first_example(quod, docs)
        self.assertNotIn("NEEDED", run("readelf", "--dynamic", quod))
        self.assertIn("LGPL", (docs / "THIRD-PARTY.md").read_text())
        self.assertTrue((docs / "licences/LGPL-3").is_file())
        self.assertTrue((docs / "licences/libcadical-dev").is_file())

    def test_needs_nothing_from_the_checkout(self):
        self.expect_working(prefix())
        for file in prefix().rglob("*"):
            if file.is_file():
                self.assertNotIn(bytes(SOURCE) + b"/", file.read_bytes(), file)

    def test_the_manuals_links_resolve(self):
        for page in (prefix() / "share/doc/quod").rglob("*.md"):
            prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\(([\w./-]+)[#)]", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_packages_unpack_and_run(self):
        made = SCRATCH / "packages"
        run("cpack", "-B", made, cwd=BUILD)
        [deb], [tarball] = made.glob("*.deb"), made.glob("*.tar.gz")
        run("dpkg-deb", "--extract", deb, made / "deb")
        self.expect_working(made / "deb/usr")
        for name in ["include/quod/snake.hpp", "share/man/man1/quod.1.gz", "share/doc/quod/copyright",
                     "share/zsh/vendor-completions/_quod"]:
            self.assertTrue((made / "deb/usr" / name).is_file(), name)
        run("tar", "-xzf", tarball, cwd=made)
        unpacked = made / tarball.name.removesuffix(".tar.gz")
        self.expect_working(unpacked)
        self.assertFalse((unpacked / "include").exists())

    def test_man_page_has_every_option(self):
        page = prefix() / "share/man/man1/quod.1"
        self.assertEqual(run("groff", "-man", "-ww", "-z", "-Tutf8", page), "")
        text = run("groff", "-man", "-Tascii", "-P-cbou", "-rHY=0", page)
        quod = prefix() / "bin/quod"
        commands = re.findall(r"^  (\w+)  +[A-Z]", run(quod, "--help"), re.M)
        self.assertIn("solve", commands)
        for command in commands:
            self.assertIn(f"quod {command}", text)
            for option in re.findall(r"^  (--[\w-]+)", run(quod, command, "--help"), re.M):
                self.assertIn(option, text)

    def test_bash_completes(self):
        script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _quod; '
                  'echo "${COMPREPLY[@]}"')
        completion = prefix() / "share/bash-completion/completions/quod"
        for line, offers in {"quod s": "stress show solve", "quod solve sp": "spacing",
                             "quod solve --threads 2 sn": "snake", "quod solve snake s": "",
                             "quod solve snake --expl": "--explain", "quod list ": "",
                             "quod solve blocks --metric s": "slide step",
                             "quod gen spacing --shape lu": "lumpy",
                             "quod package tok": "tokyo2012"}.items():
            self.assertEqual(run("bash", "-c", script, "-", completion, *line.split(" ")).strip(),
                             offers, line)

    def test_zsh_completes(self):
        for line, rest in {"quod sol": "ve", "quod solve spa": "cing", "quod solve snake --expl": "ain",
                           "quod solve snake bin/q": "uod", "quod stress light --sav": "e",
                           "quod gen spacing --shape lu": "mpy"}.items():
            self.assertEqual(zsh_completes(line), line + rest)
