//! What a vocabulary knows of its language: which words are grammar, and which forms count as one word.
//!
//! Forms are merged once for each distinct spelling, after the text has been read. A merged word goes by its lemma,
//! or else by its commonest form, so a stem is only ever a key.

use std::fmt::{self, Debug};
use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::fast::FixedState;

use super::{Language, LanguageTables, Reading, StopWords, Tokens};
use crate::labels::Speller;
use crate::{Labels, Pace, Task};

const WORDS_AT_ONCE: usize = 2048;

/// The user's own list. Each item is a lemma and then its forms, with spaces between.
#[derive(Clone, Default, PartialEq)]
pub struct Lemmas(pub Rc<Vec<String>>);

/// As it stands in the cache's keys, for which the list itself may be megabytes too long.
impl Debug for Lemmas {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        FixedState::default().hash_one(&self.0).fmt(out)
    }
}

/// Strings that each lead to a label.
#[derive(Default)]
struct Mapping {
    from: Labels,
    to: Labels,
    ids: Vec<u32>,
}

impl Mapping {
    /// The first that is said of `from` stands.
    fn add(&mut self, from: &str, to: &str) {
        if self.from.intern(from) == self.ids.len() {
            self.ids.push(self.to.intern(to) as u32);
        }
    }

    fn get(&self, from: &str) -> Option<&str> {
        Some(self.to.get(self.ids[self.from.id(from)?] as usize))
    }
}

pub struct Lexicon {
    reading: Reading,
    /// The language's stop list, in lower case.
    pub(super) function_words: Labels,
    /// Stop words that will be removed. They take no other word with them, as “does” would “doe”.
    unmerged: Labels,
    lemmas: Mapping,
    stemmer: Option<Rc<dyn LanguageTables>>,
    /// From a stem, and from each form in the text, to its word.
    by_stem: Mapping,
    by_form: Mapping,
    form_counts: Vec<u32>,
}

impl Lexicon {
    /// Without `tables`, the function words are English's.
    pub fn new(reading: Reading, tables: Option<&dyn LanguageTables>) -> Self {
        let language = reading.language.or_english();
        let function_words = match tables.filter(|_| language != Language::ENGLISH) {
            None => StopWords::english(),
            Some(tables) => {
                let mut words = Labels::default();
                for word in tables.stop_words(language.0).split_whitespace() {
                    words.intern(&reading.fold(word));
                }
                for short in language.elided().split_whitespace() {
                    words.intern(&[short, "'"].concat());
                }
                words
            }
        };
        Self {
            reading,
            function_words,
            unmerged: Labels::default(),
            lemmas: Mapping::default(),
            stemmer: None,
            by_stem: Mapping::default(),
            by_form: Mapping::default(),
            form_counts: Vec::new(),
        }
    }

    /// Merges forms by the lemmas, and then by the stemmer if the language has one.
    pub fn merge_by(
        &mut self,
        lemmas: &Lemmas,
        stemmer: Option<Rc<dyn LanguageTables>>,
        removed: &StopWords,
    ) {
        self.stemmer =
            stemmer.filter(|tables| tables.stems(self.reading.language.or_english().0, "").is_some());
        for item in lemmas.0.iter() {
            let mut lemma = None;
            for word in item.split_whitespace().map(|word| self.reading.spell(word)) {
                match &lemma {
                    None => lemma = Some(word),
                    Some(lemma) => self.lemmas.add(&word, lemma),
                }
            }
        }
        match removed {
            StopWords::English => self.unmerged = StopWords::english(),
            StopWords::Language => self.unmerged = self.function_words.clone(),
            StopWords::None | StopWords::List(_) => {}
        }
    }

    pub fn has_stemmer(&self) -> bool {
        self.stemmer.is_some()
    }

    pub fn has_stop_list(&self) -> bool {
        !self.function_words.is_empty()
    }

    /// How many distinct forms the text had before they were merged; 0 if it was not to be merged.
    pub fn form_count(&self) -> usize {
        self.form_counts.len()
    }

    /// The forms that count as `word`, with their counts in the whole text, in order of appearance.
    pub fn forms_of(&self, word: &str) -> impl Iterator<Item = (&str, u32)> {
        let Mapping { from, to, ids } = &self.by_form;
        let id = to.id(word);
        (0..ids.len())
            .filter(move |&at| Some(ids[at] as usize) == id)
            .map(|at| (from.get(at), self.form_counts[at]))
    }

    /// Each form in the text, and the word that it counts as.
    pub(super) fn forms(&self) -> impl Iterator<Item = (&str, &str)> {
        let Mapping { from, to, ids } = &self.by_form;
        from.iter().zip(ids.iter().map(|&id| to.get(id as usize)))
    }

    fn is_unmerged(&self, word: &str) -> bool {
        !self.unmerged.is_empty() && self.unmerged.id(&self.reading.fold(word)).is_some()
    }

    fn lemma<'a>(&'a self, form: &'a str) -> &'a str {
        let listed = self.lemmas.get(form).or_else(|| self.lemmas.get(&self.reading.fold(form)));
        listed.filter(|_| !self.is_unmerged(form)).unwrap_or(form)
    }

