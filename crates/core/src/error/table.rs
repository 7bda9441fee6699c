/// What is wrong with a table of counts.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TableFault {
    #[error("The table needs a header line of contexts, and under it a line for each word with its counts.")]
    NoRows,
    #[error("Line {0} holds counts but no header stands above it. Add a line that names the contexts.")]
    NoHeader(usize),
    #[error("The table is larger than 20 MB or 10 million cells. Give the text itself, or a smaller table.")]
    TooLarge,
    #[error("Line {line} (“{word}”), column “{context}”: “{cell}” {problem}")]
    Cell { line: usize, word: String, context: String, cell: String, problem: &'static str },
    #[error("Line {line} (“{word}”) has more counts than the header has contexts. Name every column.")]
    TooManyCells { line: usize, word: String },
    #[error("Line {line} (“{word}”) has blank cells that do not line up with the header. Write 0 in them.")]
    Misaligned { line: usize, word: String },
    #[error("Line {0} has counts but no word. Put the word in its first cell.")]
    NoWord(usize),
    #[error("Column {0} has counts but no name. Name it in the header.")]
    NoContext(usize),
    #[error("The word “{word}” is on lines {first} and {second}. Merge the rows or rename one.")]
    RepeatedWord { word: String, first: usize, second: usize },
    #[error("The context “{context}” heads columns {first} and {second}. Merge the columns or rename one.")]
    RepeatedContext { context: String, first: usize, second: usize },
}
