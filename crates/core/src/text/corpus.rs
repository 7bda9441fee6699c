use std::ops::Range;
use std::rc::Rc;

use super::Tokens;
use super::filter::{Filter, divide, vocabulary};
use super::tokens::tally;
use crate::pace::Effort;
use crate::{Absence, Footprint, Labels, Pace, Result, Task};

/// A run of words that no window leaves: usually a sentence.
#[derive(Clone, Debug)]
pub struct Segment {
    /// Its tokens in [`Tokens::stream`], before filtering.
    pub(super) tokens: Range<u32>,
    /// Its first word in [`Corpus::stream`].
    pub start: u32,
    pub document: u32,
}

/// The words that the models see.
pub struct Corpus {
    pub tokens: Rc<Tokens>,
    /// The vocabulary: most frequent first, ties in order of appearance.
    pub words: Rc<Labels>,
    pub counts: Vec<u32>,
    /// The kept words in text order.
    pub stream: Vec<u32>,
    pub segments: Vec<Segment>,
    pub documents: Rc<Labels>,
    filter: Filter,
    type_counts: Vec<u32>,
    word_of_type: Vec<u32>,
}

/// The last word of a vocabulary that keeps its rare words. A prepared text may have it already.
pub const UNKNOWN: &str = "<unk>";
const DROPPED: u32 = u32::MAX;

impl Corpus {
    pub async fn new(tokens: Rc<Tokens>, filter: &Filter, pace: &Pace) -> Result<Self> {
        let filter = Filter { documents: filter.documents.resolve(&tokens), ..filter.clone() };
        let (mut segments, documents) = divide(&tokens, &filter, pace).await;
        let types_of =
            |segment: &Segment| &tokens.stream[segment.tokens.start as usize..segment.tokens.end as usize];
        let mut effort = Effort::default();

        let mut type_counts =
            if filter.keeps_every_document() { tokens.counts.clone() } else { vec![0; tokens.types.len()] };
        for segment in segments.iter().filter(|_| !filter.keeps_every_document()) {
            tally(types_of(segment), &mut type_counts);
            if effort.is_due(segment.tokens.len()) {
                pace.breathe().await;
            }
        }
        let (kept, rare) = vocabulary(&tokens, &type_counts, &filter)?;
        let mut words = tokens.types.select(&kept);
        let mut counts = kept.iter().map(|&id| type_counts[id]).collect::<Vec<_>>();
        let mut word_of_type = vec![DROPPED; tokens.types.len()];
        for (word, &id) in kept.iter().enumerate() {
            word_of_type[id] = word as u32;
        }
        if filter.keep_rare && !rare.is_empty() {
            let unknown = words.intern(UNKNOWN);
            rare.iter().for_each(|&id| word_of_type[id] = unknown as u32);
            counts.resize(words.len(), 0);
            counts[unknown] += rare.iter().map(|&id| type_counts[id]).sum::<u32>();
        }

        let mut stream = vec![0; counts.iter().sum::<u32>() as usize + 1];
        let mut length = 0;
        for segment in &mut segments {
            segment.start = length as u32;
            length += keep_words(types_of(segment), &word_of_type, &mut stream[length..]);
            if effort.is_due(segment.tokens.len()) {
                pace.report(Task::Filter, segment.tokens.end as usize, tokens.stream.len()).await;
            }
        }
        stream.truncate(length);
        let words = Rc::new(words);
        let documents = Rc::new(documents);
        Ok(Self { tokens, words, counts, stream, segments, documents, filter, type_counts, word_of_type })
    }

    /// Some runs of segments as a corpus of their own. Words keep their numbers, so some may have a count of 0.
    pub fn part(&self, blocks: &[Range<usize>]) -> Self {
        self.made_of(blocks.iter().cloned().flatten().map(|at| (at, self.positions(at))))
    }

    /// The same from segments in any order, each with those of its positions that are wanted.
    pub(crate) fn made_of(&self, stretches: impl Iterator<Item = (usize, Range<usize>)>) -> Self {
        let mut stream = Vec::new();
        let mut segments = Vec::new();
        let mut counts = vec![0; self.counts.len()];
        for (at, positions) in stretches {
            segments.push(Segment { start: stream.len() as u32, ..self.segments[at].clone() });
            stream.extend_from_slice(&self.stream[positions]);
        }
        tally(&stream, &mut counts);
        Self {
            tokens: self.tokens.clone(),
            words: self.words.clone(),
            documents: self.documents.clone(),
            filter: self.filter.clone(),
            type_counts: self.type_counts.clone(),
            word_of_type: self.word_of_type.clone(),
            counts,
            stream,
            segments,
        }
    }

