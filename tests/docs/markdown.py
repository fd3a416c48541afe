"""The parts of a Markdown page that can be checked: fenced blocks, links and headings."""

import re
from dataclasses import dataclass

FENCE = re.compile(r"^(?:<!-- (?P<comment>[^\n]*) -->\n)?(?P<indent> *)```(?P<language>[^\n]*)\n"
                   r"(?P<body>.*?)^(?P=indent)```$", re.M | re.S)


@dataclass(frozen=True)
class Block:
    line: int
    language: str
    body: str
    comment: str  # The HTML comment on the line above, if any.


@dataclass(frozen=True)
class Step:
    command: str
    output: str


def blocks_of(text: str) -> list[Block]:
    return [Block(text.count("\n", 0, found.start("language")) + 1, found["language"],
                  re.sub(f"(?m)^{found['indent']}", "", found["body"]), found["comment"] or "")
            for found in FENCE.finditer(text)]


def steps_of(session: str) -> list[Step]:
    """Splits a console block. A command starts with `$ `, and goes on after a closing backslash."""
    before, *parts = re.split(r"^\$ ((?:.*\\\n)*.*)\n", session, flags=re.M)
    if before or not parts:
        raise AssertionError("a console block must start with `$ `")
    return [Step(command, output) for command, output in zip(parts[::2], parts[1::2])]


def matches(shown: str, printed: str) -> bool:
    """`...` alone on a line stands for one or more lines. As a word, it stands for part of a line."""
    def pattern(line: str) -> str:
        if line == "...":
            return r"(?:.*\n)+?"
        return ".+".join(map(re.escape, re.split(r"(?<!\S)\.\.\.(?!\S)", line))) + "\n"

    return re.fullmatch("".join(map(pattern, shown.splitlines())), printed) is not None


def links_of(text: str) -> list[str]:
    """The targets that have no scheme such as `https:`."""
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", text))
    return [target for target in re.findall(r"\]\(([^)\s]+)\)", prose) if not re.match(r"\w+:", target)]


def anchors_of(text: str) -> set[str]:
    """The anchors that GitHub gives to the headings."""
    headings = re.findall(r"^#+ (.*)$", FENCE.sub("", text), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
