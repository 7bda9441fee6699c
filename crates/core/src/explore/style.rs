//! A document's style, as in Burrows's Delta: how much more than the others it uses each of the commonest words.

use std::rc::Rc;

use crate::space::{Dense, mean, standard_deviation};
use crate::text::Corpus;

pub const STYLE_WORDS: usize = 200;

/// For each of these documents, the z-scores of the commonest words' shares of it.
pub fn styles(corpus: &Corpus, documents: &[usize]) -> Dense {
    let width = STYLE_WORDS.min(corpus.words.len());
    let height = documents.len();
    let mut row_of = vec![height; corpus.documents.len()];
    documents.iter().enumerate().for_each(|(row, &document)| row_of[document] = row);
    // A word at a time, and then the documents' lengths.
    let mut columns = vec![0.0; (width + 1) * height];
    for (at, segment) in corpus.segments.iter().enumerate() {
        let row = row_of[segment.document as usize];
        for &word in corpus.stream[corpus.positions(at)].iter().filter(|_| row < height) {
            columns[width * height + row] += 1.0;
            if (word as usize) < width {
                columns[word as usize * height + row] += 1.0;
            }
        }
    }
    let (columns, lengths) = columns.split_at_mut(width * height);
    let mut numbers = vec![0.0; width * height];
    for (word, shares) in columns.chunks_mut(height).enumerate() {
        shares.iter_mut().zip(&*lengths).for_each(|(share, length)| *share /= f64::max(*length, 1.0));
        let (usual, spread) = (mean(shares), standard_deviation(shares));
        for (row, share) in shares.iter().enumerate().filter(|_| spread > 1e-12) {
            numbers[row * width + word] = ((share - usual) / spread) as f32;
        }
    }
    Dense::new(Rc::new(corpus.documents.select(documents)), width, numbers)
}
