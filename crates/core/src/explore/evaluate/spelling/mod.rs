//! Corrects a word from its spelling, its frequency and its context.
//!
//! Neither the dictionary nor the vectors have seen the sentences of the trials. The weights of the evidence are
//! learnt from trials, so each trial is judged with the weights of the other folds.

mod dictionary;
mod trials;
mod weights;

pub use dictionary::{
    AS_TYPED, CONTEXT, Candidate, Clue, Dictionary, FREQUENCY, Features, PIECES, SLIPS, is_worth_checking,
    pieces,
};
pub use trials::{Kind, Site, Trial, Trials};
pub use weights::shares;

use super::embedding::zeros;
use super::{Embedding, FOLDS};
use crate::lanes::Lanes;
use crate::ranking::descending;
use crate::{Footprint, Pace, Task};

pub struct Corrector {
    /// Without one, the context is not looked at.
    embedding: Option<Embedding>,
    /// Each word's mean cosine with the clues of the whole text. Some words are close to everything.
    usual: Vec<f32>,
    /// Each trial's, with their fit to its context.
    pub candidates: Vec<Vec<Candidate>>,
    /// For each fold, and then from all the trials: those for a non-word, and those for a word.
    weights: [[Features; 2]; FOLDS + 1],
    pub guesses: Vec<Option<usize>>,
}

impl Corrector {
    pub async fn new(trials: &Trials, embedding: Option<Embedding>, pace: &Pace) -> Self {
        let mut corrector = Self {
            embedding,
            usual: Vec::new(),
            candidates: Vec::new(),
            weights: Default::default(),
            guesses: Vec::new(),
        };
        let whole = corrector.whole_text(&trials.dictionary);
        corrector.usual = vec![0.0; whole.len()];
        let usual = corrector.cosines(&[&whole], pace).await;
        corrector.usual.iter_mut().zip(usual).for_each(|(usual, lanes)| *usual = lanes.as_array()[0]);
        for first in (0..trials.sites.len()).step_by(Lanes::COUNT) {
            let sites = trials.sites[first..].iter().take(Lanes::COUNT);
            let cosines = corrector.cosines(&sites.map(|site| &*site.clues).collect::<Vec<_>>(), pace).await;
            corrector.add_trials(trials, first, &cosines);
            pace.report(Task::Score, first, trials.sites.len()).await;
        }
        for fold in 0..=FOLDS {
            corrector.learn(trials, fold);
            pace.breathe().await;
        }
        corrector
    }

    /// Every word as a clue, by its share of all the text's clues.
    #[inline(never)]
    fn whole_text(&self, dictionary: &Dictionary) -> Vec<Clue> {
        let (mut clues, mut total) = (Vec::new(), f64::MIN_POSITIVE);
        for (word, &count) in dictionary.counts.iter().enumerate() {
            let weight = if self.knows(word) { f64::from(count) * dictionary.rarity(word) } else { 0.0 };
            clues.push((word, weight));
            total += weight;
        }
        clues.iter_mut().for_each(|clue| clue.1 /= total);
        clues
    }

    fn knows(&self, word: usize) -> bool {
        self.embedding.as_ref().is_some_and(|embedding| embedding.has(word))
    }

    /// For up to sixteen contexts, every word's weighted sum of cosines with the clues.
    async fn cosines(&self, contexts: &[&[Clue]], pace: &Pace) -> Vec<Lanes> {
        let Some(embedding) = &self.embedding else { return Vec::new() };
        embedding.project(&embedding.sum(&side_by_side(contexts, self.usual.len()), pace).await, pace).await
    }

    /// How much closer than usual a word is to the clues. It is no clue to itself.
    #[inline(never)]
    fn fit(&self, word: usize, clues: &[Clue], (cosines, lane): (&[Lanes], usize)) -> f64 {
        if !self.knows(word) {
            return 0.0;
        }
        let expected = |clue| if clue == word { 1.0 } else { f64::from(self.usual[word]) };
        let known = clues.iter().filter(|clue| self.knows(clue.0));
        known
            .fold(cosines[word].as_array()[lane].into(), |fit, &(clue, weight)| fit - weight * expected(clue))
    }

