//! A step reads one sentence each way, guesses each of its words twice, and sends the errors back through time.
//!
//! An error here is minus the loss's derivative. A matrix's error is summed over the sentence before AdaGrad moves it.

use std::ops::Range;
use std::rc::Rc;

use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Serialize;
use wide::f32x4;

use super::arithmetic::{adagrad, combine};
use super::lstm::GATES;
use super::network::{Direction, LAYERS, Network, Pass};
use super::shortlist::{Chances, Shortlist};
use super::stretches::{Order, Stretches};
use crate::text::Corpus;
use crate::train::kernel::{self, Picked};
use crate::train::learner::{Learner, Loss};
use crate::train::objective::Scores;
use crate::train::rows::Rows;
use crate::train::{OwnRecord, Place, Plan, Setup, StepNumbers};

/// A step's guesses are those of the forward reading in its order, and then those of the backward one in its own.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SentenceStep {
    /// For each guess, which of the outputs was right.
    pub real: Vec<usize>,
    pub losses: Vec<f32>,
    /// For each output, what its score gains for the unscored words that it stands for.
    pub boosts: Vec<f32>,
}

/// What all runs on one corpus share.
pub struct Shared {
    stretches: Stretches,
    chances: Chances,
}

impl Shared {
    pub fn new(corpus: &Corpus, plan: &Plan) -> Self {
        Self { stretches: Stretches::new(corpus, plan.most_words), chances: Chances::new(&corpus.counts) }
    }

    pub fn bytes(&self) -> usize {
        4 * self.stretches.count() + 12 * self.chances.boosts.len()
    }
}

#[derive(Clone)]
pub struct Elmo {
    setup: Rc<Setup>,
    shared: Rc<Shared>,
    network: Rc<Network>,
    /// AdaGrad's sums.
    squares: Network,
    random: Xoshiro256PlusPlus,
    order: Order,
    /// How many stretches have been drawn, and one more once there are none left.
    drawn: u64,
    positions: Range<usize>,
    shortlist: Shortlist,
    visits: Vec<u32>,
    passes: [Pass; 2],
    /// For each guess: what the softmax saw, what it said, and which column was right.
    tops: Rows,
    guesses: Vec<Scores>,
    real: Vec<usize>,
    rate: f32,
    /// What `next_word` last read, so that a text is not read again for each of its words.
    prefix: Pass,
}

impl Elmo {
    pub fn new(setup: Rc<Setup>, shared: Rc<Shared>) -> Self {
        let (words, units) = (setup.corpus.words.len(), setup.plan.dimensions);
        Self {
            // A rare word is scored too seldom to learn its bias from nothing.
            network: Rc::new(Network::random(
                &setup.plan,
                shared.chances.boosts.iter().map(|boost| 0.0 - boost),
            )),
            squares: Network::zeros(words, units),
            random: setup.plan.random(1),
            order: Order::default(),
            drawn: 0,
            positions: 0..0,
            shortlist: Shortlist::default(),
            visits: vec![0; words],
            passes: Direction::BOTH.map(|direction| Pass::new(direction, units)),
            tops: Rows::zeros(0, units + 1),
            guesses: Vec::new(),
            real: Vec::new(),
            rate: 0.0,
            prefix: Pass::new(Direction::Forward, units),
            setup,
            shared,
        }
    }

    /// What each direction reads first: the edge, or the word next door if the stretch is part of a sentence.
    fn openers(&self) -> [u32; 2] {
        let corpus = &self.setup.corpus;
        let sentence = corpus.positions(corpus.segment_at(self.positions.start));
        [self.positions.start.wrapping_sub(1), self.positions.end]
            .map(|at| if sentence.contains(&at) { corpus.stream[at] } else { self.network.edge() })
    }

    /// The rows that a step reads, each once.
    fn inputs(&self) -> Vec<u32> {
        let mut inputs = self.shortlist.words[..self.shortlist.own].to_vec();
        for opener in self.openers() {
            if !inputs.contains(&opener) {
                inputs.push(opener);
            }
        }
        inputs
    }

