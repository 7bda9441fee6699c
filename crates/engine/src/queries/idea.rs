//! Evidence for two of the lecture's claims: that company gives meaning, and that PMI favours rare words.

use serde::{Deserialize, Serialize};
use tesguino_core::count::{Context, Meeting};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Space};
use tesguino_core::weight::Weighting;
use tesguino_core::{Axis, Result};

use super::arrange::{company, steady_space};
use super::cell::Passage;
use super::examples::cast::close_words;
use super::{Query, names};
use crate::Pipeline;
use crate::settings::{ContextKind, Weight};

/// A word's passages and contexts, and the words that keep the same company.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CompanyOf {
    pub word: String,
    pub passages: usize,
    pub contexts: usize,
    pub peers: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Company {
    pub occurrences: u32,
    pub passages: Vec<Passage>,
    pub contexts: Vec<String>,
    /// The closest by PPMI, in order of how many of the contexts they share.
    pub peers: Vec<Peer>,
    /// The one of them that the other pictures follow. It is listed last if it is not among the closest.
    pub close: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Peer {
    pub word: String,
    /// Whether it too occurs with each of the contexts.
    pub shares: Vec<bool>,
}

impl Query for CompanyOf {
    type Answer = Company;

    async fn answer(self, pipeline: &Pipeline) -> Result<Company> {
        let corpus = pipeline.corpus("A word’s company")?;
        let windows = pipeline.with(|settings| {
            settings.context = ContextKind::Window;
            settings.weight = Weight::Ppmi;
            settings.keep_words = Vec::new();
            settings.keep_contexts = Vec::new();
        });
        let word = pipeline.word_id(&corpus.words, &self.word)?;
        let ppmi = windows.formula(Weighting::PLAIN_PPMI).await?;
        let contexts = company(&ppmi, word, self.contexts);
        let space = Space::Sparse(windows.weighted().await?, Axis::Rows);
        let mut near = space.neighbours(word, Measure::Cosine, self.peers, pipeline.pace()).await?;
        near.retain(|ranked| ranked.score > 0.0);
        let peer = |id: usize| Peer {
            word: corpus.words.get(id).into(),
            shares: contexts.iter().map(|&column| ppmi.counts.get(id, column) > 0.0).collect(),
        };
        let peers: Vec<Peer> = near.iter().map(|ranked| peer(ranked.id)).collect();
        let shared = |peer: &Peer| peer.shares.iter().filter(|&&is_shared| is_shared).count() as f64;
        let order = top(peers.iter().map(shared), peers.len());
        // Where not every use can be shown, those beside the table's contexts are the evidence for it.
        let window = Context::Window(pipeline.settings.window as usize);
        let meetings = contexts.iter().filter_map(|&context| window.meetings(corpus, word, context).next());
        let mut places = Vec::new();
        for place in meetings.map(|meeting| meeting.word).chain(corpus.occurrences(word).take(self.passages))
        {
            if places.len() < self.passages && !places.contains(&place) {
                places.insert(places.partition_point(|&earlier| earlier < place), place);
            }
        }
        let mut listed: Vec<usize> = order.into_iter().map(|at| near[at].id).collect();
        let close =
            close_words(&steady_space(&windows).await?, &ppmi, word, pipeline).await?.first().copied();
        listed.extend(close.filter(|close| !listed.contains(close)));
        Ok(Company {
            occurrences: corpus.counts[word],
            passages: places
                .into_iter()
                .map(|word| Passage::of(corpus, Meeting { word, context: None }))
                .collect(),
            contexts: names(&corpus.words, &contexts),
            peers: listed.into_iter().map(peer).collect(),
            close: close.map(|id| corpus.words.get(id).into()),
        })
    }
}

/// The mean PMI of the pairs that occur, by how frequent their context is.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rarity {}

/// Contexts whose totals are within a factor of two.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Band {
    pub least: f64,
    pub most: f64,
    pub pairs: usize,
    pub plain: f64,
    pub adjusted: f64,
    /// The pair with the highest plain PMI.
    pub word: String,
    pub context: String,
}

impl Query for Rarity {
    type Answer = Vec<Band>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Band>> {
        let plain = pipeline.formula(Weighting::PLAIN_PPMI).await?;
        let adjusted = pipeline
            .formula(pipeline.with(|settings| settings.weight = Weight::Ppmi).settings.weighting())
            .await?;
        let counts = &plain.counts;
        let least =
            counts.column_totals.iter().copied().filter(|&total| total > 0.0).fold(f64::INFINITY, f64::min);
        let band_of: Vec<usize> =
            counts.column_totals.iter().map(|total| (total / least).log2() as usize).collect();
        let mut bands = vec![
            Band { least: f64::INFINITY, ..Band::default() };
            band_of.iter().max().map_or(0, |last| last + 1)
        ];
        let mut highest = vec![(f64::NEG_INFINITY, 0, 0); bands.len()];
        for (&at, &total) in band_of.iter().zip(&counts.column_totals).filter(|&(_, &total)| total > 0.0) {
            bands[at].least = bands[at].least.min(total);
            bands[at].most = bands[at].most.max(total);
        }
        for row in 0..counts.words.len() {
            for (column, count) in counts.row(row) {
                let at = band_of[column];
                let pmi = plain.unclipped(row, column, count);
                bands[at].pairs += 1;
                bands[at].plain += pmi;
                bands[at].adjusted += adjusted.unclipped(row, column, count);
                if pmi > highest[at].0 {
                    highest[at] = (pmi, row, column);
                }
            }
            if row % 64 == 0 {
                pipeline.pace().breathe().await;
            }
        }
        let averaged = |(band, (_, row, column)): (Band, (f64, usize, usize))| Band {
            plain: band.plain / band.pairs as f64,
            adjusted: band.adjusted / band.pairs as f64,
            word: counts.words.get(row).into(),
            context: counts.contexts.get(column).into(),
            ..band
        };
        Ok(bands.into_iter().zip(highest).filter(|(band, _)| band.pairs > 0).map(averaged).collect())
    }
}
