//! The chosen word, a word that is close to it and one that is far, and the contexts that show why.

use std::rc::Rc;

use tesguino_core::ranking::{Ranked, top};
use tesguino_core::space::{Measure, Space};
use tesguino_core::weight::{Formula, Weighting};
use tesguino_core::{Labels, Result};

use super::{appeal, by_score};
use crate::Pipeline;
use crate::queries::arrange::{steady_space, tellingness};
use crate::queries::text::is_content_word;

const CANDIDATES: usize = 40;
/// A word that is this many times rarer than the chosen one has a row too thin to stand beside it.
const RARER: f64 = 16.0;

/// Two words with a PPMI above this stand side by side.
const COMPANION: f64 = 1.0;

pub struct Cast {
    /// The chosen word first. A text may have no close word, or no far one.
    pub rows: Vec<usize>,
    pub close: Option<usize>,
    pub far: Option<usize>,
    pub ppmi: Rc<Formula>,
}

impl Cast {
    /// `other` takes the close word's place, if the matrix has it.
    pub async fn of(pipeline: &Pipeline, word: &str, other: Option<&str>) -> Result<Self> {
        let ppmi = pipeline.formula(Weighting::PLAIN_PPMI).await?;
        let counts = &ppmi.counts;
        let word = pipeline.word_id(&counts.words, word)?;
        let space = steady_space(pipeline).await?;
        let close = match other.and_then(|other| counts.words.find(other)).filter(|&other| other != word) {
            Some(other) => Some(other),
            None => close_words(&space, &ppmi, word, pipeline).await?.first().copied(),
        };
        let raw = pipeline.formula(Weighting::COUNTS).await?;
        let strangers = strangers(pipeline, &ppmi, word, close);
        let far = far_word(&space, &raw, word, close, strangers);
        Ok(Self { rows: [Some(word), close, far].into_iter().flatten().collect(), close, far, ppmi })
    }

    /// The contexts that the chosen word and the close one both meet, most telling first.
    pub fn shared(&self) -> Vec<usize> {
        let Some(close) = self.close else { return Vec::new() };
        self.contexts(self.rows[0], |column| {
            self.strength(self.rows[0], column).min(self.strength(close, column))
        })
    }

    /// The contexts of `row` that `stranger` never meets, most telling first.
    pub fn own(&self, row: Option<usize>, stranger: Option<usize>) -> Vec<usize> {
        let Some(row) = row else { return Vec::new() };
        let is_met = |column| stranger.is_some_and(|stranger| self.ppmi.counts.get(stranger, column) > 0.0);
        self.contexts(row, |column| if is_met(column) { 0.0 } else { self.strength(row, column) })
    }

    /// The chosen word's contexts, by how often the cast meets them.
    pub fn common(&self) -> Vec<usize> {
        self.contexts(self.rows[0], |column| {
            self.rows.iter().map(|&row| self.ppmi.counts.get(row, column)).sum()
        })
    }

    fn strength(&self, row: usize, column: usize) -> f64 {
        let counts = &self.ppmi.counts;
        appeal(&counts.contexts, column) * tellingness(&self.ppmi, row, column, counts.get(row, column))
    }

    /// A member of the cast as a context too would only confuse.
    fn contexts(&self, row: usize, score: impl Fn(usize) -> f64) -> Vec<usize> {
        let counts = &self.ppmi.counts;
        let is_cast =
            |column| self.rows.iter().any(|&row| counts.words.get(row) == counts.contexts.get(column));
        by_score(
            counts
                .row(row)
                .filter(|&(column, _)| !is_cast(column))
                .map(|(column, _)| (column, score(column))),
        )
    }
}

/// Keeps those that pass, unless none does.
fn prefer(ids: &mut Vec<usize>, passes: impl Fn(usize) -> bool) {
    if ids.iter().any(|&id| passes(id)) {
        ids.retain(|&id| passes(id));
    }
}

/// The PPMI of one word with another as its context, if the contexts are words.
fn attraction(ppmi: &Formula, word: usize, other: usize) -> f64 {
    let counts = &ppmi.counts;
    counts.contexts.id(counts.words.get(other)).map_or(0.0, |column| ppmi.cell(word, column))
}

