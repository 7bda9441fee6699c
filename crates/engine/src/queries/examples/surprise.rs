//! Weighting as surprise: a few counts, and how PPMI or tf-idf puts them in another order.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::top;
use tesguino_core::weight::{Derivation, Formula, Scheme};
use tesguino_core::{Axis, Result};

use super::{SMALL, add_new, by_score};
use crate::Pipeline;
use crate::queries::Query;
use crate::queries::arrange::tellingness;

const COMMON: usize = 3;
const TELLING: usize = 4;
/// How many of a word's documents are tried for one in which tf-idf changes the order.
const DOCUMENTS: usize = 12;

/// Under PPMI, the contexts of `word`. Under tf-idf, the words of `document`, or of one that has `word`.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FindSurprise {
    pub word: String,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub document: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Surprise {
    /// The word or the document.
    pub subject: String,
    /// The most often seen first.
    pub bars: Vec<Bar>,
    pub contrast: Option<Contrast>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bar {
    pub label: String,
    pub derivation: Derivation,
    /// Under PPMI, the count that chance would give.
    pub chance: Option<f64>,
}

/// Places in a list of cells. No cell is counted more often than `common`, yet `telling` weighs more.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Contrast {
    pub common: usize,
    pub telling: usize,
}

pub(super) fn contrast(cells: &[&Derivation]) -> Option<Contrast> {
    let most = cells.iter().map(|cell| cell.count).fold(0.0, f64::max);
    let lightness = |cell: &&Derivation| if cell.count == most { -cell.value } else { f64::NEG_INFINITY };
    let common = *top(cells.iter().map(lightness), 1).first()?;
    let telling = top(cells.iter().map(|cell| if cell.count > 0.0 { cell.value } else { 0.0 }), 1)[0];
    // The difference must show in two decimal places.
    let differs = cells[telling].count > 0.0 && cells[telling].value > cells[common].value + 0.02;
    differs.then_some(Contrast { common, telling })
}

impl Query for FindSurprise {
    type Answer = Surprise;

    async fn answer(self, pipeline: &Pipeline) -> Result<Surprise> {
        let weighting = pipeline.settings.weighting();
        let formula = pipeline.formula(weighting).await?;
        // The bars are chosen by the plain formula, so that they stay while add-k and α move.
        let plain = pipeline.formula(weighting.plain()).await?;
        let counts = &plain.counts;
        let word = pipeline.word_id(&counts.words, &self.word)?;
        if !matches!(weighting.scheme, Scheme::TfIdf(_)) {
            return Ok(surprise(&formula, &plain, Axis::Rows, word));
        }
        let of_document = |formula: &Formula, column: usize| surprise(formula, &plain, Axis::Columns, column);
        let shows_it = |&column: &usize| {
            let Surprise { bars, contrast, .. } = of_document(&plain, column);
            contrast
                .is_some_and(|pair| bars[pair.common].derivation.count > bars[pair.telling].derivation.count)
        };
        let column = self.document.and_then(|name| counts.contexts.find(&name)).unwrap_or_else(|| {
            let holding = by_score(counts.row(word));
            holding.iter().copied().take(DOCUMENTS).find(shows_it).or(holding.first().copied()).unwrap_or(0)
        });
        Ok(of_document(&formula, column))
    }
}

/// Along one row, or down one column.
fn surprise(formula: &Formula, plain: &Formula, axis: Axis, subject: usize) -> Surprise {
    let counts = &plain.counts;
    let labels = counts.labels(axis.other());
    let cell = |id: usize| if axis == Axis::Rows { (subject, id) } else { (id, subject) };
    let count = |id: usize| counts.get(cell(id).0, cell(id).1);
    let seen = || (0..labels.len()).map(|id| (id, count(id))).filter(|&(_, count)| count > 0.0);
    let mut ids: Vec<usize> = Vec::new();
    if labels.len() <= SMALL {
        ids.extend(0..labels.len());
    } else {
        let strength = |(id, count): (usize, f64)| (id, tellingness(plain, cell(id).0, cell(id).1, count));
        add_new(&mut ids, by_score(seen()), COMMON);
        add_new(&mut ids, by_score(seen().map(strength)), TELLING);
    }
    let weight = |id: usize| plain.cell(cell(id).0, cell(id).1);
    ids.sort_by(|&a, &b| count(b).total_cmp(&count(a)).then(weight(a).total_cmp(&weight(b))));
    let bar = |&id: &usize| {
        let derivation = formula.derivation(cell(id).0, cell(id).1);
        let chance = derivation.ppmi.as_ref().map(|ppmi| ppmi.word_total * ppmi.context_probability);
        Bar { label: labels.get(id).into(), derivation, chance }
    };
    let bars: Vec<Bar> = ids.iter().map(bar).collect();
    Surprise {
        subject: counts.labels(axis).get(subject).into(),
        contrast: contrast(&bars.iter().map(|bar| &bar.derivation).collect::<Vec<_>>()),
        bars,
    }
}
