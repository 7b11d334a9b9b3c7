//! Feeds a parser damaged copies of good input, and noise.
//!
//! A run is seeded and short, unless `PROPTEST_RNG_SEED` and `PROPTEST_CASES` say otherwise.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any};
use proptest::prop_oneof;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// What parsers tend to trip over, with `|` between.
const FRAGMENTS: &str = "[|]|(|)|{|}|;|,|:|=|\\|/|-|\"|'|“|<|>|#|%|@|·|*|.| |\n|\r|\t|\0|```|é|ß|İ|🐝|\
    \u{301}|\u{feff}|\u{fffd}|0|1|-1|255|32768|4294967296|99999999999999999999";

/// Replaces some bytes of a text.
#[derive(Clone, Debug)]
struct Edit {
    at: Index,
    removed: usize,
    patch: Vec<u8>,
}

/// The settings of every property test.
pub(crate) fn seeded() -> Config {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Runs `check` on many inputs, and panics with the smallest that makes it panic.
pub(crate) fn bytes(samples: &[&[u8]], check: impl Fn(&[u8])) {
    let samples: Vec<_> = samples.iter().map(|sample| sample.to_vec()).collect();
    let inputs = prop_oneof![9 => damaged(samples), 1 => vec(any::<u8>(), 0..64)];
    let outcome = TestRunner::new(seeded()).run(&inputs, |input| {
        check(&input);
        Ok(())
    });
    if let Err(proptest::test_runner::TestError::Fail(reason, input)) = &outcome {
        panic!("{reason} for b\"{}\"", input.escape_ascii());
    }
    outcome.unwrap();
}

/// [`bytes`], for a parser of text.
pub(crate) fn texts(samples: &[&str], check: impl Fn(&str)) {
    let samples: Vec<_> = samples.iter().map(|sample| sample.as_bytes()).collect();
    bytes(&samples, |input| check(&String::from_utf8_lossy(input)));
}

fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let stretch = (select(samples.clone()), any::<Index>(), 1..30_usize).prop_map(
        |(sample, start, length)| {
            sample[start.index(sample.len())..].iter().copied().take(length).collect::<Vec<_>>()
        },
    );
    let fragment = select(FRAGMENTS.split('|').collect::<Vec<_>>()).prop_map(Vec::from);
    let patch = prop_oneof![Just(Vec::new()), vec(any::<u8>(), 1), fragment, stretch];
    // A long run of one patch finds work that grows too fast.
    let repeats = prop_oneof![19 => Just(1), 1 => 2..200_usize];
    let edit = (any::<Index>(), select(&[0, 0, 1, 1, 10, 1000]), patch, repeats).prop_map(
        |(at, removed, patch, repeats)| Edit { at, removed, patch: patch.repeat(repeats) },
    );
    (select(samples), vec(edit, 0..4)).prop_map(|(mut input, edits)| {
        for Edit { at, removed, patch } in edits {
            let start = at.index(input.len() + 1);
            input.splice(start..input.len().min(start + removed), patch);
        }
        input
    })
}
