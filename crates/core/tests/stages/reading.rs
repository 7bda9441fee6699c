use proptest::prelude::*;
use tesguino_core::explore::analogy;
use tesguino_core::explore::evaluate::{TestSet, judged_pairs};
use tesguino_core::formats::{Imported, VectorFormat, VectorReader, write_vectors};
use tesguino_core::space::Space;
use tesguino_core::{Labels, Pace, Result};

use crate::seeded;

fn read(bytes: &[u8], chunk: usize) -> Result<Imported> {
    let mut reader = VectorReader::new(None, None);
    bytes.chunks(chunk).try_for_each(|bytes| reader.push(bytes))?;
    reader.finish(|bytes| Some(String::from_utf8_lossy(bytes).into()))
}

fn rows(imported: &Imported) -> Vec<(&str, &[f32])> {
    imported.vectors.labels.iter().enumerate().map(|(id, word)| (word, imported.vectors.row(id))).collect()
}

const FORMATS: [VectorFormat; 3] =
    [VectorFormat::Word2vecText, VectorFormat::Word2vecBinary, VectorFormat::Glove];

fn written(imported: &Imported, format: VectorFormat) -> Vec<u8> {
    Pace::finish(write_vectors(&Space::Dense(imported.vectors.clone()), format, &Pace::unhurried())).unwrap()
}

#[test]
fn a_long_file_reads_the_same_in_chunks_of_any_size() {
    let words: Vec<String> = (0..9_000).map(|at| format!("wörd{at}")).collect();
    let original = Imported::new(&words, 8, (0..72_000).map(|at| (at as f32).sin()).collect(), Vec::new());
    for (format, chunk) in
        FORMATS.into_iter().flat_map(|format| [7, 4_096, 1 << 20].map(|chunk| (format, chunk)))
    {
        assert_eq!(rows(&read(&written(&original, format), chunk).unwrap()), rows(&original));
    }
}

#[test]
fn ratings_come_from_either_triangle_or_from_lines() {
    let documents: Labels = ["a", "b", "c", "d"].into_iter().collect();
    let expected = vec![(0, 1, 1.0), (0, 2, 2.0), (0, 3, 3.0), (1, 2, 4.0), (1, 3, 5.0), (2, 3, 6.0)];
    for file in [
        "9 1 2 3\n0 9 4 5\n0 0 9 6\n0 0 0 9",
        "9,0,0,0\n1,9,0,0\n2,4,9,0\n3,5,6,9",
        "first,second,rating\n1,2,1\n1,3,2\n1,4,3\n2,3,4\n2,4,5\n3,4,6",
        "a b 1\na c 2\na d 3\nb c 4\nb d 5\nc d 6",
    ] {
        assert_eq!(judged_pairs(file, &documents).unwrap(), expected);
    }
    assert!(judged_pairs("1 2 3\n1 9 3", &documents).unwrap_err().to_string().starts_with("Line 2"));
}

#[test]
fn a_hyphen_is_a_minus_unless_it_is_in_a_word() {
    let known: Labels = ["e-mail", "-"].into_iter().collect();
    let terms = |text| {
        analogy::parse(text, &known)
            .unwrap()
            .iter()
            .map(|(word, sign)| format!("{sign}{word}"))
            .collect::<Vec<_>>()
    };
    assert_eq!(terms("king-man+woman"), ["1king", "-1man", "1woman"]);
    assert_eq!(terms("-a − e-mail + new york - -b"), ["-1a", "-1e-mail", "1new york", "1b"]);
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn written_vectors_read_back(
        words in prop::collection::vec("[a-cé猫,;\"#]{1,4}", 1..6),
        numbers in prop::collection::vec(-1e6_f32..1e6, 18),
        format in prop::sample::select(&FORMATS[..]),
    ) {
        let original = Imported::new(&words, 3, numbers[..3 * words.len()].into(), Vec::new());
        let again = read(&written(&original, format), 5).unwrap();
        prop_assert_eq!(rows(&again), rows(&original));
    }

    #[test]
    fn damaged_vectors_give_an_error_or_finite_numbers(
        format in prop::sample::select(&FORMATS[..]),
        damage in prop::collection::vec((0..60_usize, prop_oneof![any::<u8>(), prop::sample::select(&b" \n\r,;\"0-.e"[..])]), 0..8),
        length in 0..70_usize,
    ) {
        let words = ["cat", "é", "dog"].map(String::from);
        let mut bytes = written(&Imported::new(&words, 2, vec![1.5, -2.0, 0.25, 3.0, 1e-3, 7.0], Vec::new()), format);
        for (at, byte) in damage {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        bytes.truncate(length);
        if let Ok(imported) = read(&bytes, 3) {
            prop_assert!(rows(&imported).iter().all(|(_, row)| !row.is_empty() && row.iter().all(|x| x.is_finite())));
        }
    }

    #[test]
    fn any_test_file_gives_an_error_or_whole_items(text in "([ab012.:#\"é]{0,2}[,;| \t\n\r]){0,24}") {
        if let Ok(set) = TestSet::parse(&text) {
            prop_assert!(set.items.iter().all(|item| item.words.len() > 1 && item.section < set.sections.len()));
        }
        if let Ok(pairs) = judged_pairs(&text, &["a", "b", "c", "d"].into_iter().collect()) {
            prop_assert!(pairs.iter().all(|&(a, b, rating)| a < 4 && b < 4 && rating.is_finite()));
        }
    }
}
