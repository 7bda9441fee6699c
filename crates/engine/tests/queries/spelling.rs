//! Planted errors, and what the corrector may know of them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use tesguino_core::{ErrorCode, Shuffler};
use tesguino_engine::catalogue::trainable_models;
use tesguino_engine::queries::spelling::{Correct, Corrections};

use crate::{Host, refusal, with};

/// Two topics whose words are a slip apart and as common, so that only the context tells them apart.
fn twins(alphabet: &str, lines: usize, seed: u64) -> String {
    let letters: Vec<char> = alphabet.chars().collect();
    let mut random = Shuffler::new(seed);
    let mut word = |topic: usize| {
        let stem = letters[2 + random.below(letters.len() - 2)];
        String::from_iter([stem, stem, stem, letters[topic], ' '])
    };
    (0..lines).map(|at| (0..6).map(|_| word(at % 2)).collect::<String>() + "\n").collect()
}

fn everything() -> Correct {
    Correct { uses_model: true, count: usize::MAX, ..Correct::default() }
}

fn typed(sentence: &str, chosen: Option<u32>) -> Correct {
    Correct { sentence: sentence.into(), chosen, ..everything() }
}

#[test]
fn context_tells_twins_apart_in_any_alphabet_and_nothing_else_can() {
    for alphabet in ["abcdefghij", "абвгдежзик", "αβγδεζηθικ", "אבגדהוזחטי", "가나다라마바사아자차"]
    {
        let answer = Host::text(&twins(alphabet, 1000, 1)).ask(&json!({}), everything()).unwrap();
        let [blind, plain, _, own] = [0, 1, 2, 3].map(|at| answer.standings[1].scores[at].value);
        assert!(blind < 0.6 && plain < 0.6 && own > 0.95, "{alphabet}: {blind} {plain} {own}");
        assert!(answer.standings[1].leads[1].interval[0] > 0.0);
    }
}

#[test]
fn no_model_learns_from_a_sentence_that_is_set_aside() {
    // More copies of one of these change neither the order of the vocabulary nor any other sentence's fate.
    let probes: Vec<String> = (2..40).map(|count| "zzzz ".repeat(count) + "ccca").collect();
    let text = twins("abcdef", 150, 1) + &"ccca\n".repeat(200) + &probes.join("\n");
    let hidden = Host::text(&text).ask(&json!({}), everything()).unwrap().listed;
    let is_hidden = |probe: &&String| hidden.iter().any(|trial| trial.sentence == **probe);
    let [hidden, seen] =
        [true, false].map(|wanted| probes.iter().find(|it| is_hidden(it) == wanted).unwrap());
    let mut models = vec![json!({ "model": "sparse" }), json!({ "model": "svd" })];
    models.extend(trainable_models().iter().map(|model| json!(model.settings)));
    for model in models {
        let clues = |extra: &str| {
            let host = Host::text(&format!("{text}{}", format!("\n{extra}").repeat(5)));
            let query = typed("ddda ccca eeea", Some(1));
            let doubt = host.ask(&with(&model, json!({ "epochs": 2 })), query).unwrap().doubt;
            doubt.candidates.into_iter().find(|each| each.word == "ccca").unwrap().clues
        };
        assert_eq!(clues(hidden), clues(""), "{model}");
        assert_ne!(clues(seen), clues(""), "{model}");
    }
}

#[test]
fn a_typed_sentence_opens_on_its_most_doubtful_word() {
    let host = Host::text(&twins("abcdefghij", 1000, 1));
    let best = |sentence: &str, chosen| {
        let doubt = host.ask(&json!({}), typed(sentence, chosen)).unwrap().doubt;
        (doubt.position, doubt.candidates.first().map(|best| best.word.clone()), doubt.unknown)
    };
    assert_eq!(best("Ccca ddda, eeeb. Fffa!", None), (2, Some("eeea".into()), vec![]));
    assert_eq!(best("cccb dddb eeex fffb", None), (2, Some("eeeb".into()), vec![2]));
    assert_eq!(best("cccb dddb eeex fffb", Some(0)), (0, Some("cccb".into()), vec![2]));
    assert_eq!(best("xylophone", None), (0, None, vec![0]));
    assert_eq!(refusal(host.ask(&json!({}), typed(&"ccca ".repeat(41), None))), Some(ErrorCode::TooLarge));
    assert_eq!(
        refusal(Host::text("one short line").ask(&json!({}), everything())),
        Some(ErrorCode::Unsupported)
    );
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn trials_are_of_their_kind_and_repeat(lines in prop::collection::vec("([abé]{3,8} ){2,6}", 30..80), seed in 1..99_u32) {
        let text = lines.join("\n");
        let words: Vec<&str> = text.split_whitespace().collect();
        let ask = || Host::text(&text).ask(&json!({ "seed": seed }), everything());
        let Ok(answer) = ask() else {
            prop_assert_eq!(refusal(ask()), Some(ErrorCode::Unsupported));
            return Ok(());
        };
        prop_assert_eq!(json!(answer), json!(ask().unwrap()));
        let Corrections { listed, standings, sizes, doubt, .. } = answer;
        prop_assert_eq!((listed.len(), sizes[2]), (sizes[0] + sizes[1], sizes[3]));
        for trial in &listed {
            prop_assert_eq!(trial.sentence.split(' ').nth(trial.place), Some(&*trial.right));
            let meant = trial.quoted.replace(&format!("[{}]", trial.typed), &trial.right);
            prop_assert!(meant != trial.quoted && text.contains(&meant));
            prop_assert_eq!(words.contains(&&*trial.typed), trial.kind > 0);
            prop_assert_eq!(trial.typed == trial.right, trial.kind == 2);
            prop_assert!((0.0..=1.0).contains(&trial.share));
            prop_assert!(listed.iter().all(|other| other.sentence != trial.sentence || other.fold == trial.fold));
        }
        for score in standings.iter().flat_map(|standing| &standing.scores) {
            prop_assert!(score.interval[0] - 1e-9 <= score.value && score.value <= score.interval[1] + 1e-9);
        }
        for pair in doubt.candidates.windows(2) {
            let [a, b] = [&pair[0], &pair[1]].map(|each| each.points.iter().sum::<f64>() - each.share.ln());
            prop_assert!((a - b).abs() < 1e-6 && pair[0].share >= pair[1].share);
        }
    }
}
