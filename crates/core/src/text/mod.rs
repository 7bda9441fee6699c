//! Text → tokens → corpus.
//!
//! [`Tokens`] is the costly pass and records every place where a window might stop. [`Corpus`] then applies
//! the cheap settings: which words stay, and which of those places count.

mod breaks;
pub mod concordance;
mod corpus;
mod excerpt;
mod filter;
mod groups;
mod gutenberg;
mod language;
mod lexicon;
mod phrases;
mod reading;
mod recent;
mod stop_words;
mod tokens;
mod words;
mod wrapping;

pub use corpus::{Corpus, Segment, UNKNOWN};
pub use excerpt::{Excerpt, Fragment};
pub use filter::{Boundary, Documents, Filter};
pub use groups::{Field, GroupSize, Grouping, Groups, Side};
pub use language::{Language, LanguageTables};
pub use lexicon::{Lemmas, Lexicon};
pub use reading::Reading;
pub use stop_words::{StopWords, is_function_word, is_function_word_in};
pub use tokens::Tokens;
pub use words::{Segmenter, by_character, split_at_run};

pub struct File {
    pub name: String,
    pub text: String,
}

impl File {
    /// Unifies line ends and drops a byte-order mark, so that later stages see only `\n`.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text: String = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        if text.contains('\r') {
            let mut bytes = text.into_bytes();
            let mut after_return = false;
            bytes.retain_mut(|byte| {
                let doubled = after_return && *byte == b'\n';
                after_return = *byte == b'\r';
                if after_return {
                    *byte = b'\n';
                }
                !doubled
            });
            text = String::from_utf8(bytes).expect("only ASCII bytes were changed");
        }
        Self { name: name.into(), text }
    }
}
