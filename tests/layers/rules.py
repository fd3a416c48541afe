"""The rules of docs/architecture.md on who may include what.

A tree maps each path, as an #include spells it, to the file's text. A rule yields its breaches.
"""

import re
from collections import Counter
from functools import cache

# Each may include those before it. `platform` stands apart, so that the catalog needs no system.
ORDER = ("quod", "core", "picture", "search", "families", "problems", "puzzles", "catalog",
         "tester", "export", "cli")
MAY_INCLUDE = {name: set(ORDER[: index + 1]) for index, name in enumerate(ORDER)}
MAY_INCLUDE["platform"] = {"quod", "core", "platform"}
MAY_INCLUDE["web"] = MAY_INCLUDE["catalog"] | {"web"}
for above_catalog in ("tester", "export", "cli"):
    MAY_INCLUDE[above_catalog].add("platform")

SHARED = ("search", "families")
ENTRIES = ("problems", "puzzles")

# Any other header that is not the standard library's counts as the system's.
LIBRARY_HOMES = {
    "CLI/": ("cli/parser/",),
    "nlohmann/": ("catalog/json/",),
    "unicode/": ("catalog/encodings/",),
    "uchardet/": ("catalog/encodings/",),
    "cadical": ("search/sat/",),
    "gmp": ("search/", "families/", "problems/", "cli/"),
    "yaml-cpp/": ("tester/documents/",),
    "toml++/": ("tester/documents/",),
    "pugixml": ("tester/layouts/polygon",),
    "sha2": ("tester/layouts/bapctools",),
    "xxhash": ("tester/toolchain/cache",),
    "seccomp": ("platform/linux/",),
    "event2/": ("platform/web_listener",),
    "minizip/": ("export/", "tester/documents/zip_archive"),
    "zlib": ("export/",),
    "cmark-gfm": ("export/", "tester/statement/text/headings"),
    "gumbo": ("tester/statement/text/html",),
    "re2/": ("tester/statement/text/pattern",),
}

LINUX_ONLY = re.compile(
    r'"/proc\b|\b(prctl|pipe2|ppoll|mallopt|closefrom|sigabbrev_np|ru_maxrss'
    r"|SOCK_CLOEXEC|SOCK_SEQPACKET|MSG_NOSIGNAL|O_TMPFILE)\b"
)

MOST_FILES = 25
PROBLEM_LIST = "catalog/problems.txt"


@cache
def own_includes(text):
    return re.findall(r'^\s*#\s*include\s*"(?!generated/)([^"]+)"', text, re.M)


@cache
def outside_includes(text):
    return re.findall(r"^\s*#\s*include\s*<([^>]*[./][^>]*)>", text, re.M)


@cache
def linux_call(text):
    return LINUX_ONLY.search(text)


def layer(path):
    return path.split("/")[0]


def folder(path):
    return path.rpartition("/")[0].removesuffix("/tool")


def is_in_library(path):
    homes = ("quod/", "core/text/", "core/solving/", "search/", "families/", "problems/", "puzzles/")
    is_tool = "/tool/" in path or folder(path) in ENTRIES
    return path == "core/input/input_field.hpp" or (path.startswith(homes) and not is_tool)


def edges(tree):
    return [(path, header) for path, text in tree.items() for header in own_includes(text)]


def reached(starts, successors):
    seen, waiting = set(), list(starts)
    while waiting:
        item = waiting.pop()
        if item not in seen:
            seen.add(item)
            waiting.extend(successors(item))
    return seen


def shared_folders_used(tree):
    """For each folder, the other shared folders that it includes."""
    used = {folder(path): set() for path in tree}
    for path, header in edges(tree):
        if layer(header) in SHARED and folder(header) != folder(path):
            used[folder(path)].add(folder(header))
    return used


def problems(tree):
    """Each problem's folder, and the shared folders that are listed for it."""
    lines = (line.split() for line in tree[PROBLEM_LIST].splitlines())
    return {f"{kind}/{slug}": set(names) for slug, *names in lines for kind in ENTRIES
            if f"{kind}/{slug}/solve.cpp" in tree}


def layers_point_one_way(tree):
    for path, header in edges(tree):
        if header not in tree:
            yield f"{path} includes {header}, which is not a path from src/ or include/"
        elif layer(header) not in MAY_INCLUDE.get(layer(path), ()):
            yield f"{path} may not include {header}"


def the_library_holds_no_tooling(tree):
    for path, header in edges(tree):
        if is_in_library(path) and not is_in_library(header):
            yield f"{path} is in libquod.a, and {header} is not"


def formats_need_no_system(tree):
    """Each of these may include those before it. Packages carry the first two as source."""
    order = [f"tester/{name}/" for name in ("spec", "tree", "infer", "statement")]
    for path, header in edges(tree):
        for index, home in enumerate(order):
            if path.startswith(home) and not header.startswith(("core/", "quod/", *order[: index + 1])):
                yield f"{path} may not include {header}"


def folders_stay_small(tree):
    for name, count in Counter(path.rpartition("/")[0] for path in tree).items():
        if count > MOST_FILES:
            yield f"{name} has {count} files"


def problems_stand_apart(tree):
    for path, header in edges(tree):
        if layer(path) in ENTRIES and layer(header) in ENTRIES:
            if folder(header) not in (folder(path), *ENTRIES):
                yield f"{path} includes {header}, of another problem"


def shared_folders_have_no_cycle(tree):
    used = shared_folders_used(tree)
    for name, others in used.items():
        if name in reached(others, used.get):
            yield f"{name} is part of a cycle"


def shared_folders_are_as_listed(tree):
    used = shared_folders_used(tree)
    for problem, listed in problems(tree).items():
        for shared in sorted(reached(used[problem], used.get) ^ listed):
            verb = "does not use" if shared in listed else "must list"
            yield f"{problem} {verb} {shared}"


def checkers_share_only_the_rules(tree):
    def headers(path):
        return [h for h in own_includes(tree.get(path, "")) if layer(h) in (*ENTRIES, *SHARED)]

    def code(path):
        source = path.removesuffix(".hpp") + ".cpp"
        return headers(path) + ([source] if source in tree else [])

    for problem in problems(tree):
        shared = reached([f"{problem}/rules.hpp"], headers)
        solver = reached([f"{problem}/solve.cpp"], code)
        checker = reached([f"{problem}/verify.cpp"], lambda p, s=shared: [] if p in s else code(p))
        for path in sorted((solver & checker) - shared):
            yield f"the checker of {problem} shares {path} with the solver"


def outside_headers_keep_to_their_folders(tree):
    for path, text in tree.items():
        for header in outside_includes(text):
            homes = [home for start, home in LIBRARY_HOMES.items() if header.startswith(start)]
            if not path.startswith(homes[0] if homes else "platform/"):
                yield f"{path} may not include <{header}>"


def linux_keeps_to_its_folder(tree):
    for path, text in tree.items():
        if not path.startswith("platform/linux/") and (found := linux_call(text)):
            yield f"{path} uses {found[0]}, which belongs behind platform/host.hpp"


RULES = (
    layers_point_one_way,
    the_library_holds_no_tooling,
    formats_need_no_system,
    folders_stay_small,
    problems_stand_apart,
    shared_folders_have_no_cycle,
    shared_folders_are_as_listed,
    checkers_share_only_the_rules,
    outside_headers_keep_to_their_folders,
    linux_keeps_to_its_folder,
)
