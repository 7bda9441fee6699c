use wide::f32x4;

/// A matrix of parameters. Rows are padded with zeros to whole SIMD vectors, and training keeps them zero.
pub struct Rows {
    pub(super) dimensions: usize,
    /// SIMD vectors per row.
    pub(super) stride: usize,
    pub(super) packed: Vec<f32x4>,
}

/// Not derived, or it would be copied into the code for every matrix of every model.
impl Clone for Rows {
    #[inline(never)]
    fn clone(&self) -> Self {
        Self { packed: self.packed.clone(), ..*self }
    }
}

impl Rows {
    #[inline(never)]
    pub fn zeros(count: usize, dimensions: usize) -> Self {
        let stride = dimensions.div_ceil(4);
        Self { dimensions, stride, packed: vec![f32x4::ZERO; count * stride] }
    }

    pub fn from_fn(count: usize, dimensions: usize, mut number: impl FnMut() -> f32) -> Self {
        let mut rows = Self::zeros(count, dimensions);
        (0..count).for_each(|row| rows.get_mut(row).fill_with(&mut number));
        rows
    }

    pub fn count(&self) -> usize {
        self.packed.len() / self.stride
    }

    /// Adds rows of zeros until there are at least `count`.
    #[inline(never)]
    pub(super) fn make_room(&mut self, count: usize) {
        self.packed.resize(self.packed.len().max(count * self.stride), f32x4::ZERO);
    }

    pub fn get(&self, row: usize) -> &[f32] {
        &bytemuck::cast_slice(self.packed(row))[..self.dimensions]
    }

    pub fn get_mut(&mut self, row: usize) -> &mut [f32] {
        let dimensions = self.dimensions;
        &mut bytemuck::cast_slice_mut(self.packed_mut(row))[..dimensions]
    }

    pub(super) fn packed(&self, row: usize) -> &[f32x4] {
        &self.packed[row * self.stride..][..self.stride]
    }

    pub(super) fn packed_mut(&mut self, row: usize) -> &mut [f32x4] {
        &mut self.packed[row * self.stride..][..self.stride]
    }

    /// Pointers to the first `N` of these rows, which may repeat.
    #[inline(always)]
    pub(super) fn pointers<const N: usize>(&mut self, ids: &[u32]) -> [*mut f32x4; N] {
        let base = self.packed.as_mut_ptr();
        let last = self.packed.len() - self.stride;
        std::array::from_fn(|at| {
            let start = (ids[at] as usize).saturating_mul(self.stride);
            assert!(start <= last);
            base.wrapping_add(start)
        })
    }

    /// Reads a little of each cache line of these rows. WebAssembly has no prefetch instruction.
    #[inline(never)]
    pub(super) fn warm(&self, ids: &[u32]) -> u32 {
        // Seven lines hold the usual 100 dimensions. Without a loop over them, more rows are on their way at once.
        const LINE: usize = 16;
        const LINES: usize = 7;
        let all: &[u32] = bytemuck::cast_slice(&self.packed);
        let width = 4 * self.stride;
        let mut bits = 0;
        for offset in (0..width).step_by(LINES * LINE) {
            for &id in ids {
                let start = id as usize * width + offset;
                if let Some(lines) = all.get(start..start + LINES * LINE) {
                    bits = (0..LINES).fold(bits, |bits, line| bits | lines[line * LINE]);
                }
            }
        }
        bits
    }
}
