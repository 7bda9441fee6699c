//! Finds the steps of a run in which a guess, its error and the nudge can all be seen.

use std::f64::consts::PI;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use serde::Serialize;

use super::{Place, Record, RowChange, Setup, Target, Trainer, Until};
use crate::space::inner;
use crate::{Footprint, Pace, Result, Task};

const MOST_EXAMPLES: usize = 6;
/// About how many multiplications the search may train for, and how many steps it may look into.
const WORK: usize = 150_000_000;
const MOST_RECORDS: usize = 3_000;
const LEAST_ERROR: f64 = 0.15;
const LEAST_GAIN: f64 = 0.001;
/// Between the two guesses: the least that shows, and as much as is worth seeking.
const LEAST_CONTRAST: f64 = 0.02;
const AMPLE_CONTRAST: f64 = 0.3;
/// The same for the two angles.
const AMPLE_ANGLE: f64 = 0.2 * PI;
/// Of the shortest arrow, over the longest.
const LEAST_PROPORTION: f64 = 0.25;
const OPEN_ANGLES: RangeInclusive<f64> = 0.1 * PI..=0.9 * PI;
/// A model without noise words is shown after this share of its run.
const WARM_UP: f64 = 0.1;
/// An LSTM starts slowly.
const WARM_UP_BOTH_WAYS: f64 = 0.4;

/// An arrow on the page, before and after the step. Its direction is in radians, clockwise from straight up.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Arrow {
    pub directions: [f64; 2],
    pub lengths: [f64; 2],
}

/// A word that the model guessed about. Each pair of numbers is before and after the step.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Guessed {
    pub word: String,
    /// Its place among the step's outputs.
    pub output: usize,
    pub arrow: Arrow,
    /// With the guessing arrow, in the whole space.
    pub angles: [f64; 2],
    pub scores: [f64; 2],
    pub guesses: [f64; 2],
}

/// The real word lies to the right of the guessing arrow and the random one to its left, each at its true angle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TellingStep {
    /// Counting from 1.
    pub step: f64,
    /// Which of the step's hidden vectors guesses.
    pub input: usize,
    pub guesser: Arrow,
    pub real: Guessed,
    pub random: Guessed,
    /// How often the random word is a real neighbour of the chosen one in other places.
    pub meetings_elsewhere: u32,
    /// How many more guesses the step made.
    pub other_guesses: usize,
    /// Positions in the corpus: the chosen word, and the neighbours that it guesses or is guessed from.
    pub word_at: usize,
    pub neighbours_at: Vec<usize>,
}

impl TellingStep {
    /// The words shown on either side of its own. The random word is none of them.
    pub const MARGIN: usize = 4;

    /// From the first of its words in the corpus to the last.
    pub fn span(&self) -> Range<usize> {
        let (first, last) = (self.neighbours_at[0], self.neighbours_at[self.neighbours_at.len() - 1]);
        first.min(self.word_at)..last.max(self.word_at) + 1
    }
}

pub struct TellingSteps {
    /// The clearest first, each with another neighbour. Only a model that draws noise has any.
    pub examples: Vec<TellingStep>,
    /// A step to look at if there are none: one that trains the word, if the search met one.
    pub otherwise: u64,
    pub searched: u64,
    pub stopped_early: Option<String>,
}

impl Footprint for TellingSteps {
    fn bytes(&self) -> usize {
        size_of::<Self>() + 2 * size_of_val(&*self.examples)
    }
}

