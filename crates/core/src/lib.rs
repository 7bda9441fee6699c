//! The mathematics of word vectors, a module per stage.
//!
//! Data flows one way: [`text`] → [`count`] → [`weight`] → [`svd`], with [`train`] branching from the text.
//! Every model ends as a [`space::Space`]. Long functions are `async` only so that a [`Pace`] can pause them.

pub mod align;
pub mod analogy;
pub mod bias;
pub mod blend;
mod cells;
pub mod change;
pub mod count;
mod error;
pub mod evaluate;
pub mod formats;
mod labels;
pub mod layout;
pub mod normalise;
mod pace;
pub mod practice;
pub mod senses;
mod shuffle;
pub mod space;
pub mod svd;
pub mod text;
pub mod train;
pub mod weight;

pub use error::{Error, Result};
pub use labels::Labels;
pub use pace::{Pace, Progress, Task};
pub use shuffle::Shuffler;

/// Roughly how much memory a result holds, so that a cache can evict by bytes.
pub trait Footprint {
    fn bytes(&self) -> usize;
}
