// Calls a solution as LeetCode does. It follows the solution in one file.
use std::collections::*;

fn main() {
    // A thread, for a stack that holds a whole table on every system.
    let serving = std::thread::Builder::new().name("main".into()).stack_size(64 << 20).spawn(|| {
        eprint!("\n__MARK__\n");
        let mut line = String::new();
        while std::io::stdin().read_line(&mut line).unwrap() > 0 {
            let kw: Vec<i64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
            let reply = format!("\n__MARK__ {:?}\n", __FUNCTION__(kw[0] as _, kw[1] as _, kw[2] as _, kw[3] as _));
            eprint!("{}", reply);
            line.clear();
        }
    });
    if serving.unwrap().join().is_err() {
        std::process::exit(1);
    }
}
