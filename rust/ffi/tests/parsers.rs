//! The quick, seeded form of the fuzzing: each parser, on good input that has been cut, spliced and scribbled on.

mod harness;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_parser_fails_on_damaged_input(sample: Index, edits in prop::collection::vec(any::<(Index, Index, u8)>(), 0..5)) {
        for parser in &harness::PARSERS {
            let original = sample.get(parser.samples).as_bytes();
            let mut bytes = original.to_vec();
            for (place, source, byte) in &edits {
                let at = place.index(bytes.len() + 1);
                let removed = at..bytes.len().min(at + usize::from(byte % 3));
                let copied = original[source.index(original.len())..].iter().take(usize::from(byte / 3 % 6));
                bytes.splice(removed, copied.copied().chain((byte % 7 == 0).then_some(source.index(256) as u8)));
            }
            let outcome = std::panic::catch_unwind(|| (parser.check)(&bytes));
            prop_assert!(outcome.is_ok(), "{}: {:?}", parser.name, String::from_utf8_lossy(&bytes));
        }
    }
}
