//! Thin bindings: sources go in, jobs are stepped a slice at a time, and answers come out as copies.

mod languages;
mod queries;
mod seed;
mod tables;
mod vectors;

use std::cell::OnceCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use js_sys::{Function, JsString, Reflect};
use serde::Serialize;
use tesguino_core::count::Counts;
use tesguino_core::normalise::HOST_NFKC;
use tesguino_core::text::{Field, File, Language};
use tesguino_core::{Error, Fault, Pace};
use tesguino_engine::{Languages, SavedRun, Source};
use wasm_bindgen::prelude::*;

const HEADROOM: usize = 16 << 20;

thread_local!(static SEGMENTER: OnceCell<Function> = const { OnceCell::new() });

fn word_lengths(run: &str) -> Vec<usize> {
    let lengths = SEGMENTER.with(|host| host.get()?.call1(&JsValue::NULL, &run.into()).ok());
    serde_wasm_bindgen::from_value(lengths.expect("the host splits words")).expect("lengths are numbers")
}

#[wasm_bindgen(start)]
fn lend_unicode_tables() {
    HOST_NFKC.get_or_init(|| |text| JsString::from(text).normalize("NFKC").into());
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect("answers are plain data")
}

fn fault(error: Error) -> JsValue {
    to_js(&Fault::from(error))
}

#[wasm_bindgen]
pub struct Engine {
    engine: Rc<tesguino_engine::Engine>,
    files: Vec<File>,
    fields: Vec<Field>,
}

#[wasm_bindgen]
impl Engine {
    /// `segmenter` gives the length in UTF-8 bytes of each word in a run of Chinese, Japanese or Thai.
    #[wasm_bindgen(constructor)]
    pub fn new(segmenter: Function) -> Self {
        SEGMENTER.with(|host| drop(host.set(segmenter)));
        let clock: web_sys::Performance = Reflect::get(&js_sys::global(), &"performance".into())
            .expect("the host has a clock")
            .unchecked_into();
        let engine = tesguino_engine::Engine::new(Pace::new(move || clock.now()), word_lengths);
        engine.languages.replace(Languages::Awaited);
        Self { engine, files: Vec::new(), fields: Vec::new() }
    }

    /// The answer to a job's `missing-piece`: the language module, or nothing if it could not be loaded.
    #[wasm_bindgen(js_name = lendLanguages)]
    pub fn lend_languages(&self, module: Option<languages::Module>) {
        self.engine
            .languages
            .replace(module.map_or(Languages::Absent, |module| Languages::Loaded(Rc::new(module))));
    }

    /// Holds a file for the next `addText`.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, text: Utf8) {
        self.files.push(File::new(name, text.0));
    }

    /// Holds a field for the next `addText`, with a value for each file.
    #[wasm_bindgen(js_name = addField)]
    pub fn add_field(
        &mut self,
        name: String,
        #[wasm_bindgen(unchecked_param_type = "string[]")] values: JsValue,
    ) {
        let values: Vec<String> = serde_wasm_bindgen::from_value(values).expect("they are strings");
        self.fields.push(Field::new(name, &values));
    }

    #[wasm_bindgen(js_name = addText)]
    pub fn add_text(&mut self, id: u32, language: Option<String>) {
        if let Some(language) = language.as_deref().and_then(Language::named) {
            self.engine.state_language(id, language);
        }
        self.engine.state_fields(id, std::mem::take(&mut self.fields));
        self.engine.add_source(id, Source::Text(std::mem::take(&mut self.files).into()));
    }

    /// `counts` has a row for each word. No label may be repeated.
    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&self, id: u32, words: Vec<String>, contexts: Vec<String>, counts: &[f64]) {
        let rows = counts.chunks(contexts.len()).map(<[f64]>::to_vec);
        let counts = Counts::from_rows(words.iter().collect(), contexts.iter().collect(), rows);
        self.engine.add_source(id, Source::Table(Rc::new(counts)));
    }

    /// A run that cannot be read is left out, and is then trained again when it is asked for.
    #[wasm_bindgen(js_name = addSavedRun)]
    pub fn add_saved_run(&self, source: u32, settings: JsValue, outcome: JsValue, parameters: Vec<u8>) {
        if let (Ok(settings), Ok(outcome)) =
            (serde_wasm_bindgen::from_value(settings), serde_wasm_bindgen::from_value(outcome))
        {
            self.engine.add_saved_run(source, SavedRun { settings, outcome: Rc::new(outcome), parameters });
        }
    }

    #[wasm_bindgen(js_name = removeSource)]
    pub fn remove_source(&self, id: u32) {
        self.engine.remove_source(id);
    }

    pub fn start(&self, source: u32, settings: JsValue, query: &str, arguments: JsValue) -> Job {
        Job { work: queries::start(self.engine.clone(), source, settings, query, arguments) }
    }

    /// Works on `job` until `deadline` by `performance.now()`. Gives `[answer]` if it is done; throws its fault.
    pub fn step(&self, job: &mut Job, deadline: f64) -> Result<Option<Vec<JsValue>>, JsValue> {
        // The allocator grows memory 64 KB at a time, which is slow. This makes it grow in large steps instead.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(HEADROOM)));
        self.engine.pace.start_slice(deadline);
        match job.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Ok(None),
            Poll::Ready(outcome) => outcome.map(|answer| Some(vec![answer])).map_err(fault),
        }
    }

    /// What the last step reported.
    #[wasm_bindgen(unchecked_return_type = "Progress | undefined")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.engine.pace.progress())
    }
}

/// A text that arrives a chunk at a time, so that no copy of all of it is ever needed.
#[wasm_bindgen]
pub struct Utf8(String);

#[wasm_bindgen]
impl Utf8 {
    #[wasm_bindgen(constructor)]
    pub fn new(expected_bytes: usize) -> Self {
        Self(String::with_capacity(expected_bytes + expected_bytes / 32))
    }

    /// The bytes must be whole characters.
    pub fn push(&mut self, bytes: &[u8]) {
        if self.0.capacity() - self.0.len() < bytes.len() {
            self.0.reserve_exact(bytes.len() + self.0.len() / 4);
        }
        self.0.push_str(str::from_utf8(bytes).expect("the host has decoded it"));
    }
}

type Work = Pin<Box<dyn Future<Output = tesguino_core::Result<JsValue>>>>;

/// Freeing a job cancels it.
#[wasm_bindgen]
pub struct Job {
    work: Work,
}
