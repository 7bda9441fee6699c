//! One source under one set of settings: each method is a stage, fetched from the cache or computed.

mod chosen;
mod concordance;
mod groups;
mod language;
mod lookup;
mod resampled;
mod tasks;
mod training;

use std::fmt::Debug;
use std::rc::Rc;

pub use concordance::Sought;
pub use language::Languages;
pub(crate) use lookup::Entry;
pub(crate) use tasks::Vectors;
use tesguino_core::count::Counts;
use tesguino_core::formats::Imported;
use tesguino_core::space::Space;
use tesguino_core::svd::Svd;
use tesguino_core::text::{Corpus, File, Filter, Language, Reading, Tokens, by_character};
use tesguino_core::weight::{Formula, Weighted, Weighting};
use tesguino_core::{Axis, Error, Footprint, Labels, Pace, Result};

use crate::cache::Cost;
use crate::settings::{Given, Model, Scale, Settings, Tokenising, Unspaced};
use crate::{Audience, Engine, Source, source_key};

/// The SVD is computed to a multiple of this rank, so that a rank slider only cuts it shorter.
const RANK_STEP: usize = 50;

/// A result and the key that its children's keys begin with.
type Keyed<T> = (Rc<T>, String);

/// A stage's parent's key, its name, and its own settings.
type Name<'a> = (&'a str, &'a str, &'a dyn Debug);

fn key_of((parent, name, settings): Name) -> String {
    format!("{parent}{name} {settings:?}/")
}

#[derive(Clone)]
enum Origin {
    Text(Keyed<Corpus>),
    Table(Keyed<Counts>),
    Vectors(Rc<Imported>),
}

#[derive(Clone)]
pub struct Pipeline {
    engine: Rc<Engine>,
    source: u32,
    origin: Origin,
    /// The corpus is a draw from the one that the model reads, and cannot be made again from the tokens.
    is_resampled: bool,
    pub settings: Settings,
    pub reading: Reading,
    pub audience: Audience,
}

impl Engine {
    async fn stage<T: Footprint + 'static, F: Future<Output = Result<T>> + 'static>(
        &self,
        name: Name<'_>,
        cost: Cost,
        work: impl FnOnce(Rc<Pace>) -> F,
    ) -> Result<Keyed<T>> {
        let key = key_of(name);
        Ok((self.cache.get(&key, cost, work(self.pace.clone())).await?, key))
    }

    async fn corpus(&self, tokens: &Rc<Tokens>, key: &str, filter: Filter) -> Result<Keyed<Corpus>> {
        let tokens = tokens.clone();
        let own = filter.clone();
        let work = |pace: Rc<Pace>| async move { Corpus::new(tokens, &filter, &pace).await };
        self.stage((key, "corpus", &own), Cost::Quick, work).await
    }
}

impl Pipeline {
    /// Reads the source, since defaults depend on its size, and resolves the settings.
    pub async fn open(engine: Rc<Engine>, source: u32, given: &Given) -> Result<Self> {
        let mut settings = Settings::resolve(given, Scale::Table)?;
        let segmenter = if settings.unspaced == Unspaced::Words { engine.segmenter } else { by_character };
        let mut reading = Reading {
            lowercase: settings.lowercase,
            segmenter,
            drop_boilerplate: settings.drop_boilerplate,
            language: settings.language,
            at_spaces: settings.tokens == Tokenising::Spaces,
        };
        let key = source_key(source);
        let origin = match engine.source(source)? {
            Source::Table(counts) => Origin::Table((counts, key)),
            Source::Vectors(imported) => {
                settings = Settings::resolve(given, Scale::Vectors)?;
                settings.dimensions = imported.vectors.dimensions as u32;
                Origin::Vectors(imported)
            }
            Source::Text(files) => {
                if reading.language == Language::AUTO {
                    reading.language = engine.language_of(source, files.clone()).await?;
                }
                settings.language = reading.language;
                let (tokens, key) = engine.tokens(source, files, reading, &settings).await?;
                settings = Settings::resolve(given, Scale::of(&tokens))?;
                settings.language = reading.language;
                settings.documents = settings.documents.resolve(&tokens);
                settings.group_by.resolve(&tokens.fields);
                let mut corpus = engine.corpus(&tokens, &key, settings.filter()).await?;
                if let Some(least) = chosen::fitting_min_count(&corpus.0, &settings, given) {
                    settings.min_count = least;
                    corpus = engine.corpus(&tokens, &key, settings.filter()).await?;
                }
                Origin::Text(corpus)
            }
        };
        Ok(Self {
            engine,
            source,
            origin,
            is_resampled: false,
            settings,
            reading,
            audience: Audience::Program,
        })
    }

