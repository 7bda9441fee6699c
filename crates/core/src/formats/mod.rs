//! Files of vectors, in and out.

/// An enum of formats, named in kebab case, with the list of them all.
macro_rules! formats {
    ($name:ident { $($(#[doc = $doc:literal])* $format:ident,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($(#[doc = $doc])* $format,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$format),*];
        }
    };
}

mod matrix;
mod read;
mod write;

pub use matrix::{MatrixFormat, cell, write_matrix};
pub use read::{Imported, VectorLayout, VectorReader};
pub use write::{VectorFormat, write_vectors};
