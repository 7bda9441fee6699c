use std::ops::Range;
use std::rc::Rc;

use super::breaks::{self, Break};
use super::recent::Recent;
use super::words::scan;
use super::{Field, File, Lexicon, Reading, gutenberg, wrapping};
use crate::{Error, Footprint, Labels, Pace, Result, Task};

/// Offsets are kept per span, not per token; a span this short is cheap to scan again for an excerpt.
const LONGEST_SPAN: u32 = 256;
const MOST_TYPES: usize = 5_000_000;
/// The text, its tokens, the corpus and its counts must all fit in WebAssembly's 4 GB.
const MOST_TOKENS: usize = 110_000_000;
const BYTES_PER_REPORT: usize = 1 << 15;

/// A stretch of text with no possible boundary inside.
pub(super) struct Span {
    pub first_token: u32,
    pub file: u32,
    pub start: u32,
    pub line: u32,
    pub after: Break,
}

/// Every word of a text, before any is filtered out.
pub struct Tokens {
    pub files: Rc<[File]>,
    /// What is known of the files.
    pub fields: Rc<[Field]>,
    pub reading: Reading,
    pub lexicon: Option<Rc<Lexicon>>,
    /// The distinct words, in order of first appearance.
    pub types: Labels,
    pub stream: Vec<u32>,
    /// Of each type.
    pub(super) counts: Vec<u32>,
    pub(super) spans: Vec<Span>,
    pub(super) has_paragraphs: bool,
    /// The highest minimum count, up to the largest default, that would keep most of the text.
    pub bearable_min_count: u32,
}

impl Tokens {
    pub async fn read(files: Rc<[File]>, reading: Reading, pace: &Pace) -> Result<Self> {
        let total: usize = files.iter().map(|file| file.text.len()).sum();
        // Reserving for typical prose avoids doubling a stream of tens of megabytes.
        let stream = Vec::with_capacity((total / 5).min(MOST_TOKENS + BYTES_PER_REPORT));
        let tokens = Self {
            files: files.clone(),
            fields: Vec::new().into(),
            reading,
            lexicon: None,
            types: Labels::default(),
            stream,
            counts: Vec::new(),
            spans: Vec::new(),
            has_paragraphs: false,
            bearable_min_count: 1,
        };
        let mut reader = Reader { tokens, recent: Recent::new(total), words: Vec::new() };
        let mut done = 0;
        for (index, file) in files.iter().enumerate() {
            let text = file.text.as_str();
            let soft = if reading.at_spaces { Vec::new() } else { wrapping::soft_newlines(text) };
            let mut cursor = Cursor {
                text,
                file: index as u32,
                soft,
                is_prepared: reading.at_spaces,
                line: 1,
                previous: None,
            };
            let Range { mut start, end: last } =
                if reading.drop_boilerplate { gutenberg::body(text) } else { 0..text.len() };
            while start < last {
                pace.report(Task::Read, done + start, total).await;
                let end = chunk_end(&text[..last], start + BYTES_PER_REPORT, reading.at_spaces);
                reader.read(&mut cursor, start..end);
                start = end;
                if reader.tokens.stream.len() > MOST_TOKENS {
                    let reason = "The text has more than the limit of 110 million words. Use part of it.";
                    return Err(Error::TooLarge(reason.into()));
                }
                if reader.tokens.types.len() > MOST_TYPES {
                    let reason = "The text has more than the limit of 5 million different words. Use part of it, or remove its codes and numbers.";
                    return Err(Error::TooLarge(reason.into()));
                }
            }
            done += text.len();
        }
        let mut tokens = reader.tokens;
        tokens.stream.shrink_to_fit();
        tokens.spans.shrink_to_fit();
        tokens.has_paragraphs = tokens.spans.iter().skip(1).any(|span| span.after.paragraph);
        tokens.count(pace).await;
        match tokens.stream.is_empty() {
            true if files.iter().all(|file| file.text.trim().is_empty()) => Err(Error::EmptyText),
            true => Err(Error::NoWords),
            false => Ok(tokens),
        }
    }

    pub(super) async fn count(&mut self, pace: &Pace) {
        let mut counts = vec![0_u32; self.types.len()];
        for chunk in self.stream.chunks(1 << 18) {
            tally(chunk, &mut counts);
            pace.breathe().await;
        }
        let keeps_most = |&least: &u32| {
            counts.iter().filter(|&&count| count >= least).sum::<u32>() as usize > self.stream.len() / 2
        };
        self.bearable_min_count = (2..=25).rev().find(keeps_most).unwrap_or(1);
        self.counts = counts;
    }

    pub(super) fn span_of(&self, token: usize) -> usize {
        self.spans.partition_point(|span| span.first_token as usize <= token) - 1
    }

    pub(super) fn tokens_of(&self, span: usize) -> Range<usize> {
        let end = self.spans.get(span + 1).map_or(self.stream.len(), |next| next.first_token as usize);
        self.spans[span].first_token as usize..end
    }

