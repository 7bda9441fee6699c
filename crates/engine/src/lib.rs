//! Settings and their defaults, the stage cache, and the queries behind every view.
//!
//! A query is a pure function of a source, settings and arguments. The cache only makes it faster.

mod audience;
mod cache;
pub mod catalogue;
mod pipeline;
pub mod queries;
mod runs;
pub mod settings;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub use audience::Audience;
use cache::Cache;
pub use pipeline::{Languages, Pipeline};
use tesguino_core::count::Counts;
use tesguino_core::formats::Imported;
use tesguino_core::text::{Field, File, Language, Segmenter};
use tesguino_core::train::Outcome;
use tesguino_core::{Error, Pace, Result};

#[derive(Clone)]
pub enum Source {
    Text(Rc<[File]>),
    Table(Rc<Counts>),
    Vectors(Rc<Imported>),
}

/// A finished run that came with a source.
pub struct SavedRun {
    pub settings: settings::Given,
    pub outcome: Rc<Outcome>,
    pub parameters: Vec<u8>,
}

pub struct Engine {
    pub pace: Rc<Pace>,
    /// The host's dictionary for scripts that are written without spaces.
    segmenter: Segmenter,
    pub languages: RefCell<Languages>,
    /// The sources that came with their language, and need no detector.
    stated: RefCell<Vec<(u32, Language)>>,
    /// What is known of each text's files.
    fields: RefCell<Vec<(u32, Rc<[Field]>)>>,
    sources: RefCell<BTreeMap<u32, Source>>,
    saved: RefCell<Vec<(u32, Rc<SavedRun>)>>,
    cache: Cache,
}

impl Engine {
    pub fn new(pace: Pace, segmenter: Segmenter) -> Rc<Self> {
        Self::sharing(Rc::new(pace), segmenter)
    }

    fn sharing(pace: Rc<Pace>, segmenter: Segmenter) -> Rc<Self> {
        Rc::new(Self {
            pace,
            segmenter,
            languages: RefCell::default(),
            stated: RefCell::default(),
            fields: RefCell::default(),
            sources: RefCell::default(),
            saved: RefCell::default(),
            cache: Cache::default(),
        })
    }

    pub fn add_source(&self, id: u32, source: Source) {
        self.sources.borrow_mut().insert(id, source);
    }

    pub fn state_language(&self, source: u32, language: Language) {
        self.stated.borrow_mut().push((source, language));
    }

    pub fn state_fields(&self, source: u32, fields: Vec<Field>) {
        self.fields.borrow_mut().push((source, fields.into()));
    }

    pub fn add_saved_run(&self, source: u32, run: SavedRun) {
        self.saved.borrow_mut().push((source, Rc::new(run)));
    }

    /// Forgets a source and everything computed from it.
    pub fn remove_source(&self, id: u32) {
        self.sources.borrow_mut().remove(&id);
        self.saved.borrow_mut().retain(|run| run.0 != id);
        self.stated.borrow_mut().retain(|stated| stated.0 != id);
        self.fields.borrow_mut().retain(|fields| fields.0 != id);
        self.cache.remove_below(&source_key(id));
    }

    fn source(&self, id: u32) -> Result<Source> {
        let closed = || Error::Unsupported("This model has been closed. Open it again.".into());
        self.sources.borrow().get(&id).cloned().ok_or_else(closed)
    }
}

fn source_key(id: u32) -> String {
    format!("{id}/")
}
