#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| adr_fuzz::record("rst", input));
