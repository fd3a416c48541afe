"""Runs one script many times, each time in a fork of this interpreter.

Its arguments are this text, the script, and the number of runs so far. platform/running/fork_server.hpp
has the protocol.
"""

# os.wait4 imports `resource` each time, and must not find a file of the script's instead.
import resource
import sys

MODULES_AT_START = {*sys.modules, resource.__name__}

import _ast
import _socket
import _thread
import atexit
import gc
import os

CHANNEL = 3
# Importing these has no effect that a script can see, but for `random`, which seeds itself again
# after a fork. So they are imported once, if the script imports them at its top level.
SAFE_MODULES = frozenset(
    """array atexit bisect collections copy dataclasses decimal enum fractions functools heapq itertools
    json math operator queue random re statistics string typing""".split()
)
HASH_ORDER_NAMES = frozenset("set frozenset hash __hash__ keys eval exec".split())
LONGEST_LIFE = 100


def import_ahead(tree: _ast.Module, folder: str) -> None:
    beside = {name.partition(".")[0] for name in os.listdir(folder)}
    if beside & SAFE_MODULES:
        return
    names: list[str] = []
    for node in tree.body:
        if isinstance(node, _ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.module:
            names.append(node.module)
    before = set(sys.modules)
    for name in SAFE_MODULES.intersection(names):
        __import__(name)
    # The script's own module of that name would have come first.
    if beside & (set(sys.modules) - before):
        os._exit(0)


def may_see_hash_order(tree: _ast.Module) -> bool:
    nodes: list[object] = [tree]
    while nodes:
        node = nodes.pop()
        if isinstance(node, (_ast.Set, _ast.SetComp)) or (isinstance(node, str) and node in HASH_ORDER_NAMES):
            return True
        if isinstance(node, (_ast.Import, _ast.ImportFrom)):
            names = [getattr(node, "module", alias.name) for alias in node.names]
            if not SAFE_MODULES.union(["sys", "os", "io"]).issuperset(names):
                return True
        elif isinstance(node, list):
            nodes += node
        elif isinstance(node, _ast.AST):
            nodes += [getattr(node, field, None) for field in node._fields]
    return False


def start_again(runs: int) -> None:
    """Only a new interpreter has a new seed for the hashes of strings."""
    with open("/proc/self/cmdline", "rb") as file:
        words = file.read().split(b"\0")[1:-2]
    os.execv(sys.executable, [os.fsencode(sys.executable), *words, b"%d" % runs])


def serve(runs: int, last_run: float) -> "list[str]":
    """Returns only in a child, with its arguments."""
    channel = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, CHANNEL)
    while True:
        request, rights, _, _ = channel.recvmsg(1 << 16, _socket.CMSG_SPACE(8))
        if not request:
            os._exit(0)
        streams = memoryview(rights[0][2]).cast("i").tolist()
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            channel.close()
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
                os.close(stream)
            return os.fsdecode(request).split("\0")[1:]
        for stream in streams:
            os.close(stream)
        os.write(CHANNEL, b"%d" % child)
        _, status, used = os.wait4(child, 0)
        os.write(CHANNEL, b"%d %d %d" % (status, (used.ru_utime + used.ru_stime) * 1e6, used.ru_maxrss))
        runs += 1
        if runs >= last_run:
            start_again(runs)


def free_depth() -> int:
    try:
        return free_depth() + 1
    except RecursionError:
        return 0


def hide_own_frames(count: int) -> None:
    """The script gets as deep a stack as it would have alone."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    largest = 2**31 - 1

    def setrecursionlimit(limit: int) -> None:
        set_limit(limit + count if isinstance(limit, int) and 0 < limit <= largest - count else limit)

    def getrecursionlimit() -> int:
        return get_limit() - count

    setrecursionlimit(get_limit())
    sys.setrecursionlimit, sys.getrecursionlimit = setrecursionlimit, getrecursionlimit


def exit_quickly(status: int, streams: "tuple[object, object]") -> None:
    """Taking the modules apart is slow. It returns if the script could tell that it was left out."""
    most_objects = 50_000
    if _thread._count() > 0:
        return
    # A site's start-up files may have registered some, so they are no reason to be slow.
    atexit._run_exitfuncs()
    objects = gc.get_objects()
    if (
        streams != (sys.stdout, sys.stderr)
        or _thread._count() > 0
        or len(objects) > most_objects
        or any(hasattr(kind, "__del__") for kind in set(map(type, objects)))
    ):
        return
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (OSError, ValueError):
        return
    os._exit(status & 255)


def main() -> None:
    script, runs = sys.argv[2], int(sys.argv[3])
    with open(script, "rb") as file:
        tree = compile(file.read(), script, "exec", _ast.PyCF_ONLY_AST)
    code = compile(tree, script, "exec", dont_inherit=True)
    sys.path[0] = os.path.dirname(os.path.realpath(script))
    for name in set(sys.modules) - MODULES_AT_START:
        del sys.modules[name]
    import_ahead(tree, sys.path[0])
    # Alone, a script has one frame, and `free_depth` one more that it does not count.
    depth: dict[str, object] = {"free_depth": free_depth}
    exec("free = free_depth()", depth)
    hide_own_frames(sys.getrecursionlimit() - 2 - int(str(depth["free"])))
    names = vars(sys.modules["__main__"])
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", script)
    names.update(__file__=script, __cached__=None, __loader__=loader)
    # The first runs each have an interpreter of their own, and later ones share it more and more.
    last_run = runs + min(runs // 2, LONGEST_LIFE) if may_see_hash_order(tree) else float("inf")
    streams = (sys.stdout, sys.stderr)
    gc.freeze()

    sys.argv = [script, *serve(runs, last_run)]
    modules = len(sys.modules)
    status: object = 0
    try:
        exec(code, names)
    except SystemExit as request:
        status = 0 if request.code is None else request.code
    except BaseException as error:
        own_frame = error.__traceback__
        trace = own_frame.tb_next if own_frame else None
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        status = 1
    # A module that the script imported itself may need the whole of a normal exit.
    if isinstance(status, int) and len(sys.modules) == modules:
        exit_quickly(status, streams)
    gc.unfreeze()
    del names, streams
    sys.exit(status)  # type: ignore[arg-type]


if sys.implementation.name == "cpython":
    main()
