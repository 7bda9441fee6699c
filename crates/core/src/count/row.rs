//! A row of counts in four bytes a cell.

/// Nearly all counts are small whole numbers, which fit in the bits that their column's number leaves free.
pub(super) struct Row {
    /// The column in the high bits, ascending. The low bits hold the count, or 0 if it is among `others`.
    cells: Box<[u32]>,
    others: Box<[(u32, f64)]>,
    count_bits: u32,
}

impl Row {
    /// `cells` are positive, by column.
    pub fn new<N: Copy + Into<f64>>(cells: &[(u32, N)], columns: usize) -> Self {
        let count_bits = (columns as u32 | 1).leading_zeros();
        let mut others = Vec::new();
        let pack = |&(column, count): &(u32, N)| {
            let whole = count.into() as u32 & ((1 << count_bits) - 1);
            if f64::from(whole) == count.into() {
                return column << count_bits | whole;
            }
            others.push((column, count.into()));
            column << count_bits
        };
        Self { cells: cells.iter().map(pack).collect(), others: others.into(), count_bits }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (usize, f64)> {
        self.cells.iter().map(|&cell| ((cell >> self.count_bits) as usize, self.count(cell)))
    }

    pub fn get(&self, column: usize) -> f64 {
        let found = self.cells.binary_search_by_key(&(column as u32), |cell| cell >> self.count_bits);
        found.map_or(0.0, |at| self.count(self.cells[at]))
    }

    #[inline(always)]
    fn count(&self, cell: u32) -> f64 {
        match cell & ((1 << self.count_bits) - 1) {
            0 => self.other(cell >> self.count_bits),
            whole => whole.into(),
        }
    }

    #[cold]
    fn other(&self, column: u32) -> f64 {
        self.others[self.others.partition_point(|other| other.0 < column)].1
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.cells) + size_of_val(&*self.others)
    }
}

#[test]
fn any_count_comes_back_whatever_room_the_columns_leave() {
    let counts = [1.0, 0.5, 255.0, 256.0, 32_768.0, 4_294_967_295.0, 4_294_967_296.0, 1e300, 1e-300];
    for columns in [counts.len(), 70_000, 1 << 24, u32::MAX as usize] {
        let cells: Vec<(u32, f64)> =
            (columns - counts.len()..columns).map(|column| column as u32).zip(counts).collect();
        let row = Row::new(&cells, columns);
        assert!(row.iter().map(|(column, count)| (column as u32, count)).eq(cells.iter().copied()));
        assert!(cells.iter().all(|&(column, count)| row.get(column as usize) == count));
        assert_eq!(row.get(0), if columns == counts.len() { 1.0 } else { 0.0 });
    }
}
