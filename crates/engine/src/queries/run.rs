//! A whole run: what it cost, what it saw, how it got there, and what it can do with new words.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Size, Space};
use tesguino_core::text::UNKNOWN;
use tesguino_core::train::{CHOICES, Target, Until};
use tesguino_core::{Axis, Error, Result};

use super::text::is_content_word;
use super::{Query, Scored, named};
use crate::Pipeline;

/// A word trained on less often than this has hardly moved from its random start.
const HARDLY_TRAINED: u32 = 50;
const LONGEST_SENTENCE: usize = 5_000;
const LISTED: usize = 8;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Finish {}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub steps: f64,
    pub seconds: f64,
    pub losses: Vec<[f64; 2]>,
    pub stopped_early: Option<String>,
    pub vocabulary: usize,
    /// The words of text that subsampling keeps in an epoch, on average, and all that there are.
    pub kept: f64,
    pub words: usize,
    pub most_frequent: Vec<Exposure>,
    pub least_trained: Vec<Exposure>,
    pub hardly_trained: usize,
    pub hardly_trained_below: u32,
    /// A frequent and a rare word that make good examples.
    pub examples: [String; 2],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Exposure {
    pub word: String,
    pub count: u32,
    /// The chance that subsampling keeps it.
    pub kept: f64,
    pub visits: u32,
}

impl Query for Finish {
    type Answer = Run;

    async fn answer(self, pipeline: &Pipeline) -> Result<Run> {
        let (end, setup) = (pipeline.snapshot(Until::End).await?, pipeline.runs().await?.setup.clone());
        let (words, counts) = (&setup.corpus.words, &setup.corpus.counts);
        let exposure = |id: usize| Exposure {
            word: words.get(id).into(),
            count: counts[id],
            kept: setup.keep_probability(id),
            visits: end.visits[id],
        };
        let example = |from: usize| {
            (from..words.len()).chain(0..from).find(|&id| is_content_word(words.get(id))).unwrap_or(from)
        };
        Ok(Run {
            steps: end.steps as f64,
            seconds: end.seconds,
            losses: end.losses.clone(),
            stopped_early: end.stopped_early.clone(),
            vocabulary: words.len(),
            kept: counts
                .iter()
                .enumerate()
                .map(|(id, &count)| f64::from(count) * setup.keep_probability(id))
                .sum(),
            words: setup.corpus.stream.len(),
            most_frequent: (0..words.len().min(LISTED)).map(exposure).collect(),
            least_trained: top(end.visits.iter().map(|&visits| -f64::from(visits)), LISTED)
                .into_iter()
                .map(exposure)
                .collect(),
            hardly_trained: end.visits.iter().filter(|&&visits| visits < HARDLY_TRAINED).count(),
            hardly_trained_below: HARDLY_TRAINED,
            examples: [0, words.len() * 2 / 3].map(|from| words.get(example(from)).into()),
        })
    }
}

/// A word's neighbours at points through a run, given as shares of it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Follow {
    pub word: String,
    pub shares: Vec<f64>,
    pub count: usize,
}

impl Query for Follow {
    type Answer = Vec<Vec<Scored>>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Vec<Scored>>> {
        let mut lists = Vec::new();
        for share in self.shares {
            let until = if share >= 1.0 {
                Until::End
            } else {
                Until::Epoch(share * f64::from(pipeline.settings.epochs))
            };
            let space = Space::Dense(pipeline.snapshot(until).await?.vectors.clone());
            let word = pipeline.vector_id(&space, Axis::Rows, &self.word).await?;
            lists.push(named(
                space.labels(),
                space.neighbours(word, Measure::Cosine, self.count, pipeline.pace()).await?,
            ));
        }
        Ok(lists)
    }
}

/// What the language model expects after some words.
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
        let typed = pipeline.reading.words(&self.text);
        if typed.len() > LONGEST_SENTENCE {
            return Err(Error::TooLarge(
                "The language model reads at most 5,000 words at once. Give it a sentence.".into(),
            ));
        }
        pipeline.snapshot(Until::End).await?;
        let runs = pipeline.runs().await?;
        let (mut trainer, words) = (runs.at(Until::End, pipeline.pace()).await?, &runs.setup.corpus.words);
        let (mut previous, mut read, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        let mut next = trainer.next_word(&[]).ok_or_else(not_a_language_model)?;
        for word in typed {
            let Some(id) = words.id(&word).or_else(|| words.id(UNKNOWN)) else {
                skipped.push(word);
                continue;
            };
            read.push(Scored { word: words.get(id).into(), score: next[id].into() });
            previous.push(id as u32);
            next = trainer.next_word(&previous).ok_or_else(not_a_language_model)?;
        }
        let surprise = read.iter().map(|word| -word.score.ln()).sum::<f64>() / read.len() as f64;
        let likeliest = top(next.iter().map(|&probability| probability.into()), self.count);
        let next = likeliest
            .into_iter()
            .map(|id| Scored { word: words.get(id).into(), score: next[id].into() })
            .collect();
        Ok(Continuation { perplexity: (!read.is_empty()).then(|| surprise.exp()), read, skipped, next })
    }
}

/// A word's own row and its n-grams, and what each adds to its vector.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Split {
    pub word: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GramShare {
    pub gram: String,
    pub is_whole_word: bool,
    /// Its part of the vector's length; all add up to 1. Absent for an n-gram that training never saw.
    pub share: Option<f64>,
    /// The most frequent words that have it.
    pub found_in: Vec<String>,
}

impl Query for Split {
    type Answer = Vec<GramShare>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<GramShare>> {
        let no_subwords =
            || Error::Unsupported("This model has no subwords. Use skipgram or cbow with subwords.".into());
        let found = pipeline.composition(&self.word).await?.ok_or_else(no_subwords)?;
        let mean = found.mean().unwrap_or_default();
        let whole = found.parts.iter().filter(|part| part.1.is_some()).count() as f64
            * Size::of(&mean).length.powi(2);
        let share =
            |vector: &Vec<f32>| vector.iter().zip(&mean).map(|(&x, y)| f64::from(x) * y).sum::<f64>() / whole;
        let has = |word: &str, gram: &str| match (gram.strip_prefix('<'), gram.strip_suffix('>')) {
            (Some(rest), Some(_)) => rest.strip_suffix('>') == Some(word),
            (Some(start), None) => word.starts_with(start),
            (None, Some(end)) => word.ends_with(end),
            (None, None) => word.contains(gram),
        };
        let describe = |(at, (gram, vector)): (usize, &(String, Option<Vec<f32>>))| GramShare {
            gram: gram.clone(),
            is_whole_word: at == 0 && found.has_own_row,
            share: vector.as_ref().map(share),
            found_in: pipeline
                .all_words()
                .iter()
                .filter(|word| vector.is_some() && has(word, gram))
                .take(3)
                .map(String::from)
                .collect(),
        };
        Ok(found.parts.iter().enumerate().map(describe).collect())
    }
}
