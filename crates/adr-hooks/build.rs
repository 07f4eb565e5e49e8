//! Links the unwinder statically where that is possible. The hook starts before every tool call, and loading
//! `libgcc_s` is a tenth of its time.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_native = var("TARGET").is_ok_and(|target| {
        target.ends_with("linux-gnu") && var("HOST").is_ok_and(|host| host == target)
    });
    let found = Command::new(var("RUSTC_LINKER").unwrap_or("cc".into()))
        .arg("-print-file-name=libgcc_eh.a")
        .output();
    if is_native
        && found.is_ok_and(|found| {
            Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_absolute()
        })
    {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}
