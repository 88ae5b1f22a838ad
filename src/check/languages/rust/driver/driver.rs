// Calls a solution as LeetCode does, or one of many versions of it. It follows the solution in one file.
use std::collections::*;

static mut KW_STEPS_LEFT: i64 = 0;
static mut KW_COUNTS: [i64; 200] = [0; 200];

pub fn kwTick(block: usize) {
    unsafe {
        KW_COUNTS[block] += 1;
        KW_STEPS_LEFT -= 1;
        if KW_STEPS_LEFT < 0 {
            panic!("too many steps");
        }
    }
}

/// The counts so far, which then start from 0 again.
fn kw_take_counts() -> String {
    let counts = unsafe { std::ptr::replace(std::ptr::addr_of_mut!(KW_COUNTS), [0; 200]) };
    let last = counts.iter().rposition(|count| *count > 0).unwrap_or(0);
    counts[..=last].iter().map(|count| count.to_string()).collect::<Vec<_>>().join(",")
}

/// A word at a time, as the rest of the input may be a program's own.
fn kw_read() -> i64 {
    let bytes = std::io::Read::bytes(std::io::stdin()).map(|byte| byte.unwrap());
    let word: Vec<u8> = bytes.take_while(|byte| *byte > b' ').collect();
    String::from_utf8_lossy(&word).parse().unwrap_or_else(|_| std::process::exit(0))
}

fn kw_serve() {
    let has_versions = __VERSIONS__;
    if __COUNT__ > 0 {
        println!("__MARK__");
        eprint!("\n__MARK__\n");
    }
    loop {
        let version = if has_versions { kw_read() } else { 0 };
        unsafe { KW_STEPS_LEFT = if has_versions { kw_read() } else { 0 } };
        let kw: Vec<i64> = (0..__COUNT__).map(|_| kw_read()).collect();
        let call = || match version {
            __CALLS__
            _ => panic!("it does not compile"),
        };
        let value = match has_versions {
            true => format!("{} @{}", std::panic::catch_unwind(call).unwrap_or("failed".into()), kw_take_counts()),
            false => call(),
        };
        if __COUNT__ == 0 {
            println!("\n{}", value);
            return;
        }
        eprint!("{}", format!("\n__MARK__ {}\n", value));
    }
}

fn main() {
    // A thread, for a stack that holds a whole table on every system.
    let serving = std::thread::Builder::new().name("main".into()).stack_size(64 << 20).spawn(kw_serve);
    if serving.unwrap().join().is_err() {
        std::process::exit(1);
    }
}
