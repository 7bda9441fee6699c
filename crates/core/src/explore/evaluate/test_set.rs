//! Rated pairs, synonym questions or analogies, as the host has read them from a file.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TestKind {
    /// Two words and a rating.
    Pairs,
    /// A word, its synonym, and wrong choices.
    Synonyms,
    /// a is to b as c is to d, or to any of several.
    Analogies,
}

pub struct Item {
    pub words: Vec<String>,
    pub rating: f64,
    pub section: usize,
}

pub struct TestSet {
    pub kind: TestKind,
    /// Its words end in a part of speech, as `cat-n` does.
    pub is_tagged: bool,
    pub sections: Vec<String>,
    pub items: Vec<Item>,
}

/// A test set in one string, which is far cheaper to send than a list of lists.
#[derive(Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PackedTest {
    pub kind: TestKind,
    pub is_tagged: bool,
    /// Each is a section's name, or an item's rating and words with tabs between them.
    pub lines: String,
}

impl PackedTest {
    pub fn unpack(&self) -> TestSet {
        let mut sections = Vec::new();
        let mut items = Vec::new();
        let fewest = if self.kind == TestKind::Analogies { 4 } else { 2 };
        for line in self.lines.split('\n') {
            let Some((rating, words)) = line.split_once('\t') else {
                sections.push(line.into());
                continue;
            };
            let words: Vec<String> = words.split('\t').map(String::from).collect();
            if let (Ok(rating), true) = (rating.parse(), words.len() >= fewest && !sections.is_empty()) {
                items.push(Item { words, rating, section: sections.len() - 1 });
            }
        }
        TestSet { kind: self.kind, is_tagged: self.is_tagged, sections, items }
    }
}
