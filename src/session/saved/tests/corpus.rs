//! Files as releases wrote them. `tests/product/states.rs` checks how each goes on.

use super::*;
use crate::instruction::raw;
use crate::session::saved::v1;
use serde::de::DeserializeOwned;

/// Asks the type itself, so that no list here can be incomplete.
fn variants<Enum: DeserializeOwned>() -> &'static [&'static str] {
    match ron::from_str::<Enum>("NoSuchVariant").err().map(|error| error.code) {
        Some(ron::Error::NoSuchEnumVariant { expected, .. }) => expected,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_corpus_has_every_variant_of_version_1() {
    let all = corpus().concat();
    for (before, variants) in [
        (" phase: ", variants::<v1::Phase>()),
        (" activity: ", variants::<v1::Activity>()),
        (" wait: ", variants::<v1::KeyWait>()),
        (" input: ", variants::<v1::HalfKeyed>()),
        (" field: ", variants::<v1::PromptField>()),
        (" keyed: ", variants::<v1::LastKeyed>()),
        (" content: ", variants::<v1::Content>()),
        ("5: ", variants::<v1::Assignment>()),
        (" pace: ", variants::<v1::Pace>()),
        (" tab: ", variants::<v1::Tab>()),
        (" origin: Some((", variants::<v1::DuelSize>()),
    ] {
        for variant in variants {
            let is_there = |after| all.contains(&format!("{before}{variant}{after}"));
            assert!(is_there(',') || is_there('('), "no sample has{before}{variant}");
        }
    }
    // A number, a text and seven bytes. Steps have a test of their own.
    assert!(["\"1.5E-99\"", "\"\\'MINE\"", "\"#"].iter().all(|value| all.contains(value)));
}

/// Most of the pad has no key, so no recording shows that it came through.
fn words(ron: &str) -> impl Iterator<Item = &str> {
    ron.split([' ', '\n', ',', '(', ')']).filter(|word| !word.is_empty())
}

#[test]
fn the_pad_of_version_1_comes_through_word_for_word() {
    for old in corpus() {
        let Restored { session, older_version, repairs } = open(&old);
        assert_eq!((older_version, repairs), (Some(1), Vec::new()));
        let new = write(&session).unwrap();
        let pad = old[old.find("  settings:").unwrap()..]
            .replace("  desk:", "  solver:")
            .replace("  puzzle:", "  duel:");
        let mut new_words = words(&new[new.find("  settings:").unwrap()..]);
        for word in words(&pad) {
            assert!(new_words.any(|new| new == word), "{word} is lost");
        }
        assert_eq!(rewritten(&new), new);
    }
}

/// The sample has every function and form of step. Bytes keep their meaning, however a step comes
/// to be spelled or emulated.
#[test]
fn every_step_of_version_1_keeps_its_bytes() {
    let old = sample("version-1/every-step.ron");
    for text in [rewritten(&old), old] {
        let bytes = raw::write(open(&text).session.calculator.machine().programs.steps());
        assert_eq!(bytes, fs::read(in_states("recorded/every-step.raw")).unwrap());
    }
}

/// Until version 2 is released, `REWRITE_SAMPLE=1 cargo test --lib saved` brings its sample up to date.
#[test]
fn the_sample_of_version_2_is_written_as_it_is_read() {
    let upgraded = rewritten(&sample("version-1.ron"));
    if std::env::var_os("REWRITE_SAMPLE").is_some() {
        fs::write(in_states("version-2.ron"), &upgraded).unwrap();
    }
    let text = sample("version-2.ron");
    let Restored { session, older_version, repairs } = open(&text);
    assert_eq!((older_version, repairs), (None, Vec::new()));
    assert_eq!([write(&session).unwrap(), upgraded], [&*text; 2]);
}
