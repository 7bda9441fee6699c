//! Splits a word's occurrences into senses, by the company that each one keeps.

use std::rc::Rc;

use crate::ranking::top;
use crate::space::{Clusters, Dense, add_scaled, inner, unit};
use crate::{Footprint, Labels, Pace};

const STARTS: u64 = 10;
const ROUNDS: usize = 40;

pub struct Senses {
    /// What all occurrences share: the word's topic, which tells no senses apart.
    shared: Vec<f64>,
    /// Each occurrence's direction away from that.
    pub units: Dense,
    /// The commonest sense first.
    centres: Vec<Vec<f64>>,
    pub of: Vec<usize>,
}

impl Senses {
    /// The tightest of several seeded runs of k-means. There must be at least `count` contexts.
    pub async fn find(contexts: &[Vec<f64>], count: usize, seed: u32, pace: &Pace) -> Self {
        let dimensions = contexts[0].len();
        let mut shared = vec![0.0; contexts[0].len()];
        for context in contexts {
            add_scaled(&mut shared, 1.0 / contexts.len() as f64, &unit(context).collect::<Vec<_>>());
        }
        let numbers =
            contexts.iter().flat_map(|context| away_from(&shared, context).0).map(|x| x as f32).collect();
        let names: Labels = (0..contexts.len()).map(|at| at.to_string()).collect();
        let units = Dense::new(Rc::new(names), dimensions, numbers);
        let mut best = None::<Clusters>;
        for start in 0..STARTS {
            let found = Clusters::find(&units, count, ROUNDS, u64::from(seed) * STARTS + start, pace).await;
            best = best.filter(|best| best.tightness >= found.tightness).or(Some(found));
        }
        let best = best.expect("there was a start");
        let sizes: Vec<usize> = best.members().iter().map(Vec::len).collect();
        let mut order = top(sizes.iter().map(|&size| size as f64), count);
        order.retain(|&cluster| sizes[cluster] > 0);
        Self {
            centres: order
                .iter()
                .map(|&cluster| best.centres.row(cluster).iter().map(|&x| x.into()).collect())
                .collect(),
            of: best
                .of
                .iter()
                .map(|cluster| order.iter().position(|at| at == cluster).expect("it has members"))
                .collect(),
            shared,
            units,
        }
    }

    pub fn count(&self) -> usize {
        self.centres.len()
    }

    /// A context's cosine with each sense.
    pub fn cosines(&self, context: &[f64]) -> Vec<f64> {
        let (direction, _) = away_from(&self.shared, context);
        self.centres.iter().map(|centre| inner(centre, &direction)).collect()
    }

    /// What `part` of `context` adds to each of those cosines. The rest comes from taking the shared topic away.
    pub fn shares(&self, context: &[f64], part: &[f64]) -> Vec<f64> {
        let scale = inner(context, context).sqrt() * away_from(&self.shared, context).1;
        self.centres
            .iter()
            .map(|centre| if scale > 0.0 { inner(centre, part) / scale } else { 0.0 })
            .collect()
    }
}

/// The direction from `shared` to the context's unit vector, and the distance.
fn away_from(shared: &[f64], context: &[f64]) -> (Vec<f64>, f64) {
    let offset: Vec<f64> = unit(context).zip(shared).map(|(x, shared)| x - shared).collect();
    (unit(&offset).collect(), inner(&offset, &offset).sqrt())
}

impl Footprint for Senses {
    fn bytes(&self) -> usize {
        self.units.bytes()
    }
}
