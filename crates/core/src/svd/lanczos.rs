//! The largest singular vectors of a large matrix, by block Lanczos with full reorthogonalisation.
//!
//! The iteration runs on the Gram matrix of the shorter side, since that is where the basis is smallest.

use nalgebra::DMatrix;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Triplet;
use super::panel::{add_product, inner_products, orthonormalise};
use crate::lanes::Lanes;
use crate::ranking::descending;
use crate::weight::Weighted;
use crate::{Axis, Pace, Task};

const WIDTH: usize = Lanes::COUNT;
/// The iteration stops when no wanted singular value moved by more than this share over two blocks.
const SETTLED: f64 = 1e-2;
/// Singular values below this share of the largest are rounding error in `f32`.
const NOISE: f64 = 2e-5;

type Panel = Vec<Lanes>;

struct Iteration<'a> {
    matrix: &'a Weighted,
    /// The side that the basis lives on.
    side: Axis,
    /// Keeps the Gram matrix near 1, whatever the size of the counts.
    scale: f32,
    basis: Vec<Panel>,
    /// The Gram matrix in the basis: block tridiagonal.
    projected: DMatrix<f64>,
    random: Xoshiro256PlusPlus,
    pace: &'a Pace,
}

pub async fn decompose(matrix: &Weighted, rank: usize, pace: &Pace) -> Vec<Triplet> {
    let (rows, columns) = matrix.counts().shape();
    let (side, length) = if columns <= rows { (Axis::Columns, columns) } else { (Axis::Rows, rows) };
    let mut iteration = Iteration {
        matrix,
        side,
        scale: matrix.energy().sqrt().recip() as f32,
        basis: Vec::new(),
        projected: DMatrix::zeros(0, 0),
        random: Xoshiro256PlusPlus::seed_from_u64(0),
        pace,
    };
    // Padding to whole blocks lets the basis fill the space of a small matrix exactly.
    let most_blocks = length.div_ceil(WIDTH);
    let wanted_blocks = rank.div_ceil(WIDTH);
    let expected_blocks = (2 * wanted_blocks + 8).min(most_blocks);
    let mut next = vec![Lanes::default(); most_blocks * WIDTH];
    let mut previous: Vec<f64> = Vec::new();
    for blocks in 1..=most_blocks {
        pace.report(Task::Compress, blocks - 1, expected_blocks.max(blocks + 1) + 2).await;
        next = iteration.extend(next).await;
        if blocks >= wanted_blocks * 3 / 2 + 2 && blocks % 2 == 0 {
            let values = iteration.estimates(rank);
            let settled =
                |(now, before): (&f64, &f64)| now - before <= SETTLED * now || *now < NOISE * values[0];
            if !previous.is_empty() && values.iter().zip(&previous).all(settled) {
                break;
            }
            previous = values;
        }
    }
    iteration.triplets(rank.min(length)).await
}

impl Iteration<'_> {
    /// Adds `block` to the basis, and gives the new part of its product with the Gram matrix.
    async fn extend(&mut self, mut block: Panel) -> Panel {
        self.make_orthonormal(&mut block).await;
        let mut image = self.times_matrix(self.side.other(), &block).await;
        for lanes in &mut image {
            *lanes = Lanes::default().add_scaled(self.scale * self.scale, *lanes);
        }
        let mut next = vec![Lanes::default(); block.len()];
        self.matrix.multiply(self.side, &image, &mut next, self.pace).await;

        self.basis.push(block);
        let blocks = self.basis.len();
        let size = self.basis.len() * WIDTH;
        self.projected.resize_mut(size, size, 0.0);
        for index in blocks.saturating_sub(2)..blocks {
            let overlap = remove_overlap(&mut next, &self.basis[index]);
            // Only the lower triangle is read.
            self.projected.view_mut((size - WIDTH, index * WIDTH), (WIDTH, WIDTH)).tr_copy_from(&overlap);
        }
        next
    }

    async fn make_orthonormal(&mut self, block: &mut Panel) {
        let mut random = || self.random.random_range(-1.0..1.0);
        orthonormalise(block, &mut random);
        // One round is enough unless it removed much, which leaves rounding error large in proportion.
        for _ in 0..8 {
            for earlier in &self.basis {
                remove_overlap(block, earlier);
                self.pace.breathe().await;
            }
            if (0.5..2.0).contains(&orthonormalise(block, &mut random)) {
                break;
            }
        }
    }

    async fn times_matrix(&self, axis: Axis, input: &[Lanes]) -> Panel {
        let mut output = vec![Lanes::default(); self.matrix.lengths(axis).len()];
        self.matrix.multiply(axis, input, &mut output, self.pace).await;
        output
    }

    fn estimates(&self, rank: usize) -> Vec<f64> {
        let squares = self.projected.symmetric_eigenvalues();
        descending(squares.as_slice()).into_iter().take(rank).map(|at| squares[at].max(0.0).sqrt()).collect()
    }

    async fn triplets(self, rank: usize) -> Vec<Triplet> {
        let eigen = self.projected.clone().symmetric_eigen();
        let mut triplets = Vec::new();
        for group in descending(eigen.eigenvalues.as_slice())[..rank].chunks(WIDTH) {
            let mut vectors = vec![Lanes::default(); self.basis[0].len()];
            for (index, block) in self.basis.iter().enumerate() {
                add_product(&mut vectors, block, |row, lane| {
                    group.get(lane).map_or(0.0, |&at| eigen.eigenvectors[(index * WIDTH + row, at)])
                });
                self.pace.breathe().await;
            }
            // The length of the image is more accurate than the root of the eigenvalue, which squared the error.
            let image = self.times_matrix(self.side.other(), &vectors).await;
            let squares = inner_products(&image, &image);
            for lane in 0..group.len() {
                let value = squares[(lane, lane)].sqrt();
                let (source, scale) =
                    if self.side == Axis::Rows { (&vectors, 1.0) } else { (&image, value.recip()) };
                let rows = &source[..self.matrix.counts().words.len()];
                triplets.push(Triplet {
                    value,
                    left: rows.iter().map(|lanes| lanes.as_array()[lane] * scale as f32).collect(),
                });
            }
        }
        let largest = triplets[0].value;
        triplets.retain(|triplet| triplet.value > NOISE * largest);
        triplets
    }
}

/// Subtracts from `block` its projection on the orthonormal `earlier`, and gives the coefficients.
fn remove_overlap(block: &mut [Lanes], earlier: &[Lanes]) -> DMatrix<f64> {
    let overlap = inner_products(earlier, block);
    add_product(block, earlier, |row, column| -overlap[(row, column)]);
    overlap
}
