//! Vector files.

use std::io::Write;

use crate::pace::Effort;
use crate::space::Space;
use crate::{Error, Pace, Result, Task};

const MOST_NUMBERS: u64 = 60_000_000;

/// A header line, then a word and its numbers on each line, with the fewest digits that read back exactly.
pub async fn word2vec_text(space: &Space, pace: &Pace) -> Result<Vec<u8>> {
    let (rows, dimensions) = (space.labels().len(), space.dimensions());
    if rows as u64 * dimensions as u64 > MOST_NUMBERS {
        return Err(Error::TooLarge(format!(
            "{rows} vectors of {dimensions} numbers are more than the 60 million that an export can hold. \
             Export a dense model such as SVD, or raise the minimum count."
        )));
    }
    let (mut bytes, mut effort) = (format!("{rows} {dimensions}\n").into_bytes(), Effort::default());
    for (row, word) in unsplittable(space).iter().enumerate() {
        bytes.extend(word.bytes());
        for number in space.vector(row) {
            write!(bytes, " {}", number as f32).expect("writing to memory cannot fail");
        }
        bytes.push(b'\n');
        if effort.is_due(8 * dimensions) {
            pace.report(Task::Export, row, rows).await;
        }
    }
    Ok(bytes)
}

/// The labels with underscores for spaces, which readers split on, and still distinct.
fn unsplittable(space: &Space) -> crate::Labels {
    let mut words = crate::Labels::default();
    for label in space.labels().iter() {
        let mut word = label.replace(char::is_whitespace, "_");
        while words.id(&word).is_some() || (word != label && space.labels().id(&word).is_some()) {
            word.push('_');
        }
        words.intern(&word);
    }
    words
}
