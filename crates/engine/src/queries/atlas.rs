//! A map of a whole vocabulary.

use serde::{Deserialize, Serialize};
use tesguino_core::explore::bias::Direction;
use tesguino_core::explore::layout::{Graph, Place, neighbours_kept, principal_components, umap};
use tesguino_core::space::{Dense, Measure, Space};
use tesguino_core::{Axis, Error, Footprint, Result};

use super::{Bytes, Query};
use crate::Pipeline;
use crate::settings::Model;

const MOST_WORDS: usize = 100_000;
/// A sparse space with more columns than this is laid out from its SVD.
const MOST_SPARSE_DIMENSIONS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Projection {
    Pca,
    Umap,
    Words,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DrawAtlas {
    pub projection: Projection,
    /// The most frequent words, or the nearest to `around`.
    pub count: usize,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub around: Option<String>,
    /// For `words`: the words at the high and low end of each axis.
    #[serde(default)]
    pub axes: Vec<[String; 2]>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Atlas {
    /// One on each line.
    pub words: String,
    /// x and y for each word, in `f32`.
    pub places: Bytes,
    pub variance_shown: Option<f64>,
    pub neighbours_kept: Option<f64>,
    pub is_from_svd: bool,
}

impl Footprint for Atlas {
    fn bytes(&self) -> usize {
        self.words.len() + self.places.0.len()
    }
}

impl Query for DrawAtlas {
    type Answer = Atlas;

    async fn answer(self, pipeline: &Pipeline) -> Result<Atlas> {
        let own = self.clone();
        Ok((*pipeline.remember("atlas", &own, |pipeline| async move { self.draw(&pipeline).await }).await?)
            .clone())
    }
}

impl DrawAtlas {
    async fn draw(self, pipeline: &Pipeline) -> Result<Atlas> {
        let space = pipeline.space(Axis::Rows).await?;
        let pace = pipeline.pace();
        let ids = mapped_words(pipeline, &space, self.count, self.around.as_deref()).await?;
        let words = ids.iter().map(|&id| space.labels().get(id)).collect::<Vec<_>>().join("\n");
        let atlas = |places: Vec<Place>, variance_shown, neighbours_kept, is_from_svd| {
            let places = Bytes(places.as_flattened().iter().flat_map(|x| x.to_le_bytes()).collect());
            Ok(Atlas { words, places, variance_shown, neighbours_kept, is_from_svd })
        };
        if self.projection == Projection::Words {
            return atlas(self.along_words(pipeline, &space, &ids).await?, None, None, false);
        }
        let (units, is_from_svd) = mapped_units(pipeline, &space, &ids).await?;
        let (mut places, variance) = principal_components(&units, pace).await;
        if self.projection == Projection::Umap {
            let seed = pipeline.settings.seed.into();
            places = umap(&Graph::of(&units, seed, pace).await, places, seed, pace).await;
        }
        let kept = neighbours_kept(&units, &places, pace).await;
        atlas(places, (self.projection == Projection::Pca).then_some(variance), kept, is_from_svd)
    }

    async fn along_words(&self, pipeline: &Pipeline, space: &Space, ids: &[usize]) -> Result<Vec<Place>> {
        let mut directions = Vec::new();
        for [high, low] in &self.axes {
            let high_end = pipeline.look_up(space, Axis::Rows, high).await?.vector;
            let low_end = pipeline.look_up(space, Axis::Rows, low).await?.vector;
            let same = || {
                Error::Unsupported(format!("“{high}” and “{low}” point the same way, so they make no axis."))
            };
            directions.push(Direction::mean_of(&[[high_end, low_end]]).ok_or_else(same)?.vector);
        }
        let cosines = space.cosines(&directions, pipeline.pace()).await;
        Ok(ids
            .iter()
            .map(|&id| [0, 1].map(|axis| cosines.get(axis).map_or(0.0, |cosines| cosines[id])))
            .collect())
    }
}

/// The most frequent words that have a direction, or the nearest to `around`.
pub(super) async fn mapped_words(
    pipeline: &Pipeline,
    space: &Space,
    count: usize,
    around: Option<&str>,
) -> Result<Vec<usize>> {
    let count = count.clamp(1, MOST_WORDS).min(space.labels().len());
    let mut ids: Vec<usize> = (0..space.labels().len()).collect();
    if let Some(word) = around {
        let word = pipeline.vector_id(space, Axis::Rows, word).await?;
        let near = space.neighbours(word, Measure::Cosine, count - 1, pipeline.pace()).await?;
        ids = [word].into_iter().chain(near.iter().map(|found| found.id)).collect();
    }
    ids.retain(|&id| space.lengths()[id] > 0.0);
    ids.truncate(count);
    if ids.is_empty() {
        return Err(Error::AllZero(
            "There is nothing to map: a vector of zeros points nowhere. Add more text.",
        ));
    }
    Ok(ids)
}

/// Those words at length 1, and whether their SVD stands in for them.
pub(super) async fn mapped_units(pipeline: &Pipeline, space: &Space, ids: &[usize]) -> Result<(Dense, bool)> {
    let is_from_svd = matches!(space, Space::Sparse(..)) && space.dimensions() > MOST_SPARSE_DIMENSIONS;
    // UΣ is the best stand-in for the rows themselves.
    let compressed = pipeline.with(|all| {
        all.model = Model::Svd;
        all.dimensions = 100;
        all.power = 1.0;
    });
    let source = if is_from_svd { compressed.space(Axis::Rows).await? } else { space.clone() };
    Ok((source.units(ids, pipeline.pace()).await?, is_from_svd))
}
