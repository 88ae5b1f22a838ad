"""Calls a solution as LeetCode does, in a process or in the page. A path is the names of its classes and then of its
function. Without one, the file is run as a program, once for each case."""

import __future__
import ast
import decimal
import functools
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
own_folders = []
steps_left = 0
counts = [0] * 200
set_depth = sys.setrecursionlimit
real_lru_cache = functools.lru_cache


def tick(block):
    global steps_left
    counts[block] += 1
    steps_left -= 1
    if steps_left < 0:
        raise KeyboardInterrupt


def new_module(name):
    # What an earlier solution in this process has set must not reach this one.
    decimal.setcontext(decimal.Context())
    module = sys.modules[name] = type(sys)(name)
    # It stands for a package in the folder of the user's file, so that "from .moves import" finds what lies there.
    vars(module).update(__file__=os.path.join(*own_folders[:1], FILE), __package__=name, __path__=own_folders, kwTick=tick)
    return module


def load(text, function):
    module = new_module("__solution__")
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
        global steps_left
        version, limit, case = line.split(" ", 2)
        steps_left = int(limit)
        counts[:] = [0] * len(counts)
        try:
            if version not in loaded:
                loaded.clear()
                set_depth(1000)
                loaded[version] = open_solution(texts[int(version)], path)
            # A program's imports are part of its run.
            limit_depth(case, 60 if path else 150)
            reply = loaded[version](case)
        except BaseException as error:
            reply = "failed: %s: %s" % (type(error).__name__, str(error)[:200].replace("\n", " "))
        last = max((block for block, count in enumerate(counts) if count), default=0)
        return "%s @%s" % (reply, ",".join(map(str, counts[: last + 1])))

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


def plain_cache(maxsize=128, typed=False):
    """The real cache is written in C, and each call through C takes a share of a browser's small stack."""
    if maxsize is not None:
        return real_lru_cache(maxsize, typed)

    def decorate(function):
        known = {}

        def cached(*values, **named):
            key = (values, *named.items())
            if key not in known:
                known[key] = function(*values, **named)
            return known[key]

        cached.cache_clear = known.clear
        cached.cache_info = lambda: None
        return functools.update_wrapper(cached, function)

    return decorate


def spare_the_stack(text):
    """sum calls a generator through C too. A list is made before sum is called."""
    lines = text.encode().split(b"\n")
    calls = [node for node in ast.walk(ast.parse(text, FILE)) if getattr(getattr(node, "func", None), "id", "") == "sum"]
    sums = [call.args[0] for call in calls if len(call.args) == 1 and isinstance(call.args[0], ast.GeneratorExp)]
    marks = [(one.lineno, one.col_offset + 1, b"[") for one in sums]
    marks += [(one.end_lineno, one.end_col_offset - 1, b"]") for one in sums]
    for line, column, bracket in sorted(marks, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + bracket + lines[line - 1][column:]
    return b"\n".join(lines).decode()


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
        functools.lru_cache = SUPPLIED["lru_cache"] = plain_cache
        opened[0] = open_versions(texts, path) if request["versions"] else open_solution(spare_the_stack(texts[0]), path)
        if request["weighs"]:
            opened[0] = weighing(opened[0])
        return json.dumps({"text": ""})
    except BaseException as error:
        return json.dumps({"error": describe(error)})
    finally:
        sys.__stdout__.flush()


def allow_deep_recursion():
    """Python 3.12 and 3.13 also limit the depth of calls that pass through C, as those of @cache and sum do, and offer no
    setting for that. Each call of Py_LeaveRecursiveCall gives this thread one more level."""
    if (3, 12) <= sys.version_info[:2] <= (3, 13) and importlib.util.find_spec("_ctypes"):
        import ctypes

        for _ in range(60_000):
            ctypes.pythonapi.Py_LeaveRecursiveCall()


def serve(mode, folders, *path):
    # Last, so that a random.py beside the solution does not take the place of Python's own. Our own
    # folder is left out, since the user too may have a solution.py or a driver.py.
    own_folders.extend(json.loads(folders))
    sys.path[:] = [path for path in sys.path if path != os.getcwd()] + own_folders
    allow_deep_recursion()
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
