//! UMAP (McInnes, Healy and Melville 2018), with the curve 1 / (1 + d²).
//!
//! Written here because the libraries' loops can be neither paused nor, on their threads, repeated exactly.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::graph::Near;
use super::{Graph, Place};
use crate::{Pace, Task};

const REPELLERS: usize = 5;
const START_RADIUS: f32 = 10.0;
const LONGEST_STEP: f32 = 4.0;
const EDGES_PER_REPORT: usize = 1 << 15;

struct Edge {
    ends: [u32; 2],
    /// The share of epochs in which it pulls.
    weight: f32,
    owed: f32,
}

/// Moves `places`, which start as principal components, until neighbours are side by side.
pub async fn umap(graph: &Graph, mut places: Vec<Place>, seed: u64, pace: &Pace) -> Vec<Place> {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
    let radius = places.as_flattened().iter().fold(1e-6, |radius: f32, x| radius.max(x.abs()));
    for x in places.as_flattened_mut() {
        *x = *x * START_RADIUS / radius + random.random_range(-0.01..0.01);
    }
    let mut edges = Vec::new();
    for (row, near) in graph.0.iter().enumerate() {
        edges.extend(edges_of(row, near));
        if row % 256 == 0 {
            pace.breathe().await;
        }
    }
    let epochs = if places.len() > 10_000 { 200 } else { 500 };
    for epoch in 0..epochs {
        for edges in edges.chunks_mut(EDGES_PER_REPORT) {
            pull(edges, &mut places, 1.0 - epoch as f32 / epochs as f32, &mut random);
            pace.report(Task::Lay, epoch, epochs).await;
        }
    }
    rein_in(&mut places);
    places
}

/// Small groups drift far off, which means nothing, and would leave the rest a speck in the middle of the map.
fn rein_in(places: &mut [Place]) {
    for axis in 0..2 {
        let mut sorted: Vec<f32> = places.iter().map(|place| place[axis]).collect();
        sorted.sort_unstable_by(f32::total_cmp);
        let outer = sorted.len() / 50;
        let (Some(&low), Some(&high)) = (sorted.get(outer), sorted.iter().nth_back(outer)) else { return };
        let margin = 0.15 * (high - low) + f32::EPSILON;
        for x in places.iter_mut().map(|place| &mut place[axis]) {
            let inside = x.clamp(low, high);
            *x = inside + margin * (*x - inside) / (margin + (*x - inside).abs());
        }
    }
}

/// The nearest neighbour weighs 1, and the others fade at the rate that makes the weights sum to log₂ k.
#[inline(never)]
fn edges_of(row: usize, near: &Near) -> Vec<Edge> {
    let weight = |cosine: f32, scale: f32| ((cosine - near[0].0) / scale).exp();
    let wanted = (near.len() as f32 + 1.0).log2();
    let mut low = 1e-4_f32;
    let mut high = 10.0_f32;
    for _ in 0..14 {
        let middle = (low * high).sqrt();
        let is_wide = near.iter().map(|other| weight(other.0, middle)).sum::<f32>() > wanted;
        *(if is_wide { &mut high } else { &mut low }) = middle;
    }
    let edge = |&(cosine, other): &(f32, usize)| Edge {
        ends: [row as u32, other as u32],
        weight: weight(cosine, high),
        owed: 0.0,
    };
    near.iter().map(edge).collect()
}

#[inline(never)]
fn pull(edges: &mut [Edge], places: &mut [Place], rate: f32, random: &mut Xoshiro128PlusPlus) {
    let step = |from: Place, to: Place, force: fn(f32) -> f32| {
        let gap = [from[0] - to[0], from[1] - to[1]];
        let force = force(gap[0] * gap[0] + gap[1] * gap[1]);
        gap.map(|x| (force * x).clamp(-LONGEST_STEP, LONGEST_STEP) * rate)
    };
    let moved = |place: Place, by: Place, sign: f32| [place[0] + sign * by[0], place[1] + sign * by[1]];
    for edge in edges {
        edge.owed += edge.weight;
        if edge.owed < 1.0 {
            continue;
        }
        edge.owed -= 1.0;
        let [from, to] = edge.ends.map(|end| end as usize);
        let attraction = step(places[from], places[to], |square| -2.0 / (1.0 + square));
        places[to] = moved(places[to], attraction, -1.0);
        let start = places[from];
        let mut place = moved(start, attraction, 1.0);
        for _ in 0..REPELLERS {
            let other = places[random.random_range(0..places.len() as u32) as usize];
            place = moved(place, step(start, other, |square| 2.0 / ((0.001 + square) * (1.0 + square))), 1.0);
        }
        places[from] = place;
    }
}
