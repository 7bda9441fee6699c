use super::Cell;

/// One dense row that stays in the processor's cache, with a list of the columns in use so that emptying it is cheap.
pub(super) struct Tally {
    /// The last column takes what is to be ignored.
    counts: Vec<u32>,
    touched: Vec<u32>,
    used: usize,
    /// A bit for each column. Clear between rows.
    marks: Vec<u64>,
}

impl Tally {
    pub fn new(columns: usize) -> Self {
        Self {
            counts: vec![0; columns + 1],
            touched: vec![0; columns + 2],
            used: 0,
            marks: vec![0; columns / 64 + 1],
        }
    }

    #[inline(never)]
    pub fn add_all(&mut self, columns: &[u32]) {
        let counts = &mut self.counts[..];
        let touched = &mut self.touched[..];
        let mut used = self.used;
        for &column in columns {
            // Without a branch: whether a column is new cannot be predicted.
            touched[used] = column;
            used += usize::from(counts[column as usize] == 0);
            counts[column as usize] += 1;
        }
        self.used = used;
    }

    /// Replaces `cells` with the row so far, by column, and starts a new row.
    #[inline(never)]
    pub fn drain_into(&mut self, cells: &mut Vec<Cell>) {
        let touched = &mut self.touched[..std::mem::take(&mut self.used)];
        if touched.len() < self.marks.len() / 32 || touched.is_sorted() {
            touched.sort_unstable();
        } else {
            sort_by_marking(touched, &mut self.marks);
        }
        cells.clear();
        cells.extend(
            touched.iter().map(|&column| (column, std::mem::take(&mut self.counts[column as usize]))),
        );
        cells.pop_if(|cell| cell.0 as usize + 1 == self.counts.len());
    }
}

/// For distinct numbers that are not too thinly spread, this is quicker than comparing them.
fn sort_by_marking(numbers: &mut [u32], marks: &mut [u64]) {
    numbers.iter().for_each(|&number| marks[number as usize / 64] |= 1 << (number % 64));
    let mut found = 0;
    for (at, bits) in marks.iter_mut().enumerate() {
        while *bits != 0 {
            numbers[found] = 64 * at as u32 + bits.trailing_zeros();
            *bits &= *bits - 1;
            found += 1;
        }
    }
}
