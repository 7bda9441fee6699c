use proptest::prelude::*;
use tesguino_core::explore::analogy;
use tesguino_core::explore::evaluate::Judgements;
use tesguino_core::formats::{Imported, VectorFormat, VectorLayout, VectorReader, write_vectors};
use tesguino_core::space::Space;
use tesguino_core::{Labels, Pace, Result};

use crate::seeded;

/// That of a file which `original` was written to.
fn layout(original: &Imported, format: VectorFormat) -> VectorLayout {
    let (rows, dimensions) = (original.vectors.labels.len(), original.vectors.dimensions);
    let has_header = !matches!(format, VectorFormat::Glove);
    VectorLayout {
        is_binary: matches!(format, VectorFormat::Word2vecBinary),
        separator: b' ',
        line_end: b'\n',
        is_quoted: false,
        width: dimensions + 1,
        word: Some(0),
        numbers: 1,
        dimensions,
        rows: has_header.then_some(rows as f64),
        start: if has_header { format!("{rows} {dimensions}\n").len() } else { 0 },
        lines_above: has_header.into(),
    }
}

fn read(bytes: &[u8], layout: VectorLayout, chunk: usize) -> Result<Imported> {
    let mut reader = VectorReader::new(layout, None, None)?;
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
        assert_eq!(
            rows(&read(&written(&original, format), layout(&original, format), chunk).unwrap()),
            rows(&original)
        );
    }
}

#[test]
fn judged_documents_are_found_by_number_or_by_name() {
    let documents: Labels = ["a", "b", "c"].into_iter().collect();
    let judged = |lines: &str, matrix| Judgements { lines: lines.into(), matrix }.of(&documents);
    for lines in ["1\t1\t2\t0\n2\t2\t3\t4", "1\t0\t1\t0\n2\t1\t2\t4", "1\ta\tb\t0\n2\tb\tC\t4"] {
        assert_eq!(judged(lines, None).unwrap(), [(0, 1, 0.0), (1, 2, 4.0)]);
    }
    assert!(judged("1\t1\t2\t3\n7\t1\t9\t3", None).unwrap_err().to_string().starts_with("Line 7"));
    assert!(judged("1\t1\t2\t3", Some(2)).unwrap_err().to_string().contains("2 by 2, but there are 3"));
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
        let again = read(&written(&original, format), layout(&original, format), 5).unwrap();
        prop_assert_eq!(rows(&again), rows(&original));
    }

    #[test]
    fn damaged_vectors_give_an_error_or_finite_numbers(
        format in prop::sample::select(&FORMATS[..]),
        damage in prop::collection::vec((0..60_usize, prop_oneof![any::<u8>(), prop::sample::select(&b" \n\r,;\"0-.e"[..])]), 0..8),
        length in 0..70_usize,
    ) {
        let words = ["cat", "é", "dog"].map(String::from);
        let original = Imported::new(&words, 2, vec![1.5, -2.0, 0.25, 3.0, 1e-3, 7.0], Vec::new());
        let mut bytes = written(&original, format);
        for (at, byte) in damage {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        bytes.truncate(length);
        if let Ok(imported) = read(&bytes, layout(&original, format), 3) {
            prop_assert!(rows(&imported).iter().all(|(_, row)| !row.is_empty() && row.iter().all(|x| x.is_finite())));
        }
    }

    #[test]
    fn any_lines_in_any_layout_give_an_error_or_whole_rows(
        text in "(([ab1.\"−-]{0,3}|\"a,b\"|1|2|0,5)[,,,; \t\n]){0,16}",
        separator in prop::sample::select(&b" ,;\t"[..]),
        word in prop::option::of(0..4_usize),
        (numbers, more, is_quoted) in (0..3_usize, 0..3_usize, any::<bool>()),
    ) {
        let plain = layout(&Imported::new(&["a".into()], 2, vec![0.0; 2], Vec::new()), VectorFormat::Glove);
        let width = (numbers + 2).max(word.map_or(0, |at| at + 1)) + more;
        let layout = VectorLayout { separator, word, numbers, width, is_quoted, ..plain };
        if let Ok(imported) = read(text.as_bytes(), layout, 4) {
            prop_assert!(rows(&imported).iter().all(|(_, row)| row.len() == 2));
        }
    }
}