    /// For each word, what it has in common with those that it is merged with.
    fn stems(&self, words: &[&str], found: &mut dyn FnMut(&str)) {
        let folded: Vec<String> = words.iter().map(|word| self.reading.fold(word)).collect();
        let code = self.reading.language.or_english().0;
        let stems = self.stemmer.as_ref().and_then(|tables| tables.stems(code, &folded.join("\n")));
        let mut stems = stems.as_deref().unwrap_or("").split('\n');
        for (&word, folded) in words.iter().zip(&folded) {
            let key = match stems.next().filter(|stem| !stem.is_empty() && !self.is_unmerged(word)) {
                None => ["=", word],
                Some(stem) if word == folded => ["a", stem],
                // Where capitals count, Whales goes with Whale, and WHALES with WHALE.
                Some(stem) if word.chars().skip(1).any(char::is_uppercase) => ["A", stem],
                Some(stem) => ["^", stem],
            };
            found(&key.concat());
        }
    }

    /// Decides which word each of a text's forms counts as.
    async fn learn(&mut self, forms: &Labels, counts: &[u32], pace: &Pace) {
        let mut lemmas = Labels::default();
        let mut stems = Labels::default();
        let mut lemma_of_form = Vec::new();
        let mut stem_of_lemma = Vec::new();
        let mut totals = vec![0; forms.len()];
        for start in (0..forms.len()).step_by(WORDS_AT_ONCE) {
            let mut new = Vec::new();
            for (form, &count) in counts.iter().enumerate().skip(start).take(WORDS_AT_ONCE) {
                let (lemma, known) = (self.lemma(forms.get(form)), lemmas.len());
                let id = lemmas.intern(lemma);
                new.extend((id == known).then_some(lemma));
                lemma_of_form.push(id);
                totals[id] += count;
            }
            self.stems(&new, &mut |stem| stem_of_lemma.push(stems.intern(stem)));
            pace.report(Task::Filter, start, forms.len()).await;
        }
        // Of equally common forms, the first in the text.
        let mut commonest = Vec::new();
        for (lemma, &stem) in stem_of_lemma.iter().enumerate() {
            match commonest.get_mut(stem) {
                None => commonest.push(lemma),
                Some(best) if totals[lemma] > totals[*best] => *best = lemma,
                Some(_) => {}
            }
        }
        for (form, &lemma) in lemma_of_form.iter().enumerate() {
            let stem = stem_of_lemma[lemma];
            self.by_stem.add(stems.get(stem), lemmas.get(commonest[stem]));
            self.by_form.add(forms.get(form), lemmas.get(commonest[stem]));
            if form % (8 * WORDS_AT_ONCE) == 0 {
                pace.breathe().await;
            }
        }
        self.form_counts = counts.into();
    }

    pub(super) fn bytes(&self) -> usize {
        100 * (self.form_count() + self.lemmas.ids.len())
    }
}

impl Speller for Lexicon {
    fn counted_as(&self, mut typed: &str) -> String {
        while !self.reading.at_spaces
            && let Some(length) = self.reading.language.elision(typed)
        {
            typed = &typed[length..];
        }
        let form = self.reading.spell(typed);
        let mut word = self.by_form.get(&form);
        if word.is_none() && self.form_count() > 0 {
            self.stems(&[self.lemma(&form)], &mut |stem| word = self.by_stem.get(stem));
        }
        word.unwrap_or(&form).into()
    }

    fn is_function_word(&self, word: &str) -> bool {
        self.function_words.id(&self.reading.fold(word)).is_some()
    }
}

impl Tokens {
    /// Merges the forms that `lexicon` says are one word, and lets any of them find it.
    pub async fn with_lexicon(self, mut lexicon: Lexicon, pace: &Pace) -> Self {
        if lexicon.has_stemmer() || !lexicon.lemmas.ids.is_empty() {
            lexicon.learn(&self.types, &self.counts, pace).await;
        }
        self.counted_by(Rc::new(lexicon), pace).await
    }

    /// Counts each form as the text that `lexicon` belongs to does.
    pub async fn counted_by(mut self, lexicon: Rc<Lexicon>, pace: &Pace) -> Self {
        if lexicon.form_count() > 0 {
            let mut words = Labels::default();
            let mut word_of_form = Vec::new();
            for form in 0..self.types.len() {
                word_of_form.push(words.intern(&lexicon.counted_as(self.types.get(form))) as u32);
                if form % (8 * WORDS_AT_ONCE) == 0 {
                    pace.breathe().await;
                }
            }
            for chunk in self.stream.chunks_mut(1 << 18) {
                renumber(chunk, &word_of_form);
                pace.breathe().await;
            }
            self.types = words;
            self.count(pace).await;
        }
        self.types.speller = Some(lexicon.clone());
        Self { lexicon: Some(lexicon), ..self }
    }
}

#[inline(never)]
fn renumber(ids: &mut [u32], new: &[u32]) {
    ids.iter_mut().for_each(|id| *id = new[*id as usize]);
}