    fn guess_each_word(&mut self) {
        let openers = self.openers();
        let sentence = &self.setup.corpus.stream[self.positions.clone()];
        let Shortlist { words, boosts, .. } = &self.shortlist;
        self.real.clear();
        self.tops.make_room(2 * sentence.len());
        self.guesses.resize(self.guesses.len().max(2 * sentence.len()), Scores::default());
        for direction in Direction::BOTH {
            let pass = &mut self.passes[direction as usize];
            pass.read.clear();
            let mut last = openers[direction as usize];
            for at in 0..sentence.len() {
                self.network.read_on(pass, last);
                last = sentence[direction.words_read(at, sentence.len()) - 1];
                let top = pass.tops.packed(at + 1);
                self.tops.packed_mut(self.real.len()).copy_from_slice(top);
                let guess = &mut self.guesses[self.real.len()];
                let scores = guess.resize(1, words.len());
                kernel::score(top, Picked { rows: &self.network.outputs, ids: words }, scores);
                scores.iter_mut().zip(boosts).for_each(|(score, boost)| *score += boost);
                let real = self.shortlist.column_of(last);
                guess.softmax(&[real as u32], 1.0);
                self.real.push(real);
            }
        }
    }

    /// Moves one direction's layers, and adds to the errors of the `inputs`' rows.
    fn correct_layers(&mut self, direction: usize, inputs: &[u32], of_inputs: &mut Rows) {
        let network = Rc::make_mut(&mut self.network);
        let (pass, length, units) = (&self.passes[direction], self.positions.len(), network.units());
        let mut of_tops = Rows::zeros(length + 1, units + 1);
        for (at, guess) in self.guesses[direction * length..][..length].iter().enumerate() {
            let outputs = Picked { rows: &network.outputs, ids: &self.shortlist.words };
            combine(&guess.gradients, outputs, of_tops.packed_mut(at + 1));
        }
        let mut errors = Rows::zeros(length + 1, units);
        let mut of_sums = Rows::zeros(length + 1, GATES * units);
        let mut of_row = vec![f32x4::ZERO; units];
        let mut column = vec![0.0; length];
        for layer in (0..LAYERS).rev() {
            // Every layer's state goes straight to the softmax, as well as to the layer above.
            (1..=length).for_each(|at| add(errors.get_mut(at), of_tops.get(at)));
            let trace = &pass.traces[layer];
            trace.back(length, network.all(&network.layers[direction][layer]), &mut errors, &mut of_sums);
            let (weights, squares) =
                (&mut network.layers[direction][layer], &mut self.squares.layers[direction][layer]);
            for row in 0..weights.count() {
                column.iter_mut().zip(1..).for_each(|(number, at)| *number = trace.read.get(at)[row]);
                combine(&column, Picked { rows: &of_sums, ids: &network.counting[1..=length] }, &mut of_row);
                adagrad(weights.packed_mut(row), squares.packed_mut(row), &of_row, self.rate);
            }
        }
        for (word, at) in pass.read.iter().zip(1..) {
            let slot = inputs.iter().position(|input| input == word).expect("it was read");
            add(of_inputs.get_mut(slot), errors.get(at));
        }
    }

    fn correct_outputs(&mut self) {
        let Network { outputs, counting, .. } = Rc::make_mut(&mut self.network);
        let mut of_row = vec![f32x4::ZERO; outputs.stride];
        let mut column = vec![0.0; self.real.len()];
        for (at, &word) in self.shortlist.words.iter().enumerate() {
            column.iter_mut().zip(&self.guesses).for_each(|(number, guess)| *number = guess.gradients[at]);
            combine(&column, Picked { rows: &self.tops, ids: &counting[..column.len()] }, &mut of_row);
            let word = word as usize;
            adagrad(outputs.packed_mut(word), self.squares.outputs.packed_mut(word), &of_row, self.rate);
        }
    }

    fn losses(&self) -> impl Iterator<Item = f64> {
        self.guesses.iter().zip(&self.real).map(|(guess, &real)| match guess.predictions[real] {
            chance if chance > 1e-12 => -f64::from(chance).ln(),
            // The softmax has a floor, which would hide a loss that runs away.
            _ => guess.softmax_loss(&[real as u32]).total,
        })
    }
}

