use std::fmt;
use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::Footprint;
use crate::normalise::normalise;

/// What the words of a text know of its language.
pub trait Speller {
    /// The word that a typed form is counted as.
    fn counted_as(&self, typed: &str) -> String;
    fn is_function_word(&self, word: &str) -> bool;
}

impl fmt::Debug for dyn Speller {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Speller")
    }
}

/// Numbered strings, such as the words down a matrix or the documents across it.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    /// All labels in one allocation: a corpus has hundreds of thousands.
    joined: String,
    ends: Vec<u32>,
    ids: HashTable<u32>,
    pub speller: Option<Rc<dyn Speller>>,
}

fn hash(label: &str) -> u64 {
    FixedState::default().hash_one(label)
}

fn slice<'a>(joined: &'a str, ends: &[u32], id: usize) -> &'a str {
    let start = if id == 0 { 0 } else { ends[id - 1] };
    &joined[start as usize..ends[id] as usize]
}

impl Labels {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn get(&self, id: usize) -> &str {
        slice(&self.joined, &self.ends, id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|id| self.get(id))
    }

    /// The number of exactly this label.
    pub fn id(&self, label: &str) -> Option<usize> {
        self.ids.find(hash(label), |&id| self.get(id as usize) == label).map(|&id| id as usize)
    }

    /// The label that a person means: the exact spelling, else the word that it is a form of, else the first that
    /// differs only in case.
    pub fn find(&self, typed: &str) -> Option<usize> {
        self.id(typed)
            .or_else(|| self.id(&normalise(typed.trim(), false)))
            .or_else(|| self.id_of_form(typed))
            .or_else(|| {
                let folded = normalise(typed.trim(), true);
                self.iter().position(|label| same_when_folded(label, &folded))
            })
    }

    /// The number of the word that the text counts `typed` as.
    pub fn id_of_form(&self, typed: &str) -> Option<usize> {
        self.id(&self.speller.as_ref()?.counted_as(typed.trim()))
    }

    /// Up to three labels that are a slip or two away from `typed`, closest and then earliest first.
    /// The closest of all only add a prefix or a tag to it, as `/c/en/cat` and `cat_NOUN` do.
    pub fn near(&self, typed: &str) -> Vec<&str> {
        let typed = normalise(typed.trim(), true);
        let most = (typed.chars().count() / 3).min(2);
        let is_worth_trying = |label: &&str| most > 0 && label.len().abs_diff(typed.len()) <= most;
        let mut by_slips = [Vec::new(), Vec::new(), Vec::new()];
        let is_wrapped = |label: &&str| {
            let is_tag = |tag: &str| tag.len() > 1 && tag.bytes().all(|byte| byte.is_ascii_uppercase());
            let tag = label.strip_prefix(&typed).and_then(|rest| rest.strip_prefix(['_', '|']));
            tag.is_some_and(is_tag) || label.strip_suffix(&typed).is_some_and(|rest| rest.ends_with('/'))
        };
        by_slips[0].extend(self.iter().filter(is_wrapped).take(3));
        for label in self.iter().take(100_000).filter(is_worth_trying) {
            let slips = strsim::osa_distance(&label.to_ascii_lowercase(), &typed);
            if slips <= most {
                by_slips[slips].push(label);
            }
        }
        by_slips.into_iter().flatten().take(3).collect()
    }

    /// The number of `label`, which is added if it is new.
    pub fn intern(&mut self, label: &str) -> usize {
        self.id(label).unwrap_or_else(|| {
            let id = self.len();
            self.joined.push_str(label);
            self.ends.push(self.joined.len() as u32);
            self.ids.insert_unique(hash(label), id as u32, |&id| {
                hash(slice(&self.joined, &self.ends, id as usize))
            });
            id
        })
    }

    /// The chosen labels, renumbered in the order given.
    pub fn select(&self, ids: &[usize]) -> Self {
        ids.iter().map(|&id| self.get(id)).collect::<Self>().spelt_like(self)
    }

    /// These labels, as words of the same text as `other`.
    pub fn spelt_like(self, other: &Self) -> Self {
        Self { speller: other.speller.clone(), ..self }
    }
}

fn same_when_folded(label: &str, folded: &str) -> bool {
    if label.is_ascii() && !label.contains(' ') {
        label.eq_ignore_ascii_case(folded)
    } else {
        normalise(label, true) == folded
    }
}

impl<S: AsRef<str>> FromIterator<S> for Labels {
    fn from_iter<I: IntoIterator<Item = S>>(labels: I) -> Self {
        let mut all = Self::default();
        for label in labels {
            all.intern(label.as_ref());
        }
        all
    }
}

impl Footprint for Labels {
    fn bytes(&self) -> usize {
        self.joined.len() + 12 * self.len()
    }
}
