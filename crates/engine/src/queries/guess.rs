//! What an unknown word might mean, from the sentences that it is used in.

use serde::{Deserialize, Serialize};
use tesguino_core::blend::{Blender, FOR_CONTEXTS, rarity};
use tesguino_core::space::{Axis, Measure, Size, Space, add_scaled, inner};
use tesguino_core::text::{Corpus, Excerpt, File, Filter, Tokens};
use tesguino_core::{Error, Result};
use tsify::Tsify;

use super::{Query, Scored, named};
use crate::Pipeline;

/// In text without punctuation a "sentence" can be a page, so context ends this many words away.
const REACH: usize = 25;

/// Some of the source's sentences that use a word, as lines.
#[derive(Deserialize, Tsify)]
pub struct Uses {
    pub word: String,
    pub count: usize,
}

impl Query for Uses {
    type Answer = Vec<String>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<String>> {
        let corpus = pipeline.corpus("Finding a word’s sentences")?;
        let all = first_in_each_sentence(corpus, pipeline.word_id(&corpus.words, &self.word)?);
        let spread = all.iter().step_by((all.len() / self.count.max(1)).max(1)).take(self.count);
        Ok(spread.map(|&at| corpus.passage(at..at + 1, 12).plain()).collect())
    }
}

fn first_in_each_sentence(corpus: &Corpus, word: usize) -> Vec<usize> {
    let mut positions: Vec<usize> = corpus.occurrences(word).collect();
    positions.dedup_by(|later, earlier| corpus.window(*earlier, REACH).contains(later));
    positions
}

#[derive(Deserialize, Tsify)]
pub struct Guess {
    pub word: String,
    pub sentences: String,
    pub count: usize,
    #[tsify(optional)]
    pub smoothing: Option<f64>,
    /// A guess is also made after each of this many sentences, and later sentences are left out.
    #[tsify(optional)]
    pub steps: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Guessed {
    pub steps: Vec<GuessSoFar>,
    pub best: Vec<Scored>,
    pub smoothing: f64,
    /// The context words that have vectors, once for each use.
    pub clues: Vec<Clue>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GuessSoFar {
    pub sentence: Excerpt,
    pub best: Vec<Scored>,
    /// For each of `best`, what each clue so far adds to its cosine.
    pub shares: Vec<Vec<f64>>,
    /// If the space knows the word after all: how many others the guess is closer to, plus one.
    pub own_rank: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Clue {
    pub word: String,
    pub rank: usize,
    pub weight: f64,
}

impl Query for Guess {
    type Answer = Guessed;

    async fn answer(self, pipeline: &Pipeline) -> Result<Guessed> {
        let (space, pace) = (pipeline.space(Axis::Rows).await?, pipeline.pace());
        let smoothing = self.smoothing.unwrap_or(FOR_CONTEXTS);
        if !(smoothing > 0.0 && smoothing.is_finite()) {
            return Err(Error::Setting("smoothing must be a number above 0.".into()));
        }
        let tokens = Tokens::read([File::new("", &*self.sentences)].into(), pipeline.reading, pace).await?;
        let text = Corpus::new(tokens.into(), &Filter::default(), pace).await?;
        let word = text.words.find(&self.word).ok_or_else(|| Error::UnknownWord {
            word: self.word.clone(),
            reason: "is in none of the sentences. Write some that use it.".into(),
        })?;
        let (blender, own) = (Blender::new(&space, smoothing, pace).await, space.labels().find(&self.word));
        let (mut sum, mut ids, mut clues, mut steps) =
            (vec![0.0; space.dimensions()], Vec::new(), Vec::new(), Vec::new());
        let known = ids_in(&space, &text, pipeline).await;
        let count = self.count.min(space.labels().len());
        let mut seen = Vec::from_iter(own);
        for centre in first_in_each_sentence(&text, word).into_iter().take(self.steps.unwrap_or(usize::MAX)) {
            let around =
                text.window(centre, REACH).map(|at| text.stream[at] as usize).filter(|&other| other != word);
            for (other, id) in around.filter_map(|other| Some((other, known[other]?))) {
                add_scaled(&mut sum, 1.0, &blender.part(id));
                seen.extend((!seen.contains(&id)).then_some(id));
                ids.push(id);
                clues.push(Clue {
                    word: text.words.get(other).into(),
                    rank: id + 1,
                    weight: rarity(id, smoothing),
                });
            }
            pace.breathe().await;
            if self.steps.is_none() {
                continue;
            }
            let best = space.nearest(&sum, Measure::Cosine, count, &seen, pace).await?;
            let (units, length) =
                (best.iter().map(|found| space.unit(found.id)).collect::<Vec<_>>(), Size::of(&sum).length);
            let mut shares = vec![Vec::new(); best.len()];
            for part in ids.iter().map(|&id| blender.part(id)) {
                shares
                    .iter_mut()
                    .zip(&units)
                    .for_each(|(shares, unit)| shares.push(inner(&part, unit) / length));
                pace.breathe().await;
            }
            let cosines = space.cosines(std::slice::from_ref(&sum), pace).await.remove(0);
            let ahead = |own: usize| {
                (0..cosines.len()).filter(|id| cosines[*id] > cosines[own] && !seen.contains(id)).count()
            };
            let own_rank = own.filter(|_| length > 0.0).map(|own| ahead(own) + 1);
            steps.push(GuessSoFar {
                sentence: text.passage(centre..centre + 1, REACH),
                best: named(space.labels(), best),
                shares,
                own_rank,
            });
        }
        if clues.is_empty() {
            let reason = "stands beside no word that has a vector. Add sentences, or choose other vectors.";
            return Err(Error::UnknownWord { word: self.word, reason: reason.into() });
        }
        let best = named(space.labels(), space.nearest(&sum, Measure::Cosine, count, &seen, pace).await?);
        Ok(Guessed { steps, best, smoothing, clues })
    }
}

/// For each word of a text, its vector's number in the space, unless it has none or a zero one.
pub(super) async fn ids_in(space: &Space, text: &Corpus, pipeline: &Pipeline) -> Vec<Option<usize>> {
    let mut ids = Vec::new();
    for word in text.words.iter() {
        ids.push(space.labels().find(word).filter(|&id| space.lengths()[id] > 0.0));
        pipeline.pace().breathe().await;
    }
    ids
}
