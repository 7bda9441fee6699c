//! Tables small enough to work by hand.

use crate::Shuffler;
use crate::count::Counts;
use crate::ranking::top;
use crate::text::is_function_word_in;

const SIZE: usize = 4;
const CANDIDATES: usize = 30;

pub fn random_table(shuffler: &mut Shuffler) -> Counts {
    let mut words = ["apple", "bread", "coffee", "garden", "kitten", "letter", "river", "train"];
    let mut contexts = ["cold", "fresh", "green", "long", "old", "small", "sweet", "warm"];
    let mut cells =
        [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 2.0, 2.0, 2.0, 3.0, 3.0, 4.0, 5.0, 6.0, 8.0, 9.0];
    let rows = shuffler.draw(&mut cells, SIZE * SIZE).chunks(SIZE).map(Vec::from).collect::<Vec<_>>();
    Counts::from_rows(
        shuffler.draw(&mut words, SIZE).iter().collect(),
        shuffler.draw(&mut contexts, SIZE).iter().collect(),
        rows,
    )
}

/// Some frequent words, against contexts that they have.
pub fn table_within(counts: &Counts, shuffler: &mut Shuffler) -> Counts {
    let is_small = counts.words.len() <= CANDIDATES;
    let mut rows: Vec<usize> = (0..counts.words.len())
        .filter(|&row| is_small || !is_function_word_in(&counts.words, counts.words.get(row)))
        .take(CANDIDATES)
        .collect();
    let rows = shuffler.draw(&mut rows, SIZE);
    let shared = |column: usize| rows.iter().map(|&row| counts.get(row, column).min(2.0)).sum::<f64>();
    let mut columns: Vec<usize> =
        rows.iter().flat_map(|&row| counts.row(row).take(2_000).map(|cell| cell.0)).collect();
    columns.sort_unstable();
    columns.dedup();
    // In a corpus the commonest contexts fill every cell, with numbers too large to be pleasant.
    columns.retain(|&column| is_small || rows.iter().all(|&row| counts.get(row, column) <= 12.0));
    let mut best: Vec<usize> =
        top(columns.iter().map(|&column| shared(column)), if is_small { 6 } else { 400 })
            .into_iter()
            .map(|at| columns[at])
            .collect();
    counts.select(rows, shuffler.draw(&mut best, SIZE))
}
