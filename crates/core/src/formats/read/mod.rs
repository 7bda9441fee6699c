//! Reads word2vec text and binary, GloVe, `.vec`, CSV and Projector files, a chunk at a time.

mod layout;
mod record;
mod words;

pub use layout::VectorLayout;
pub use words::Imported;

use crate::{Error, Result};

/// A gigabyte of `f32`.
const MOST_NUMBERS: usize = 250_000_000;
const MOST_RECORD_BYTES: usize = 1 << 18;
/// Larger numbers would overflow when squared and summed.
const LARGEST: f32 = 1e15;

fn fault(line: usize, problem: &str) -> Error {
    Error::BadVectors(format!("Line {line} of the vector file {problem}"))
}

/// Only the end of a stream shows whether a spreadsheet has put its totals there.
fn ends_in_total(word: &str, numbers: &[f32], dimensions: usize) -> bool {
    let (parts, last) = numbers.split_at(numbers.len() - dimensions);
    let is_sum = |(column, total): (usize, &f32)| {
        let cells = || parts.iter().skip(column).step_by(dimensions).map(|&number| f64::from(number));
        // Totals are often shown rounded.
        (cells().sum::<f64>() - f64::from(*total)).abs()
            <= 0.01 * cells().map(f64::abs).sum::<f64>().min(1.0) + 1e-6 * f64::from(total.abs())
    };
    ["total", "totals", "sum", "grand total", "all"].iter().any(|name| name.eq_ignore_ascii_case(word))
        && parts.len() > dimensions
        && last.iter().enumerate().all(is_sum)
}

pub struct VectorReader {
    /// How many rows are wanted.
    keep: usize,
    /// The words of a Projector export, whose other file holds only numbers.
    labels: Option<Vec<String>>,
    layout: VectorLayout,
    /// How many bytes are still to come before the first record.
    to_skip: usize,
    unread: Vec<u8>,
    line: usize,
    rows: usize,
    /// Undecoded, each ending in a line feed.
    words: Vec<u8>,
    numbers: Vec<f32>,
}

impl VectorReader {
    pub fn new(layout: VectorLayout, keep: Option<usize>, labels: Option<Vec<String>>) -> Result<Self> {
        let (unread, words, numbers) = Default::default();
        let keep = keep.unwrap_or(usize::MAX);
        let VectorLayout { start: to_skip, lines_above: line, .. } = layout;
        let reader = Self { keep, labels, layout, to_skip, unread, line, rows: 0, words, numbers };
        reader.refuse_too_many(layout, layout.rows.map_or(0, |rows| rows as usize).min(keep), "promises")?;
        Ok(reader)
    }

    /// Whether the rest of the file can be left unread.
    pub fn is_full(&self) -> bool {
        self.rows >= self.keep
    }

    pub fn push(&mut self, bytes: &[u8]) -> Result<()> {
        let skipped = self.to_skip.min(bytes.len());
        self.to_skip -= skipped;
        self.unread.extend_from_slice(&bytes[skipped..]);
        self.read(false)
    }

    /// `decode` turns the words into text if they are not UTF-8.
    pub fn finish(mut self, decode: impl Fn(&[u8]) -> Option<String>) -> Result<Imported> {
        self.read(true)?;
        let layout = self.layout;
        let promised = layout.rows.map(|rows| rows as usize);
        let rows = self.rows;
        let is_whole = !self.is_full();
        if let Some(promised) = promised.filter(|&promised| rows > promised || (is_whole && rows < promised))
        {
            let problem = format!(
                "promises {promised} words, but the file has {rows}. It may be cut off: get it again, or correct that line."
            );
            return Err(fault(layout.lines_above, &problem));
        }
        if rows == 0 {
            return Err(fault(self.line + 1, "should have a word and its numbers, but the file ends there."));
        }
        let (words, mut notes) = match self.labels {
            Some(labels) if labels.len() < rows || (is_whole && labels.len() > rows) => {
                return Err(Error::BadVectors(format!(
                    "There are {} labels for {rows} vectors. Labels have a header only if they have several columns.",
                    labels.len()
                )));
            }
            Some(labels) => (labels, Vec::new()),
            None => words::decode(&self.words, layout.is_binary, decode)?,
        };
        if !is_whole && promised != Some(rows) {
            let all = promised.map_or_else(String::new, |all| format!(" of {all}"));
            notes.push(format!("Only the first {rows}{all} words were read (keepFirst)."));
        }
        let has_total = is_whole && ends_in_total(&words[rows - 1], &self.numbers, layout.dimensions);
        if has_total {
            notes.push(format!(
                "The last row, “{}”, is the sum of the others, and was left out.",
                words[rows - 1]
            ));
        }
        Ok(Imported::new(&words[..rows - usize::from(has_total)], layout.dimensions, self.numbers, notes))
    }

