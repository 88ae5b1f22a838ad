// Right solutions to the four sibling exercises, by file name.
import { edited } from "./solutions.js";

export const KEYS = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];

export const SOLUTIONS = {
  "576.js": `function findPaths(m, n, maxMove, startRow, startColumn) {
  const MOD = 1e9 + 7, memo = {};
  const go = (i, j, left) => {
    if (i < 0 || j < 0 || i >= m || j >= n) return 1;
    if (left === 0) return 0;
    const key = [i, j, left].join();
    if (memo[key] !== undefined) return memo[key];
    return (memo[key] = (go(i + 1, j, left - 1) + go(i - 1, j, left - 1) + go(i, j + 1, left - 1) + go(i, j - 1, left - 1)) % MOD);
  };
  return go(startRow, startColumn, maxMove);
}`,
  "935.js": `function knightDialer(n) {
  const MOD = 1e9 + 7, next = ${JSON.stringify(KEYS)};
  let ways = next.map(() => 1);
  for (let i = 1; i < n; i++) ways = next.map((keys) => keys.reduce((all, key) => all + ways[key], 0) % MOD);
  return ways.reduce((a, b) => a + b, 0) % MOD;
}`,
  "1269.js": `function numWays(steps, arrLen) {
  const MOD = 1e9 + 7, size = Math.min(arrLen, steps + 1);
  let ways = new Array(size).fill(0);
  ways[0] = 1;
  for (let step = 0; step < steps; step++) {
    const next = new Array(size).fill(0);
    for (let i = 0; i < size; i++) {
      next[i] = ways[i];
      if (i > 0) next[i] += ways[i - 1];
      if (i + 1 < size) next[i] += ways[i + 1];
      next[i] %= MOD;
    }
    ways = next;
  }
  return ways[0];
}`,
  "2400.ts": `function numberOfWays(startPos: number, endPos: number, k: number): number {
  const memo = new Map<string, number>();
  function go(at: number, left: number): number {
    if (Math.abs(at - endPos) > left) return 0;
    if (left === 0) return 1;
    const key = at + "," + left;
    if (!memo.has(key)) memo.set(key, (go(at - 1, left - 1) + go(at + 1, left - 1)) % 1000000007);
    return memo.get(key);
  }
  return go(startPos, k);
}`,
  "1269.java": `class Solution { public int numWays(int steps, int arrLen) {
  int size = Math.min(arrLen, steps + 1);
  int[] ways = new int[size + 2];
  ways[1] = 1;
  while (steps-- > 0) {
    int[] next = new int[size + 2];
    for (int i = 1; i <= size; i++) next[i] = (int) (((long) ways[i - 1] + ways[i] + ways[i + 1]) % 1000000007);
    ways = next;
  }
  return ways[1];
} }`,
  "2400.js": `function numberOfWays(startPos, endPos, k) {
  const MOD = 1e9 + 7, right = (k + endPos - startPos) / 2, inverse = [0, 1];
  if (right % 1 !== 0 || right < 0 || right > k) return 0;
  const times = (a, b) => Number((BigInt(a) * BigInt(b)) % BigInt(MOD));
  let ways = 1;
  for (let i = 2; i <= right; i++) inverse[i] = times(MOD - Math.floor(MOD / i), inverse[MOD % i]);
  for (let i = 1; i <= right; i++) ways = times(times(ways, k + 1 - i), inverse[i]);
  return ways;
}`,
  "935.rs": `impl Solution { pub fn knight_dialer(n: i32) -> i32 { let (mut a, mut b, mut c, mut d) = (4i64, 2, 2, 1);
    for _ in 1..n { (a, b, c, d) = (2 * (b + c) % 1000000007, a, (a + 2 * d) % 1000000007, c); }
    if n == 1 { 10 } else { ((a + b + c + d) % 1000000007) as i32 } } }`,
  "2400.go":
    "func numberOfWays(a int, b int, k int) int {\n row := make([]int, k+1)\n row[0] = 1\n for i := 1; i <= k; i++ { for j := i; j > 0; j-- { row[j] = (row[j] + row[j-1]) % 1000000007 } }\n if r := k + b - a; r%2 == 0 && r >= 0 && r <= 2*k { return row[r/2] }\n return 0\n}",
  "935.c":
    "int knightDialer(int n) { long a = 4, b = 2, c = 2, d = 1, M = 1000000007; if (n == 1) return 10; while (--n) { long e = 2 * (b + c) % M, f = (a + 2 * d) % M; b = a, d = c, a = e, c = f; } return (a + b + c + d) % M; }",
  "2400.py":
    "def numberOfWays(a, b, k):\n    return 0 if (k + a + b) % 2 or abs(a - b) > k else comb(k, (k + b - a) // 2) % (10**9 + 7)",
};

/** One of them, after replacing each pattern by the text that follows it. */
export const sibling = (name, ...edits) => edited(name, SOLUTIONS[name], edits);
