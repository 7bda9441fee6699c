//! What is searched for: words in a row, in which `*` stands for any characters and `?` for one.
//!
//! A plain word finds all that is counted as that word, in any form. A wildcard goes by spelling alone.

use std::ops::Range;

use super::lines::Spelling;
use crate::text::{Reading, Tokens};
use crate::{Error, Result};

const WILDCARDS: [char; 2] = ['*', '?'];
const MOST_WORDS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    No,
    Yes,
    /// Only some of the forms that were merged into this type fit.
    InSomeForms,
}

pub(super) struct Word {
    pub text: String,
    pub is_wild: bool,
    /// For each type.
    pub fits: Vec<Fit>,
}

pub struct Pattern {
    pub(super) words: Vec<Word>,
}

impl Pattern {
    /// Splits and spells `typed` as the text was. `has_phrases` says that pairs were joined there, as `new_york`.
    pub fn read(typed: &str, tokens: &Tokens, has_phrases: bool) -> Result<Self> {
        let Tokens { types, reading, .. } = tokens;
        let id_of = |word: &str| types.id(word).or_else(|| types.id_of_form(word));
        let mut words = Vec::<String>::new();
        for part in typed.split_whitespace() {
            let whole = reading.spell(part);
            // Out of its sentence, a word might be split otherwise.
            for word in if types.id(&whole).is_some() { vec![whole] } else { split(part, *reading) } {
                let joined = words.last().filter(|_| has_phrases).map(|last| [last, "_", &word].concat());
                let phrase = joined.filter(|joined| id_of(joined).is_some());
                words.truncate(words.len() - usize::from(phrase.is_some()));
                words.push(phrase.unwrap_or(word));
            }
        }
        if words.is_empty() || words.len() > MOST_WORDS {
            let reason = "A search needs from 1 to 20 words, and punctuation is not searched. \
                          Type a word, a phrase, or a wildcard such as whal*.";
            return Err(Error::Setting(reason.into()));
        }
        let is_phrase = words.len() > 1;
        let mut pattern = Self { words: Vec::new() };
        for text in words {
            // A text that is split at spaces may have these marks in its words.
            let is_wild =
                text.contains(WILDCARDS) && (types.id(&text).is_none() || (is_phrase && text == "*"));
            let mut fits = vec![Fit::No; types.len()];
            if is_wild {
                mark_spellings(&text, tokens, &mut fits);
            } else if let Some(id) = id_of(&text) {
                fits[id] = Fit::Yes;
            }
            pattern.words.push(Word { text, is_wild, fits });
        }
        Ok(pattern)
    }

    /// The place of the word that the fewest tokens may fit, and how many may.
    pub(super) fn rarest(&self, tokens: &Tokens) -> (usize, usize) {
        let mut rarest = (0, usize::MAX);
        for (at, word) in self.words.iter().enumerate() {
            let fitting = word.fits.iter().zip(&tokens.counts).filter(|(fit, _)| **fit != Fit::No);
            let uses = fitting.map(|(_, &count)| count as usize).sum();
            if uses < rarest.1 {
                rarest = (at, uses);
            }
        }
        rarest
    }

    #[inline]
    pub(super) fn is_at(&self, start: usize, spelling: &mut Spelling) -> bool {
        let tokens = spelling.tokens;
        self.words.iter().zip(start..).all(|(word, token)| match word.fits[tokens.stream[token] as usize] {
            Fit::InSomeForms => is_spelt_like(&word.text, &tokens.reading.spell(spelling.written(token))),
            fit => fit == Fit::Yes,
        })
    }
}

/// The words of a text without spaces, where a wildcard counts as a letter.
fn split(part: &str, reading: Reading) -> Vec<String> {
    let lettered: String = part.chars().map(|c| if WILDCARDS.contains(&c) { 'x' } else { c }).collect();
    let mut words = Vec::<Range<usize>>::new();
    reading.scan(&lettered, &mut |word| {
        let (before, after) = part.split_at(word.start);
        // Chinese would part from that letter, but a wildcard takes the script of its word.
        let holds_on = before.ends_with(WILDCARDS)
            || (after.starts_with(WILDCARDS) && before.ends_with(char::is_alphanumeric));
        match words.last_mut() {
            Some(last) if last.end == word.start && holds_on => last.end = word.end,
            _ => words.push(word),
        }
    });
    words.into_iter().map(|word| reading.spell(&part[word])).collect()
}

fn mark_spellings(wildcard: &str, tokens: &Tokens, fits: &mut [Fit]) {
    let fit_of = |form: &str| if is_spelt_like(wildcard, form) { Fit::Yes } else { Fit::No };
    let Some(lexicon) = tokens.lexicon.as_ref().filter(|lexicon| lexicon.form_count() > 0) else {
        return fits.iter_mut().zip(tokens.types.iter()).for_each(|(fit, word)| *fit = fit_of(word));
    };
    let mut is_seen = vec![false; fits.len()];
    for (form, word) in lexicon.forms() {
        let Some(id) = tokens.types.id(word) else { continue };
        let (fit, is_first) = (fit_of(form), !std::mem::replace(&mut is_seen[id], true));
        fits[id] = if is_first || fits[id] == fit { fit } else { Fit::InSomeForms };
    }
}

fn is_spelt_like(wildcard: &str, word: &str) -> bool {
    // Greek writes a sigma otherwise at the end of a word, where a wildcard's need not be.
    let letter = |c: char| if c == 'ς' { 'σ' } else { c };
    let (mut wanted, mut letters) = (wildcard.chars(), word.chars());
    let mut last_star = None;
    loop {
        let next = wanted.next();
        if next == Some('*') {
            if wanted.as_str().is_empty() {
                return true;
            }
            last_star = Some((wanted.clone(), letters.clone()));
            continue;
        }
        match (next, letters.next()) {
            (None, None) => return true,
            (Some(a), Some(b)) if a == '?' || letter(a) == letter(b) => continue,
            _ => {}
        }
        // The last star takes one more letter.
        let Some((after, rest)) = &mut last_star else { return false };
        if rest.next().is_none() {
            return false;
        }
        (wanted, letters) = (after.clone(), rest.clone());
    }
}
