"""Holds README.md and docs/ to what the program does. Usage: manual_test.py QUOD LIBQUOD"""

import os
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from follow import SOURCE, Build, faults_in
from markdown import anchors_of, links_of, matches

BUILD = Build(Path(sys.argv.pop(1)).resolve(), Path(sys.argv.pop(1)).resolve())
README = SOURCE / "README.md"
PAGES = [README, *sorted(SOURCE.glob("docs/*.md"))]


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def broken_links(page: Path) -> list[str]:
    def resolves(link: str) -> bool:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors_of(text_of(target)))

    return [link for link in links_of(text_of(page)) if not resolves(link)]


class Manual(unittest.TestCase):
    def test_commands_do_what_the_pages_show(self):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(lambda page: faults_in(text_of(page), BUILD), PAGES)
        faults = [f"{page.name}, {fault}" for page, found in zip(PAGES, results) for fault in found]
        if faults:
            self.fail("\n" + "\n\n".join(faults))

    def test_links_resolve(self):
        for page in PAGES:
            with self.subTest(page.name):
                self.assertEqual(broken_links(page), [])

    def test_readme_lists_every_page(self):
        linked = {SOURCE / link for link in links_of(text_of(README))}
        self.assertEqual(set(PAGES) - linked, {README})


class Checks(unittest.TestCase):
    """The checks above do fail on a page that is wrong."""

    def test_faults_are_found(self):
        solve = "$ quod solve spacing examples/spacing.txt"
        for page, fault in {
            f"```console\n{solve}\n2\n7\n```": "-7\n+1",
            f"```console\n{solve}\n2\n```": "+1",
            f"```console\n{solve} --dataset 9\n```": "+quod:",
            "```console\n$ false\n```": "ended with 1",
            "```console\nquod list\n```": "must start with",
            "```sh\nquod solve nothing\nquod list\n```": "ended with 2",
            "```sh\nquod solve nothing | cat\n```": "ended with 2",
            "```sh\ncd nowhere && quod list\nquod list\n```": "ended with 1",
            "- In a list:\n  ```sh\n  false\n  ```": "line 2: ended with 1",
            "<!-- not run: -->\n```sh\nfalse\n```": "ended with 1",
            "```cpp\nint main() {}\n```": "needs a `file:`",
            "```\nquod list\n```": "needs a `file:`",
            "<!-- file: a.cpp -->\n```cpp\nint main() {}\n```": "no command uses a.cpp",
        }.items():
            with self.subTest(page):
                self.assertIn(fault, "".join(faults_in(page, BUILD)))

    def test_dots_stand_for_no_more_than_they_should(self):
        self.assertTrue(matches("a\n...\nd\n", "a\nb\nc\nd\n"))
        self.assertTrue(matches("took ... s\n", "took 0.5 s\n"))
        self.assertFalse(matches("a\n...\nd\n", "a\nb\nc\n"))
        self.assertFalse(matches("took ... s\n", "took 1\n2 s\n"))
        self.assertFalse(matches("#...#\n", "#####\n"))

    def test_broken_links_are_found(self):
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.md")
            page.write_text("## A `b`, c\n[1](#a-b-c) [2](page.md#d) ![3](gone.svg) [`4`](page.md)\n")
            self.assertEqual(broken_links(page), ["page.md#d", "gone.svg"])


if __name__ == "__main__":
    unittest.main()
