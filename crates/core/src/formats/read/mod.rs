//! Reads word2vec text and binary, GloVe, `.vec`, CSV and Projector files, a chunk at a time.

mod layout;
mod record;
mod words;

use layout::Layout;
pub use words::{Imported, projector_labels};

use crate::{Error, Result};

/// A gigabyte of `f32`.
const MOST_NUMBERS: usize = 250_000_000;
/// The layout is judged from this much of the file, and no record may be longer.
const HEAD_BYTES: usize = 1 << 18;
/// Larger numbers would overflow when squared and summed.
const LARGEST: f32 = 1e15;

fn fault(line: usize, problem: &str) -> Error {
    Error::BadVectors(format!("Line {line} of the vector file {problem}"))
}

pub struct VectorReader {
    /// How many rows are wanted.
    keep: usize,
    /// The words of a Projector export, whose other file holds only numbers.
    labels: Option<Vec<String>>,
    layout: Option<Layout>,
    unread: Vec<u8>,
    line: usize,
    rows: usize,
    /// Undecoded, each ending in a line feed.
    words: Vec<u8>,
    numbers: Vec<f32>,
}

impl VectorReader {
    pub fn new(keep: Option<usize>, labels: Option<Vec<String>>) -> Self {
        let (unread, words, numbers) = Default::default();
        Self {
            keep: keep.unwrap_or(usize::MAX),
            labels,
            layout: None,
            unread,
            line: 0,
            rows: 0,
            words,
            numbers,
        }
    }

    /// Whether the rest of the file can be left unread.
    pub fn is_full(&self) -> bool {
        self.rows >= self.keep
    }

    pub fn push(&mut self, bytes: &[u8]) -> Result<()> {
        self.unread.extend_from_slice(bytes);
        if self.layout.is_some() || self.unread.len() >= HEAD_BYTES { self.read(false) } else { Ok(()) }
    }

    /// `decode` turns the words into text if they are not UTF-8.
    pub fn finish(mut self, decode: impl Fn(&[u8]) -> Option<String>) -> Result<Imported> {
        self.read(true)?;
        let layout = self.layout.expect("reading finds it");
        let rows = self.rows;
        let is_whole = !self.is_full();
        if let Some(promised) =
            layout.rows.filter(|&promised| rows > promised || (is_whole && rows < promised))
        {
            let problem = format!(
                "promises {promised} words, but the file has {rows}. It may be cut off: get it again, or correct that line."
            );
            return Err(fault(layout.lines_above, &problem));
        }
        if rows == 0 {
            return Err(layout::empty());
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
        if !is_whole && layout.rows != Some(rows) {
            let all = layout.rows.map_or_else(String::new, |all| format!(" of {all}"));
            notes.push(format!("Only the first {rows}{all} words were read (keepFirst)."));
        }
        Ok(Imported::new(&words[..rows], layout.dimensions, self.numbers, notes))
    }

    fn read(&mut self, is_end: bool) -> Result<()> {
        let mut unread = std::mem::take(&mut self.unread);
        let mut at = 0;
        let layout = match self.layout {
            Some(layout) => layout,
            None => {
                let layout = Layout::of(&unread, self.labels.is_some())?;
                self.layout = Some(layout);
                self.line = layout.lines_above;
                at = layout.start;
                self.refuse_too_many(layout, layout.rows.unwrap_or(0).min(self.keep), "promises")?;
                layout
            }
        };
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
        if unread.len() > HEAD_BYTES {
            return Err(fault(self.line + 1, "never ends. Is this a file of word vectors?"));
        }
        self.unread = unread;
        Ok(())
    }

    fn refuse_too_many(&self, layout: Layout, rows: usize, verb: &str) -> Result<()> {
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
    fn make_room(&mut self, layout: Layout) -> Result<()> {
        if self.numbers.capacity() - self.numbers.len() < layout.dimensions {
            self.numbers.reserve_exact((self.numbers.len() / 4).max(1 << 16));
        }
        self.refuse_too_many(layout, self.rows, "makes it")
    }

    /// Reads one line, and gives how many bytes that took, or nothing if it is not all there yet.
    fn text(&mut self, layout: Layout, rest: &[u8], is_end: bool) -> Result<Option<usize>> {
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

    fn binary(&mut self, layout: Layout, rest: &[u8], is_end: bool) -> Result<Option<usize>> {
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
    fn add(&mut self, layout: Layout, word: &[u8], line: usize) -> Result<()> {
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
