//! GloVe (Pennington, Socher and Manning 2014): weighted least squares on log counts, by AdaGrad.
//!
//! A cell with count x costs ½ f(x) (w·c + b + b̃ − ln x)², where f(x) = min(1, (x/100)^0.75). Every parameter
//! moves by −rate × its gradient / √(1 + the sum of its gradients' squares). That sum includes this gradient,
//! so no move is larger than the rate, even for the huge first errors of a large corpus.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::SliceRandom;
use wide::f32x4;

use super::learner::{Learner, Loss};
use super::rows::Rows;
use super::{CellFit, Plan, Setup, StepNumbers};
use crate::count::for_each_row_by_distance;
use crate::space::dot;
use crate::text::Corpus;
use crate::{Error, Pace, Result};

const FULL_WEIGHT_COUNT: f32 = 100.0;
const MOST_CELLS: usize = 100_000_000;
const MOST_UNSEEN: u32 = 100_000;
const LOOK_AHEAD: usize = 8;

/// The matrix is symmetric, so a cell stands for its mirror image too.
#[derive(Clone, Copy)]
pub struct Cell {
    words: [u32; 2],
    count: f32,
}

/// The cells on and above the diagonal, shuffled.
pub async fn cells(corpus: &Corpus, plan: &Plan, pace: &Pace) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    let keep = |word: u32, context: u32, count: f32| {
        if context >= word && cells.len() <= MOST_CELLS {
            cells.push(Cell { words: [word, context], count });
        }
    };
    for_each_row_by_distance(corpus, plan.window as usize, keep, pace).await;
    if cells.len() > MOST_CELLS {
        return Err(Error::TooLarge(
            "GloVe’s counts would not fit in memory. Narrow the window or raise the minimum count.".into(),
        ));
    }
    if plan.unseen_count > 0.0 {
        add_unseen(&mut cells, corpus.words.len() as u32, plan.unseen_count as f32);
    }
    cells.shrink_to_fit();
    let (mut random, mut rest) = (plan.random(1), &mut cells[..]);
    while !rest.is_empty() {
        rest = rest.partial_shuffle(&mut random, 1 << 14).1;
        pace.breathe().await;
    }
    Ok(cells)
}

/// GloVe ignores pairs that never meet, and in a short text those are most of the evidence. This adds them
/// for as many of the most frequent words as is cheap. `cells` is still in order.
fn add_unseen(cells: &mut Vec<Cell>, words: u32, count: f32) {
    let (seen, mut next) = (cells.len(), 0);
    for word in 0..(MOST_UNSEEN / words).clamp(1, words) {
        for context in word..words {
            if next < seen && cells[next].words == [word, context] {
                next += 1;
            } else {
                cells.push(Cell { words: [word, context], count });
            }
        }
    }
}

/// Vectors and biases, each with its sums of squared gradients.
#[derive(Clone)]
struct Side {
    vectors: Rows,
    squares: Rows,
    /// The bias, then its sum of squares.
    biases: Rows,
}

#[derive(Clone)]
pub struct Glove {
    setup: Rc<Setup>,
    sides: [Side; 2],
    epoch: u32,
    /// The cell in use and the next, counting each stored cell twice: as it is, and mirrored.
    current: usize,
    next: usize,
    last: CellFit,
    visits: Vec<u32>,
}

impl Glove {
    pub fn new(setup: Rc<Setup>) -> Self {
        let (words, dimensions) = (setup.corpus.words.len(), setup.plan.dimensions);
        let (mut random, bound) = (setup.plan.random(0), 0.5 / dimensions as f32);
        let sides = [(); 2].map(|()| Side {
            vectors: Rows::from_fn(words, dimensions, || random.random_range(-bound..bound)),
            squares: Rows::zeros(words, dimensions),
            biases: Rows::zeros(words, 2),
        });
        Self { setup, sides, epoch: 0, current: 0, next: 0, last: CellFit::default(), visits: vec![0; words] }
    }

    fn cell(&self, index: usize) -> ([usize; 2], f32) {
        let (cells, mirrored) = (&self.setup.cells, index >= self.setup.cells.len());
        let Cell { words: [a, b], count } = cells[if mirrored { index - cells.len() } else { index }];
        (if mirrored { [b, a] } else { [a, b] }.map(|word| word as usize), count)
    }

