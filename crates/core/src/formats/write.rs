use std::io::Write;

use crate::pace::Effort;
use crate::space::Space;
use crate::{Error, Pace, Result, Task};

const MOST_NUMBERS: u64 = 60_000_000;

formats! {
    VectorFormat {
        /// A header line, then a word and its numbers on each line.
        Word2vecText,
        Word2vecBinary,
        /// As word2vec's text, without the header.
        Glove,
        /// Numbers alone, between tabs.
        ProjectorVectors,
        ProjectorLabels,
    }
}

/// Text has the fewest digits that read back exactly.
pub async fn write_vectors(space: &Space, format: VectorFormat, pace: &Pace) -> Result<Vec<u8>> {
    let rows = space.labels().len();
    let dimensions = space.dimensions();
    if format == VectorFormat::ProjectorLabels {
        return Ok(space
            .labels()
            .iter()
            .flat_map(|label| [&label.replace(['\t', '\r'], " "), "\n"].concat().into_bytes())
            .collect());
    }
    if rows as u64 * dimensions as u64 > MOST_NUMBERS {
        return Err(Error::TooLarge(format!(
            "{rows} vectors of {dimensions} numbers are more than the 60 million that an export can hold. \
             Export a dense model such as SVD, or raise the minimum count."
        )));
    }
    let has_header = matches!(format, VectorFormat::Word2vecText | VectorFormat::Word2vecBinary);
    let mut bytes = if has_header { format!("{rows} {dimensions}\n").into_bytes() } else { Vec::new() };
    let mut effort = Effort::default();
    for (row, word) in unsplittable(space).iter().enumerate() {
        if format != VectorFormat::ProjectorVectors {
            bytes.extend(word.bytes().chain([b' ']));
        }
        for (at, number) in space.vector(row).into_iter().map(|number| number as f32).enumerate() {
            let gap = if at == 0 {
                ""
            } else if format == VectorFormat::ProjectorVectors {
                "\t"
            } else {
                " "
            };
            match format {
                VectorFormat::Word2vecBinary => bytes.extend(number.to_le_bytes()),
                _ => write!(bytes, "{gap}{number}").expect("writing to memory cannot fail"),
            }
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
