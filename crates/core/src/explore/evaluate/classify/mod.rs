//! Predicts each document's group or rating from its words, with a model that was fitted to the other folds.
//!
//! A rating is one ridge regression. Groups have one each, to 1 for its documents and 0 for the rest, and the highest
//! score wins. The model is linear in the words, so a score is exactly the sum of what each word adds.

mod examples;
mod ridge;

pub use examples::{Example, Examples, Question};
use ridge::{Design, PENALTIES, Regression, WITHOUT, damped, lanewise, penalties, subtract};
use serde::Serialize;

use super::{Embedding, FOLDS};
use crate::count::{Context, Counts};
use crate::lanes::Lanes;
use crate::ranking::descending;
use crate::text::Corpus;
use crate::{Footprint, Pace, Result};

/// What is kept of a regression: the five lanes that are tested.
struct Fit {
    /// For each word, a number for each fold.
    words: Vec<f32>,
    intercepts: [f32; FOLDS],
    /// Each example's, from the lane that did without it.
    predictions: Vec<f32>,
}

pub struct Classified {
    pub examples: Examples,
    /// The penalty that each fold's training part chose.
    pub penalties: [f64; FOLDS],
    /// The share of the examples' words that have a vector.
    pub coverage: f64,
    /// For each target, a fit for each penalty.
    fits: Vec<Fit>,
    chosen: [usize; FOLDS],
    scales: Vec<f32>,
    /// What the mean training example has of each word, for each fold.
    means: Vec<f32>,
    /// Ratings are fitted on a scale from 0 to 1, for the sake of `f32`. This is that scale's start and length.
    range: [f64; 2],
}

/// A score, or the lead of one group's over another's, as a sum.
pub struct Account {
    /// What the mean training example gets.
    pub start: f64,
    /// The document's words, with the strongest first.
    pub pushes: Vec<Push>,
    /// What it gets for lacking the other words.
    pub lacking: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Push {
    pub word: String,
    pub count: f64,
    /// What it adds by weighing more here than in the mean training example, or less.
    pub push: f64,
    pub weighs_less: bool,
}

impl Classified {
    /// With no embedding, the features are the tf-idf weights themselves.
    pub async fn new(
        corpus: &Corpus,
        examples: Examples,
        embedding: Option<&Embedding>,
        pace: &Pace,
    ) -> Result<Self> {
        let counts = Counts::of(corpus, Context::Document, pace).await?;
        let design = Design::new(&counts, &examples, embedding, pace).await;
        let mut classified = Self::unfitted(corpus, examples, embedding, &design);
        classified.means = tested_lanes(&design.means(pace).await);
        // The second of two groups scores what the first leaves of 1.
        let count = Some(classified.examples.groups.len()).filter(|&groups| groups > 2).unwrap_or(1);
        let mut errors = [[0.0; PENALTIES]; FOLDS];
        // The groups' targets add up to 1, so their coefficients add up to 0, which gives the last group's.
        let (solved, mut last) = ((count - 1).max(1), Vec::new());
        for target in 0..count {
            let targets = classified.targets(target);
            let solutions = if target < solved {
                design.solve(&targets, (target, solved), pace).await
            } else {
                std::mem::take(&mut last)
            };
            subtract(&mut last, &solutions);
            for coefficients in solutions {
                classified.keep(design.apply(&coefficients, pace).await, &design, &targets, &mut errors);
            }
        }
        classified.choose(&errors);
        Ok(classified)
    }

    #[inline(never)]
    fn unfitted(corpus: &Corpus, examples: Examples, embedding: Option<&Embedding>, design: &Design) -> Self {
        let (mut low, mut high, mut scales) = (f64::INFINITY, f64::NEG_INFINITY, Vec::new());
        for (example, scale) in examples.all.iter().zip(&design.scales) {
            (low, high) = (low.min(example.target), high.max(example.target));
            scales.push(scale.as_array()[example.fold]);
        }
        let mut covered = 0.0;
        for (word, &count) in corpus.counts.iter().enumerate() {
            covered += if embedding.is_none_or(|embedding| embedding.has(word)) { count.into() } else { 0.0 };
        }
        Self {
            range: if examples.groups.is_empty() { [low, high - low] } else { [0.0, 1.0] },
            coverage: covered / corpus.stream.len() as f64,
            penalties: [0.0; FOLDS],
            chosen: [0; FOLDS],
            fits: Vec::new(),
            means: Vec::new(),
            examples,
            scales,
        }
    }

    #[inline(never)]
    fn targets(&self, group: usize) -> Vec<Lanes> {
        let value = |target: f64| match self.examples.groups.len() {
            0 => (target - self.range[0]) / self.range[1],
            _ => f64::from(target == group as f64),
        };
        self.examples.all.iter().map(|example| lanewise(&|_| value(example.target) as f32)).collect()
    }

