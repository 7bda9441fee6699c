//! The groups, and the documents in them.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::normalise::normalise;
use tesguino_core::ranking::top;
use tesguino_core::text::GroupSize;

use super::Query;
use crate::Pipeline;

/// A summary is made at every change of a setting, so it lists only this many groups.
const MOST_LISTED: usize = 500;

/// All the groups, whichever of them the settings keep.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GroupList {
    /// Those with the most words first.
    pub groups: Vec<Group>,
    /// How many there are, listed or not.
    pub count: usize,
    /// In a group or not.
    pub documents: usize,
    /// Those that the settings keep, as they are spelt here.
    pub kept: Vec<String>,
    /// Each field's name, and how many different values it has.
    pub fields: Vec<(String, usize)>,
    pub files: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Group {
    pub name: String,
    pub documents: usize,
    pub words: usize,
    /// Whether `groupBy` puts some document in it, and not edits alone.
    pub is_from_field: bool,
}

impl GroupList {
    pub(super) async fn of(pipeline: &Pipeline) -> Result<Self> {
        let mut list = Self::default();
        let whole = pipeline.with_all_groups().await?;
        let Some(corpus) = whole.text() else { return Ok(list) };
        (list.documents, list.files) = (corpus.documents.len(), corpus.tokens.files.len());
        for field in corpus.tokens.fields.iter() {
            list.fields.push((field.name.clone(), field.distinct()));
        }
        if !whole.settings.has_groups() {
            return Ok(list);
        }
        let (_, groups) = whole.groups().await?;
        list.count = groups.names.len();
        for at in top(groups.sizes.iter().map(|size| size.words as f64), MOST_LISTED) {
            let GroupSize { documents, words, is_from_field } = groups.sizes[at];
            list.groups.push(Group { name: groups.names.get(at).into(), documents, words, is_from_field });
        }
        for name in &pipeline.settings.keep_groups {
            list.kept.extend(groups.names.find(name).map(|group| groups.names.get(group).into()));
        }
        Ok(list)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListDocuments {
    /// Only those with this in their name, or as their group or the value of a field.
    pub matching: String,
    pub count: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DocumentList {
    pub total: usize,
    pub documents: Vec<Document>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Document {
    pub name: String,
    /// Empty if it is in none.
    pub group: String,
    pub words: u32,
    /// In the order of the summary's fields.
    pub fields: Vec<String>,
}

impl Query for ListDocuments {
    type Answer = DocumentList;

    async fn answer(self, pipeline: &Pipeline) -> Result<DocumentList> {
        let (corpus, groups) = pipeline.groups().await?;
        let wanted = normalise(self.matching.trim(), true);
        let mut list = DocumentList { total: 0, documents: Vec::new() };
        for (at, name) in corpus.documents.iter().enumerate() {
            let group = groups.name_of(at);
            let fields = corpus.tokens.fields.iter().map(|field| field.of(groups.files[at] as usize));
            let is_wanted = |value: &str| normalise(value, true) == wanted;
            if wanted.is_empty()
                || normalise(name, true).contains(&wanted)
                || is_wanted(group)
                || fields.clone().any(is_wanted)
            {
                list.total += 1;
                if list.total <= self.count {
                    let (words, fields) = (groups.lengths[at], fields.map(String::from).collect());
                    list.documents.push(Document { name: name.into(), group: group.into(), words, fields });
                }
            }
            if at % 1024 == 0 {
                pipeline.pace().breathe().await;
            }
        }
        Ok(list)
    }
}
