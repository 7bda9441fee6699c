//! Correcting a word, and how often that works on planted errors.

use serde::{Deserialize, Serialize};
use tesguino_core::explore::evaluate::spelling::{
    AS_TYPED, CONTEXT, Candidate, Clue, Corrector, FREQUENCY, Features, Kind, Trials, is_worth_checking,
    pieces, shares,
};
use tesguino_core::explore::evaluate::{FOLDS, Standing};
use tesguino_core::ranking::descending;
use tesguino_core::text::{Boundary, Corpus, Documents, Excerpt, Filter};
use tesguino_core::{Error, Result};

use super::{Query, Scored};
use crate::Pipeline;
use crate::pipeline::Vectors;

const MOST_WORDS: usize = 40;
/// Besides the typed word and the right one.
const SHOWN_CANDIDATES: usize = 4;
/// A sentence is quoted this far to either side.
const MARGIN: usize = 8;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Correct {
    /// The chosen model's vectors, built again without the test's sentences. Otherwise tf-idf's.
    pub uses_model: bool,
    /// The source whose vectors are used instead.
    #[serde(default)]
    pub borrowed: Option<u32>,
    /// How many trials to list.
    pub count: usize,
    /// If it is empty, a trial is explained instead.
    pub sentence: String,
    /// The word of the sentence, by default the most doubtful; or the trial, by default one that context decides.
    #[serde(default)]
    pub chosen: Option<u32>,
    /// Otherwise only the likeliest few are explained.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub all_candidates: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Corrections {
    /// On non-words; on real words; and on the swapped and the untouched half of those. Each is beside the blind
    /// guess, no context and tf-idf.
    pub standings: Vec<Standing>,
    /// How many trials each of those has.
    pub sizes: Vec<usize>,
    pub hidden: usize,
    /// The worst first.
    pub listed: Vec<Attempt>,
    pub doubt: Doubt,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Attempt {
    pub trial: usize,
    pub fold: usize,
    /// 0 for a non-word, 1 for a swapped word and 2 for an untouched one.
    pub kind: usize,
    pub typed: String,
    pub right: String,
    pub guess: String,
    /// The share that the right word got.
    pub share: f64,
    /// The counted words of its sentence, and its place among them.
    pub sentence: String,
    pub place: usize,
    /// The words around it as they were written, with what was typed in square brackets.
    pub quoted: String,
}

/// One word of a sentence, and what it might have been meant for.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Doubt {
    pub sentence: Excerpt,
    pub position: usize,
    pub typed: String,
    pub pieces: Vec<String>,
    /// Known only of a trial.
    pub right: Option<String>,
    /// The positions of the typed words that are nowhere in the text.
    pub unknown: Vec<usize>,
    pub weights: Vec<f64>,
    /// How many there were, shown or not.
    pub considered: usize,
    /// The likeliest first.
    pub candidates: Vec<Suggestion>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Suggestion {
    pub word: String,
    pub uses: usize,
    pub pieces: Vec<String>,
    /// Whether it is what was typed, its slips from that, their share of pieces, ln of its count, and its fit.
    pub features: Vec<f64>,
    /// The points from spelling, from frequency and from context.
    pub points: Vec<f64>,
    /// The same, less the least that a shown candidate has.
    pub leads: Vec<f64>,
    /// What each word of the context adds to its fit.
    pub clues: Vec<Scored>,
    pub share: f64,
}

/// A word in its sentence, before or after its context is consulted.
#[derive(Default)]
struct Case {
    position: usize,
    typed: String,
    right: Option<usize>,
    clues: Vec<Clue>,
    candidates: Vec<Candidate>,
    parts: Vec<Vec<f64>>,
    fold: usize,
    /// Only the cases with the most of it are consulted.
    priority: u8,
}

impl Query for Correct {
    type Answer = Corrections;

    async fn answer(self, pipeline: &Pipeline) -> Result<Corrections> {
        let mut entrants = Vec::new();
        for vectors in
            [Vectors::None, Vectors::TfIdf, Vectors::asked(self.uses_model, self.borrowed, Vectors::TfIdf)]
        {
            entrants.push(pipeline.corrector(vectors).await?);
        }
        let (corpus, trials) = (pipeline.corpus("Correcting spelling")?, &*entrants[0].0);
        let [plain, tfidf, own] = [0, 1, 2].map(|at| &*entrants[at].1);
        let mut typed = None;
        if !self.sentence.trim().is_empty() {
            let whole =
                Filter { boundary: Boundary::Paragraph, documents: Documents::Files, ..Filter::default() };
            typed = Some(pipeline.read_aside(&self.sentence, &whole).await?);
        }
        let (mut cases, unknown) = match &typed {
            Some(typed) => self.typed_cases(corpus, trials, typed)?,
            None => (vec![self.planted_case(trials, plain, own)], Vec::new()),
        };
        let mut suspicions = Vec::new();
        for case in &mut cases {
            case.parts = own.consult(&mut case.candidates, &case.clues, pipeline.pace()).await;
            suspicions.push(-case.share_as_typed(own));
        }
        let case = &cases[descending(&suspicions)[0]];
        let sentence = match &typed {
            Some(typed) => typed.passage(case.position..case.position + 1, MOST_WORDS),
            None => corpus.passage(case.position..case.position + 1, MARGIN),
        };
        let blind = trials.blind_guesses();
        let (mut standings, mut sizes) = (Vec::new(), Vec::new());
        for kinds in
            [&[Kind::NonWord][..], &[Kind::RealWord, Kind::Untouched], &[Kind::RealWord], &[Kind::Untouched]]
        {
            standings.push(trials.standing(kinds, &[&blind, &plain.guesses, &tfidf.guesses, &own.guesses]));
            sizes.push(trials.all.iter().filter(|trial| kinds.contains(&trial.kind)).count());
        }
        let shown = if self.all_candidates { usize::MAX } else { SHOWN_CANDIDATES };
        let (listed, doubt) =
            (self.list(corpus, trials, own), case.explain(trials, own, sentence, unknown, shown));
        Ok(Corrections { standings, sizes, hidden: trials.hidden, listed, doubt })
    }
}

/// Of each trial.
fn right_shares(trials: &Trials, corrector: &Corrector) -> Vec<f64> {
    let mut all = Vec::new();
    for (at, trial) in trials.all.iter().enumerate() {
        let right = trial.candidates.iter().position(|each| trials.is_right(at, Some(each.word)));
        all.push(right.map_or(0.0, |right| corrector.shares(trials, at)[right]));
    }
    all
}

impl Correct {
    /// The words that are most worth a look, and the positions of those that the text lacks.
    #[inline(never)]
    fn typed_cases(
        &self,
        corpus: &Corpus,
        trials: &Trials,
        typed: &Corpus,
    ) -> Result<(Vec<Case>, Vec<usize>)> {
        if typed.stream.len() > MOST_WORDS {
            return Err(Error::TooLarge(
                "At most 40 words can be checked at once. Type a shorter sentence.".into(),
            ));
        }
        let spelling = |position: usize| typed.words.get(typed.stream[position] as usize);
        let known = |positions: std::ops::Range<usize>| -> Vec<u32> {
            positions.filter_map(|at| Some(corpus.words.id(spelling(at))? as u32)).collect()
        };
        let (mut cases, mut unknown) = (Vec::new(), Vec::new());
        for position in 0..typed.stream.len() {
            let word = spelling(position);
            let is_unknown = corpus.tokens.types.id(word).is_none() && word.starts_with(char::is_alphabetic);
            unknown.extend(is_unknown.then_some(position));
            let candidates = trials.dictionary.near(word);
            // A word that the text has, but too seldom for the dictionary, is no likely error.
            let is_judged = corpus.words.id(word).is_some_and(|id| trials.dictionary.has(id));
            let priority = match () {
                _ if self.chosen == Some(position as u32) => 3,
                _ if is_unknown && !candidates.is_empty() => 2,
                _ => u8::from(is_judged && is_worth_checking(word)),
            };
            let clues =
                trials.dictionary.clues(&known(0..position), &known(position + 1..typed.stream.len()));
            cases.push(Case {
                position,
                typed: word.into(),
                clues,
                candidates,
                fold: FOLDS,
                priority,
                ..Case::default()
            });
        }
        let most = cases.iter().fold(0, |most, case| case.priority.max(most));
        cases.retain(|case| case.priority == most);
        Ok((cases, unknown))
    }

    #[inline(never)]
    fn planted_case(&self, trials: &Trials, plain: &Corrector, own: &Corrector) -> Case {
        let mut merits = right_shares(trials, own);
        for (at, without) in right_shares(trials, plain).into_iter().enumerate() {
            let is_fixed = trials.all[at].kind != Kind::Untouched && trials.is_right(at, own.guesses[at]);
            let is_real = trials.all[at].kind == Kind::RealWord;
            let is_chosen = self.chosen == Some(at as u32);
            let rank = 16 * u8::from(is_chosen) + 4 * u8::from(is_fixed) + u8::from(is_real);
            // A whole sentence makes a better example than a heading.
            let fullness = trials.sites[trials.all[at].site].clues.len() as f64 / 10.0;
            merits[at] += f64::from(rank) + fullness - without;
        }
        let trial = &trials.all[descending(&merits)[0]];
        let site = &trials.sites[trial.site];
        Case {
            position: site.position,
            typed: trial.typed.clone(),
            right: Some(site.word),
            clues: site.clues.clone(),
            candidates: trial.candidates.clone(),
            fold: trial.fold(),
            ..Case::default()
        }
    }

    #[inline(never)]
    fn list(&self, corpus: &Corpus, trials: &Trials, own: &Corrector) -> Vec<Attempt> {
        let shares = right_shares(trials, own);
        // Where the right word was never a candidate, the vectors had no say. Those come after the other mistakes.
        let mut badness = Vec::new();
        for (at, &share) in shares.iter().enumerate() {
            let is_wrong = !trials.is_right(at, own.guesses[at]);
            badness.push(f64::from(2 * u8::from(is_wrong)) - if share > 0.0 { share } else { 1.0 });
        }
        let mut listed = Vec::new();
        for at in descending(&badness).into_iter().take(self.count) {
            let trial = &trials.all[at];
            let site = &trials.sites[trial.site];
            let segment = corpus.segment_at(site.position);
            listed.push(Attempt {
                trial: at,
                fold: trial.fold(),
                kind: trial.kind as usize,
                typed: trial.typed.clone(),
                right: corpus.words.get(site.word).into(),
                guess: own.guesses[at].map_or("", |word| corpus.words.get(word)).into(),
                share: shares[at],
                sentence: corpus.spelt(segment),
                place: site.position - corpus.positions(segment).start,
                quoted: quoted(corpus, site.position, &trial.typed),
            });
        }
        listed
    }
}

fn quoted(corpus: &Corpus, position: usize, typed: &str) -> String {
    let mut passage = corpus.passage(position..position + 1, MOST_WORDS / 2);
    for fragment in passage.fragments.iter_mut().filter(|fragment| fragment.position == Some(position)) {
        fragment.text = format!("[{typed}]");
    }
    passage.plain().trim().into()
}

fn points(features: &Features, weights: &Features) -> [f64; 3] {
    let weighed = |at: usize| features[at] * weights[at];
    [(0..FREQUENCY).map(weighed).sum(), weighed(FREQUENCY), weighed(CONTEXT)]
}

impl Case {
    fn share_as_typed(&self, corrector: &Corrector) -> f64 {
        let shares = shares(&self.candidates, corrector.weights(&self.candidates, self.fold));
        self.candidates.first().map_or(1.0, |closest| closest.features[AS_TYPED] * shares[0])
    }

    #[inline(never)]
    fn explain(
        &self,
        trials: &Trials,
        corrector: &Corrector,
        sentence: Excerpt,
        unknown: Vec<usize>,
        shown: usize,
    ) -> Doubt {
        let (words, weights) = (&trials.dictionary.words, corrector.weights(&self.candidates, self.fold));
        let shares = shares(&self.candidates, weights);
        let mut candidates = Vec::new();
        let mut least = [f64::INFINITY; 3];
        for (rank, at) in descending(&shares).into_iter().enumerate() {
            let Candidate { word, features } = self.candidates[at];
            if rank >= shown && features[AS_TYPED] == 0.0 && Some(word) != self.right {
                continue;
            }
            let points = points(&features, weights);
            least.iter_mut().zip(points).for_each(|(least, points)| *least = points.min(*least));
            let mut clues = Vec::new();
            for (clue, &score) in self.clues.iter().zip(&self.parts[at]) {
                clues.push(Scored { word: words.get(clue.0).into(), score });
            }
            candidates.push(Suggestion {
                word: words.get(word).into(),
                uses: trials.dictionary.counts[word] as usize,
                pieces: pieces(words.get(word)),
                features: features.into(),
                points: points.into(),
                leads: points.into(),
                clues,
                share: shares[at],
            });
        }
        for Suggestion { leads, .. } in &mut candidates {
            leads.iter_mut().zip(least).for_each(|(lead, least)| *lead -= least);
        }
        Doubt {
            sentence,
            position: self.position,
            typed: self.typed.clone(),
            pieces: pieces(&self.typed),
            right: self.right.map(|word| words.get(word).into()),
            unknown,
            weights: weights.to_vec(),
            considered: self.candidates.len(),
            candidates,
        }
    }
}
