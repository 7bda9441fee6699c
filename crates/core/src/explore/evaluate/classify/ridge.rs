//! Ridge regression on tf-idf weights, or on the sums of word vectors that those weights give.
//!
//! Nested cross-validation needs fifteen fits: five without one fold, and ten without two. Each has a lane, with its own
//! idf. Conjugate gradients solve (XᵀX + λ)β = Xᵀy for all of them in the same passes over the text, and for every λ
//! too, since the systems of all λ have their residuals in the same directions (Jegerlehner 1996).

use super::super::embedding::zeros;
use super::super::{Embedding, FOLDS};
use super::Examples;
use crate::count::Counts;
use crate::lanes::Lanes;
use crate::weight::Sparse;
use crate::{Axis, Pace, Task};

/// How many values of λ are tried.
pub const PENALTIES: usize = 5;
/// A fit ends when its squared residual has shrunk to this share.
const TOLERANCE: f32 = 1e-9;
const MOST_STEPS: usize = 2000;
/// Examples times dimensions. In every lane, these take 32 MB.
const MOST_FEATURES: usize = 500_000;

/// The folds that each lane does without. The last lane is spare, and repeats the first.
#[rustfmt::skip]
pub const WITHOUT: [[usize; 2]; Lanes::COUNT] = [
    [0, 0], [1, 1], [2, 2], [3, 3], [4, 4],
    [0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4], [0, 0],
];

/// A few long documents want a small penalty. Many documents do not, and would take long to fit with one.
pub fn penalties(examples: usize) -> [f64; PENALTIES] {
    if examples < 1000 { [0.01, 0.1, 1.0, 10.0, 100.0] } else { [0.1, 1.0, 10.0, 100.0, 1000.0] }
}

/// Ten uses of a word say more than one, but not ten times as much.
pub fn damped(count: f64) -> f64 {
    1.0 + count.ln()
}

/// The matrix X of every lane, kept as its factors.
pub struct Design<'a> {
    embedding: Option<&'a Embedding>,
    /// Words by examples.
    damped: Sparse,
    idf: Vec<Lanes>,
    /// What takes each example's tf-idf to length 1.
    pub scales: Vec<Lanes>,
    /// What each example counts for in training.
    pub weights: Vec<Lanes>,
    /// The same as shares of 1.
    shares: Vec<Lanes>,
    /// The rows of XᵀX, for short vectors. Each costs a step, and after that steps cost next to nothing.
    gram: Vec<Vec<Lanes>>,
}

/// One target's regression under one penalty, in every lane.
pub struct Regression {
    /// What a word adds for each unit of its damped count, before the document's scale.
    pub words: Vec<Lanes>,
    pub intercept: Lanes,
    pub predictions: Vec<Lanes>,
}

impl<'a> Design<'a> {
    pub async fn new(
        counts: &Counts,
        examples: &Examples,
        embedding: Option<&'a Embedding>,
        pace: &Pace,
    ) -> Self {
        let mut design = Self::weighing(examples, embedding);
        let (words, count) = (counts.words.len(), examples.all.len());
        let mut columns = vec![usize::MAX; counts.contexts.len()];
        examples.all.iter().enumerate().for_each(|(at, example)| columns[example.document] = at);
        let mut squares = Sparse::new(count);
        for word in 0..words {
            design.add_word(counts, word, (examples, &columns), &mut squares);
            if word % 64 == 0 {
                pace.breathe().await;
            }
        }
        squares
            .add_product(Axis::Columns, &product(&design.idf, &design.idf), &mut design.scales, pace)
            .await;
        for scale in &mut design.scales {
            *scale = lanewise(&|lane| scale.as_array()[lane].sqrt().recip());
        }
        if let Some(embedding) = embedding {
            design.gram = design.gram_of(embedding, pace).await;
        }
        design
    }

    /// Empty for a sparse space. Few examples' features are written out, which saves a pass over all the vectors for each row.
    async fn gram_of(&self, embedding: &Embedding, pace: &Pace) -> Vec<Vec<Lanes>> {
        let dimensions = embedding.dimensions();
        let are_few = self.scales.len() * dimensions <= MOST_FEATURES;
        let mut rows = Vec::new();
        while let Some(column) = embedding.column(rows.len()) {
            let features = self.predict(&column, pace).await.predictions;
            rows.push(if are_few { features } else { self.gather(&features, pace).await });
            pace.report(Task::Score, rows.len(), dimensions).await;
        }
        if !are_few {
            return rows;
        }
        let mut gram = Vec::new();
        for features in &rows {
            let centred = self.centred(features);
            gram.push(rows.iter().map(|other| dot(&centred, other)).collect());
            pace.breathe().await;
        }
        gram
    }

