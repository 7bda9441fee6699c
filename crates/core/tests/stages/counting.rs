use std::rc::Rc;

use proptest::prelude::*;
use tesguino_core::count::{Context, Counts};
use tesguino_core::space::{Measure, Space};
use tesguino_core::weight::{Scheme, Tf, Weighted, Weighting};
use tesguino_core::{Axis, Pace};

use crate::{corpus, seeded, table};

#[test]
fn a_word_meets_itself_from_both_sides() {
    let counts = Pace::finish(Counts::of(&corpus("a b a"), Context::Window(2), &Pace::unhurried())).unwrap();
    assert_eq!(
        [counts.get(0, 0), counts.get(0, 1), counts.get(1, 0), counts.get(1, 1)],
        [2.0, 2.0, 2.0, 0.0]
    );
}

#[test]
fn a_corpus_that_takes_several_readings_is_counted_whole() {
    // Half of it is one word, whose windows do not fit in the room for one reading.
    let word = |at: usize| if at.is_multiple_of(2) { 0 } else { at * at / 7 % 997 % (1 + at % 300) };
    let line = |line: usize| {
        (0..line % 23 + 1).map(|at| format!("w{}", word(31 * line + at))).collect::<Vec<_>>().join(" ")
    };
    let corpus = corpus(&(0..4000).map(line).collect::<Vec<_>>().join("\n\n"));
    let context = Context::Window(3);
    let mut expected = vec![vec![0.0; corpus.words.len()]; corpus.words.len()];
    for (position, &word) in corpus.stream.iter().enumerate() {
        context.around(&corpus, position).for_each(|(column, _)| expected[word as usize][column] += 1.0);
    }
    let counts = Pace::finish(Counts::of(&corpus, context, &Pace::unhurried())).unwrap();
    for (row, expected) in expected.iter().enumerate() {
        let seen = expected.iter().copied().enumerate().filter(|cell| cell.1 > 0.0);
        assert_eq!(counts.row(row).collect::<Vec<_>>(), seen.collect::<Vec<_>>());
    }
}

pub fn sparse_tables() -> impl Strategy<Value = Vec<Vec<f64>>> {
    let cell = prop_oneof![3 => Just(0.0), 3 => (1..6_u32).prop_map(f64::from), 1 => 0.1..900.0];
    (1..9_usize, 1..9_usize).prop_flat_map(move |(rows, columns)| {
        prop::collection::vec(prop::collection::vec(cell.clone(), columns), rows)
    })
}

pub fn weightings() -> impl Strategy<Value = Weighting> {
    let scheme = prop_oneof![
        Just(Scheme::Count),
        (0.3..1.0, prop_oneof![Just(1.0), 1.0..3.0]).prop_map(|(alpha, shift)| Scheme::Ppmi { alpha, shift }),
        prop::sample::select(vec![Tf::Raw, Tf::Log, Tf::Sklearn]).prop_map(Scheme::TfIdf),
    ];
    (scheme, prop_oneof![Just(0.0), 0.1..3.0]).prop_map(|(scheme, add_k)| Weighting { scheme, add_k })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_are_those_of_two_nested_loops(lines in prop::collection::vec(prop::collection::vec(0..6_usize, 1..130), 1..6), radius in 1..=50_usize) {
        let name = |id: usize| format!("w{id}");
        let corpus = corpus(&lines.iter().map(|line| line.iter().map(|&id| name(id)).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("\n\n"));
        let mut expected = [[0.0; 6]; 6];
        for line in &lines {
            for i in 0..line.len() {
                (0..line.len()).filter(|&j| j != i && j.abs_diff(i) <= radius).for_each(|j| expected[line[i]][line[j]] += 1.0);
            }
        }
        let count = |context| Pace::finish(Counts::of(&corpus, context, &Pace::unhurried())).unwrap();
let pairs = count(Context::Window(radius));
let documents = count(Context::Document);
        let present = || (0..6).filter_map(|id| Some((id, corpus.words.id(&name(id))?)));
        for (a, row) in present() {
            for (b, column) in present() {
                prop_assert_eq!(pairs.get(row, column), expected[a][b]);
                prop_assert_eq!(Context::Window(radius).meetings(&corpus, row, column).count() as f64, expected[a][b]);
            }
            for (document, line) in lines.iter().enumerate() {
                prop_assert_eq!(documents.get(row, document), line.iter().filter(|&&id| id == a).count() as f64);
            }
        }
    }

    #[test]
    fn the_operator_equals_the_dense_matrix(rows in sparse_tables(), weighting in weightings(), by_columns: bool) {
let pace = Pace::unhurried();
let axis = if by_columns { Axis::Columns } else { Axis::Rows };
        let matrix = Pace::finish(Weighted::new(table(&rows), weighting, &pace));
        let vector: Vec<f64> = (0..matrix.lengths(axis.other()).len()).map(|at| (at as f64).sin() + 0.3).collect();
        let dots = Pace::finish(matrix.dots(axis, &vector, &pace));
        for (index, (&length, dot)) in matrix.lengths(axis).iter().zip(dots).enumerate() {
            let line = matrix.line(axis, index);
            let close = |a: f64, b: f64| (a - b).abs() < 2e-5 * (1.0 + length);
            prop_assert!(close(length, line.iter().map(|x| x * x).sum::<f64>().sqrt()));
            prop_assert!(close(dot, line.iter().zip(&vector).map(|(x, y)| x * y).sum()));
        }
    }

    #[test]
    fn rankings_agree_with_scoring_every_pair(
        rows in sparse_tables(),
        weighting in weightings(),
        by_columns: bool,
        measure in prop::sample::select(vec![Measure::Cosine, Measure::Dot, Measure::Euclidean, Measure::Jaccard, Measure::Dice, Measure::JensenShannon]),
    ) {
let pace = Pace::unhurried();
let axis = if by_columns { Axis::Columns } else { Axis::Rows };
        let space = Space::Sparse(Rc::new(Pace::finish(Weighted::new(table(&rows), weighting, &pace))), axis);
        // So many are asked for that they are not scored again one by one.
        let ranked = Pace::finish(space.neighbours(0, measure, 1000, &pace)).unwrap();
        let non_zero = space.lengths().iter().filter(|&&length| length > 0.0).count();
        prop_assert_eq!(ranked.len(), if space.lengths()[0] > 0.0 { non_zero - 1 } else { 0 });
        for found in &ranked {
            let exact = measure.between(&space.vector(0), &space.vector(found.id)).unwrap();
            prop_assert!((found.score - exact).abs() < 1e-3 * (1.0 + exact.abs().max(space.lengths()[0])), "{} but {exact}", found.score);
        }
        let sign = if measure.is_distance() { 1.0 } else { -1.0 };
        prop_assert!(ranked.is_sorted_by_key(|found| (sign * found.score) as f32));
    }
}
