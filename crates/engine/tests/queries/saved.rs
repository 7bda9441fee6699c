use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Value as Json, json};
use tesguino_core::ErrorCode;
use tesguino_engine::SavedRun;
use tesguino_engine::catalogue::trainable_models;
use tesguino_engine::queries::in_context::both_ways::ReadBothWays;
use tesguino_engine::queries::model::{Compute, IsTrained};
use tesguino_engine::queries::save::{FinishedRun, IsFresh, SaveRun};

use crate::{Host, SOURCE, animals_and_drinks, given, refusal, with};

fn skip_gram() -> Json {
    json!({ "model": "skipgram", "epochs": 3, "dimensions": 5 })
}

fn saved(settings: &Json) -> FinishedRun {
    Host::text(&animals_and_drinks()).ask(settings, SaveRun {}).unwrap()
}

/// A new engine that has read the run back, by way of JSON as in a saved file.
fn reopened(text: &str, run: FinishedRun) -> Host {
    let host = Host::text(text);
    let outcome = Rc::new(serde_json::from_value(json!(run.outcome)).unwrap());
    host.0.add_saved_run(
        SOURCE,
        SavedRun { settings: given(&json!(run.settings)), outcome, parameters: run.parameters.0 },
    );
    host
}

#[test]
fn every_model_reads_back_as_it_was_saved() {
    let text = animals_and_drinks();
    let original = Host::text(&text);
    for model in trainable_models() {
        let settings = with(&model.settings, json!({ "epochs": 3 }));
        let host = reopened(&text, original.ask(&settings, SaveRun {}).unwrap());
        assert!(host.ask(&settings, IsTrained {}).unwrap(), "{}", model.id);
        assert_eq!(host.vectors(&settings), original.vectors(&settings), "{}", model.id);
        assert!(!host.ask(&settings, IsFresh {}).unwrap(), "{}", model.id);
        let [again, first] = [&host, &original].map(|host| json!(host.ask(&settings, SaveRun {}).unwrap()));
        assert_eq!(again, first, "{}", model.id);
    }
}

#[test]
fn a_saved_run_reads_a_sentence_as_it_did() {
    let text = animals_and_drinks();
    let settings = json!({ "model": "elmo", "epochs": 3 });
    let read = |host: Host| {
        let query =
            ReadBothWays { sentence: "the cat runs in field".into(), count: 3, word: None, unit: None };
        json!(host.ask(&settings, query).unwrap())
    };
    assert_eq!(read(reopened(&text, saved(&settings))), read(Host::text(&text)));
    let mut emptied = saved(&settings);
    emptied.parameters.0.fill(0);
    assert_ne!(read(reopened(&text, emptied)), read(Host::text(&text)));
}

#[test]
fn a_run_has_the_released_fields() {
    let names =
        |object: &Json| Vec::from_iter(BTreeSet::from_iter(object.as_object().unwrap().keys().cloned()));
    let run = json!(saved(&skip_gram()));
    assert_eq!(names(&run), ["outcome", "parameters", "settings"]);
    assert_eq!(names(&run["outcome"]), ["diverged", "losses", "seconds", "steps", "visits", "words"]);
}

#[test]
fn the_vectors_are_the_saved_little_endian_numbers_row_by_row() {
    let mut run = saved(&skip_gram());
    let numbers = 2 * run.outcome.words.len() * 5;
    run.parameters.0 = (0..numbers).flat_map(|at| (at as f32).to_le_bytes()).collect();
    assert_eq!(reopened(&animals_and_drinks(), run).vectors(&skip_gram())[1], [5.0, 6.0, 7.0, 8.0, 9.0]);
}

#[test]
fn a_run_serves_only_the_settings_that_trained_it() {
    let host = reopened(&animals_and_drinks(), saved(&skip_gram()));
    let serves = |changes| host.ask(&with(&skip_gram(), changes), IsTrained {}).unwrap();
    assert!(serves(json!({ "addK": 1, "hiddenUnits": 3 })));
    assert!(!serves(json!({ "seed": 2 })));
    assert!(!serves(json!({ "model": "cbow", "learningRate": 0.05 })));
    assert!(!serves(json!({ "stopWords": "english" })));
}

#[test]
fn a_run_that_does_not_fit_its_text_is_refused() {
    let mut cut_short = saved(&skip_gram());
    cut_short.parameters.0.pop();
    let other_words = animals_and_drinks().replace("cat", "cow");
    for host in [reopened(&animals_and_drinks(), cut_short), reopened(&other_words, saved(&skip_gram()))] {
        assert_eq!(refusal(host.ask(&skip_gram(), Compute {})), Some(ErrorCode::Unsupported));
    }
}
