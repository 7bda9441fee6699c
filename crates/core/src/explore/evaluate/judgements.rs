//! How alike people found some documents.

use serde::Deserialize;

use crate::{Error, Labels, Result};

/// As the host has read them from a file.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Judgements {
    /// Each has its line in the file, two documents by number or name, and their rating, with tabs between them.
    pub lines: String,
    /// How many rows the file had, if it was a square matrix.
    pub matrix: Option<usize>,
}

impl Judgements {
    /// Two documents and their rating.
    pub fn of(&self, documents: &Labels) -> Result<Vec<(usize, usize, f64)>> {
        let size = documents.len();
        if let Some(rows) = self.matrix.filter(|&rows| rows != size) {
            return Err(Error::BadTest(format!(
                "The ratings are a matrix of {rows} by {rows}, but there are {size} documents. Give a row for each."
            )));
        }
        let from = usize::from(!self.lines.contains("\t0\t"));
        let document = |name: &str| {
            let numbered = name.parse::<usize>().ok().and_then(|number| number.checked_sub(from));
            numbered.filter(|&at| at < size).or_else(|| documents.find(name))
        };
        let pair = |line: &str| {
            let mut cells = line.split('\t');
            let place = cells.next().unwrap_or_default();
            let mut read =
                || Some((document(cells.next()?)?, document(cells.next()?)?, cells.next()?.parse().ok()?));
            read().ok_or_else(|| {
                let wanted = format!("two of the {size} documents, by number or name, and a rating");
                Error::BadTest(format!("Line {place} of the test file should have {wanted}."))
            })
        };
        self.lines.lines().map(pair).collect()
    }
}
