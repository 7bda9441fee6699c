//! Every listed model against what it says of itself. A new model is tested here just by being listed.

use serde_json::{Value as Json, json};
use tesguino_core::train::{Hyperparameter, Target};
use tesguino_core::{Axis, ErrorCode};
use tesguino_engine::catalogue::trainable_models;
use tesguino_engine::queries::export::ExportNeighbours;
use tesguino_engine::queries::model::{Compute, Vector};
use tesguino_engine::queries::next_word::NextWord;
use tesguino_engine::queries::pmi::AgainstPmi;
use tesguino_engine::queries::step::Inspect;
use tesguino_engine::queries::subwords::Split;
use tesguino_engine::queries::train::{EndOfEpoch, Train};

use crate::{Host, animals_and_drinks, refusal, with};

fn briefly(settings: &impl serde::Serialize) -> Json {
    with(settings, json!({ "epochs": 3 }))
}

#[test]
fn every_model_puts_a_word_nearer_its_own_topic() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models() {
        let cosine = |pair| host.similarity(&json!(model.settings), Axis::Rows, pair).unwrap();
        assert!(cosine(["cat", "dog"]) > cosine(["cat", "wine"]), "{}", model.id);
        assert!(cosine(["beer", "wine"]) > cosine(["beer", "fox"]), "{}", model.id);
    }
}

#[test]
fn an_export_of_a_paused_run_has_that_moments_neighbours() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models() {
        let settings = briefly(&model.settings);
        let closest = |steps| {
            let csv = host.ask(&settings, ExportNeighbours { words: 100, count: 1, steps }).unwrap().0;
            let csv = String::from_utf8(csv).unwrap();
            let line = csv.lines().find_map(|line| line.strip_prefix("cat,1,")).unwrap();
            line.split_once(',').unwrap().1.parse::<f64>().unwrap()
        };
        let frame = host.ask(&settings, Train { steps: Some(5.0), word: "cat".into(), lens: None }).unwrap();
        assert!((closest(Some(5.0)) - frame.neighbours[0].score).abs() < 1e-5, "{}", model.id);
        assert_ne!(closest(Some(5.0)), closest(None), "{}", model.id);
    }
}

#[test]
fn no_two_models_are_the_same_even_under_the_same_settings() {
    let host = Host::text(&animals_and_drinks());
    let same = json!({ "epochs": 3, "learningRate": 0.05, "dimensions": 8, "batch": "pair" });
    let trained: Vec<_> = trainable_models()
        .into_iter()
        .map(|model| (model.id, host.vectors(&with(&model.settings, same.clone()))))
        .collect();
    for (at, (id, vectors)) in trained.iter().enumerate() {
        for (other_id, other_vectors) in &trained[..at] {
            assert!(id != other_id && vectors != other_vectors, "{id} and {other_id}");
        }
    }
}

#[test]
fn a_setting_changes_a_model_only_if_the_model_lists_it() {
    let host = Host::text(&(animals_and_drinks() + "the unicorn runs"));
    let changes = json!({
        "dimensions": 5, "window": 1, "epochs": 4, "learningRate": 0.011, "output": "softmax", "negatives": 2,
        "subsample": 0.01, "batch": "window", "subwords": true, "minGram": 2, "maxGram": 4, "xMax": 2, "unseenCount": 0.5,
        "hiddenUnits": 7, "maxVocabulary": 12, "maxWords": 60, "seed": 2,
    });
    for model in trainable_models() {
        let settings = briefly(&model.settings);
        let listed = json!(model.hyperparameters);
        for (name, value) in
            changes.as_object().unwrap().iter().filter(|(name, value)| settings[name] != **value)
        {
            let applies = listed.as_array().unwrap().contains(&json!(name));
            let matters = host.vectors(&with(&settings, json!({ name: value }))) != host.vectors(&settings);
            assert_eq!(matters, applies, "{name} in {}", model.id);
        }
    }
}

#[test]
fn every_listed_hyperparameter_is_a_setting() {
    let settings = Host::text("a b").resolved(&json!({}));
    let listed = trainable_models().into_iter().flat_map(|model| model.hyperparameters);
    for name in listed.chain(Hyperparameter::REFITTED).map(|name| json!(name)) {
        assert!(settings.get(name.as_str().unwrap()).is_some(), "{name}");
    }
}

