//! Words, contexts and documents that are chosen by name, when the source does not have them.

use serde_json::json;
use tesguino_core::Axis;
use tesguino_engine::queries::arrange::Known;
use tesguino_engine::queries::cell::Explain;
use tesguino_engine::queries::text::{AsTable, Describe};

use crate::{Host, animals_and_drinks};

#[test]
fn a_word_that_the_chosen_documents_lack_is_all_zeros() {
    let host = Host::text("fool clown fool\nbattle soldier");
    let settings = json!({ "keepDocuments": ["line 1"], "keepWords": ["Battle", "fool"], "keepContexts": ["clown", "soldier"] });
    let table = host.show(&settings, AsTable {}).unwrap();
    assert_eq!(table.words, ["battle", "fool"]);
    assert_eq!(table.counts, [[0.0, 0.0], [2.0, 0.0]]);
    assert!(host.show(&settings, Describe { word: None }).unwrap().left_out.is_empty());
}

#[test]
fn a_word_that_is_rare_in_the_chosen_documents_has_its_true_count() {
    let host = Host::text(&format!("fool battle fool\n{}", "battle soldier ".repeat(11_000)));
    assert_eq!(host.resolved(&json!({}))["minCount"], 2.0);
    let settings =
        json!({ "context": "document", "keepDocuments": ["line 1"], "keepWords": ["battle", "fool"] });
    assert_eq!(host.show(&settings, AsTable {}).unwrap().counts, [[1.0], [2.0]]);
}

#[test]
fn a_name_that_is_gone_is_left_out_and_said_to_be() {
    let host = Host::table(",hot,cold\ntea,3,4\nsoup,4,3");
    let settings = json!({ "weight": "count", "keepWords": ["milk", "soup"], "keepContexts": ["warm"] });
    assert_eq!(host.vectors(&settings), [[4.0, 3.0]]);
    let left_out = host.show(&settings, Describe { word: None }).unwrap().left_out;
    assert!(left_out[0].contains("“milk”") && left_out[1].contains("“warm”"), "{left_out:?}");

    let summary =
        Host::text("a b\nc d").show(&json!({ "keepDocuments": ["paragraph 1"] }), Describe { word: None });
    let summary = summary.unwrap();
    assert_eq!((summary.text.unwrap().documents, summary.left_out.len()), (2, 1));
}

#[test]
fn a_person_is_told_of_a_setting_by_its_label_alone() {
    let query = Describe { word: Some("b".into()) };
    let missing = Host::text("a a b").show(&json!({ "minCount": 2 }), query).unwrap().missing.unwrap();
    assert!(missing.ends_with("Lower the minimum count to 1 to keep it."), "{missing}");
}

#[test]
fn a_file_of_vectors_knows_its_words_whatever_was_chosen_for_counting() {
    let host = Host::of_vectors(&[("cat", [1.0, 0.0, 0.0]), ("dog", [0.0, 1.0, 0.0])]);
    let settings = json!({ "keepWords": ["battle"] });
    assert_eq!(host.show(&settings, Describe { word: None }).unwrap().vocabulary, 2);
    let query = Known { labels: vec!["Dog".into(), "eel".into()], axis: Axis::Rows, least: 2 };
    assert_eq!(host.show(&settings, query).unwrap(), ["dog", "cat"]);
}

#[test]
fn a_context_limit_gives_the_table_of_those_contexts() {
    let host = Host::text(&animals_and_drinks());
    let whole = host.show(&json!({}), AsTable {}).unwrap();
    for most in [1, 5, whole.contexts.len(), 1000] {
        let named = &whole.contexts[..most.min(whole.contexts.len())];
        for words in [&[][..], &["fox", "beer"]] {
            assert_eq!(
                host.vectors(&json!({ "maxContexts": most, "keepWords": words })),
                host.vectors(&json!({ "keepContexts": named, "keepWords": words }))
            );
        }
    }
    let query = Explain { word: "cat".into(), context: "runs".into(), passages: 0 };
    let refusal = host.ask(&json!({ "maxContexts": 2 }), query).err().unwrap().to_string();
    assert!(refusal.contains("the 2 most frequent words") && refusal.contains("maxContexts"), "{refusal}");
}