impl TellingSteps {
    pub async fn find(setup: Rc<Setup>, word: usize, pace: &Pace) -> Result<Self> {
        let Setup { abilities, plan, corpus, .. } = &*setup;
        let outputs = if abilities.uses_softmax { corpus.words.len() } else { plan.negatives as usize + 1 };
        let budget = (WORK / (outputs * (plan.dimensions + 32))).max(1) as u64;
        let mut trainer = Trainer::new(setup.clone());
        // This is what refuses a text that leaves nothing to train on.
        trainer.clone().advance(Until::Step(1), pace).await?;
        let mut search = Search { setup: &setup, word, meetings: setup.meetings(word), found: Vec::new() };
        let is_output = abilities.draws_noise && abilities.predicts == Target::Centre;
        let trains_word = |inputs: &[u32], outputs: &[u32]| {
            if is_output { &outputs[..1] } else { inputs }.contains(&(word as u32))
        };
        let warm_up = if abilities.reads_both_ways { WARM_UP_BOTH_WAYS } else { WARM_UP };
        let (mut records, mut otherwise) = (0, None);
        while !trainer.is_finished() {
            let is_spent = trainer.steps() >= budget || records >= MOST_RECORDS;
            // A rare word of a large corpus may not have come up yet.
            let must_go_on = abilities.draws_noise && search.found.is_empty() && trainer.epoch() < 1.0;
            if (is_spent && !must_go_on) || (records > 0 && !abilities.draws_noise) {
                break;
            }
            let is_warm = abilities.draws_noise
                || trainer.epoch() >= warm_up * f64::from(plan.epochs)
                || trainer.steps() >= budget / 2;
            let record =
                trainer.step_and_record_if(&|inputs, outputs| is_warm && trains_word(inputs, outputs));
            if trainer.stopped_early().is_some() {
                let stopped_early = trainer.stopped_early();
                return Ok(Self { examples: Vec::new(), otherwise: 1, searched: 0, stopped_early });
            }
            if let Some(record) = record {
                records += 1;
                otherwise = Some(trainer.steps());
                if abilities.draws_noise {
                    search.consider(&record, trainer.steps());
                }
            }
            if trainer.steps().is_multiple_of(64) {
                pace.report(Task::Train, trainer.steps().min(budget) as usize, budget as usize).await;
            }
        }
        Ok(Self {
            examples: search.found.into_iter().map(|found| found.step).collect(),
            otherwise: otherwise.unwrap_or(trainer.steps()),
            searched: trainer.steps(),
            stopped_early: None,
        })
    }
}

struct Found {
    /// Whether the neighbour is a content word, whether the random word is a stranger, and how clear the step is.
    merit: (bool, bool, f64),
    neighbour: usize,
    step: TellingStep,
}

struct Search<'a> {
    setup: &'a Setup,
    word: usize,
    meetings: Vec<u32>,
    /// The best first.
    found: Vec<Found>,
}

/// A vector before and after the step.
type Moved = [Vec<f64>; 2];

fn mean_of(rows: &[RowChange]) -> Moved {
    let mut mean = [0, 1].map(|_| vec![0.0; rows[0].before.len()]);
    for row in rows {
        for (mean, vector) in mean.iter_mut().zip([&row.before, &row.after]) {
            mean.iter_mut().zip(vector).for_each(|(mean, &x)| *mean += f64::from(x) / rows.len() as f64);
        }
    }
    mean
}

fn length(vector: &[f64]) -> f64 {
    inner(vector, vector).sqrt()
}

fn angle(a: &[f64], b: &[f64]) -> f64 {
    (inner(a, b) / (length(a) * length(b))).clamp(-1.0, 1.0).acos()
}

/// How one output stood to the guessing vector.
struct Trial {
    output: usize,
    word: usize,
    lengths: [f64; 2],
    angles: [f64; 2],
    scores: [f64; 2],
    guesses: [f64; 2],
    /// How far the guess moved towards the truth.
    gain: f64,
    /// How far the guessing vector alone turned the right way.
    turn: f64,
}

impl Trial {
    /// Nothing, unless the guess was clearly wrong and both it and the angle then changed the right way.
    fn of(guesser: &Moved, record: &Record, output: usize) -> Option<Self> {
        let vector = mean_of(&record.outputs[output..=output]);
        let truth = f64::from(record.numbers.targets[output]);
        let sign = 2.0 * truth - 1.0;
        let scores = [0, 1].map(|when| inner(&guesser[when], &vector[when]));
        let guesses = scores.map(|score| 1.0 / (1.0 + (-score).exp()));
        let angles = [0, 1].map(|when| angle(&guesser[when], &vector[when]));
        let gain = sign * (guesses[1] - guesses[0]);
        let is_clear = (truth - guesses[0]).abs() >= LEAST_ERROR
            && gain >= LEAST_GAIN
            && sign * (angles[0] - angles[1]) > 0.0
            && OPEN_ANGLES.contains(&angles[0]);
        is_clear.then(|| Self {
            word: record.outputs[output].row,
            lengths: [0, 1].map(|when| length(&vector[when])),
            turn: sign * (angles[0] - angle(&guesser[1], &vector[0])),
            output,
            angles,
            scores,
            guesses,
            gain,
        })
    }
}

