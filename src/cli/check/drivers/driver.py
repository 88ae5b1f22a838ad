"""Calls a solution as LeetCode does. Arguments: the names of its classes, then of its function.
Without any, it runs the file as a program, once for each case."""

import ast
import importlib
import io
import numbers
import os
import sys
import traceback

FILE = "solution.py"
# What LeetCode has imported already. builtins comes last, so that pow is not math's.
IMPORTED = "string re copy bisect heapq random operator math itertools functools typing collections builtins"


def load(function):
    space = {"__name__": "solution", "__file__": FILE, "sys": sys}
    for name in IMPORTED.split():
        exec("from %s import *" % name, space)
    space.update((name, importlib.import_module(name)) for name in IMPORTED.split())
    module = sys.modules["solution"] = type(sys)("solution")
    vars(module).update(space)
    with open(FILE, encoding="utf-8") as file:
        statements = ast.parse(file.read(), FILE).body
    used = {node.id for statement in statements for node in ast.walk(statement) if isinstance(node, ast.Name)}

    # The author's own trial calls are left out: they could fill a cache, fail, or never end.
    in_trial = False
    for statement in statements:
        defines = isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))
        called = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
        names = {getattr(node, "id", getattr(node, "attr", None)) for node in called}
        if not defines and names & {function, "main", "input", "read", "readline"}:
            in_trial = True
            continue
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec"), vars(module))
        except ModuleNotFoundError:
            # A repository's own helper, which the file has left behind, is missed only if it is used.
            bound = {(alias.asname or alias.name).split(".")[0] for alias in getattr(statement, "names", [])}
            if not bound or bound & used:
                raise
        except (Exception, SystemExit):
            if defines or not in_trial:
                raise
    return module


class Tail(io.RawIOBase):
    """Keeps only the end of a flood."""

    kept = b""

    def writable(self):
        return True

    def write(self, chunk):
        self.kept = (self.kept + bytes(chunk))[-1000:]
        return len(chunk)


def run_program(code, line):
    tail = Tail()
    sys.stdin = io.TextIOWrapper(io.BytesIO(line.replace(";", "\n").encode()))
    output = sys.stdout = io.TextIOWrapper(io.BufferedWriter(tail))
    module = sys.modules["__main__"] = type(sys)("__main__")
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code:
            raise
    if not output.closed:
        output.flush()
    return " ".join(tail.kept.decode(errors="replace").split())


def reply(text):
    os.write(2, ("\n__MARK__ %s\n" % text).encode())


def serve(*path):
    cases = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.setrecursionlimit(5000)
    if not path:
        with open(FILE, encoding="utf-8") as file:
            code = compile(file.read(), FILE, "exec")
        reply("")
        for line in cases:
            reply(run_program(code, line))
        return
    module = load(path[-1])
    reply("")
    for line in cases:
        owner = module
        for name in path[:-1]:
            owner = getattr(owner, name)()
        value = getattr(owner, path[-1])(*map(int, line.split()))
        numeric = isinstance(value, numbers.Number) and not isinstance(value, complex) and abs(value) < 1e308
        reply(repr(float(value) if numeric else value)[:200].replace("\n", " "))


try:
    serve(*sys.argv[1:])
except Exception as error:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    sys.exit("".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(type(error), error)))
