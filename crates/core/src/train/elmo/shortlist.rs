//! The words that a step scores. Scoring all of a book's would be nearly all of the work.
//!
//! The sentence's own words are always scored. Any other is scored with a chance π that grows with its count, and then
//! stands for 1/π words: its score gains ln(1/π). So the softmax's sum is right on average. A small vocabulary has
//! π = 1 throughout, which is the plain softmax.

use crate::train::NOISE_POWER;

/// How many words are drawn for a step.
pub const DRAWN: usize = 128;

pub struct Chances {
    /// The commonest words, so many, are always scored.
    certain: usize,
    /// The running sum of the others' chances.
    running: Vec<f64>,
    /// ln(1/π).
    pub boosts: Vec<f32>,
}

#[derive(Clone, Default)]
pub struct Shortlist {
    pub words: Vec<u32>,
    pub boosts: Vec<f32>,
    /// The sentence's words come first, each once. So many.
    pub own: usize,
}

impl Chances {
    /// The counts descend, but for that of `<unk>`, which is last.
    pub fn new(counts: &[u32]) -> Self {
        let weights: Vec<f64> =
            counts.iter().map(|&count| f64::from(count.max(1)).powf(NOISE_POWER)).collect();
        let mut rest: f64 = weights.iter().sum();
        let mut certain = if counts.len() <= DRAWN { counts.len() } else { 0 };
        while certain < counts.len().min(DRAWN - 1) && weights[certain] * (DRAWN - certain) as f64 >= rest {
            rest -= weights[certain];
            certain += 1;
        }
        let mut chances = Self { certain, running: Vec::new(), boosts: vec![0.0; certain] };
        let mut sum = 0.0;
        for weight in &weights[certain..] {
            let chance = (weight * (DRAWN - certain) as f64 / rest).min(1.0);
            sum += chance;
            chances.running.push(sum);
            chances.boosts.push(-chance.ln() as f32);
        }
        chances
    }

    /// Systematic sampling: the words under `offset`, `offset` + 1… on the running sum. None can come twice.
    pub fn draw(&self, sentence: &[u32], offset: f64, list: &mut Shortlist) {
        list.words.clear();
        for word in sentence {
            if !list.words.contains(word) {
                list.words.push(*word);
            }
        }
        list.own = list.words.len();
        list.boosts.clear();
        list.boosts.resize(list.own, 0.0);
        let under =
            |mark: usize| self.certain + self.running.partition_point(|&sum| sum <= offset + mark as f64);
        for at in 0..DRAWN {
            let word = at.checked_sub(self.certain).map_or(at, under);
            if word < self.boosts.len() && !list.words[..list.own].contains(&(word as u32)) {
                list.words.push(word as u32);
                list.boosts.push(self.boosts[word]);
            }
        }
    }
}

impl Shortlist {
    pub fn column_of(&self, word: u32) -> usize {
        self.words.iter().position(|&listed| listed == word).expect("a sentence's words are listed")
    }
}

#[test]
fn on_average_each_word_counts_once() {
    let mut counts: Vec<u32> = (1..=900).map(|rank| 5000 / rank).collect();
    counts.push(3000);
    let chances = Chances::new(&counts);
    let mut list = Shortlist::default();
    let mut weights = vec![0.0; counts.len()];
    for offset in 0..4000 {
        chances.draw(&[700, 2, 700], (f64::from(offset) + 0.5) / 4000.0, &mut list);
        assert!(list.words.len() <= DRAWN + 2);
        list.words
            .iter()
            .zip(&list.boosts)
            .for_each(|(&word, boost)| weights[word as usize] += boost.exp() / 4000.0);
    }
    assert!(weights.iter().all(|weight| (weight - 1.0).abs() < 0.02), "{weights:?}");
}