/// The neighbours that make good examples, best first.
pub async fn close_words(
    space: &Space,
    ppmi: &Formula,
    word: usize,
    pipeline: &Pipeline,
) -> Result<Vec<usize>> {
    let counts = &ppmi.counts;
    let near = space.neighbours(word, Measure::Cosine, CANDIDATES, pipeline.pace()).await?;
    let name = |id: usize| counts.words.get(id);
    let uses = |id: usize| pipeline.text().and_then(|corpus| Some(corpus.counts[corpus.words.id(name(id))?]));
    let merit = |&Ranked { id, score }: &Ranked| {
        // The best example takes the word's place. It does not just stand beside it, or spell it another way.
        let is_form = name(id).starts_with(name(word)) || name(word).starts_with(name(id));
        let meetings = counts.contexts.id(name(id)).map_or(0.0, |column| counts.get(word, column));
        let is_usually_there = uses(word).min(uses(id)).is_some_and(|uses| 2.0 * meetings > f64::from(uses));
        let is_dull = is_form || attraction(ppmi, word, id) > COMPANION;
        // A thin row is close to others by accident.
        let is_thin = (uses(id) == Some(1) && uses(word) > Some(1))
            || RARER * counts.row_totals[id] < counts.row_totals[word];
        let halved_if = |is_flawed: bool| if is_flawed { 0.5_f64 } else { 1.0 };
        let discount = halved_if(is_dull) * halved_if(is_usually_there).powi(2) * halved_if(is_thin);
        (id, (score - 1e-6) * appeal(&ppmi.counts.words, id) * discount)
    };
    Ok(by_score(near.iter().map(merit)))
}

/// Words of like frequency that keep away from this one: out of its sentences, if there are any such.
fn strangers(pipeline: &Pipeline, ppmi: &Formula, word: usize, close: Option<usize>) -> Vec<usize> {
    let counts = &ppmi.counts;
    let is_free = |&id: &usize| id != word && Some(id) != close && counts.row_totals[id] > 0.0;
    let mut ids: Vec<usize> = (0..counts.words.len()).filter(is_free).collect();
    prefer(&mut ids, |id| is_content_word(&counts.words, counts.words.get(id)));
    prefer(&mut ids, |id| attraction(ppmi, word, id) == 0.0);
    let likeness = |&id: &usize| -(counts.row_totals[id] / counts.row_totals[word]).ln().abs();
    let mut ids: Vec<usize> =
        top(ids.iter().map(likeness), CANDIDATES).into_iter().map(|at| ids[at]).collect();
    if let Some(corpus) = pipeline.text() {
        let uses = corpus.words.id(counts.words.get(word)).into_iter().flat_map(|id| corpus.occurrences(id));
        let sentences =
            uses.take(CANDIDATES).flat_map(|at| corpus.positions(corpus.segment_at(at)).take(CANDIDATES));
        let met: Labels = sentences.map(|at| corpus.words.get(corpus.stream[at] as usize)).collect();
        prefer(&mut ids, |id| met.id(counts.words.get(id)).is_none());
    }
    ids
}

/// The one that is far by its weights, and if possible less so by raw counts.
fn far_word(
    space: &Space,
    raw: &Formula,
    word: usize,
    close: Option<usize>,
    mut ids: Vec<usize>,
) -> Option<usize> {
    let weights = space.vector(word);
    let raw_counts = raw.row(word);
    let by_weights = |id: usize| Measure::Cosine.between(&weights, &space.vector(id)).unwrap_or(0.0);
    let by_counts = |id: usize| Measure::Cosine.between(&raw_counts, &raw.row(id)).unwrap_or(0.0);
    if let Some(close) = close {
        let (close_by_weights, close_by_counts) = (by_weights(close), by_counts(close));
        prefer(&mut ids, |id| by_weights(id) < close_by_weights / 2.0);
        prefer(&mut ids, |id| by_counts(id) < close_by_counts);
    }
    top(ids.iter().map(|&id| by_counts(id) - 4.0 * by_weights(id)), 1).first().map(|&at| ids[at])
}
