//! A space's score on a test set.

use serde::{Deserialize, Serialize};
use tesguino_core::explore::evaluate::{Marked, PackedTest, Score, TestKind, ranks};
use tesguino_core::{Axis, Result};

use super::Query;
use crate::Pipeline;

const MOST_LISTED: usize = 5_000;
/// Of each section's analogies, this many wrong ones and this many right ones are listed.
const EXAMPLES: [usize; 2] = [5, 3];

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Evaluate {
    pub test: PackedTest,
    /// The `covered` of other spaces. Only items that all of them cover are scored.
    #[serde(default)]
    pub shared: Vec<String>,
    #[serde(default)]
    pub listed: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Report {
    pub kind: TestKind,
    pub score: Score,
    /// A 1 or a 0 for each item.
    pub covered: String,
    pub sections: Vec<(String, Score)>,
    pub items: Vec<Answered>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Answered {
    pub words: Vec<String>,
    pub section: usize,
    pub rating: f64,
    pub cosines: Vec<f64>,
    pub answer: Option<String>,
    pub is_right: bool,
    /// A pair's rank by rating and by cosine, from 1 for the most alike.
    pub ranks: [f64; 2],
}

impl Query for Evaluate {
    type Answer = Report;

    async fn answer(self, pipeline: &Pipeline) -> Result<Report> {
        let key = super::digest(&self.test);
        let work = |pipeline: Pipeline| async move {
            let set = self.test.unpack();
            Ok(Marked::new(&pipeline.space(Axis::Rows).await?, set, pipeline.pace()).await)
        };
        let marked = pipeline.remember("marks", &key, work).await?;
        let is_shared =
            |at: usize| self.shared.iter().all(|covered| covered.as_bytes().get(at) == Some(&b'1'));
        let section = |(section, name): (usize, &String)| {
            (name.clone(), marked.score(|at| marked.set.items[at].section == section && is_shared(at)))
        };
        Ok(Report {
            kind: marked.set.kind,
            score: marked.score(is_shared),
            covered: marked.marks.iter().map(|mark| if mark.is_some() { '1' } else { '0' }).collect(),
            sections: marked.set.sections.iter().enumerate().map(section).collect(),
            items: if self.listed { list(&marked, pipeline).await? } else { Vec::new() },
        })
    }
}

async fn list(Marked { set, marks }: &Marked, pipeline: &Pipeline) -> Result<Vec<Answered>> {
    let space = pipeline.space(Axis::Rows).await?;
    let mut marked: Vec<_> =
        set.items.iter().zip(marks).filter_map(|(item, mark)| Some((item, mark.as_ref()?))).collect();
    if set.kind == TestKind::Analogies {
        // A prime stride, so that the examples do not all start with one word.
        let stride = 7_919;
        let mut room = vec![EXAMPLES; set.sections.len()];
        let all = std::mem::take(&mut marked);
        for (item, mark) in (0..all.len()).map(|at| all[(at as u64 * stride % all.len() as u64) as usize]) {
            let left = &mut room[item.section][usize::from(mark.is_right)];
            marked.extend((*left > 0).then_some((item, mark)));
            *left = left.saturating_sub(1);
        }
    }
    let by_rating = ranks(&marked.iter().map(|(item, _)| item.rating).collect::<Vec<_>>());
    let by_cosine = ranks(
        &marked.iter().map(|(_, mark)| mark.cosines.first().copied().unwrap_or(0.0)).collect::<Vec<_>>(),
    );
    let answered = marked.iter().take(MOST_LISTED).enumerate().map(|(at, (item, mark))| Answered {
        words: item.words.clone(),
        section: item.section,
        rating: item.rating,
        cosines: mark.cosines.clone(),
        answer: mark.answer.map(|id| space.labels().get(id).into()),
        is_right: mark.is_right,
        ranks: [by_rating[at], by_cosine[at]],
    });
    Ok(answered.collect())
}
