"""Runs one script many times, each time in a fork of this interpreter.

Usage: python3 -c THIS_TEXT SCRIPT. platform/fork_server.hpp has the protocol.
"""

import sys

MODULES_AT_START = set(sys.modules)

import _ast
import atexit
import gc
import os

CHANNEL = 3
# Importing these has no effect that a script can see, but for `random`, which seeds itself again
# after a fork. So they are imported once, if the script imports them at its top level.
SAFE_MODULES = frozenset(
    """array bisect collections copy dataclasses decimal enum fractions functools heapq itertools
    json math operator queue random re statistics string typing""".split()
)


def import_ahead(tree: _ast.Module, folder: str) -> None:
    beside = {name.partition(".")[0] for name in os.listdir(folder)}
    if beside & sys.stdlib_module_names:
        return
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, _ast.Import) else []
        if isinstance(node, _ast.ImportFrom) and node.module:
            names = [node.module]
        for name in SAFE_MODULES.intersection(names):
            __import__(name)


def serve() -> list[str]:
    """Returns only in a child, with its arguments."""
    while request := os.read(CHANNEL, 1 << 17):
        child = os.fork()
        if child == 0:
            folder, input_path, output_path, *arguments = os.fsdecode(request).split("\0")
            os.setpgid(0, 0)
            os.close(CHANNEL)
            os.chdir(folder)
            appending = os.O_WRONLY | os.O_CREAT | os.O_APPEND
            for stream, (path, mode) in enumerate([(input_path, os.O_RDONLY), (output_path, appending)]):
                opened = os.open(path, mode, 0o600)
                os.dup2(opened, stream)
                os.close(opened)
            return arguments
        os.write(CHANNEL, b"%d" % child)
        _, status, used = os.wait4(child, 0)
        os.write(CHANNEL, b"%d %d %d" % (status, (used.ru_utime + used.ru_stime) * 1e6, used.ru_maxrss))
    os._exit(0)


def exit_quickly(status: int) -> None:
    """What the interpreter does at exit, but for taking its own modules apart, which is slow."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for step in range(2):
        for stream in (sys.stdout, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        if step == 0:
            # Files that the script left open are flushed when they are collected.
            sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
            del sys.modules["__main__"]
            gc.collect()
    os._exit(status & 255)


def main() -> None:
    script = sys.argv[1]
    with open(script, "rb") as file:
        tree = compile(file.read(), script, "exec", _ast.PyCF_ONLY_AST)
    code = compile(tree, script, "exec")
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    for name in set(sys.modules) - MODULES_AT_START:
        del sys.modules[name]
    import_ahead(tree, sys.path[0])
    # This module must stay alive when the script's takes its name.
    sys.modules["__quod__"] = sys.modules["__main__"]
    gc.freeze()

    sys.argv = [script, *serve()]
    modules = len(sys.modules)
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=script, __cached__=None, __annotations__={}, __builtins__=sys.modules["builtins"])
    status: object = 0
    try:
        exec(code, vars(module))
    except SystemExit as request:
        status = 0 if request.code is None else request.code
    except BaseException as error:
        own_frame = error.__traceback__
        trace = own_frame.tb_next if own_frame else None
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        status = 1
    del module
    # A module that the script imported itself may need the whole of a normal exit.
    if isinstance(status, int) and len(sys.modules) == modules:
        try:
            exit_quickly(status)
        except (OSError, ValueError):
            pass
    sys.exit(status)  # type: ignore[arg-type]


main()