    fn warm(&self) {
        let coming = (self.next..(self.next + LOOK_AHEAD).min(2 * self.setup.cells.len()))
            .map(|index| self.cell(index).0);
        let row =
            |side: &Side, word: usize| side.vectors.warm(&[word as u32]) | side.squares.warm(&[word as u32]);
        std::hint::black_box(
            coming.fold(0, |bits, [a, b]| bits | row(&self.sides[0], a) | row(&self.sides[1], b)),
        );
    }
}

impl Learner for Glove {
    fn draw(&mut self) -> bool {
        let stored = self.setup.cells.len();
        if self.next == 2 * stored {
            (self.epoch, self.current, self.next) = (self.epoch + 1, 0, 0);
            return false;
        }
        if self.next.is_multiple_of(LOOK_AHEAD) {
            self.warm();
        }
        (self.current, self.next) = (self.next, self.next + 1);
        let [word, context] = self.cell(self.current).0;
        // The diagonal is its own mirror image.
        self.current < stored || word != context
    }

    fn is_exhausted(&self) -> bool {
        self.epoch == self.setup.plan.epochs
    }

    fn epoch(&self) -> f64 {
        f64::from(self.epoch) + self.current as f64 / (2 * self.setup.cells.len()) as f64
    }

    fn learn(&mut self, rate: f32) -> usize {
        let (([word, context], count), [left, right]) = (self.cell(self.current), &mut self.sides);
        let (product, biases) = (
            dot(left.vectors.get(word), right.vectors.get(context)),
            [left.biases.get(word)[0], right.biases.get(context)[0]],
        );
        let share = (count / FULL_WEIGHT_COUNT).min(1.0);
        let (weight, difference) =
            ((share * share.sqrt()).sqrt(), product + biases[0] + biases[1] - count.ln());
        self.last = CellFit { count, weight, dot: product, biases, difference };
        self.visits[word] = self.visits[word].saturating_add(1);

        let slope = weight * difference;
        let adapt = |x: &mut f32x4, squares: &mut f32x4, gradient: f32x4| {
            *squares += gradient * gradient;
            *x -= gradient * rate / (*squares + 1.0).sqrt();
        };
        let words = left.vectors.packed_mut(word).iter_mut().zip(left.squares.packed_mut(word));
        let contexts = right.vectors.packed_mut(context).iter_mut().zip(right.squares.packed_mut(context));
        for ((w, w_squares), (c, c_squares)) in words.zip(contexts) {
            let gradients = (*c * slope, *w * slope);
            adapt(w, w_squares, gradients.0);
            adapt(c, c_squares, gradients.1);
        }
        for bias in [left.biases.get_mut(word), right.biases.get_mut(context)] {
            bias[1] += slope * slope;
            bias[0] -= slope * rate / (bias[1] + 1.0).sqrt();
        }
        12 * left.vectors.dimensions
    }

    fn loss(&self) -> Loss {
        Loss {
            total: f64::from(self.last.weight) * f64::from(self.last.difference).powi(2) / 2.0,
            predictions: 1,
        }
    }

    fn touched(&self) -> (Vec<u32>, Vec<u32>) {
        let [word, context] = self.cell(self.current).0;
        (vec![word as u32], vec![context as u32])
    }

    fn numbers(&self) -> StepNumbers {
        let roots = |(side, word): (&Side, usize)| {
            side.squares.get(word).iter().map(|sum| (sum + 1.0).sqrt()).collect()
        };
        let divisors = self.sides.iter().zip(self.cell(self.current).0).map(roots).collect();
        StepNumbers { glove: Some(self.last), divisors, ..StepNumbers::default() }
    }

    fn matrices(&self) -> [&Rows; 2] {
        [&self.sides[0].vectors, &self.sides[1].vectors]
    }

    /// The two sides differ only by their random start, so the paper adds them.
    fn vector(&self, word: usize, vector: &mut [f32]) {
        let [left, right] = self.matrices().map(|rows| rows.get(word));
        vector.iter_mut().zip(left.iter().zip(right)).for_each(|(sum, (w, c))| *sum = w + c);
    }

    fn visits(&self) -> &[u32] {
        &self.visits
    }

    fn boxed_clone(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn parameters(&mut self) -> Vec<&mut Rows> {
        let [left, right] = &mut self.sides;
        vec![&mut left.vectors, &mut right.vectors, &mut left.biases, &mut right.biases]
    }
}
