//! The words that training saw, and those of them that a typed word could be a slip for.

use std::rc::Rc;

use crate::Labels;
use crate::explore::blend::FOR_PASSAGES;
use crate::ranking::descending;
use crate::text::Corpus;

/// Rarer words are never offered.
const MOST_WORDS: usize = 50_000;
const MOST_CANDIDATES: usize = 20;
/// A word's context is this many counted words on each side.
const REACH: usize = 5;
/// Past this many letters, a token is no word.
const LONGEST_WORD: usize = 40;

/// The places in [`Candidate::features`].
pub const AS_TYPED: usize = 0;
pub const SLIPS: usize = 1;
pub const PIECES: usize = 2;
pub const FREQUENCY: usize = 3;
pub const CONTEXT: usize = 4;
pub type Features = [f64; 5];

#[derive(Clone, Copy)]
pub struct Candidate {
    pub word: usize,
    /// Whether it is what was typed, its slips from that, their share of pieces, ln of its count, and its fit.
    pub features: Features,
}

/// A word of the context, and what it counts for.
pub type Clue = (usize, f64);

pub struct Dictionary {
    pub words: Rc<Labels>,
    /// In the sentences that training sees.
    pub counts: Vec<u32>,
    total: f64,
    shapes: Vec<Shape>,
}

/// Enough of a spelling to rule out nearly every word before slips are counted.
#[derive(Clone, Copy)]
struct Shape {
    length: usize,
    letters: u64,
}

impl Shape {
    fn of(word: &str) -> Self {
        let add = |Self { length, letters }, c| Self {
            length: length + 1,
            letters: letters | 1 << (c as u32 % 64),
        };
        word.chars().fold(Self { length: 0, letters: 0 }, add)
    }

    fn is_within(self, slips: usize, other: Self) -> bool {
        let lacks = |a: Self, b: Self| (a.letters & !b.letters).count_ones() as usize;
        self.length.abs_diff(other.length) <= slips
            && lacks(self, other) <= slips
            && lacks(other, self) <= slips
    }
}

fn is_spelt(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word.len() <= 4 * LONGEST_WORD
}

/// Nearly any slip turns a shorter word into another. A Chinese, Japanese or Korean character counts as two letters.
pub fn is_worth_checking(word: &str) -> bool {
    is_spelt(word) && word.chars().map(|c| 1 + usize::from(c >= '\u{2e80}')).sum::<usize>() >= 4
}

impl Dictionary {
    pub fn new(seen: &Corpus) -> Self {
        let shapes = seen.words.iter().take(MOST_WORDS).map(Shape::of).collect();
        Self {
            words: seen.words.clone(),
            counts: seen.counts.clone(),
            total: seen.stream.len() as f64,
            shapes,
        }
    }

    pub fn has(&self, word: usize) -> bool {
        word < self.shapes.len() && self.counts[word] > 0
    }

    /// The words within one slip, or two from five letters on: closest first, and then commonest.
    pub fn near(&self, typed: &str) -> Vec<Candidate> {
        let own = Shape::of(typed);
        let reach = if own.length >= 5 { 2 } else { 1 };
        let (mut found, mut merits) = (Vec::new(), Vec::new());
        for (word, _) in self.shapes.iter().enumerate().filter(|(_, shape)| shape.is_within(reach, own)) {
            let spelling = self.words.get(word);
            if !self.has(word) || !is_spelt(spelling) {
                continue;
            }
            let slips = strsim::osa_distance(spelling, typed) as f64;
            if slips <= reach as f64 {
                let frequency = f64::from(self.counts[word]).ln();
                let features =
                    [f64::from(slips == 0.0), slips, shared_pieces(spelling, typed), frequency, 0.0];
                found.push(Candidate { word, features });
                merits.push(frequency - 100.0 * slips);
            }
        }
        descending(&merits).into_iter().take(MOST_CANDIDATES).map(|at| found[at]).collect()
    }

    /// Near 0 for a word that is everywhere, and near 1 for a rare one. One that training never saw says nothing.
    pub fn rarity(&self, word: usize) -> f64 {
        let count = f64::from(self.counts[word]);
        if count > 0.0 { FOR_PASSAGES / (FOR_PASSAGES + count / self.total) } else { 0.0 }
    }

    /// The words on either side of a gap, each by its rarity over the square root of its distance.
    pub fn clues(&self, before: &[u32], after: &[u32]) -> Vec<Clue> {
        let mut clues = Vec::new();
        for distance in 1..=REACH {
            for &word in [before.get(before.len().wrapping_sub(distance)), after.get(distance - 1)]
                .into_iter()
                .flatten()
            {
                clues.push((word as usize, self.rarity(word as usize) / (distance as f64).sqrt()));
            }
        }
        clues
    }
}

/// The runs of three characters in `<word>`, as a model with subwords cuts it.
pub fn pieces(word: &str) -> Vec<String> {
    let mut marked = vec!['<'];
    marked.extend(word.chars());
    marked.push('>');
    marked.windows(3).map(String::from_iter).collect()
}

/// Dice's coefficient.
fn shared_pieces(a: &str, b: &str) -> f64 {
    let (own, mut other) = (pieces(a), pieces(b));
    let all = own.len() + other.len();
    let mut shared = 0.0;
    for piece in &own {
        if let Some(found) = other.iter_mut().find(|other| *other == piece) {
            found.clear();
            shared += 2.0;
        }
    }
    shared / all as f64
}
