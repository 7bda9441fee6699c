use std::rc::Rc;

use rand::RngExt;
use wide::f32x4;

use super::CellFit;
use super::cells::Cell;
use crate::space::dot;
use crate::train::learner::{Learner, Loss};
use crate::train::rows::Rows;
use crate::train::{OwnRecord, Setup, StepNumbers};

const LOOK_AHEAD: usize = 8;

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
    cells: Rc<Vec<Cell>>,
    sides: [Side; 2],
    epoch: u32,
    /// The cell in use and the next, counting each stored cell twice: as it is, and mirrored.
    current: usize,
    next: usize,
    /// Without its divisors, which only a recorded step needs.
    last: CellFit,
    visits: Vec<u32>,
}

impl Glove {
    pub fn new(setup: Rc<Setup>, cells: Rc<Vec<Cell>>) -> Self {
        let words = setup.corpus.words.len();
        let dimensions = setup.plan.dimensions;
        let mut random = setup.plan.random(0);
        let full_weight_count = setup.plan.x_max as f32;
        let bound = 0.5 / dimensions as f32;
        let sides = [(); 2].map(|()| Side {
            vectors: Rows::from_fn(words, dimensions, || random.random_range(-bound..bound)),
            squares: Rows::zeros(words, dimensions),
            biases: Rows::zeros(words, 2),
        });
        Self {
            setup,
            cells,
            sides,
            epoch: 0,
            current: 0,
            next: 0,
            last: CellFit { full_weight_count, ..CellFit::default() },
            visits: vec![0; words],
        }
    }

    fn cell(&self, index: usize) -> ([usize; 2], f32) {
        let cells = &self.cells;
        let mirrored = index >= self.cells.len();
        let Cell { words: [a, b], count } = cells[if mirrored { index - cells.len() } else { index }];
        (if mirrored { [b, a] } else { [a, b] }.map(|word| word as usize), count)
    }

    fn warm(&self) {
        let coming =
            (self.next..(self.next + LOOK_AHEAD).min(2 * self.cells.len())).map(|index| self.cell(index).0);
        let row =
            |side: &Side, word: usize| side.vectors.warm(&[word as u32]) | side.squares.warm(&[word as u32]);
        std::hint::black_box(
            coming.fold(0, |bits, [a, b]| bits | row(&self.sides[0], a) | row(&self.sides[1], b)),
        );
    }
}

impl Learner for Glove {
    fn draw(&mut self) -> bool {
        let stored = self.cells.len();
        if self.next == 2 * stored {
            self.epoch += 1;
            self.current = 0;
            self.next = 0;
            // A new epoch begins with its first step, so that a number of steps decides the epoch.
            if self.is_exhausted() || stored == 0 {
                return false;
            }
        }
        if self.next.is_multiple_of(LOOK_AHEAD) {
            self.warm();
        }
        self.current = self.next;
        self.next += 1;
        let [word, context] = self.cell(self.current).0;
        // The diagonal is its own mirror image.
        self.current < stored || word != context
    }

    fn is_exhausted(&self) -> bool {
        self.epoch == self.setup.plan.epochs
    }

    fn epoch(&self) -> f64 {
        f64::from(self.epoch) + self.current as f64 / (2 * self.cells.len()) as f64
    }

    fn learn(&mut self, rate: f32) -> usize {
        let ([word, context], count) = self.cell(self.current);
        let [left, right] = &mut self.sides;
        let product = dot(left.vectors.get(word), right.vectors.get(context));
        let biases = [left.biases.get(word)[0], right.biases.get(context)[0]];
        let share = (count / self.last.full_weight_count).min(1.0);
        let weight = (share * share.sqrt()).sqrt();
        let difference = product + biases[0] + biases[1] - count.ln();
        self.last.count = count;
        self.last.weight = weight;
        self.last.dot = product;
        self.last.biases = biases;
        self.last.difference = difference;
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
        let fit = CellFit { divisors, ..self.last.clone() };
        StepNumbers { own: Some(OwnRecord::CellFit(fit)), ..StepNumbers::default() }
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
