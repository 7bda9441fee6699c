//! Every use of a word, wildcard or phrase: a page of its lines, and where they fall.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::text::concordance::{ConcordanceLine, Dispersion, LineOrder};

use super::Query;
use crate::Pipeline;
use crate::pipeline::Sought;

/// In characters on each side.
const WIDEST: usize = 1 << 20;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListLines {
    pub sought: Sought,
    pub order: LineOrder,
    pub skip: usize,
    pub count: usize,
    /// Characters on each side.
    pub width: usize,
    /// For reading in the document: the writer's line breaks are kept, and the first line's place is given.
    pub opens: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PageOfLines {
    pub total: usize,
    pub skip: usize,
    pub lines: Vec<ConcordanceLine>,
    pub tokens_before: Option<usize>,
    /// If there is no use at all, the words that may have been meant.
    pub alike: Vec<String>,
}

impl Query for ListLines {
    type Answer = PageOfLines;

    async fn answer(self, pipeline: &Pipeline) -> Result<PageOfLines> {
        let typed = self.sought.pattern.clone();
        let (corpus, all) = pipeline.concordance(self.sought, self.order).await?;
        let mut lines = Vec::new();
        for at in (self.skip..all.len()).take(self.count) {
            lines.push(all.line(corpus, all.number_at(at), self.width.min(WIDEST), self.opens));
            if lines.len() % 256 == 0 {
                pipeline.pace().breathe().await;
            }
        }
        let is_unknown = all.is_empty() && corpus.tokens.types.id(&typed).is_none();
        let alike = if is_unknown { corpus.words.near(&typed) } else { Vec::new() };
        let alike = alike.into_iter().map(String::from).collect();
        let opened = lines.first().filter(|_| self.opens);
        let tokens_before = opened.map(|line| all.tokens_before(corpus, line.number));
        Ok(PageOfLines { tokens_before, total: all.len(), skip: self.skip, lines, alike })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Disperse {
    pub sought: Sought,
    /// How many documents to list, and how many of the words that a wildcard stood for.
    pub count: usize,
}

impl Query for Disperse {
    type Answer = Dispersion;

    async fn answer(self, pipeline: &Pipeline) -> Result<Dispersion> {
        let (corpus, lines) = pipeline.concordance(self.sought, LineOrder::Text).await?;
        let (_, groups) = pipeline.groups().await?;
        Ok(lines.dispersion(corpus, &groups, self.count))
    }
}
