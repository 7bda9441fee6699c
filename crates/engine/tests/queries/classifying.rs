//! Predicting groups and ratings: the folds, what may not leak between them, and awkward labels.

use serde_json::{Value as Json, json};
use tesguino_core::text::{Field, File};
use tesguino_core::{Result, Shuffler};
use tesguino_engine::Source;
use tesguino_engine::queries::classify::{Classification, Classify};

use crate::{Host, SOURCE};

/// Each file's text and label.
fn labelled(files: &[(String, String)]) -> Host {
    let file = |(at, (text, _)): (usize, &(String, String))| File::new(format!("f{at}"), text.as_str());
    let host = Host::new(Source::Text(files.iter().enumerate().map(file).collect()));
    let labels: Vec<String> = files.iter().map(|file| file.1.clone()).collect();
    host.0.state_fields(SOURCE, vec![Field::new("label".into(), &labels)]);
    host
}

/// Files whose words give their labels away.
fn telling(labels: &[(&str, usize)]) -> Host {
    let files = labels.iter().enumerate().flat_map(|(at, &(label, count))| {
        (0..count).map(move |copy| (format!("the sign{at} of it{}", copy % 7), label.to_owned()))
    });
    labelled(&files.collect::<Vec<_>>())
}

fn everything() -> Classify {
    Classify { together: "file".into(), count: usize::MAX, ..Classify::default() }
}

fn plainly(host: &Host) -> Result<Classification> {
    host.ask(&json!({ "groupBy": "label" }), everything())
}

fn folds(answer: &Classification) -> Vec<usize> {
    let mut folds = vec![0; answer.listed.len()];
    answer.listed.iter().for_each(|each| folds[each.document] = each.fold);
    folds
}

#[test]
fn labels_that_differ_in_case_or_spaces_are_one_group_in_their_commonest_spelling() {
    let host = telling(&[("Good", 2), ("good", 9), (" GOOD ", 1), ("École", 6), ("école ", 4), (" ", 3)]);
    let answer = plainly(&host).unwrap();
    assert_eq!(answer.groups, ["good", "École"]);
    assert_eq!((answer.documents, answer.left_out[0]), (22, 3));
}

#[test]
fn every_fold_has_its_share_of_every_group_and_a_seed_repeats() {
    let host = telling(&[("a", 23), ("b", 11), ("c", 3)]);
    let with_seed = |seed: u32| host.ask(&json!({ "seed": seed }), everything()).unwrap();
    for answer in (1..6).map(with_seed) {
        for group in [0.0, 1.0, 2.0] {
            let count = |fold| answer.listed.iter().filter(|it| (it.truth, it.fold) == (group, fold)).count();
            assert!((0..5).map(count).max().unwrap() - (0..5).map(count).min().unwrap() <= 1);
        }
        assert_eq!(answer.standing.scores[2].value, 1.0);
    }
    assert_ne!(folds(&with_seed(1)), folds(&with_seed(2)));
    assert_eq!(folds(&with_seed(1)), folds(&plainly(&telling(&[("a", 23), ("b", 11), ("c", 3)])).unwrap()));
}

#[test]
fn labels_that_only_a_file_explains_cannot_be_predicted_unless_files_are_parted() {
    let mut random = Shuffler::new(1);
    let mut file = |at: usize| {
        let lines = (0..8).map(|_| format!("name{at} w{} w{}\n", random.below(30), random.below(30)));
        (lines.collect(), ["yes", "no"][at % 2].to_owned())
    };
    let host = labelled(&(0..60).map(&mut file).collect::<Vec<_>>());
    for (model, uses_model) in [("sparse", false), ("sparse", true), ("svd", true)] {
        let settings = json!({ "documents": "lines", "model": model });
        let whole = host.ask(&settings, Classify { uses_model, ..everything() }).unwrap();
        assert_eq!((whole.documents, whole.units), (480, 60));
        assert!(folds(&whole).chunks(8).all(|file| file.iter().all(|&fold| fold == file[0])));
        assert!(whole.standing.scores[2].interval[0] < 0.5, "{model}");
    }
    let parted =
        host.ask(&json!({ "documents": "lines" }), Classify { together: "none".into(), ..everything() });
    assert!(parted.unwrap().standing.scores[2].value > 0.95);
}

