//! Finds a table's cells and its header, whatever separates them.

use std::ops::Range;

use super::number::looks_numeric;
use crate::TableFault;
use crate::cells::{Row, is_divider, split};
use crate::normalise::compose;

/// As much of the separator as hints at how numbers are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Comma,
    Semicolon,
    Other,
}

pub struct Layout {
    /// The contexts, without the corner cell.
    pub header: Vec<String>,
    pub body: Vec<Row>,
    pub separator: Separator,
}

pub fn read(text: &str) -> Result<Layout, TableFault> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    let delimiters = [
        (b'\t', Separator::Other),
        (b'|', Separator::Other),
        (b';', Separator::Semicolon),
        (b',', Separator::Comma),
    ];
    // The delimiter is the one that divides the most lines; of equals, the one least likely to be mere text.
    let mut best = (0, Vec::new(), Separator::Other);
    for (delimiter, separator) in delimiters {
        let rows = split(text, delimiter);
        let divided = rows.iter().filter(|row| row.cells.len() > 1 && !ends_in_number(&row.cells[0])).count();
        if divided > best.0 {
            best = (divided, rows, separator);
        }
    }
    let (divided, rows, separator) = best;
    find_header(rows, separator).or_else(|fault| if divided * 2 > lines { Err(fault) } else { aligned(text) })
}

/// `apricot  1`: a label that swallowed a count was split at a decimal comma, not at a separator.
fn ends_in_number(label: &str) -> bool {
    label.rsplit_once("  ").is_some_and(|(_, last)| looks_numeric(last.trim()))
}

fn find_header(mut rows: Vec<Row>, separator: Separator) -> Result<Layout, TableFault> {
    let is_wide = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    // Markdown's first bar, or a spreadsheet's empty first column.
    let margin = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let indent = rows.iter().filter(|row| is_wide(row)).map(margin).min().unwrap_or(0);
    rows.retain(|row| margin(row) >= indent);
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..indent)));

    let holds_counts = |row: &Row| {
        let numbers = row.cells[1..].iter().filter(|cell| looks_numeric(cell)).count();
        numbers > 0 && numbers * 2 >= row.cells[1..].iter().filter(|cell| !cell.is_empty()).count()
    };
    // A title is narrower than the table under it. Contexts such as years look like counts, so width decides.
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let could_head = |row: &Row| row.cells.len() > 1 && row.cells.len() + 1 >= widest;
    let fallback = rows.iter().position(holds_counts).and_then(|first| first.checked_sub(1));
    let mut at = rows.iter().position(could_head).ok_or(TableFault::NoRows)?;
    let first_counts = rows[at..].iter().position(holds_counts).map_or(at, |offset| at + offset);
    if first_counts > at {
        at = (at..first_counts)
            .rev()
            .max_by_key(|&row| (rows[row].cells.len(), std::cmp::Reverse(row)))
            .unwrap_or(at);
    } else if holds_counts(&rows[at]) && !names_columns(&rows[at].cells) {
        at = fallback.ok_or(TableFault::NoHeader(rows[at].line))?;
    }
    let body = rows.split_off(at + 1);
    if body.is_empty() {
        return Err(TableFault::NoRows);
    }
    let mut header = rows.swap_remove(at).cells;
    // R and pasted selections leave the corner cell out altogether.
    let overhanging = body.iter().filter(|row| row.cells.len() == header.len() + 1).count();
    if header[0].is_empty() || overhanging * 2 < body.len() || overhanging == 0 {
        header.remove(0);
    }
    if header.is_empty() {
        return Err(TableFault::NoRows);
    }
    Ok(Layout { header, body, separator })
}

/// Whether a row of numbers is a header: under an empty corner, or a run of years or document numbers.
fn names_columns(cells: &[String]) -> bool {
    let named_corner =
        ["word", "words", "term", "terms"].iter().any(|name| name.eq_ignore_ascii_case(&cells[0]));
    let is_year = |cell: &String| cell.parse().is_ok_and(|year: u32| (1000..2200).contains(&year));
    cells[0].is_empty() || named_corner || (cells[1..].iter().all(is_year) && cells[1..].is_sorted())
}

