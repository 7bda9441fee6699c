//! Three words on their way through every stage.

use serde::{Deserialize, Serialize};
use tesguino_core::count::Meeting;
use tesguino_core::ranking::top;
use tesguino_core::text::Corpus;
use tesguino_core::weight::{Derivation, Formula, Weighting};
use tesguino_core::{Axis, Result};

use super::cast::Cast;
use super::patterns::pattern_words;
use super::surprise::{Contrast, contrast};
use super::{Angle, SMALL, add_new, angles_of};
use crate::Pipeline;
use crate::queries::cell::Passage;
use crate::queries::{Query, names};
use crate::settings::Model;

const PASSAGES: [usize; 3] = [4, 3, 1];
/// Passages are chosen from this many of a word's first uses.
const USES: usize = 2000;
const SHORT_SENTENCE: usize = 8;

/// The stages that come straight from counting.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Introduce {
    pub word: String,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub other: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub words: Vec<String>,
    /// If not, a second word is the far one.
    pub has_close: bool,
    /// How many times each word is used. Empty for a table.
    pub uses: Vec<u32>,
    pub lines: Vec<Line>,
    pub contexts: Vec<String>,
    pub columns: usize,
    /// By context, then by word.
    pub cells: Vec<Vec<Derivation>>,
    /// Two of `contexts` that weighting puts in the other order, for the chosen word.
    pub contrast: Option<Contrast>,
    pub by_counts: Vec<Angle>,
    pub by_weights: Vec<Angle>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Line {
    /// Its place in `words`.
    pub word: usize,
    pub passage: Passage,
    /// Each of `contexts` that this use counts, by its place there, with its position if it is a word.
    pub meets: Vec<(usize, Option<usize>)>,
}

impl Query for Introduce {
    type Answer = Overview;

    async fn answer(self, pipeline: &Pipeline) -> Result<Overview> {
        let cast = Cast::of(pipeline, &self.word, self.other.as_deref()).await?;
        let weights = pipeline.formula(pipeline.settings.weighting()).await?;
        let raw = pipeline.formula(Weighting::COUNTS).await?;
        let counts = &weights.counts;
        let columns = if counts.contexts.len() <= SMALL {
            (0..counts.contexts.len()).collect()
        } else {
            columns(&cast)
        };
        let words = names(&counts.words, &cast.rows);
        let contexts = names(&counts.contexts, &columns);
        let cells: Vec<Vec<Derivation>> = columns
            .iter()
            .map(|&column| cast.rows.iter().map(|&row| weights.derivation(row, column)).collect())
            .collect();
        let angles =
            |formula: &Formula| angles_of(&cast.rows.iter().map(|&row| formula.row(row)).collect::<Vec<_>>());
        let uses = |corpus: &Corpus| {
            words.iter().map(|word| corpus.words.id(word).map_or(0, |id| corpus.counts[id])).collect()
        };
        Ok(Overview {
            has_close: cast.close.is_some(),
            uses: pipeline.text().map_or_else(Vec::new, |corpus| uses(corpus)),
            lines: (0..words.len())
                .flat_map(|at| lines(pipeline, &words, at, &contexts).unwrap_or_default())
                .collect(),
            columns: counts.contexts.len(),
            contrast: contrast(&cells.iter().map(|row| &row[0]).collect::<Vec<_>>()),
            by_counts: angles(&raw),
            by_weights: angles(&weights),
            words,
            contexts,
            cells,
        })
    }
}

/// What everyone meets, what the two close words share, and what each has to itself.
fn columns(cast: &Cast) -> Vec<usize> {
    let word = Some(cast.rows[0]);
    let mut own = Vec::new();
    add_new(&mut own, cast.own(word, cast.close), 1);
    add_new(&mut own, cast.own(cast.close, word), 1);
    add_new(&mut own, cast.own(cast.far, word), 1);
    let mut columns = Vec::new();
    let mut fill = |candidates: Vec<usize>, up_to: usize| {
        let room = up_to.saturating_sub(columns.len());
        add_new(&mut columns, candidates.into_iter().filter(|id| !own.contains(id)), room);
    };
    fill(cast.common(), 2);
    fill(cast.shared(), SMALL - own.len());
    fill(cast.common(), SMALL - own.len());
    columns.extend(own);
    let room = SMALL - columns.len();
    add_new(&mut columns, cast.own(cast.far, word), room);
    columns
}

