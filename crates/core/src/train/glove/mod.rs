//! GloVe (Pennington, Socher and Manning 2014): weighted least squares on log counts, by AdaGrad.
//!
//! A cell with count x costs ½ f(x) (w·c + b + b̃ − ln x)², where f(x) = min(1, (x/x_max)^0.75). Every parameter
//! moves by −rate × its gradient / √(1 + the sum of its gradients' squares). That sum includes this gradient,
//! so no move is larger than the rate, even for the huge first errors of a large corpus.

mod cells;
mod learner;
mod record;

use std::rc::Rc;

use learner::Glove;
pub use record::CellFit;

use super::setup::Prepared;
use super::{Abilities, Architecture, Defaults, Hyperparameter, Plan, Target, TextLength, Variant};
use crate::text::Corpus;
use crate::{Pace, Result};

pub static GLOVE: Architecture = Architecture {
    name: "glove",
    description: "GloVe moves vectors until their dot products match the logarithms of the counts.",
    abilities: |_| Abilities { adapts_rate: true, ..Abilities::predicting(Target::Counts) },
    defaults,
    own_hyperparameters: |_| vec![Hyperparameter::UnseenCount, Hyperparameter::XMax],
    // Two sides, each with AdaGrad's sums.
    vectors_per_word: 4,
    prepare: |corpus, plan, pace| Box::pin(prepare(corpus, plan, pace)),
};

fn defaults(text: TextLength, _: Variant) -> Defaults {
    let usual =
        Defaults { unseen_count: if text.words < 500_000 { 0.1 } else { 0.0 }, ..Defaults::usual(text) };
    if text.is_short() {
        Defaults { learning_rate: 0.5, epochs: text.epochs_to_read(40_000, 40, 200), ..usual }
    } else {
        // The paper's x_max is for billions of words. More epochs only fit the noise in the small counts.
        let epochs = text.epochs_to_read(12_000_000, 5, 20);
        Defaults { window: 10, x_max: 10.0, learning_rate: 0.2, epochs, ..usual }
    }
}

async fn prepare(corpus: &Corpus, plan: &Plan, pace: &Pace) -> Result<Prepared> {
    let cells = Rc::new(cells::count(corpus, plan, pace).await?);
    Ok(Prepared {
        stored_examples: 2 * cells.len(),
        bytes: size_of_val(&cells[..]),
        start: Box::new(move |setup| Box::new(Glove::new(setup, cells.clone()))),
    })
}
