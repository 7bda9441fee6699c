//! The list of queries, from which both the dispatch and TypeScript's `Queries` type are made.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tesguino_core::explore::change::PeriodSpace;
use tesguino_core::text::Excerpt;
use tesguino_core::text::concordance::Dispersion;
use tesguino_core::{Error, Result};
use tesguino_engine::queries::*;
use tesguino_engine::{Audience, Engine, Pipeline};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Work, seed, to_js};

macro_rules! queries {
    ($($name:ident: $query:ty => $answer:ty $([$mark:ident])?,)*) => {
        /// Each query's arguments and answer.
        #[derive(Tsify)]
        #[expect(dead_code, non_snake_case, reason = "only its TypeScript declaration is used")]
        pub struct Queries {
            $($name: ($query, $answer),)*
        }

        pub fn model_queries() -> Vec<&'static str> {
            vec![$($(marked!($mark $name),)?)*]
        }

        fn dispatch(pipeline: Pipeline, name: &str, arguments: JsValue) -> Result<Work> {
            match name {
                $(stringify!($name) => answer::<$query, $answer>(pipeline, arguments),)*
                _ => Err(Error::Unsupported(format!("There is no query “{name}”."))),
            }
        }
    };
}

macro_rules! marked {
    (model $name:ident) => {
        stringify!($name)
    };
}

// `[model]` marks a query that shows a trained model, which a saved file must then carry.
queries! {
    describe: text::Describe => text::Summary,
    vocabulary: text::Vocabulary => Vec<text::WordCount>,
    page: text::Page => Vec<Excerpt>,
    suggest: text::Suggest => Vec<String>,
    table: text::AsTable => text::Table,
    documents: groups::ListDocuments => groups::DocumentList,
    keywords: keywords::FindKeywords => keywords::Keywords,
    documentMap: document_map::MapDocuments => document_map::DocumentMap,
    company: idea::CompanyOf => idea::Company,
    rarity: idea::Rarity => Vec<idea::Band>,
    overview: examples::overview::Introduce => examples::overview::Overview,
    glimpse: examples::overview::Glimpse => examples::overview::ShortVectors [model],
    angles: examples::angles::CloseTheAngle => examples::angles::Angles,
    surprise: examples::surprise::FindSurprise => examples::surprise::Surprise,
    patterns: examples::patterns::FindPatterns => examples::patterns::Patterns,
    arrange: arrange::Arrange => arrange::Arrangement,
    bestContext: arrange::BestContext => String,
    known: arrange::Known => Vec<String>,
    grid: grid::Grid => grid::Cells,
    explain: cell::Explain => cell::Explanation,
    watch: cell::Watch => cell::CountingStep,
    concordance: concordance::ListLines => concordance::PageOfLines,
    dispersion: concordance::Disperse => Dispersion,
    collocates: collocates::Collocates => Vec<collocates::Collocate>,
    spectrum: svd::SingularValues => svd::Spectrum,
    factors: svd::Factorise => svd::Factors,
    rebuild: svd::Rebuild => svd::Rebuilt,
    hiddenPair: svd::FindHiddenPair => Option<svd::HiddenPair>,
    map: map::DrawMap => map::Picture,
    train: train::Train => train::Frame [model],
    endOfEpoch: train::EndOfEpoch => f64,
    againstPmi: pmi::AgainstPmi => pmi::PmiScatter [model],
    inspect: step::Inspect => step::Inspection,
    nudges: nudge::Nudges => nudge::NudgeExamples,
    run: run::Finish => run::Run [model],
    follow: run::Follow => Vec<Vec<Neighbour>> [model],
    nextWord: next_word::NextWord => next_word::Continuation [model],
    inContext: in_context::InContext => (Vec<f64>, Vec<String>),
    study: in_context::study::StudyWord => in_context::study::ElmoStudy [model],
    readBothWays: in_context::both_ways::ReadBothWays => in_context::both_ways::BothWays [model],
    contrast: in_context::contrast::FindContrast => in_context::contrast::ContrastingUses [model],
    neighbours: similarity::Neighbours => Vec<Neighbour> [model],
    resample: stability::Resample => stability::ResampledRun,
    stability: stability::TallyRuns => stability::Stability,
    neighbourhoods: stability::Neighbourhoods => Vec<Vec<String>> [model],
    pairwise: similarity::Pairwise => similarity::PairScores [model],
    compare: similarity::Compare => similarity::Comparison [model],
    compute: model::Compute => model::Computed,
    vector: model::Vector => Vec<f64>,
    newSeed: seed::NewSeed => u32,
    export: export::Export => Bytes,
    search: search::Search => search::Found,
    boundaries: save::Boundaries => Vec<(String, Vec<usize>)>,
    saveRun: save::SaveRun => save::FinishedRun,
    split: subwords::Split => Vec<subwords::GramShare> [model],
    worksheet: practice::MakeWorksheet => practice::Worksheet,
    isFresh: save::IsFresh => bool,
    exportMatrix: export::ExportMatrix => Bytes,
    exportNeighbours: export::ExportNeighbours => Bytes,
    inputs: export::ScriptInputs => export::Inputs,
    isTrained: model::IsTrained => bool,
    analogy: analogy::Analogy => analogy::Solved [model],
    oddOneOut: analogy::OddOneOut => Vec<analogy::Member> [model],
    uses: uses::Uses => Vec<(String, String)>,
    senses: senses::FindSenses => senses::SenseMap [model],
    chooseSense: senses::ChooseSense => senses::Chosen,
    periods: change::ListPeriods => change::PeriodList,
    period: change::BuildPeriod => PeriodSpace,
    changes: change::RankChanges => change::WordChanges,
    history: change::TraceWord => change::History,
    guess: guess::Guess => guess::Guessed [model],
    atlas: atlas::DrawAtlas => atlas::Atlas [model],
    clusters: clusters::FindClusters => clusters::Clustering [model],
    evaluate: evaluate::Evaluate => evaluate::Report [model],
    classify: classify::Classify => classify::Classification [model],
    spelling: spelling::Correct => spelling::Corrections,
    align: passages::Align => Vec<passages::Alignment> [model],
    judgeDocuments: passages::JudgeDocuments => passages::Judged [model],
    lean: bias::Lean => bias::Leanings [model],
    checkDirection: bias::CheckDirection => bias::Checked [model],
    weat: bias::MeasureAssociation => bias::Associations [model],
    debias: bias::Debias => bias::Debiased [model],
}

