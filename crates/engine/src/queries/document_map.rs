//! A map of the documents.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::explore::layout::{Graph, Place, neighbours_kept, principal_components, umap};
use tesguino_core::explore::style::styles;
use tesguino_core::space::Space;
use tesguino_core::weight::Tf;
use tesguino_core::{Axis, Error, Footprint, Result};

use super::Query;
use super::atlas::Projection;
use crate::Pipeline;
use crate::settings::{ContextKind, Model, Settings, Weight};

/// Of more, this many are drawn, evenly spaced.
const MOST_DRAWN: usize = 3000;
const NEAREST: usize = 5;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MapDocuments {
    /// By the commonest words. Otherwise by tf-idf, which follows the topic.
    pub by_style: bool,
    pub projection: Projection,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DocumentMap {
    pub documents: Vec<Placed>,
    pub dimensions: usize,
    pub variance_shown: Option<f64>,
    pub neighbours_kept: Option<f64>,
    /// How many of the documents are in a group.
    pub grouped: usize,
    /// How many of those have their nearest document in the same one.
    pub agreeing: usize,
    /// How many would, if each were given another document at random.
    pub by_chance: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Placed {
    pub name: String,
    /// Empty if it is in none.
    pub group: String,
    pub words: u32,
    pub place: [f64; 2],
    /// The closest documents in the full space, as places in this list, and their cosines.
    pub nearest: Vec<u32>,
    pub cosines: Vec<f64>,
}

/// It does not depend on the groups, so editing them moves nothing.
struct Layout {
    documents: Vec<usize>,
    places: Vec<Place>,
    graph: Graph,
    dimensions: usize,
    variance: f64,
    neighbours_kept: Option<f64>,
}

impl Footprint for Layout {
    fn bytes(&self) -> usize {
        160 * self.documents.len()
    }
}

/// Latent semantic analysis, whichever model is chosen. UΣ is the best stand-in for the columns themselves.
fn by_topic(settings: &mut Settings) {
    settings.context = ContextKind::Document;
    settings.weight = Weight::TfIdf;
    settings.tf = Tf::Log;
    settings.add_k = 0.0;
    settings.keep_words.clear();
    settings.keep_contexts.clear();
    settings.model = Model::Svd;
    settings.dimensions = 100;
    settings.power = 1.0;
    if settings.keep_groups.is_empty() {
        settings.groups.0.clear();
        settings.group_by.0.clear();
    }
}

impl MapDocuments {
    async fn lay_out(self, pipeline: Pipeline) -> Result<Layout> {
        let corpus = pipeline.corpus("A map of documents")?;
        let (all, pace) = (corpus.documents.len(), pipeline.pace());
        let too_few = || {
            Error::Unsupported(
                "A map takes three documents that differ in their words. Add more text.".into(),
            )
        };
        if all < 3 {
            return Err(too_few());
        }
        let count = all.min(MOST_DRAWN);
        let mut documents: Vec<usize> =
            (0..count).map(|at| (at as u64 * all as u64 / count as u64) as usize).collect();
        let (space, mut rows) = match self.by_style {
            true => (Space::Dense(Rc::new(styles(corpus, &documents))), (0..count).collect()),
            false => (pipeline.space(Axis::Columns).await?, documents.clone()),
        };
        let mut lengths = rows.iter().map(|&row| space.lengths()[row]);
        documents.retain(|_| lengths.next() > Some(1e-6));
        rows.retain(|&row| space.lengths()[row] > 1e-6);
        if rows.len() < 3 {
            return Err(too_few());
        }
        let units = space.units(&rows, pace).await?;
        let seed = pipeline.settings.seed.into();
        let graph = Graph::of(&units, seed, pace).await;
        let (mut places, variance) = principal_components(&units, pace).await;
        if self.projection == Projection::Umap {
            places = umap(&graph, places, seed, pace).await;
        }
        let neighbours_kept = neighbours_kept(&units, &places, pace).await;
        Ok(Layout { documents, places, graph, dimensions: units.dimensions, variance, neighbours_kept })
    }
}

impl Query for MapDocuments {
    type Answer = DocumentMap;

    async fn answer(self, pipeline: &Pipeline) -> Result<DocumentMap> {
        let (corpus, groups) = pipeline.groups().await?;
        let own = (self.by_style, self.projection);
        let layout = pipeline.with(by_topic).remember("documents", &own, |fixed| self.lay_out(fixed)).await?;
        let group_of = |row: usize| groups.of_document[layout.documents[row]];
        let mut map = DocumentMap {
            documents: Vec::new(),
            dimensions: layout.dimensions,
            variance_shown: (self.projection != Projection::Umap).then_some(layout.variance),
            neighbours_kept: layout.neighbours_kept,
            grouped: 0,
            agreeing: 0,
            by_chance: 0.0,
        };
        let mut drawn = vec![0.0; groups.names.len()];
        for (row, (&document, near)) in layout.documents.iter().zip(&layout.graph.0).enumerate() {
            if let Some(group) = group_of(row) {
                map.grouped += 1;
                map.agreeing += usize::from(near.first().is_some_and(|near| group_of(near.1) == Some(group)));
                // It and each earlier document of its group might draw one another.
                map.by_chance += 2.0 * drawn[group as usize] / (layout.documents.len() - 1) as f64;
                drawn[group as usize] += 1.0;
            }
            let near = &near[..near.len().min(NEAREST)];
            map.documents.push(Placed {
                name: corpus.documents.get(document).into(),
                group: groups.name_of(document).into(),
                words: groups.lengths[document],
                place: layout.places[row].map(f64::from),
                nearest: near.iter().map(|near| near.1 as u32).collect(),
                cosines: near.iter().map(|near| near.0.into()).collect(),
            });
        }
        Ok(map)
    }
}
