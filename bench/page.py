"""Writes results as Markdown, and puts them into the marked region of a page."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from peers import RUN_ONCE_SECONDS
from results import Result, Verdict, as_memory
from rows import CONTESTS

BEGIN = "<!-- bench/table rewrites everything from here to the closing mark. -->"
END = "<!-- End of what bench/table writes. -->"

AGAINST_BASELINE = "against it"

# Shown beside the time of a row's public solution.
REMARKS = {"contest/light": "wrong on a touching balloon"}
PUBLIC_SOLUTIONS = ("These are the fastest that we know, built with `g++ -O2`. Each gives quod's answers on the "
                    "timed inputs. The one for `light`, 101412G, is wrong when a balloon's surface touches an end "
                    "of the segment from a lamp to the target.")


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    figure: str  # The heading of the column with the main figure.
    introduction: str


def sections(with_cases: bool) -> list[Section]:
    return [
        Section("contest", "At the contest's limits", "speed-up",
                "Each Tokyo problem runs against the fastest public solution, on a file of datasets at the limits "
                "for each shape of `quod gen`, from a fresh seed. Times and speed-ups are geometric means over the "
                "shapes on which the public solution is right. `wc -w` shows the cost of starting and of reading the "
                "file. Its own speed-up is given for the shape on which quod's is least."),
        Section("large", "Far past the limits", AGAINST_BASELINE,
                "Unless the row fixes its shape, quod runs on every shape of `quod gen`, and the row shows the "
                "one on which it is slowest. The peak is the highest of any shape. The proof is what "
                "`quod verify` establishes from the certificate."),
        Section("reading", "Against counting the words", "quod / `wc`",
                "These take linear time, so they are compared with `LC_ALL=C wc -w` on the same file. Each row shows the "
                "shape with the worst ratio."),
        Section("growth", "Ten times the input", "growth",
                "Each row uses the shape on which quod is slowest. The growth is the larger of the two ratios."),
        Section("threads", "Threads", "speed-up",
                "Wall time with `--threads 1` and `--threads 2`, once the outputs are equal byte for byte."),
        Section("memory", "Memory and streaming", "result",
                "The contest-size inputs are every shape at `--size max`"
                + (", and every valid file among the cases." if with_cases else ".")),
    ]


def paragraph(words: str) -> str:
    return textwrap.fill(words, 100, break_on_hyphens=False)


def cells_of(result: Result, figure_heading: str, with_targets: bool) -> dict[str, str]:
    cells = {"work": result.work}
    if measurement := result.measurement:
        cells |= measurement.cells
        if measurement.peak_mib is not None:
            cells["peak"] = as_memory(measurement.peak_mib)
    cells[figure_heading] = result.verdict.value if result.figure is None else result.target.unit.write(result.figure)
    if with_targets:
        cells |= {"target": str(result.target), "verdict": result.verdict.value}
    if result.figure is not None and result.name in REMARKS:
        cells["public"] += f" ({REMARKS[result.name]})"
    return cells


def table(results: Sequence[Result], figure_heading: str, with_targets: bool) -> str:
    rows = [cells_of(result, figure_heading, with_targets) for result in results]
    last = [figure_heading, "target", "verdict"] if with_targets else [figure_heading]
    headings = [*dict.fromkeys(heading for row in rows for heading in row if heading not in last), *last]
    if not with_targets:
        # A reader has no baseline with which to repeat these.
        headings = [heading for heading in headings if heading not in ("baseline", AGAINST_BASELINE)]
    lines = [headings, *([row.get(heading, "") for heading in headings] for row in rows)]
    head, *body = (f"| {' | '.join(line)} |" for line in lines)
    return "\n".join([head, "|" + "---|" * len(headings), *body])


def tally(results: Sequence[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    judged = [verdict for verdict in Verdict if verdict is not Verdict.NO_TARGET and counts[verdict]]
    return f"Targets: {', '.join(f'{counts[verdict]} {verdict.value}' for verdict in judged) or 'none'}."


def tables(results: Sequence[Result], with_cases: bool, with_targets: bool) -> list[str]:
    """The blocks of text for those sections that have results."""
    blocks = []
    for section in sections(with_cases):
        if own := [result for result in results if result.section == section.name]:
            blocks += [f"## {section.title}", paragraph(section.introduction),
                       table(own, section.figure, with_targets)]
    return blocks


def report(results: Sequence[Result], with_cases: bool, machine: str, plot_name: str) -> str:
    method = (f"Measured on {machine}. Times are the CPU time of the whole process, with default options: the median "
              "of at least three runs, taken in turns with the other program once their answers agree. A "
              f"program that takes over {RUN_ONCE_SECONDS:g} s runs once. A peak is quod's resident memory, "
              "from GNU `time`. Only the ratios carry over to another machine.")
    credits = [f"| `{contest.problem}` | {contest.credit} |" for contest in CONTESTS]
    return "\n\n".join([
        paragraph(method),
        *tables(results, with_cases, with_targets=False),
        "## Time against size",
        f"![CPU time against size for ten problems, on logarithmic scales]({plot_name})",
        paragraph("Each panel names its shape, and ends at the size of a row above. The flat part on the left "
                  "is the start of the process."),
        "## The public solutions",
        paragraph(PUBLIC_SOLUTIONS),
        "\n".join(["| problem | GitHub repository and file |", "|---|---|", *credits]),
    ])


def with_region(page: str, region: str) -> str:
    """The page with new text between its marks, and all else as it was."""
    if page.count(BEGIN) != 1 or page.count(END) != 1 or page.index(END) < page.index(BEGIN):
        raise ValueError(f"the page needs the line `{BEGIN}` once, and later `{END}` once")
    return f"{page[:page.index(BEGIN)]}{BEGIN}\n\n{region}\n\n{page[page.index(END):]}"
