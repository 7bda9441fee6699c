//! Arithmetic on words, and the odd one out.

use serde::{Deserialize, Serialize};
use tesguino_core::explore::analogy::{self, Rule, Signed};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Size, Space, unit};
use tesguino_core::{Axis, Error, Result};

use super::Query;
use crate::Pipeline;

const MOST_STRIP_CELLS: usize = 300;
const MOST_IN_A_GROUP: usize = 24;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Analogy {
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub expression: Option<String>,
    /// Words with their signs, instead of an expression.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "[string, number][]"))]
    pub terms: Vec<Signed<String>>,
    #[serde(default)]
    pub rule: Rule,
    #[serde(default)]
    pub include_inputs: bool,
    pub count: usize,
    /// How many of the results to explain.
    #[serde(default)]
    pub explained: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Solved {
    pub terms: Vec<Ingredient>,
    /// Absent if the terms cancel, or one is a zero vector.
    pub sum: Option<Ingredient>,
    pub results: Vec<super::Neighbour>,
    pub explained: Vec<Ingredient>,
    /// The names of the strips' cells, in a sparse space: those where the terms are largest.
    pub dimensions: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ingredient {
    pub word: String,
    pub sign: f64,
    pub length: f64,
    pub strip: Vec<f64>,
    /// With each term.
    pub cosines: Vec<Option<f64>>,
    /// For b − a + c: its place on the plane through those three, and its distance from that plane.
    pub place: Option<[f64; 3]>,
}

impl Query for Analogy {
    type Answer = Solved;

    async fn answer(self, pipeline: &Pipeline) -> Result<Solved> {
        let space = pipeline.space(Axis::Rows).await?;
        let typed = self.expression.map_or(Ok(self.terms), |text| analogy::parse(&text, space.labels()))?;
        let mut words = Vec::new();
        let mut terms = Vec::new();
        let mut exclude = Vec::new();
        for (word, sign) in typed {
            let entry = pipeline.look_up(&space, Axis::Rows, &word).await?;
            exclude.extend(entry.id.filter(|_| !self.include_inputs));
            terms.push((unit(&entry.vector).collect::<Vec<_>>(), sign));
            words.push(entry.label);
        }
        let count = self.count.min(space.labels().len());
        let ranked = analogy::solve(&space, &terms, self.rule, count, &exclude, pipeline.pace()).await?;
        let cells = strip_cells(&space, &terms);
        let corners = corners(&terms);
        let ingredient = |word: &str, sign: f64, vector: &Vec<f64>| Ingredient {
            word: word.into(),
            sign,
            length: Size::of(vector).length,
            strip: cells.iter().map(|&at| vector[at]).collect(),
            cosines: terms.iter().map(|term| Measure::Cosine.between(&term.0, vector)).collect(),
            place: corners.map(|corners| analogy::flatten(corners, vector)),
        };
        let explained = ranked.iter().take(self.explained);
        Ok(Solved {
            terms: words
                .iter()
                .zip(&terms)
                .map(|(word, (vector, sign))| ingredient(word, *sign, vector))
                .collect(),
            sum: analogy::sum(&terms).map(|sum| ingredient("", 1.0, &sum)),
            explained: explained
                .map(|found| ingredient(space.labels().get(found.id), 1.0, &space.unit(found.id)))
                .collect(),
            dimensions: space.dimension_labels().map(|labels| super::names(labels, &cells)),
            results: super::with_uses(pipeline, space.labels(), ranked),
        })
    }
}

fn strip_cells(space: &Space, terms: &[Signed<Vec<f64>>]) -> Vec<usize> {
    match space {
        Space::Dense(_) => (0..space.dimensions().min(MOST_STRIP_CELLS)).collect(),
        Space::Sparse(..) => {
            top((0..space.dimensions()).map(|at| terms.iter().map(|term| term.0[at]).sum()), 40)
        }
    }
}

/// a, b and c, if the terms are b − a + c in any order.
fn corners(terms: &[Signed<Vec<f64>>]) -> Option<[&[f64]; 3]> {
    match terms.iter().partition::<Vec<_>, _>(|term| term.1 < 0.0) {
        (taken, added) if (taken.len(), added.len()) == (1, 2) => {
            Some([&taken[0].0, &added[1].0, &added[0].0])
        }
        _ => None,
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OddOneOut {
    pub words: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Member {
    pub word: String,
    /// Its mean cosine with the others.
    pub score: Option<f64>,
    pub cosines: Vec<Option<f64>>,
}

impl Query for OddOneOut {
    type Answer = Vec<Member>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Member>> {
        if !(3..=MOST_IN_A_GROUP).contains(&self.words.len()) {
            return Err(Error::Setting(format!(
                "Type from 3 to {MOST_IN_A_GROUP} words, with commas between them."
            )));
        }
        let space = pipeline.space(Axis::Rows).await?;
        let mut entries = Vec::new();
        for word in &self.words {
            entries.push(pipeline.look_up(&space, Axis::Rows, word).await?);
        }
        let member = |(at, entry): (usize, &crate::pipeline::Entry)| {
            let cosines: Vec<_> =
                entries.iter().map(|other| Measure::Cosine.between(&entry.vector, &other.vector)).collect();
            Member { word: entry.label.clone(), score: analogy::belonging(&cosines, at), cosines }
        };
        Ok(entries.iter().enumerate().map(member).collect())
    }
}
