//! What a GPT expects to come next.

use serde::Serialize;
use tesguino_core::ErrorCode;
use tsify::Tsify;

use crate::fault::{Fault, Result};
use crate::model::Model;
use crate::pieces::BLANK;

#[derive(Serialize, Tsify)]
pub struct NextWord {
    /// A token, without its space. A line break is "↵".
    word: String,
    probability: f32,
    /// No space comes before it: it is punctuation, or the rest of the last word.
    joins: bool,
}

impl Model {
    /// The likeliest first. Of a long `prefix`, only the end is read.
    pub fn next_words(&self, prefix: &str, count: usize) -> Result<Vec<NextWord>> {
        let gpt = self.gpt().ok_or_else(|| Fault {
            code: ErrorCode::Unsupported,
            message: "A BERT reads both ways, and does not guess the next word. Use a GPT.".into(),
        })?;
        let ids = self.splitter.bare_ids(prefix)?;
        let end = &ids[ids.len().saturating_sub(self.most_pieces() - 1)..];
        let probabilities = gpt.next(&[&[gpt.start], end].concat())?;
        let mut ranked: Vec<(u32, f32)> = (0..).zip(probabilities).collect();
        let likeliest_first = |a: &(u32, f32), b: &(u32, f32)| b.1.total_cmp(&a.1);
        if count < ranked.len() {
            ranked.select_nth_unstable_by(count, likeliest_first);
            ranked.truncate(count);
        }
        ranked.sort_unstable_by(likeliest_first);
        let next_word = |(id, probability)| {
            let text = self.splitter.text(&[id]).replace('\n', "↵");
            let word = if text.trim().is_empty() { BLANK } else { text.trim() };
            NextWord { word: word.into(), probability, joins: !ids.is_empty() && !text.starts_with(' ') }
        };
        Ok(ranked.into_iter().map(next_word).collect())
    }
}