    /// The positions in [`Self::stream`] of a segment's words.
    pub fn positions(&self, segment: usize) -> Range<usize> {
        let end = self.segments.get(segment + 1).map_or(self.stream.len(), |next| next.start as usize);
        self.segments[segment].start as usize..end
    }

    /// A segment's words, between single spaces.
    pub fn spelt(&self, segment: usize) -> String {
        let words = self.stream[self.positions(segment)].iter().map(|&word| self.words.get(word as usize));
        words.collect::<Vec<_>>().join(" ")
    }

    pub fn document_positions(&self, document: usize) -> impl Iterator<Item = usize> {
        let segments =
            (0..self.segments.len()).filter(move |&at| self.segments[at].document as usize == document);
        segments.flat_map(|segment| self.positions(segment))
    }

    pub fn segment_at(&self, position: usize) -> usize {
        self.segments.partition_point(|segment| segment.start as usize <= position) - 1
    }

    pub fn document_at(&self, position: usize) -> usize {
        self.segments[self.segment_at(position)].document as usize
    }

    /// The positions within `radius` of `centre`, itself included, that stay inside its segment.
    pub fn window(&self, centre: usize, radius: usize) -> Range<usize> {
        let segment = self.positions(self.segment_at(centre));
        centre.saturating_sub(radius).max(segment.start)..(centre + radius + 1).min(segment.end)
    }

    pub fn occurrences(&self, word: usize) -> impl Iterator<Item = usize> {
        self.stream
            .iter()
            .enumerate()
            .filter(move |&(_, &id)| id as usize == word)
            .map(|(position, _)| position)
    }

    pub fn has_pairs(&self) -> bool {
        (0..self.segments.len()).any(|segment| self.positions(segment).len() > 1)
    }

    /// How many tokens and distinct words there were before rare words and stop words went.
    pub fn unfiltered_size(&self) -> (usize, usize) {
        let seen = self.type_counts.iter().filter(|&&count| count > 0);
        (seen.clone().sum::<u32>() as usize, seen.count())
    }

    pub(super) fn word_of_token(&self, token: usize) -> Option<usize> {
        let word = self.word_of_type[self.tokens.stream[token] as usize];
        (word != DROPPED).then_some(word as usize)
    }

    /// The row that a language model reads for `word`: its own, or that of `<unk>` unless it is a stop word.
    pub fn read_as(&self, word: &str) -> Option<usize> {
        let unknown = || self.words.id(UNKNOWN).filter(|_| self.why_missing(word) != Absence::StopWord);
        self.words.id(word).or_else(unknown)
    }

    /// Why `word` has no row.
    pub fn why_missing(&self, word: &str) -> Absence {
        let Some(id) = self.tokens.types.find(word) else { return Absence::NotInText };
        let (word, count) = (self.tokens.types.get(id), self.type_counts[id]);
        if self.words.find(word).is_some() {
            Absence::NotChosen
        } else if count == 0 && !self.filter.keep_groups.is_empty() {
            Absence::NotInGroups
        } else if count == 0 {
            Absence::NotInDocuments
        } else if count < self.filter.min_count {
            Absence::TooRare { count }
        } else if let Some(most) = self
            .filter
            .most_words
            .filter(|_| self.filter.stop_words.folded(&self.tokens).find(word).is_none())
        {
            Absence::NotAmongCommonest { most }
        } else {
            Absence::StopWord
        }
    }
}

/// Writes the words of the types that have one, and gives how many. There must be room for one more.
#[inline(never)]
fn keep_words(types: &[u32], word_of_type: &[u32], words: &mut [u32]) -> usize {
    types.iter().fold(0, |count, &id| {
        words[count] = word_of_type[id as usize];
        count + usize::from(words[count] != DROPPED)
    })
}

impl Footprint for Corpus {
    fn bytes(&self) -> usize {
        let labels = self.words.bytes() + self.documents.bytes();
        labels + size_of_val(&*self.stream) + size_of_val(&*self.segments) + 8 * self.type_counts.len()
    }
}