#[test]
fn a_model_answers_exactly_the_questions_that_it_says_it_can() {
    let host = Host::text(&animals_and_drinks());
    let unless = |is_able: bool| (!is_able).then_some(ErrorCode::Unsupported);
    for model in trainable_models() {
        let settings = briefly(&model.settings);
        let next = host.ask(&settings, NextWord { text: "the cat".into(), count: 1 });
        assert_eq!(refusal(next), unless(model.abilities.predicts == Target::NextWord), "{}", model.id);
        let pmi = host.ask(&settings, AgainstPmi { steps: None });
        assert_eq!(refusal(pmi), unless(model.abilities.factorises_pmi), "{}", model.id);
        let grams = host.ask(&settings, Split { word: "cats".into() });
        assert_eq!(refusal(grams), unless(settings["subwords"] == true), "{}", model.id);
    }
}

#[test]
fn a_step_is_of_the_kind_that_its_model_declares() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models() {
        let abilities = model.abilities;
        let settings = with(&model.settings, json!({ "epochs": 3, "learningRate": 0.05, "dimensions": 5 }));
        let step = host.ask(&settings, Inspect { step: 1.0 }).unwrap().step.unwrap();
        // Output vectors start at zero, so a softmax gives each of the 18 words the same chance, and σ gives ½.
        let guesses = |chance: f32| {
            step.outputs[0].predictions.first().is_some_and(|guess| (guess - chance).abs() < 1e-6)
        };
        assert_eq!(guesses(1.0 / 18.0), abilities.uses_softmax, "{}", model.id);
        assert_eq!(guesses(0.5), abilities.draws_noise, "{}", model.id);
        assert_eq!(step.hidden[0].len() != 5, abilities.has_hidden_layer, "{}", model.id);
        let later = host.ask(&settings, Inspect { step: 200.0 }).unwrap().step.unwrap();
        assert_eq!(later.rate == 0.05, abilities.adapts_rate, "{}", model.id);
    }
}

#[test]
fn a_language_model_gives_a_distribution_that_favours_what_the_text_says() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models().iter().filter(|model| model.abilities.predicts == Target::NextWord) {
        let query = NextWord { text: "the cat runs in".into(), count: 100 };
        let next = host.ask(&json!(model.settings), query).unwrap().next;
        assert!((next.iter().map(|word| word.score).sum::<f64>() - 1.0).abs() < 1e-4, "{}", model.id);
        assert!(["field", "forest"].contains(&&*next[0].word), "{}: {next:?}", model.id);
    }
}

#[test]
fn dot_products_follow_the_shifted_pmi_in_a_model_that_factorises_it() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models().iter().filter(|model| model.abilities.factorises_pmi) {
        let scatter = host.ask(&json!(model.settings), AgainstPmi { steps: None }).unwrap();
        assert!(scatter.correlation.unwrap() > 0.8, "{}: {:?}", model.id, scatter.correlation);
    }
}

#[test]
fn a_model_that_diverged_is_refused_to_a_person_and_noted_for_a_program() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models() {
        let settings = with(&model.settings, json!({ "learningRate": 1e6 }));
        let cat = || Vector { word: "cat".into() };
        assert_eq!(refusal(host.show(&settings, cat())), Some(ErrorCode::Diverged), "{}", model.id);
        assert!(host.ask(&settings, Compute {}).unwrap().notes[0].contains("diverged"), "{}", model.id);
        assert!(host.ask(&settings, cat()).unwrap().iter().all(|x| x.is_finite()), "{}", model.id);
    }
}

#[test]
fn going_to_the_end_of_an_epoch_reaches_the_next_one() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models() {
        let settings = briefly(&model.settings);
        let mut steps = 1.0;
        for epoch in [1.0, 2.0] {
            steps = host.ask(&settings, EndOfEpoch { steps }).unwrap();
            let status = host.ask(&settings, Inspect { step: steps }).unwrap().status;
            assert_eq!(status.epoch.floor(), epoch, "{}", model.id);
        }
    }
}

#[test]
fn a_language_model_starts_afresh_after_a_full_stop() {
    let host = Host::text(&animals_and_drinks());
    let next = |text: &str| {
        let settings = json!({ "model": "bengio", "epochs": 3 });
        host.ask(&settings, NextWord { text: text.into(), count: 3 }).unwrap().next
    };
    assert_eq!(next("The cat runs."), next(""));
    assert_eq!(next("The cat runs. The"), next("the"));
    assert_ne!(next("the cat runs the"), next("the"));
}
