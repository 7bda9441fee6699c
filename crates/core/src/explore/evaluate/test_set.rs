//! Reads rated pairs, synonym questions or analogies, telling them apart by their shape.

use serde::Serialize;

use crate::cells::{Row, split};
use crate::{Error, Result};

const MOST_BYTES: usize = 20_000_000;
const MOST_TITLE_ROWS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TestKind {
    /// Two words and a rating.
    Pairs,
    /// A word, its synonym, and wrong choices.
    Synonyms,
    /// a is to b as c is to d.
    Analogies,
}

pub struct Item {
    pub words: Vec<String>,
    pub rating: f64,
    pub section: usize,
}

pub struct TestSet {
    pub kind: TestKind,
    pub sections: Vec<String>,
    pub items: Vec<Item>,
}

pub(super) fn fault(line: usize, problem: &str) -> Error {
    Error::BadTest(format!("Line {line} of the test file {problem}"))
}

pub(super) fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The rows without comments, split by whatever divides the most of them in three or more, and that separator.
pub(super) fn rows(text: &str) -> Result<(Vec<Row>, u8)> {
    if text.len() > MOST_BYTES {
        return Err(Error::TooLarge("A test file can be at most 20 MB. Use part of it.".into()));
    }
    let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let read = |text: &str, separator: u8| {
        let by_spaces = |(line, text): (usize, &str)| Row {
            line,
            cells: text.split_whitespace().map(String::from).collect(),
        };
        let mut rows = if separator == b' ' {
            (1..).zip(text.lines()).map(by_spaces).collect()
        } else {
            split(text, separator)
        };
        rows.iter_mut().for_each(|row| {
            drop(row.cells.drain(..row.cells.iter().take_while(|cell| cell.is_empty()).count()))
        });
        rows.retain(|row| row.cells.first().is_some_and(|first| !first.starts_with('#')));
        rows
    };
    let head = &text[..text.floor_char_boundary(1 << 14)];
    let divided = |&separator: &u8| read(head, separator).iter().filter(|row| row.cells.len() > 2).count();
    // Of equals, the last is taken: the one least likely to be mere text.
    let separator = b" ,;|\t".iter().copied().max_by_key(divided).expect("there are five");
    Ok((read(text, separator), separator))
}

/// Drops a data frame's first column, which counts the rows.
pub(super) fn drop_index(rows: &mut [Row], narrowest: usize) {
    let numbers: Vec<Option<usize>> = rows.iter().map(|row| row.cells[0].parse().ok()).collect();
    let first = numbers.iter().position(Option::is_some).unwrap_or(rows.len());
    let counts_up = numbers[first..].is_sorted_by(|a, b| a.is_some_and(|a| Some(a + 1) == *b));
    if counts_up && rows[first..].iter().all(|row| row.cells.len() > narrowest) {
        if let Some(header) = first
            .checked_sub(1)
            .filter(|&at| rows.get(first).is_some_and(|row| row.cells.len() == rows[at].cells.len()))
        {
            rows[header].cells.remove(0);
        }
        rows[first..].iter_mut().for_each(|row| drop(row.cells.remove(0)));
    }
}

impl TestSet {
    pub fn parse(text: &str) -> Result<Self> {
        let (mut rows, separator) = rows(text)?;
        drop_index(&mut rows, 3);
        let is_heading = |row: &Row| row.cells[0].starts_with(':');
        let kind_of = |row: &Row| match row.cells.len() {
            _ if is_heading(row) => None,
            ..=2 => None,
            _ if row.cells[2..].iter().any(|cell| number(cell).is_some()) => Some(TestKind::Pairs),
            3 if row.cells.iter().any(|cell| number(cell).is_some()) => Some(TestKind::Pairs),
            _ if separator == b'|' => Some(TestKind::Synonyms),
            3 => None,
            4 => Some(TestKind::Analogies),
            _ => (separator != b' ').then_some(TestKind::Synonyms),
        };
        let kinds: Vec<Option<TestKind>> = rows.iter().map(kind_of).collect();
        let commonest = [TestKind::Synonyms, TestKind::Analogies, TestKind::Pairs]
            .into_iter()
            .max_by_key(|&kind| kinds.iter().filter(|&&found| found == Some(kind)).count());
        let first = kinds.iter().position(|&kind| kind == commonest).ok_or_else(|| {
            let forms = "two words and a rating; four words of an analogy; or word | synonym | other choices";
            Error::BadTest(format!("The test file has no items. Each line should have {forms}."))
        })?;
        let mut set =
            Self { kind: commonest.expect("there are three"), sections: Vec::new(), items: Vec::new() };
        // Files differ in what stands between the words and the rating, such as SimLex's part of speech.
        let numeric =
            (2..rows[first].cells.len()).chain(0..2).find(|&at| number(&rows[first].cells[at]).is_some());
        let column = numeric.unwrap_or(2);
        let width = rows[first].cells.len();
        // Titles are narrower than the items, so only one row above them can be a header.
        let header =
            rows[..first].iter().position(|row| row.cells.len() + 1 >= width.max(4) && separator != b' ');
        for (at, (row, kind)) in rows.into_iter().zip(kinds).enumerate() {
            if is_heading(&row) {
                set.sections.push(row.cells.join(" ")[1..].trim().into());
            } else if kind == commonest && !(at == first && set.kind != TestKind::Pairs && is_header(&row)) {
                set.add(row, column)?;
            } else if at > first
                || at >= MOST_TITLE_ROWS
                || header.is_some_and(|header| at > header && row.cells.len() > 1)
            {
                return Err(fault(row.line, set.expectation()));
            }
        }
        Ok(set)
    }

    fn add(&mut self, Row { line, cells: mut words }: Row, column: usize) -> Result<()> {
        let mut rating = 0.0;
        if self.kind == TestKind::Pairs {
            rating = words
                .get(column)
                .and_then(|cell| number(cell))
                .ok_or_else(|| fault(line, self.expectation()))?;
            words.remove(column);
            words.truncate(2);
        }
        if words.iter().any(String::is_empty) {
            return Err(fault(line, self.expectation()));
        }
        if self.sections.is_empty() {
            self.sections.push("all".into());
        }
        self.items.push(Item { words, rating, section: self.sections.len() - 1 });
        Ok(())
    }

    fn expectation(&self) -> &'static str {
        match self.kind {
            TestKind::Pairs => "should have two words and a rating, like the others. Correct or remove it.",
            TestKind::Synonyms => "should have a word, its synonym and other choices. Correct or remove it.",
            TestKind::Analogies => "should have the four words of an analogy. Correct or remove it.",
        }
    }
}

/// `a, b, c, d`, or `word, answer, choice 2`.
fn is_header(row: &Row) -> bool {
    let names = ["word", "question", "answer", "correct", "expected", "choice", "option", "target"];
    let is_name = |cell: &&String| {
        let name = cell.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '_').to_lowercase();
        names.contains(&name.as_str())
    };
    row.cells[..3] == ["a", "b", "c"] || row.cells.iter().filter(is_name).count() > 2.min(row.cells.len() - 2)
}
