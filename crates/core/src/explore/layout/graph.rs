//! Every vector's nearest neighbours.

use super::NEIGHBOURS;
use crate::lanes::Lanes;
use crate::ranking::top;
use crate::space::{Clusters, Dense, dot, panel};
use crate::{Pace, Task};

/// A word is compared with about this many others: those in the clusters nearest to its own.
const CANDIDATES: usize = 5_000;

/// Cosines and rows, closest first.
pub type Near = Vec<(f32, usize)>;

pub struct Graph(pub Vec<Near>);

impl Graph {
    pub async fn of(units: &Dense, seed: u64, pace: &Pace) -> Self {
        let size = units.labels.len();
        let count = if size > CANDIDATES { size.isqrt() } else { 1 };
        let clusters = Clusters::find(units, count, 4, seed, pace).await;
        let members = clusters.members();
        let centres = &clusters.centres;
        let mut graph = vec![Near::new(); size];
        let mut done = 0;
        for (cluster, rows) in members.iter().enumerate() {
            let mut candidates = rows.clone();
            let closeness = (0..count).map(|other| dot(centres.row(cluster), centres.row(other)).into());
            for other in top(closeness, count).into_iter().filter(|&other| other != cluster) {
                if candidates.len() < CANDIDATES {
                    candidates.extend(&members[other]);
                }
            }
            for rows in rows.chunks(Lanes::COUNT) {
                let wanted = NEIGHBOURS.min(size / 4).max(2);
                for (&row, near) in rows.iter().zip(nearest(units, rows, &candidates, wanted, pace).await) {
                    graph[row] = near;
                }
                done += rows.len();
                pace.report(Task::Compare, done, size).await;
            }
        }
        Self(graph)
    }
}

/// For each of `rows`, the closest other candidates.
pub async fn nearest(
    units: &Dense,
    rows: &[usize],
    candidates: &[usize],
    count: usize,
    pace: &Pace,
) -> Vec<Near> {
    let mut found = Vec::new();
    for rows in rows.chunks(Lanes::COUNT) {
        let vectors: Vec<&[f32]> = rows.iter().map(|&row| units.row(row)).collect();
        let products = units.times_paced(candidates, &panel(&vectors, units.dimensions), pace).await;
        found.extend(closest(rows, candidates, &products, count));
    }
    found
}

#[inline(never)]
fn closest(rows: &[usize], candidates: &[usize], products: &[Lanes], count: usize) -> Vec<Near> {
    let mut found = vec![Near::new(); rows.len()];
    let mut floors = [f32::NEG_INFINITY; Lanes::COUNT];
    for (&candidate, products) in candidates.iter().zip(products) {
        for (lane, (&cosine, floor)) in products.as_array()[..rows.len()].iter().zip(&mut floors).enumerate()
        {
            if cosine > *floor && candidate != rows[lane] {
                let near = &mut found[lane];
                near.insert(near.partition_point(|other| other.0 >= cosine), (cosine, candidate));
                if near.len() > count {
                    *floor = near.pop().expect("one too many").0;
                }
            }
        }
    }
    found
}