    /// The same corpus under other settings for the later stages.
    pub fn with(&self, change: impl FnOnce(&mut Settings)) -> Self {
        let mut other = self.clone();
        change(&mut other.settings);
        other
    }

    pub fn pace(&self) -> &Pace {
        &self.engine.pace
    }

    /// The corpus, unless the source is a table.
    pub fn text(&self) -> Option<&Rc<Corpus>> {
        match &self.origin {
            Origin::Text((corpus, _)) => Some(corpus),
            _ => None,
        }
    }

    /// How much text there is, if the source is a text.
    pub fn scale(&self) -> Option<Scale> {
        self.text().map(|corpus| Scale::of(&corpus.tokens))
    }

    /// The corpus, for a feature that cannot do without.
    pub fn corpus(&self, feature: &'static str) -> Result<&Rc<Corpus>> {
        self.text().ok_or(Error::NeedsText(feature))
    }

    /// A short text that is not the source, split into words as the source is.
    pub(crate) async fn read_aside(&self, text: &str, filter: &Filter) -> Result<Corpus> {
        let mut tokens = Tokens::read([File::new("", text)].into(), self.reading, self.pace()).await?;
        if let Some(lexicon) = self.lexicon() {
            tokens = tokens.counted_by(lexicon.clone(), self.pace()).await;
        }
        Corpus::new(tokens.into(), filter, self.pace()).await
    }

    /// The same with every word kept, and with the source's boundaries.
    pub(crate) async fn read_as_sentences(&self, text: &str) -> Result<Corpus> {
        let Filter { boundary, documents, .. } = self.settings.filter();
        self.read_aside(text, &Filter { boundary, documents, ..Filter::default() }).await
    }

    /// The table as it was given, before rows and columns were chosen.
    pub fn table(&self) -> Option<&Counts> {
        match &self.origin {
            Origin::Table((counts, _)) => Some(counts),
            _ => None,
        }
    }

    pub fn imported(&self) -> Option<&Imported> {
        match &self.origin {
            Origin::Vectors(imported) => Some(imported),
            _ => None,
        }
    }

    /// Caches what a query has made of the model. `own` must hold all that it depends on besides the settings.
    pub(crate) async fn remember<T: Footprint + 'static, F: Future<Output = Result<T>> + 'static>(
        &self,
        name: &str,
        own: &dyn Debug,
        work: impl FnOnce(Self) -> F,
    ) -> Result<Rc<T>> {
        let name = (&*source_key(self.source), name, &(&self.settings, self.audience, own) as &dyn Debug);
        Ok(self.engine.stage(name, Cost::Slow, |_| work(self.clone())).await?.0)
    }

    /// Every word that could be a row, without counting anything.
    pub fn all_words(&self) -> &Labels {
        match &self.origin {
            Origin::Text((corpus, _)) => &corpus.words,
            Origin::Table((counts, _)) => &counts.words,
            Origin::Vectors(imported) => &imported.vectors.labels,
        }
    }

