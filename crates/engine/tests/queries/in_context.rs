//! What the views are told of a model that reads both ways.

use serde_json::{Value as Json, json};
use tesguino_core::ErrorCode;
use tesguino_core::space::Measure;
use tesguino_engine::queries::in_context::both_ways::{BothWays, ReadBothWays};
use tesguino_engine::queries::in_context::contrast::FindContrast;
use tesguino_engine::queries::in_context::study::{ElmoStudy, StudyWord};
use tesguino_engine::queries::next_word::NextWord;

use crate::{Host, animals_and_drinks, refusal};

const SENTENCE: &str = "The old cat runs in field";

fn elmo() -> Json {
    json!({ "model": "elmo", "dimensions": 6, "epochs": 30 })
}

fn read(host: &Host) -> BothWays {
    let query =
        ReadBothWays { sentence: SENTENCE.into(), count: 2, word: Some("runs".into()), unit: Some(4) };
    host.ask(&elmo(), query).unwrap()
}

fn study(host: &Host, sentences: &[&str]) -> ElmoStudy {
    let sentences = sentences.iter().map(|&sentence| sentence.into()).collect();
    host.ask(&elmo(), StudyWord { word: "runs".into(), sentences }).unwrap()
}

#[test]
fn every_number_of_a_reading_follows_from_the_others() {
    let BothWays { words, weights, .. } = read(&Host::text(&animals_and_drinks()));
    let sigmoid = |x: f32| 1.0 / (1.0 + (-x).exp());
    let near = |a: f32, b: f32| assert!((a - b).abs() < 1e-5, "{a} and {b}");
    assert!(words[1].read_as.is_none() && words[1].forward.is_none());
    for word in words.iter().filter(|word| word.read_as.is_some()) {
        for (side, weights) in [&word.forward, &word.backward].into_iter().flatten().zip(&weights) {
            for (step, weights) in side.layers.iter().zip(weights) {
                for (sum, weights) in step.sums.iter().zip(weights) {
                    near(*sum, weights.iter().zip(&step.read).map(|(weight, x)| weight * x).sum());
                }
                near(step.input[4], sigmoid(step.sums[0]));
                near(step.forget[4], sigmoid(step.sums[1]));
                near(step.candidate[4], step.sums[2].tanh());
                near(step.output[4], sigmoid(step.sums[3]));
                near(step.cell[4], step.forget[4] * step.cell_before[4] + step.input[4] * step.candidate[4]);
                near(step.state[4], step.output[4] * step.cell[4].tanh());
            }
            near(side.state[4], side.layers[0].state[4] + side.layers[1].state[4]);
        }
    }
}

#[test]
fn a_reading_agrees_with_the_next_word_and_with_a_study() {
    let host = Host::text(&animals_and_drinks());
    let BothWays { words, at, widening, .. } = read(&host);
    let next =
        |model: Json| host.ask(&model, NextWord { text: "the old cat runs".into(), count: 2 }).unwrap();
    let runs = &words[at.unwrap()];
    assert_eq!(runs.forward.as_ref().unwrap().guesses, next(elmo()).next);
    assert_eq!(runs.backward.as_ref().unwrap().real.as_ref().unwrap().word, "cat");
    assert_eq!(next(elmo()).seen, ["the", "cat", "runs"]);
    assert_eq!(next(json!({ "model": "bengio", "window": 2, "epochs": 1 })).seen, ["cat", "runs"]);
    let spans: Vec<_> = widening.iter().map(|widened| (widened.from, widened.to)).collect();
    assert_eq!(spans, [(3, 3), (2, 3), (2, 4), (0, 4), (0, 5)]);
    assert_eq!(widening[4].vector, study(&host, &[SENTENCE]).occurrences[0].layers[2]);
}

#[test]
fn a_word_matters_by_what_the_sentence_is_without_it() {
    let found = study(
        &Host::text(&animals_and_drinks()),
        &[SENTENCE, "", "no use", "the runs in field", "the cat runs"],
    );
    let [whole, without_cat, _] = &found.occurrences[..] else { panic!("three sentences have the word") };
    assert_eq!((whole.at, &whole.skipped[..], whole.without[2]), (4, &[2][..], None));
    assert_eq!(whole.without[3], Measure::Cosine.between(&whole.layers[2], &without_cat.layers[2]));
    assert!(found.layers[0][0][1] > 0.999_999 && found.layers[2][0][1] < 0.99);
}

#[test]
fn an_example_has_a_pair_of_sentences_for_each_sense() {
    let text = animals_and_drinks().replace("cat", "moose").replace("wine", "moose");
    let found = Host::text(&text).ask(&elmo(), FindContrast { word: Some("moose".into()) }).unwrap();
    let is_drink = |at: usize| ["glass", "bottle"].iter().any(|place| found.sentences[at].ends_with(place));
    assert!(is_drink(0) == is_drink(1) && is_drink(2) == is_drink(3) && is_drink(0) != is_drink(2));
}

#[test]
fn the_smallest_text_has_an_example_and_another_model_has_none() {
    let found = Host::text("a b").ask(&elmo(), FindContrast { word: None }).unwrap();
    assert_eq!(found.sentences, ["a b"]);
    let other = Host::text("a b").ask(&json!({ "model": "bengio" }), FindContrast { word: None });
    assert_eq!(refusal(other), Some(ErrorCode::Unsupported));
}
