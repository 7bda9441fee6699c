//! Text as tokens, and tokens as readable pieces of words, in one notation for every kind of tokenizer.

use std::ops::Range;

use tokenizers::pipeline::Model;
use tokenizers::{DecodeOptions, EncodeOptions, Tokenizer};
use unicode_segmentation::UnicodeSegmentation;

use crate::fault::{Result, bad_model, damaged};

/// How WordPiece marks a piece that continues a word.
const CONTINUES: &str = "##";
/// How byte pairs and SentencePiece write a space.
const SPACES: [char; 2] = ['Ġ', '▁'];
/// The label of a token that is only a space.
pub const BLANK: &str = "␣";

pub struct Splitter(Tokenizer);

/// One token, or the few that share a character's bytes.
pub struct Piece {
    pub label: String,
    pub tokens: Range<usize>,
}

pub struct Word {
    pub pieces: Vec<Piece>,
    pub tokens: Range<usize>,
    pub spelling: String,
}

impl Word {
    pub fn empty(at: usize) -> Self {
        Self { pieces: Vec::new(), tokens: at..at, spelling: String::new() }
    }

    /// Without a token that is only the space before it, which says nothing of the word.
    pub fn own_tokens(&self) -> Range<usize> {
        match &*self.pieces {
            [first, _, ..] if first.label == BLANK => first.tokens.end..self.tokens.end,
            _ => self.tokens.clone(),
        }
    }

    pub fn append(&mut self, next: Word) {
        self.tokens.end = next.tokens.end;
        self.spelling += &next.spelling;
        self.pieces.extend(next.pieces);
    }

    fn push(&mut self, text: &str, tokens: Range<usize>) {
        let label = match text {
            "" => BLANK.into(),
            _ if self.pieces.is_empty() => text.into(),
            _ => format!("{CONTINUES}{text}"),
        };
        self.tokens.end = tokens.end;
        self.spelling += text;
        self.pieces.push(Piece { label, tokens });
    }

    /// As in BERT, punctuation and ideographs are words of their own.
    fn goes_on_with(&self, text: &str) -> bool {
        let is_mark = |character: char| character.is_ascii_punctuation() || character == '’';
        let joined = format!("{}{text}", self.spelling);
        let is_split = joined.split_word_bound_indices().any(|(at, _)| at == self.spelling.len());
        self.spelling.is_empty()
            || !(is_split || text.starts_with(is_mark) || self.spelling.ends_with(is_mark))
    }
}

impl Splitter {
    pub fn new(json: &[u8]) -> Result<Self> {
        tokenizers::from_bytes(json).map(Self).map_err(|error| damaged("tokenizer.json", error))
    }

    pub fn vocabulary(&self) -> usize {
        self.0.get_vocab_size(false)
    }

    pub fn marked_ids(&self, text: &str) -> Result<Vec<u32>> {
        self.encode(text, EncodeOptions::default())
    }

    pub fn bare_ids(&self, text: &str) -> Result<Vec<u32>> {
        self.encode(text, EncodeOptions::no_specials())
    }

    fn encode(&self, text: &str, options: EncodeOptions) -> Result<Vec<u32>> {
        // Users' text stays text, even if it spells [SEP].
        let options = options.without_padding().without_truncation().with_encode_special_tokens(true);
        // To byte pairs a stray space is a token, and one at the end spoils every guess at the next word.
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let encoded = self.0.encode(text.as_str(), &options).wait();
        Ok(encoded.map_err(|error| bad_model(format!("The tokenizer failed ({error}).")))?[0].ids().into())
    }

    /// As the vocabulary has it.
    fn token(&self, id: u32) -> String {
        self.0.id_to_token(id).unwrap_or_default()
    }

    pub fn is_unknown(&self, id: u32) -> bool {
        matches!(&*self.token(id), "[UNK]" | "<unk>")
    }

    pub fn text(&self, ids: &[u32]) -> String {
        self.0.decode(ids, &DecodeOptions::keep_specials()).unwrap_or_default()
    }

    /// The start or the end, as a word.
    pub fn mark(&self, ids: &[u32], at: usize) -> Word {
        let mut word = Word::empty(at);
        ids.get(at).into_iter().for_each(|&id| word.push(&self.token(id), at..at + 1));
        word
    }

    /// The words among `ids[within]`.
    pub fn words(&self, ids: &[u32], within: Range<usize>) -> Vec<Word> {
        let mut words = Vec::<Word>::new();
        let mut at = within.start;
        while at < within.end {
            let (text, count, continues) = self.first_piece(&ids[at..within.end], words.last());
            if !continues || words.is_empty() {
                words.push(Word::empty(at));
            }
            words.last_mut().expect("a word has begun").push(&text, at..at + count);
            at += count;
        }
        words
    }

    /// Its text, how many tokens it takes, and whether it continues the word `before`.
    fn first_piece(&self, ids: &[u32], before: Option<&Word>) -> (String, usize, bool) {
        let token = self.token(ids[0]);
        if matches!(self.0.get_model(), Model::WordPiece(_)) {
            return match token.strip_prefix(CONTINUES) {
                Some(rest) => (rest.into(), 1, true),
                None => (token, 1, false),
            };
        }
        let is_whole = |&count: &usize| !self.text(&ids[..count]).ends_with(char::REPLACEMENT_CHARACTER);
        let unspaced = ids[1..].iter().take_while(|&&id| !self.token(id).starts_with(SPACES)).count();
        let count = (1..=1 + unspaced).find(is_whole).unwrap_or(1);
        let text = self.text(&ids[..count]).trim().to_owned();
        let continues = !token.starts_with(SPACES) && before.is_some_and(|word| word.goes_on_with(&text));
        (text, count, continues)
    }
}
