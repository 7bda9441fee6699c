//! A text's language, and the rules of it that need no tables.

use super::{File, Reading, is_function_word};
use crate::Footprint;

/// The detector, stop lists and stemmers, which the host loads on demand. Lists have a word on each line.
pub trait LanguageTables {
    fn detect(&self, text: &str) -> Option<String>;
    /// Empty if the language has no list.
    fn stop_words(&self, code: &str) -> String;
    /// Nothing if the language has no stemmer.
    fn stems(&self, code: &str, words: &str) -> Option<String>;
}

/// One of [`Language::NAMES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language(pub &'static str);

const STRETCHES: usize = 12;
const STRETCH_BYTES: usize = 600;
/// Of words in English prose, 35 to 55 in 100 are function words. Other languages share fewer than 15.
const ENGLISH_PERCENT: usize = 30;
const FEWEST_WORDS: usize = 4;

impl Language {
    pub const AUTO: Self = Self("auto");
    /// No language's rules. English stands in where a stop list or a stemmer is wanted.
    pub const NONE: Self = Self("none");
    pub const ENGLISH: Self = Self("en");
    /// Those two, and ISO 639-1.
    pub const NAMES: &str = "auto none \
        aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv \
        dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie \
        ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv \
        mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm \
        rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts \
        tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu";

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.split(' ').find(|&known| known == name).map(Self)
    }

    pub fn or_english(self) -> Self {
        if self == Self::NONE || self == Self::AUTO { Self::ENGLISH } else { self }
    }

    /// The language of these files, or nothing if only the missing detector could tell.
    pub fn of(files: &[File], tables: Option<&dyn LanguageTables>) -> Option<Self> {
        let sample = sample(files);
        let words = Reading::PLAIN.words(&sample);
        let english = words.iter().filter(|word| word.len() > 1 && is_function_word(word)).count();
        if english >= 3 && 100 * english >= ENGLISH_PERCENT * words.len() {
            return Some(Self::ENGLISH);
        }
        if words.len() < FEWEST_WORDS && sample.is_ascii() {
            return Some(Self::NONE);
        }
        Some(tables?.detect(&sample).and_then(|code| Self::named(&code)).unwrap_or(Self::NONE))
    }

    /// Whether I is the capital of ı, and İ that of i.
    pub(super) fn has_dotless_i(self) -> bool {
        matches!(self.0, "tr" | "az")
    }

    /// The short words that lose their vowel to the next, as in l'eau.
    pub(super) fn elided(self) -> &'static str {
        match self.0 {
            "fr" => "c d j l m n s t qu jusqu lorsqu puisqu quoiqu",
            "ca" => "d l m n s t",
            "it" => {
                "c d l m n s t v un gl all dall dell nell sull coll agl dagl degl negl sugl quell quest anch com \
                 cos dov senz tutt nessun ciascun quant"
            }
            _ => "",
        }
    }

    /// Whether its words are split and spelt as they are with no language.
    pub fn is_plain(self) -> bool {
        !self.has_dotless_i() && self.elided().is_empty()
    }

    /// The bytes of the elided word that `word` begins with, and of its apostrophe.
    pub(super) fn elision(self, word: &str) -> Option<usize> {
        let (at, mark) = word.char_indices().find(|(_, c)| matches!(c, '\'' | '’' | '‘' | 'ʼ'))?;
        let end = at + mark.len_utf8();
        let is_elided = |short: &str| at > 0 && short.eq_ignore_ascii_case(&word[..at]);
        (end < word.len() && self.elided().split(' ').any(is_elided)).then_some(end)
    }
}

/// A short text whole, and of a long one some stretches, evenly spread.
fn sample(files: &[File]) -> String {
    let total: usize = files.iter().map(|file| file.text.len()).sum();
    let step = (total / STRETCHES).max(STRETCH_BYTES);
    let mut sample = String::new();
    // In bytes from the first file's start. A stretch may run over several files.
    let mut start = 0;
    for File { text, .. } in files {
        for stretch in start / step..=(start + text.len()) / step {
            let edge = |at: usize| text.floor_char_boundary(at.saturating_sub(start));
            let part = &text[edge(stretch * step)..edge(stretch * step + STRETCH_BYTES)];
            sample += part;
            if !part.is_empty() && (step > STRETCH_BYTES || text.ends_with(part)) {
                sample.push('\n');
            }
        }
        start += text.len();
    }
    sample
}

impl Footprint for Option<Language> {
    fn bytes(&self) -> usize {
        0
    }
}
