//! Ways to explore a [`Space`](crate::space::Space), whichever model made it.

pub mod align;
pub mod analogy;
pub mod bias;
pub mod blend;
pub mod change;
pub mod evaluate;
pub mod keywords;
pub mod layout;
pub mod likeness;
pub mod senses;
pub mod stability;
pub mod style;