    pub(super) fn text_of(&self, span: usize) -> &str {
        let Span { file, start, .. } = self.spans[span];
        let text = &self.files[file as usize].text;
        let next = self.spans.get(span + 1).filter(|next| next.file == file);
        &text[start as usize..next.map_or(text.len(), |next| next.start as usize)]
    }
}

#[inline(never)]
pub(super) fn tally(ids: &[u32], counts: &mut [u32]) {
    ids.iter().for_each(|&id| counts[id as usize] += 1);
}

/// The first place at or after `from` where no word can be cut in two.
fn chunk_end(text: &str, from: usize, at_spaces: bool) -> usize {
    let from = text.ceil_char_boundary(from);
    let separates = |c: char| c.is_whitespace() || (!at_spaces && matches!(c, '。' | '、' | '！' | '？'));
    text[from..].find(separates).map_or(text.len(), |length| from + length)
}

struct Reader {
    tokens: Tokens,
    recent: Recent,
    words: Vec<Range<usize>>,
}

impl Reader {
    #[inline(never)]
    fn read(&mut self, cursor: &mut Cursor, chunk: Range<usize>) {
        // Finding the words first lets the look-ups, which wait for memory, run many at a time.
        let mut words = std::mem::take(&mut self.words);
        words.clear();
        let (reading, text) = (self.tokens.reading, &cursor.text[chunk.clone()]);
        let mut found = |word: Range<usize>| words.push(chunk.start + word.start..chunk.start + word.end);
        if reading.is_by_unicode() {
            scan(text, reading.segmenter, &mut found);
        } else {
            reading.scan(text, &mut found);
        }
        self.add_spans(cursor, &words);
        let Tokens { stream, types, reading, .. } = &mut self.tokens;
        let text = cursor.text;
        let first = stream.len();
        stream.extend(words.iter().map(|word| self.recent.find(text.as_bytes(), word)));
        for (id, word) in stream[first..].iter_mut().zip(&words).filter(|(id, _)| **id == Recent::MISSING) {
            *id = types.intern(&reading.spell(&text[word.clone()])) as u32;
            self.recent.remember(text.as_bytes(), word, *id);
        }
        self.words = words;
    }

    #[inline(never)]
    fn add_spans(&mut self, cursor: &mut Cursor, words: &[Range<usize>]) {
        let Tokens { stream, spans, .. } = &mut self.tokens;
        let text = cursor.text.as_bytes();
        let mut previous = cursor.previous.take();
        let mut full_at = spans.last().map_or(0, |span| span.first_token + LONGEST_SPAN);
        for (first_token, word) in (stream.len() as u32..).zip(words) {
            let span_is_full = first_token >= full_at;
            let before = previous.replace(word.clone());
            match before.as_ref().map(|before| &text[before.end..word.start]) {
                Some([]) => continue,
                Some([b' '] | [b',', b' ']) if !span_is_full => continue,
                _ => {}
            }
            if let Some((start, after)) = cursor.cross_gap(before, word.clone(), span_is_full) {
                spans.push(Span {
                    first_token,
                    file: cursor.file,
                    start: start as u32,
                    line: cursor.line,
                    after,
                });
                full_at = first_token + LONGEST_SPAN;
            }
        }
        cursor.previous = previous;
    }
}

/// A place in one file.
struct Cursor<'a> {
    text: &'a str,
    file: u32,
    soft: Vec<usize>,
    is_prepared: bool,
    line: u32,
    previous: Option<Range<usize>>,
}

impl Cursor<'_> {
    /// If a span starts with `word`, gives the span's first byte and what ended before it.
    #[inline(never)]
    fn cross_gap(
        &mut self,
        previous: Option<Range<usize>>,
        word: Range<usize>,
        span_is_full: bool,
    ) -> Option<(usize, Break)> {
        let gap_start = previous.as_ref().map_or(0, |previous| previous.end);
        let gap = &self.text[gap_start..word.start];
        let newlines = gap.bytes().filter(|&byte| byte == b'\n').count();
        self.line += newlines as u32;
        let Some(previous) = previous else { return Some((breaks::cut(gap, Break::FILE), Break::FILE)) };
        let paragraph = newlines > 1;
        let wraps = || gap.find('\n').is_some_and(|at| self.soft.binary_search(&(gap_start + at)).is_ok());
        let after = Break {
            sentence: paragraph
                || (self.is_prepared && newlines > 0)
                || breaks::ends_sentence(&self.text[previous], gap, &self.text[word]),
            line: newlines > 0,
            hard_line: paragraph || (newlines > 0 && !wraps()),
            paragraph,
            file: false,
        };
        (span_is_full || after != Break::default()).then(|| (gap_start + breaks::cut(gap, after), after))
    }
}

impl Footprint for Tokens {
    fn bytes(&self) -> usize {
        let merging = self.lexicon.as_ref().map_or(0, |lexicon| lexicon.bytes());
        self.types.bytes() + merging + size_of_val(&*self.stream) + size_of_val(&*self.spans)
    }
}
