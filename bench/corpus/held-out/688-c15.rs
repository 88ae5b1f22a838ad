use std::collections::HashMap;

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

impl Solution {
    pub fn knight_probability(n: i32, k: i32, row: i32, column: i32) -> f64 {
        let start: HashMap<(i32, i32), f64> = HashMap::from([((row, column), 1.0)]);
        (0..k)
            .fold(start, |cur, _| {
                let mut next = HashMap::new();
                for ((r, c), p) in cur {
                    JUMPS
                        .iter()
                        .map(|(dr, dc)| (r + dr, c + dc))
                        .filter(|(r, c)| (0..n).contains(r) && (0..n).contains(c))
                        .for_each(|cell| *next.entry(cell).or_insert(0.0) += p / 8);
                }
                next
            })
            .values()
            .sum()
    }
}
