//! Splits delimited text into cells, for tables and test sets.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::normalise::compose;

pub struct Row {
    pub line: usize,
    /// Never empty, and never ending in a blank cell.
    pub cells: Vec<String>,
}

/// The rows that hold anything, less Markdown's outer bars and dividers.
pub fn split(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut input = text.as_bytes();
    let mut output = vec![0; text.len() + 1];
    let mut rows = Vec::new();
    let mut cells = Vec::new();
    let mut filled = 0;
    let mut line = 0;
    loop {
        if cells.is_empty() && filled == 0 {
            line = reader.line() as usize + input.iter().take_while(|&&byte| byte == b'\n').count();
        }
        let (result, read, written) = reader.read_field(input, &mut output[filled..]);
        input = &input[read..];
        filled += written;
        match result {
            ReadFieldResult::Field { record_end } => {
                cells
                    .push(clean(&String::from_utf8_lossy(&output[..std::mem::take(&mut filled)]), delimiter));
                if record_end {
                    rows.push(Row { line, cells: std::mem::take(&mut cells) });
                }
            }
            ReadFieldResult::End => break,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
    rows.retain_mut(|row| {
        row.cells.truncate(row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        !row.cells.iter().all(|cell| is_divider(cell))
    });
    rows
}

fn clean(cell: &str, delimiter: u8) -> String {
    let cell = cell.trim();
    let unmarked = |mark: &str| cell.strip_prefix(mark)?.strip_suffix(mark);
    let bold = if delimiter == b'|' { unmarked("**") } else { None };
    // A quote after a space is not CSV, but people type it.
    let cell = bold.or_else(|| unmarked("\"")).unwrap_or(cell);
    compose(cell).replace(['\n', '\t'], " ")
}

/// A line of dashes, or Markdown's code fence.
pub fn is_divider(cell: &str) -> bool {
    cell.starts_with("```") || cell.chars().all(|c| matches!(c, '-' | ':' | '=' | '+' | ' '))
}
