//! Links the program at a fixed address on Linux. `docs/architecture.md` has the reason.

use std::env;

fn main() {
    let target = env::var("TARGET").unwrap_or_default();
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if target.ends_with("-linux-gnu") && !features.contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