/// What the arguments of any query may also hold.
#[derive(Deserialize)]
struct Asker {
    #[serde(default)]
    audience: Audience,
}

pub fn start(engine: Rc<Engine>, source: u32, settings: JsValue, name: &str, arguments: JsValue) -> Work {
    let name = name.to_owned();
    let audience = serde_wasm_bindgen::from_value(arguments.clone())
        .map_or(Audience::Person, |Asker { audience }| audience);
    let work = async move {
        let unreadable = |_| {
            Error::Setting("A setting must be a number, a string, a boolean or a list of strings.".into())
        };
        let mut pipeline =
            Pipeline::open(engine, source, &serde_wasm_bindgen::from_value(settings).map_err(unreadable)?)
                .await?;
        pipeline.audience = audience;
        dispatch(pipeline, &name, arguments)?.await
    };
    Box::pin(async move { work.await.map_err(|error| audience.word(error)) })
}

/// `A` is named so that the list cannot declare another answer than the query gives.
fn answer<Q, A>(pipeline: Pipeline, arguments: JsValue) -> Result<Work>
where
    Q: Query<Answer = A> + DeserializeOwned + 'static,
    A: Serialize,
{
    let query: Q = serde_wasm_bindgen::from_value(arguments).map_err(bad_argument)?;
    Ok(Box::pin(async move { Ok(to_js(&query.answer(&pipeline).await?)) }))
}

fn bad_argument(error: serde_wasm_bindgen::Error) -> Error {
    Error::Setting(format!("An argument has the wrong type. {error}"))
}