/// The uses of a word that between them show the most of its counts, in the order of the text.
fn lines(pipeline: &Pipeline, words: &[String], word: usize, contexts: &[String]) -> Option<Vec<Line>> {
    let corpus = pipeline.text()?;
    let counting = pipeline.settings.counting();
    let ids: Vec<Option<usize>> = contexts.iter().map(|name| counting.labels(corpus).id(name)).collect();
    let meets = |position: usize| -> Vec<(usize, Option<usize>)> {
        let listed = |(id, meeting): (usize, Meeting)| {
            Some((ids.iter().position(|&own| own == Some(id))?, meeting.context))
        };
        counting.around(corpus, position).filter_map(listed).collect()
    };
    let mut uses: Vec<_> =
        corpus.occurrences(corpus.words.id(&words[word])?).take(USES).map(|at| (at, meets(at))).collect();
    let mut is_shown = vec![false; contexts.len()];
    let mut chosen = Vec::new();
    while chosen.len() < PASSAGES[word] && !uses.is_empty() {
        // The contexts are listed commonest first, and the later ones have fewer chances to be shown.
        let gain = |(_, meets): &(usize, Vec<(usize, Option<usize>)>)| {
            meets
                .iter()
                .filter(|(at, _)| !is_shown[*at])
                .map(|&(at, _)| if at < 2 { 0.1 } else { 1.0 })
                .sum::<f64>()
        };
        let best = uses.remove(top(uses.iter().map(gain), 1)[0]);
        best.1.iter().for_each(|&(at, _)| is_shown[at] = true);
        chosen.push(best);
    }
    chosen.sort_by_key(|&(position, _)| position);
    let reach = (pipeline.settings.window as usize).max(2);
    let line = |(position, meets)| {
        let sentence = corpus.positions(corpus.segment_at(position));
        let shown = if sentence.len() <= SHORT_SENTENCE { sentence } else { corpus.window(position, reach) };
        let excerpt = corpus.passage(shown, 0);
        Line { word, passage: Passage { excerpt, word: position, context: None }, meets }
    };
    Some(chosen.into_iter().map(line).collect())
}

/// The same words in the dense space that the settings name.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Glimpse {
    pub words: Vec<String>,
    pub contexts: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShortVectors {
    pub dimensions: usize,
    /// The first few dimensions, then by word.
    pub numbers: Vec<Vec<f64>>,
    pub angles: Vec<Angle>,
    /// For an SVD: the words of each of those patterns, and the one among them that each context feeds most.
    pub patterns: Vec<Vec<String>>,
    pub pattern_of: Vec<usize>,
}

impl Query for Glimpse {
    type Answer = ShortVectors;

    async fn answer(self, pipeline: &Pipeline) -> Result<ShortVectors> {
        let space = pipeline.space(Axis::Rows).await?;
        let mut vectors = Vec::new();
        for word in &self.words {
            vectors.push(pipeline.look_up(&space, Axis::Rows, word).await?.vector);
        }
        let shown = 0..space.dimensions().min(SMALL);
        let mut short = ShortVectors {
            dimensions: space.dimensions(),
            numbers: shown.clone().map(|at| vectors.iter().map(|vector| vector[at]).collect()).collect(),
            angles: if vectors.is_empty() { Vec::new() } else { angles_of(&vectors) },
            patterns: Vec::new(),
            pattern_of: Vec::new(),
        };
        if pipeline.settings.model == Model::Svd {
            let left = pipeline.svd(Axis::Rows).await?;
            let right = pipeline.svd(Axis::Columns).await?;
            let rows: Vec<usize> = self.words.iter().filter_map(|word| left.labels.find(word)).collect();
            short.patterns = shown.clone().map(|at| pattern_words(&left, at, &rows)).collect();
            for context in &self.contexts {
                let column = pipeline.id(&right.labels, Axis::Columns, context)?;
                let feeds = shown.clone().map(|at| right.vectors[at][column].abs().into());
                short.pattern_of.extend(top(feeds, 1));
            }
        }
        Ok(short)
    }
}
