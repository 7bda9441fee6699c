//! An example from the text: a word whose uses fall into two unlike pairs.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::explore::likeness::cosines;
use tesguino_core::ranking::top;
use tesguino_core::text::{Corpus, UNKNOWN};
use tesguino_core::train::LAYERS;

use super::sentence::Reader;
use crate::Pipeline;
use crate::queries::Query;

const WORDS_TRIED: usize = 60;
const USES_TRIED: usize = 16;
/// A sentence of about this many words shows a meaning and fits a line.
const BEST_LENGTH: usize = 10;
/// The most words on either side of a use.
const REACH: usize = 12;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FindContrast {
    /// Without it, the clearest of the commonest words that are not grammar.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub word: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ContrastingUses {
    pub word: String,
    /// Two that are alike, and two that are unlike those. Fewer if the text has no more.
    pub sentences: Vec<String>,
}

impl Query for FindContrast {
    type Answer = ContrastingUses;

    async fn answer(self, pipeline: &Pipeline) -> Result<ContrastingUses> {
        let reader = Reader::new(pipeline, self.word.as_deref()).await?;
        let setup = pipeline.runs().await?.setup.clone();
        let corpus = &reader.corpus;
        let mut words: Vec<usize> = match reader.followed {
            Some(word) => vec![word as usize],
            None => (0..corpus.words.len()).filter(|&word| !setup.is_dull(word)).take(WORDS_TRIED).collect(),
        };
        words.extend(words.is_empty().then_some(0));
        let mut best = (f64::MIN, 0, Vec::new());
        for word in words {
            let (gap, uses) = two_pairs(&reader, short_uses(corpus, word));
            if gap > best.0 {
                best = (gap, word, uses);
            }
            pipeline.pace().breathe().await;
        }
        let sentences =
            best.2.iter().map(|&at| corpus.passage(at..at + 1, REACH).plain().trim().into()).collect();
        Ok(ContrastingUses { word: corpus.words.get(best.1).into(), sentences })
    }
}

/// Uses in different sentences. Those are best that have the word once, with words on both sides, and
/// no word that the model lacks.
fn short_uses(corpus: &Corpus, word: usize) -> Vec<usize> {
    let all: Vec<usize> = corpus.occurrences(word).take(2_000).collect();
    let around = |at: usize| &corpus.stream[corpus.window(at, REACH)];
    let unknown = corpus.words.id(UNKNOWN);
    let fitness = |&at: &usize| {
        let window = corpus.window(at, REACH);
        let uses_of = |word| around(at).iter().filter(|&&other| other as usize == word).count();
        let (repeats, unknowns) = (uses_of(word) - 1, unknown.map_or(0, uses_of));
        let is_at_edge = at == window.start || at + 1 == window.end;
        let is_cut = window != corpus.window(at, REACH + 1);
        let faults = 4 * repeats + 2 * unknowns + usize::from(is_at_edge) + 2 * usize::from(is_cut);
        -((window.len().abs_diff(BEST_LENGTH) + 5 * faults) as f64)
    };
    let mut uses = Vec::<usize>::new();
    for at in top(all.iter().map(fitness), 8 * USES_TRIED).into_iter().map(|rank| all[rank]) {
        if uses.len() < USES_TRIED && uses.iter().all(|&other| around(other) != around(at)) {
            uses.push(at);
        }
    }
    uses
}

/// The four uses that best make two pairs, and how well. That the pairs differ counts double, or four uses that are all
/// the same would do.
fn two_pairs(Reader { corpus, network, .. }: &Reader, uses: Vec<usize>) -> (f64, Vec<usize>) {
    let vector = |&at: &usize| {
        let window = corpus.window(at, REACH);
        network
            .layers_at(&network.read(&corpus.stream[window.clone()]), at - window.start)
            .swap_remove(LAYERS)
    };
    let cosine = cosines(&uses.iter().map(vector).collect::<Vec<_>>());
    let pairs: Vec<[usize; 2]> = (0..uses.len()).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    // Any four uses beat fewer, and more beat less.
    let mut best = (uses.len().min(4) as f64 - 8.0, uses[..uses.len().min(4)].to_vec());
    for (&[a, b], &[c, d]) in pairs.iter().flat_map(|one| pairs.iter().map(move |other| (one, other))) {
        let across = cosine[a][c].max(cosine[a][d]).max(cosine[b][c]).max(cosine[b][d]);
        let gap = cosine[a][b].min(cosine[c][d]) - 2.0 * across;
        if a < c && b != c && b != d && gap > best.0 {
            best = (gap, vec![uses[a], uses[b], uses[c], uses[d]]);
        }
    }
    best
}
