//! Files of vectors, in and out.

mod read;
mod write;

pub use read::{Imported, VectorReader, projector_labels};
pub use write::{VectorFormat, write_vectors};
