//! The list of queries, from which both the dispatch and TypeScript's `Queries` type are made.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tesguino_core::{Error, Result};
use tesguino_engine::queries::*;
use tesguino_engine::{Engine, Pipeline};
use wasm_bindgen::prelude::*;

use crate::{Work, seed, to_js};

macro_rules! queries {
    ($($name:ident: $module:ident::$query:ident -> $answer:literal $(from $model:ident)?,)*) => {
        #[wasm_bindgen(typescript_custom_section)]
        const QUERIES: &str = concat!(
            "export interface Queries {\n",
            $("    ", stringify!($name), ": [", stringify!($query), ", ", $answer, "];\n",)*
            "}",
        );

        #[wasm_bindgen(js_name = modelQueries)]
        pub fn model_queries() -> Vec<String> {
            let all = [$((stringify!($name), stringify!($($model)?)),)*];
            all.into_iter().filter(|(_, from)| *from == "model").map(|(name, _)| name.into()).collect()
        }

        fn dispatch(pipeline: Pipeline, name: &str, arguments: JsValue) -> Result<Work> {
            match name {
                $(stringify!($name) => answer::<$module::$query>(pipeline, arguments),)*
                _ => Err(Error::Unsupported(format!("There is no query “{name}”."))),
            }
        }
    };
}

// `from model` marks a query that shows a trained model, which a saved file must then carry.
queries! {
    describe: text::Describe -> "Summary",
    vocabulary: text::Vocabulary -> "WordCount[]",
    page: text::Page -> "Excerpt[]",
    suggest: text::Suggest -> "string[]",
    table: text::AsTable -> "Table",
    company: idea::CompanyOf -> "Company",
    rarity: idea::Rarity -> "Band[]",
    arrange: grid::Arrange -> "Arrangement",
    bestContext: grid::BestContext -> "string",
    known: grid::Known -> "string[]",
    grid: grid::Grid -> "Cells",
    explain: cell::Explain -> "Explanation",
    watch: cell::Watch -> "CountingStep",
    spectrum: svd::SingularValues -> "Spectrum",
    factors: svd::Factorise -> "Factors",
    rebuild: svd::Rebuild -> "Rebuilt",
    hiddenPair: svd::FindHiddenPair -> "HiddenPair | undefined",
    map: map::DrawMap -> "Picture",
    train: train::Train -> "Frame" from model,
    endOfEpoch: train::EndOfEpoch -> "number",
    againstPmi: train::AgainstPmi -> "PmiScatter" from model,
    inspect: step::Inspect -> "Inspection",
    run: run::Finish -> "Run" from model,
    follow: run::Follow -> "Scored[][]" from model,
    nextWord: run::NextWord -> "Continuation" from model,
    neighbours: similarity::Neighbours -> "Scored[]" from model,
    pairwise: similarity::Pairwise -> "PairScores" from model,
    compare: similarity::Compare -> "Comparison" from model,
    compute: model::Compute -> "Computed",
    vector: model::Vector -> "number[]",
    newSeed: seed::NewSeed -> "number",
    export: model::Export -> "Uint8Array",
    search: search::Search -> "Found",
    boundaries: save::Boundaries -> "[string, number[]][]",
    saveRun: save::SaveRun -> "FinishedRun",
    split: run::Split -> "GramShare[]" from model,
    worksheet: practice::MakeWorksheet -> "Worksheet",
    isFresh: save::IsFresh -> "boolean",
    exportMatrix: export::ExportMatrix -> "Uint8Array",
    exportNeighbours: export::ExportNeighbours -> "Uint8Array",
    inputs: export::ScriptInputs -> "Inputs",
    isTrained: model::IsTrained -> "boolean",
    analogy: analogy::Analogy -> "Solved" from model,
    oddOneOut: analogy::OddOneOut -> "Member[]" from model,
    uses: uses::Uses -> "[string, string][]",
    senses: senses::FindSenses -> "SenseMap" from model,
    chooseSense: senses::ChooseSense -> "Chosen",
    periods: change::ListPeriods -> "PeriodList",
    period: change::BuildPeriod -> "PeriodSpace",
    changes: change::RankChanges -> "WordChanges",
    history: change::TraceWord -> "History",
    guess: guess::Guess -> "Guessed" from model,
    atlas: atlas::DrawAtlas -> "Atlas" from model,
    evaluate: evaluate::Evaluate -> "Report" from model,
    align: passages::Align -> "Alignment[]" from model,
    judgeDocuments: passages::JudgeDocuments -> "Judged" from model,
    lean: bias::Lean -> "Leanings" from model,
    checkDirection: bias::CheckDirection -> "Checked" from model,
    weat: bias::MeasureAssociation -> "Associations" from model,
    debias: bias::Debias -> "Debiased" from model,
}

pub fn start(engine: Rc<Engine>, source: u32, settings: JsValue, name: &str, arguments: JsValue) -> Work {
    let name = name.to_owned();
    Box::pin(async move {
        let unreadable = |_| {
            Error::Setting("A setting must be a number, a string, a boolean or a list of strings.".into())
        };
        let pipeline =
            Pipeline::open(engine, source, &serde_wasm_bindgen::from_value(settings).map_err(unreadable)?)
                .await?;
        dispatch(pipeline, &name, arguments)?.await
    })
}

fn answer<Q>(pipeline: Pipeline, arguments: JsValue) -> Result<Work>
where
    Q: Query<Answer: Serialize> + DeserializeOwned + 'static,
{
    let query: Q = serde_wasm_bindgen::from_value(arguments).map_err(bad_argument)?;
    Ok(Box::pin(async move { Ok(to_js(&query.answer(&pipeline).await?)) }))
}

fn bad_argument(error: serde_wasm_bindgen::Error) -> Error {
    Error::Setting(format!("An argument has the wrong type. {error}"))
}
