/// Why a word has no row, and what would give it one. Each message follows the word.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Absence {
    #[error("is not in the text. Check its spelling, or add sentences that use it.")]
    NotInText,
    #[error("is not in the chosen documents. Choose more of them (keepDocuments).")]
    NotInDocuments,
    #[error("is not in the chosen groups. Choose more of them (keepGroups).")]
    NotInGroups,
    #[error("is not a row of the table. Check its spelling.")]
    NotInTable,
    #[error("has no vector here. Check its spelling, or choose other vectors.")]
    NotInVectors,
    #[error("is not among the chosen words. Add it to them (keepWords).")]
    NotChosen,
    #[error("occurs only {}. Lower the minimum count (minCount) to {count} to keep it.", times(*.count))]
    TooRare { count: u32 },
    #[error(
        "is not among the {most} most frequent words that this model keeps. \
         Raise the vocabulary limit (maxVocabulary)."
    )]
    NotAmongCommonest { most: usize },
    #[error(
        "is not among the {most} most frequent words, which are the contexts. Raise the context limit (maxContexts)."
    )]
    NotAContext { most: usize },
    #[error("is a stop word. Set the stop words (stopWords) to none to keep it.")]
    StopWord,
}

impl Absence {
    pub fn may_be_misspelt(self) -> bool {
        matches!(self, Self::NotInText | Self::NotInTable | Self::NotInVectors)
    }
}

fn times(count: u32) -> String {
    if count == 1 { "once".into() } else { format!("{count} times") }
}