    fn read(&mut self, is_end: bool) -> Result<()> {
        let mut unread = std::mem::take(&mut self.unread);
        let mut at = 0;
        let layout = self.layout;
        while !self.is_full() && at < unread.len() {
            self.make_room(layout)?;
            let rest = &unread[at..];
            let used = if layout.is_binary {
                self.binary(layout, rest, is_end)
            } else {
                self.text(layout, rest, is_end)
            };
            let Some(used) = used? else { break };
            at += used;
        }
        unread.drain(..if self.is_full() { unread.len() } else { at.min(unread.len()) });
        if unread.len() > MOST_RECORD_BYTES {
            return Err(fault(self.line + 1, "never ends. Is this a file of word vectors?"));
        }
        self.unread = unread;
        Ok(())
    }

    fn refuse_too_many(&self, layout: VectorLayout, rows: usize, verb: &str) -> Result<()> {
        let most = MOST_NUMBERS / layout.dimensions;
        if rows <= most {
            return Ok(());
        }
        Err(Error::TooLarge(format!(
            "Line {} of the vector file {verb} {rows} words, and {most} of this size is the limit. \
             Keep only the first ones (keepFirst).",
            self.line
        )))
    }

    /// Grows by a quarter, not by doubling, since WebAssembly's memory never shrinks.
    fn make_room(&mut self, layout: VectorLayout) -> Result<()> {
        if self.numbers.capacity() - self.numbers.len() < layout.dimensions {
            self.numbers.reserve_exact((self.numbers.len() / 4).max(1 << 16));
        }
        self.refuse_too_many(layout, self.rows, "makes it")
    }

    /// Reads one line, and gives how many bytes that took, or nothing if it is not all there yet.
    fn text(&mut self, layout: VectorLayout, rest: &[u8], is_end: bool) -> Result<Option<usize>> {
        let Some(end) = memchr::memchr(layout.line_end, rest).or(is_end.then_some(rest.len())) else {
            return Ok(None);
        };
        self.line += 1;
        let line = layout.trim(&rest[..end]);
        if !line.is_empty() {
            let word = record::read(line, layout, &mut self.numbers)
                .map_err(|problem| fault(self.line, &problem))?;
            self.add(layout, &word, self.line)?;
        }
        Ok(Some(end + 1))
    }

    fn binary(&mut self, layout: VectorLayout, rest: &[u8], is_end: bool) -> Result<Option<usize>> {
        let record = memchr::memchr(b' ', rest)
            .and_then(|space| Some((space, rest.get(space + 1..space + 1 + 4 * layout.dimensions)?)));
        let Some((space, bytes)) = record else {
            let is_cut = is_end && !rest.trim_ascii().is_empty();
            return if is_cut {
                Err(fault(self.rows + 2, "is cut off. Get the file again."))
            } else {
                Ok(None)
            };
        };
        self.numbers.extend(bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)));
        self.add(layout, rest[..space].trim_ascii_start(), self.rows + 2)?;
        Ok(Some(space + 1 + bytes.len()))
    }

    /// Names the row that has just been put into `numbers`.
    fn add(&mut self, layout: VectorLayout, word: &[u8], line: usize) -> Result<()> {
        let row = &self.numbers[self.rows * layout.dimensions..];
        if !row.iter().fold(true, |is_sound, number| is_sound & (number.abs() <= LARGEST)) {
            let problem = "has a number that is undefined, infinite or beyond ±1e15. Correct or remove it.";
            return Err(fault(line, problem));
        }
        self.words.extend(word.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }).chain([b'\n']));
        self.rows += 1;
        Ok(())
    }
}
