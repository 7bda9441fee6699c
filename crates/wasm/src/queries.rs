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
    ($($name:ident: $module:ident::$query:ident -> $answer:literal,)*) => {
        #[wasm_bindgen(typescript_custom_section)]
        const QUERIES: &str = concat!(
            "export interface Queries {\n",
            $("    ", stringify!($name), ": [", stringify!($query), ", ", $answer, "];\n",)*
            "}",
        );

        fn dispatch(pipeline: Pipeline, name: &str, arguments: JsValue) -> Result<Work> {
            match name {
                $(stringify!($name) => answer::<$module::$query>(pipeline, arguments),)*
                _ => Err(Error::Unsupported(format!("There is no query “{name}”."))),
            }
        }
    };
}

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
    train: train::Train -> "Frame",
    endOfEpoch: train::EndOfEpoch -> "number",
    againstPmi: train::AgainstPmi -> "PmiScatter",
    inspect: step::Inspect -> "Inspection",
    run: run::Finish -> "Run",
    follow: run::Follow -> "Scored[][]",
    nextWord: run::NextWord -> "Continuation",
    split: run::Split -> "PieceShare[]",
    neighbours: similarity::Neighbours -> "Scored[]",
    pairwise: similarity::Pairwise -> "PairScores",
    compare: similarity::Compare -> "Comparison",
    search: search::Search -> "Found",
    compute: model::Compute -> "Computed",
    vector: model::Vector -> "number[]",
    saveRun: save::SaveRun -> "FinishedRun",
    boundaries: save::Boundaries -> "[string, number[]][]",
    newSeed: seed::NewSeed -> "number",
    export: model::Export -> "Uint8Array",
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
