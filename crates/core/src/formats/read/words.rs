//! The words of a vector file: decoding them, and keeping the first of each.

use std::rc::Rc;

use crate::space::Dense;
use crate::{Error, Labels, Result};

pub struct Imported {
    pub vectors: Rc<Dense>,
    /// What was repaired or left out.
    pub notes: Vec<String>,
}

impl Imported {
    /// Each number is its code times its row's scale.
    pub fn from_bytes(words: &[String], scales: &[f32], codes: &[i8]) -> Self {
        let dimensions = codes.len() / words.len();
        let mut numbers = Vec::with_capacity(codes.len());
        for (row, scale) in codes.chunks(dimensions).zip(scales) {
            numbers.extend(row.iter().map(|&code| f32::from(code) * scale));
        }
        Self::new(words, dimensions, numbers, Vec::new())
    }

    pub fn new(words: &[String], dimensions: usize, mut numbers: Vec<f32>, mut notes: Vec<String>) -> Self {
        let mut labels = Labels::default();
        let mut repeated = Vec::new();
        for (row, word) in words.iter().enumerate() {
            let next = labels.len();
            if labels.intern(word) != next {
                repeated.push(word);
            } else if next < row {
                numbers.copy_within(row * dimensions..(row + 1) * dimensions, next * dimensions);
            }
        }
        numbers.truncate(labels.len() * dimensions);
        numbers.shrink_to_fit();
        notes.extend(repeated.first().map(|word| match repeated.len() {
            1 => format!("“{word}” is in the file twice. The duplicate was left out, and the first kept."),
            count => format!(
                "{count} rows are duplicates of an earlier word, such as “{word}”. The first was kept."
            ),
        }));
        Self { vectors: Rc::new(Dense::new(Rc::new(labels), dimensions, numbers)), notes }
    }
}

/// The word without its last character, if word2vec's limit on length cut that in two.
fn repaired(word: &[u8]) -> Option<&str> {
    let error = str::from_utf8(word).err().filter(|error| error.error_len().is_none())?;
    let (whole, cut) = word.split_at(error.valid_up_to());
    // A lone byte like this after plain letters is an é or an ó in an older encoding.
    let is_accented_letter = matches!(cut, [0xe0..=0xff]) && whole.is_ascii();
    str::from_utf8(whole).ok().filter(|_| !is_accented_letter)
}

/// The words, and a note if any was repaired.
pub fn decode(
    joined: &[u8],
    is_binary: bool,
    decode: impl Fn(&[u8]) -> Option<String>,
) -> Result<(Vec<String>, Vec<String>)> {
    let words = || joined.split(|&byte| byte == b'\n');
    let broken: Vec<&[u8]> = words().filter(|word| str::from_utf8(word).is_err()).collect();
    let sound = words().filter(|word| !word.is_ascii()).count() - broken.len();
    if !is_binary && broken.iter().filter(|word| repaired(word).is_none()).count() > sound {
        let unreadable =
            || Error::BadVectors("The words are in no one encoding. Save the file as UTF-8.".into());
        return Ok((
            decode(joined).ok_or_else(unreadable)?.split('\n').map(String::from).collect(),
            Vec::new(),
        ));
    }
    let text = |word: &[u8]| String::from_utf8_lossy(word).into_owned();
    let note = broken.first().map(|word| {
        let count =
            if broken.len() == 1 { "1 word was".into() } else { format!("{} words were", broken.len()) };
        format!("{count} cut in the middle of a character, and repaired with �, as in “{}”.", text(word))
    });
    Ok((words().map(text).collect(), Vec::from_iter(note)))
}