    /// Those whose sites have a lane in `cosines`.
    #[inline(never)]
    fn add_trials(&mut self, trials: &Trials, first: usize, cosines: &[Lanes]) {
        for trial in
            trials.all[self.candidates.len()..].iter().take_while(|trial| trial.site < first + Lanes::COUNT)
        {
            let mut candidates = trial.candidates.clone();
            for Candidate { word, features } in &mut candidates {
                features[CONTEXT] =
                    self.fit(*word, &trials.sites[trial.site].clues, (cosines, trial.site - first));
            }
            self.candidates.push(candidates);
            self.guesses.push(None);
        }
    }

    #[inline(never)]
    fn learn(&mut self, trials: &Trials, fold: usize) {
        let mut choices = [Vec::new(), Vec::new()];
        for (trial, candidates) in
            trials.all.iter().zip(&self.candidates).filter(|(trial, _)| trial.fold() != fold)
        {
            choices[usize::from(is_word(candidates))].push((&candidates[..], trials.sites[trial.site].word));
        }
        self.weights[fold] = [weights::fit(&choices[0]), weights::fit(&choices[1])];
        for (at, _) in trials.all.iter().enumerate().filter(|(_, trial)| trial.fold() == fold) {
            let order = descending(&self.shares(trials, at));
            self.guesses[at] = order.first().map(|&best| self.candidates[at][best].word);
        }
    }

    /// Of each of a trial's candidates.
    pub fn shares(&self, trials: &Trials, trial: usize) -> Vec<f64> {
        let candidates = &self.candidates[trial];
        shares(candidates, self.weights(candidates, trials.all[trial].fold()))
    }

    /// Those that were learnt without a fold, or from all the trials if it is [`FOLDS`].
    pub fn weights(&self, candidates: &[Candidate], fold: usize) -> &Features {
        &self.weights[fold][usize::from(is_word(candidates))]
    }

    /// Gives the candidates their fit to the clues, and returns what each clue adds to each one's.
    pub async fn consult(&self, candidates: &mut [Candidate], clues: &[Clue], pace: &Pace) -> Vec<Vec<f64>> {
        let cosines = self.cosines(&clues.chunks(1).collect::<Vec<_>>(), pace).await;
        self.itemise(candidates, clues, &cosines)
    }

    #[inline(never)]
    fn itemise(&self, candidates: &mut [Candidate], clues: &[Clue], cosines: &[Lanes]) -> Vec<Vec<f64>> {
        let mut all = Vec::new();
        for Candidate { word, features } in candidates {
            let mut parts = Vec::new();
            for (lane, clue) in clues.chunks(1).enumerate() {
                parts.push(self.fit(*word, clue, (cosines, lane)));
            }
            features[CONTEXT] = parts.iter().sum();
            all.push(parts);
        }
        all
    }
}

/// Whether what was typed is in the dictionary.
fn is_word(candidates: &[Candidate]) -> bool {
    candidates.first().is_some_and(|closest| closest.features[AS_TYPED] > 0.0)
}

#[inline(never)]
fn side_by_side(contexts: &[&[Clue]], words: usize) -> Vec<Lanes> {
    let mut weights = zeros(words);
    for (lane, clues) in contexts.iter().enumerate() {
        for &(word, weight) in *clues {
            let sum = weights[word].as_array()[lane] + weight as f32;
            weights[word].set(lane, sum);
        }
    }
    weights
}

impl Footprint for Corrector {
    fn bytes(&self) -> usize {
        self.embedding.as_ref().map_or(0, Footprint::bytes)
            + 12 * self.usual.len()
            + 700 * self.candidates.len()
    }
}
