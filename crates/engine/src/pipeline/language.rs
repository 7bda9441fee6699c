//! From files to tokens, in the text's own language.

use std::rc::Rc;

use tesguino_core::text::{File, Language, LanguageTables, Lexicon, Reading, StopWords, Tokens};
use tesguino_core::{Error, Pace, Result};

use super::{Keyed, Pipeline};
use crate::cache::Cost;
use crate::settings::Settings;
use crate::{Engine, source_key};

/// The host loads the tables when a job first fails for want of them.
#[derive(Clone, Default)]
pub enum Languages {
    /// There are none to be had. Only what asks for them by name fails.
    #[default]
    Absent,
    Awaited,
    Loaded(Rc<dyn LanguageTables>),
}

impl Engine {
    fn tables(&self) -> Option<Rc<dyn LanguageTables>> {
        match &*self.languages.borrow() {
            Languages::Loaded(tables) => Some(tables.clone()),
            _ => None,
        }
    }

    /// For work that is better with the tables, but can do without.
    fn wait_for_tables(&self) -> Result<()> {
        match *self.languages.borrow() {
            Languages::Awaited => Err(Error::NoLanguageTables),
            _ => Ok(()),
        }
    }

    fn stated_language(&self, source: u32) -> Option<Language> {
        self.stated.borrow().iter().find(|stated| stated.0 == source).map(|stated| stated.1)
    }

    pub(super) async fn language_of(&self, source: u32, files: Rc<[File]>) -> Result<Language> {
        if let Some(stated) = self.stated_language(source) {
            return Ok(stated);
        }
        let tables = self.tables();
        let name = (&*source_key(source), "language", &tables.is_some() as _);
        let work = |_| async move { Ok(Language::of(&files, tables.as_deref())) };
        match *self.stage(name, Cost::Quick, work).await?.0 {
            Some(language) => Ok(language),
            None => self.wait_for_tables().map(|()| Language::NONE),
        }
    }

    pub(super) async fn tokens(
        &self,
        source: u32,
        files: Rc<[File]>,
        reading: Reading,
        settings: &Settings,
    ) -> Result<Keyed<Tokens>> {
        let language = settings.language.or_english();
        let is_foreign = language != Language::ENGLISH;
        let needs_list = is_foreign && (settings.phrases || settings.stop_words == StopWords::Language);
        // Otherwise the list only improves the examples, which a sample has chosen for itself.
        let wants_list = needs_list || (is_foreign && self.stated_language(source) != Some(language));
        let tables = self.tables();
        if tables.is_none() && (needs_list || settings.stem) {
            return Err(Error::NoLanguageTables);
        }
        if wants_list {
            self.wait_for_tables()?;
        }
        let list = tables.clone().filter(|_| wants_list);
        let own = settings.splitting() + if list.is_some() { language.0 } else { "" };
        let settings = settings.clone();
        let fields =
            self.fields.borrow().iter().find(|fields| fields.0 == source).map(|fields| fields.1.clone());
        let work = |pace: Rc<Pace>| async move {
            let mut lexicon = Lexicon::new(reading, list.as_deref());
            lexicon.merge_by(&settings.lemmas, tables.filter(|_| settings.stem), &settings.stop_words);
            let mut tokens = Tokens::read(files, reading, &pace).await?;
            if settings.phrases {
                tokens = tokens.with_phrases(&lexicon, &pace).await?;
            }
            tokens = tokens.with_lexicon(lexicon, &pace).await;
            if let Some(fields) = fields {
                tokens.fields = fields;
            }
            Ok(tokens)
        };
        self.stage((&source_key(source), "tokens", &own), Cost::Quick, work).await
    }
}

impl Pipeline {
    pub(crate) fn lexicon(&self) -> Option<&Rc<Lexicon>> {
        self.text()?.tokens.lexicon.as_ref()
    }

    /// What the settings ask of the language that it cannot give.
    pub(crate) fn language_notes(&self) -> Vec<String> {
        let Some(lexicon) = self.lexicon() else { return Vec::new() };
        let Settings { language, stem, stop_words, .. } = &self.settings;
        let stops = *stop_words == StopWords::Language;
        let notes = [
            (
                *language == Language::NONE && (*stem || stops),
                "The language is not known, so English stands in for it. Set the language if that is wrong.",
            ),
            (
                *stem && !lexicon.has_stemmer(),
                "There is no stemmer for this language. A list of lemmas can merge its forms.",
            ),
            (
                stops && !lexicon.has_stop_list(),
                "There is no stop list for this language. Give a list of your own.",
            ),
        ];
        notes.iter().filter(|note| note.0).map(|note| note.1.into()).collect()
    }
}
