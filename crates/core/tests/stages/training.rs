use std::rc::Rc;

use tesguino_core::Pace;
use tesguino_core::train::{
    Architecture, Batch, Output, OwnRecord, Plan, Record, RowChange, Setup, Trainer, Until,
};

use crate::corpus;

const TEXT: &str = "the cat sat on the mat\nthe dog sat on the log\na dog and a cat ran home\nbirds sing";

fn plan(model: &str) -> Plan {
    Plan {
        architecture: Architecture::named(model).unwrap(),
        output: Output::NegativeSampling,
        subwords: None,
        dimensions: 6,
        window: 2,
        negatives: 7,
        epochs: 30,
        subsample: 0.05,
        most_words: None,
        unseen_count: 0.1,
        x_max: 100.0,
        hidden_units: 5,
        learning_rate: 0.1,
        batch: Batch::Pair,
        seed: 5,
    }
}

fn plans() -> Vec<Plan> {
    let mut plans = vec![plan("glove"), plan("bengio"), plan("elmo")];
    for model in ["skipgram", "cbow"] {
        for batch in [Batch::Pair, Batch::Window] {
            let plan = Plan { batch, ..plan(model) };
            plans.extend([
                plan,
                Plan { output: Output::Softmax, ..plan },
                Plan { subwords: Some((3, 4)), ..plan },
            ]);
        }
    }
    plans
}

fn trainer(text: &str, plan: Plan) -> Trainer {
    Trainer::new(Rc::new(Pace::finish(Setup::new(corpus(text), plan, &Pace::unhurried())).unwrap()))
}

fn advance(trainer: &mut Trainer, until: Until) {
    Pace::finish(trainer.advance(until, &Pace::unhurried())).unwrap();
}

fn bits(trainer: &Trainer) -> Vec<u32> {
    let vectors = trainer.vectors();
    (0..vectors.labels.len()).flat_map(|row| vectors.row(row).iter().map(|x| x.to_bits())).collect()
}

#[test]
fn the_same_seed_gives_the_same_bytes_however_the_work_is_sliced() {
    for plan in plans() {
        let mut whole = trainer(TEXT, plan);
        let mut sliced = trainer(TEXT, plan);
        let mut reseeded = trainer(TEXT, Plan { seed: 6, ..plan });
        advance(&mut whole, Until::End);
        advance(&mut reseeded, Until::End);
        let always_pausing = Pace::new(|| 0.0);
        while !sliced.is_finished() {
            Pace::finish(
                sliced.advance(Until::Step(sliced.steps() + 1 + sliced.steps() % 23), &always_pausing),
            )
            .unwrap();
            sliced.step_and_record();
            sliced = sliced.clone();
        }
        assert_eq!((bits(&whole), whole.loss_curve()), (bits(&sliced), sliced.loss_curve()), "{plan:?}");
        assert_ne!(bits(&whole), bits(&reseeded));
    }
}

/// How far the rows after a step are from what its displayed numbers predict, as a share of the largest change.
fn misprediction(Record { inputs, outputs, numbers, .. }: &Record, checks_inputs: bool) -> f32 {
    let gradient = |hidden: usize, output: usize| numbers.gradients[hidden * outputs.len() + output];
    let mut checks: Vec<(&RowChange, usize, f32)> = Vec::new();
    for (at, row) in outputs.iter().flat_map(|row| (0..row.before.len()).map(move |at| (at, row))) {
        let draws = (0..outputs.len()).filter(|&j| outputs[j].row == row.row);
        checks.push((
            row,
            at,
            draws
                .map(|j| {
                    (0..numbers.hidden.len()).map(|i| gradient(i, j) * numbers.hidden[i][at]).sum::<f32>()
                })
                .sum(),
        ));
    }
    for (at, row) in
        inputs.iter().filter(|_| checks_inputs).flat_map(|row| (0..row.before.len()).map(move |at| (at, row)))
    {
        let hidden_of = |i: usize| i % numbers.hidden.len();
        let share = numbers.hidden.len() as f32 / inputs.len() as f32;
        let error = |i: usize| {
            (0..outputs.len()).map(|j| gradient(hidden_of(i), j) * outputs[j].before[at]).sum::<f32>()
        };
        checks.push((
            row,
            at,
            (0..inputs.len()).filter(|&i| inputs[i].row == row.row).map(|i| share * error(i)).sum(),
        ));
    }
    let largest = checks.iter().fold(1e-3, |largest, check| check.2.abs().max(largest));
    checks
        .iter()
        .map(|(row, at, change)| (row.before[*at] + change - row.after[*at]).abs() / largest)
        .fold(0.0, f32::max)
}

#[test]
fn the_numbers_shown_for_a_step_reproduce_the_weights_after_it() {
    for plan in plans().into_iter().filter(|plan| !plan.abilities().adapts_rate) {
        let mut trainer = trainer(TEXT, plan);
        advance(&mut trainer, Until::Epoch(10.0));
        for _ in 0..40 {
            let record = trainer.step_and_record().unwrap();
            let is_layered = plan.abilities().has_hidden_layer;
            let off = misprediction(
                &record,
                !is_layered && (plan.subwords.is_none() || record.numbers.hidden.len() == 1),
            );
            // A window's rows change in turn, and later ones see the earlier changes: an error in the square of the rate.
            let allowed = if plan.batch == Batch::Window && !plan.abilities().uses_softmax {
                2.0 * record.rate as f32
            } else {
                1e-3
            };
            assert!(off < allowed, "{plan:?} is off by {off}");
        }
    }
}

#[test]
fn so_do_the_numbers_shown_for_glove() {
    let mut trainer = trainer(&TEXT.repeat(50), plan("glove"));
    advance(&mut trainer, Until::Epoch(10.0));
    for _ in 0..40 {
        let Record { rate, inputs, outputs, numbers, .. } = trainer.step_and_record().unwrap();
        let Some(OwnRecord::CellFit(cell)) = numbers.own else { panic!("GloVe records its cell") };
        let slope = rate as f32 * cell.weight * cell.difference;
        for ((row, other), divisors) in
            [(&inputs[0], &outputs[0]), (&outputs[0], &inputs[0])].into_iter().zip(cell.divisors)
        {
            assert!(
                (0..row.before.len()).all(|at| (row.before[at]
                    - slope * other.before[at] / divisors[at]
                    - row.after[at])
                    .abs()
                    < 1e-6)
            );
        }
    }
}

#[test]
fn divergence_keeps_a_finite_model_and_says_why() {
    for plan in plans() {
        for learning_rate in [1e6, 1e9] {
            let mut trainer = trainer(TEXT, Plan { learning_rate, ..plan });
            advance(&mut trainer, Until::End);
            assert!(
                trainer.stopped_early().is_some_and(|reason| reason.contains("Lower the learning rate")),
                "{plan:?}"
            );
            assert!(bits(&trainer).into_iter().all(|bits| f32::from_bits(bits).abs() < 10.0), "{plan:?}");
        }
    }
}

#[test]
fn one_word_repeated_trains_and_ends() {
    for plan in plans() {
        let mut trainer = trainer("a a a a a", Plan { subsample: 0.0, ..plan });
        advance(&mut trainer, Until::End);
        assert!(
            trainer.steps() > 0 && bits(&trainer).into_iter().all(|bits| f32::from_bits(bits).is_finite())
        );
    }
}
