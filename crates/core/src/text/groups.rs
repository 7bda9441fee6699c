//! What is known of each file, and the groups of documents that follow from it.

use super::{Corpus, Segment, Tokens};
use crate::{Error, Footprint, Labels, Result};

/// A column of facts about the files, such as their folders, authors or ratings.
pub struct Field {
    pub name: String,
    /// The distinct values. The first is the empty one, which a file without a value has.
    pub values: Labels,
    of_file: Vec<u32>,
}

/// The fields that most likely say what kind of text a file is, best first.
const TELLING: &str = "group folder label class category genre sentiment party author speaker topic";
/// A field with more values than this, and no telling name, is more likely a date or a measurement.
const MOST_LIKELY_GROUPS: usize = 20;

impl Field {
    /// With a value for each file, in order. Values that differ only in case or in the spaces around them were typed
    /// for one thing, and take the commonest spelling.
    pub fn new(name: String, given: &[String]) -> Self {
        let mut spellings = Labels::default();
        spellings.intern("");
        let mut of_file: Vec<u32> = given.iter().map(|value| spellings.intern(value.trim()) as u32).collect();
        let mut uses = vec![0; spellings.len()];
        of_file.iter().for_each(|&spelling| uses[spelling as usize] += 1);
        let (mut folded, mut commonest, mut value_of) = (Labels::default(), Vec::new(), Vec::new());
        for (at, spelling) in spellings.iter().enumerate() {
            let value = folded.intern(&spelling.to_lowercase());
            commonest.resize(folded.len(), at);
            if uses[at] > uses[commonest[value]] {
                commonest[value] = at;
            }
            value_of.push(value as u32);
        }
        of_file.iter_mut().for_each(|own| *own = value_of[*own as usize]);
        Self { name, values: spellings.select(&commonest), of_file }
    }

    pub fn distinct(&self) -> usize {
        self.values.len() - 1
    }

    pub fn of(&self, file: usize) -> &str {
        self.values.get(self.of_file.get(file).map_or(0, |&value| value as usize))
    }

    /// The field that makes the best groups, if any makes two.
    pub fn likeliest(fields: &[Self]) -> Option<&Self> {
        let rank = |field: &Self| {
            let telling = TELLING.split(' ').position(|name| name.eq_ignore_ascii_case(&field.name));
            let repeats = field.distinct() <= MOST_LIKELY_GROUPS.min(field.of_file.len() / 2);
            let is_date = ["date", "year"].iter().any(|name| name.eq_ignore_ascii_case(&field.name));
            // One group that was given by name still stands against the files that have none.
            let divides = field.distinct() > 1 || telling == Some(0);
            telling.or((repeats && !is_date).then_some(100 + field.distinct())).filter(|_| divides)
        };
        let best = fields.iter().filter_map(rank).min()?;
        fields.iter().find(|field| rank(field) == Some(best))
    }
}

/// How documents are put into groups.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grouping {
    /// The name of a field, or [`Self::BY_FILE`]. Any other name gives no groups but those of the edits.
    pub by: String,
    /// Each is `name = group`, where the name is a document's, else its file's, else that of the field's group.
    pub edits: Vec<String>,
}

impl Grouping {
    pub const BY_FILE: &str = "file";

    /// A name, and its new group, which is empty for none.
    pub fn edit(item: &str) -> Option<(&str, &str)> {
        let parts = item.strip_suffix(" =").map(|name| (name, "")).or_else(|| item.rsplit_once(" = "));
        parts.map(|(name, group)| (name.trim(), group.trim()))
    }
}

/// Groups are numbered as they first appear. A document is in one at most.
pub struct Groups {
    pub names: Labels,
    pub sizes: Vec<GroupSize>,
    pub of_document: Vec<Option<u32>>,
    /// Each document's file, for [`Field::of`].
    pub files: Vec<u32>,
    /// Each document's words, with the rare ones and the stop words.
    pub lengths: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct GroupSize {
    pub documents: usize,
    pub words: usize,
    /// Whether the field puts some document in it, and not edits alone.
    pub is_from_field: bool,
}

impl Groups {
    pub fn of(corpus: &Corpus, grouping: &Grouping) -> Self {
        Self::new(&corpus.tokens, &corpus.segments, &corpus.documents, grouping)
    }

