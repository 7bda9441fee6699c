//! Reads a table of counts as people paste it: from a spreadsheet, Markdown or a slide.

mod layout;
mod number;

use layout::Layout;

use super::Counts;
use crate::cells::Row;
use crate::{Labels, TableFault};

const MOST_BYTES: usize = 20_000_000;
const MOST_CELLS: usize = 10_000_000;

impl Counts {
    /// Words down, contexts across; a blank cell is zero.
    pub fn from_table(text: &str) -> Result<Self, TableFault> {
        if text.len() > MOST_BYTES {
            return Err(TableFault::TooLarge);
        }
        let Layout { header, body, separator } = layout::read(text)?;
        if header.len().saturating_mul(body.len()) > MOST_CELLS {
            return Err(TableFault::TooLarge);
        }
        let mut rows = Vec::new();
        for Row { line, cells } in &body {
            let line = *line;
            let word = cells[0].clone();
            if cells.len() > header.len() + 1 {
                return Err(TableFault::TooManyCells { line, word });
            }
            let mut numbers = vec![0.0; header.len()];
            for ((number, cell), context) in numbers.iter_mut().zip(&cells[1..]).zip(&header) {
                *number = number::parse(cell, separator).map_err(|problem| {
                    let word = word.clone();
                    let context = context.clone();
                    let cell = cell.clone();
                    TableFault::Cell { line, word, context, cell, problem }
                })?;
            }
            rows.push(numbers);
        }
        let all = |count: usize| (0..count).collect::<Vec<_>>();
        let mut kept_rows = all(body.len());
        let mut kept_columns = all(header.len());
        kept_columns.retain(|&column| !header[column].is_empty() || rows.iter().any(|row| row[column] > 0.0));
        if body.last().is_some_and(|last| is_total(&last.cells[0]))
            && kept_columns.iter().all(|&column| ends_in_sum(rows.iter().map(|row| row[column])))
        {
            kept_rows.pop();
        }
        if kept_columns.last().is_some_and(|&last| is_total(&header[last]))
            && rows.iter().all(|row| ends_in_sum(kept_columns.iter().map(|&column| row[column])))
        {
            kept_columns.pop();
        }

        let words = distinct(kept_rows.iter().map(|&row| (body[row].line, &body[row].cells[0]))).map_err(
            |clash| match clash {
                Clash::Blank(line) => TableFault::NoWord(line),
                Clash::Repeated(word, first, second) => TableFault::RepeatedWord { word, first, second },
            },
        )?;
        let contexts =
            distinct(kept_columns.iter().map(|&column| (column + 2, &header[column]))).map_err(|clash| {
                match clash {
                    Clash::Blank(column) => TableFault::NoContext(column),
                    Clash::Repeated(context, first, second) => {
                        TableFault::RepeatedContext { context, first, second }
                    }
                }
            })?;
        let numbers =
            kept_rows.iter().map(|&row| kept_columns.iter().map(|&column| rows[row][column]).collect());
        Ok(Self::from_rows(words, contexts, numbers))
    }
}

/// A spreadsheet's totals are not a word, and counting them would halve every probability.
fn is_total(label: &str) -> bool {
    ["total", "totals", "sum", "grand total"].iter().any(|name| name.eq_ignore_ascii_case(label))
}

fn ends_in_sum(numbers: impl Iterator<Item = f64>) -> bool {
    let numbers: Vec<f64> = numbers.collect();
    match numbers.split_last() {
        Some((last, parts)) if parts.len() > 1 => (parts.iter().sum::<f64>() - last).abs() <= 1e-9 * last,
        _ => false,
    }
}

enum Clash {
    Blank(usize),
    Repeated(String, usize, usize),
}

/// Labels from their line or column numbers and their names.
fn distinct<'a>(named: impl Iterator<Item = (usize, &'a String)>) -> Result<Labels, Clash> {
    let mut labels = Labels::default();
    let mut places = Vec::new();
    for (place, name) in named {
        if name.is_empty() {
            return Err(Clash::Blank(place));
        }
        if let Some(&first) = places.get(labels.intern(name)) {
            return Err(Clash::Repeated(name.clone(), first, place));
        }
        places.push(place);
    }
    Ok(labels)
}
