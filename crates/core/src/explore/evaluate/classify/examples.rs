//! Which documents can be learnt from, what is to be predicted of each, and its fold.

use super::super::{FOLDS, Sampled, Standing};
use crate::ranking::descending;
use crate::text::{Corpus, Grouping, Groups};
use crate::{Error, Result, Shuffler};

/// Each group costs a regression.
const MOST_GROUPS: usize = 20;
/// Two folds are set aside at once, and some of the group must be left to learn from.
const FEWEST_UNITS: usize = 3;
/// A column is one of numbers if this share of its filled cells are. The others count as empty.
const NUMERIC_SHARE: f64 = 0.8;

/// What is asked. A choice that is absent is made from the labels.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub as_numbers: Option<bool>,
    /// Every group counts the same, however few documents it has.
    pub balanced: Option<bool>,
    /// Documents stay in one fold if they share a value of this field, or a file. Any other name parts them.
    pub together: String,
    pub seed: u32,
}

#[derive(Clone, Copy)]
pub struct Example {
    pub document: usize,
    /// Its rating, or its group's place in [`Examples::groups`].
    pub target: f64,
    pub fold: usize,
}

#[derive(Default)]
pub struct Examples {
    pub all: Vec<Example>,
    /// Of [`Groups`], largest first. Empty for ratings.
    pub groups: Vec<usize>,
    pub is_balanced: bool,
    pub could_be_numbers: bool,
    /// How many files, or values of the field that keeps documents together, were dealt into the folds.
    pub unit_count: usize,
    /// The documents with no label, with no counted word, and in a group that is too small.
    pub left_out: [usize; 3],
    pub(super) fold_sizes: [f64; FOLDS],
    units: Vec<usize>,
}

impl Examples {
    pub fn new(corpus: &Corpus, groups: &Groups, question: &Question) -> Result<Self> {
        let mut examples = Self::default();
        let mut targets: Vec<Option<f64>> = groups.names.iter().map(number).collect();
        let (mut numeric, mut labelled) = (0.0, 0.0);
        for (size, target) in groups.sizes.iter().zip(&targets) {
            labelled += size.documents as f64;
            numeric += target.map_or(0.0, |_| size.documents as f64);
        }
        examples.could_be_numbers = numeric > 0.0 && numeric >= NUMERIC_SHARE * labelled;
        let as_numbers =
            examples.could_be_numbers && question.as_numbers.unwrap_or(targets.iter().flatten().count() > 2);

        let mut has_words = vec![false; corpus.documents.len()];
        for (at, segment) in corpus.segments.iter().enumerate() {
            has_words[segment.document as usize] |= !corpus.positions(at).is_empty();
        }
        let unit_of = |document| unit_of(corpus, groups, &question.together, document);
        if !as_numbers {
            examples.groups = large_groups(groups, &has_words, &unit_of);
            targets.fill(None);
            for (place, &group) in examples.groups.iter().enumerate() {
                targets[group] = Some(place as f64);
            }
        }
        for (document, group) in groups.of_document.iter().enumerate() {
            match group.map(|group| targets[group as usize]) {
                None => examples.left_out[0] += 1,
                _ if !has_words[document] => examples.left_out[1] += 1,
                Some(None) => examples.left_out[if as_numbers { 0 } else { 2 }] += 1,
                Some(Some(target)) => {
                    examples.all.push(Example { document, target, fold: 0 });
                    examples.units.push(unit_of(document));
                }
            }
        }
        examples.deal(question.seed);
        if examples.unit_count < FOLDS
            || examples.all.iter().all(|each| each.target == examples.all[0].target)
        {
            return Err(Error::Unsupported(
                why_too_few(groups, as_numbers, labelled as usize, examples.unit_count).into(),
            ));
        }
        let commonest = examples.all.iter().filter(|example| example.target == 0.0).count();
        let is_lopsided = 4 * commonest > 3 * examples.all.len();
        examples.is_balanced = !as_numbers && question.balanced.unwrap_or(is_lopsided);
        Ok(examples)
    }

    /// Units are shuffled, put in order of their first document's target, and dealt out like cards.
    fn deal(&mut self, seed: u32) {
        let unseen = usize::MAX;
        let mut folds = vec![unseen; self.units.iter().fold(0, |most, &unit| most.max(unit + 1))];
        let mut firsts = Vec::new();
        for (at, &unit) in self.units.iter().enumerate() {
            if std::mem::replace(&mut folds[unit], 0) == unseen {
                firsts.push(at);
            }
        }
        self.unit_count = firsts.len();
        Shuffler::new(seed.into()).draw(&mut firsts, usize::MAX);
        let targets: Vec<f64> = firsts.iter().map(|&at| self.all[at].target).collect();
        for (turn, at) in descending(&targets).into_iter().enumerate() {
            folds[self.units[firsts[at]]] = turn % FOLDS;
        }
        for (example, &unit) in self.all.iter_mut().zip(&self.units) {
            example.fold = folds[unit];
            self.fold_sizes[example.fold] += 1.0;
        }
    }

