function numWays(steps: number, arrLen: number): number {
    let positions = new Map<number, bigint>([[0, 1n]]);

    for (let left = steps - 1; left >= 0; left--) {
        const upcoming = new Map<number, bigint>();
        positions.forEach((count, index) => {
            for (const target of [index - 1, index, index + 1]) {
                if (target < 0 || target >= arrLen || target > left) continue;
                upcoming.set(target, (upcoming.get(target) ?? 0n) + count);
            }
        });
        positions = upcoming;
    }

    return Number(positions.get(0)!) % 1_000_000_007;
}
