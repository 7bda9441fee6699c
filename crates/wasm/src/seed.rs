//! The only randomness that does not come from a seed.

use serde::Deserialize;
use tesguino_core::Result;
use tesguino_engine::Pipeline;
use tesguino_engine::queries::Query;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct NewSeed {}

impl Query for NewSeed {
    type Answer = u32;

    /// Short enough to read off a slide.
    async fn answer(self, _: &Pipeline) -> Result<u32> {
        Ok(getrandom::u32().expect("the host has crypto.getRandomValues") % 100_000)
    }
}
