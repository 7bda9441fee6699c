//! Six ways to say how alike two vectors are.
//!
//! Each is a formula over a few sums. Only dimensions where both vectors are non-zero need visiting, which
//! is what lets one vector be compared with a whole sparse matrix.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Cosine,
    Dot,
    Euclidean,
    Jaccard,
    Dice,
    JensenShannon,
}

/// One vector's own sums.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Size {
    pub length: f64,
    pub sum: f64,
}

impl Size {
    pub fn of(vector: &[f64]) -> Self {
        Self { length: vector.iter().map(|x| x * x).sum::<f64>().sqrt(), sum: vector.iter().sum() }
    }
}

impl Measure {
    pub fn is_distance(self) -> bool {
        matches!(self, Self::Euclidean | Self::JensenShannon)
    }

    /// Whether it reads vectors as amounts, so that a negative number has no meaning.
    pub fn needs_non_negative(self) -> bool {
        matches!(self, Self::Jaccard | Self::Dice | Self::JensenShannon)
    }

    /// What a dimension adds to the overlap: nothing unless both numbers are non-zero.
    pub(super) fn overlap(self, x: f64, y: f64, a: Size, b: Size) -> f64 {
        match self {
            Self::Cosine | Self::Dot | Self::Euclidean => x * y,
            Self::Jaccard | Self::Dice => x.min(y),
            Self::JensenShannon if x > 0.0 && y > 0.0 => {
                let p = x / a.sum;
                let q = y / b.sum;
                (p * ((p + q) / p).log2() + q * ((p + q) / q).log2()) / 2.0
            }
            Self::JensenShannon => 0.0,
        }
    }

    pub(super) fn finish(self, overlap: f64, a: Size, b: Size) -> Option<f64> {
        let score = match self {
            Self::Cosine => (overlap / (a.length * b.length)).clamp(-1.0, 1.0),
            Self::Dot => overlap,
            Self::Euclidean => (a.length.powi(2) + b.length.powi(2) - 2.0 * overlap).max(0.0).sqrt(),
            Self::Jaccard => overlap / (a.sum + b.sum - overlap),
            Self::Dice => 2.0 * overlap / (a.sum + b.sum),
            Self::JensenShannon if a.sum == 0.0 || b.sum == 0.0 => f64::NAN,
            Self::JensenShannon => (1.0 - overlap).max(0.0),
        };
        (!score.is_nan()).then_some(score)
    }

    /// A dimension's term as the textbook writes the sum. Distances sum differences, not overlaps.
    pub fn term(self, x: f64, y: f64, a: Size, b: Size) -> f64 {
        match self {
            Self::Euclidean => (x - y).powi(2),
            Self::JensenShannon => (x / a.sum + y / b.sum) / 2.0 - self.overlap(x, y, a, b),
            _ => self.overlap(x, y, a, b),
        }
    }

    /// The score, or nothing where it is undefined.
    pub fn between(self, v: &[f64], w: &[f64]) -> Option<f64> {
        let a = Size::of(v);
        let b = Size::of(w);
        let sum = |part: fn(Self, f64, f64, Size, Size) -> f64| {
            v.iter().zip(w).map(|(&x, &y)| part(self, x, y, a, b)).sum::<f64>() + 0.0
        };
        match self {
            // Summing differences keeps the digits that subtracting two long lengths would lose.
            Self::Euclidean => Some(sum(Self::term).sqrt()),
            _ if self.needs_non_negative() && v.iter().chain(w).any(|&x| x < 0.0) => None,
            _ => self.finish(sum(Self::overlap), a, b),
        }
    }
}
