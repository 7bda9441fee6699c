//! An error as another program sees it.

use serde::Serialize;

use super::Error;

/// Stable names for programs to match on. Messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    EmptyText,
    EmptyVocabulary,
    NoPairs,
    AllZero,
    UnknownWord,
    UnknownContext,
    UnknownDocument,
    UnknownGroup,
    BadVectors,
    BadTest,
    /// The transformer's files.
    BadModel,
    BadSetting,
    NeedsText,
    Unsupported,
    TooLarge,
    Diverged,
    MissingPiece,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    pub code: ErrorCode,
    pub message: String,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { code: error.code(), message: error.to_string() }
    }
}

impl Error {
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::EmptyText | Self::NoWords => ErrorCode::EmptyText,
            Self::AllTooRare { .. } | Self::AllStopWords => ErrorCode::EmptyVocabulary,
            Self::NoPairs => ErrorCode::NoPairs,
            Self::AllZero(_) => ErrorCode::AllZero,
            Self::UnknownWord { .. } => ErrorCode::UnknownWord,
            Self::UnknownContext(_) => ErrorCode::UnknownContext,
            Self::UnknownDocument(_) => ErrorCode::UnknownDocument,
            Self::UnknownGroup { .. } => ErrorCode::UnknownGroup,
            Self::BadVectors(_) => ErrorCode::BadVectors,
            Self::BadTest(_) => ErrorCode::BadTest,
            Self::Setting(_) => ErrorCode::BadSetting,
            Self::NeedsText(_) => ErrorCode::NeedsText,
            Self::Unsupported(_) => ErrorCode::Unsupported,
            Self::TooLarge(_) => ErrorCode::TooLarge,
            Self::NoLanguageTables => ErrorCode::MissingPiece,
            Self::Diverged => ErrorCode::Diverged,
            Self::Reworded(code, _) => *code,
        }
    }
}
