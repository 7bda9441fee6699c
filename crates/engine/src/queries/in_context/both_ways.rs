//! One sentence as each direction reads it, with every number on the way.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::space::Measure;
use tesguino_core::train::{Direction, LstmStep};

use super::sentence::{MOST_STUDIED_WORDS, Reader, Word, read_with, too_few_uses};
use crate::Pipeline;
use crate::queries::next_word::likeliest;
use crate::queries::{Query, Scored};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadBothWays {
    pub sentence: String,
    /// How many guesses to list at each word.
    pub count: usize,
    /// A word to follow as its neighbours are added.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub word: Option<String>,
    /// The unit whose weights and sums are given.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub unit: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BothWays {
    pub words: Vec<ReadWord>,
    /// Where the followed word first stands.
    pub at: Option<usize>,
    /// That word alone, and then with one more neighbour at a time.
    pub widening: Vec<Widened>,
    /// The unit's, by direction, layer and gate.
    pub weights: Vec<Vec<Vec<Vec<f32>>>>,
}

/// A word that was skipped has only its text.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReadWord {
    pub text: String,
    /// The word, or `<unk>`.
    pub read_as: Option<String>,
    pub forward: Option<OneWay>,
    pub backward: Option<OneWay>,
}

/// Where one direction stands after a word.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OneWay {
    /// What the softmax sees: the sum of the layers' states.
    pub state: Vec<f32>,
    pub guesses: Vec<Scored>,
    /// The word that it reads next, with the probability that it gave it.
    pub real: Option<Scored>,
    pub layers: Vec<LstmStep>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Widened {
    /// The first and the last word that are there.
    pub from: usize,
    pub to: usize,
    /// The last layer's, and its cosine with the one in the whole sentence.
    pub vector: Vec<f64>,
    pub cosine: f64,
}

impl Query for ReadBothWays {
    type Answer = BothWays;

    async fn answer(self, pipeline: &Pipeline) -> Result<BothWays> {
        let reader = Reader::new(pipeline, self.word.as_deref()).await?;
        let sentence = reader.split(&self.sentence, MOST_STUDIED_WORDS).await?;
        let at = reader.places(&sentence).first().copied();
        if let (Some(word), None) = (self.word, at) {
            return Err(too_few_uses(word, 0));
        }
        let unit = self.unit.unwrap_or(0).min(reader.network.units() - 1);
        let mut words = Vec::new();
        for place in 0..sentence.len() {
            words.push(read_word(&reader, &sentence, place, self.count, unit));
            pipeline.pace().breathe().await;
        }
        let widening = at.map_or_else(Vec::new, |at| widening(&reader, &sentence, at));
        let weights = Direction::BOTH.map(|direction| reader.network.weights_of(direction, unit)).into();
        Ok(BothWays { words, at, widening, weights })
    }
}

fn read_word(reader: &Reader, sentence: &[Word], at: usize, count: usize, unit: usize) -> ReadWord {
    let Reader { network, corpus, .. } = reader;
    let (places, rows) = read_with(sentence, at, &|_| true);
    let passes = network.read(&rows);
    let one_way = |direction: Direction| {
        let place = places.iter().position(|&place| place == at)?;
        let (pass, read) = (&passes[direction as usize], direction.words_read(place, rows.len()));
        let chances = network.guess(pass, read);
        let real = pass
            .word_after(read)
            .map(|row| Scored { word: corpus.words.get(row).into(), score: chances[row].into() });
        let guesses = likeliest(&corpus.words, &chances, count);
        Some(OneWay { state: pass.state(read).into(), guesses, real, layers: pass.steps(read, unit) })
    };
    ReadWord {
        text: sentence[at].written.clone(),
        read_as: sentence[at].row.map(|row| corpus.words.get(row as usize).into()),
        forward: one_way(Direction::Forward),
        backward: one_way(Direction::Backward),
    }
}

fn widening(reader: &Reader, sentence: &[Word], at: usize) -> Vec<Widened> {
    let whole = reader.last_layer(sentence, at, &|_| true);
    let (places, _) = read_with(sentence, at, &|_| true);
    let centre = places.partition_point(|&place| place < at);
    let (mut first, mut last) = (centre, centre);
    let mut all = Vec::new();
    for _ in &places {
        let (from, to) = (places[first], places[last]);
        let vector = reader.last_layer(sentence, at, &|place| (from..=to).contains(&place));
        all.push(Widened {
            from,
            to,
            cosine: Measure::Cosine.between(&vector, &whole).unwrap_or(0.0),
            vector,
        });
        if first > 0 && (centre - first <= last - centre || last + 1 == places.len()) {
            first -= 1;
        } else {
            last += 1;
        }
    }
    all
}
