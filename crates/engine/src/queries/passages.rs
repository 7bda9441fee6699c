//! Word vectors put to work on whole passages.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::count::{Context, Counts};
use tesguino_core::explore::align::{Match, Word, scores};
use tesguino_core::explore::blend::{Blender, FOR_PASSAGES, with_spellings};
use tesguino_core::explore::evaluate::{Judgements, Score};
use tesguino_core::space::{Dense, Space};
use tesguino_core::text::{Boundary, Documents, File, Filter, is_function_word_in};
use tesguino_core::weight::{Scheme, Tf, Weighted, Weighting};
use tesguino_core::{Axis, Error, Result, Task};

use super::Query;
use super::uses::LookedUp;
use crate::Pipeline;

const MOST_WORDS: usize = 150;
const MOST_PASSAGES: usize = 50;
const MOST_DOCUMENTS: usize = 1_000;

/// Aligns one passage with each of some others.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Align {
    pub passage: String,
    pub others: Vec<String>,
    /// An answer need only cover the question. A copy must also have little of its own.
    pub both_ways: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Alignment {
    pub forward: Vec<Match>,
    pub backward: Vec<Match>,
    pub score: Option<f64>,
    pub overlap: Option<f64>,
}

impl Query for Align {
    type Answer = Vec<Alignment>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Alignment>> {
        let space = pipeline.space(Axis::Rows).await?;
        let read = |text: &str| {
            let mut words: Vec<_> = with_spellings(text, pipeline.reading).collect();
            words.retain(|(word, _)| !is_function_word_in(space.labels(), word));
            if words.len() > MOST_WORDS || self.others.len() > MOST_PASSAGES {
                let limits = format!("{MOST_PASSAGES} passages of {MOST_WORDS} content words");
                return Err(Error::TooLarge(format!("At most {limits} can be aligned. Use shorter ones.")));
            }
            Ok(words.into_iter().map(|(word, written)| Word::new(&space, word, &written)).collect::<Vec<_>>())
        };
        let words = read(&self.passage)?;
        let mut alignments = Vec::new();
        for other in &self.others {
            let others = read(other)?;
            let mut matches = [Vec::new(), Vec::new()];
            for (matches, (from, to)) in matches.iter_mut().zip([(&words, &others), (&others, &words)]) {
                for word in from {
                    matches.push(word.closest(to));
                    pipeline.pace().breathe().await;
                }
            }
            let [forward, backward] = matches;
            let counted: Vec<&Match> =
                forward.iter().chain(backward.iter().filter(|_| self.both_ways)).collect();
            let (score, overlap) = scores(&counted).unzip();
            alignments.push(Alignment { forward, backward, score, overlap });
        }
        Ok(alignments)
    }
}

/// How well blended word vectors, and tf-idf, agree with ratings of how alike documents are.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JudgeDocuments {
    /// One on each line.
    pub documents: String,
    pub judgements: Judgements,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Judged {
    pub vectors: Score,
    pub tfidf: Score,
    pub documents: Vec<String>,
    pub pairs: Vec<JudgedPair>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JudgedPair {
    pub documents: [usize; 2],
    pub rating: f64,
    pub cosine: f64,
    pub tfidf: f64,
}

impl Query for JudgeDocuments {
    type Answer = Judged;

    async fn answer(self, pipeline: &Pipeline) -> Result<Judged> {
        let file = File::new("", self.documents);
        let pace = pipeline.pace();
        let has_words = |line: &&str| line.contains(char::is_alphanumeric);
        let documents: Vec<String> = file.text.lines().filter(has_words).map(String::from).collect();
        if documents.len() > MOST_DOCUMENTS {
            return Err(Error::TooLarge(format!(
                "At most {MOST_DOCUMENTS} documents can be judged. Use fewer."
            )));
        }
        let filter = Filter { boundary: Boundary::Line, documents: Documents::Lines, ..Filter::default() };
        let space = pipeline.space(Axis::Rows).await?;
        let LookedUp { text, ids } = LookedUp::new(&file.text, &filter, &space, pipeline).await?;
        let judged = self.judgements.of(&text.documents)?;
        let blender = Blender::new(&space, FOR_PASSAGES, pace).await;
        let mut numbers = Vec::new();
        for document in 0..text.documents.len() {
            let words = text.document_positions(document).filter_map(|at| ids[text.stream[at] as usize]);
            numbers.extend(blender.sum(words).iter().map(|&x| x as f32));
            pace.report(Task::Score, document, text.documents.len()).await;
        }
        let blended = Space::Dense(Rc::new(Dense::new(text.documents.clone(), space.dimensions(), numbers)));
        let counts = Rc::new(Counts::of(&text, Context::Document, pace).await?);
        let weighting = Weighting { scheme: Scheme::TfIdf(Tf::Sklearn), add_k: 0.0 };
        let weighted = Space::Sparse(Rc::new(Weighted::new(counts, weighting, pace).await), Axis::Columns);

        let mut tables = Vec::new();
        for space in [&blended, &weighted] {
            let vectors: Vec<Vec<f64>> = (0..text.documents.len()).map(|id| space.vector(id)).collect();
            tables.push(space.cosines(&vectors, pace).await);
        }
        let is_known = |&&(a, b, _): &&(usize, usize, f64)| blended.lengths()[a] * blended.lengths()[b] > 0.0;
        let pair = |&(a, b, rating): &(usize, usize, f64)| JudgedPair {
            documents: [a, b],
            rating,
            cosine: tables[0][a][b].into(),
            tfidf: tables[1][a][b].into(),
        };
        let pairs: Vec<JudgedPair> = judged.iter().filter(is_known).map(pair).collect();
        let score = |of: fn(&JudgedPair) -> f64| {
            Score::spearman(
                &pairs.iter().map(|pair| [pair.rating, of(pair)]).collect::<Vec<_>>(),
                judged.len(),
            )
        };
        Ok(Judged { vectors: score(|pair| pair.cosine), tfidf: score(|pair| pair.tfidf), documents, pairs })
    }
}