impl Search<'_> {
    fn consider(&mut self, record: &Record, step: u64) {
        let Some(Place { centre, used, .. }) = &record.numbers.place else { return };
        let stream = &self.setup.corpus.stream;
        let hidden = record.numbers.hidden.len();
        let guesses_centre = self.setup.abilities.predicts == Target::Centre;
        // A step on a whole window may turn skip-gram round, so that each of the window's words guesses the centre.
        let is_turned = !guesses_centre && stream[*centre] as usize != self.word;
        let input =
            if is_turned { used.iter().position(|&at| stream[at] as usize == self.word) } else { Some(0) };
        let Some(input) = input.filter(|_| is_turned || hidden == 1) else { return };
        let guesser = mean_of(if hidden > 1 { &record.inputs[input..=input] } else { &record.inputs });
        let (reals, randoms): (Vec<Trial>, Vec<Trial>) = (0..record.outputs.len())
            .filter_map(|output| Trial::of(&guesser, record, output))
            .partition(|trial| record.numbers.targets[trial.output] > 0.0);
        let word = self.word;
        for real in reals.iter().filter(|real| guesses_centre || real.word != word) {
            let (word_at, neighbours_at) = match (guesses_centre, is_turned) {
                (true, _) => (*centre, used.clone()),
                (_, true) => (used[input], vec![*centre]),
                _ => (*centre, vec![used[real.output]]),
            };
            for random in &randoms {
                let (guesser, [real_word, random_word]) = self.lay_out(&guesser, [real, random]);
                let telling = TellingStep {
                    step: step as f64,
                    input,
                    guesser,
                    real: real_word,
                    random: random_word,
                    meetings_elsewhere: self.meetings[random.word],
                    other_guesses: hidden * record.outputs.len() - 2,
                    word_at,
                    neighbours_at: neighbours_at.clone(),
                };
                self.offer(telling, real, random);
            }
        }
    }

    fn lay_out(&self, guesser: &Moved, trials: [&Trial; 2]) -> (Arrow, [Guessed; 2]) {
        // The guessing arrow is drawn to turn by as much as it did both towards the one and away from the other.
        let directions = [0.0, trials[0].turn.min(trials[1].turn).max(0.0)];
        let guessed = [(trials[0], 1.0), (trials[1], -1.0)].map(|(trial, side)| Guessed {
            word: self.setup.corpus.words.get(trial.word).into(),
            output: trial.output,
            arrow: Arrow {
                directions: [0, 1].map(|when| directions[when] + side * trial.angles[when]),
                lengths: trial.lengths,
            },
            angles: trial.angles,
            scores: trial.scores,
            guesses: trial.guesses,
        });
        (Arrow { directions, lengths: [0, 1].map(|when| length(&guesser[when])) }, guessed)
    }

    /// Keeps a step if its picture would not mislead, and it is the best so far with its neighbour.
    fn offer(&mut self, step: TellingStep, real: &Trial, random: &Trial) {
        let Setup { corpus, plan, .. } = self.setup;
        let lengths = [step.guesser.lengths[0], real.lengths[0], random.lengths[0]];
        let proportion =
            lengths.into_iter().fold(f64::MAX, f64::min) / lengths.into_iter().fold(0.0, f64::max);
        // Lengths count too, so the narrower angle does not always have the higher guess.
        let narrower_by = random.angles[0] - real.angles[0];
        let contrast = (real.guesses[0] - random.guesses[0]) * narrower_by.signum();
        let (span, reach) = (step.span(), TellingStep::MARGIN.max(plan.window as usize));
        let around = corpus.window(span.start, reach).start..corpus.window(span.end - 1, reach).end;
        if proportion < LEAST_PROPORTION
            || contrast < LEAST_CONTRAST
            || corpus.stream[around].contains(&(random.word as u32))
        {
            return;
        }
        let neighbours = step.neighbours_at.iter().map(|&at| corpus.stream[at] as usize);
        let Some(neighbour) = neighbours.min_by_key(|&word| self.setup.is_dull(word)) else { return };
        let clarity = real.gain.min(random.gain)
            * proportion
            * contrast.min(AMPLE_CONTRAST)
            * narrower_by.abs().min(AMPLE_ANGLE)
            * if self.setup.is_dull(random.word) { 0.1 } else { 1.0 };
        let merit = (!self.setup.is_dull(neighbour), step.meetings_elsewhere == 0, clarity);
        let place = self.found.iter().take_while(|found| found.merit >= merit).count();
        if self.found[..place].iter().all(|found| found.neighbour != neighbour) {
            self.found.retain(|found| found.neighbour != neighbour);
            self.found.insert(place, Found { merit, neighbour, step });
            self.found.truncate(MOST_EXAMPLES);
        }
    }
}
