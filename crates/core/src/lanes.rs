//! Sixteen long vectors side by side, so that one cache line serves a sparse cell for all of them.

use wide::f32x4;

/// One element of each of the sixteen vectors: the lanes of four SIMD registers.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes([f32x4; 4]);

impl Lanes {
    pub const COUNT: usize = 16;

    pub fn from_fn(lane: impl FnMut(usize) -> f32) -> Self {
        Self(bytemuck::cast::<[f32; Self::COUNT], _>(std::array::from_fn(lane)))
    }

    pub fn as_array(&self) -> &[f32; Self::COUNT] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub fn add_scaled(self, weight: f32, other: Self) -> Self {
        let [a, b, c, d] = self.0;
        let [e, f, g, h] = other.0;
        let weight = f32x4::splat(weight);
        Self([a + weight * e, b + weight * f, c + weight * g, d + weight * h])
    }

    /// The same with a weight for each lane.
    #[inline(always)]
    pub fn add_product(self, weights: Self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + weights.0[at] * other.0[at]))
    }

    pub fn set(&mut self, lane: usize, value: f32) {
        bytemuck::cast_mut::<_, [f32; Self::COUNT]>(&mut self.0)[lane] = value;
    }
}
