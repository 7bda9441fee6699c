//! Sets some sentences aside, and plants errors in them.

use std::ops::Range;

use super::super::{FOLDS, Sampled, Standing};
use super::dictionary::{Candidate, Clue, Dictionary, FREQUENCY, SLIPS, is_worth_checking};
use crate::text::Corpus;
use crate::{Error, Footprint, Pace, Result, Shuffler, Task};

/// A fifth of the sentences are set aside, or about this many if that is fewer.
const MOST_SENTENCES: f64 = 2000.0;
/// How much less often a word is taken for one that is two slips away than for one as common that is one away.
const FAR_CONFUSION: f64 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Slips of the fingers made something that is nowhere in the text.
    NonWord,
    /// Another word of the text stands in its place.
    RealWord,
    /// The same word as it was, so that changing everything does not pay.
    Untouched,
}

/// The word of one sentence that is tampered with.
pub struct Site {
    pub position: usize,
    pub word: usize,
    pub clues: Vec<Clue>,
}

pub struct Trial {
    pub site: usize,
    pub kind: Kind,
    pub typed: String,
    pub candidates: Vec<Candidate>,
}

impl Trial {
    pub fn fold(&self) -> usize {
        self.site % FOLDS
    }
}

pub struct Trials {
    /// The runs of segments that training may see.
    pub seen: Vec<Range<usize>>,
    /// How many it may not.
    pub hidden: usize,
    pub dictionary: Dictionary,
    pub sites: Vec<Site>,
    pub all: Vec<Trial>,
}

impl Trials {
    pub async fn plant(corpus: &Corpus, seed: u32, pace: &Pace) -> Result<Self> {
        let (mut trials, sentences) = Self::set_aside(corpus, seed);
        let mut random = Shuffler::new(seed.into());
        for (done, &segment) in sentences.iter().enumerate() {
            trials.tamper(corpus, segment, &mut random);
            pace.report(Task::Score, done, sentences.len()).await;
        }
        if trials.all.is_empty() {
            let reason =
                "There are too few sentences to set some aside and still know their words. Add more text.";
            return Err(Error::Unsupported(reason.into()));
        }
        Ok(trials)
    }

    /// A sentence goes by a hash of its words, so its copies go with it. Also gives one copy of each.
    #[inline(never)]
    fn set_aside(corpus: &Corpus, seed: u32) -> (Self, Vec<usize>) {
        let count = corpus.segments.len();
        let limit = ((MOST_SENTENCES / count as f64).min(0.2) * f64::from(u32::MAX)) as u64;
        let (mut seen, mut hidden) = (Vec::new(), 0);
        let (mut hashes, mut sentences) = (Vec::new(), Vec::new());
        let mut start = 0;
        for segment in 0..count {
            let words = &corpus.stream[corpus.positions(segment)];
            let hash = words.iter().fold(mix(seed.into()), |hash, &word| mix(hash ^ u64::from(word)));
            if words.len() > 1 && hash >> 32 < limit {
                seen.push(std::mem::replace(&mut start, segment + 1)..segment);
                hidden += 1;
                if !hashes.contains(&hash) {
                    hashes.push(hash);
                    sentences.push(segment);
                }
            }
        }
        seen.push(start..count);
        let dictionary = Dictionary::new(&corpus.part(&seen));
        (Self { seen, hidden, dictionary, sites: Vec::new(), all: Vec::new() }, sentences)
    }

