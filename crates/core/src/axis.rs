use serde::{Deserialize, Serialize};

/// Which way a matrix is read: rows are words, and columns are contexts or documents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    #[default]
    Rows,
    Columns,
}

impl Axis {
    pub fn other(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }
}
