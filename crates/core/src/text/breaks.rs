//! Decides what the gap between two words ends.

/// What ends just before a word. A larger unit implies the smaller ones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Break {
    pub sentence: bool,
    /// Any line break, even one that only wraps prose.
    pub line: bool,
    /// A line break that the writer meant.
    pub hard_line: bool,
    pub paragraph: bool,
    pub file: bool,
}

impl Break {
    pub const FILE: Self = Self { sentence: true, line: true, hard_line: true, paragraph: true, file: true };
}

/// Abbreviations that stand before a name, so a capital after them starts no sentence.
const TITLES: &[&str] = &[
    "adm", "capt", "cf", "col", "dr", "ft", "gen", "gov", "hon", "lt", "maj", "messrs", "mlle", "mme", "mr",
    "mrs", "ms", "mt", "pres", "prof", "rep", "rev", "sen", "sgt", "st", "viz", "vs",
];
/// Abbreviations that end a sentence only when a capital follows.
const TRAILING: &[&str] = &["al", "approx", "bros", "co", "corp", "dept", "etc", "inc", "jr", "ltd", "sr"];
/// Abbreviations, some of them words too, that stand before a number.
const BEFORE_NUMBERS: &[&str] = &[
    "apr", "art", "aug", "c", "ca", "ch", "dec", "eq", "feb", "fig", "jan", "mar", "no", "nos", "nov", "oct",
    "p", "pp", "sec", "sep", "sept", "vol",
];

pub fn is_terminator(c: char) -> bool {
    matches!(c, '.' | '!' | '?') || is_spaceless_terminator(c)
}

fn is_spaceless_terminator(c: char) -> bool {
    matches!(c, '。' | '！' | '？' | '｡' | '।' | '॥' | '؟' | '۔' | '።' | '။' | '។')
}

pub fn ends_sentence(before: &str, gap: &str, after: &str) -> bool {
    let Some(at) = gap.find(is_terminator) else { return false };
    let tail = &gap[at..];
    if tail.contains(is_spaceless_terminator) {
        return true;
    }
    if !tail.contains(char::is_whitespace) {
        return !tail.starts_with('.') && !before.is_ascii();
    }
    let goes_on = after.starts_with(char::is_lowercase);
    // A quotation, an ellipsis or a comma, and then a small letter: "Why?" she asked.
    if goes_on && !tail[1..].starts_with(|c: char| c.is_whitespace() || c == '!' || c == '?') {
        return false;
    }
    if at > 0 || !tail.starts_with('.') {
        return true;
    }
    let among =
        |list: &[&str]| before.len() <= 6 && list.iter().any(|short| short.eq_ignore_ascii_case(before));
    let abbreviated = among(TITLES)
        || is_initials(before)
        || (among(TRAILING) && !after.starts_with(char::is_uppercase))
        || (among(BEFORE_NUMBERS) && after.starts_with(|c: char| c.is_ascii_digit()));
    !abbreviated
}

/// `J`, `U.S` or `e.g`, but not `I`.
fn is_initials(word: &str) -> bool {
    let is_letter = |part: &str| part.chars().count() == 1 && part.starts_with(char::is_alphabetic);
    word != "I"
        && (word.contains('.') || word.starts_with(char::is_uppercase))
        && word.split('.').all(is_letter)
}

/// Where in a gap the next span starts: at its line's first mark, or else at any quotes that open it.
pub fn cut(gap: &str, after: Break) -> usize {
    if after.line {
        return gap.len() - gap.rsplit('\n').next().unwrap_or(gap).trim_start().len();
    }
    let opens = |c: char| "\"'“‘«‹([{¿¡_*「『（《".contains(c);
    let without_openers = gap.trim_end_matches(opens);
    let closes_straight = !without_openers.ends_with(char::is_whitespace) && gap.ends_with(['"', '\'']);
    if closes_straight { gap.len() } else { without_openers.len() }
}
