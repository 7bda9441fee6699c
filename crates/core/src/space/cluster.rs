//! Groups unit vectors by their cosines: spherical k-means.

use std::rc::Rc;

use super::batch::panel;
use super::{Dense, dot, inner};
use crate::lanes::Lanes;
use crate::ranking::{descending, top};
use crate::{Pace, Shuffler, Task};

const MOST_BREATHS: u64 = 12;
const MOST_ROUNDS: usize = 40;
/// The multiplications in one round of all breaths together: a second or two for the whole search.
const AFFORDABLE: u64 = 300_000_000;
/// Rows whose cosine is nearer to 1 than this are the same but for rounding.
const SAME: f32 = 1e-5;

/// A row of a cluster.
#[derive(Clone, Copy)]
pub struct Member {
    pub row: usize,
    /// With its own centre.
    pub cosine: f64,
    /// The next closest centre, and the cosine with that.
    pub rival: Option<(usize, f64)>,
}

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
        let mut rows: Vec<usize> = (0..units.labels.len()).collect();
        let centres =
            Shuffler::new(seed).draw(&mut rows, count).iter().map(|&row| units.row(row).into()).collect();
        Self::settle(units, centres, rounds, None, pace).await
    }

    /// For many clusters, where a random start would split some true groups and merge others. It starts from rows that
    /// are spread apart. Then, as in Fritzke's breathing k-means, it adds some centres, takes the least useful away,
    /// and keeps the result if that is tighter. There are no more clusters than distinct rows.
    pub async fn search(units: &Dense, count: usize, seed: u32, pace: &Pace) -> Self {
        let round = units.labels.len() as u64 * units.dimensions as u64 * count.max(Lanes::COUNT) as u64;
        let breaths = (AFFORDABLE / round).min(MOST_BREATHS) as usize;
        let progress = |done: usize| Some((done * MOST_ROUNDS, (1 + breaths) * MOST_ROUNDS));
        let mut random = Shuffler::new(seed.into());
        let mut centres = spread(units, None, count, &mut random, pace).await;
        if centres.is_empty() {
            centres.push(units.row(0).into());
        }
        let mut best = Self::settle(units, centres, MOST_ROUNDS, progress(0), pace).await;
        for breath in 1..=breaths {
            let mut centres = best.centres_but(&[]);
            let added = spread(units, Some(&best), 2 + count / 10, &mut random, pace).await;
            let spare = added.len();
            centres.extend(added);
            let grown = Self::settle(units, centres, MOST_ROUNDS / 4, None, pace).await;
            let centres = grown.centres_but(&least_useful(&grown.central_first(units, pace).await, spare));
            let found = Self::settle(units, centres, MOST_ROUNDS, progress(breath), pace).await;
            if found.tightness > best.tightness {
                best = found;
            }
        }
        best
    }

    fn centres_but(&self, unwanted: &[usize]) -> Vec<Vec<f32>> {
        let kept = (0..self.centres.labels.len()).filter(|cluster| !unwanted.contains(cluster));
        kept.map(|cluster| self.centres.row(cluster).into()).collect()
    }

    /// Lloyd's rounds. `progress` is the rounds done before, and in all.
    async fn settle(
        units: &Dense,
        mut centres: Vec<Vec<f32>>,
        rounds: usize,
        progress: Option<(usize, usize)>,
        pace: &Pace,
    ) -> Self {
        let size = units.labels.len();
        let rows: Vec<usize> = (0..size).collect();
        let mut of = Vec::new();
        let mut tightness = 0.0;
        for round in 0..rounds {
            if let Some((done, total)) = progress {
                pace.report(Task::Cluster, done + round, total).await;
            }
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
        let names = (0..centres.len()).map(|at| at.to_string()).collect();
        Self { centres: Dense::new(Rc::new(names), units.dimensions, centres.concat()), of, tightness }
    }

    pub fn members(&self) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.centres.labels.len()];
        self.of.iter().enumerate().for_each(|(row, &cluster)| members[cluster].push(row));
        members
    }

    /// Each cluster's rows, the closest to its centre first. A row of zeros belongs nowhere.
    pub async fn central_first(&self, units: &Dense, pace: &Pace) -> Vec<Vec<Member>> {
        let mut all = Vec::new();
        for rows in self.members() {
            let mut members = Vec::new();
            for row in rows.into_iter().filter(|&row| units.lengths[row] > 0.0) {
                members.push(self.member(units, row));
                if members.len() % 64 == 1 {
                    pace.breathe().await;
                }
            }
            let cosines: Vec<f64> = members.iter().map(|member| member.cosine).collect();
            all.push(descending(&cosines).into_iter().map(|at| members[at]).collect());
        }
        all
    }

    #[inline(never)]
    fn member(&self, units: &Dense, row: usize) -> Member {
        let cosine = |cluster: usize| f64::from(dot(units.row(row), self.centres.row(cluster)).min(1.0));
        let others = (0..self.centres.labels.len()).filter(|&cluster| cluster != self.of[row]);
        let rival =
            others.map(|cluster| (cluster, cosine(cluster))).reduce(|a, b| if b.1 > a.1 { b } else { a });
        Member { row, cosine: cosine(self.of[row]), rival }
    }
}

