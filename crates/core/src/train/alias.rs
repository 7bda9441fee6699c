//! Walker's alias method: a weighted draw from two random numbers and one memory read, with no branch.

/// A random number, scaled to `0..count`.
pub fn below(random: u32, count: u32) -> u32 {
    ((u64::from(random) * u64::from(count)) >> 32) as u32
}

/// For each slot, the share of it that is its own, out of 2³², and who has the rest.
pub struct Alias(Vec<(u32, u32)>);

impl Alias {
    pub fn new(weights: &[f64]) -> Self {
        let scale = weights.len() as f64 / weights.iter().sum::<f64>();
        let mut shares: Vec<f64> = weights.iter().map(|weight| weight * scale).collect();
        let mut slots: Vec<(u32, u32)> = (0..weights.len() as u32).map(|own| (u32::MAX, own)).collect();
        let (mut small, mut large): (Vec<usize>, Vec<usize>) =
            (0..weights.len()).partition(|&at| shares[at] < 1.0);
        while let (Some(short), Some(&giver)) = (small.pop(), large.last()) {
            slots[short] = ((shares[short] * f64::from(u32::MAX)) as u32, giver as u32);
            shares[giver] -= 1.0 - shares[short];
            if shares[giver] < 1.0 {
                small.extend(large.pop());
            }
        }
        Self(slots)
    }

    /// Links and slides name a step of a run, so another use of these numbers would change what they show.
    #[inline(always)]
    pub fn pick(&self, slot: u32, share: u32) -> u32 {
        let slot = below(slot, self.0.len() as u32);
        let (own_share, other) = self.0[slot as usize];
        other ^ ((other ^ slot) & u32::from(share < own_share).wrapping_neg())
    }
}

#[test]
fn picks_are_in_proportion_to_their_weights() {
    let weights = [5.0, 0.5, 1.0, 3.0, 0.5];
    let mut counts = [0.0; 5];
    let alias = Alias::new(&weights);
    let evenly = || (0..1000).map(|at| at * (u32::MAX / 1000) + u32::MAX / 2000);
    for (slot, share) in evenly().flat_map(|slot| evenly().map(move |share| (slot, share))) {
        counts[alias.pick(slot, share) as usize] += 1e-5;
    }
    assert!(weights.iter().zip(counts).all(|(weight, count)| f64::abs(weight - count) < 0.02), "{counts:?}");
}