    /// A lane without two folds is checked on each of them, for the sake of the other's choice of penalty.
    #[inline(never)]
    fn keep(&mut self, mut regression: Regression, design: &Design, targets: &[Lanes], errors: &mut Errors) {
        design.centre(&mut regression, targets);
        let mut fit =
            Fit { words: tested_lanes(&regression.words), intercepts: [0.0; FOLDS], predictions: Vec::new() };
        fit.intercepts.copy_from_slice(&regression.intercept.as_array()[..FOLDS]);
        for (at, Example { fold, .. }) in self.examples.all.iter().enumerate() {
            let predictions = regression.predictions[at].as_array();
            fit.predictions.push(predictions[*fold]);
            for (&[a, b], prediction) in WITHOUT.iter().zip(predictions) {
                if a != b && (a == *fold || b == *fold) {
                    let (other, miss) = (a + b - fold, f64::from(prediction - targets[at].as_array()[0]));
                    errors[other][self.fits.len() % PENALTIES] -=
                        f64::from(design.weights[at].as_array()[other]) * miss * miss;
                }
            }
        }
        self.fits.push(fit);
    }

    #[inline(never)]
    fn choose(&mut self, errors: &Errors) {
        for (fold, errors) in errors.iter().enumerate() {
            self.chosen[fold] = descending(errors)[0];
            self.penalties[fold] = penalties(self.scales.len())[self.chosen[fold]];
        }
    }

    /// The fit that tests an example for a group, and the offset and factor that make a score of what it gives.
    fn fit(&self, at: usize, group: usize) -> (&Fit, [f64; 2]) {
        let chosen = self.chosen[self.examples.all[at].fold];
        match self.fits.get(group * PENALTIES + chosen) {
            Some(fit) => (fit, self.range),
            None => (&self.fits[chosen], [1.0, -1.0]),
        }
    }

    /// An example's score for each group, or its one rating.
    pub fn scores(&self, at: usize) -> Vec<f64> {
        let score = |group| {
            let (fit, [offset, factor]) = self.fit(at, group);
            offset + factor * f64::from(fit.predictions[at])
        };
        (0..self.examples.groups.len().max(1)).map(score).collect()
    }

    pub fn guesses(&self) -> Vec<f64> {
        let guess = |at| match self.scores(at)[..] {
            [rating] => rating,
            ref scores => descending(scores)[0] as f64,
        };
        (0..self.examples.all.len()).map(guess).collect()
    }

    /// The best-scoring group that an example is not in, and its lead over the right one. For a rating, the error's size.
    pub fn rival(&self, at: usize) -> (Option<usize>, f64) {
        let (scores, target) = (self.scores(at), self.examples.all[at].target);
        match descending(&scores)
            .into_iter()
            .find(|&group| group as f64 != target)
            .filter(|_| scores.len() > 1)
        {
            Some(rival) => (Some(rival), scores[rival] - scores[target as usize]),
            None => (None, (scores[0] - target).abs()),
        }
    }

    /// Why an example got its rating, or why its own group is ahead of its rival or behind it.
    pub fn account(&self, corpus: &Corpus, at: usize) -> Account {
        let Example { document, target, fold } = self.examples.all[at];
        let mut counts = vec![0.0; corpus.words.len()];
        corpus.document_positions(document).for_each(|at| counts[corpus.stream[at] as usize] += 1.0);
        let mean = |word: usize| f64::from(self.means[FOLDS * word + fold]);
        let excess = |word: usize| match counts[word] {
            0.0 => -mean(word),
            count => damped(count) * f64::from(self.scales[at]) - mean(word),
        };
        let mut account = Account { start: 0.0, pushes: Vec::new(), lacking: 0.0 };
        let mut pushes = vec![0.0; counts.len()];
        let rival = self.rival(at).0;
        for (group, sign) in [(Some(rival.map_or(0, |_| target as usize)), 1.0), (rival, -1.0)] {
            let Some((fit, [offset, factor])) = group.map(|group| self.fit(at, group)) else { continue };
            account.start += sign * (offset + factor * f64::from(fit.intercepts[fold]));
            for (word, push) in pushes.iter_mut().enumerate() {
                let value = sign * factor * f64::from(fit.words[FOLDS * word + fold]);
                account.start += value * mean(word);
                *push += value * excess(word);
            }
        }
        for word in descending(&pushes.iter().map(|push| push.abs()).collect::<Vec<_>>()) {
            let (count, push, weighs_less) = (counts[word], pushes[word], excess(word) < 0.0);
            if count > 0.0 {
                account.pushes.push(Push { word: corpus.words.get(word).into(), count, push, weighs_less });
            } else {
                account.lacking += push;
            }
        }
        account
    }
}

#[inline(never)]
fn tested_lanes(all: &[Lanes]) -> Vec<f32> {
    let mut tested = Vec::new();
    all.iter().for_each(|lanes| tested.extend_from_slice(&lanes.as_array()[..FOLDS]));
    tested
}

/// For each fold and penalty, the squared error on the other folds, negated so that the best is the highest.
type Errors = [[f64; PENALTIES]; FOLDS];

impl Footprint for Classified {
    fn bytes(&self) -> usize {
        let numbers = self.fits.first().map_or(0, |fit| fit.words.len() + fit.predictions.len());
        4 * numbers * self.fits.len() + 32 * self.scales.len()
    }
}
