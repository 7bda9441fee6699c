//! What holds for any text.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};
use tesguino_core::Axis;
use tesguino_engine::catalogue::trainable_models;
use tesguino_engine::queries::model::Compute;
use tesguino_engine::queries::similarity::Neighbours;
use tesguino_engine::queries::svd::SingularValues;

use crate::{Host, with};

type Lines = Vec<Vec<&'static str>>;

fn lines() -> impl Strategy<Value = Lines> {
    vec(vec(select(&["ale", "bun", "cod", "dill", "egg", "fig"][..]), 2..9), 1..8)
}

fn host(lines: &Lines) -> Host {
    Host::text(&lines.iter().map(|line| line.join(" ") + "\n").collect::<String>())
}

fn settings() -> impl Strategy<Value = Json> {
    let mut models = vec![json!({ "model": "sparse" }), json!({ "model": "svd", "weight": "count" })];
    models.extend(trainable_models().iter().map(|model| json!(model.settings)));
    (select(models), 1..4, 0..3, 1..3).prop_map(|(model, window, add_k, seed)| {
        with(&model, json!({ "window": window, "addK": add_k, "seed": seed, "epochs": 2 }))
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::with_cases(64) })]

    #[test]
    fn a_cell_counts_the_pairs_within_the_window(lines in lines(), window in 1_usize..5) {
        let [word, context] = [lines[0][0], lines[0][1]];
        let mut expected = 0.0;
        for line in &lines {
            for at in (0..line.len()).filter(|&at| line[at] == word) {
                let near = (0..line.len()).filter(|&other| (1..=window).contains(&at.abs_diff(other)));
                expected += near.filter(|&other| line[other] == context).count() as f64;
            }
        }
        let settings = json!({ "weight": "count", "window": window, "boundary": "line" });
        prop_assert_eq!(host(&lines).cell(&settings, word, context), expected);
    }

    #[test]
    fn an_answer_does_not_depend_on_what_was_asked_before(lines in lines(), asked in vec(settings(), 2..6)) {
        let warm = host(&lines);
        for settings in &asked {
            prop_assert_eq!(warm.vectors(settings), host(&lines).vectors(settings));
        }
    }

    #[test]
    fn resolved_settings_give_the_same_model(lines in lines(), settings in settings()) {
        let resolved = json!(host(&lines).ask(&settings, Compute {}).unwrap().settings);
        prop_assert_eq!(host(&lines).vectors(&resolved), host(&lines).vectors(&settings));
    }

    #[test]
    fn neighbours_are_other_words_in_order_of_similarity(lines in lines(), settings in settings()) {
        let host = host(&lines);
        let word = lines[0][0];
        let found = host.ask(&settings, Neighbours { word: word.into(), count: 9, axis: Axis::Rows }).unwrap();
        prop_assert!(found.is_sorted_by(|a, b| a.score >= b.score - 1e-6));
        for other in found {
            prop_assert_ne!(&other.word, word);
            prop_assert_eq!(host.similarity(&settings, Axis::Rows, [word, &other.word]), Some(other.score));
        }
    }

    #[test]
    fn squared_singular_values_add_up_to_the_squared_cells(lines in lines(), add_k in 0..3) {
        let host = host(&lines);
        let settings = json!({ "weight": "count", "addK": add_k });
        let cells: f64 = host.vectors(&settings).concat().iter().map(|x| x * x).sum();
        let values: f64 = host.ask(&settings, SingularValues {}).unwrap().values.iter().map(|x| x * x).sum();
        prop_assert!((values / cells - 1.0).abs() < 1e-5, "{values} against {cells}");
    }
}
