//! Unicode forms that count as the same word.

use std::sync::OnceLock;

/// The one spelling under which a word is counted and looked up.
pub fn normalise(word: &str, lowercase: bool) -> String {
    if word.is_ascii() && !word.contains(' ') {
        return if lowercase { word.to_ascii_lowercase() } else { word.to_owned() };
    }
    // NFKC takes the vowel am of Thai and of Lao apart, into a spelling that nobody writes.
    let plain: String = compose(&word.replace(is_invisible, ""))
        .replace("\u{e4d}\u{e32}", "\u{e33}")
        .replace("\u{ecd}\u{eb2}", "\u{eb3}")
        .chars()
        .map(|c| match c {
            '’' | '‘' | 'ʼ' => '\'',
            // A few ligatures expand to several words, and a word never holds a space.
            ' ' => '_',
            other => other,
        })
        .collect();
    // İ lower-cases to i with a second dot above.
    if lowercase { plain.to_lowercase().replace("i\u{307}", "i") } else { plain }
}

/// Unicode's compatibility composition, NFKC.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn compose(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn compose(text: &str) -> String {
    if text.is_ascii() { text.into() } else { HOST_NFKC.get().expect("the host has lent its NFKC")(text) }
}

/// A WebAssembly module sets this as it starts. Its host has Unicode's tables already, and they would be a
/// fifth of the download.
pub static HOST_NFKC: OnceLock<fn(&str) -> String> = OnceLock::new();

/// Soft hyphens, direction marks and the like. Joiners stay: they change how Persian and Hindi are spelt.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}
