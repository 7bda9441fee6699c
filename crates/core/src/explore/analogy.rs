//! Arithmetic on words.

use serde::Deserialize;

use crate::ranking::{Ranked, best};
use crate::space::{Measure, Size, Space, add_scaled, inner, unit};
use crate::{Error, Labels, Pace, Result};

const MOST_TERMS: usize = 16;
/// What is left of `cat - cat`.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// 3CosAdd: the cosine with the sum of the unit vectors.
    #[default]
    Add,
    /// 3CosMul (Levy and Goldberg 2014): cosines, moved to 0..1, are multiplied and divided.
    Multiply,
}

/// A word, and 1 or −1.
pub type Signed<T> = (T, f64);

/// `man : king :: woman : ?` as a sum.
fn proportion(expression: &str) -> Option<Vec<Signed<String>>> {
    let words: Vec<&str> =
        expression.split(':').map(str::trim).filter(|word| !matches!(*word, "" | "?")).collect();
    let [a, b, c] = words[..] else { return None };
    Some(vec![(b.into(), 1.0), (a.into(), -1.0), (c.into(), 1.0)])
}

/// The words of `king - man + woman`, or of a proportion. A hyphen is a minus unless `known` has the word with it.
pub fn parse(expression: &str, known: &Labels) -> Result<Vec<Signed<String>>> {
    if let Some(terms) = proportion(expression).filter(|_| expression.contains("::")) {
        return Ok(terms);
    }
    let is_sign = |c: char| matches!(c, '+' | '-' | '−' | '–' | '—');
    let mut terms = Vec::<Signed<String>>::new();
    let mut sign = Some(1.0);
    for chunk in expression.split_whitespace() {
        let is_word = chunk.contains(char::is_alphanumeric) && known.find(chunk).is_some();
        let parts: Vec<&str> = if is_word { vec![chunk] } else { chunk.split_inclusive(is_sign).collect() };
        for part in parts {
            let word = if is_word { part } else { part.trim_end_matches(is_sign) };
            match (sign.filter(|_| !word.is_empty()), terms.last_mut()) {
                (Some(sign), _) => terms.push((word.into(), sign)),
                (None, Some(last)) if !word.is_empty() => last.0 = format!("{} {word}", last.0),
                _ => {}
            }
            sign = if word.is_empty() { sign } else { None };
            if word.len() < part.len() {
                sign = Some(sign.unwrap_or(1.0) * if part.ends_with('+') { 1.0 } else { -1.0 });
            }
        }
    }
    let is_a_list = |word: &str| word.contains([',', ':']) && known.find(word).is_none();
    if !(1..=MOST_TERMS).contains(&terms.len()) || terms.iter().any(|term| is_a_list(&term.0)) {
        return Err(Error::Setting(format!(
            "Type from 1 to {MOST_TERMS} words with + and −, as in king − man + woman, \
             or type man : king :: woman : ?"
        )));
    }
    Ok(terms)
}

/// The sum of the terms' unit vectors, or nothing if they cancel.
pub fn sum(terms: &[Signed<Vec<f64>>]) -> Option<Vec<f64>> {
    let mut sum = vec![0.0; terms.first()?.0.len()];
    for (vector, sign) in terms {
        add_scaled(&mut sum, *sign, &unit(vector).collect::<Vec<_>>());
    }
    (Size::of(&sum).length > ROUNDING && terms.iter().all(|term| Size::of(&term.0).length > 0.0))
        .then_some(sum)
}

pub async fn solve(
    space: &Space,
    terms: &[Signed<Vec<f64>>],
    rule: Rule,
    count: usize,
    exclude: &[usize],
    pace: &Pace,
) -> Result<Vec<Ranked>> {
    let Some(sum) = sum(terms) else { return Ok(Vec::new()) };
    if rule == Rule::Add {
        return space.nearest(&sum, Measure::Cosine, count, exclude, pace).await;
    }
    let cosines = space.cosines(&terms.iter().map(|term| term.0.clone()).collect::<Vec<_>>(), pace).await;
    let product = |id: usize, is_added: bool| {
        let side = terms.iter().zip(&cosines).filter(|(term, _)| (term.1 > 0.0) == is_added);
        side.map(|(_, cosines)| (1.0 + f64::from(cosines[id])) / 2.0).product::<f64>()
    };
    let candidates =
        (0..space.labels().len()).filter(|id| space.lengths()[*id] > 0.0 && !exclude.contains(id));
    Ok(best(
        candidates.map(|id| Ranked { id, score: product(id, true) / (product(id, false) + 1e-6) }),
        count,
        false,
    ))
}

/// Where `point` falls on the plane through `origin`, `along` and `aside`, and how far it is from that plane.
pub fn flatten([origin, along, aside]: [&[f64]; 3], point: &[f64]) -> [f64; 3] {
    let from_origin = |point: &[f64]| point.iter().zip(origin).map(|(x, y)| x - y).collect::<Vec<_>>();
    let across: Vec<f64> = unit(&from_origin(along)).collect();
    let mut up = from_origin(aside);
    let shared = inner(&up, &across);
    add_scaled(&mut up, -shared, &across);
    let up: Vec<f64> =
        if Size::of(&up).length > ROUNDING { unit(&up).collect() } else { vec![0.0; up.len()] };
    let offset = from_origin(point);
    let x = inner(&offset, &across);
    let y = inner(&offset, &up);
    [x, y, (inner(&offset, &offset) - x * x - y * y).max(0.0).sqrt()]
}

/// A word's mean cosine with the others of its group. The lowest is the odd one out, as in gensim's `doesnt_match`.
pub fn belonging(cosines: &[Option<f64>], own: usize) -> Option<f64> {
    let others: Vec<f64> =
        cosines.iter().enumerate().filter(|(at, _)| *at != own).filter_map(|(_, &cosine)| cosine).collect();
    (!others.is_empty()).then(|| crate::space::mean(&others))
}
