//! One group of documents against another, or against the rest.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::explore::keywords::{rate, uses_by_group};
use tesguino_core::ranking::descending;
use tesguino_core::weight::LikelihoodDerivation;

use super::Query;
use crate::Pipeline;

/// It compares groups, so it takes no notice of `keepGroups`.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FindKeywords {
    pub group: String,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub against: Option<String>,
    /// Lists the words that the group uses less, not more.
    pub avoided: bool,
    /// On the side that uses a word more.
    pub least_documents: u32,
    pub count: usize,
    /// The word to explain, if it is there. Otherwise the first of the list is.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub word: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Keywords {
    /// Each side's name, documents and words.
    pub sides: Vec<(String, usize, usize)>,
    /// How many there are, listed or not.
    pub total: usize,
    pub keywords: Vec<Keyword>,
    pub explained: Option<Keyword>,
    pub table: Option<LikelihoodDerivation>,
    /// The explained word's rate in the groups that use it most.
    pub by_group: Vec<super::Scored>,
}

/// The pairs are the group's and the other side's.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Keyword {
    pub word: String,
    /// G².
    pub score: f64,
    pub uses: [u32; 2],
    /// How many documents use it.
    pub documents: [u32; 2],
    pub rates: [f64; 2],
}

const MOST_GROUPS: usize = 12;

impl Query for FindKeywords {
    type Answer = Keywords;

    async fn answer(self, pipeline: &Pipeline) -> Result<Keywords> {
        let pipeline = pipeline.with_all_groups().await?;
        let contrast = pipeline.contrast(&self.group, self.against.as_deref()).await?;
        let (corpus, groups) = pipeline.groups().await?;
        let scores = contrast.scores(self.avoided.into(), self.least_documents);
        let total = scores.iter().filter(|&&score| score > 0.0).count();
        let mut order = descending(&scores);
        order.truncate(total.min(self.count));
        let [own, other] = &contrast.0;
        let keyword = |word: usize| {
            let [here, there] = [own.usage[word], other.usage[word]];
            Keyword {
                word: corpus.words.get(word).into(),
                score: contrast.table(word).log_likelihood(),
                uses: [here.uses, there.uses],
                documents: [here.documents, there.documents],
                rates: [rate(here.uses, own.words), rate(there.uses, other.words)],
            }
        };
        let asked = self.word.and_then(|word| corpus.words.find(&word));
        let explained = asked.or(order.first().copied());
        pipeline.pace().breathe().await;
        let uses = explained.map_or_else(Vec::new, |word| uses_by_group(&corpus, &groups, word));
        let rates: Vec<f64> =
            uses.iter().zip(&groups.sizes).map(|(&uses, size)| rate(uses, size.words)).collect();
        let mut by_group = Vec::new();
        for group in descending(&rates).into_iter().take(MOST_GROUPS) {
            by_group.push(super::Scored { word: groups.names.get(group).into(), score: rates[group] });
        }
        Ok(Keywords {
            sides: contrast.0.iter().map(|side| (side.name.clone(), side.documents, side.words)).collect(),
            total,
            keywords: order.into_iter().map(keyword).collect(),
            explained: explained.map(keyword),
            table: explained.map(|word| contrast.table(word).derivation()),
            by_group,
        })
    }
}
