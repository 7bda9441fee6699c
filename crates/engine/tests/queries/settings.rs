use serde_json::json;
use tesguino_core::{ErrorCode, Fault};
use tesguino_engine::queries::model::{Compute, Vector};
use tesguino_engine::settings::{self, Kind, Scale, Settings};

use crate::{Host, given, refusal, with};

const TABLE: &str = ",a,b\nx,1,2\ny,3,0";

fn for_words(words: usize, settings: serde_json::Value) -> Settings {
    Settings::resolve(&given(&settings), Scale::Text { words, bearable_min_count: 25 }).unwrap()
}

#[test]
fn a_short_text_has_the_plain_formulas_and_a_corpus_has_the_advised_ones() {
    let short = for_words(19_999, json!({}));
    assert_eq!((short.min_count, short.alpha, short.power, short.subsample), (1, 1.0, 1.0, 0.0));
    // Levy, Goldberg and Dagan (2015), but for the window and the power.
    let counted = for_words(2_000_000, json!({ "model": "svd" }));
    assert_eq!((counted.window, counted.alpha, counted.power, counted.shift), (10, 0.75, 0.25, 1.0));
    // word2vec's own.
    let trained = for_words(16_000_000, json!({ "model": "skipgram" }));
    assert_eq!(
        (trained.dimensions, trained.window, trained.negatives, trained.epochs, trained.subsample),
        (100, 5, 5, 5, 0.001)
    );
}

#[test]
fn a_huge_text_drops_more_rare_words_and_keeps_every_context() {
    let fitted =
        [16_000_000, 30_000_000, 100_000_000].map(|words| for_words(words, json!({ "model": "svd" })));
    assert_eq!(
        fitted.map(|settings| (settings.min_count, settings.max_contexts)),
        [(5, 0), (10, 0), (25, 0)]
    );
}

#[test]
fn each_model_has_its_own_window_at_each_size() {
    let windows = |model| {
        [19_999, 200_000, 2_000_000, 16_000_000, 100_000_000]
            .map(|words| for_words(words, json!({ "model": model })).window)
    };
    assert_eq!(windows("sparse"), [3, 5, 10, 5, 3]);
    assert_eq!(windows("svd"), windows("sparse"));
    assert_eq!(windows("skipgram"), [3, 5, 10, 5, 5]);
    assert_eq!(windows("cbow"), [3, 10, 15, 10, 10]);
    assert_eq!(windows("glove"), [3, 10, 10, 10, 10]);
}

#[test]
fn a_choice_wins_over_a_default_and_may_be_given_as_text() {
    let chosen =
        for_words(2_000_000, json!({ "model": "glove", "window": " 9 ", "epochs": 2, "phrases": "" }));
    assert_eq!((chosen.window, chosen.epochs, chosen.phrases), (9, 2, true));
}

#[test]
fn settings_that_depend_on_others_follow_them() {
    let resolved =
        Host::text("a b").resolved(&json!({ "weight": "tfidf", "context": "window", "minGram": 8 }));
    assert_eq!([&resolved["context"], &resolved["maxGram"]], [&json!("document"), &json!(8.0)]);
}

#[test]
fn the_released_models_keep_their_names() {
    for model in ["sparse", "svd", "skipgram", "cbow", "glove", "bengio", "imported"] {
        assert_eq!(Host::text("a b").resolved(&json!({ "model": model }))["model"], model);
    }
}

#[test]
fn a_bad_setting_is_refused_by_name() {
    for (name, value) in [
        ("windows", json!(3)),
        ("window", json!(2.5)),
        ("window", json!("wide")),
        ("alpha", json!("NaN")),
        ("model", json!("word2vec")),
        ("lowercase", json!("perhaps")),
        ("keepWords", json!(3)),
    ] {
        let error = Host::table(TABLE).open(&json!({ name: value })).err().unwrap();
        assert_eq!(error.code(), ErrorCode::BadSetting);
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn every_number_is_accepted_up_to_its_bounds_and_no_further() {
    let host = Host::table(TABLE);
    for spec in settings::table() {
        let Kind::Number { min, max, .. } = spec.values else { continue };
        for inside in [min, max] {
            assert_eq!(
                host.resolved(&with(&json!({ "minGram": 1 }), json!({ spec.name: inside })))[spec.name],
                inside
            );
        }
        for outside in [min - 1.0, max + 1.0] {
            assert_eq!(refusal(host.open(&json!({ spec.name: outside }))), Some(ErrorCode::BadSetting));
        }
    }
}

#[test]
fn failures_have_their_documented_codes() {
    for (host, settings, code) in [
        (Host::text(" \n"), json!({}), "empty-text"),
        (Host::text("a b"), json!({ "minCount": 9 }), "empty-vocabulary"),
        (Host::text("one\ntwo"), json!({ "model": "cbow" }), "no-pairs"),
        (Host::text("a b"), json!({ "keepWords": ["c"] }), "unknown-word"),
        (Host::text("a b"), json!({ "keepDocuments": ["line 9"] }), "unknown-document"),
        (Host::text("a b"), json!({ "model": "imported" }), "bad-setting"),
        (Host::table(TABLE), json!({ "keepContexts": ["c"] }), "unknown-context"),
        (Host::table(TABLE), json!({ "model": "glove" }), "needs-text"),
    ] {
        let error = host.ask(&settings, Compute {}).err().expect(code);
        assert_eq!(json!(Fault::from(error))["code"], code);
    }
}

#[test]
fn spellings_are_suggested_only_for_a_word_that_is_not_in_the_text() {
    let host = Host::text("bottle bottle battle");
    let message = |word: &str| {
        host.ask(&json!({ "minCount": 2 }), Vector { word: word.into() }).unwrap_err().to_string()
    };
    assert!(message("botle").ends_with("Did you mean “bottle”?"));
    assert!(message("battle").ends_with("Lower the minimum count (minCount) to 1 to keep it."));
}
