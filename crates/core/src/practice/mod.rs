//! Exercises on a small table, each with its answer and the answers that the usual slips give.

mod tables;

use std::rc::Rc;

use serde::Serialize;
pub use tables::{random_table, table_within};

use crate::count::Counts;
use crate::space::{Measure, Size, inner};
use crate::text::Corpus;
use crate::weight::{Derivation, Formula, Scheme, Tf, Weighting};
use crate::{Pace, Shuffler};

/// A slip that lands this near the answer cannot be told from rounding.
const DISTINCT: f64 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Slip {
    OneSide,
    WholeSentence,
    NaturalLog,
    Base10,
    Base2,
    NoLog,
    WrongMarginal,
    NoClipping,
    NoSmoothing,
    OldTotals,
    TotalForDf,
    Inverted,
    LogTf,
    NoRoot,
    NoLengths,
    WrongSign,
    NoSigmoid,
    NoRate,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Givens {
    Count { sentences: Vec<String>, window: usize, each: Vec<usize> },
    Cell { derivation: Derivation },
    Cosine { dot: f64, squares: [f64; 2] },
    Update { hidden: [f64; 2], output: [f64; 2], label: f64, rate: f64, dot: f64, guess: f64 },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Exercise {
    pub words: [String; 2],
    pub given: Givens,
    pub answer: f64,
    pub slips: Vec<(Slip, f64)>,
}

impl Exercise {
    fn new(words: [&str; 2], given: Givens, answer: f64, slips: &[(Slip, f64)]) -> Self {
        let is_telling = |slip: &(Slip, f64)| slip.1.is_finite() && (slip.1 - answer).abs() > DISTINCT;
        Self {
            words: words.map(String::from),
            given,
            answer,
            slips: slips.iter().copied().filter(is_telling).collect(),
        }
    }

    /// How often two words meet in a few sentences. It prefers a pair for which the window's edge matters.
    pub fn count(text: &Corpus, window: usize, shuffler: &mut Shuffler) -> Option<Self> {
        let meetings = |[word, context]: [u32; 2], segment: usize, is_near: &dyn Fn(isize) -> bool| {
            let at = |wanted: u32| text.positions(segment).filter(move |&at| text.stream[at] == wanted);
            at(word)
                .flat_map(|a| at(context).map(move |b| b as isize - a as isize))
                .filter(|&gap| is_near(gap))
                .count()
        };
        let total = |pair, is_near: &dyn Fn(isize) -> bool| {
            (0..text.segments.len()).map(|at| meetings(pair, at, is_near)).sum::<usize>()
        };
        let size = text.words.len().min(12) as u32;
        let within = |gap: isize| gap.unsigned_abs() <= window;
        let mut pairs: Vec<[u32; 2]> =
            (0..size).flat_map(|a| (0..size).filter(move |&b| a != b).map(move |b| [a, b])).collect();
        let interest = |&&pair: &&[u32; 2]| {
            total(pair, &within).min(2) * 2 + usize::from(total(pair, &|_| true) > total(pair, &within))
        };
        let pair = *shuffler.draw(&mut pairs, usize::MAX).iter().max_by_key(interest)?;
        let all = 0..text.segments.len();
        let given = Givens::Count {
            sentences: all.clone().map(|at| text.spelt(at)).collect(),
            window,
            each: all.map(|at| meetings(pair, at, &within)).collect(),
        };
        let slips = [
            (Slip::WholeSentence, total(pair, &|_| true) as f64),
            (Slip::OneSide, total(pair, &|gap| within(gap) && gap > 0) as f64),
            (Slip::OneSide, total(pair, &|gap| within(gap) && gap < 0) as f64),
        ];
        Some(Self::new(
            pair.map(|word| text.words.get(word as usize)),
            given,
            total(pair, &within) as f64,
            &slips,
        ))
    }

    fn cell(formula: &Formula, (row, column): (usize, usize)) -> Self {
        let counts = &formula.counts;
        let derivation = formula.derivation(row, column);
        let answer = derivation.value;
        let count = derivation.count;
        let mut slips = Vec::new();
        if let Some(ppmi) = &derivation.ppmi {
            let n = count + derivation.add_k;
            let pmi = |n: f64, total: f64, a: f64, b: f64| (n * total / (a * b)).log2().max(0.0);
            let old = |n: f64| pmi(n, counts.total, counts.row_totals[row], counts.column_totals[column]);
            slips.extend([
                (Slip::NoClipping, ppmi.pmi),
                (Slip::NoSmoothing, old(count)),
                (Slip::OldTotals, old(n)),
                (Slip::NaturalLog, ppmi.ratio.ln()),
                (Slip::Base10, ppmi.ratio.log10()),
                (Slip::NoLog, ppmi.ratio),
                (Slip::WrongMarginal, pmi(n, ppmi.total, ppmi.word_total, ppmi.word_total)),
                (Slip::WrongMarginal, pmi(n, ppmi.total, ppmi.context_total, ppmi.context_total)),
                (Slip::WrongMarginal, pmi(n, ppmi.total, ppmi.word_total, ppmi.total)),
                (Slip::WrongMarginal, pmi(n, ppmi.total, ppmi.total, ppmi.context_total)),
            ]);
        }
        if let Some(tfidf) = &derivation.tfidf {
            let documents = tfidf.documents as f64;
            let ratio = tfidf.documents as f64 / tfidf.df as f64;
            slips.extend([
                (Slip::NaturalLog, count * ratio.ln()),
                (Slip::Base2, count * ratio.log2()),
                (Slip::NoLog, count * ratio),
                (Slip::Inverted, -answer),
                (Slip::TotalForDf, count * (documents / counts.row_totals[row]).log10()),
                (Slip::LogTf, (1.0 + count).log10() * tfidf.idf),
            ]);
        }
        Self::new(
            [counts.words.get(row), counts.contexts.get(column)],
            Givens::Cell { derivation },
            answer,
            &slips,
        )
    }

    fn cosine(counts: &Counts, rows: [usize; 2]) -> Option<Self> {
        let [v, w] = rows
            .map(|row| (0..counts.contexts.len()).map(|column| counts.get(row, column)).collect::<Vec<_>>());
        let dot = inner(&v, &w);
        let squares = [&v, &w].map(|vector| Size::of(vector).length.powi(2));
        let slips = [(Slip::NoLengths, dot), (Slip::NoRoot, dot / (squares[0] * squares[1]))];
        let answer = Measure::Cosine.between(&v, &w).filter(|&cosine| cosine > 0.0)?;
        Some(Self::new(
            rows.map(|row| counts.words.get(row)),
            Givens::Cosine { dot, squares },
            answer,
            &slips,
        ))
    }

    /// The first number of an output row after one step.
    fn update(words: [&str; 2], shuffler: &mut Shuffler) -> Self {
        let mut numbers = [-2.0, -1.5, -1.0, -0.5, 0.5, 1.0, 1.5];
        let &[h1, h2, u1, u2] = shuffler.draw(&mut numbers, 4) else { unreachable!("four were drawn") };
        let hidden = [h1, h2];
        let output = [u1, u2];
        let rate = 0.5;
        // The label that the model has more to learn from.
        let dot = inner(&hidden, &output);
        let guess = 1.0 / (1.0 + (-dot).exp());
        let label = f64::from(u8::from(dot <= 0.0));
        let after = |step: f64| u1 + step * h1;
        let slips = [
            (Slip::WrongSign, after(rate * (guess - label))),
            (Slip::NoSigmoid, after(rate * (label - dot))),
            (Slip::NoRate, after(label - guess)),
        ];
        Self::new(
            words,
            Givens::Update { hidden, output, label, rate, dot, guess },
            after(rate * (label - guess)),
            &slips,
        )
    }

    /// PPMI above chance, below it and smoothed, then tf-idf, a cosine and an update, as far as the table allows them.
    pub async fn on_table(counts: Rc<Counts>, shuffler: &mut Shuffler, pace: &Pace) -> Vec<Self> {
        let (rows, columns) = counts.shape();
        let mut cells: Vec<(usize, usize)> =
            (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect();
        let smoothed = Weighting { add_k: 1.0, ..Weighting::PLAIN_PPMI };
        let tfidf = Weighting { scheme: Scheme::TfIdf(Tf::Raw), add_k: 0.0 };
        let mut exercises = Vec::new();
        for (weighting, sign) in
            [(Weighting::PLAIN_PPMI, 1.0), (Weighting::PLAIN_PPMI, -1.0), (smoothed, 1.0), (tfidf, 1.0)]
        {
            let formula = Formula::new(counts.clone(), weighting, pace).await;
            let suits = |&&(row, column): &&(usize, usize)| {
                counts.get(row, column) > 0.0
                    && sign * formula.unclipped(row, column, counts.get(row, column)) > 0.15
            };
            // Skipping the step that an exercise is about must not give its answer.
            let needed: &[Slip] =
                if weighting.add_k > 0.0 { &[Slip::NoSmoothing, Slip::OldTotals] } else { &[] };
            let is_telling =
                |exercise: &Self| needed.iter().all(|&slip| exercise.slips.iter().any(|told| told.0 == slip));
            let suitable = shuffler.draw(&mut cells, usize::MAX).iter().filter(suits);
            exercises.extend(suitable.map(|&cell| Self::cell(&formula, cell)).find(is_telling));
        }
        exercises.extend(
            cells
                .iter()
                .filter(|(a, b)| a != b && *b < rows)
                .find_map(|&(a, b)| Self::cosine(&counts, [a, b])),
        );
        exercises
            .push(Self::update([counts.words.get(cells[0].0), counts.contexts.get(cells[0].1)], shuffler));
        exercises
    }
}