    #[inline(never)]
    fn weighing(examples: &Examples, embedding: Option<&'a Embedding>) -> Self {
        let count = examples.all.len();
        let (mut weights, mut shares) = (zeros(count), zeros(count));
        for (lane, without) in WITHOUT.into_iter().enumerate() {
            let own = examples.weights(without);
            let total: f64 = own.iter().sum();
            for (at, weight) in own.into_iter().enumerate() {
                weights[at].set(lane, weight as f32);
                shares[at].set(lane, (weight / total) as f32);
            }
        }
        Self {
            embedding,
            damped: Sparse::new(count),
            idf: Vec::new(),
            scales: zeros(count),
            weights,
            shares,
            gram: Vec::new(),
        }
    }

    #[inline(never)]
    fn add_word(
        &mut self,
        counts: &Counts,
        word: usize,
        (examples, columns): (&Examples, &[usize]),
        squares: &mut Sparse,
    ) {
        let mut cells = Vec::new();
        let mut having = [0.0; FOLDS];
        for (document, count) in counts.row(word) {
            if let Some(example) = examples.all.get(columns[document]) {
                having[example.fold] += 1.0;
                cells.push((columns[document] as u32, damped(count) as f32));
            }
        }
        self.damped.push_row(word, &cells);
        cells.iter_mut().for_each(|cell| cell.1 *= cell.1);
        squares.push_row(word, &cells);
        let seen = |all: &[f64; FOLDS], lane: usize| {
            (0..FOLDS).filter(|fold| !WITHOUT[lane].contains(fold)).fold(1.0, |sum, fold| sum + all[fold])
        };
        self.idf.push(lanewise(&|lane| {
            (seen(&examples.fold_sizes, lane) / seen(&having, lane)).ln() as f32 + 1.0
        }));
    }

    /// Each word's damped count times its document's scale, in the mean training example.
    pub async fn means(&self, pace: &Pace) -> Vec<Lanes> {
        let mut means = zeros(self.idf.len());
        self.damped.add_product(Axis::Rows, &product(&self.shares, &self.scales), &mut means, pace).await;
        means
    }

    /// Xβ, with no intercept yet.
    pub async fn apply(&self, coefficients: &[Lanes], pace: &Pace) -> Regression {
        match self.embedding {
            Some(embedding) => self.predict(&embedding.project(coefficients, pace).await, pace).await,
            None => self.predict(coefficients, pace).await,
        }
    }

    /// The same from each word's value.
    async fn predict(&self, values: &[Lanes], pace: &Pace) -> Regression {
        let words = product(&self.idf, values);
        let mut sums = zeros(self.scales.len());
        self.damped.add_product(Axis::Columns, &words, &mut sums, pace).await;
        Regression { words, intercept: Lanes::default(), predictions: product(&sums, &self.scales) }
    }

    /// Xᵀ times the training examples' values, less their mean, which leaves the intercept free of the penalty.
    async fn gather(&self, values: &[Lanes], pace: &Pace) -> Vec<Lanes> {
        let mut sums = zeros(self.idf.len());
        self.damped
            .add_product(Axis::Rows, &product(&self.centred(values), &self.scales), &mut sums, pace)
            .await;
        let words = product(&sums, &self.idf);
        match self.embedding {
            Some(embedding) => embedding.sum(&words, pace).await,
            None => words,
        }
    }

    #[inline(never)]
    fn centred(&self, values: &[Lanes]) -> Vec<Lanes> {
        let mean = dot(values, &self.shares);
        let weighed = |(value, &weight): (&Lanes, &Lanes)| {
            Lanes::default().add_product(value.add_scaled(-1.0, mean), weight)
        };
        values.iter().zip(&self.weights).map(weighed).collect()
    }

    /// β for each penalty. This target is one of so many, for the sake of progress.
    pub async fn solve(
        &self,
        targets: &[Lanes],
        (done, all): (usize, usize),
        pace: &Pace,
    ) -> Vec<Vec<Lanes>> {
        let mut solver = Solver::new(self.gather(targets, pace).await);
        let mut progress = 0;
        for _ in 0..MOST_STEPS {
            let direction = &solver.systems[0].direction;
            let image = if self.gram.is_empty() {
                self.gather(&self.apply(direction, pace).await.predictions, pace).await
            } else {
                self.gram.iter().map(|row| dot(row, direction)).collect()
            };
            let left = solver.step(image, penalties(targets.len()));
            if left <= TOLERANCE {
                break;
            }
            progress = progress.max((100.0 * f64::from(left).ln() / f64::from(TOLERANCE).ln()) as usize);
            pace.report(Task::Score, 100 * done + progress, 100 * all).await;
        }
        solver.systems.into_iter().map(|system| system.solution).collect()
    }

    /// Makes the training examples' mean prediction their mean target.
    pub fn centre(&self, regression: &mut Regression, targets: &[Lanes]) {
        regression.intercept =
            dot(targets, &self.shares).add_scaled(-1.0, dot(&regression.predictions, &self.shares));
        regression.predictions.iter_mut().for_each(|each| *each = each.add_scaled(1.0, regression.intercept));
    }
}

type Scalars = [f32; Lanes::COUNT];

