impl Solution {
    pub fn num_ways(steps: i32, arr_len: i32) -> i32 {
        const M: i64 = 1_000_000_007;
        let width = std::cmp::min(steps, arr_len) as usize;
        let mut v: Vec<i64> = vec![0; width];
        v[0] = 1;
        for _step in 0..steps {
            let old = v.clone();
            for i in 0..width {
                if i > 0 {
                    v[i] += old[i-1];
                }
                if i+1 < width {
                    v[i] += old[i+1];
                }
                v[i] = v[i] % M;
            }
            // println!("{:?}", v);
        }
        return v[0];
    }
}
