function numWays(steps: number, arrLen: number): number {
    const MOD = 10e9 + 7;
    const memo: number[][] = Array.from({ length: steps + 1 }, () => []);
    function go(pos: number, left: number): number {
        if (pos < 0 || pos > arrLen || pos > left) return 0;
        if (left === 0) return 1;
        return memo[left][pos] ??= (go(pos - 1, left - 1) + go(pos, left - 1) + go(pos + 1, left - 1)) % MOD;
    }
    return go(0, steps);
};
