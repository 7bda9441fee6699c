//! A tokenizer and a network of either kind.

use std::ops::Range;

use tesguino_core::ErrorCode;

use crate::bert::Bert;
use crate::config::Config;
use crate::fault::{Fault, Result, bad_model};
use crate::files::Files;
use crate::gpt::{self, Gpt};
use crate::pieces::Splitter;

/// What sentence encoders are trained on. Longer input would also be slow.
const MOST_PIECES: usize = 128;

pub enum Network {
    Bert(Box<Bert>),
    Gpt(Box<Gpt>),
}

pub struct Model {
    pub splitter: Splitter,
    pub network: Network,
}

/// A vector for each piece.
#[derive(Clone)]
pub struct Vectors {
    pub width: usize,
    pub numbers: Vec<f32>,
}

impl Vectors {
    pub fn rows(&self) -> std::slice::ChunksExact<'_, f32> {
        self.numbers.chunks_exact(self.width)
    }

    pub fn mean(&self, pieces: Range<usize>) -> Vec<f64> {
        let sum =
            |at| pieces.clone().map(|piece| f64::from(self.numbers[piece * self.width + at])).sum::<f64>();
        (0..self.width).map(|at| sum(at) / pieces.len() as f64).collect()
    }
}

pub struct Run {
    /// The table's vectors, and then each layer's.
    pub layers: Vec<Vectors>,
    /// For each layer, the weights by head, then by the piece that looks, then by the piece looked at.
    pub attention: Vec<Vec<f32>>,
}

impl Run {
    pub fn last(&self) -> &Vectors {
        self.layers.last().expect("there is a last layer")
    }
}

impl Model {
    pub async fn open(files: &Files) -> Result<Self> {
        let config = Config::read(files).await?;
        let splitter = Splitter::new(&files.whole("tokenizer").await?)?;
        let network = match gpt::is_safetensors(files).await? {
            true => Network::Gpt(Box::new(Gpt::open(files, &config).await?)),
            false => Network::Bert(Box::new(Bert::open(files, &config).await?)),
        };
        let model = Self { splitter, network };
        model.check()?;
        Ok(model)
    }

    /// So that a model which cannot run is refused now, and not at the first sentence.
    fn check(&self) -> Result<()> {
        let known = match &self.network {
            Network::Bert(bert) => bert.vocabulary(),
            Network::Gpt(gpt) => gpt.vocabulary(),
        };
        if self.splitter.vocabulary() > known || (self.gpt().is_none() && self.ids("")?.len() != 2) {
            return Err(bad_model("This tokenizer.json belongs to another model. Use the model’s own."));
        }
        match self.run(&self.ids("a")?)?.last().numbers.iter().all(|number| number.is_finite()) {
            true => Ok(()),
            false => {
                Err(bad_model("The model gives vectors that are not numbers. Its weights may be damaged."))
            }
        }
    }

    pub fn gpt(&self) -> Option<&Gpt> {
        match &self.network {
            Network::Gpt(gpt) => Some(gpt),
            Network::Bert(_) => None,
        }
    }

    pub fn most_pieces(&self) -> usize {
        self.gpt().map_or(MOST_PIECES, |gpt| gpt.positions().min(MOST_PIECES))
    }

    /// With a mark for the start, and for a BERT one for the end.
    pub fn ids(&self, text: &str) -> Result<Vec<u32>> {
        let ids = match self.gpt() {
            Some(gpt) => [vec![gpt.start], self.splitter.bare_ids(text)?].concat(),
            None => self.splitter.marked_ids(text)?,
        };
        let (count, most) = (ids.len(), self.most_pieces());
        if count > most {
            let start: String = text.chars().take(30).collect();
            let message = format!("“{start}…” has {count} word pieces, and the limit is {most}. Shorten it.");
            return Err(Fault { code: ErrorCode::TooLarge, message });
        }
        Ok(ids)
    }

    pub fn run(&self, ids: &[u32]) -> Result<Run> {
        match &self.network {
            Network::Bert(bert) => bert.run(ids),
            Network::Gpt(gpt) => gpt.run(ids),
        }
    }
}
