//! Tells the formats apart by their first lines, whatever the file is called.

use super::{fault, record};
use crate::{Error, Result};

const MOST_DIMENSIONS: usize = 8_192;
const MOST_TITLE_LINES: usize = 6;

#[derive(Clone, Copy)]
pub struct Layout {
    pub is_binary: bool,
    /// A space stands for any run of spaces and tabs.
    pub separator: u8,
    pub line_end: u8,
    pub has_words: bool,
    pub dimensions: usize,
    /// What the header promises.
    pub rows: Option<usize>,
    /// The first record's offset, and the number of lines above it.
    pub start: usize,
    pub lines_above: usize,
}

pub fn empty() -> Error {
    Error::BadVectors("The vector file is empty. It should have a word and its numbers on each line.".into())
}

impl Layout {
    pub fn of(head: &[u8], has_labels: bool) -> Result<Self> {
        let line_end = if head.contains(&b'\n') { b'\n' } else { b'\r' };
        let start = if head.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        let mut layout = Self {
            is_binary: false,
            separator: b' ',
            line_end,
            has_words: !has_labels,
            dimensions: 0,
            rows: None,
            start,
            lines_above: 0,
        };
        let mut titles = Vec::new();
        for line in head[start..].split(|&byte| byte == line_end) {
            let numbers = layout.choose_separator(line);
            let header = header(line).filter(|_| layout.has_words);
            if header.is_none() && numbers > 0 && !layout.names_columns(line) {
                return layout.sized(numbers, layout.lines_above + 1)?.needing_no_labels(line);
            }
            layout.start += line.len() + 1;
            layout.lines_above += 1;
            if let Some((rows, dimensions)) = header {
                let rest = head.get(layout.start..).unwrap_or_default();
                return Ok(
                    Self { rows: Some(rows), ..layout.sized(dimensions, layout.lines_above)? }.above(rest)
                );
            }
            titles.extend((!layout.trim(line).is_empty()).then_some(layout.lines_above));
            if titles.len() > MOST_TITLE_LINES {
                break;
            }
        }
        let problem =
            "is not a word and its numbers. Use word2vec text or binary, GloVe, .vec, CSV or Projector TSV.";
        Err(titles.first().map_or_else(empty, |&line| fault(line, problem)))
    }

    /// Without the blanks at its ends, and a spreadsheet's empty cells.
    pub fn trim(self, line: &[u8]) -> &[u8] {
        let is_blank = |byte: &u8| byte.is_ascii_whitespace() || *byte == self.separator;
        line[..line.iter().rposition(|byte| !is_blank(byte)).map_or(0, |last| last + 1)].trim_ascii_start()
    }

    /// Takes the separator that finds the most numbers in `line`, and gives how many.
    fn choose_separator(&mut self, line: &[u8]) -> usize {
        let numbers = |separator| {
            let layout = Self { separator, ..*self };
            let fields = record::fields(layout.trim(line), separator);
            let after_word = fields.iter().skip(usize::from(self.has_words));
            after_word.rev().take_while(|field| record::number(field, separator).is_some()).count()
        };
        // Decimal commas can look like as many numbers as there really are, so a comma must find more.
        let (count, separator) = [b',', b';', b' ']
            .map(|each| (numbers(each), each))
            .into_iter()
            .max_by_key(|each| each.0)
            .expect("three");
        self.separator = separator;
        count
    }

    /// `word,0,1,2`: a data frame's header.
    fn names_columns(self, line: &[u8]) -> bool {
        let mut fields = record::fields(self.trim(line), self.separator);
        if line.starts_with(b"\t") {
            fields.insert(0, b"");
        }
        let counts_from =
            |first: usize| (first..).zip(&fields[1..]).all(|(at, field)| *field == at.to_string().as_bytes());
        let is_corner =
            ["", "word", "words", "token"].iter().any(|name| name.as_bytes().eq_ignore_ascii_case(fields[0]));
        is_corner && (counts_from(0) || counts_from(1))
    }

    fn sized(self, dimensions: usize, line: usize) -> Result<Self> {
        if (1..=MOST_DIMENSIONS).contains(&dimensions) {
            return Ok(Self { dimensions, ..self });
        }
        Err(fault(
            line,
            &format!("asks for {dimensions} dimensions. It must be from 1 to {MOST_DIMENSIONS}."),
        ))
    }

    fn needing_no_labels(self, line: &[u8]) -> Result<Self> {
        let first = record::fields(self.trim(line), self.separator)[0];
        if !self.has_words || !first.contains(&b'.') || record::number(first, self.separator).is_none() {
            return Ok(self);
        }
        Err(fault(self.lines_above + 1, "has numbers but no word. Give its file of labels together with it."))
    }

    /// Settles what follows a header: text, unless the first word's numbers are not even characters.
    fn above(mut self, rest: &[u8]) -> Self {
        let line = rest.trim_ascii_start().split(|&byte| byte == self.line_end).next().unwrap_or_default();
        let numbers = self.choose_separator(line);
        let after_word = rest.iter().skip_while(|&&byte| byte != b' ').take(4 * self.dimensions + 1);
        let is_odd = |byte: &u8| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace();
        self.is_binary = numbers < self.dimensions.min(4) && after_word.clone().any(is_odd);
        self
    }
}

/// The number of words and of dimensions.
fn header(line: &[u8]) -> Option<(usize, usize)> {
    let text = str::from_utf8(line).ok().filter(|text| !text.starts_with([',', ';', '\t']))?;
    let mut parts = text.split([' ', '\t', '\r', ',', ';', '"']).filter(|part| !part.is_empty());
    let mut number = || Some(usize::try_from(parts.next()?.parse::<u64>().ok()?).unwrap_or(usize::MAX));
    let sizes = (number()?, number()?);
    parts.next().is_none().then_some(sizes)
}
