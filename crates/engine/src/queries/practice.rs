//! A worksheet. The same source, settings and seed give the same one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::practice::{Exercise, random_table, table_within};
use tesguino_core::text::{Boundary, Corpus, Filter};
use tesguino_core::{Result, Shuffler};

use super::Query;
use super::text::Table;
use crate::Pipeline;

const SENTENCES: usize = 4;
const TRIES: usize = 60;
/// What a table gives if it suits every kind of exercise.
const ALL_KINDS: usize = 6;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MakeWorksheet {
    pub is_random: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    pub table: Table,
    /// Also if the source had no table that suits.
    pub is_random: bool,
    pub exercises: Vec<Exercise>,
}

impl Query for MakeWorksheet {
    type Answer = Worksheet;

    async fn answer(self, pipeline: &Pipeline) -> Result<Worksheet> {
        let mut shuffler = Shuffler::new(pipeline.settings.seed.into());
        let own = if self.is_random || pipeline.imported().is_some() {
            None
        } else {
            Some(pipeline.counts().await?)
        };
        let mut best = None::<(Rc<_>, Vec<Exercise>, bool)>;
        for attempt in 0..2 * TRIES {
            let source = own.as_ref().filter(|_| attempt < TRIES);
            let enough = if attempt == TRIES && own.is_some() { ALL_KINDS - 1 } else { ALL_KINDS };
            if best.as_ref().is_some_and(|best| best.1.len() >= enough) {
                break;
            }
            let table = Rc::new(match source {
                Some(counts) => table_within(counts, &mut shuffler),
                None => random_table(&mut shuffler),
            });
            if table.total > 0.0
                && table.row_totals.iter().chain(&table.column_totals).all(|&total| total > 0.0)
            {
                let exercises = Exercise::on_table(table.clone(), &mut shuffler, pipeline.pace()).await;
                best = best.filter(|best| best.1.len() >= exercises.len()).or(Some((
                    table,
                    exercises,
                    source.is_none(),
                )));
            }
            pipeline.pace().breathe().await;
        }
        let (table, mut exercises, is_random) = best.expect("nearly every random table suits");
        let lines =
            pipeline.text().filter(|_| !is_random).and_then(|corpus| own_sentences(corpus, &mut shuffler));
        let lines = lines.unwrap_or_else(|| random_sentences(&mut shuffler));
        let text =
            pipeline.read_aside(&lines, &Filter { boundary: Boundary::Line, ..Filter::default() }).await?;
        exercises.splice(..0, Exercise::count(&text, 2, &mut shuffler));
        Ok(Worksheet { table: Table::of(&table, usize::MAX).expect("it is small"), is_random, exercises })
    }
}

fn own_sentences(corpus: &Corpus, shuffler: &mut Shuffler) -> Option<String> {
    let mut short: Vec<usize> =
        (0..corpus.segments.len()).filter(|&at| (4..=12).contains(&corpus.positions(at).len())).collect();
    (short.len() >= SENTENCES).then(|| {
        shuffler.draw(&mut short, SENTENCES).iter().map(|&at| corpus.spelt(at)).collect::<Vec<_>>().join("\n")
    })
}

fn random_sentences(shuffler: &mut Shuffler) -> String {
    let sentence = |_| {
        let [first, second] = *shuffler.draw(&mut ["cat", "dog", "bird"], 2) else {
            unreachable!("two were drawn")
        };
        format!(
            "the {} {first} {} the {second}",
            shuffler.draw(&mut ["old", "small"], 1)[0],
            shuffler.draw(&mut ["saw", "chased"], 1)[0]
        )
    };
    (0..SENTENCES).map(sentence).collect::<Vec<_>>().join("\n")
}
