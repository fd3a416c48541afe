"""Rewrites a script in place, so that it writes a trace of each run. tracing.hpp describes that.

Its argument is the script. The first line of the result lists the lines that have a probe.
"""

import ast
import sys

PRELUDE = """
import atexit as _quod_atexit, operator as _quod_operator
_quod_counts = [0] * {lines}
_quod_comparisons = set()

def _quod_compare(site, test, left, right, type=type, int=int, min=min):
    if type(left) is int and type(right) is int:
        _quod_comparisons.add(site + 2 * min((left - right).bit_length(), 64).bit_length() + (left < right))
    return test(left, right)

def _quod_write(open=open, enumerate=enumerate, min=min, sum=sum, map=map, str=str):
    lines = [line * 256 + min(count.bit_length(), 8) for line, count in enumerate(_quod_counts) if count]
    with open("quod.trace", "w") as file:
        file.write(" ".join(map(str, [sum(_quod_counts), *lines, *_quod_comparisons])))

_quod_atexit.register(_quod_write)
"""
FIRST_COMPARISON = 16
TESTS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Eq: "eq", ast.NotEq: "ne"}


class Prober(ast.NodeTransformer):
    def __init__(self) -> None:
        self.lines: "set[int]" = set()
        self.comparisons = 0

    def visit(self, node: ast.AST) -> "ast.AST | list[ast.AST]":
        inner: ast.AST = super().visit(node)
        if not isinstance(node, ast.stmt):
            return inner
        self.lines.add(node.lineno)
        return [ast.parse(f"_quod_counts[{node.lineno}] += 1").body[0], inner]

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        test = TESTS.get(type(node.ops[0]))
        if len(node.ops) > 1 or test is None:
            return node
        self.comparisons += 1
        site = ast.Constant(self.comparisons * 256 + FIRST_COMPARISON)
        function = ast.Attribute(ast.Name("_quod_operator", ast.Load()), test, ast.Load())
        return ast.Call(ast.Name("_quod_compare", ast.Load()), [site, function, node.left, *node.comparators], [])


def main() -> None:
    with open(sys.argv[1], "rb") as source:
        tree = ast.parse(source.read())
    # These must stay first.
    futures = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    tree.body = [node for node in tree.body if node not in futures]
    prober = Prober()
    prober.visit(tree)
    tree.body[:0] = [*futures, *ast.parse(PRELUDE.format(lines=max(prober.lines, default=0) + 1)).body]
    with open(sys.argv[1], "w", encoding="utf-8") as result:
        print("#", *sorted(prober.lines), file=result)
        print(ast.unparse(ast.fix_missing_locations(tree)), file=result)


main()
