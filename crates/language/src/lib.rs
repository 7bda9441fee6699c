//! What the engine asks of a language, by its ISO 639-1 code. Lists cross as text with a word on each line.

mod detect;

use snowball_stemmers_rs::{Algorithm, Stemmer};
use wasm_bindgen::prelude::*;

pub use detect::detect;

/// NLTK's list, which holds little but grammar, or else that of Stopwords ISO.
fn stop_list(code: &str) -> &'static [&'static str] {
    stop_words::lookup(if matches!(code, "nb" | "nn") { "no" } else { code }).unwrap_or_default()
}

#[wasm_bindgen(js_name = stopWords)]
pub fn stop_words(code: &str) -> String {
    // Some of the commonest words, which NLTK's lists lack.
    let lacked: &[&str] = match code {
        "fr" => &[
            "a", "cet", "cette", "ceci", "cela", "comme", "dont", "elles", "leurs", "où", "si", "avoir",
            "être",
        ],
        "tr" => &["ben", "bir", "sen", "onlar", "kadar", "değil", "olan", "olarak"],
        _ => &[],
    };
    [stop_list(code), lacked].concat().join("\n")
}

/// Nothing if Snowball has no stemmer for the language. The words are in lower case.
#[wasm_bindgen]
pub fn stems(code: &str, words: &str) -> Option<String> {
    let stemmer = Stemmer::create(algorithm(code)?);
    Some(words.split('\n').map(|word| stemmer.stem(word)).collect::<Vec<_>>().join("\n"))
}

fn algorithm(code: &str) -> Option<Algorithm> {
    Some(match code {
        "ar" => Algorithm::Arabic,
        "ca" => Algorithm::Catalan,
        "cs" => Algorithm::Czech,
        "da" => Algorithm::Danish,
        "de" => Algorithm::German,
        "el" => Algorithm::Greek,
        "en" => Algorithm::English,
        "eo" => Algorithm::Esperanto,
        "es" => Algorithm::Spanish,
        "et" => Algorithm::Estonian,
        "eu" => Algorithm::Basque,
        "fa" => Algorithm::Persian,
        "fi" => Algorithm::Finnish,
        "fr" => Algorithm::French,
        "ga" => Algorithm::Irish,
        "hi" => Algorithm::Hindi,
        "hu" => Algorithm::Hungarian,
        "hy" => Algorithm::Armenian,
        "id" => Algorithm::Indonesian,
        "it" => Algorithm::Italian,
        "lt" => Algorithm::Lithuanian,
        "nb" | "nn" | "no" => Algorithm::Norwegian,
        "ne" => Algorithm::Nepali,
        "nl" => Algorithm::Dutch,
        "pl" => Algorithm::Polish,
        "pt" => Algorithm::Portuguese,
        "ro" => Algorithm::Romanian,
        "ru" => Algorithm::Russian,
        "sr" => Algorithm::Serbian,
        "st" => Algorithm::Sesotho,
        "sv" => Algorithm::Swedish,
        "ta" => Algorithm::Tamil,
        "tr" => Algorithm::Turkish,
        "uk" => Algorithm::Ukrainian,
        "yi" => Algorithm::Yiddish,
        _ => return None,
    })
}
