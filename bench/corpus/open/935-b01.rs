impl Solution {
    pub fn knight_dialer(n: i32) -> i32 {
        const M: u32 = 1_000_000_007;
        let g: [&[usize]; 10] = [&[4,6], &[6,8], &[7,9], &[4,8], &[0,3,9], &[], &[0,1,7], &[2,6], &[1,3], &[2,4]];
        let mut f = [1u32; 10];
        for _ in 1..n {
            let p = f;
            for i in 0..10 {
                f[i] = g[i].iter().map(|&j| p[j]).sum::<u32>() % M;
            }
        }
        (f.iter().sum::<u32>() % M) as i32
    }
}