#[inline(never)]
fn add(sum: &mut [f32], part: &[f32]) {
    sum.iter_mut().zip(part).for_each(|(sum, part)| *sum += part);
}

impl Learner for Elmo {
    fn draw(&mut self) -> bool {
        let Shared { stretches, chances } = &*self.shared;
        let starts_epoch = self.drawn.is_multiple_of(stretches.per_epoch as u64);
        self.drawn += 1;
        if self.is_exhausted() {
            return false;
        }
        if starts_epoch {
            self.order = stretches.shuffle(&mut self.random);
        }
        self.positions = stretches.next(&mut self.order);
        let sentence = &self.setup.corpus.stream[self.positions.clone()];
        chances.draw(sentence, self.random.random(), &mut self.shortlist);
        for &word in sentence {
            self.visits[word as usize] = self.visits[word as usize].saturating_add(1);
        }
        true
    }

    fn is_exhausted(&self) -> bool {
        self.drawn > self.shared.stretches.per_epoch as u64 * u64::from(self.setup.plan.epochs)
    }

    fn epoch(&self) -> f64 {
        self.drawn.saturating_sub(1) as f64 / self.shared.stretches.per_epoch as f64
    }

    fn learn(&mut self, rate: f32) -> usize {
        self.rate = rate;
        self.prefix.read.clear();
        self.guess_each_word();
        let units = self.network.units();
        let inputs = self.inputs();
        let mut of_inputs = Rows::zeros(inputs.len(), units);
        (0..2).for_each(|direction| self.correct_layers(direction, &inputs, &mut of_inputs));
        self.correct_outputs();
        let rows = &mut Rc::make_mut(&mut self.network).inputs;
        for (slot, word) in inputs.into_iter().map(|word| word as usize).enumerate() {
            adagrad(
                rows.packed_mut(word),
                self.squares.inputs.packed_mut(word),
                of_inputs.packed(slot),
                rate,
            );
        }
        3 * self.real.len() * units * (2 * LAYERS * GATES * units + self.shortlist.words.len())
    }

    fn loss(&self) -> Loss {
        Loss { total: self.losses().sum(), predictions: self.real.len() }
    }

    fn touched(&self) -> (Vec<u32>, Vec<u32>) {
        (self.inputs(), self.shortlist.words.clone())
    }

    fn numbers(&self) -> StepNumbers {
        let others: Vec<usize> = self.positions.clone().skip(1).collect();
        let mut all = StepNumbers {
            place: Some(Place { centre: self.positions.start, window: others.clone(), used: others }),
            targets: vec![0.0; self.shortlist.words.len()],
            own: Some(OwnRecord::Sentence(SentenceStep {
                real: self.real.clone(),
                losses: self.losses().map(|loss| loss as f32).collect(),
                boosts: self.shortlist.boosts.clone(),
            })),
            ..StepNumbers::default()
        };
        for (at, &real) in self.real.iter().enumerate() {
            let StepNumbers { scores, predictions, gradients, .. } = self.guesses[at].numbers(&[]);
            all.hidden.push(self.tops.get(at).into());
            all.scores.extend(scores);
            all.predictions.extend(predictions);
            all.gradients.extend(gradients.iter().map(|error| self.rate * error));
            all.targets[real] += 1.0;
        }
        all
    }

    fn matrices(&self) -> [&Rows; 2] {
        [&self.network.inputs, &self.network.outputs]
    }

    fn visits(&self) -> &[u32] {
        &self.visits
    }

    fn next_word(&mut self, previous: &[u32]) -> Option<Vec<f32>> {
        if self.prefix.read.get(1..).is_none_or(|read| !previous.starts_with(read)) {
            self.prefix.read.clear();
            self.network.read_on(&mut self.prefix, self.network.edge());
        }
        for &word in &previous[self.prefix.read.len() - 1..] {
            self.network.read_on(&mut self.prefix, word);
        }
        Some(self.network.guess(&self.prefix, previous.len()))
    }

    fn two_way_network(&self) -> Option<Rc<Network>> {
        Some(self.network.clone())
    }

    fn boxed_clone(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn parameters(&mut self) -> Vec<&mut Rows> {
        Rc::make_mut(&mut self.network).matrices()
    }
}
