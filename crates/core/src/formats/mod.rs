//! Files of vectors, in and out.

mod matrix;
mod read;
mod write;

pub use matrix::{MatrixFormat, cell, write_matrix};
pub use read::{Imported, VectorReader, projector_labels};
pub use write::{VectorFormat, write_vectors};
