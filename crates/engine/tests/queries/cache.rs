//! Work is measured in polls, since the host's jobs pause at every chance.

use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use serde_json::{Value as Json, json};
use tesguino_core::{ErrorCode, Pace};
use tesguino_engine::queries::Query;
use tesguino_engine::queries::model::{Compute, IsTrained};

use crate::{Host, SOURCE, animals_and_drinks, refusal, with};

fn is_done(job: std::pin::Pin<&mut impl Future>) -> bool {
    job.poll(&mut Context::from_waker(Waker::noop())).is_ready()
}

/// The pauses that computing a model takes. It is cancelled after `most`.
fn pauses(host: &Host, settings: &Json, most: usize) -> usize {
    let pipeline = host.open(settings).unwrap();
    let mut job = pin!(Compute {}.answer(&pipeline));
    (0..most).take_while(|_| !is_done(job.as_mut())).count()
}

fn long_run() -> Json {
    json!({ "model": "skipgram", "epochs": 150 })
}

#[test]
fn a_stage_is_shared_unless_its_own_settings_or_its_parents_differ() {
    let host = Host::text(&animals_and_drinks());
    let counts = |settings| Pace::finish(host.open(&settings).unwrap().counts()).unwrap();
    let first = counts(json!({}));
    assert!(Rc::ptr_eq(&first, &counts(json!({ "addK": 2, "model": "svd", "seed": 9 }))));
    assert!(!Rc::ptr_eq(&first, &counts(json!({ "window": 1 }))));
    assert!(!Rc::ptr_eq(&first, &counts(json!({ "stopWords": "english" }))));
}

#[test]
fn a_finished_model_is_not_trained_again() {
    let host = Host::text(&animals_and_drinks());
    assert!(!host.ask(&long_run(), IsTrained {}).unwrap());
    assert!(pauses(&host, &long_run(), usize::MAX) > 10);
    assert!(host.ask(&long_run(), IsTrained {}).unwrap());
    assert_eq!(pauses(&host, &with(&long_run(), json!({ "measure": "dot" })), usize::MAX), 0);
}

#[test]
fn two_jobs_that_need_one_model_share_its_training() {
    let alone = pauses(&Host::text(&animals_and_drinks()), &long_run(), usize::MAX);
    let pipeline = Host::text(&animals_and_drinks()).open(&long_run()).unwrap();
    let mut first = pin!(Compute {}.answer(&pipeline));
    let mut second = pin!(Compute {}.answer(&pipeline));
    let turns = (0..).take_while(|_| !is_done(first.as_mut()) && !is_done(second.as_mut())).count();
    assert!(turns <= alone.div_ceil(2), "{turns} turns each, against {alone} alone");
}

#[test]
fn cancelled_training_goes_on_where_it_stopped_even_after_other_work() {
    let unbroken = Host::text(&animals_and_drinks());
    let whole = pauses(&unbroken, &long_run(), usize::MAX);

    let host = Host::text(&animals_and_drinks());
    pauses(&host, &long_run(), whole / 2);
    host.vectors(&json!({ "model": "svd" }));
    assert!(!host.ask(&long_run(), IsTrained {}).unwrap());
    let rest = pauses(&host, &long_run(), usize::MAX);
    assert!(rest <= whole - whole / 2 + 1, "{rest} of {whole}");
    assert_eq!(host.vectors(&long_run()), unbroken.vectors(&long_run()));
}

#[test]
fn dragging_a_slider_evicts_old_weights_but_not_those_in_use_or_a_trained_model() {
    let host = Host::text(&animals_and_drinks());
    host.vectors(&long_run());
    let weights =
        |add_k: u32| Pace::finish(host.open(&json!({ "addK": add_k })).unwrap().weighted()).unwrap();
    let in_use = weights(0);
    let forgotten = Rc::downgrade(&weights(1));
    assert!(forgotten.upgrade().is_some());

    (2..1000).for_each(|add_k| drop(weights(add_k)));
    assert!(forgotten.upgrade().is_none());
    assert!(Rc::ptr_eq(&in_use, &weights(0)));
    assert_eq!(pauses(&host, &long_run(), usize::MAX), 0);
}

#[test]
fn removing_a_source_frees_what_was_computed_from_it() {
    let host = Host::text(&animals_and_drinks());
    let counts = Rc::downgrade(&Pace::finish(host.open(&json!({})).unwrap().counts()).unwrap());
    host.0.remove_source(SOURCE);
    assert!(counts.upgrade().is_none());
    assert_eq!(refusal(host.open(&json!({}))), Some(ErrorCode::Unsupported));
}
