//! What the moving pictures say of their examples is checked by other queries, on texts that nobody chose.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use tesguino_engine::queries::examples::angles::CloseTheAngle;
use tesguino_engine::queries::examples::overview::{Glimpse, Introduce};
use tesguino_engine::queries::examples::patterns::FindPatterns;
use tesguino_engine::queries::examples::surprise::FindSurprise;
use tesguino_engine::queries::svd::Rebuild;

use super::*;

const LECTURE: &str = ",large,data,computer\napricot,1,0,0\ndigital,0,1,2\ninformation,1,6,1";

/// Lines of words that are common or rare, as in a real text. It starts with "w0" and a neighbour.
fn texts() -> impl Strategy<Value = String> {
    let word = (0.0..3.5_f64).prop_map(|rank| format!("w{}", rank.exp() as usize));
    let line = prop::collection::vec(word, 1..9).prop_map(|words| words.join(" "));
    prop::collection::vec(line, 0..30).prop_map(|lines| format!("w0 w1\n{}", lines.join("\nw0 ")))
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-4
}

#[test]
fn the_lectures_three_arrows_start_on_its_two_axes() {
    let query = CloseTheAngle { word: "digital".into(), other: Some("information".into()) };
    let found = Host::table(LECTURE).ask(&json!({}), query).unwrap();
    assert_eq!(found.words, ["digital", "information", "apricot"]);
    assert_eq!(found.contexts, ["large", "data", "computer"]);
    assert!(is_near(found.whole[0].cosine.unwrap(), 8.0 / (38.0_f64 * 5.0).sqrt()));
    assert_eq!(found.whole[1].degrees, Some(90.0));
}

#[test]
fn the_close_word_is_of_the_same_topic_and_the_far_one_is_not() {
    let host = Host::text(&animals_and_drinks());
    for (word, kin, topic) in [
        ("cat", "dog fox", "runs sleeps hunts field forest"),
        ("wine", "beer milk", "pours spills foams glass bottle"),
    ] {
        let found = host.ask(&json!({}), Introduce { word: word.into(), other: None }).unwrap();
        assert!(kin.contains(&found.words[1]), "{:?}", found.words);
        assert!(!kin.contains(&found.words[2]) && !topic.contains(&found.words[2]), "{:?}", found.words);
    }
}

#[test]
fn a_context_that_was_taken_out_is_filled_in_from_a_like_word() {
    let text: String = animals_and_drinks()
        .lines()
        .filter(|line| !line.contains("cat hunts"))
        .map(|line| format!("{line}\n"))
        .collect();
    let found = Host::text(&text)
        .ask(&json!({ "dimensions": 4, "window": 1 }), FindPatterns { word: "cat".into() })
        .unwrap();
    let gap = found.gap.unwrap();
    assert_eq!([&found.words[gap.word], &found.contexts[gap.context]], ["cat", "hunts"]);
}

#[test]
fn a_text_without_the_effect_claims_none() {
    let host = Host::text("one two");
    let word = || String::from("one");
    assert!(!host.ask(&json!({}), Introduce { word: word(), other: None }).unwrap().has_close);
    assert!(host.ask(&json!({}), FindSurprise { word: word(), document: None }).unwrap().contrast.is_none());
    assert!(host.ask(&json!({}), FindPatterns { word: word() }).unwrap().gap.is_none());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(16), ..ProptestConfig::default() })]

    #[test]
    fn the_overview_agrees_with_the_stages(text in texts(), window in 1..5, weight in "ppmi|tfidf") {
        let host = Host::text(&text);
        let settings = json!({ "window": window, "weight": weight });
        let counting = with(&host.resolved(&settings), json!({ "weight": "count" }));
        let found = host.ask(&settings, Introduce { word: "w0".into(), other: None }).unwrap();
        for (at, other) in found.words[1..].iter().enumerate() {
            for (settings, angles) in [(&counting, &found.by_counts), (&settings, &found.by_weights)] {
                let cosine = host.similarity(settings, Axis::Rows, ["w0", other]);
                prop_assert!(is_near(angles[at].cosine.unwrap_or(9.0), cosine.unwrap_or(9.0)));
            }
        }
        for (context, cells) in found.contexts.iter().zip(&found.cells) {
            for (word, cell) in found.words.iter().zip(cells) {
                prop_assert_eq!((cell.count, cell.value), (host.cell(&counting, word, context), host.cell(&settings, word, context)));
            }
        }
        for line in &found.lines {
            prop_assert!(line.meets.iter().all(|&(context, _)| found.cells[context][line.word].count > 0.0));
        }
        let svd = with(&settings, json!({ "model": "svd" }));
        if let Ok(short) = host.ask(&svd, Glimpse { words: found.words.clone(), contexts: found.contexts.clone() }) {
            prop_assert_eq!(short.pattern_of.len(), found.contexts.len());
            prop_assert_eq!(short.angles[0].cosine, host.similarity(&svd, Axis::Rows, ["w0", &found.words[1]]));
        }
    }

    #[test]
    fn a_contrast_is_a_commonest_cell_outweighed(text in texts(), add_k in 0..3, alpha in 0.5..1.0, weight in "ppmi|tfidf") {
        let host = Host::text(&text);
        let ask = |settings| host.ask(&settings, FindSurprise { word: "w0".into(), document: None }).unwrap();
        let found = ask(json!({ "addK": add_k, "alpha": alpha, "weight": weight }));
        let plain = ask(json!({ "weight": weight }));
        prop_assert!(found.bars.iter().map(|bar| &bar.label).eq(plain.bars.iter().map(|bar| &bar.label)));
        for bar in &found.bars {
            if let Some(chance) = bar.chance.filter(|&chance| chance > 0.0) {
                let seen = bar.derivation.count + f64::from(add_k);
                prop_assert!(is_near((seen / chance).log2().max(0.0), bar.derivation.value));
            }
        }
        if let Some(pair) = found.contrast {
            let [common, telling] = [pair.common, pair.telling].map(|at| &found.bars[at].derivation);
            prop_assert!(found.bars.iter().all(|bar| bar.derivation.count <= common.count));
            prop_assert!(telling.count > 0.0 && telling.value > common.value);
        }
    }

    #[test]
    fn a_gap_was_never_seen_and_is_filled(text in texts(), dimensions in 1..12, power in 0.0..1.0) {
        let host = Host::text(&text);
        let settings = json!({ "dimensions": dimensions, "power": power });
        let Ok(found) = host.ask(&settings, FindPatterns { word: "w0".into() }) else { return Ok(()) };
        prop_assert!(found.patterns.is_sorted_by(|a, b| a.share_kept <= b.share_kept));
        let by_hand: f64 = found.patterns.iter().map(|pattern| pattern.amounts[0] * pattern.row[0]).sum();
        prop_assert!(is_near(by_hand, found.patterns.last().unwrap().rebuilt[0][0]));
        if let Some(gap) = found.gap {
            let (word, context) = (&found.words[gap.word], &found.contexts[gap.context]);
            let counts = json!({ "weight": "count" });
            prop_assert_eq!(host.cell(&counts, word, context), 0.0);
            prop_assert!(host.cell(&counts, &found.words[gap.like], context) > 0.0);
            let cell = Rebuild { word: word.clone(), context: context.clone() };
            let rebuilt = host.ask(&json!({ "dimensions": gap.patterns }), cell).unwrap().value;
            prop_assert!(rebuilt >= 0.1 && is_near(rebuilt, found.patterns[gap.patterns - 1].rebuilt[gap.word][gap.context]));
        }
    }
}
