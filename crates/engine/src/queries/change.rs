//! Periods' spaces are built apart, perhaps on different workers, and come back here to be compared.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::explore::change::{self, LEAST_USES, PeriodSpace, Periods, Recipe};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Plane, inner};
use tesguino_core::text::Corpus;
use tesguino_core::{Error, Result};

use super::cell::Passage;
use super::text::is_content_word;
use super::{Neighbour, Query};
use crate::Pipeline;
use crate::settings::Weight;

const FEWEST_SHARED_WORDS: usize = 100;
const NEIGHBOURS: usize = 7;

/// With the name of a group, or of two, those take the place of the periods.
async fn periods_of(pipeline: &Pipeline, count: usize, between: &[String]) -> Result<(Rc<Corpus>, Periods)> {
    let corpus = pipeline.corpus("Change")?.clone();
    let periods = match between.first() {
        Some(group) => {
            let (_, groups) = pipeline.groups().await?;
            Periods::between(
                &corpus,
                groups.sides(group, between.get(1).map(String::as_str), &corpus.documents)?,
            )
        }
        None => Periods::of(&corpus, count)?,
    };
    Ok((corpus, periods))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListPeriods {
    pub count: usize,
    pub between: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PeriodList {
    /// Each one's name, documents and words.
    pub periods: Vec<(String, usize, usize)>,
    pub undated: usize,
    pub is_dated: bool,
}

impl Query for ListPeriods {
    type Answer = PeriodList;

    async fn answer(self, pipeline: &Pipeline) -> Result<PeriodList> {
        let (_, Periods { all, undated, is_dated }) = periods_of(pipeline, self.count, &self.between).await?;
        Ok(PeriodList {
            periods: all.into_iter().map(|each| (each.name, each.documents, each.words)).collect(),
            undated,
            is_dated,
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BuildPeriod {
    pub count: usize,
    pub between: Vec<String>,
    /// In a control, 0 or 1.
    pub period: usize,
    /// Which control, if it is one.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub shuffle: Option<u32>,
}

impl Query for BuildPeriod {
    type Answer = PeriodSpace;

    async fn answer(self, pipeline: &Pipeline) -> Result<PeriodSpace> {
        let own = self.clone();
        let work = |pipeline: Pipeline| async move {
            let (corpus, periods) = periods_of(&pipeline, self.count, &self.between).await?;
            let settings = &pipeline.settings;
            let blocks = match self.shuffle {
                Some(shuffle) => periods
                    .shuffled(&corpus, u64::from(settings.seed) << 8 | u64::from(shuffle))
                    .get(self.period)
                    .cloned(),
                None => periods.all.get(self.period).map(|period| period.blocks.clone()),
            };
            let text = corpus.part(&blocks.ok_or_else(|| Error::Setting("There is no such period.".into()))?);
            let window = settings.window as usize;
            let dimensions = settings.dimensions as usize;
            let recipe =
                Recipe { window, dimensions, weighting: settings.weighting(), power: settings.power };
            PeriodSpace::of(&text, recipe, pipeline.pace()).await
        };
        let by_ppmi = pipeline.with(|settings| settings.weight = Weight::Ppmi);
        Ok((*by_ppmi.remember("period", &own, work).await?).clone())
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RankChanges {
    /// The first and the last period, and then the same for each control.
    pub pairs: Vec<[PeriodSpace; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WordChanges {
    /// The most changed first.
    pub words: Vec<Changed>,
    /// No word of any control scores more than this.
    pub threshold: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Changed {
    pub word: String,
    pub uses: [u32; 2],
    pub evidence: f64,
    pub distance: f64,
    pub expected: f64,
    pub spread: f64,
    pub score: f64,
}

impl Query for RankChanges {
    type Answer = WordChanges;

    async fn answer(self, pipeline: &Pipeline) -> Result<WordChanges> {
        if self.pairs.len() < 2 {
            return Err(Error::Setting("Change needs a control to compare with.".into()));
        }
        let shared = self.pairs.iter().map(|[early, late]| early.shared(late).len());
        // A control is a chance split, so it may fall a little short where the real periods do not.
        let is_short =
            |&(at, words): &(usize, usize)| words < FEWEST_SHARED_WORDS / if at == 0 { 1 } else { 2 };
        if let Some((_, few)) = shared.enumerate().find(is_short) {
            return Err(Error::Unsupported(format!(
                "There is too little text to compare. It takes {FEWEST_SHARED_WORDS} words that occur at least \
                 {LEAST_USES} times on both sides, and this has {few}. Use more text, larger groups or fewer periods."
            )));
        }
        let mut movements = Vec::new();
        for [early, late] in &self.pairs {
            movements.push(early.movements(late));
            pipeline.pace().breathe().await;
        }
        let judged = change::judge(movements.remove(0), &movements);
        let words = judged.words.iter().map(|each| Changed {
            word: pipeline.all_words().get(each.movement.word as usize).into(),
            uses: each.movement.uses,
            evidence: each.movement.evidence(),
            distance: each.movement.distance,
            expected: each.expected,
            spread: each.spread,
            score: each.score,
        });
        Ok(WordChanges { words: words.collect(), threshold: judged.threshold })
    }
}

/// One word through the periods.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TraceWord {
    pub word: String,
    pub count: usize,
    pub between: Vec<String>,
    pub spaces: Vec<PeriodSpace>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct History {
    pub periods: Vec<WordInPeriod>,
    pub variance_shown: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WordInPeriod {
    pub uses: usize,
    pub passages: Vec<Passage>,
    /// Empty, like the rest, if it is too rare to have a vector.
    pub neighbours: Vec<Neighbour>,
    /// On a map: the word, and then its neighbours.
    pub places: Vec<[f64; 2]>,
    /// With itself in the last period that has it.
    pub cosine: Option<f64>,
}

struct Aligned(Vec<Vec<f64>>);

impl tesguino_core::Footprint for Aligned {
    fn bytes(&self) -> usize {
        self.0.iter().map(|rows| size_of_val(&**rows)).sum()
    }
}

impl Query for TraceWord {
    type Answer = History;

    async fn answer(self, pipeline: &Pipeline) -> Result<History> {
        let (corpus, periods) = periods_of(pipeline, self.count, &self.between).await?;
        let word = pipeline.word_id(&corpus.words, &self.word)?;
        let spaces = self.spaces.clone();
        let key = super::digest(&self.spaces);
        let work = |pipeline: Pipeline| async move {
            let mut aligned = Vec::new();
            for space in &spaces {
                aligned.push(space.aligned_to(&spaces[spaces.len() - 1]));
                pipeline.pace().breathe().await;
            }
            Ok(Aligned(aligned))
        };
        let aligned = pipeline.remember("aligned", &key, work).await?;
        let mut history = Vec::new();
        let mut vectors = Vec::new();
        for ((period, space), rows) in periods.all.iter().zip(&self.spaces).zip(&aligned.0) {
            let name = |row: usize| corpus.words.get(space.words[row] as usize);
            let vector = |row: usize| &rows[row * space.dimensions..][..space.dimensions];
            let own = space.row_of(word as u32);
            let near = own.map_or_else(Vec::new, |own| {
                let mut near =
                    top((0..space.words.len()).map(|row| inner(vector(own), vector(row))), 4 * NEIGHBOURS);
                near.retain(|&row| row != own && is_content_word(&corpus.words, name(row)));
                near.iter().take(NEIGHBOURS).map(|&row| (row, inner(vector(own), vector(row)))).collect()
            });
            vectors.push(
                own.into_iter()
                    .chain(near.iter().map(|near| near.0))
                    .map(|row| vector(row).to_vec())
                    .collect::<Vec<_>>(),
            );
            let positions = period
                .blocks
                .iter()
                .flat_map(|block| block.clone())
                .flat_map(|segment| corpus.positions(segment));
            let uses: Vec<usize> = positions.filter(|&at| corpus.stream[at] as usize == word).collect();
            let shown = uses.iter().skip(uses.len() / 4).step_by(uses.len().div_ceil(2).max(1));
            history.push(WordInPeriod {
                uses: uses.len(),
                passages: shown
                    .map(|&at| Passage { excerpt: corpus.passage(at..at + 1, 6), word: at, context: None })
                    .collect(),
                neighbours: near
                    .iter()
                    .map(|&(row, score)| Neighbour {
                        word: name(row).into(),
                        score,
                        uses: Some(space.uses[row]),
                    })
                    .collect(),
                places: Vec::new(),
                cosine: None,
            });
            pipeline.pace().breathe().await;
        }
        let all = vectors.concat();
        let latest = vectors.iter().rev().find_map(|period| period.first());
        let plane = Plane::fit(&all, self.spaces.first().map_or(1, |space| space.dimensions));
        for (period, vectors) in history.iter_mut().zip(&vectors) {
            period.places = vectors.iter().map(|vector| plane.place(vector)).collect();
            period.cosine =
                vectors.first().zip(latest).and_then(|(own, latest)| Measure::Cosine.between(own, latest));
        }
        Ok(History { periods: history, variance_shown: plane.variance_shown(&all) })
    }
}
