"""Survival by SciPy's sparse matrix-vector loop. Reads the problem as JSON on standard input, and
prints the answer and the milliseconds that the loop alone takes."""

import json
import sys
import time

import numpy as np
from scipy.sparse import diags, kron


def knight_move(problem):
    n = problem["board"]
    one, two = (diags([1.0, 1.0], [-d, d], shape=(n, n)) for d in (1, 2))
    is_open = np.ones(n * n)
    is_open[[row * n + column for row, column in problem["holes"]]] = 0
    move = (diags(is_open) @ (kron(one, two) + kron(two, one)) @ diags(is_open) / 8).tocsr()
    move.eliminate_zeros()
    return move, is_open


if __name__ == "__main__":
    problem = json.load(sys.stdin)
    move, values = knight_move(problem)
    start = time.perf_counter()
    for _ in range(problem["moves"]):
        values = move @ values
    elapsed = time.perf_counter() - start
    print(values[problem["from"][0] * problem["board"] + problem["from"][1]], elapsed * 1e3)
