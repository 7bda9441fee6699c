//! The mathematics of word vectors, a module per stage.
//!
//! Data flows one way: [`text`] → [`count`] → [`weight`] → [`svd`], with [`train`] branching from the text.
//! Every model ends as a [`space::Space`], which is all that [`explore`] needs. No modules import each other in a
//! circle. Long functions are `async` only so that a [`Pace`] can pause them.

#![warn(clippy::undocumented_unsafe_blocks)]

mod axis;
pub mod count;
mod error;
pub mod explore;
pub mod formats;
mod labels;
mod lanes;
pub mod normalise;
mod pace;
pub mod practice;
pub mod ranking;
mod shuffle;
pub mod space;
pub mod svd;
pub mod text;
pub mod train;
pub mod weight;

pub use axis::Axis;
pub use error::{Absence, Error, ErrorCode, Fault, Result};
pub use labels::Labels;
pub use pace::{Pace, Progress, Task};
pub use shuffle::Shuffler;

/// Roughly how much memory a result holds, so that a cache can evict by bytes.
pub trait Footprint {
    fn bytes(&self) -> usize;
}
