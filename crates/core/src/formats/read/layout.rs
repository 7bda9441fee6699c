//! Where a vector file keeps its words and its numbers. The host finds this out from the first lines.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct VectorLayout {
    pub is_binary: bool,
    /// A space stands for any run of spaces and tabs.
    pub separator: u8,
    pub line_end: u8,
    /// Whether quotation marks around a word are no part of it.
    pub is_quoted: bool,
    /// How many cells a line has.
    pub width: usize,
    /// The word's cell. A Projector's numbers have none.
    pub word: Option<usize>,
    /// The first number's cell.
    pub numbers: usize,
    pub dimensions: usize,
    /// What the header promises.
    pub rows: Option<f64>,
    /// The first record's offset, and the number of lines above it.
    pub start: usize,
    pub lines_above: usize,
}

impl VectorLayout {
    /// Without the blanks at its ends, and a spreadsheet's empty cells.
    pub(super) fn trim(self, line: &[u8]) -> &[u8] {
        let is_blank = |byte: &u8| byte.is_ascii_whitespace() || *byte == self.separator;
        let line = &line[..line.iter().rposition(|byte| !is_blank(byte)).map_or(0, |last| last + 1)];
        if self.separator == b' ' { line.trim_ascii_start() } else { line }
    }
}
