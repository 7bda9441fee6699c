//! The vocabulary, sorted into groups of like words.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::descending;
use tesguino_core::space::{Clusters, Member, cohesion};
use tesguino_core::{Axis, Error, Footprint, Result};

use super::atlas::{mapped_units, mapped_words};
use super::{Query, names};
use crate::Pipeline;

const MOST_CLUSTERS: usize = 2000;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FindClusters {
    pub count: usize,
    /// How many of the most frequent words are sorted.
    pub words: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Clustering {
    /// The most cohesive first. There are fewer than were asked for if there are fewer distinct vectors.
    pub clusters: Vec<WordCluster>,
    /// That of all the words together, to compare with.
    pub cohesion: Option<f64>,
    pub is_from_svd: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WordCluster {
    /// The most central first.
    pub words: Vec<String>,
    /// Each one's cosine with the centre.
    pub cosines: Vec<f64>,
    /// Each one's next closest cluster, and its cosine with that centre.
    pub rivals: Vec<Option<(usize, f64)>>,
    /// The mean cosine between two of its words.
    pub cohesion: Option<f64>,
}

impl Footprint for Clustering {
    fn bytes(&self) -> usize {
        self.clusters.iter().map(|cluster| 64 * cluster.words.len()).sum()
    }
}

impl Query for FindClusters {
    type Answer = Clustering;

    async fn answer(self, pipeline: &Pipeline) -> Result<Clustering> {
        if !(1..=MOST_CLUSTERS).contains(&self.count) {
            return Err(Error::Setting(format!("The number of clusters must be from 1 to {MOST_CLUSTERS}.")));
        }
        let work = |pipeline: Pipeline| async move { self.find(&pipeline).await };
        Ok((*pipeline.remember("clusters", &self, work).await?).clone())
    }
}

impl FindClusters {
    async fn find(self, pipeline: &Pipeline) -> Result<Clustering> {
        let space = pipeline.space(Axis::Rows).await?;
        let ids = mapped_words(pipeline, &space, self.words, None).await?;
        let (units, is_from_svd) = mapped_units(pipeline, &space, &ids).await?;
        let found = Clusters::search(&units, self.count, pipeline.settings.seed, pipeline.pace()).await;
        let members = found.central_first(&units, pipeline.pace()).await;

        let rows = |members: &[Member]| members.iter().map(|member| member.row).collect::<Vec<_>>();
        let cohesions: Vec<_> = members.iter().map(|members| cohesion(&units, &rows(members))).collect();
        let mut order = descending(&cohesions.iter().map(|each| each.unwrap_or(-2.0)).collect::<Vec<_>>());
        order.retain(|&at| !members[at].is_empty());
        let mut numbers = vec![None; members.len()];
        order.iter().enumerate().for_each(|(number, &at)| numbers[at] = Some(number));
        let rival = |member: &Member| member.rival.and_then(|(at, cosine)| Some((numbers[at]?, cosine)));
        let cluster = |&at: &usize| WordCluster {
            words: names(&units.labels, &rows(&members[at])),
            cosines: members[at].iter().map(|member| member.cosine).collect(),
            rivals: members[at].iter().map(rival).collect(),
            cohesion: cohesions[at],
        };
        Ok(Clustering {
            clusters: order.iter().map(cluster).collect(),
            cohesion: cohesion(&units, &rows(&members.concat())),
            is_from_svd,
        })
    }
}
