//! Scores a space against people's judgements, by gensim's rules: ignore case, and skip what has an unknown word.
//! [`classify`] and [`spelling`] score it by how well it does a task.

mod analogies;
pub mod classify;
mod embedding;
mod estimate;
mod judgements;
mod score;
pub mod spelling;
mod test_set;

pub use embedding::Embedding;
pub use estimate::{Estimate, Sampled, Standing};
pub use judgements::Judgements;
pub use score::{Score, ranks};
pub use test_set::{Item, PackedTest, TestKind, TestSet};

use crate::normalise::normalise;
use crate::space::{Measure, Space};
use crate::{Footprint, Labels, Pace, Task};

/// gensim's default: rarer words are neither asked about nor given as answers.
const MOST_WORDS: usize = 300_000;

/// A task is learnt from all but one of this many parts, and tested on that one, in turn.
pub const FOLDS: usize = 5;

/// What a space made of one item.
#[derive(Clone, Debug, Default)]
pub struct Mark {
    /// The first word's cosine with each of the others. An analogy has none.
    pub cosines: Vec<f64>,
    /// The word that an analogy was answered with.
    pub answer: Option<usize>,
    pub is_right: bool,
}

pub struct Marked {
    pub set: TestSet,
    /// Nothing for an item that was skipped.
    pub marks: Vec<Option<Mark>>,
}

impl Marked {
    pub async fn new(space: &Space, set: TestSet, pace: &Pace) -> Self {
        let spellings = Spellings::of(space, pace).await;
        let mut known = Vec::with_capacity(set.items.len());
        for items in set.items.chunks(1024) {
            known.extend(items.iter().map(|item| spellings.ids(space, &set, &item.words)));
            pace.breathe().await;
        }
        if set.kind == TestKind::Analogies {
            return Self { marks: analogies::mark(space, &spellings, &known, pace).await, set };
        }
        let mut marks = Vec::new();
        for ids in &known {
            marks.push(ids.as_ref().map(|ids| compare(space, ids)));
            pace.report(Task::Score, marks.len(), known.len()).await;
        }
        Self { set, marks }
    }

    /// The score over the items that `counts` picks by their index.
    pub fn score(&self, counts: impl Fn(usize) -> bool) -> Score {
        let items: Vec<usize> = (0..self.marks.len()).filter(|&at| counts(at)).collect();
        let marked = items.iter().filter_map(|&at| Some((&self.set.items[at], self.marks[at].as_ref()?)));
        match self.set.kind {
            TestKind::Pairs => Score::spearman(
                &marked.map(|(item, mark)| [item.rating, mark.cosines[0]]).collect::<Vec<_>>(),
                items.len(),
            ),
            _ => Score::accuracy(&marked.map(|(_, mark)| mark.is_right).collect::<Vec<_>>(), items.len()),
        }
    }
}

/// A question's right answer comes first, so a tie must not count for it.
fn compare(space: &Space, ids: &[usize]) -> Mark {
    let first = space.vector(ids[0]);
    let cosine = |&id: &usize| Measure::Cosine.between(&first, &space.vector(id)).expect("neither is zero");
    let cosines: Vec<f64> = ids[1..].iter().map(cosine).collect();
    Mark { is_right: cosines[1..].iter().all(|&other| other < cosines[0]), cosines, answer: None }
}

impl Footprint for Marked {
    fn bytes(&self) -> usize {
        200 * self.marks.len()
    }
}

/// Words that differ only in case are one word, and its vector is the first one's.
struct Spellings {
    folded: Labels,
    /// For each folded word, its first row.
    first: Vec<usize>,
    /// For each row, the first row of the same word.
    usual: Vec<usize>,
}

impl Spellings {
    async fn of(space: &Space, pace: &Pace) -> Self {
        let mut all = Self { folded: Labels::default(), first: Vec::new(), usual: Vec::new() };
        for (id, label) in space.labels().iter().take(MOST_WORDS).enumerate() {
            let word = all.folded.intern(&normalise(label, true));
            all.first.extend((word == all.first.len()).then_some(id));
            all.usual.push(all.first[word]);
            if id % 4096 == 0 {
                pace.breathe().await;
            }
        }
        all
    }

    /// Nothing unless every word is known. Of an analogy's right answers, one is enough.
    fn ids(&self, space: &Space, set: &TestSet, words: &[String]) -> Option<Vec<usize>> {
        let find = |word: &str| {
            let as_form = space.labels().id_of_form(word).and_then(|id| self.usual.get(id).copied());
            as_form.or_else(|| Some(self.first[self.folded.id(&normalise(word, true))?]))
        };
        let untagged = |word: &str| find(word.rsplit_once('-').filter(|_| set.is_tagged)?.0);
        let mut ids = Vec::new();
        for (at, word) in words.iter().enumerate() {
            let id = find(word).or_else(|| untagged(word));
            match id.filter(|&id| space.lengths()[id] > 0.0) {
                Some(id) => ids.push(id),
                None if set.kind == TestKind::Analogies && at >= 3 => {}
                None => return None,
            }
        }
        (ids.len() >= words.len().min(4)).then_some(ids)
    }
}
