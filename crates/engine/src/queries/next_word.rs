//! A language model at work.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::top;
use tesguino_core::train::{CHOICES, Target, Until};
use tesguino_core::{Error, Labels, Result};

use super::{Query, Scored};
use crate::Pipeline;

const LONGEST_SENTENCE: usize = 5_000;

/// What the language model expects after some words. As in training, it never looks past a boundary.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NextWord {
    pub text: String,
    pub count: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Continuation {
    /// Each word of the text, or `<unk>`, with the probability that the model gave it.
    pub read: Vec<Scored>,
    /// Words that the model has no row for at all, and so skipped.
    pub skipped: Vec<String>,
    pub perplexity: Option<f64>,
    pub next: Vec<Scored>,
    /// The last words of `read`, which `next` rests on.
    pub seen: Vec<String>,
}

pub(super) fn likeliest(words: &Labels, chances: &[f32], count: usize) -> Vec<Scored> {
    let best = top(chances.iter().map(|&chance| chance.into()), count);
    best.into_iter().map(|id| Scored { word: words.get(id).into(), score: chances[id].into() }).collect()
}

fn not_a_language_model() -> Error {
    let able = CHOICES
        .iter()
        .filter(|choice| (choice.architecture.abilities)(choice.variant).predicts == Target::NextWord);
    let names: Vec<&str> = able.map(|choice| choice.architecture.name).collect();
    Error::Unsupported(format!("Only the {} model predicts the next word.", names.join(" or ")))
}

impl Query for NextWord {
    type Answer = Continuation;

    async fn answer(self, pipeline: &Pipeline) -> Result<Continuation> {
        if !pipeline.settings.predicts_next_word() {
            return Err(not_a_language_model());
        }
        if pipeline.reading.words(&self.text).len() > LONGEST_SENTENCE {
            return Err(Error::TooLarge(
                "The language model reads at most 5,000 words at once. Give it a sentence.".into(),
            ));
        }
        pipeline.finished().await?;
        // A stand-in for the coming word shows whether that one starts a sentence.
        let typed = pipeline.read_as_sentences(&format!("{} Next", self.text)).await?;
        let runs = pipeline.runs().await?;
        let mut trainer = runs.at(Until::End, pipeline.pace()).await?;
        let corpus = &runs.setup.corpus;
        let words = &corpus.words;
        let mut previous = Vec::new();
        let mut read = Vec::new();
        let mut skipped = Vec::new();
        let mut next = Vec::new();
        for (position, &word) in typed.stream.iter().enumerate() {
            if typed.positions(typed.segment_at(position)).start == position {
                previous.clear();
            }
            next = trainer.next_word(&previous).ok_or_else(not_a_language_model)?;
            if position + 1 == typed.stream.len() {
                break;
            }
            let word = typed.words.get(word as usize);
            let Some(id) = corpus.read_as(word) else {
                skipped.push(word.into());
                continue;
            };
            read.push(Scored { word: words.get(id).into(), score: next[id].into() });
            previous.push(id as u32);
        }
        let surprise = read.iter().map(|word| -word.score.ln()).sum::<f64>() / read.len() as f64;
        let plan = &runs.setup.plan;
        let reach = if runs.setup.abilities.reads_both_ways { usize::MAX } else { plan.window as usize };
        let seen =
            previous[previous.len().saturating_sub(reach)..].iter().map(|&id| words.get(id as usize).into());
        Ok(Continuation {
            perplexity: (!read.is_empty()).then(|| surprise.exp()),
            next: likeliest(words, &next, self.count),
            seen: seen.collect(),
            read,
            skipped,
        })
    }
}
