//! Results as files, and what a script needs to compute them again.

use serde::{Deserialize, Serialize};
use tesguino_core::formats::{MatrixFormat, VectorFormat, cell, write_matrix, write_vectors};
use tesguino_core::ranking::{Ranked, best};
use tesguino_core::space::Space;
use tesguino_core::text::{Corpus, Filter, StopWords};
use tesguino_core::train::Until;
use tesguino_core::{Axis, Error, Result, Task};

use super::text::Table;
use super::{Bytes, Query};
use crate::Pipeline;

const MOST_SCRIPT_CELLS: usize = 1_000_000;

/// The words' vectors. With `steps`, a trained model's are those of that moment of its run.
async fn space_after(steps: Option<f64>, pipeline: &Pipeline) -> Result<Space> {
    match steps {
        Some(steps) if pipeline.settings.model.is_trained() => {
            let moment = pipeline.snapshot(Until::Step(steps as u64)).await?;
            if moment.stopped_early.is_some() {
                return Err(Error::Diverged);
            }
            Ok(Space::Dense(moment.vectors.clone()))
        }
        _ => pipeline.space(Axis::Rows).await,
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Export {
    pub format: VectorFormat,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub steps: Option<f64>,
}

impl Query for Export {
    type Answer = Bytes;

    async fn answer(self, pipeline: &Pipeline) -> Result<Bytes> {
        Ok(Bytes(
            write_vectors(&space_after(self.steps, pipeline).await?, self.format, pipeline.pace()).await?,
        ))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExportMatrix {
    pub format: MatrixFormat,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub steps: Option<f64>,
}

impl Query for ExportMatrix {
    type Answer = Bytes;

    async fn answer(self, pipeline: &Pipeline) -> Result<Bytes> {
        Ok(Bytes(
            write_matrix(&space_after(self.steps, pipeline).await?, self.format, pipeline.pace()).await?,
        ))
    }
}

/// The first words' nearest neighbours by cosine, as CSV.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExportNeighbours {
    pub words: usize,
    pub count: usize,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub steps: Option<f64>,
}

impl Query for ExportNeighbours {
    type Answer = Bytes;

    async fn answer(self, pipeline: &Pipeline) -> Result<Bytes> {
        let space = space_after(self.steps, pipeline).await?;
        let pace = pipeline.pace();
        let usable = || (0..space.labels().len()).filter(|&id| space.lengths()[id] > 0.0);
        let ids = usable().take(self.words).collect::<Vec<_>>();
        let mut csv = String::from("word,rank,neighbour,cosine\n");
        for (done, group) in ids.chunks(16).enumerate() {
            let cosines =
                space.cosines(&group.iter().map(|&id| space.vector(id)).collect::<Vec<_>>(), pace).await;
            for (&word, cosines) in group.iter().zip(cosines) {
                let others =
                    usable().filter(|&id| id != word).map(|id| Ranked { id, score: cosines[id].into() });
                for (rank, Ranked { id, score }) in (1..).zip(best(others, self.count, false)) {
                    csv += &format!(
                        "{},{rank},{},{}\n",
                        cell(space.labels().get(word)),
                        cell(space.labels().get(id)),
                        score as f32
                    );
                }
                pace.report(Task::Export, 16 * done, ids.len()).await;
            }
        }
        Ok(Bytes(csv.into_bytes()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScriptInputs {}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inputs {
    /// A line for each sentence: its document's name, a tab, and all of its words.
    pub tokens: Option<Bytes>,
    /// Those that occur.
    pub stop_words: Vec<String>,
    pub table: Option<Table>,
    pub kept: Kept,
}

/// The chosen rows and columns, spelt as the matrix spells them.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Kept {
    pub keep_words: Vec<String>,
    pub keep_contexts: Vec<String>,
}

impl Query for ScriptInputs {
    type Answer = Inputs;

    async fn answer(self, pipeline: &Pipeline) -> Result<Inputs> {
        let mut inputs = Inputs::default();
        let settings = &pipeline.settings;
        let [keep_words, keep_contexts] = [Axis::Rows, Axis::Columns]
            .map(|axis| pipeline.available(axis).iter().map(String::from).collect());
        inputs.kept = Kept { keep_words, keep_contexts };
        if let Some(counts) = pipeline.table() {
            let too_large = || {
                Error::TooLarge("A script holds a table of at most a million cells. Export it as CSV.".into())
            };
            inputs.table = Some(Table::of(counts, MOST_SCRIPT_CELLS).ok_or_else(too_large)?);
        }
        let Some(filtered) = pipeline.text() else { return Ok(inputs) };
        let everything = Filter { min_count: 1, stop_words: StopWords::None, ..settings.filter() };
        let corpus = Corpus::new(filtered.tokens.clone(), &everything, pipeline.pace()).await?;
        let mut lines = String::new();
        for (at, segment) in corpus.segments.iter().enumerate() {
            lines += &corpus.documents.get(segment.document as usize).replace(['\t', '\n'], " ");
            lines.extend(["\t", &corpus.spelt(at), "\n"]);
            if at % 512 == 0 {
                pipeline.pace().report(Task::Export, segment.start as usize, corpus.stream.len()).await;
            }
        }
        let frequent = corpus.words.iter().zip(&corpus.counts).filter(|word| *word.1 >= settings.min_count);
        inputs.stop_words =
            frequent.filter(|word| filtered.words.id(word.0).is_none()).map(|word| word.0.into()).collect();
        Ok(Inputs { tokens: Some(Bytes(lines.into_bytes())), ..inputs })
    }
}
