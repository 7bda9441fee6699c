//! One training step, with every number that it used.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::count::Context;
use tesguino_core::ranking::top;
use tesguino_core::space::Plane;
use tesguino_core::text::{Corpus, Excerpt};
use tesguino_core::train::{NOISE_POWER, OwnRecord, Place, Record, RowChange, Setup, Until};

use super::cell::{Passage, first_use};
use super::train::{Lens, Status};
use super::{Query, Scored};
use crate::Pipeline;

/// A run waits at the last multiple of this, and a copy takes the steps since. So stepping back is quick too.
const CHECKPOINT: u64 = 1024;
const SOFTMAX_ROWS: usize = 6;
const NOISE_WORDS: usize = 5;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Inspect {
    /// Counting from 1. Past the end, the last step is given.
    pub step: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub status: Status,
    /// Absent if training diverged at once.
    pub step: Option<StepDetail>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StepDetail {
    pub rate: f64,
    pub loss: f64,
    /// The sentence, and in it the centre, the rest of the window, and the words that this step uses.
    pub excerpt: Excerpt,
    pub centre: usize,
    pub window: Vec<usize>,
    pub used: Vec<usize>,
    pub inputs: Vec<Row>,
    pub hidden: Vec<Vec<f32>>,
    /// For a single softmax: the real words and the likeliest others.
    pub outputs: Vec<OutputRow>,
    /// For a softmax: every word that `outputs` leaves out, likeliest first, with its score and probability.
    pub unlisted: Vec<(String, f32, f32)>,
    /// The words likeliest to be drawn as noise.
    pub noise: Vec<Scored>,
    /// The power on counts that gives those chances.
    pub noise_power: f64,
    pub own: Option<OwnRecord>,
    pub is_space_itself: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    pub label: String,
    pub before: Vec<f32>,
    pub after: Vec<f32>,
    /// Both on the page, if the row is in the words' space.
    pub path: Option<[[f64; 2]; 2]>,
}

/// The lists have an entry for each hidden vector.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OutputRow {
    pub row: Row,
    pub target: f32,
    pub scores: Vec<f32>,
    pub predictions: Vec<f32>,
    pub gradients: Vec<f32>,
    pub count: u32,
    pub noise_probability: f64,
}

impl Query for Inspect {
    type Answer = Inspection;

    async fn answer(self, pipeline: &Pipeline) -> Result<Inspection> {
        let runs = pipeline.runs().await?;
        let pace = pipeline.pace();
        // Without a finished model to fit to, the first two dimensions are a plane that holds still.
        let settled = Lens::settled(&runs, 0, pipeline).await?;
        let plane = settled.map_or_else(|| Plane::fit(&[], runs.setup.plan.dimensions), |lens| lens.plane);
        let mut before = (self.step as u64).saturating_sub(1);
        loop {
            let mut trainer = runs.at(Until::Step(before / CHECKPOINT * CHECKPOINT), pace).await?.clone();
            trainer.advance(Until::Step(before), pace).await?;
            let record = trainer.step_and_record();
            if record.is_some() || trainer.steps() == 0 {
                let step = record.map(|record| detail(record, &runs.setup, &plane));
                return Ok(Inspection { status: Status::of(&trainer), step });
            }
            before = trainer.steps() - 1;
        }
    }
}

fn detail(
    Record { rate, loss, inputs, outputs, numbers }: Record,
    setup: &Setup,
    plane: &Plane,
) -> StepDetail {
    let corpus = &setup.corpus;
    let row = |label: &str, RowChange { before, after, .. }: &RowChange| {
        let place = |vector: &Vec<f32>| plane.project(&vector.iter().map(|&x| x.into()).collect::<Vec<_>>());
        let path = (before.len() == setup.plan.dimensions).then(|| [before, after].map(place));
        Row { label: label.into(), before: before.clone(), after: after.clone(), path }
    };
    let listed = if setup.abilities.uses_softmax && !setup.abilities.reads_both_ways {
        let real = numbers.targets.iter().filter(|&&target| target > 0.0).count();
        let rank = |(target, prediction): (&f32, &f32)| f64::from(target.min(1.0) + prediction);
        top(numbers.targets.iter().zip(&numbers.predictions).map(rank), SOFTMAX_ROWS.max(real + 1))
    } else {
        (0..outputs.len()).collect()
    };
    let mut unlisted =
        top(numbers.predictions.iter().take(outputs.len()).map(|&chance| chance.into()), outputs.len());
    unlisted.retain(|at| !listed.contains(at));
    let guess =
        |at: usize| (corpus.words.get(outputs[at].row).into(), numbers.scores[at], numbers.predictions[at]);
    let unlisted = unlisted.into_iter().map(guess).collect();
    let column = |table: &[f32], at: usize| table.iter().skip(at).step_by(outputs.len()).copied().collect();
    let output = |at: usize| OutputRow {
        row: row(corpus.words.get(outputs[at].row), &outputs[at]),
        target: numbers.targets.get(at).copied().unwrap_or(1.0),
        scores: column(&numbers.scores, at),
        predictions: column(&numbers.predictions, at),
        gradients: column(&numbers.gradients, at),
        count: corpus.counts[outputs[at].row],
        noise_probability: setup.noise_probability(outputs[at].row),
    };
    let (excerpt, Place { centre, window, used }) = match numbers.place.clone() {
        Some(place) => (excerpt_around(corpus, &place), place),
        None => first_meeting(setup, inputs[0].row, outputs[0].row),
    };
    let noise = top((0..corpus.words.len()).map(|word| setup.noise_probability(word)), NOISE_WORDS);
    StepDetail {
        inputs: inputs.iter().map(|change| row(setup.input_label(change.row), change)).collect(),
        outputs: listed.into_iter().map(output).collect(),
        noise: noise
            .iter()
            .map(|&word| Scored { word: corpus.words.get(word).into(), score: setup.noise_probability(word) })
            .collect(),
        is_space_itself: plane.is_space_itself(),
        unlisted,
        window,
        hidden: numbers.hidden,
        noise_power: NOISE_POWER,
        own: numbers.own,
        rate,
        loss,
        excerpt,
        centre,
        used,
    }
}

fn excerpt_around(corpus: &Corpus, Place { centre, window, .. }: &Place) -> Excerpt {
    let first = window.first().unwrap_or(centre).min(centre);
    let last = window.last().unwrap_or(centre).max(centre);
    corpus.passage(*first..last + 1, 2)
}

/// A step on a cell of counts is shown where its two words first meet, or else where the word first occurs.
fn first_meeting(setup: &Setup, word: usize, context: usize) -> (Excerpt, Place) {
    let corpus = &setup.corpus;
    let meeting = Context::Window(setup.plan.window as usize).meetings(corpus, word, context).next();
    let passage = meeting
        .map(|meeting| Passage::of(corpus, meeting))
        .or_else(|| first_use(corpus, corpus.words.get(word)))
        .expect("every word of a corpus occurs in it");
    let used = Vec::from_iter(passage.context);
    (passage.excerpt, Place { centre: passage.word, window: used.clone(), used })
}
