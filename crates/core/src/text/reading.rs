//! How a text is split into words, and how each is spelt for counting.

use std::ops::Range;

use super::Language;
use super::words::{Segmenter, by_character, scan};
use crate::normalise::{is_invisible, normalise};

#[derive(Clone, Copy)]
pub struct Reading {
    pub lowercase: bool,
    pub segmenter: Segmenter,
    /// Skips what Project Gutenberg puts before and after a book.
    pub drop_boilerplate: bool,
    pub language: Language,
    /// The text is prepared: whatever stands between spaces is a word, and a line is a sentence.
    pub at_spaces: bool,
}

impl Reading {
    pub const PLAIN: Self = Self {
        lowercase: true,
        segmenter: by_character,
        drop_boilerplate: false,
        language: Language::NONE,
        at_spaces: false,
    };

    /// The normalised words of a short text, such as a query.
    pub fn words(self, text: &str) -> Vec<String> {
        let mut words = Vec::new();
        self.scan(text, &mut |word| words.push(self.spell(&text[word])));
        words
    }

    /// The spelling under which a word is counted, before any forms are merged.
    pub fn spell(self, word: &str) -> String {
        if self.lowercase { self.fold(word) } else { normalise(word, false) }
    }

    /// In lower case, whatever the settings say.
    pub(super) fn fold(self, word: &str) -> String {
        if !self.language.has_dotless_i() {
            return normalise(word, true);
        }
        // Composing comes first, so that an I with a combining dot is an İ.
        normalise(
            &String::from_iter(normalise(word, false).chars().map(|c| if c == 'I' { 'ı' } else { c })),
            true,
        )
    }

    /// Whether the words are just those that [`scan`] finds.
    pub(super) fn is_by_unicode(self) -> bool {
        !self.at_spaces && self.language.elided().is_empty()
    }

    /// Calls `found` with the bytes of each word in `text`.
    pub(super) fn scan(self, text: &str, found: &mut dyn FnMut(Range<usize>)) {
        if self.at_spaces {
            for word in text.split(char::is_whitespace).filter(|word| !word.chars().all(is_invisible)) {
                let start = word.as_ptr().addr() - text.as_ptr().addr();
                found(start..start + word.len());
            }
            return;
        }
        let elides = !self.is_by_unicode();
        scan(text, self.segmenter, &mut |Range { mut start, end }| {
            while elides && let Some(length) = self.language.elision(&text[start..end]) {
                found(start..start + length);
                start += length;
            }
            found(start..end);
        });
    }
}
