//! The documents' groups.

use std::rc::Rc;

use tesguino_core::explore::keywords::{Contrast, Sample};
use tesguino_core::text::{Corpus, Groups};
use tesguino_core::{Error, Pace, Result};

use super::{Keyed, Origin, Pipeline};
use crate::cache::Cost;

impl Pipeline {
    pub(super) async fn keyed_groups(&self) -> Result<(Rc<Corpus>, Keyed<Groups>)> {
        let Origin::Text((corpus, key)) = self.origin.clone() else {
            return Err(Error::NeedsText("Grouping documents"));
        };
        let grouping = self.settings.grouping();
        let (text, own) = (corpus.clone(), grouping.clone());
        let work = |_| async move { Ok(Groups::of(&text, &grouping)) };
        Ok((corpus, self.engine.stage((&key, "groups", &own), Cost::Quick, work).await?))
    }

    /// The corpus, and the group of each of its documents. `Groups::files` leads to their fields.
    pub async fn groups(&self) -> Result<(Rc<Corpus>, Rc<Groups>)> {
        let (corpus, (groups, _)) = self.keyed_groups().await?;
        Ok((corpus, groups))
    }

    /// The same source and settings, but not limited to any group.
    pub async fn with_all_groups(&self) -> Result<Self> {
        if self.settings.keep_groups.is_empty() {
            return Ok(self.clone());
        }
        let given = self.with(|settings| settings.keep_groups.clear()).settings.values();
        let opening = Box::pin(Self::open(self.engine.clone(), self.source, &given));
        Ok(Self { audience: self.audience, ..opening.await? })
    }

    /// How one group uses each word, and how another does, or the rest.
    pub(crate) async fn contrast(&self, group: &str, against: Option<&str>) -> Result<Rc<Contrast>> {
        let (corpus, (groups, key)) = self.keyed_groups().await?;
        let [own, other] = groups.sides(group, against, &corpus.documents)?;
        let names = vec![group.to_owned(), against.unwrap_or_default().to_owned()];
        let work = |pace: Rc<Pace>| async move {
            let mut samples = Vec::new();
            for side in [own, other] {
                samples.push(Sample::of(&corpus, &groups, side, &pace).await);
            }
            Ok(Contrast([samples.remove(0), samples.remove(0)]))
        };
        Ok(self.engine.stage((&key, "contrast", &names), Cost::Quick, work).await?.0)
    }

    /// Why each chosen field, group or document that cannot be had is left out.
    pub(crate) async fn selection_left_out(&self) -> Result<Vec<Error>> {
        let mut errors = Vec::new();
        let Some(corpus) = self.text() else {
            errors.extend(self.settings.keep_groups.first().map(|_| Error::NeedsText("Choosing a group")));
            return Ok(errors);
        };
        let whole = self.with_all_groups().await?;
        errors.extend(whole.documents_left_out());
        errors.extend(self.settings.group_by.check(&corpus.tokens.fields).err());
        for name in &self.settings.keep_groups {
            let (_, groups) = whole.groups().await?;
            errors.extend(groups.names.find(name).is_none().then(|| groups.unknown(name)));
        }
        Ok(errors)
    }
}