#[test]
fn a_documents_pushes_add_up_to_its_scores() {
    let models: [Json; 3] = ["sparse", "svd", "skipgram"].map(|model| json!({ "model": model, "epochs": 3 }));
    for labels in
        [&[("a", 9), ("b", 5)][..], &[("a", 9), ("b", 5), ("c", 4)], &[("1", 4), ("2.5", 4), ("−7", 4)]]
    {
        let host = telling(labels);
        for (settings, document) in models.iter().flat_map(|model| [(model, 0), (model, 11)]) {
            let query = Classify { uses_model: true, document: Some(document), ..everything() };
            let Classification { shown, rival, start, pushes, rest, lacking, .. } =
                host.ask(settings, query).unwrap();
            let sum = start + pushes.iter().map(|each| each.push).sum::<f64>() + rest + lacking;
            let lead =
                rival.map_or(shown.guess, |rival| shown.scores[shown.truth as usize] - shown.scores[rival]);
            assert_eq!(shown.document, document as usize);
            assert!((sum - lead).abs() < 1e-3, "{sum} {lead}");
        }
    }
}

#[test]
fn what_cannot_be_learnt_from_is_left_out_and_counted() {
    let answer = plainly(&telling(&[("a", 6), ("", 4), ("rare", 2), ("b", 5)])).unwrap();
    assert_eq!(
        (answer.groups, answer.documents, answer.left_out),
        (vec!["a".into(), "b".into()], 11, vec![4, 0, 2])
    );

    let mut files: Vec<_> =
        (0..12).map(|at| (format!("the sign{}", at % 2), format!("g{}", at % 2))).collect();
    files.extend(["once", "…"].map(|text| (text.into(), "g0".into())));
    let answer = labelled(&files).ask(&json!({ "minCount": 2 }), everything()).unwrap();
    assert_eq!((answer.documents, answer.left_out), (12, vec![0, 1, 0]));

    let names: Vec<String> = (0..25).map(|at| format!("g{at}")).collect();
    let answer = plainly(&telling(&names.iter().map(|name| (&**name, 3)).collect::<Vec<_>>())).unwrap();
    assert_eq!((answer.groups.len(), answer.left_out[2]), (20, 15));
}

#[test]
fn numbers_are_ratings_unless_there_are_two_or_they_are_called_groups() {
    let host = telling(&[("1,5", 5), ("1,000", 5), ("-2", 5), ("n/a", 1), ("NaN", 1)]);
    let answer = plainly(&host).unwrap();
    assert_eq!((answer.groups.len(), answer.left_out[0]), (0, 2));
    assert!([1.5, 1000.0, -2.0].iter().all(|&rating| answer.listed.iter().any(|each| each.truth == rating)));
    let as_groups = host.ask(&json!({}), Classify { as_numbers: Some(false), ..everything() }).unwrap();
    assert_eq!(as_groups.groups, ["1,5", "1,000", "-2"]);
    let two = plainly(&telling(&[("0", 5), ("1", 5)])).unwrap();
    assert!(two.could_be_numbers && two.groups.len() == 2);
    let error =
        |labels: [&str; 3]| plainly(&telling(&labels.map(|label| (label, 5)))).unwrap().standing.scores[2];
    assert!((error(["1e60", "2e60", "3e60"]).value / error(["1", "2", "3"]).value / 1e60 - 1.0).abs() < 1e-4);
}

#[test]
fn when_one_group_outnumbers_the_rest_each_counts_the_same() {
    let answer = plainly(&telling(&[("usual", 95), ("odd", 5)])).unwrap();
    let [blind, own] = [0, 2].map(|at| answer.standing.scores[at].value);
    assert!(answer.is_balanced && (blind - 0.5).abs() < 1e-9 && own == 1.0);
}

#[test]
fn documents_that_are_all_the_same_get_the_mean() {
    let host = labelled(&(0..10).map(|at| ("same words".to_owned(), format!("{at}"))).collect::<Vec<_>>());
    for model in ["sparse", "skipgram"] {
        let answer =
            host.ask(&json!({ "model": model }), Classify { uses_model: true, ..everything() }).unwrap();
        assert!(answer.listed.iter().all(|each| (3.9..5.1).contains(&each.guess)), "{model}");
    }
}

#[test]
fn a_task_that_cannot_be_done_says_why() {
    let ids: Vec<String> = (0..30).map(|at| format!("id{at}")).collect();
    let two_files =
        labelled(&["yes", "no"].map(|label| (format!("{label} it is\n").repeat(20), label.into())));
    for (outcome, reason) in [
        (plainly(&telling(&[("a", 1), ("b", 1)])), "too few labelled"),
        (plainly(&telling(&[("a", 9)])), "nothing to predict"),
        (plainly(&telling(&[("3", 4), ("3.0", 4), ("3.00", 4)])), "nothing to predict"),
        (plainly(&telling(&[("a", 9), ("b", 2)])), "three documents"),
        (plainly(&telling(&ids.iter().map(|id| (&**id, 1)).collect::<Vec<_>>())), "label of its own"),
        (two_files.ask(&json!({ "documents": "lines" }), everything()), "never parted"),
    ] {
        let message = outcome.err().expect(reason).to_string();
        assert!(message.contains(reason), "{message}");
    }
}
