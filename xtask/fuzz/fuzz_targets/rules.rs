#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| adr_fuzz::code_rules(input));
