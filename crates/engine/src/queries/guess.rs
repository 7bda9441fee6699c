//! What an unknown word might mean, from the sentences that it is used in.

use serde::{Deserialize, Serialize};
use tesguino_core::explore::blend::{Blender, FOR_CONTEXTS, rank_of, rarity};
use tesguino_core::space::{Measure, Size, add_scaled, inner};
use tesguino_core::text::{Excerpt, Filter};
use tesguino_core::{Axis, Error, Result};

use super::uses::{LookedUp, REACH, no_clues};
use super::{Query, Scored, named};
use crate::Pipeline;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Guess {
    pub word: String,
    pub sentences: String,
    pub count: usize,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub smoothing: Option<f64>,
    /// A guess is also made after each of this many sentences, and later sentences are left out.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub steps: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Guessed {
    pub steps: Vec<GuessSoFar>,
    pub best: Vec<Scored>,
    pub smoothing: f64,
    /// The context words that have vectors, once for each use.
    pub clues: Vec<Clue>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GuessSoFar {
    pub sentence: Excerpt,
    pub best: Vec<Scored>,
    /// For each of `best`, what each clue so far adds to its cosine.
    pub shares: Vec<Vec<f64>>,
    /// If the space knows the word after all: how many others the guess is closer to, plus one.
    pub own_rank: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Clue {
    pub word: String,
    pub rank: usize,
    pub weight: f64,
}

impl Query for Guess {
    type Answer = Guessed;

    async fn answer(self, pipeline: &Pipeline) -> Result<Guessed> {
        let space = pipeline.space(Axis::Rows).await?;
        let pace = pipeline.pace();
        let smoothing = self.smoothing.unwrap_or(FOR_CONTEXTS);
        if !(smoothing > 0.0 && smoothing.is_finite()) {
            return Err(Error::Setting("smoothing must be a number above 0.".into()));
        }
        let read = LookedUp::new(&self.sentences, &Filter::default(), &space, pipeline).await?;
        let blender = Blender::new(&space, smoothing, pace).await;
        let own = space.labels().find(&self.word);
        let mut sum = vec![0.0; space.dimensions()];
        let mut ids = Vec::new();
        let mut clues = Vec::new();
        let mut steps = Vec::new();
        let count = self.count.min(space.labels().len());
        let mut seen = Vec::from_iter(own);
        for centre in read.uses(&self.word)?.into_iter().take(self.steps.unwrap_or(usize::MAX)) {
            for (word, id, _) in read.around(centre) {
                add_scaled(&mut sum, 1.0, &blender.part(id));
                seen.extend((!seen.contains(&id)).then_some(id));
                ids.push(id);
                let rank = rank_of(&space, id);
                clues.push(Clue { word: word.into(), rank, weight: rarity(rank, smoothing) });
            }
            pace.breathe().await;
            if self.steps.is_none() {
                continue;
            }
            let best = space.nearest(&sum, Measure::Cosine, count, &seen, pace).await?;
            let units = best.iter().map(|found| space.unit(found.id)).collect::<Vec<_>>();
            let length = Size::of(&sum).length;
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
                sentence: read.text.passage(centre..centre + 1, REACH),
                best: named(space.labels(), best),
                shares,
                own_rank,
            });
        }
        if clues.is_empty() {
            return Err(no_clues(self.word));
        }
        let best = named(space.labels(), space.nearest(&sum, Measure::Cosine, count, &seen, pace).await?);
        Ok(Guessed { steps, best, smoothing, clues })
    }
}
