//! Lays tens of thousands of unit vectors out on a page.

mod graph;
mod pca;
mod umap;

pub use graph::{Graph, nearest};
pub use pca::principal_components;
pub use umap::umap;

use crate::space::Dense;

pub type Place = [f32; 2];

/// How many neighbours a layout tries to keep, and is judged by.
pub const NEIGHBOURS: usize = 15;
pub const JUDGED_WORDS: usize = 200;

/// Of some words' nearest neighbours in the space, the share that are also their nearest on the page.
pub async fn neighbours_kept(units: &Dense, places: &[Place], pace: &crate::Pace) -> Option<f64> {
    // In a small crowd nearly everyone is a neighbour, and the share would say nothing.
    let count = NEIGHBOURS.min(places.len() / 4);
    let judged: Vec<usize> = (0..places.len()).step_by(1 + places.len() / JUDGED_WORDS).collect();
    let all: Vec<usize> = (0..places.len()).collect();
    let mut kept = 0;
    for (&row, near) in judged.iter().zip(graph::nearest(units, &judged, &all, count, pace).await) {
        let on_page = nearest_on_page(places, row, count);
        kept += near.iter().filter(|(_, other)| on_page.contains(other)).count();
        pace.breathe().await;
    }
    (count > 0).then(|| kept as f64 / (count * judged.len()) as f64)
}

#[inline(never)]
fn nearest_on_page(places: &[Place], row: usize, count: usize) -> Vec<usize> {
    let [x, y] = places[row];
    let closeness = places.iter().map(|place| f64::from(-(place[0] - x).powi(2) - (place[1] - y).powi(2)));
    crate::ranking::top(closeness, count + 1)
}
