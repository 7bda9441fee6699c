//! Reads how alike people found some documents.

use super::test_set::{drop_index, fault, number, rows};
use crate::{Error, Labels, Result};

/// Two documents and their rating, from a square matrix, or from lines that name or number two documents.
pub fn judged_pairs(text: &str, documents: &Labels) -> Result<Vec<(usize, usize, f64)>> {
    let mut rows = rows(text)?.0;
    let size = documents.len();
    drop_index(&mut rows, size.max(3));
    let is_rated = |cells: &[String]| cells.len() > 2 && number(&cells[2]).is_some();
    rows.drain(..rows.iter().position(|row| is_rated(&row.cells)).unwrap_or(rows.len()));
    let Some(first) = rows.first() else {
        return Err(Error::BadTest(
            "The file has no ratings. Give a square matrix, or two documents and a rating on each line."
                .into(),
        ));
    };
    if first.cells.len() > 3 {
        if let Some(row) =
            rows.iter().find(|row| row.cells.len() != size).or(rows.last().filter(|_| rows.len() != size))
        {
            return Err(fault(
                row.line,
                &format!("does not fit a matrix of {size} by {size}, one for each document."),
            ));
        }
        let cell = |a: usize, b: usize| {
            number(&rows[a].cells[b]).ok_or_else(|| fault(rows[a].line, "has a rating that is not a number."))
        };
        let pairs = || (0..size).flat_map(|a| (a + 1..size).map(move |b| (a, b)));
        // Either triangle may be the one that is filled in.
        let is_lower = pairs().all(|(a, b)| cell(a, b) == Ok(0.0));
        return pairs().map(|(a, b)| Ok((a, b, if is_lower { cell(b, a)? } else { cell(a, b)? }))).collect();
    }
    let from = usize::from(!rows.iter().any(|row| row.cells.iter().take(2).any(|cell| cell == "0")));
    let pair = |cells: &[String]| {
        let numbered = |name: &String| name.parse::<usize>().ok()?.checked_sub(from).filter(|&at| at < size);
        let document = |name| numbered(name).or_else(|| documents.find(name));
        Some((document(cells.first()?)?, document(cells.get(1)?)?, number(cells.get(2)?)?))
    };
    let problem = format!("should have two of the {size} documents, by number or name, and a rating.");
    rows.iter().map(|row| pair(&row.cells).ok_or_else(|| fault(row.line, &problem))).collect()
}
