//! Groups unit vectors by their cosines: spherical k-means.

use std::rc::Rc;

use super::batch::panel;
use super::{Dense, dot};
use crate::lanes::Lanes;
use crate::{Pace, Shuffler};

pub struct Clusters {
    /// At length 1.
    pub centres: Dense,
    /// Each row's cluster.
    pub of: Vec<usize>,
    /// The mean cosine of a row with its centre.
    pub tightness: f64,
}

impl Clusters {
    /// Starts from `count` rows drawn at random, and stops when nothing moves or after `rounds`.
    pub async fn find(units: &Dense, count: usize, rounds: usize, seed: u64, pace: &Pace) -> Self {
        let size = units.labels.len();
        let rows: Vec<usize> = (0..size).collect();
        let mut centres: Vec<Vec<f32>> = Shuffler::new(seed)
            .draw(&mut rows.clone(), count)
            .iter()
            .map(|&row| units.row(row).into())
            .collect();
        let mut of = Vec::new();
        let mut tightness = 0.0;
        for _ in 0..rounds {
            let mut closest = vec![(f32::NEG_INFINITY, 0); size];
            for (group, some) in centres.chunks(Lanes::COUNT).enumerate() {
                let products = units.times_paced(&rows, &panel(some, units.dimensions), pace).await;
                keep_closest(&mut closest, &products, group * Lanes::COUNT, some.len());
            }
            tightness = closest.iter().map(|closest| f64::from(closest.0)).sum::<f64>() / size as f64;
            let before = std::mem::replace(&mut of, closest.iter().map(|closest| closest.1).collect());
            if before == of {
                break;
            }
            recentre(&mut centres, units, &of);
        }
        let names = (0..count).map(|at| at.to_string()).collect();
        Self { centres: Dense::new(Rc::new(names), units.dimensions, centres.concat()), of, tightness }
    }

    pub fn members(&self) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.centres.labels.len()];
        self.of.iter().enumerate().for_each(|(row, &cluster)| members[cluster].push(row));
        members
    }
}

#[inline(never)]
fn keep_closest(closest: &mut [(f32, usize)], products: &[Lanes], first: usize, lanes: usize) {
    for (closest, products) in closest.iter_mut().zip(products) {
        for (lane, &product) in products.as_array()[..lanes].iter().enumerate() {
            if product > closest.0 {
                *closest = (product, first + lane);
            }
        }
    }
}

#[inline(never)]
fn recentre(centres: &mut [Vec<f32>], units: &Dense, of: &[usize]) {
    let mut sums = vec![vec![0.0; units.dimensions]; centres.len()];
    for (row, &cluster) in of.iter().enumerate() {
        sums[cluster].iter_mut().zip(units.row(row)).for_each(|(sum, x)| *sum += x);
    }
    for (centre, sum) in centres.iter_mut().zip(sums) {
        let length = dot(&sum, &sum).sqrt();
        if length > 0.0 {
            *centre = sum.iter().map(|x| x / length).collect();
        }
    }
}
