//! A word's senses, and which one a new sentence has.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::explore::blend::{Blender, FOR_SENSES};
use tesguino_core::explore::layout::{Place, principal_components};
use tesguino_core::explore::senses::Senses;
use tesguino_core::ranking::top;
use tesguino_core::space::Space;
use tesguino_core::text::{Boundary, Documents, Filter};
use tesguino_core::{Axis, Error, Footprint, Result, Task};

use super::Query;
use super::text::is_content_word;
use super::uses::{LookedUp, no_clues};
use crate::Pipeline;
use crate::settings::Model;

const MOST_SENSES: usize = 8;
const MOST_USES: usize = 5_000;
const TYPICAL_WORDS: usize = 6;

#[derive(Clone, Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FindSenses {
    pub word: String,
    pub sentences: Vec<String>,
    pub count: usize,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SenseMap {
    pub uses: Vec<Use>,
    /// For each sense, the words that most set it apart, each with its number of uses there and elsewhere.
    pub typical: Vec<Vec<(String, usize, usize)>>,
    pub variance_shown: f64,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Use {
    /// Its index among the sentences.
    pub sentence: usize,
    pub sense: usize,
    pub cosines: Vec<f64>,
    #[cfg_attr(feature = "typescript", tsify(type = "[number, number]"))]
    pub place: Place,
}

struct Found(Senses, SenseMap);

impl Footprint for Found {
    fn bytes(&self) -> usize {
        self.0.bytes() + 100 * self.1.uses.len()
    }
}

/// Contexts are added up by the thousand, which sparse vectors are too long for.
async fn dense_space(pipeline: &Pipeline) -> Result<Space> {
    let is_sparse = pipeline.settings.model == Model::Sparse;
    pipeline
        .with(|settings| settings.model = if is_sparse { Model::Svd } else { settings.model })
        .space(Axis::Rows)
        .await
}

async fn read(sentences: &[String], space: &Space, pipeline: &Pipeline) -> Result<LookedUp> {
    let lines: Vec<String> = sentences.iter().map(|sentence| sentence.replace(['\n', '\r'], " ")).collect();
    let filter = Filter { boundary: Boundary::Line, documents: Documents::Lines, ..Filter::default() };
    LookedUp::new(&lines.join("\n"), &filter, space, pipeline).await
}

impl FindSenses {
    async fn found(self, pipeline: &Pipeline) -> Result<Rc<Found>> {
        let key = super::digest(&self);
        pipeline.remember("senses", &key, |pipeline| async move { self.find(&pipeline).await }).await
    }

    async fn find(self, pipeline: &Pipeline) -> Result<Found> {
        if !(2..=MOST_SENSES).contains(&self.count) || self.sentences.len() > MOST_USES {
            return Err(Error::Setting(format!(
                "Ask for 2 to {MOST_SENSES} senses, in at most {MOST_USES} sentences."
            )));
        }
        let space = dense_space(pipeline).await?;
        let pace = pipeline.pace();
        let read = read(&self.sentences, &space, pipeline).await?;
        let blender = Blender::new(&space, FOR_SENSES, pace).await;
        let mut centres = read.uses(&self.word)?;
        centres.retain(|&centre| read.around(centre).next().is_some());
        if centres.len() < 2 * self.count {
            let word = self.word;
            let found = centres.len();
            return Err(Error::Unsupported(format!(
                "“{word}” has too few uses for {} senses: {found}. Choose a commoner word.",
                self.count
            )));
        }
        let mut contexts = Vec::new();
        for &centre in &centres {
            contexts.push(blender.context(read.around(centre).map(|(_, id, distance)| (id, distance))));
            pace.report(Task::Compare, contexts.len(), centres.len()).await;
        }
        let senses = Senses::find(&contexts, self.count, pipeline.settings.seed, pace).await;
        let (places, variance_shown) = principal_components(&senses.units, pace).await;
        let used = |at: usize| Use {
            sentence: read.text.passage(centres[at]..centres[at] + 1, 0).line as usize - 1,
            sense: senses.of[at],
            cosines: senses.cosines(&contexts[at]),
            place: places[at],
        };
        let map = SenseMap {
            uses: (0..centres.len()).map(used).collect(),
            typical: typical(&read, &centres, &senses, &space),
            variance_shown,
        };
        Ok(Found(senses, map))
    }
}

/// By count × log of how much commoner a word is in this sense than in all. Ties go to the word nearer the sense.
fn typical(
    read: &LookedUp,
    centres: &[usize],
    senses: &Senses,
    space: &Space,
) -> Vec<Vec<(String, usize, usize)>> {
    let mut counts = BTreeMap::<(&str, usize), Vec<usize>>::new();
    for (&centre, &sense) in centres.iter().zip(&senses.of) {
        for (word, id, _) in read.around(centre).filter(|word| is_content_word(&read.text.words, word.0)) {
            counts.entry((word, id)).or_insert_with(|| vec![0; senses.count()])[sense] += 1;
        }
    }
    let all: Vec<_> = counts
        .iter()
        .map(|(&(word, id), counts)| (word, counts, senses.cosines(&space.vector(id))))
        .collect();
    let of_sense = |sense: usize| {
        let nearest_first = top(all.iter().map(|word| word.2[sense]), all.len());
        let counts: Vec<_> = nearest_first.into_iter().map(|at| &all[at]).collect();
        let share = senses.of.iter().filter(|&&each| each == sense).count() as f64 / centres.len() as f64;
        let split = |counts: &[usize]| (counts[sense], counts.iter().sum::<usize>() - counts[sense]);
        let score = |(own, others): (usize, usize)| {
            own as f64 * ((own as f64 + 0.01) / (own + others) as f64 / share).ln()
        };
        let best = top(counts.iter().map(|word| score(split(word.1))), TYPICAL_WORDS).into_iter();
        let listed = best.map(|at| (counts[at].0, split(counts[at].1))).filter(|word| score(word.1) > 0.0);
        listed.map(|(word, (own, others))| (word.into(), own, others)).collect()
    };
    (0..senses.count()).map(of_sense).collect()
}

impl Query for FindSenses {
    type Answer = SenseMap;

    async fn answer(self, pipeline: &Pipeline) -> Result<SenseMap> {
        Ok(self.found(pipeline).await?.1.clone())
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChooseSense {
    pub senses: FindSenses,
    pub sentence: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chosen {
    pub cosines: Vec<f64>,
    /// What each word of the sentence adds to each cosine.
    pub shares: Vec<(String, Vec<f64>)>,
}

impl Query for ChooseSense {
    type Answer = Chosen;

    async fn answer(self, pipeline: &Pipeline) -> Result<Chosen> {
        let word = self.senses.word.clone();
        let space = dense_space(pipeline).await?;
        let found = self.senses.found(pipeline).await?;
        let read = read(&[self.sentence], &space, pipeline).await?;
        let missing = |_| Error::UnknownWord {
            word: word.clone(),
            reason: "is not in this sentence. Write one that uses it.".into(),
        };
        let around: Vec<_> = read.around(read.uses(&word).map_err(missing)?[0]).collect();
        if around.is_empty() {
            return Err(no_clues(word));
        }
        let blender = Blender::new(&space, FOR_SENSES, pipeline.pace()).await;
        let context = blender.context(around.iter().map(|&(_, id, distance)| (id, distance)));
        let shares = around.iter().map(|&(word, id, distance)| {
            (word.into(), found.0.shares(&context, &blender.context([(id, distance)])))
        });
        Ok(Chosen { cosines: found.0.cosines(&context), shares: shares.collect() })
    }
}
