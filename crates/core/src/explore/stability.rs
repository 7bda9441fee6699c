//! How far a word's neighbours can be trusted: the bootstrap of Antoniak and Mimno (2018).

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::ranking::descending;
use crate::text::Corpus;
use crate::{Error, Labels, Result, Shuffler};

/// With fewer documents than this, or as uneven, a draw is mostly about which large ones it missed.
const ENOUGH_DOCUMENTS: f64 = 20.0;
/// A text is cut into about this many passages, or more if they would be longer than [`LONGEST_PASSAGE`].
const PASSAGES: usize = 200;
const LONGEST_PASSAGE: usize = 1000;
/// A longer segment is no sentence, and may be cut.
const LONGEST_SENTENCE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Drawn {
    Documents,
    Passages,
}

/// What a corpus is drawn from.
pub struct Urn {
    pub drawn: Drawn,
    /// Each document's or passage's positions in the corpus.
    pub items: Vec<Range<usize>>,
}

impl Urn {
    /// By default the documents, if there are enough.
    pub fn of(corpus: &Corpus, wanted: Option<Drawn>) -> Result<Self> {
        let words = corpus.stream.len();
        let documents = divide(corpus, words);
        // Kish's effective number: that of the documents, if all are of one length.
        let effective =
            1.0 / documents.iter().map(|each| (each.len() as f64 / words as f64).powi(2)).sum::<f64>();
        let passages = match wanted {
            Some(Drawn::Documents) => None,
            None if effective.round() >= ENOUGH_DOCUMENTS => None,
            _ => Some(divide(corpus, (words / PASSAGES).clamp(1, LONGEST_PASSAGE))),
        };
        let urn = match passages.filter(|passages| passages.len() > documents.len()) {
            Some(items) => Self { drawn: Drawn::Passages, items },
            None => Self { drawn: Drawn::Documents, items: documents },
        };
        if urn.items.len() > 1 {
            return Ok(urn);
        }
        Err(Error::Unsupported(
            if wanted == Some(Drawn::Documents) {
                "There is only one document, so every draw would be the same. Resample passages."
            } else {
                "There is only one sentence, so every draw would be the same. Add more text."
            }
            .into(),
        ))
    }

    /// As many items as there are, drawn with replacement. Words keep their numbers.
    pub fn draw(&self, corpus: &Corpus, seed: u64) -> Corpus {
        let mut random = Shuffler::new(seed);
        let mut stretches = Vec::new();
        let mut owners = Vec::new();
        let mut names = Labels::default();
        for number in 0..self.items.len() {
            let item = &self.items[random.below(self.items.len())];
            for segment in corpus.segment_at(item.start)..=corpus.segment_at(item.end - 1) {
                let all = corpus.positions(segment);
                stretches.push((segment, all.start.max(item.start)..all.end.min(item.end)));
                owners.push(number as u32);
            }
            if self.drawn == Drawn::Documents {
                let mut name = corpus.documents.get(corpus.document_at(item.start)).to_owned();
                while names.intern(&name) != number {
                    name.push('′');
                }
            }
        }
        let mut drawn = corpus.made_of(stretches.into_iter());
        // A document that is drawn twice is two columns, and one that is not drawn is none.
        if self.drawn == Drawn::Documents {
            drawn.segments.iter_mut().zip(owners).for_each(|(segment, owner)| segment.document = owner);
            drawn.documents = Rc::new(names);
        }
        drawn
    }
}

/// Runs of whole sentences, each of which ends with its document or once it has `length` words.
fn divide(corpus: &Corpus, length: usize) -> Vec<Range<usize>> {
    let mut items = Vec::<Range<usize>>::new();
    let mut open = None;
    for (at, segment) in corpus.segments.iter().enumerate() {
        let all = corpus.positions(at);
        let step = length.max(LONGEST_SENTENCE);
        for start in all.clone().step_by(step) {
            let end = all.end.min(start + step);
            match items.last_mut() {
                Some(last) if open == Some(segment.document) && last.len() < length => last.end = end,
                _ => items.push(start..end),
            }
            open = Some(segment.document);
        }
    }
    items
}

/// How one neighbour fared.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Standing {
    pub word: String,
    /// The runs that had it among the closest, and their share of all runs.
    pub hits: usize,
    pub share: f64,
    /// In each run, counting from 1. Absent where the run's list does not reach it.
    pub ranks: Vec<Option<usize>>,
}

/// The `listed` words and all that any run has among its first `count`: the steadiest first, and then the closest.
/// Each run is a list of words, closest first.
pub fn standings(runs: &[Labels], listed: &[String], count: usize) -> Vec<Standing> {
    let mut words = Labels::default();
    for word in listed.iter().map(String::as_str).chain(runs.iter().flat_map(|run| run.iter().take(count))) {
        words.intern(word);
    }
    let standing = |word: &str| {
        let ranks: Vec<_> = runs.iter().map(|run| Some(run.id(word)? + 1)).collect();
        let hits = ranks.iter().flatten().filter(|&&rank| rank <= count).count();
        Standing { word: word.into(), hits, share: hits as f64 / runs.len().max(1) as f64, ranks }
    };
    let worth = |word: &str| {
        let Standing { hits, ranks, .. } = standing(word);
        let closeness: f64 = ranks.iter().flatten().map(|&rank| 1.0 / rank as f64).sum();
        hits as f64 + closeness / (runs.len() + 1) as f64
    };
    descending(&words.iter().map(worth).collect::<Vec<_>>())
        .into_iter()
        .map(|at| standing(words.get(at)))
        .collect()
}

#[test]
fn standings_count_the_runs_and_keep_the_ranks_of_those_that_missed() {
    let runs = ["a b c", "b a", "c d b a", ""].map(|run| run.split_whitespace().collect::<Labels>());
    let found = standings(&runs, &["e".into()], 2);
    let shares: Vec<_> = found.iter().map(|each| (&*each.word, each.share)).collect();
    assert_eq!(shares, [("b", 0.5), ("a", 0.5), ("c", 0.25), ("d", 0.25), ("e", 0.0)]);
    assert_eq!(found[1].ranks, [Some(1), Some(2), Some(4), None]);
}
