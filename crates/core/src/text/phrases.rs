//! Joins pairs of words that belong together, as `new_york`.
//!
//! The text itself is rewritten with an underscore for the space, so that every later stage and every passage agree.

use std::ops::Range;
use std::rc::Rc;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::words::split_at_run;
use super::{File, Lexicon, Tokens};
use crate::labels::Speller;
use crate::pace::Effort;
use crate::{Pace, Result, Task};

const LEAST_USES: u32 = 5;
/// Normalised PMI (Bouma 2009) runs from −1 to 1, which is for words that never occur apart.
const THRESHOLD: f64 = 0.5;

impl Tokens {
    pub async fn with_phrases(&self, lexicon: &Lexicon, pace: &Pace) -> Result<Self> {
        let counts = &self.counts;
        let can_join = |(id, word): (usize, &str)| {
            counts[id] >= LEAST_USES
                && word.starts_with(char::is_alphabetic)
                && split_at_run(word).1.is_empty()
                && !lexicon.is_function_word(word)
        };
        let joinable: Vec<bool> = self.types.iter().enumerate().map(can_join).collect();
        let mut pairs = HashMap::<[u32; 2], u32, FixedState>::default();
        self.for_each_pair(&joinable, pace, &mut |pair, _, _| *pairs.entry(pair).or_default() += 1).await;

        let total = self.stream.len() as f64;
        let is_phrase = |pair: [u32; 2]| {
            let [a, b, both] =
                [counts[pair[0] as usize], counts[pair[1] as usize], pairs[&pair]].map(f64::from);
            pair[0] != pair[1]
                && pairs[&pair] >= LEAST_USES
                && (both * total / (a * b)).ln() > THRESHOLD * (total / both).ln()
        };
        let mut texts: Vec<Vec<u8>> = self.files.iter().map(|file| file.text.clone().into_bytes()).collect();
        let mut used = None;
        let mut join = |pair, token: usize, (file, gap): (usize, usize)| {
            if used == Some(token - 1) || !is_phrase(pair) {
                return;
            }
            used = Some(token);
            let text = &mut texts[file];
            // A line break that only wrapped the prose moves on to the next space.
            if std::mem::replace(&mut text[gap], b'_') == b'\n'
                && let Some(space) = text[gap..].iter_mut().find(|byte| byte.is_ascii_whitespace())
            {
                *space = b'\n';
            }
        };
        self.for_each_pair(&joinable, pace, &mut join).await;
        let file = |(file, text): (&File, Vec<u8>)| File {
            name: file.name.clone(),
            text: String::from_utf8(text).expect("only ASCII bytes were changed"),
        };
        Self::read(self.files.iter().zip(texts).map(file).collect::<Rc<[File]>>(), self.reading, pace).await
    }

    /// Visits joinable words with one space between them: their types, the second one's number, and the space's file and offset.
    async fn for_each_pair(
        &self,
        joinable: &[bool],
        pace: &Pace,
        visit: &mut dyn FnMut([u32; 2], usize, (usize, usize)),
    ) {
        let mut effort = Effort::default();
        let mut previous = None::<Range<usize>>;
        for (index, span) in self.spans.iter().enumerate() {
            let file = span.file as usize;
            let mut tokens = self.tokens_of(index);
            previous = previous.filter(|_| !span.after.sentence && !span.after.hard_line);
            self.reading.scan(self.text_of(index), &mut |word| {
                let word = span.start as usize + word.start..span.start as usize + word.end;
                let (Some(token), Some(before)) = (tokens.next(), previous.replace(word.clone())) else {
                    return;
                };
                let pair = [self.stream[token - 1], self.stream[token]];
                if matches!(self.files[file].text.get(before.end..word.start), Some(" " | "\n"))
                    && pair.iter().all(|&id| joinable[id as usize])
                {
                    visit(pair, token, (file, before.end));
                }
            });
            if effort.is_due(2 * self.tokens_of(index).len()) {
                pace.report(Task::Filter, span.first_token as usize, self.stream.len()).await;
            }
        }
    }
}
