//! What the page says of a chosen step is true of that step, on any text.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value as Json, json};
use tesguino_engine::catalogue::trainable_models;
use tesguino_engine::queries::nudge::{NudgeExample, Nudges};
use tesguino_engine::queries::step::{Inspect, Row};
use tesguino_engine::queries::train::Train;

use crate::{Host, animals_and_drinks, with};

const WORDS: &str = "the of a and ale bun cod dill egg fig gin ham ice jam kale leek 猫 狗 鱼 水";

fn mean(rows: &[Row], when: usize) -> Vec<f64> {
    let number = |row: &Row, at: usize| f64::from([&row.before, &row.after][when][at]) / rows.len() as f64;
    (0..rows[0].before.len()).map(|at| rows.iter().map(|row| number(row, at)).sum()).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

/// Holds an example against the same step under the microscope.
fn check(host: &Host, settings: &Json, word: &str, NudgeExample { telling, excerpt }: &NudgeExample) {
    let step = host.ask(settings, Inspect { step: telling.step }).unwrap().step.unwrap();
    let word_at = |position| {
        excerpt.fragments.iter().find(|fragment| fragment.position == Some(position)).unwrap().word.as_deref()
    };
    assert_eq!(word_at(telling.word_at), Some(word));
    let guessed_at = if settings["model"] == "cbow" { telling.word_at } else { telling.neighbours_at[0] };
    assert_eq!(word_at(guessed_at), Some(&*telling.real.word));
    assert!(excerpt.fragments.iter().all(|fragment| fragment.word.as_ref() != Some(&telling.random.word)));
    let inputs =
        if step.hidden.len() > 1 { &step.inputs[telling.input..=telling.input] } else { &step.inputs };
    assert!(settings["model"] == "cbow" || inputs.iter().any(|row| row.label == word));
    for (guessed, truth) in [(&telling.real, 1.0), (&telling.random, 0.0)] {
        let output = &step.outputs[guessed.output];
        assert_eq!((&output.row.label, f64::from(output.target)), (&guessed.word, truth));
        assert!((f64::from(output.predictions[telling.input]) - guessed.guesses[0]).abs() < 1e-4);
        let errors = guessed.guesses.map(|guess| (truth - guess).abs());
        assert!(errors[0] >= 0.15 && errors[1] < errors[0]);
        assert_eq!(guessed.angles[1] < guessed.angles[0], truth == 1.0);
        for when in 0..2 {
            // The drawn arrows have the dot product of the real ones, and so give the same guess.
            let score = dot(&mean(inputs, when), &mean(std::slice::from_ref(&output.row), when));
            let drawn = telling.guesser.lengths[when]
                * guessed.arrow.lengths[when]
                * (guessed.arrow.directions[when] - telling.guesser.directions[when]).cos();
            assert!((drawn - score).abs() < 1e-6);
            assert!((1.0 / (1.0 + (-score).exp()) - guessed.guesses[when]).abs() < 1e-6);
        }
    }
    let (real, random) = (&telling.real, &telling.random);
    assert!((real.guesses[0] - random.guesses[0]).abs() >= 0.02);
    assert_eq!(real.angles[0] < random.angles[0], real.guesses[0] > random.guesses[0]);
}

#[test]
fn every_chosen_step_is_as_described_and_most_texts_have_one() {
    let words: Vec<&str> = WORDS.split(' ').collect();
    let cases = (
        vec(vec(select(words), 2..8), 4..16),
        select(&["skipgram", "cbow"][..]),
        select(&["pair", "window"][..]),
        any::<bool>(),
        select(&[2, 8, 50][..]),
        1..100,
    );
    let config = Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::with_cases(100) };
    let with_one = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&cases, |(lines, model, batch, subwords, dimensions, seed)| {
        let host = Host::text(&lines.iter().map(|line| line.join(" ") + "\n").collect::<String>());
        let settings = json!({
            "model": model, "batch": batch, "subwords": subwords, "dimensions": dimensions, "seed": seed,
            "epochs": 40, "window": 3, "boundary": "line",
        });
        let word = lines[0][0];
        let found = host.ask(&settings, Nudges { word: word.into() }).unwrap();
        for example in &found.examples {
            check(&host, &settings, word, example);
            let pair = [word, &example.telling.random.word];
            let meets = |line: &Vec<&str>| {
                line.windows(line.len().min(4)).any(|near| pair.iter().all(|one| near.contains(one)))
            };
            assert_eq!(example.telling.meetings_elsewhere > 0, lines.iter().any(meets));
        }
        with_one.set(with_one.get() + usize::from(!found.examples.is_empty()));
        Ok(())
    });
    outcome.unwrap();
    assert!(with_one.get() >= 85, "only {} of 100 texts had a step", with_one.get());
}

#[test]
fn the_neighbour_is_a_content_word_and_the_random_word_a_stranger() {
    let found = Host::text(&animals_and_drinks()).ask(&json!({}), Nudges { word: "cat".into() }).unwrap();
    let first = &found.examples[0].telling;
    assert!(["runs", "sleeps", "hunts", "field", "forest"].contains(&&*first.real.word), "{first:?}");
    assert!(!["the", "in", "runs", "sleeps", "hunts", "field", "forest"].contains(&&*first.random.word));
}

#[test]
fn a_text_whose_words_are_all_neighbours_has_no_example() {
    let found = Host::text("red green blue").ask(&json!({}), Nudges { word: "red".into() }).unwrap();
    assert!(found.examples.is_empty() && found.searched > 0.0);
}

#[test]
fn every_model_has_a_step_that_trains_the_word_after_learning_has_begun() {
    let host = Host::text(&animals_and_drinks());
    for model in trainable_models() {
        let settings = with(&model.settings, json!({ "epochs": 20 }));
        let found = host.ask(&settings, Nudges { word: "cat".into() }).unwrap();
        let seen = host.ask(&settings, Inspect { step: found.otherwise }).unwrap();
        let step = seen.step.unwrap();
        assert!(seen.status.epoch >= 2.0, "{settings}");
        assert!(step.inputs.iter().chain([&step.outputs[0].row]).any(|row| row.label == "cat"), "{settings}");
    }
}

#[test]
fn a_finished_run_names_content_words_near_both_the_word_and_its_closest() {
    let host = Host::text(&animals_and_drinks());
    let frame = |steps| host.ask(&json!({}), Train { steps, word: "cat".into(), lens: None }).unwrap();
    let finished = frame(None);
    assert!(["dog", "fox"].contains(&&*finished.neighbours[0].word));
    assert_eq!(finished.shared.len(), 2);
    assert!(
        finished.shared.iter().all(|word| ["runs", "sleeps", "hunts", "field", "forest"].contains(&&**word))
    );
    assert!(frame(Some(0.0)).shared.is_empty());
}
