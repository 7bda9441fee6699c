//! Every model's step against finite differences of its own loss.

use std::rc::Rc;

use super::learner::Learner;
use super::{Architecture, Batch, Hyperparameter, Output, Plan, Setup};
use crate::Pace;
use crate::text::{Corpus, File, Filter, Reading, Tokens};

const TEXT: &str = "the cat sat on the mat with a cat\nthe dog sat on the log\na dog and a cat ran\n";

fn setup(architecture: &'static Architecture, output: Output, batch: Batch, subwords: bool) -> Rc<Setup> {
    let plan = Plan {
        architecture,
        output,
        subwords: subwords.then_some((3, 4)),
        dimensions: 5,
        window: 3,
        negatives: 7,
        epochs: 2,
        subsample: 0.0,
        most_words: None,
        unseen_count: 0.0,
        x_max: 100.0,
        hidden_units: 6,
        learning_rate: 0.1,
        batch,
        seed: 3,
    };
    let pace = Pace::unhurried();
    let reading = Reading::PLAIN;
    Pace::finish(async {
        let tokens = Tokens::read([File::new("text", TEXT.repeat(40))].into(), reading, &pace).await?;
        let corpus = Corpus::new(Rc::new(tokens), &Filter::default(), &pace).await?;
        Setup::new(Rc::new(corpus), plan, &pace).await.map(Rc::new)
    })
    .unwrap()
}

fn loss_with(learner: &dyn Learner, (matrix, row, column): (usize, usize, usize), nudge: f32) -> f64 {
    let mut nudged = learner.boxed_clone();
    nudged.parameters()[matrix].get_mut(row)[column] += nudge;
    nudged.learn(0.0);
    nudged.loss().total
}

fn check(setup: Rc<Setup>) {
    use rand::RngExt;
    const NUDGE: f32 = 1e-2;
    // Small, because rows that a step changes twice differ from the gradient by the square of the rate.
    const RATE: f32 = 2e-3;

    let mut learner = setup.start();
    let mut random = setup.plan.random(9);
    for rows in learner.parameters() {
        // GloVe keeps a bias beside its AdaGrad sum, which is no parameter.
        let columns = if rows.dimensions == 2 { 1 } else { rows.dimensions };
        (0..rows.count())
            .for_each(|row| rows.get_mut(row)[..columns].fill_with(|| random.random_range(-0.6..0.6)));
    }
    let mut largest: f64 = 0.0;
    for _ in 0..6 {
        while !learner.draw() {}
        let mut stepped = learner.boxed_clone();
        stepped.learn(RATE);
        for (matrix, after) in stepped.parameters().into_iter().enumerate() {
            let columns = if after.dimensions == 2 { 1 } else { after.dimensions };
            for (row, column) in
                (0..after.count()).flat_map(|row| (0..columns).map(move |column| (row, column)))
            {
                let at = (matrix, row, column);
                let slope = (loss_with(&*learner, at, NUDGE) - loss_with(&*learner, at, -NUDGE))
                    / f64::from(2.0 * NUDGE);
                let taken = f64::from(
                    (learner.parameters()[matrix].get(row)[column] - after.get(row)[column]) / RATE,
                );
                // AdaGrad's first move is g / √(1 + g²).
                let is_damped = setup.abilities.adapts_rate;
                let slope = if is_damped { slope / slope.hypot(1.0) } else { slope };
                let allowed =
                    if setup.plan.batch == Batch::Window { 3e-2 } else { 4e-3 } * (slope.abs() + 0.5);
                assert!((slope - taken).abs() < allowed, "{:?} at {at:?}: {slope} but {taken}", setup.plan);
                largest = largest.max(slope.abs());
            }
        }
    }
    assert!(largest > 0.02, "{:?} has no gradient to check", setup.plan);
}

#[test]
fn every_model_follows_its_gradient() {
    for architecture in Architecture::all() {
        for variant in architecture.variants() {
            check(setup(architecture, variant.output, Batch::Pair, variant.subwords));
            if architecture.hyperparameters(variant).contains(&Hyperparameter::Batch) {
                check(setup(architecture, variant.output, Batch::Window, variant.subwords));
            }
        }
    }
}
