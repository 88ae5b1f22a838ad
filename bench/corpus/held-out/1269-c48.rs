impl Solution {
    pub fn num_ways(steps: i32, arr_len: i32) -> i32 {
        const MODULO: u64 = 1_000_000_007;
        let len = arr_len.min(steps / 2 + 1) as usize;
        let mut ways = vec![0u64; len];
        ways[0] = 1;

        for _ in 0..steps {
            ways = (0..len)
                .map(|i| {
                    let left = ways[i.saturating_sub(1)];
                    let right = ways.get(i + 1).copied().unwrap_or(0);
                    (left + ways[i] + right) % MODULO
                })
                .collect();
        }
        ways[0] as i32
    }
}
