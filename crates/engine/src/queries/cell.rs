//! Where one cell of the matrix came from.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::count::{Context, Counts, Meeting};
use tesguino_core::text::{Corpus, Excerpt};
use tesguino_core::weight::{Contingency, Derivation, LikelihoodDerivation};

use super::Query;
use crate::Pipeline;

/// Tokens shown on each side of a meeting.
const MARGIN: usize = 6;
/// While counting is watched, the grid is arranged anew after this many words.
const STRETCH: usize = 8;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explain {
    pub word: String,
    pub context: String,
    /// How many passages to give.
    pub passages: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    pub word: String,
    pub context: String,
    pub row: usize,
    pub column: usize,
    pub derivation: Derivation,
    /// The same cell by the lectures' plain formula, if the settings depart from it.
    pub plain: Option<f64>,
    /// Its raw count against the rest of the matrix.
    pub likelihood: LikelihoodDerivation,
    pub passages: Vec<Passage>,
}

/// An excerpt with the positions of the word and its context.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Passage {
    pub excerpt: Excerpt,
    pub word: usize,
    pub context: Option<usize>,
}

impl Passage {
    pub(super) fn of(corpus: &Corpus, Meeting { word, context }: Meeting) -> Self {
        let other = context.unwrap_or(word);
        Self { excerpt: corpus.passage(word.min(other)..word.max(other) + 1, MARGIN), word, context }
    }
}

impl Query for Explain {
    type Answer = Explanation;

    async fn answer(self, pipeline: &Pipeline) -> Result<Explanation> {
        let weighting = pipeline.settings.weighting();
        let formula = pipeline.formula(weighting).await?;
        let counts = &formula.counts;
        let row = pipeline.word_id(&counts.words, &self.word)?;
        let column = pipeline.context_id(&counts.contexts, &self.context)?;
        let plain = match weighting.plain() {
            plain if plain == weighting => None,
            plain => Some(pipeline.formula(plain).await?.cell(row, column)),
        };
        Ok(Explanation {
            word: counts.words.get(row).into(),
            context: counts.contexts.get(column).into(),
            row,
            column,
            derivation: formula.derivation(row, column),
            plain,
            likelihood: Contingency::of(counts, row, column, counts.get(row, column)).derivation(),
            passages: passages(pipeline, counts, (row, column), self.passages),
        })
    }
}

pub(super) fn first_use(corpus: &Corpus, word: &str) -> Option<Passage> {
    let word = corpus.occurrences(corpus.words.id(word)?).next()?;
    Some(Passage::of(corpus, Meeting { word, context: None }))
}

/// The first `count` places in the text that a cell counts. A table has none.
pub(super) fn passages(
    pipeline: &Pipeline,
    counts: &Counts,
    (row, column): (usize, usize),
    count: usize,
) -> Vec<Passage> {
    let context = pipeline.settings.counting();
    let found = pipeline.text().and_then(|corpus| {
        // The matrix may be a selection, with numbers of its own.
        let word = corpus.words.id(counts.words.get(row))?;
        let id = context.labels(corpus).id(counts.contexts.get(column))?;
        let meetings = context.meetings(corpus, word, id).take(count.min(counts.get(row, column) as usize));
        Some(meetings.map(|meeting| Passage::of(corpus, meeting)).collect())
    });
    found.unwrap_or_default()
}

/// The window at one step of counting.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Watch {
    /// How many words have been the centre, this one included.
    pub position: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CountingStep {
    pub excerpt: Excerpt,
    pub centre: usize,
    pub word: String,
    pub row: Option<usize>,
    /// What this step adds 1 to.
    pub ticks: Vec<Tick>,
    /// The rows and columns of this stretch of the sentence, to keep on screen.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tick {
    pub context: String,
    pub column: Option<usize>,
    pub position: Option<usize>,
}

impl Query for Watch {
    type Answer = CountingStep;

    async fn answer(self, pipeline: &Pipeline) -> Result<CountingStep> {
        let corpus = pipeline.corpus("Watching the window")?;
        let counts = pipeline.counts().await?;
        let context = pipeline.settings.counting();
        let centre = self.position.clamp(1, corpus.stream.len()) - 1;
        let word = corpus.words.get(corpus.stream[centre] as usize);
        let tick = |(id, meeting): (usize, Meeting)| {
            let name = context.labels(corpus).get(id);
            Tick { context: name.into(), column: counts.contexts.id(name), position: meeting.context }
        };
        let sentence = corpus.positions(corpus.segment_at(centre));
        let start = centre - (centre - sentence.start) % STRETCH;
        let mut rows = Vec::new();
        let mut columns = Vec::new();
        let add = |ids: &mut Vec<usize>, id: Option<usize>| ids.extend(id.filter(|id| !ids.contains(id)));
        let row_at = |position: usize| corpus.words.get(corpus.stream[position] as usize);
        for position in start..(start + STRETCH).min(sentence.end) {
            add(&mut rows, counts.words.id(row_at(position)));
            for place in corpus.window(position, pipeline.settings.window as usize) {
                let name = if context == Context::Document {
                    corpus.documents.get(corpus.document_at(place))
                } else {
                    row_at(place)
                };
                add(&mut columns, counts.contexts.id(name));
            }
        }
        Ok(CountingStep {
            rows,
            columns,
            excerpt: corpus.passage(corpus.window(centre, pipeline.settings.window as usize), MARGIN + 2),
            centre,
            word: word.into(),
            row: counts.words.id(word),
            ticks: context.around(corpus, centre).map(tick).collect(),
        })
    }
}
