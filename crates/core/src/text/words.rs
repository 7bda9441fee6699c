//! Finds where the words are, by Unicode's word boundaries.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use wide::i8x16;

/// Splits a run of a script that is written without spaces, giving each word's length in bytes.
pub type Segmenter = fn(&str) -> Vec<usize>;

/// The segmenter that makes every character a word.
pub fn by_character(run: &str) -> Vec<usize> {
    let mut lengths: Vec<usize> = Vec::new();
    for c in run.chars() {
        match lengths.last_mut() {
            Some(length) if extends_unspaced(c) => *length += c.len_utf8(),
            _ => lengths.push(c.len_utf8()),
        }
    }
    lengths
}

/// Calls `found` with the bytes of each word in `text`.
pub fn scan(text: &str, segmenter: Segmenter, found: &mut impl FnMut(Range<usize>)) {
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        if let Some(block) = bytes[at..].first_chunk() {
            let (words, done) = plain_words(block);
            let mut starts = words & !(words << 1);
            let mut ends = !words & (words << 1);
            while starts != 0 {
                found(at + starts.trailing_zeros() as usize..at + ends.trailing_zeros() as usize);
                starts &= starts - 1;
                ends &= ends - 1;
            }
            at += done;
            if done > 0 {
                continue;
            }
        }
        // Nine chunks in ten are ASCII letters between punctuation and spaces, and need no tables.
        let start = skip(bytes, at, |byte| byte.is_ascii() && !byte.is_ascii_alphanumeric());
        let end = skip(bytes, start, |byte| byte.is_ascii_alphanumeric());
        at = skip(bytes, end, |byte| byte.is_ascii_punctuation());
        if bytes.get(at).is_some_and(|&byte| byte > b' ') {
            at = skip(bytes, at, |byte| byte > b' ');
            scan_unicode(&text[start..at], segmenter, &mut |word| {
                found(start + word.start..start + word.end)
            });
        } else if start < end {
            found(start..end);
        }
    }
}

/// A bit for each letter and digit, up to the last space before anything that needs Unicode's rules, and how far that is.
#[inline(always)]
fn plain_words(block: &[u8; 64]) -> (u64, usize) {
    let mut letters = 0_u64;
    let mut spaces = 0_u64;
    let mut foreign = 0_u64;
    for (at, &bytes) in block.as_chunks::<16>().0.iter().enumerate() {
        let bytes: i8x16 = bytemuck::cast(bytes);
        let within = |bytes: i8x16, low: u8, high: u8| {
            bytes.simd_gt(i8x16::splat(low as i8 - 1)) & bytes.simd_lt(i8x16::splat(high as i8 + 1))
        };
        let bits = |mask: i8x16| u64::from(mask.to_bitmask()) << (16 * at);
        letters |= bits(within(bytes | i8x16::splat(0x20), b'a', b'z') | within(bytes, b'0', b'9'));
        spaces |= bits(within(bytes, 0, b' '));
        foreign |= bits(bytes);
    }
    // Marks after a word, and before another with no space between, may join the two: adding carries to their end.
    let marks = !(letters | spaces | foreign);
    let joined = marks.wrapping_add(marks & (letters << 1)) & letters;
    let before_trouble = (foreign | joined).wrapping_sub(1) & !(foreign | joined);
    let done = 64 - (spaces & before_trouble).leading_zeros() as usize;
    (letters & u64::MAX.unbounded_shr(64 - done as u32), done)
}

#[inline(always)]
fn skip(bytes: &[u8], mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
    while at < bytes.len() && wanted(bytes[at]) {
        at += 1;
    }
    at
}

fn scan_unicode(chunk: &str, segmenter: Segmenter, found: &mut dyn FnMut(Range<usize>)) {
    let offset = |part: &str| part.as_ptr().addr() - chunk.as_ptr().addr();
    // Unicode joins words across a narrow no-break space; readers do not.
    for mut rest in chunk.split(char::is_whitespace) {
        while !rest.is_empty() {
            let (spaced, run, tail) = split_at_run(rest);
            for word in spaced.unicode_words().map(|word| word.trim_matches('_')) {
                found(offset(word)..offset(word) + word.len());
            }
            let mut start = offset(run);
            let lengths = if run.is_empty() { Vec::new() } else { segmenter(run) };
            for length in lengths {
                found(start..start + length);
                start += length;
            }
            rest = tail;
        }
    }
}

/// The text before the first run of an unspaced script, that run, and the rest.
pub fn split_at_run(text: &str) -> (&str, &str, &str) {
    let (spaced, tail) = text.split_at(text.find(is_unspaced).unwrap_or(text.len()));
    let (run, rest) =
        tail.split_at(tail.find(|c| !is_unspaced(c) && !extends_unspaced(c)).unwrap_or(tail.len()));
    (spaced, run, rest)
}

/// Letters of Thai, Lao, Burmese, Khmer, Japanese and Chinese.
fn is_unspaced(c: char) -> bool {
    let in_script = matches!(
        c,
        '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3005}'..='\u{3007}'
            | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}'
            | '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{323af}'
    );
    in_script && c.is_alphanumeric()
}

/// Their tone marks, voicing marks and variation selectors.
fn extends_unspaced(c: char) -> bool {
    matches!(
        c,
        '\u{e47}'..='\u{e4e}' | '\u{ec8}'..='\u{ece}' | '\u{1037}'..='\u{103a}' | '\u{17c9}'..='\u{17d3}'
            | '\u{3099}'..='\u{309a}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}'
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2000) })]

        #[test]
        fn the_ascii_shortcut_agrees_with_unicode(text in "([abZ19]{0,6}[é_.,:;'’\"(\\-—ह@`{]{0,2}[ \t\n]{0,2}|[a-z]{1,9} ){0,40}") {
            let mut found = Vec::new();
            scan(&text, by_character, &mut |word| found.push(&text[word]));
            let expected: Vec<_> = text.unicode_words().map(|word| word.trim_matches('_')).collect();
            prop_assert_eq!(found, expected);
        }
    }
}