/// The system of one penalty.
struct System {
    solution: Vec<Lanes>,
    direction: Vec<Lanes>,
    /// Its residual, as a multiple of that of the least penalty.
    size: Scalars,
    /// What the last step multiplied that by.
    shrink: Scalars,
}

struct Solver {
    systems: Vec<System>,
    residual: Vec<Lanes>,
    squares: Scalars,
    at_first: Scalars,
    /// The last step's β over its α.
    memory: Scalars,
}

impl Solver {
    #[inline(never)]
    fn new(residual: Vec<Lanes>) -> Self {
        let squares = *dot(&residual, &residual).as_array();
        let ones = [1.0; Lanes::COUNT];
        let system = |_| System {
            solution: zeros(residual.len()),
            direction: residual.to_vec(),
            size: ones,
            shrink: ones,
        };
        let systems = (0..PENALTIES).map(system).collect();
        Self { systems, residual, squares, at_first: squares, memory: [0.0; Lanes::COUNT] }
    }

    /// Takes XᵀX times the first system's direction, and gives the largest share of a squared residual that is left.
    #[inline(never)]
    fn step(&mut self, mut image: Vec<Lanes>, penalties: [f64; PENALTIES]) -> f32 {
        let Self { systems, residual, squares, at_first, memory } = self;
        let one = lanewise(&|_| 1.0);
        blend(&mut image, one, lanewise(&|_| penalties[0] as f32), &systems[0].direction);
        let curvature = *dot(&systems[0].direction, &image).as_array();
        let is_open = |lane: usize, size: f32| size * size * squares[lane] > TOLERANCE * at_first[lane];
        let alpha = *lanewise(&|lane| if is_open(lane, 1.0) { squares[lane] / curvature[lane] } else { 0.0 })
            .as_array();
        blend(residual, one, lanewise(&|lane| -alpha[lane]), &image);
        let next = *dot(residual, residual).as_array();
        let beta =
            *lanewise(&|lane| if alpha[lane] > 0.0 { next[lane] / squares[lane] } else { 0.0 }).as_array();
        for (System { solution, direction, size, shrink }, penalty) in systems.iter_mut().zip(penalties) {
            if !(0..Lanes::COUNT).any(|lane| is_open(lane, size[lane])) {
                continue;
            }
            let excess = (penalty - penalties[0]) as f32;
            let damping = |lane: usize| 1.0 + alpha[lane] * (excess + memory[lane] * (1.0 - shrink[lane]));
            *shrink = *lanewise(&|lane| damping(lane).recip()).as_array();
            *size = *lanewise(&|lane| size[lane] * shrink[lane]).as_array();
            blend(solution, one, lanewise(&|lane| alpha[lane] * shrink[lane]), direction);
            let kept = lanewise(&|lane| beta[lane] * shrink[lane] * shrink[lane]);
            blend(direction, kept, lanewise(&|lane| size[lane]), residual);
        }
        *memory =
            *lanewise(&|lane| if alpha[lane] > 0.0 { beta[lane] / alpha[lane] } else { 0.0 }).as_array();
        *squares = next;
        // A lane with nothing to learn gives 0/0, which `max` passes over.
        (0..Lanes::COUNT).fold(0.0, |most, lane| (next[lane] / at_first[lane]).max(most))
    }
}

/// One copy of the loop serves every formula.
#[inline(never)]
pub fn lanewise(formula: &dyn Fn(usize) -> f32) -> Lanes {
    Lanes::from_fn(formula)
}

#[inline(never)]
fn product(a: &[Lanes], b: &[Lanes]) -> Vec<Lanes> {
    a.iter().zip(b).map(|(&a, &b)| Lanes::default().add_product(a, b)).collect()
}

/// Added up in stretches, since one long sum of `f32` would lose the digits that centring needs.
#[inline(never)]
fn dot(a: &[Lanes], b: &[Lanes]) -> Lanes {
    a.chunks(256).zip(b.chunks(256)).fold(Lanes::default(), |sum, (a, b)| {
        sum.add_scaled(1.0, a.iter().zip(b).fold(Lanes::default(), |sum, (&a, &b)| sum.add_product(a, b)))
    })
}

/// own = kept × own + added × other
#[inline(never)]
fn blend(own: &mut [Lanes], kept: Lanes, added: Lanes, other: &[Lanes]) {
    for (own, &other) in own.iter_mut().zip(other) {
        *own = Lanes::default().add_product(kept, *own).add_product(added, other);
    }
}

/// Takes each of `others` from its counterpart, which starts at zero.
#[inline(never)]
pub fn subtract(sums: &mut Vec<Vec<Lanes>>, others: &[Vec<Lanes>]) {
    for (at, other) in others.iter().enumerate() {
        sums.extend((at == sums.len()).then(|| zeros(other.len())));
        blend(&mut sums[at], lanewise(&|_| 1.0), lanewise(&|_| -1.0), other);
    }
}
