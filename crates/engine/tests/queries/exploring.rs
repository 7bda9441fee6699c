//! Results that would mislead if they were a little different.

use serde_json::json;
use tesguino_core::explore::change::Periods;
use tesguino_core::practice::{Givens, Slip};
use tesguino_engine::queries::change::{BuildPeriod, RankChanges};
use tesguino_engine::queries::guess::Guess;
use tesguino_engine::queries::idea::CompanyOf;
use tesguino_engine::queries::practice::MakeWorksheet;
use tesguino_engine::queries::senses::FindSenses;

use crate::{Host, animals_and_drinks};

#[test]
fn a_word_in_a_sentence_is_taken_in_its_common_spelling() {
    let host = Host::of_vectors(&[
        ("I", [1.0, 0.0, 0.0]),
        ("Paris", [0.0, 1.0, 0.0]),
        ("Bill", [0.0, 1.0, 1.0]),
        ("bill", [1.0, 1.0, 0.0]),
        ("i", [0.0, 0.0, 1.0]),
        ("paris", [1.0, 0.0, 1.0]),
    ]);
    let ranks = |sentences: &str| {
        let query =
            Guess { word: "wug".into(), sentences: sentences.into(), count: 1, smoothing: None, steps: None };
        host.ask(&json!({}), query).unwrap().clues.iter().map(|clue| clue.rank).collect::<Vec<_>>()
    };
    assert_eq!(ranks("I wug Paris"), [1, 2]);
    assert_eq!(ranks("i wug bill"), [1, 4]);
}

#[test]
fn a_function_word_counts_as_common_wherever_a_file_lists_it() {
    let names: Vec<String> = (0..3_000).map(|at| format!("w{at}")).collect();
    let mut rows: Vec<_> = names.iter().map(|name| (name.as_str(), [0.0, 0.0, 1.0])).collect();
    rows.extend([
        ("i", [1.0, 0.0, 0.0]),
        ("lol", [1.0, 0.0, 0.0]),
        ("drank", [0.0, 1.0, 0.0]),
        ("ale", [0.0, 1.0, 0.0]),
    ]);
    let sentences = "I drank wug\nI wug\nI wug".into();
    let query = Guess { word: "wug".into(), sentences, count: 1, smoothing: None, steps: None };
    assert_eq!(Host::of_vectors(&rows).ask(&json!({}), query).unwrap().best[0].word, "ale");
}

#[test]
fn of_equally_typical_words_the_one_nearer_the_sense_comes_first() {
    let host = Host::of_vectors(&[
        ("ago", [0.0, 0.0, 1.0]),
        ("away", [0.0, 0.0, -1.0]),
        ("cave", [1.0, 0.0, 0.0]),
        ("pitch", [0.0, 1.0, 0.0]),
    ]);
    let sentences = ["ago bat cave", "away bat pitch"].repeat(3).into_iter().map(String::from).collect();
    let found = host.ask(&json!({}), FindSenses { word: "bat".into(), sentences, count: 2 }).unwrap();
    let mut labels: Vec<&str> = found.typical.iter().map(|words| words[0].0.as_str()).collect();
    labels.sort_unstable();
    assert_eq!(labels, ["cave", "pitch"]);
}

#[test]
fn the_word_that_shares_most_company_comes_first() {
    let host = Host::text(&(animals_and_drinks() + "the cat pours\nthe cat spills in\nfox foams"));
    for word in ["cat", "dog", "runs", "in", "field", "wine"] {
        let query = CompanyOf { word: word.into(), passages: 0, contexts: 7, peers: 6 };
        let peers = host.ask(&json!({}), query).unwrap().peers;
        let shared = peers.iter().map(|peer| peer.shares.iter().filter(|&&is_shared| is_shared).count());
        assert!(shared.rev().is_sorted(), "{word}");
    }
}

#[test]
fn leaving_out_the_smoothing_never_passes_for_the_answer() {
    let host = Host::text(&animals_and_drinks());
    for seed in 1..40 {
        let sheet = host.ask(&json!({ "seed": seed }), MakeWorksheet { is_random: true }).unwrap();
        let smoothed = sheet.exercises.iter().find(
            |exercise| matches!(&exercise.given, Givens::Cell { derivation } if derivation.add_k > 0.0),
        );
        assert_eq!(smoothed.unwrap().slips[0].0, Slip::NoSmoothing, "seed {seed}");
    }
}

fn documents(sentences: [usize; 2]) -> Host {
    Host::text(&sentences.map(|count| "The cat sat on it. ".repeat(count)).join("\n\n"))
}

#[test]
fn a_control_has_the_sizes_of_very_unequal_periods() {
    let pipeline = documents([20_000, 200]).open(&json!({})).unwrap();
    let corpus = pipeline.text().unwrap();
    let periods = Periods::of(corpus, 2).unwrap();
    for seed in 0..5 {
        let [_, small] = periods.shuffled(corpus, seed);
        assert!(small.len() >= 15 && corpus.part(&small).stream.len().abs_diff(1_000) < 50, "seed {seed}");
    }
}

#[test]
fn a_tiny_period_is_refused_for_its_size() {
    let host = Host::text(&("The cat sat on it. ".repeat(500) + "\n\nCat."));
    let pair = |shuffle| {
        [0, 1].map(|period| {
            host.ask(&json!({}), BuildPeriod { count: 2, between: Vec::new(), period, shuffle }).unwrap()
        })
    };
    let error = host.ask(&json!({}), RankChanges { pairs: vec![pair(None), pair(Some(0))] }).err().unwrap();
    assert!(error.to_string().contains("on both sides, and this has 0."), "{error}");
}
