use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tesguino_core::space::Measure;
use tesguino_core::svd::Svd;
use tesguino_core::weight::{Weighted, Weighting};
use tesguino_core::{Axis, Pace};

use crate::counting::{sparse_tables, weightings};
use crate::{seeded, table};

fn decompose(rows: &[Vec<f64>], weighting: Weighting, rank: usize) -> Option<(Weighted, Svd, Svd)> {
    let pace = Pace::unhurried();
    let matrix = Pace::finish(Weighted::new(table(rows), weighting, &pace));
    let left = Pace::finish(Svd::of(&matrix, rank, &pace)).ok()?;
    let right = Pace::finish(left.other_side(&matrix, &pace));
    Some((matrix, left, right))
}

fn worst_rebuilt_cell((matrix, left, right): &(Weighted, Svd, Svd)) -> f64 {
    let (rows, columns) = matrix.counts().shape();
    let error = |row, column| {
        (left.terms(right, row, column).map(|term| term.product).sum::<f64>()
            - matrix.formula.cell(row, column))
        .abs()
    };
    (0..rows).flat_map(|row| (0..columns).map(move |column| error(row, column))).fold(0.0, f64::max)
        / left.values[0]
}

#[test]
fn a_large_matrix_of_low_rank_gives_that_rank() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (rows, columns, rank) in [(400, 300, 3), (170, 900, 21), (200, 200, 1)] {
        let patterns: Vec<Vec<f64>> =
            (0..rank).map(|_| (0..columns).map(|_| random.random_range(0..4_u8).into()).collect()).collect();
        let numbers: Vec<Vec<f64>> = (0..rows)
            .map(|row| patterns[row % rank].iter().map(|x| x * (1 + row % 5) as f64).collect())
            .collect();
        let found = decompose(&numbers, Weighting::COUNTS, 50).unwrap();
        assert_eq!((found.1.values.len(), found.1.complete), (rank, true));
        assert!(worst_rebuilt_cell(&found) < 1e-5);
    }
}

#[test]
fn equal_singular_values_are_all_found() {
    let diagonal: Vec<Vec<f64>> = (0..500)
        .map(|row| {
            (0..500)
                .map(|column| {
                    if row != column {
                        0.0
                    } else if row < 40 {
                        3.0
                    } else {
                        1.0
                    }
                })
                .collect()
        })
        .collect();
    let (_, svd, _) = decompose(&diagonal, Weighting::COUNTS, 50).unwrap();
    let expected = |at: usize| if at < 40 { 3.0 } else { 1.0 };
    assert_eq!(svd.values.len(), 50);
    assert!(
        svd.values.iter().enumerate().all(|(at, value)| (value - expected(at)).abs() < 1e-3),
        "{:?}",
        svd.values
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn all_dimensions_rebuild_the_matrix(rows in sparse_tables(), weighting in weightings()) {
        let Some(found) = decompose(&rows, weighting, 50) else { return Ok(()) };
        prop_assert!(worst_rebuilt_cell(&found) < 1e-5);
        prop_assert!(found.1.values.is_sorted_by(|a, b| a >= b));
    }

    #[test]
    fn a_document_folds_in_onto_itself(rows in sparse_tables(), rank in 1..5_usize, power in 0.0..1.0) {
        let Some((matrix, left, right)) = decompose(&rows, Weighting::COUNTS, 50) else { return Ok(()) };
        let own = right.row(0, rank, power);
        let mut folded = vec![0.0; own.len()];
        for (row, weight) in matrix.line(Axis::Columns, 0).into_iter().enumerate() {
            folded.iter_mut().zip(left.fold_in(row, rank, power)).for_each(|(sum, x)| *sum += weight * x);
        }
        prop_assert!(Measure::Cosine.between(&own, &folded).is_none_or(|cosine| cosine > 0.999));
    }
}
