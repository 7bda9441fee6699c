//! Leads from a position in the corpus back to the text as it was written.

use std::ops::Range;

use serde::Serialize;

use super::Corpus;

/// A word, or what stands between two words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fragment {
    pub text: String,
    /// The form in which a word is counted.
    pub word: Option<String>,
    /// A word's place in the corpus; absent if it was filtered out.
    pub position: Option<usize>,
}

/// Part of one segment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Excerpt {
    pub fragments: Vec<Fragment>,
    pub document: String,
    pub line: u32,
    pub cut_before: bool,
    pub cut_after: bool,
}

impl Excerpt {
    /// On one line.
    pub fn plain(&self) -> String {
        self.fragments.iter().map(|fragment| fragment.text.replace('\n', " ")).collect()
    }
}

impl Corpus {
    /// The words at `positions`, which share a segment, with up to `margin` tokens on either side.
    pub fn passage(&self, positions: Range<usize>, margin: usize) -> Excerpt {
        let segment = self.segment_at(positions.start);
        let all = self.tokens_of(segment);
        let start = self.segments[segment].start as usize;
        let mut kept =
            all.clone().filter(|&token| self.word_of_token(token).is_some()).skip(positions.start - start);
        let first = kept.next().expect("the segment holds the position");
        let last = kept.take(positions.len() - 1).last().unwrap_or(first);
        self.excerpt(segment, first.saturating_sub(margin).max(all.start)..(last + 1 + margin).min(all.end))
    }

    /// `count` tokens of the chosen documents, filtered out or not, after the first `skip`.
    pub fn page(&self, mut skip: usize, mut count: usize) -> Vec<Excerpt> {
        let mut excerpts = Vec::new();
        for segment in 0..self.segments.len() {
            let all = self.tokens_of(segment);
            let start = all.start + skip.min(all.len());
            let shown = start..(start + count).min(all.end);
            skip -= start - all.start;
            count -= shown.len();
            if !shown.is_empty() {
                excerpts.push(self.excerpt(segment, shown));
            } else if count == 0 {
                break;
            }
        }
        excerpts
    }

    pub(super) fn tokens_of(&self, segment: usize) -> Range<usize> {
        let tokens = &self.segments[segment].tokens;
        tokens.start as usize..tokens.end as usize
    }

    fn excerpt(&self, segment: usize, shown: Range<usize>) -> Excerpt {
        let tokens = &self.tokens;
        let all = self.tokens_of(segment);
        let kept_before =
            (all.start..shown.start).filter(|&token| self.word_of_token(token).is_some()).count();
        let mut positions = self.segments[segment].start as usize + kept_before..;
        let mut fragments = Vec::new();
        let between = |text: &str| {
            (!text.is_empty()).then(|| Fragment { text: text.into(), word: None, position: None })
        };
        let first_span = tokens.span_of(shown.start);
        for span in first_span..=tokens.span_of(shown.end - 1) {
            let text = tokens.text_of(span);
            let mut numbers = tokens.tokens_of(span);
            let mut at = 0;
            tokens.reading.scan(text, &mut |word| {
                if let Some(token) = numbers.next().filter(|token| shown.contains(token)) {
                    if token > shown.start || at == 0 {
                        fragments.extend(between(&text[at..word.start]));
                    }
                    fragments.push(Fragment {
                        text: text[word.clone()].into(),
                        word: Some(tokens.types.get(tokens.stream[token] as usize).into()),
                        position: self.word_of_token(token).and_then(|_| positions.next()),
                    });
                }
                at = word.end;
            });
            match tokens.tokens_of(span).end {
                end if end < shown.end => fragments.extend(between(&text[at..])),
                end if end == shown.end => {
                    fragments.extend(between(text[at..].lines().next().unwrap_or("").trim_end()))
                }
                _ => {}
            }
        }
        Excerpt {
            fragments,
            document: self.documents.get(self.segments[segment].document as usize).into(),
            line: tokens.spans[first_span].line,
            cut_before: shown.start > all.start,
            cut_after: shown.end < all.end,
        }
    }
}
