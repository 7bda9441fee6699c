use std::cell::OnceCell;
use std::rc::Rc;

use wide::f32x4;

use super::sketch::Sketch;
use crate::{Footprint, Labels};

/// With fewer numbers a plain search is quick, and with more the sketch would take too long to make in one slice.
const WORTH_A_SKETCH: std::ops::Range<usize> = 200_000..20_000_000;

/// Short vectors with a number in every dimension, row by row.
pub struct Dense {
    pub labels: Rc<Labels>,
    pub dimensions: usize,
    numbers: Vec<f32>,
    pub(super) lengths: Vec<f64>,
    sketch: OnceCell<Sketch>,
}

impl Dense {
    pub fn new(labels: Rc<Labels>, dimensions: usize, numbers: Vec<f32>) -> Self {
        assert_eq!(numbers.len(), labels.len() * dimensions);
        let lengths = numbers.chunks(dimensions).map(|row| f64::from(dot(row, row)).sqrt()).collect();
        Self { labels, dimensions, numbers, lengths, sketch: OnceCell::new() }
    }

    pub fn row(&self, row: usize) -> &[f32] {
        &self.numbers[row * self.dimensions..][..self.dimensions]
    }

    /// A few rows among which the `count` nearest by cosine are sure to be, if there is a quick way to find them.
    pub(super) fn candidates(&self, query: &[f64], count: usize) -> Option<Vec<usize>> {
        let sketch = || self.sketch.get_or_init(|| Sketch::new(&self.numbers, self.dimensions));
        let query: Vec<f32> = super::unit(query).map(|x| x as f32).collect();
        WORTH_A_SKETCH.contains(&self.numbers.len()).then(|| sketch().candidates(&query, count.max(1)))
    }

    #[inline(never)]
    pub(super) fn dots(&self, vector: &[f64]) -> Vec<f64> {
        let vector: Vec<f32> = vector.iter().map(|&x| x as f32).collect();
        self.numbers.chunks(self.dimensions).map(|row| dot(row, &vector).into()).collect()
    }
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let (a, a_rest) = a.as_chunks::<8>();
    let (b, b_rest) = b.as_chunks::<8>();
    let mut low = f32x4::ZERO;
    let mut high = f32x4::ZERO;
    for (a, b) in a.iter().zip(b) {
        let a = a.as_chunks::<4>().0;
        let b = b.as_chunks::<4>().0;
        low += f32x4::from(a[0]) * f32x4::from(b[0]);
        high += f32x4::from(a[1]) * f32x4::from(b[1]);
    }
    a_rest.iter().zip(b_rest).fold((low + high).reduce_add(), |sum, (a, b)| sum + a * b)
}

impl Footprint for Dense {
    fn bytes(&self) -> usize {
        5 * self.numbers.len() + size_of_val(&*self.lengths)
    }
}
