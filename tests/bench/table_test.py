"""Tests the parts of bench/table that do not depend on speed. Usage: table_test.py QUOD"""

import json
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

BENCH = Path(__file__).resolve().parents[2] / "bench"
sys.path.insert(0, str(BENCH))

import page
import plot
from inputs import shapes_of
from peers import Peers, compare
from results import Measurement, Result, Target, Verdict, rounded
from speed import geometric_mean
from timing import RunFailed, run_for_memory
from workbench import Workbench

QUOD = sys.argv.pop(1)


def result(name: str, figure: float | None) -> Result:
    return Result(name, "some work", Target(least=3), Measurement(figure))


class PeersTest(unittest.TestCase):
    def test_a_template_serves_every_problem_beside_its_own_commands(self):
        peers = Peers(["echo --as={problem}", "light=cat -u"], ["light", "cubic"])
        self.assertEqual(peers.of("light"), [["echo", "--as=light"], ["cat", "-u"]])
        self.assertEqual(peers.of("cubic"), [["echo", "--as=cubic"]])

    def test_a_missing_program_is_no_peer(self):
        self.assertEqual(Peers(["no-such-folder/{problem}"], ["light"]).of("light"), [])

    def test_refuses_what_names_no_problem_or_no_command(self):
        for specification in ["lihgt=cat", "cat", "light="]:
            with self.assertRaisesRegex(ValueError, "PROBLEM=COMMAND"):
                Peers([specification], ["light"])


class ComparisonTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.input = self.folder / "input"
        self.input.write_text("7 0.50000\n")

    def test_without_a_peer_the_row_is_not_measured(self):
        outcome = compare(["cat"], [], self.input, sample_seconds=0)
        rows = [result("contest/light", outcome.speedup)]
        self.assertIn("| ≥ 3× | not measured |", page.table(rows, "speed-up", with_targets=True))
        self.assertIn("| some work | not measured |", page.table(rows, "speed-up", with_targets=False))

    def test_differing_answers_are_not_timed(self):
        log = self.folder / "runs"
        peer = ["sh", "-c", 'echo ran >> "$0"; echo 8 0.5', str(log)]
        with self.assertRaisesRegex(RunFailed, "differ"):
            compare(["cat"], [peer], self.input)
        self.assertEqual(log.read_text(), "ran\n")

    def test_a_fraction_may_differ_within_the_tolerance(self):
        outcome = compare(["cat"], [["echo", "7", "0.500001"]], self.input, sample_seconds=0)
        self.assertIsNotNone(outcome.their_seconds)

    def test_the_peak_is_the_programs_own(self):
        ballast = b"x" * (64 << 20)
        self.assertLess(run_for_memory(["cat"], self.input).peak_mib * 2**20, len(ballast) / 4)
        greedy = [sys.executable, "-c", "b'x' * (32 << 20)"]
        self.assertGreater(run_for_memory(greedy, self.input).peak_mib, 32)


class VerdictTest(unittest.TestCase):
    def test_a_bound_itself_is_met(self):
        self.assertEqual([Target(least=3).judge(figure) for figure in (2.99, 3, 40)],
                         [Verdict.MISSED, Verdict.MET, Verdict.MET])
        self.assertEqual([Target(most=2).judge(figure) for figure in (0, 2, 2.01)],
                         [Verdict.MET, Verdict.MET, Verdict.MISSED])

    def test_no_figure_meets_a_target_that_is_not_set(self):
        self.assertEqual(Target().judge(5), Verdict.NO_TARGET)

    def test_the_tally_counts_each_kind(self):
        results = [result("a/1", 3), result("a/2", 4), result("a/3", 1), result("a/4", None),
                   Result("a/5", "", Target(least=3), None)]
        self.assertEqual(page.tally(results), "Targets: 2 met, 1 **missed**, 1 not measured, 1 **failed**.")

    def test_the_mean_needs_every_row(self):
        nobody = Peers([], [])
        bench = Workbench(QUOD, nobody, nobody, None, [result("a/1", 2), result("a/2", 50), result("a/3", None)])
        self.assertAlmostEqual(geometric_mean(["a/1", "a/2"], bench).figure, 10)
        self.assertIsNone(geometric_mean(["a/1", "a/3"], bench).figure)
        self.assertIsNone(geometric_mean(["a/1", "a/4"], bench).figure)

    def test_figures_have_three_digits(self):
        self.assertEqual([rounded(number) for number in (0, 0.01234, 2.046, 1294)], ["0", "0.0123", "2.05", "1290"])


class PageTest(unittest.TestCase):
    def test_only_the_region_is_rewritten(self):
        old = f"before\n{page.BEGIN}\nstale\n{page.END}\nafter\n"
        new = page.with_region(old, "fresh")
        self.assertEqual(new, f"before\n{page.BEGIN}\n\nfresh\n\n{page.END}\nafter\n")
        self.assertEqual(page.with_region(new, "fresh"), new)

    def test_refuses_marks_that_are_missing_repeated_or_swapped(self):
        for text in ["", page.BEGIN, page.END + page.BEGIN, page.BEGIN * 2 + page.END]:
            with self.assertRaisesRegex(ValueError, "needs the line"):
                page.with_region(text, "fresh")

    def test_the_page_has_figures_and_remarks_but_no_targets(self):
        light = Result("contest/light", "`light`", Target(least=30), Measurement(2, {"public": "4 ms"}))
        report = page.report([light], False, "a machine", "plot.svg")
        self.assertIn("| `light` | 4 ms (wrong on a touching balloon) | 2.00× |\n", report)
        self.assertNotRegex(report, r"Targets|\| target|verdict|missed|≥")

    def test_the_real_page_has_its_marks(self):
        text = (BENCH.parent / "docs/performance.md").read_text(encoding="utf-8")
        self.assertIn("\nfresh\n", page.with_region(text, "fresh"))

    def test_equal_factors_are_equal_steps_in_the_plot(self):
        picture = xml.fromstring(plot.draw([plot.Curve("light", "even", "balloons", [2, 20, 200], [0.003, 0.03, 0.3])]))
        dots = picture.findall("{*}circle")
        for axis, direction in [("cx", 1), ("cy", -1)]:
            first, second, third = (float(dot.get(axis)) for dot in dots)
            self.assertGreater((second - first) * direction, 0)
            self.assertAlmostEqual(second - first, third - second, delta=0.2)


class ShapesTest(unittest.TestCase):
    def test_the_editorial_lists_the_shapes_that_gen_has(self):
        for entry in json.loads(subprocess.check_output([QUOD, "list", "--json"])):
            refusal = subprocess.run([QUOD, "gen", entry["slug"], "--seed=1", "--shape=?"],
                                     capture_output=True, text=True, check=False).stderr
            self.assertEqual(shapes_of(QUOD, entry["slug"]), refusal.split(" only ")[1].strip().split(", "))


unittest.main()