    /// What each example counts for, when those of two folds count for nothing. They add up to their number.
    pub(super) fn weights(&self, without: [usize; 2]) -> Vec<f64> {
        let mut weights: Vec<f64> =
            self.all.iter().map(|each| f64::from(!without.contains(&each.fold))).collect();
        if self.is_balanced {
            let sizes = self.sizes(without);
            let share = sizes.iter().sum::<f64>() / sizes.iter().filter(|&&size| size > 0.0).count() as f64;
            for (weight, example) in weights.iter_mut().zip(&self.all) {
                *weight *= share / sizes[example.target as usize].max(1.0);
            }
        }
        weights
    }

    fn sizes(&self, without: [usize; 2]) -> Vec<f64> {
        let mut sizes = vec![0.0; self.groups.len()];
        self.all
            .iter()
            .for_each(|each| sizes[each.target as usize] += f64::from(!without.contains(&each.fold)));
        sizes
    }

    /// The guesses of a reader who does not read: the other folds' commonest group, or their median rating.
    pub fn blind_guesses(&self) -> Vec<f64> {
        let mut usual = [0.0; FOLDS];
        for (fold, usual) in usual.iter_mut().enumerate() {
            if self.groups.is_empty() {
                let mut seen = Vec::new();
                self.all.iter().filter(|each| each.fold != fold).for_each(|each| seen.push(each.target));
                let order = descending(&seen);
                *usual = (seen[order[seen.len() / 2]] + seen[order[(seen.len() - 1) / 2]]) / 2.0;
            } else {
                *usual = descending(&self.sizes([fold; 2]))[0] as f64;
            }
        }
        self.all.iter().map(|example| usual[example.fold]).collect()
    }

    /// The share that each entrant gets right, or the mean size of its errors.
    pub fn standing(&self, mut guesses: Vec<Vec<f64>>) -> Standing {
        let are_errors = self.groups.is_empty();
        for guesses in &mut guesses {
            for (guess, Example { target, .. }) in guesses.iter_mut().zip(&self.all) {
                *guess = if are_errors { (*guess - target).abs() } else { f64::from(guess == target) };
            }
        }
        Sampled { units: &self.units, weights: &self.weights([FOLDS; 2]), are_errors }.standing(&guesses)
    }
}

/// A comma before exactly three digits parts thousands, and any other is a decimal point.
fn number(label: &str) -> Option<f64> {
    let mut plain = String::new();
    for (at, part) in label.trim().split(',').enumerate() {
        if at > 0 && part.bytes().take_while(u8::is_ascii_digit).count() != 3 {
            plain.push('.');
        }
        plain.extend(part.chars().map(|c| if c == '−' { '-' } else { c }));
    }
    fast_float2::parse(plain.as_str()).ok().filter(|number: &f64| number.abs() < 1e100)
}

fn unit_of(corpus: &Corpus, groups: &Groups, together: &str, document: usize) -> usize {
    let (tokens, file) = (&corpus.tokens, groups.files[document] as usize);
    match tokens.fields.iter().find(|field| field.name == together) {
        Some(field) => {
            field.values.id(field.of(file)).filter(|&value| value > 0).unwrap_or(field.values.len() + file)
        }
        None if together == Grouping::BY_FILE && tokens.files.len() > 1 => file,
        None => document,
    }
}

fn large_groups(groups: &Groups, has_words: &[bool], unit_of: &dyn Fn(usize) -> usize) -> Vec<usize> {
    let mut sizes = vec![0.0; groups.names.len()];
    let mut units: Vec<Vec<usize>> = vec![Vec::new(); sizes.len()];
    for (document, group) in groups.of_document.iter().enumerate() {
        let Some(group) = group.filter(|_| has_words[document]) else { continue };
        sizes[group as usize] += 1.0;
        let seen = &mut units[group as usize];
        if seen.len() < FEWEST_UNITS && !seen.contains(&unit_of(document)) {
            seen.push(unit_of(document));
        }
    }
    let mut large = descending(&sizes);
    large.retain(|&group| units[group].len() == FEWEST_UNITS);
    large.truncate(MOST_GROUPS);
    large
}

fn why_too_few(groups: &Groups, as_numbers: bool, labelled: usize, units: usize) -> &'static str {
    let large = groups.sizes.iter().filter(|size| size.documents >= FEWEST_UNITS).count();
    if groups.names.len() < 2 || (as_numbers && units >= FOLDS) {
        "These documents do not differ in their labels, so there is nothing to predict."
    } else if labelled <= FOLDS {
        "There are too few labelled documents to learn from some and test on others. It takes six, and dozens to mean much."
    } else if as_numbers || large >= 2 {
        "Documents that belong together are never parted, and that leaves too few to learn from some and test on \
         others. It takes five files or more, and three for each group."
    } else if groups.names.len() == labelled {
        "Every document has a label of its own, as with names or ids, so none can be learnt from the others."
    } else {
        "It takes two groups with three documents or more in each."
    }
}
