//! Fuzzes the parser that the environment variable PARSER names. `fuzz/run` starts it.
#![no_main]

#[path = "../../rust/ffi/tests/harness/mod.rs"]
mod harness;

use std::sync::LazyLock;

static CHOSEN: LazyLock<&harness::Parser> = LazyLock::new(|| {
    let name = std::env::var("PARSER").unwrap_or_default();
    harness::PARSERS.iter().find(|parser| parser.name == name).expect("PARSER names a parser")
});

libfuzzer_sys::fuzz_target!(
    init: {
        for (index, sample) in CHOSEN.samples.iter().enumerate() {
            std::fs::write(format!("corpus/{}/sample-{index}", CHOSEN.name), sample).expect("fuzz/run made the folder");
        }
    },
    |bytes: &[u8]| (CHOSEN.check)(bytes)
);