/// The mean cosine between two of these unit rows. The square of their sum is all such cosines and a 1 for each row.
pub fn cohesion(units: &Dense, rows: &[usize]) -> Option<f64> {
    let mut sum = vec![0.0; units.dimensions];
    for &row in rows {
        sum.iter_mut().zip(units.row(row)).for_each(|(sum, &x)| *sum += f64::from(x));
    }
    let count = rows.len() as f64;
    (rows.len() > 1).then(|| (inner(&sum, &sum) - count) / (count * (count - 1.0)))
}

/// The clusters whose rows would lose least by going to their rivals.
fn least_useful(clusters: &[Vec<Member>], count: usize) -> Vec<usize> {
    let loss = |member: &Member| member.rival.map_or(0.0, |rival| member.cosine - rival.1);
    let mut losses: Vec<f64> = clusters.iter().map(|members| members.iter().map(loss).sum()).collect();
    let mut chosen = Vec::new();
    for _ in 0..count {
        let least = top(losses.iter().map(|loss| -loss), 1)[0];
        chosen.push(least);
        losses[least] = f64::INFINITY;
        // Two halves of one group each look spare, but only while the other stays.
        if let Some((rival, _)) = clusters[least].first().and_then(|member| member.rival) {
            losses[rival] += clusters[rival].len() as f64;
        }
    }
    chosen
}

/// Up to `count` more centres, by greedy k-means++. Rows are drawn in proportion to their gap from the centres so far,
/// sixteen at a time, and the one that closes the gaps most is the next centre.
async fn spread(
    units: &Dense,
    before: Option<&Clusters>,
    count: usize,
    random: &mut Shuffler,
    pace: &Pace,
) -> Vec<Vec<f32>> {
    let rows: Vec<usize> = (0..units.labels.len()).collect();
    let gap = |&row: &usize| match before {
        _ if units.lengths[row] == 0.0 => 0.0,
        Some(before) => gap_at(dot(units.row(row), before.centres.row(before.of[row]))),
        None => gap_at(-1.0),
    };
    let mut gaps: Vec<f32> = rows.iter().map(gap).collect();
    let mut centres = Vec::new();
    while centres.len() < count {
        let candidates: Vec<&[f32]> =
            draw_by_gap(&gaps, random).into_iter().map(|row| units.row(row)).collect();
        if candidates.is_empty() {
            break;
        }
        let products = units.times_paced(&rows, &panel(&candidates, units.dimensions), pace).await;
        centres.push(candidates[close_gaps(&mut gaps, &products)].into());
    }
    centres
}

fn gap_at(cosine: f32) -> f32 {
    if 1.0 - cosine < SAME { 0.0 } else { 1.0 - cosine }
}

/// A row for each lane, or none once there is no gap.
#[inline(never)]
fn draw_by_gap(gaps: &[f32], random: &mut Shuffler) -> Vec<usize> {
    const STEPS: usize = 1 << 30;
    let mut total = 0.0;
    let add = |&gap: &f32| {
        total += f64::from(gap);
        total
    };
    let sums: Vec<f64> = gaps.iter().map(add).collect();
    let draw = |_| {
        let point = total * random.below(STEPS) as f64 / STEPS as f64;
        sums.partition_point(|&sum| sum <= point)
    };
    (0..if total > 0.0 { Lanes::COUNT } else { 0 }).map(draw).collect()
}

/// Makes a centre of the lane that leaves the least gap, and says which it was.
#[inline(never)]
fn close_gaps(gaps: &mut [f32], products: &[Lanes]) -> usize {
    let mut left = [0.0; Lanes::COUNT];
    for (gap, products) in gaps.iter().zip(products) {
        for (left, product) in left.iter_mut().zip(products.as_array()) {
            *left += f64::from(gap.min(1.0 - product));
        }
    }
    let best = (0..Lanes::COUNT).fold(0, |best, lane| if left[lane] < left[best] { lane } else { best });
    for (gap, products) in gaps.iter_mut().zip(products) {
        *gap = gap.min(gap_at(products.as_array()[best]));
    }
    best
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
