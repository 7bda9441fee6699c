//! Character n-grams, as in fastText. Only those that occur get a row, so nothing is hashed and nothing collides.

use super::rows::Rows;
use crate::text::UNKNOWN;
use crate::{Footprint, Labels, Pace};

/// Past this many characters a token is not a word, and only its start is cut up.
const LONGEST_WORD: usize = 64;

/// The runs of `shortest` to `longest` code points in `<word>`.
fn grams(word: &str, (shortest, longest): (usize, usize), mut found: impl FnMut(&str)) {
    let marked = format!("<{word}>");
    let edges: Vec<usize> =
        marked.char_indices().map(|(at, _)| at).chain([marked.len()]).take(LONGEST_WORD).collect();
    for length in shortest..=longest {
        // A bracket alone is in every word, and says nothing.
        edges
            .windows(length + 1)
            .map(|run| &marked[run[0]..run[length]])
            .filter(|gram| !["<", ">"].contains(gram))
            .for_each(&mut found);
    }
}

pub struct Subwords {
    pub grams: Labels,
    lengths: (usize, usize),
    /// Each word's own row and then its n-grams' rows, which follow the words' in the input matrix.
    rows: Vec<u32>,
    ends: Vec<u32>,
}

/// What a word's vector is the mean of.
pub struct Composition {
    /// Its own row if it has one, then its n-grams. One that was never seen has no vector.
    pub parts: Vec<(String, Option<Vec<f32>>)>,
    pub has_own_row: bool,
}

impl Composition {
    pub fn mean(&self) -> Option<Vec<f64>> {
        let known: Vec<&Vec<f32>> = self.parts.iter().filter_map(|part| part.1.as_ref()).collect();
        let mean =
            |at: usize| known.iter().map(|vector| f64::from(vector[at])).sum::<f64>() / known.len() as f64;
        Some((0..known.first()?.len()).map(mean).collect())
    }
}

impl Subwords {
    pub async fn new(words: &Labels, lengths: (usize, usize), pace: &Pace) -> Self {
        let mut table = Self { grams: Labels::default(), lengths, rows: Vec::new(), ends: vec![0] };
        for (id, word) in words.iter().enumerate() {
            table.rows.push(id as u32);
            if word != UNKNOWN {
                grams(word, lengths, |gram| table.rows.push((words.len() + table.grams.intern(gram)) as u32));
            }
            table.ends.push(table.rows.len() as u32);
            if id % 256 == 0 {
                pace.breathe().await;
            }
        }
        table
    }

    pub fn rows_of(&self, word: usize) -> &[u32] {
        &self.rows[self.ends[word] as usize..self.ends[word + 1] as usize]
    }

    pub fn composition(&self, word: &str, words: &Labels, inputs: &Rows) -> Composition {
        let own = words.id(word).map(|row| (word.to_owned(), Some(inputs.get(row).to_vec())));
        let has_own_row = own.is_some();
        let mut parts = Vec::from_iter(own);
        grams(word, self.lengths, |gram| {
            parts.push((gram.into(), self.grams.id(gram).map(|id| inputs.get(words.len() + id).to_vec())));
        });
        Composition { parts, has_own_row }
    }
}

impl Footprint for Subwords {
    fn bytes(&self) -> usize {
        self.grams.bytes() + 4 * (self.rows.len() + self.ends.len())
    }
}