    #[inline(never)]
    fn tamper(&mut self, corpus: &Corpus, segment: usize, random: &mut Shuffler) {
        let Self { dictionary, sites, all, .. } = self;
        let sentence = corpus.positions(segment);
        let mut places: Vec<usize> = sentence.clone().collect();
        places.retain(|&at| {
            let word = corpus.stream[at] as usize;
            dictionary.has(word) && is_worth_checking(corpus.words.get(word))
        });
        let Some(&position) = random.draw(&mut places, 1).first() else { return };
        let word = corpus.stream[position] as usize;
        let right = corpus.words.get(word);
        let mut add = |kind, typed: &str| {
            all.push(Trial {
                site: sites.len(),
                kind,
                typed: typed.into(),
                candidates: dictionary.near(typed),
            });
        };
        let mut attempts = (0..20).map(|_| mistyped(corpus, right, random));
        if let Some(typed) = attempts.find(|typed| corpus.tokens.types.id(typed).is_none()) {
            add(Kind::NonWord, &typed);
        }
        if let Some(other) = confused(dictionary, right, random) {
            add(Kind::RealWord, corpus.words.get(other));
            add(Kind::Untouched, right);
        }
        let (before, after) =
            (&corpus.stream[sentence.start..position], &corpus.stream[position + 1..sentence.end]);
        sites.push(Site { position, word, clues: dictionary.clues(before, after) });
    }

    /// The commonest of the closest words. One slip away is as close as the typed word itself.
    pub fn blind_guesses(&self) -> Vec<Option<usize>> {
        let guess = |Trial { candidates, .. }: &Trial| {
            let mut best = candidates.first()?;
            for other in candidates.iter().filter(|other| other.features[SLIPS] <= 1.0) {
                if other.features[FREQUENCY] > best.features[FREQUENCY] {
                    best = other;
                }
            }
            Some(best.word)
        };
        self.all.iter().map(guess).collect()
    }

    pub fn is_right(&self, trial: usize, guess: Option<usize>) -> bool {
        guess == Some(self.sites[self.all[trial].site].word)
    }

    /// The share of the trials of these kinds that each entrant gets right.
    pub fn standing(&self, kinds: &[Kind], guesses: &[&[Option<usize>]]) -> Standing {
        let (mut units, mut weights, mut marks) = (Vec::new(), Vec::new(), vec![Vec::new(); guesses.len()]);
        for (at, trial) in self.all.iter().enumerate() {
            units.push(trial.site);
            weights.push(f64::from(kinds.contains(&trial.kind)));
            for (marks, guesses) in marks.iter_mut().zip(guesses) {
                marks.push(f64::from(self.is_right(at, guesses[at])));
            }
        }
        Sampled { units: &units, weights: &weights, are_errors: false }.standing(&marks)
    }
}

/// SplitMix64's step.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A letter is dropped, added, changed or swapped with the next. One long word in five has two slips.
fn mistyped(corpus: &Corpus, word: &str, random: &mut Shuffler) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    for _ in 0..1 + usize::from(letters.len() >= 7 && random.below(5) == 0) {
        let at = random.below(letters.len());
        // From the text, so that it is of the same alphabet.
        let donor = corpus.words.get(corpus.stream[random.below(corpus.stream.len())] as usize);
        let drawn = donor.chars().nth(random.below(donor.chars().count()));
        let letter = drawn.filter(|letter| letter.is_alphabetic()).unwrap_or(letters[at]);
        match random.below(4) {
            0 => drop(letters.remove(at)),
            1 => letters.insert(at + random.below(2), letter),
            2 => letters[at] = letter,
            _ => letters.swap(at.max(1) - 1, at.max(1)),
        }
    }
    letters.iter().collect()
}

/// A word that is spelt nearly the same. The commoner it is, the more often it comes to mind.
fn confused(dictionary: &Dictionary, word: &str, random: &mut Shuffler) -> Option<usize> {
    let (mut chosen, mut total) = (None, 0.0);
    for Candidate { word, features } in dictionary.near(word) {
        if features[SLIPS] > 0.0 && is_worth_checking(dictionary.words.get(word)) {
            let odds =
                f64::from(dictionary.counts[word]) * if features[SLIPS] > 1.0 { FAR_CONFUSION } else { 1.0 };
            total += odds;
            if random.below(1 << 30) as f64 * total < odds * f64::from(1 << 30) {
                chosen = Some(word);
            }
        }
    }
    chosen
}

impl Footprint for Trials {
    fn bytes(&self) -> usize {
        24 * self.dictionary.counts.len() + 800 * self.all.len()
    }
}
