//! The engine as a host drives it: a source, settings and a query in, and an answer out.

mod cache;
mod chosen;
mod classifying;
mod examples;
mod exploring;
mod in_context;
mod lectures;
mod models;
mod nudges;
mod properties;
mod saved;
mod settings;
mod spelling;
mod stability;

use std::rc::Rc;

use serde::Serialize;
use serde_json::{Value as Json, json};
use tesguino_core::count::Counts;
use tesguino_core::formats::Imported;
use tesguino_core::text::{File, by_character};
use tesguino_core::{Axis, ErrorCode, Pace, Result};
use tesguino_engine::queries::Query;
use tesguino_engine::queries::cell::Explain;
use tesguino_engine::queries::similarity::Pairwise;
use tesguino_engine::settings::{Given, Value};
use tesguino_engine::{Audience, Engine, Pipeline, Source};

const SOURCE: u32 = 1;

/// An engine with one source. Its jobs pause at every chance.
struct Host(Rc<Engine>);

impl Host {
    fn new(source: Source) -> Self {
        let engine = Engine::new(Pace::new(|| 0.0), by_character);
        engine.add_source(SOURCE, source);
        Self(engine)
    }

    fn text(text: &str) -> Self {
        Self::new(Source::Text([File::new("text", text)].into()))
    }

    /// Contexts after an empty corner, and then a word and its counts on each line, with commas.
    fn table(table: &str) -> Self {
        let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split(',').collect()).collect();
        let counts = rows[1..].iter().map(|row| row[1..].iter().map(|cell| cell.parse().unwrap()).collect());
        let words = rows[1..].iter().map(|row| row[0]).collect();
        Self::new(Source::Table(Rc::new(Counts::from_rows(words, rows[0][1..].iter().collect(), counts))))
    }

    /// The words must be in order of frequency.
    fn of_vectors(rows: &[(&str, [f32; 3])]) -> Self {
        let words: Vec<String> = rows.iter().map(|row| row.0.into()).collect();
        let numbers = rows.iter().flat_map(|row| row.1).collect();
        Self::new(Source::Vectors(Rc::new(Imported::new(&words, 3, numbers, Vec::new()))))
    }

    fn open(&self, settings: &Json) -> Result<Pipeline> {
        Pace::finish(Pipeline::open(self.0.clone(), SOURCE, &given(settings)))
    }

    fn ask<Q: Query>(&self, settings: &Json, query: Q) -> Result<Q::Answer> {
        Pace::finish(query.answer(&self.open(settings)?))
    }

    /// Asks as the page does.
    fn show<Q: Query>(&self, settings: &Json, query: Q) -> Result<Q::Answer> {
        let mut pipeline = self.open(settings)?;
        pipeline.audience = Audience::Person;
        Pace::finish(query.answer(&pipeline))
    }

    /// Every setting's value, by its public name.
    fn resolved(&self, settings: &Json) -> Json {
        json!(self.open(settings).unwrap().settings.values())
    }

    fn cell(&self, settings: &Json, word: &str, context: &str) -> f64 {
        let query = Explain { word: word.into(), context: context.into(), passages: 0 };
        self.ask(settings, query).unwrap().derivation.value
    }

    fn similarity(&self, settings: &Json, axis: Axis, pair: [&str; 2]) -> Option<f64> {
        self.ask(settings, Pairwise { words: pair.map(String::from).into(), axis }).unwrap().scores[1]
    }

    fn vectors(&self, settings: &Json) -> Vec<Vec<f64>> {
        let space = Pace::finish(self.open(settings).unwrap().space(Axis::Rows)).unwrap();
        (0..space.labels().len()).map(|id| space.vector(id)).collect()
    }
}

fn given(settings: &Json) -> Given {
    let value = |json: &Json| match json.as_f64() {
        Some(number) => Value::Number(number),
        None => serde_json::from_value(json.clone()).unwrap(),
    };
    settings.as_object().unwrap().iter().map(|(name, json)| (name.clone(), value(json))).collect()
}

fn with(settings: &impl Serialize, changes: Json) -> Json {
    let mut all = json!(settings);
    all.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    all
}

fn refusal<T>(outcome: Result<T>) -> Option<ErrorCode> {
    outcome.err().map(|error| error.code())
}

/// Two topics that share only their grammar.
fn animals_and_drinks() -> String {
    let mut text = String::new();
    for (nouns, verbs, places) in [
        (["cat", "dog", "fox"], ["runs", "sleeps", "hunts"], ["field", "forest"]),
        (["beer", "wine", "milk"], ["pours", "spills", "foams"], ["glass", "bottle"]),
    ] {
        for noun in nouns {
            for verb in verbs {
                text.extend(places.map(|place| format!("the {noun} {verb} in {place}\n")));
            }
        }
    }
    text
}
