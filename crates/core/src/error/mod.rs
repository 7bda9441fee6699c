mod absence;
mod fault;

pub use absence::Absence;
pub use fault::{ErrorCode, Fault};

pub type Result<T> = std::result::Result<T, Error>;

/// Every way that a request can fail. Each message names the cause and the remedy.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("The text is empty. Type or paste a few sentences, or choose a sample.")]
    EmptyText,
    #[error("The text has no words, only punctuation or symbols. Type or paste a few sentences.")]
    NoWords,
    #[error(
        "No word occurs {min_count} times or more. Lower the minimum count (minCount) to {highest} or less."
    )]
    AllTooRare { min_count: u32, highest: u32 },
    #[error("Every word is a stop word. Set the stop words (stopWords) to none, or add more text.")]
    AllStopWords,
    #[error(
        "The stop lists and stemmers could not be loaded. Check the connection, and that pieces/ is beside tesguino.js."
    )]
    NoLanguageTables,
    #[error(
        "There are no training pairs: no word has a neighbour within its line or sentence. \
         Put two or more words on a line."
    )]
    NoPairs,
    #[error("{0}")]
    AllZero(&'static str),
    #[error("“{word}” {reason}")]
    UnknownWord { word: String, reason: String },
    #[error("“{0}” is not a column of this matrix. Check its spelling.")]
    UnknownContext(String),
    #[error("There is no document called “{0}”. Check its spelling.")]
    UnknownDocument(String),
    #[error("There is no group called “{name}”. {remedy}")]
    UnknownGroup { name: String, remedy: String },
    #[error("{0}")]
    BadVectors(String),
    #[error("{0}")]
    BadTest(String),
    #[error("{0}")]
    Setting(String),
    #[error(
        "{0} needs running text, which a table or a file of vectors does not have. Choose a text instead."
    )]
    NeedsText(&'static str),
    #[error("{0}")]
    Unsupported(String),
    #[error("{0}")]
    TooLarge(String),
    #[error(
        "Training diverged, so this model has learnt nothing to show. Lower the learning rate in Predict."
    )]
    Diverged,
    /// Another error, in other words.
    #[error("{1}")]
    Reworded(ErrorCode, String),
}
