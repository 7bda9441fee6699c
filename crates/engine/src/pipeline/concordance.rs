//! A search's lines in their order, cached so that scrolling only reads them.

use std::rc::Rc;

use serde::Deserialize;
use tesguino_core::text::Corpus;
use tesguino_core::text::concordance::{Concordance, LineOrder, Narrowing, Pattern};
use tesguino_core::{Error, Pace, Result};

use super::{Origin, Pipeline};
use crate::cache::Cost;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sought {
    /// A word, a wildcard or a phrase.
    pub pattern: String,
    /// A word that must be within `reach` of it.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub near: Option<String>,
    /// By default, the window.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub reach: Option<u32>,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub document: Option<String>,
}

impl Pipeline {
    pub(crate) async fn concordance(
        &self,
        sought: Sought,
        order: LineOrder,
    ) -> Result<(&Corpus, Rc<Concordance>)> {
        let Origin::Text((corpus, key)) = &self.origin else { return Err(Error::NeedsText("A concordance")) };
        let Sought { pattern, near, reach, document } = sought;
        let mut narrowing = Narrowing::default();
        let mut own =
            Vec::from([pattern.clone(), String::new(), String::new(), format!("{}", order as usize)]);
        if let Some(word) = near {
            let id = self.word_id(&corpus.tokens.types, &word)?;
            let reach = reach.unwrap_or(self.settings.window) as usize;
            narrowing.near = Some((id, reach));
            own[1] = format!("{id} {reach}");
        }
        if let Some(name) = document {
            let id = corpus.documents.find(&name).ok_or(Error::UnknownDocument(name))?;
            narrowing.document = Some(id);
            own[2] = format!("{id}");
        }
        let (text, has_phrases) = (corpus.clone(), self.settings.phrases);
        let work = |pace: Rc<Pace>| async move {
            let pattern = Pattern::read(&pattern, &text.tokens, has_phrases)?;
            Concordance::of(&text, pattern, narrowing, &pace).await.sorted(&text, order, &pace).await
        };
        Ok((corpus, self.engine.stage((key, "concordance", &own), Cost::Search, work).await?.0))
    }
}