    pub(super) fn new(
        tokens: &Tokens,
        segments: &[Segment],
        documents: &Labels,
        grouping: &Grouping,
    ) -> Self {
        let mut files = vec![0; documents.len()];
        let mut lengths = vec![0; documents.len()];
        for segment in segments {
            let document = segment.document as usize;
            if lengths[document] == 0 {
                files[document] = tokens.spans[tokens.span_of(segment.tokens.start as usize)].file;
            }
            lengths[document] += segment.tokens.len() as u32;
        }
        let mut edited = Labels::default();
        let mut moved_to = Vec::new();
        for (name, group) in grouping.edits.iter().filter_map(|item| Grouping::edit(item)) {
            let at = edited.intern(name);
            moved_to.resize(edited.len(), "");
            moved_to[at] = group;
        }
        let field = tokens.fields.iter().find(|field| field.name == grouping.by);
        let mut groups =
            Self { names: Labels::default(), sizes: Vec::new(), of_document: Vec::new(), files, lengths };
        for (at, document) in documents.iter().enumerate() {
            let file = groups.files[at] as usize;
            let file_name = tokens.files[file].name.as_str();
            let given = match field {
                Some(field) => field.of(file),
                None if grouping.by == Grouping::BY_FILE => file_name,
                None => "",
            };
            let edit = [document, file_name, given].iter().find_map(|name| edited.id(name.trim()));
            groups.add(edit.map_or(given, |edit| moved_to[edit]), edit.is_none());
        }
        groups
    }

    /// Puts the next document in a group.
    fn add(&mut self, name: &str, is_from_field: bool) {
        let group = (!name.is_empty()).then(|| self.names.intern(name));
        self.sizes.resize(self.names.len(), GroupSize::default());
        if let Some(group) = group {
            let size = &mut self.sizes[group];
            size.documents += 1;
            size.words += self.lengths[self.of_document.len()] as usize;
            size.is_from_field |= is_from_field;
        }
        self.of_document.push(group.map(|group| group as u32));
    }

    /// Empty for a document that is in no group.
    pub fn name_of(&self, document: usize) -> &str {
        self.of_document[document].map_or("", |group| self.names.get(group as usize))
    }

    /// The group of that name. A single document can stand for one.
    pub fn side(&self, name: &str, documents: &Labels) -> Result<Side> {
        if let Some(group) = self.names.find(name) {
            let members = self.of_document.iter().map(|&own| own == Some(group as u32)).collect();
            return Ok(Side { name: self.names.get(group).into(), members });
        }
        let document = documents.find(name).ok_or_else(|| self.unknown(name))?;
        let members = (0..documents.len()).map(|other| other == document).collect();
        Ok(Side { name: documents.get(document).into(), members })
    }

    /// One group and another, or one and every other document.
    pub fn sides(&self, name: &str, against: Option<&str>, documents: &Labels) -> Result<[Side; 2]> {
        let own = self.side(name, documents)?;
        let rest = || Side { name: "the rest".into(), members: vec![true; documents.len()] };
        let mut other = against.map_or_else(|| Ok(rest()), |name| self.side(name, documents))?;
        other.members.iter_mut().zip(&own.members).for_each(|(other, own)| *other &= !own);
        if other.members.contains(&true) {
            return Ok([own, other]);
        }
        Err(Error::Unsupported(format!(
            "There is nothing to compare “{}” with. It takes documents outside that group.",
            own.name
        )))
    }

    pub fn unknown(&self, name: &str) -> Error {
        let some: Vec<&str> = self.names.iter().take(8).collect();
        let remedy = match self.names.len() {
            0 => "These documents have no groups. Put them in folders, or give them groups (groups).".into(),
            all => format!("Use one of “{}”{}.", some.join("”, “"), if all > 8 { " and so on" } else { "" }),
        };
        Error::UnknownGroup { name: name.into(), remedy }
    }
}

/// The documents on one side of a comparison.
pub struct Side {
    pub name: String,
    /// For each document of the corpus.
    pub members: Vec<bool>,
}

impl Footprint for Groups {
    fn bytes(&self) -> usize {
        self.names.bytes() + size_of_val(&*self.sizes) + 16 * self.files.len()
    }
}