    async fn keyed_counts(&self) -> Result<Keyed<Counts>> {
        let (all, key) = match self.origin.clone() {
            Origin::Table(keyed) => keyed,
            Origin::Vectors(_) => return Err(Error::NeedsText("Counting")),
            Origin::Text((corpus, key)) => {
                let own @ (context, most) = (self.settings.counting(), self.settings.most_contexts());
                let work =
                    |pace: Rc<Pace>| async move { Counts::of_commonest(&corpus, context, most, &pace).await };
                self.engine.stage((&key, "counts", &own), Cost::Quick, work).await?
            }
        };
        let names = (&self.settings.keep_words, &self.settings.keep_contexts);
        if names.0.is_empty() && names.1.is_empty() {
            return Ok((all, key));
        }
        let pipeline = self.clone();
        let work = |_| async move {
            Ok(all.with_labels(
                pipeline.chosen(&all.words, Axis::Rows),
                pipeline.chosen(&all.contexts, Axis::Columns),
            ))
        };
        self.engine.stage((&key, "select", &names), Cost::Quick, work).await
    }

    pub async fn counts(&self) -> Result<Rc<Counts>> {
        Ok(self.keyed_counts().await?.0)
    }

    /// Single cells under any weighting, without weighting the whole matrix.
    pub async fn formula(&self, weighting: Weighting) -> Result<Rc<Formula>> {
        let (counts, key) = self.keyed_counts().await?;
        let work = |pace: Rc<Pace>| async move { Ok(Formula::new(counts, weighting, &pace).await) };
        Ok(self.engine.stage((&key, "formula", &weighting), Cost::Quick, work).await?.0)
    }

    async fn keyed_weighted(&self) -> Result<Keyed<Weighted>> {
        let (counts, key) = self.keyed_counts().await?;
        let weighting = self.settings.weighting();
        let work = |pace: Rc<Pace>| async move { Ok(Weighted::new(counts, weighting, &pace).await) };
        self.engine.stage((&key, "weights", &weighting), Cost::Quick, work).await
    }

    pub async fn weighted(&self) -> Result<Rc<Weighted>> {
        Ok(self.keyed_weighted().await?.0)
    }

    async fn keyed_svd(&self, axis: Axis) -> Result<Keyed<Svd>> {
        let (matrix, key) = self.keyed_weighted().await?;
        let rank = (self.settings.dimensions as usize).next_multiple_of(RANK_STEP);
        let shared = matrix.clone();
        let work = |pace: Rc<Pace>| async move { Svd::of(&shared, rank, &pace).await };
        let (left, key) = self.engine.stage((&key, "svd", &rank), Cost::Slow, work).await?;
        if axis == Axis::Rows {
            return Ok((left, key));
        }
        let work = |pace: Rc<Pace>| async move { Ok(left.other_side(&matrix, &pace).await) };
        self.engine.stage((&key, "columns", &()), Cost::Quick, work).await
    }

    /// Σ with U for rows, or with V for columns. It may hold more dimensions than the settings ask for.
    pub async fn svd(&self, axis: Axis) -> Result<Rc<Svd>> {
        Ok(self.keyed_svd(axis).await?.0)
    }

    /// The dimensions asked for, or the rank if that is less.
    pub fn rank(&self, svd: &Svd) -> usize {
        svd.values.len().min(self.settings.dimensions as usize)
    }

    /// The vectors of the chosen model: words for rows, contexts or documents for columns.
    pub async fn space(&self, axis: Axis) -> Result<Space> {
        match self.settings.model {
            Model::Sparse => Ok(Space::Sparse(self.weighted().await?, axis)),
            Model::Svd => {
                let (svd, key) = self.keyed_svd(axis).await?;
                let rank = self.rank(&svd);
                let power = self.settings.power;
                let work = |pace: Rc<Pace>| async move { Ok(svd.embed(rank, power, &pace).await) };
                Ok(Space::Dense(
                    self.engine.stage((&key, "embed", &(rank, power)), Cost::Quick, work).await?.0,
                ))
            }
            Model::Trained(_) | Model::Imported if axis == Axis::Columns => Err(Error::Unsupported(
                "This model has vectors for words only. Use the sparse or SVD model of a text.".into(),
            )),
            Model::Imported => {
                self.imported().map(|file| Space::Dense(file.vectors.clone())).ok_or_else(|| {
                    Error::Setting(
                        "The model “imported” needs vectors as its source. Choose another model.".into(),
                    )
                })
            }
            Model::Trained(_) => Ok(Space::Dense(self.finished().await?.vectors.clone())),
        }
    }
}
