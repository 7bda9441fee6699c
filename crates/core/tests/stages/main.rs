//! Each stage against a slow, obvious version of itself. Comparisons with NumPy and gensim are in `tests/peers`.

mod counting;
mod decomposing;
mod modules;
mod reading;
mod text;
mod training;

use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use tesguino_core::count::Counts;
use tesguino_core::text::{Corpus, File, Filter, Reading, Tokens};
use tesguino_core::{Labels, Pace, Result};

fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::with_cases(cases) }
}

fn corpus_with(text: &str, filter: &Filter) -> Result<Rc<Corpus>> {
    let pace = Pace::unhurried();
    let reading = Reading::PLAIN;
    let tokens = Pace::finish(Tokens::read([File::new("text", text)].into(), reading, &pace))?;
    Pace::finish(Corpus::new(Rc::new(tokens), filter, &pace)).map(Rc::new)
}

fn corpus(text: &str) -> Rc<Corpus> {
    corpus_with(text, &Filter::default()).unwrap()
}

fn table(rows: &[Vec<f64>]) -> Rc<Counts> {
    let labels = |count: usize| (0..count).map(|id| id.to_string()).collect::<Labels>();
    Rc::new(Counts::from_rows(labels(rows.len()), labels(rows[0].len()), rows.iter().cloned()))
}
