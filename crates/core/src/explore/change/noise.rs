//! Tells change from noise. Rare words move by chance alone, and so do words that come in bursts.

use crate::ranking::descending;
use crate::space::{mean, standard_deviation};

/// A word is compared with this many of the control's words that are about as frequent.
const PEERS: usize = 400;

#[derive(Clone, Copy)]
pub struct Movement {
    pub word: u32,
    pub uses: [u32; 2],
    /// 1 − cosine.
    pub distance: f64,
}

impl Movement {
    /// The harmonic mean of its two counts, since the rarer side sets the noise.
    pub fn evidence(&self) -> f64 {
        2.0 / self.uses.iter().map(|&uses| f64::from(uses).recip()).sum::<f64>()
    }
}

pub struct Excess {
    pub movement: Movement,
    /// How far it would move in shuffled text, and the spread of that.
    pub expected: f64,
    pub spread: f64,
    /// In spreads beyond what was expected.
    pub score: f64,
}

pub struct Judged {
    /// Those beyond the threshold first, by how much further they move than expected; then the rest by score.
    pub words: Vec<Excess>,
    /// The largest score of any word in any control.
    pub threshold: f64,
}

/// The controls' distances in order of evidence, as running sums of them and of their squares.
struct Noise {
    evidence: Vec<f64>,
    sums: Vec<[f64; 2]>,
}

impl Noise {
    fn new(controls: &[Vec<Movement>]) -> Self {
        let all = controls.concat();
        let order = descending(&all.iter().map(Movement::evidence).collect::<Vec<_>>());
        let mut sums = vec![[0.0; 2]];
        for distance in order.iter().map(|&at| all[at].distance) {
            let [sum, squares] = sums[sums.len() - 1];
            sums.push([sum + distance, squares + distance * distance]);
        }
        Self { evidence: order.iter().map(|&at| all[at].evidence()).collect(), sums }
    }

    /// The mean and the spread among words with about as much evidence.
    fn around(&self, movement: &Movement) -> (f64, f64) {
        let count = PEERS.min(self.evidence.len());
        let middle = self.evidence.partition_point(|&other| other > movement.evidence());
        let start = middle.saturating_sub(count / 2).min(self.evidence.len() - count);
        let [mean, square] =
            [0, 1].map(|at| (self.sums[start + count][at] - self.sums[start][at]) / count as f64);
        (mean, (square - mean * mean).max(1e-6).sqrt())
    }

    fn standard(&self, movement: &Movement) -> f64 {
        let (mean, spread) = self.around(movement);
        (movement.distance - mean) / spread
    }

    /// A word that moves more than its peers in the controls too, or less steadily, is expected to here.
    fn excess<'a>(&self, movement: Movement, controls: impl Iterator<Item = &'a Vec<Movement>>) -> Excess {
        let itself = |control: &'a Vec<Movement>| {
            Some(&control[control.binary_search_by_key(&movement.word, |each| each.word).ok()?])
        };
        let own: Vec<f64> = controls.filter_map(itself).map(|itself| self.standard(itself)).collect();
        let (usual, spread) = self.around(&movement);
        // `max` also stands in for the NaN of too few controls.
        let expected = usual + spread * mean(&own).max(0.0);
        let spread = spread * standard_deviation(&own).max(1.0);
        Excess { movement, expected, spread, score: (movement.distance - expected) / spread }
    }
}

/// The controls must hold some words.
pub fn judge(real: Vec<Movement>, controls: &[Vec<Movement>]) -> Judged {
    let noise = Noise::new(controls);
    let mut threshold = 0.0_f64;
    for (at, control) in controls.iter().enumerate() {
        let others = || controls[..at].iter().chain(&controls[at + 1..]);
        threshold =
            control.iter().map(|&movement| noise.excess(movement, others()).score).fold(threshold, f64::max);
    }
    let mut words: Vec<Excess> =
        real.into_iter().map(|movement| noise.excess(movement, controls.iter())).collect();
    // The score only says that a move is real. Ranking by it would put the commonest words first.
    let rank = |word: &Excess| {
        if word.score > threshold { word.movement.distance - word.expected } else { word.score - threshold }
    };
    words.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    Judged { words, threshold }
}
