//! A use as it was written, with the text on either side as far as its document goes.

use std::ops::Range;

use serde::Serialize;

use super::Concordance;
use crate::text::{Corpus, Tokens};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ConcordanceLine {
    /// Its place in text order, from 0.
    pub number: usize,
    pub left: LineSide,
    pub found: String,
    pub right: LineSide,
    pub document: String,
    /// In its file.
    pub line: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LineSide {
    /// One string, or three if the word that must be near is on this side: that is the second.
    pub parts: Vec<String>,
    /// Whether the document goes on.
    pub is_cut: bool,
}

/// Finds tokens in the text. It keeps the last span that it scanned, since the next token is often there too.
pub(super) struct Spelling<'a> {
    pub tokens: &'a Tokens,
    span: usize,
    scanned: Range<usize>,
    words: Vec<Range<usize>>,
}

impl<'a> Spelling<'a> {
    pub fn new(tokens: &'a Tokens) -> Self {
        Self { tokens, span: 0, scanned: 0..0, words: Vec::new() }
    }

    /// In its file.
    fn bytes(&mut self, token: usize) -> Range<usize> {
        let tokens = self.tokens;
        if !self.scanned.contains(&token) {
            self.span = tokens.span_of(token);
            self.scanned = tokens.tokens_of(self.span);
            self.words.clear();
            tokens.reading.scan(tokens.text_of(self.span), &mut |word| self.words.push(word));
        }
        let start = tokens.spans[self.span].start as usize;
        let word = self.words.get(token - self.scanned.start).or(self.words.last()).cloned().unwrap_or(0..0);
        start + word.start..start + word.end
    }

    #[inline(never)]
    pub fn written(&mut self, token: usize) -> &'a str {
        let bytes = self.bytes(token);
        &self.tokens.files[self.tokens.spans[self.span].file as usize].text[bytes]
    }
}

impl Concordance {
    /// With about `width` characters on each side. All is on one line, unless it is to keep the writer's breaks.
    pub fn line(&self, corpus: &Corpus, number: usize, width: usize, keeps_breaks: bool) -> ConcordanceLine {
        let tokens = &*corpus.tokens;
        let found = self.tokens_of(number);
        let segment = corpus.segment_of_token(found.start);
        let span = &tokens.spans[tokens.span_of(found.start)];
        let text = tokens.files[span.file as usize].text.as_str();
        let mut spelling = Spelling::new(tokens);
        let middle = spelling.bytes(found.start).start..spelling.bytes(found.end - 1).end;
        let partner = self.partners.get(number).map(|&token| spelling.bytes(token as usize));

        // A token has at least one character, so no more than these can be needed.
        let wanted = found.start.saturating_sub(width + 1)..found.end + width + 1;
        let within = corpus.in_document(segment, wanted.clone());
        let first = tokens.spans[tokens.span_of(within.start)].start as usize;
        let mut last = text.len();
        if within.end < wanted.end {
            let end = spelling.bytes(within.end - 1).end;
            last = end + text[end..].lines().next().unwrap_or("").trim_end().len();
        }
        let start = start_within(&text[first..middle.start], width) + first;
        let end = end_within(&text[middle.end..last], width) + middle.end;

        let tidy = |bytes: Range<usize>| tidied(tokens, span.file, bytes, keeps_breaks);
        let side = |bytes: Range<usize>, partner: Option<Range<usize>>, is_cut: bool| {
            let parts = match partner {
                Some(Range { start, end }) => {
                    vec![tidy(bytes.start.min(start)..start), tidy(start..end), tidy(end..bytes.end.max(end))]
                }
                None => vec![tidy(bytes)],
            };
            LineSide { parts, is_cut }
        };
        let is_left = partner.as_ref().is_some_and(|partner| partner.start < middle.start);
        let (before, after) = if is_left { (partner, None) } else { (None, partner) };
        ConcordanceLine {
            number,
            left: side(start..middle.start, before, start > first),
            right: side(middle.end..end, after, end < last),
            found: tidy(middle),
            document: corpus.documents.get(corpus.segments[segment].document as usize).into(),
            line: span.line,
        }
    }

    /// How many tokens of the chosen documents come before a line's.
    pub fn tokens_before(&self, corpus: &Corpus, number: usize) -> usize {
        let token = self.starts[number] as usize;
        let segment = corpus.segment_of_token(token);
        (0..segment).map(|at| corpus.tokens_of(at).len()).sum::<usize>() + token
            - corpus.tokens_of(segment).start
    }
}

/// Where the last `width` characters start, less any part of a word.
fn start_within(text: &str, width: usize) -> usize {
    let Some((at, _)) = text.char_indices().nth_back(width) else { return 0 };
    let rest = &text[at..];
    let whole = rest.trim_start_matches(|c: char| !c.is_whitespace()).trim_start();
    text.len() - if whole.is_empty() || whole.len() < rest.len() / 2 { rest.len() } else { whole.len() }
}

/// Where the first `width` characters end, likewise.
fn end_within(text: &str, width: usize) -> usize {
    let Some((at, next)) = text.char_indices().nth(width) else { return text.len() };
    let whole = text[..at + next.len_utf8()].trim_end_matches(|c: char| !c.is_whitespace()).trim_end();
    if whole.len() < at / 2 { at } else { whole.len() }
}

/// With one space for each run of them. A break that only wraps prose is never kept.
fn tidied(tokens: &Tokens, file: u32, bytes: Range<usize>, keeps_breaks: bool) -> String {
    let mut tidy = String::with_capacity(bytes.len());
    for (at, c) in tokens.files[file as usize].text[bytes.clone()].char_indices() {
        if !c.is_whitespace() || (c == '\n' && keeps_breaks && is_hard_break(tokens, file, bytes.start + at))
        {
            tidy.push(c);
        } else if !tidy.ends_with([' ', '\n']) {
            tidy.push(' ');
        }
    }
    tidy
}

fn is_hard_break(tokens: &Tokens, file: u32, at: usize) -> bool {
    let next = tokens.spans.partition_point(|span| (span.file, span.start as usize) <= (file, at));
    tokens.spans.get(next).is_none_or(|span| span.after.hard_line)
}
