//! Divides a corpus by the years in its documents' names, or failing that in its own order; or into two groups.

use std::ops::Range;

use crate::text::{Corpus, Side};
use crate::{Error, Result, Shuffler};

/// The control shuffles whole documents, but cuts up any that is more than one part in this many of the smaller
/// of the two periods. Otherwise that one would be dealt a few huge blocks, or none.
const FEWEST_BLOCKS: usize = 20;

pub struct Period {
    pub name: String,
    pub documents: usize,
    pub words: usize,
    /// Runs of segments.
    pub blocks: Vec<Range<usize>>,
}

pub struct Periods {
    pub all: Vec<Period>,
    /// Documents without a year, in a corpus where most have one. They are in no period.
    pub undated: usize,
    pub is_dated: bool,
}

/// The first four digits that could be a year, and stand alone or begin a date such as 19990503.
fn year_in(name: &str) -> Option<u32> {
    // The numbers in the names that documents are given are no years.
    let own = [", line ", ", paragraph ", ", row "]
        .iter()
        .fold(name, |name, mark| name.split(mark).next().unwrap_or(name));
    let runs = own.split(|c: char| !c.is_ascii_digit()).filter(|run| matches!(run.len(), 4 | 8));
    let is_numbered = ["line ", "paragraph ", "row "].iter().any(|mark| name.starts_with(mark));
    runs.filter_map(|run| run[..4].parse().ok()).find(|year| (1000..2200).contains(year) && !is_numbered)
}

impl Periods {
    /// Up to `count` periods of about as many words each. A year is never split.
    pub fn of(corpus: &Corpus, count: usize) -> Result<Self> {
        let spans = spans_of(corpus);
        let years: Vec<Option<u32>> = corpus.documents.iter().map(year_in).collect();
        let known = years.iter().flatten().count();
        let first = years.iter().flatten().next();
        let is_dated = 2 * known > years.len() && years.iter().flatten().any(|year| Some(year) != first);
        let time = |document: usize| if is_dated { years[document] } else { Some(document as u32) };
        let mut documents: Vec<usize> = (0..years.len()).filter(|&at| time(at).is_some()).collect();
        documents.sort_by_key(|&at| time(at));

        let size =
            |documents: &[usize]| documents.iter().map(|&at| words_in(corpus, &spans[at])).sum::<usize>();
        let moments: Vec<&[usize]> = documents.chunk_by(|&a, &b| time(a) == time(b)).collect();
        if moments.len() < 2 {
            let reason = "Change needs two or more documents. Open several files, or choose a second corpus.";
            return Err(Error::Unsupported(reason.into()));
        }
        let count = count.clamp(2, moments.len());
        let total = size(&documents) as f64;
        let mut groups = vec![Vec::new(); count];
        let mut before = 0;
        for (at, moment) in moments.iter().enumerate() {
            let by_words = ((before + size(moment) / 2) as f64 / total * count as f64) as usize;
            // However uneven the documents are, the first and the last period get one.
            let period = if at == 0 {
                0
            } else if at + 1 == moments.len() {
                count - 1
            } else {
                by_words.min(count - 1)
            };
            groups[period].extend_from_slice(moment);
            before += size(moment);
        }
        let smaller = size(&groups[0]).min(size(&groups[count - 1]));
        let period = |group: &Vec<usize>| {
            let [first, last] = [group[0], group[group.len() - 1]];
            let words = size(group);
            let name = match (years[first], years[last]) {
                (Some(from), Some(to)) if is_dated && from == to => from.to_string(),
                (Some(from), Some(to)) if is_dated => format!("{from}–{to}"),
                _ if first == last => corpus.documents.get(first).into(),
                _ => format!("documents {}–{}", first + 1, last + 1),
            };
            let blocks = group
                .iter()
                .flat_map(|&at| cut(corpus, spans[at].clone(), smaller / FEWEST_BLOCKS + 1))
                .collect();
            Period { name, documents: group.len(), words, blocks }
        };
        let all = groups.iter().filter(|group| !group.is_empty()).map(period).collect();
        Ok(Self { all, undated: years.len() - documents.len(), is_dated })
    }

    /// Two groups of any sizes, in the place of an early and a late period.
    pub fn between(corpus: &Corpus, sides: [Side; 2]) -> Self {
        let spans = spans_of(corpus);
        let mut all = Vec::new();
        for Side { name, members } in sides {
            let mut period = Period { name, documents: 0, words: 0, blocks: Vec::new() };
            for (span, _) in spans.iter().zip(members).filter(|document| document.1) {
                period.documents += 1;
                period.words += words_in(corpus, span);
                period.blocks.push(span.clone());
            }
            all.push(period);
        }
        let most_words = all[0].words.min(all[1].words) / FEWEST_BLOCKS + 1;
        for period in &mut all {
            for span in std::mem::take(&mut period.blocks) {
                period.blocks.extend(cut(corpus, span, most_words));
            }
        }
        Self { all, undated: 0, is_dated: false }
    }

    /// The first and the last period's blocks, dealt out again at random into two periods of the same sizes.
    pub fn shuffled(&self, corpus: &Corpus, seed: u64) -> [Vec<Range<usize>>; 2] {
        let first = &self.all[0];
        let last = &self.all[self.all.len() - 1];
        let mut dealt = [Vec::new(), Vec::new()];
        let mut words = 0;
        for block in Shuffler::new(seed).draw(&mut [&first.blocks[..], &last.blocks].concat(), usize::MAX) {
            dealt[usize::from(words + words_in(corpus, block) / 2 >= first.words)].push(block.clone());
            words += words_in(corpus, block);
        }
        dealt
    }
}

/// Each document's segments.
fn spans_of(corpus: &Corpus) -> Vec<Range<usize>> {
    let mut spans = vec![0..0; corpus.documents.len()];
    for (at, segment) in corpus.segments.iter().enumerate() {
        let span = &mut spans[segment.document as usize];
        *span = if span.start == span.end { at } else { span.start }..at + 1;
    }
    spans
}

fn words_in(corpus: &Corpus, segments: &Range<usize>) -> usize {
    if segments.is_empty() {
        0
    } else {
        corpus.positions(segments.end - 1).end - corpus.positions(segments.start).start
    }
}

fn cut(corpus: &Corpus, span: Range<usize>, most_words: usize) -> Vec<Range<usize>> {
    let parts = words_in(corpus, &span).div_ceil(most_words).min(span.len());
    let edge = |part: usize| span.start + (span.len() as u64 * part as u64 / parts as u64) as usize;
    (0..parts).map(|part| edge(part)..edge(part + 1)).collect()
}
