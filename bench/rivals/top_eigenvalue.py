"""The knight's top eigenvalue by SciPy's eigsh. Reads the problem as JSON on standard input, and prints
the eigenvalue and the milliseconds that the faster of eigsh's two modes takes."""

import json
import sys
import time

from scipy.sparse.linalg import eigsh

from sparse_loop import knight_move

move, _ = knight_move(json.load(sys.stdin))
results = []
for mode in ({"which": "LA"}, {"sigma": 1.0}):
    start = time.perf_counter()
    value = eigsh(move, k=1, tol=1e-10, return_eigenvectors=False, **mode)[0]
    results.append(((time.perf_counter() - start) * 1e3, value))
elapsed, value = min(results)
print(repr(float(value)), elapsed)
