"""Calls a solution as LeetCode does, in a process or in the page. A path is the names of its classes and then of its
function. Without one, the file is run as a program, once for each case."""

import __future__
import ast
import decimal
import importlib.util
import io
import json
import linecache
import numbers
import os
import re
import sys
import traceback

FILE = "solution.py"
# What LeetCode has imported already. builtins comes last, so that pow is not math's.
STARRED = """string re datetime statistics copy bisect heapq random operator math itertools functools io sys json
    typing collections builtins""".split()
MODULES = STARRED + "array decimal fractions time".split()
# A line that is no definition, and so may be a trial call.
LOOSE_LINE = re.compile(r"^(?!class |def )[^\s#@)]", re.M)

SUPPLIED = {}
for name in STARRED:
    exec("from %s import *" % name, SUPPLIED)
SUPPLIED.update((name, importlib.import_module(name)) for name in MODULES)
steps = 0
set_depth = sys.setrecursionlimit


def tick(count):
    global steps
    steps -= count
    if steps < 0:
        raise KeyboardInterrupt


def new_module(name):
    # What an earlier solution in this process has set must not reach this one.
    decimal.setcontext(decimal.Context())
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=FILE, kwTick=tick)
    return module


def load(text, function):
    module = new_module("solution")
    vars(module).update(SUPPLIED)
    if re.search(r"\bSorted(List|Dict|Set)", text) and importlib.util.find_spec("sortedcontainers"):
        exec("from sortedcontainers import *", vars(module))
    if not LOOSE_LINE.search(text):
        exec(compile(text, FILE, "exec"), vars(module))
        return module
    statements = ast.parse(text, FILE).body
    # Compiling the whole finds what only the whole shows, and gives each statement the file's future imports.
    flags = compile(text, FILE, "exec").co_flags & __future__.annotations.compiler_flag

    # The author's own trial calls are left out: they could fill a cache, fail, or never end.
    in_trial = False
    for statement in statements:
        defines = isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))
        called = [] if defines else [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
        names = {getattr(node, "id", getattr(node, "attr", None)) for node in called}
        if names & {function, "main", "input", "read", "readline"}:
            in_trial = True
            continue
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec", flags), vars(module))
        except ModuleNotFoundError:
            # A repository's own helper, which the file has left behind, is missed only if it is used.
            bound = {(alias.asname or alias.name).split(".")[0] for alias in getattr(statement, "names", [])}
            used = {node.id for one in statements for node in ast.walk(one) if isinstance(node, ast.Name)}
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
    try:
        exec(code, vars(new_module("__main__")))
    except SystemExit as ending:
        if ending.code:
            raise
    if not output.closed:
        output.flush()
    return " ".join(tail.kept.decode(errors="replace").split())


def limit_depth(line, spare):
    """Four frames a move are plenty. The solution's own limit would only make an endless recursion overflow the stack."""
    set_depth(spare + 4 * min(10_000, max(map(int, re.findall(r"\d+", line)), default=0)))


def open_solution(text, path):
    """Gives a function from a line of input to the reply."""
    if not path:
        code = compile(text, FILE, "exec")
        return lambda line: run_program(code, line)
    module = load(text, path[-1])

    def answer(line):
        owner = module
        for name in path[:-1]:
            owner = getattr(owner, name)()
        value = getattr(owner, path[-1])(*map(int, line.split()))
        if isinstance(value, numbers.Integral):
            return str(int(value)) if abs(value) < 1 << 13000 else "inf"
        numeric = isinstance(value, numbers.Number) and not isinstance(value, complex) and abs(value) < 1e308
        return repr(float(value) if numeric else value)[:200].replace("\n", " ")

    return answer


def open_versions(texts, path):
    """The same, for lines that start with the version and its limit of steps."""
    loaded = {}

    def answer(line):
        global steps
        version, limit, case = line.split(" ", 2)
        steps = int(limit)
        try:
            if version not in loaded:
                loaded.clear()
                set_depth(1000)
                loaded[version] = open_solution(texts[int(version)], path)
            # A program's imports are part of its run.
            limit_depth(case, 60 if path else 150)
            return loaded[version](case)
        except BaseException as error:
            return "failed: " + ("%s: %s" % (type(error).__name__, error) if path else "").replace("\n", " ")

    return answer


def weighing(answer):
    """Replies with the most bytes that are in use at once during the call."""
    import tracemalloc

    def weigh(line):
        tracemalloc.start()
        answer(line)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return str(most)

    return weigh


def describe(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    return "".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(type(error), error))


def in_page(request, opened=[None]):
    """Opens a solution, or answers a line, from JSON to JSON."""
    request = json.loads(request)
    sys.stdout = sys.__stdout__
    try:
        if "line" in request:
            # A browser's stack is small, so a small case gets a small limit.
            is_small = not re.search(r"\d\d", request["line"])
            limit_depth(request["line"], 250 if is_small else 1000)
            return json.dumps({"text": opened[0](request["line"])})
        texts, path = request["texts"], request["path"]
        sys.setrecursionlimit = SUPPLIED["setrecursionlimit"] = lambda limit: None
        set_depth(1000)
        linecache.cache[FILE] = (0, None, texts[0].splitlines(True), FILE)
        opened[0] = open_versions(texts, path) if request["versions"] else open_solution(texts[0], path)
        if request["weighs"]:
            opened[0] = weighing(opened[0])
        return json.dumps({"text": ""})
    except BaseException as error:
        return json.dumps({"error": describe(error)})
    finally:
        sys.__stdout__.flush()


def serve(mode, folder, *path):
    # Last, so that a random.py beside the solution does not take the place of Python's own.
    sys.path.append(folder)
    sys.setrecursionlimit(5000)
    if os.environ.get("KNIGHTWALK_PRINT"):
        sys.stdout.reconfigure(line_buffering=True)
    with open("versions.json" if mode == "versions" else FILE, encoding="utf-8") as file:
        text = file.read()
    if mode == "once":
        return exec(compile(text, FILE, "exec"), vars(new_module("__main__")))
    cases = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    answer = open_versions(json.loads(text), path) if mode == "versions" else open_solution(text, path)
    if os.environ.get("KNIGHTWALK_WEIGH"):
        answer = weighing(answer)
    print(end="__MARK__", file=sys.__stdout__, flush=True)
    os.write(2, b"\n__MARK__\n")
    for line in cases:
        limit_depth(line, 5000)
        os.write(2, ("\n__MARK__ %s\n" % answer(line)).encode())


def main():
    try:
        serve(*sys.argv[1:])
    except Exception as error:
        os.write(2, describe(error).encode())
        os._exit(1)


if __name__ == "__main__":
    if sys.argv[1] == "once":
        main()
    else:
        import threading

        # A cached function that recurses 5000 deep needs more stack than a main thread has.
        threading.stack_size(255 << 20)
        threading.Thread(target=main).start()