/// A table whose columns are set apart by spaces.
fn aligned(text: &str) -> Result<Layout, TableFault> {
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, line)| !is_divider(line.trim())).collect();
    let holds_counts = |line: &str| line.split_whitespace().skip(1).last().is_some_and(looks_numeric);
    // The counts run to the end; a title or a header may end in a number too, but only above them.
    let first = (1..lines.len())
        .find(|&at| holds_counts(lines[at].1) && lines[at].1.split_whitespace().skip(1).all(looks_numeric))
        .or_else(|| (1..lines.len()).find(|&at| holds_counts(lines[at].1)))
        .ok_or(TableFault::NoRows)?;
    let (header_line, heading) = lines[first - 1];
    if first == 1 && !heading.starts_with(' ') && heading.split_whitespace().skip(1).all(looks_numeric) {
        let cells: Vec<String> = heading.split_whitespace().map(String::from).collect();
        if cells.len() > 1 && !names_columns(&cells) {
            return Err(TableFault::NoHeader(header_line));
        }
    }
    let rows: Vec<(usize, Vec<Field>)> =
        lines[first..].iter().map(|&(line, text)| (line, word_and_counts(text))).collect();
    let most = rows.iter().map(|(_, fields)| fields.len() - 1).max().unwrap_or(0);
    let mut header = fields(heading, 2);
    if header.len() < most {
        header = fields(heading, 1);
    }
    let counts_start =
        rows.iter().filter_map(|(_, fields)| Some(fields.get(1)?.columns.start)).min().unwrap_or(0);
    let single_spaced = !text.contains("  ");
    if header.len() > most && (single_spaced || header[0].columns.end <= counts_start) {
        header.remove(0);
    }
    let mut body = Vec::new();
    for (line, fields) in rows {
        let mut cells: Vec<String> = fields.iter().map(|field| field.text.clone()).collect();
        if fields.len() <= header.len() {
            cells.truncate(1);
            for field in &fields[1..] {
                let column = header.iter().position(|heading| heading.overlaps(field));
                let column = column.filter(|&column| !single_spaced && column + 1 >= cells.len());
                let column = column.ok_or_else(|| TableFault::Misaligned { line, word: cells[0].clone() })?;
                cells.resize(column + 1, String::new());
                cells.push(field.text.clone());
            }
        }
        body.push(Row { line, cells });
    }
    Ok(Layout {
        header: header.into_iter().map(|field| field.text).collect(),
        body,
        separator: Separator::Other,
    })
}

struct Field {
    text: String,
    columns: Range<usize>,
}

impl Field {
    fn overlaps(&self, other: &Self) -> bool {
        self.columns.start < other.columns.end && other.columns.start < self.columns.end
    }
}

/// A line's parts, split at runs of `gap` or more spaces.
fn fields(line: &str, gap: usize) -> Vec<Field> {
    let mut fields = Vec::<Field>::new();
    for (column, c) in compose(line).chars().enumerate().filter(|(_, c)| !c.is_whitespace()) {
        match fields.last_mut() {
            Some(field) if column - field.columns.end < gap => {
                field.text.extend(std::iter::repeat_n(' ', column - field.columns.end).chain([c]));
                field.columns.end = column + 1;
            }
            _ => fields.push(Field { text: c.into(), columns: column..column + 1 }),
        }
    }
    fields
}

/// A word, which may have spaces in it, and then a field for each count.
fn word_and_counts(line: &str) -> Vec<Field> {
    let mut fields = fields(line, 1);
    while fields.len() > 1
        && fields[1].columns.start == fields[0].columns.end + 1
        && !looks_numeric(&fields[1].text)
    {
        let part = fields.remove(1);
        fields[0].text = format!("{} {}", fields[0].text, part.text);
        fields[0].columns.end = part.columns.end;
    }
    fields
}
