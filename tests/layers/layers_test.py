"""The sources keep the rules, and each rule catches a breach that is planted in a copy of them."""

import unittest
from pathlib import Path

import rules

ROOT = Path(__file__).resolve().parents[2]

# A file, a line to add to it, and what the complaint must say.
BREACHES = (
    ("core/text/text.hpp", '#include "picture/scene.hpp"', "may not include picture/"),
    ("tester/toolchain/languages.cpp", '#include "export/bundle.hpp"', "may not include export/"),
    ("tester/tree/tree.cpp", '#include "tester/infer/draft.hpp"', "may not include tester/infer"),
    ("problems/light/solve.cpp", '#include "platform/host.hpp"', "may not include platform/"),
    ("catalog/catalog.cpp", '#include "platform/files.hpp"', "may not include platform/"),
    ("problems/light/solve.cpp", '#include "picture/scene.hpp"', "is in libquod.a"),
    ("quod/light.hpp", '#include "core/text/text.hpp"', "may not include core/"),
    ("problems/light/solve.cpp", '#include "../cubic/solid.hpp"', "not a path"),
    ("problems/light/solve.cpp", '#include "problems/cubic/solid.hpp"', "another problem"),
    ("puzzles/rush/solve.cpp", '#include "problems/cubic/solid.hpp"', "another problem"),
    ("search/sat/sat.cpp", '#include "search/clue_paths/clues.hpp"', "sat is part of a cycle"),
    ("problems/light/solve.cpp", '#include "search/sat/sat.hpp"', "must list search/sat"),
    ("families/sliding_pieces/replay.cpp", '#include "search/sat/sat.hpp"', "rush must list search/sat"),
    (rules.PROBLEM_LIST, "light search/sat", "light does not use search/sat"),
    ("problems/light/verify.cpp", '#include "problems/light/lamps.hpp"', "checker of"),
    ("families/paths/checker.cpp", '#include "families/paths/answers.hpp"', "checker of"),
    ("quod/ginkgo.hpp", "#include <gmpxx.h>", "<gmpxx.h>"),
    ("tester/toolchain/languages.cpp", "#include <unistd.h>", "<unistd.h>"),
    ("cli/commands/solve.cpp", "#include <CLI/App.hpp>", "<CLI/App.hpp>"),
    ("platform/streams.cpp", "#include <nlohmann/json.hpp>", "<nlohmann/json.hpp>"),
    ("platform/streams.cpp", "pipe2(ends, 0);", "uses pipe2"),
)


def read_tree():
    tree = {}
    for base in (ROOT / "src", ROOT / "include"):
        for path in [*base.rglob("*.[ch]pp"), *base.glob(rules.PROBLEM_LIST)]:
            tree[path.relative_to(base).as_posix()] = path.read_text(encoding="utf-8")
    return tree


def complaints(tree):
    return [complaint for rule in rules.RULES for complaint in rule(tree)]


class Layers(unittest.TestCase):
    maxDiff = None

    def test_the_sources_keep_the_rules(self):
        self.assertEqual(complaints(read_tree()), [])

    def test_planted_breaches_are_found(self):
        tree = read_tree()
        for path, line, wanted in BREACHES:
            with self.subTest(path=path, line=line):
                planted = tree | {path: tree[path] + line + "\n"}
                self.assertIn(wanted, "\n".join(complaints(planted)))


if __name__ == "__main__":
    unittest.main()
