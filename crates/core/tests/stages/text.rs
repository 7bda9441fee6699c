use proptest::prelude::*;
use tesguino_core::text::{Boundary, Documents, Filter, StopWords};

use crate::{corpus, corpus_with, seeded};

/// The words, with a bar wherever a window stops.
fn segments_with(text: &str, filter: &Filter) -> String {
    let corpus = corpus_with(text, filter).unwrap();
    let words = |segment| {
        corpus.positions(segment).map(|at| corpus.words.get(corpus.stream[at] as usize)).collect::<Vec<_>>()
    };
    (0..corpus.segments.len()).map(|segment| words(segment).join(" ")).collect::<Vec<_>>().join(" | ")
}

fn segments(text: &str) -> String {
    segments_with(text, &Filter::default())
}

#[test]
fn words_follow_unicode_and_have_one_spelling() {
    for (text, words) in [
        ("vitamin C is a vitamin", "vitamin c is a vitamin"),
        ("किताब पानी हिन्दी", "किताब पानी हिन्दी"),
        ("caf\u{e9} cafe\u{301}", "café café"),
        ("don't don’t", "don't don't"),
        ("İzmir izmir", "izmir izmir"),
        ("red\u{a0}fox\u{2009}runs\u{202f}far", "red fox runs far"),
        ("whale—ship", "whale ship"),
        ("_very_ computer_programmer", "very computer_programmer"),
        ("hy\u{ad}phen ﬁsh", "hyphen fish"),
        ("3.14 and 1,000", "3.14 and 1,000"),
        ("\u{feff}ＡＢＣ 猫が", "abc 猫 が"),
    ] {
        assert_eq!(segments(text), words, "{text:?}");
    }
}

#[test]
fn windows_stop_at_sentences_but_not_at_abbreviations() {
    for (text, expected) in [
        ("How tall is Mt. Everest? Ask Mr. Smith.", "how tall is mt everest | ask mr smith"),
        ("i like cats. i like dogs.", "i like cats | i like dogs"),
        ("\"Why?\" she asked. \"Go!\" He went.", "why she asked | go | he went"),
        (
            "J. R. Firth joined the U.S. Army. So did I. Then we left",
            "j r firth joined the u.s army | so did i | then we left",
        ),
        ("See No. 5, cats, etc. and more. No. Never", "see no 5 cats etc and more | no | never"),
        ("one\r\ntwo\rthree\n\nfour", "one | two | three | four"),
        ("猫。犬！鳥", "猫 | 犬 | 鳥"),
    ] {
        assert_eq!(segments(text), expected, "{text:?}");
    }
}

#[test]
fn each_boundary_stops_where_it_says() {
    let with = |boundary| {
        segments_with(
            "a b. c\nd\n\ne",
            &Filter { boundary, documents: Documents::Files, ..Filter::default() },
        )
    };
    assert_eq!(with(Boundary::Auto), "a b | c | d | e");
    assert_eq!(with(Boundary::Line), "a b c | d | e");
    assert_eq!(with(Boundary::Sentence), "a b | c d | e");
    assert_eq!(with(Boundary::Paragraph), "a b c d | e");
}

#[test]
fn verse_and_lists_keep_their_line_breaks() {
    let verse = "The river runs beneath the sleeping town,\nAnd carries off the colours of the day;\n\
                 The miller takes his heavy ledger down\nAnd writes the little that the farmers pay.\nThe wheel goes round, the water finds its way.";
    let list = "the quick brown fox jumps over the lazy dog\nthe slow green frog hops under the idle log\nthe small grey wren sings beside the old bog";
    assert_eq!(corpus(verse).segments.len(), 5);
    assert_eq!(corpus(list).segments.len(), 3);
}

#[test]
fn filters_name_what_they_removed() {
    let filter =
        Filter { min_count: 2, stop_words: StopWords::List(vec!["Don’t".into()]), ..Filter::default() };
    let kept = corpus_with("don't don’t go go away", &filter).unwrap();
    assert_eq!(kept.words.iter().collect::<Vec<_>>(), ["go"]);
    assert!(kept.why_missing("away").to_string().contains("only once"));
    assert!(kept.why_missing("don't").to_string().contains("stop word"));
    assert!(kept.why_missing("zebra").to_string().contains("not in the text"));
}

fn wrap(paragraph: &str, width: usize) -> String {
    let mut lines = vec![String::new()];
    for word in paragraph.split(' ') {
        match lines.last_mut().unwrap() {
            line if line.is_empty() => line.push_str(word),
            line if line.len() + 1 + word.len() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hard_wrapping_changes_nothing(
        paragraphs in prop::collection::vec("([A-Z][a-z]{4,8}( [a-z]{1,9},?){8,20} [a-z]{7}\\. ){3,6}", 1..5),
        width in 55..100_usize,
    ) {
        let text = |shape: &dyn Fn(&str) -> String| paragraphs.iter().map(|part| shape(part.trim())).collect::<Vec<_>>().join("\n\n");
        prop_assert_eq!(segments(&text(&|part| wrap(part, width))), segments(&text(&|part| part.into())));
    }

    #[test]
    fn every_position_leads_back_to_its_word(text in "([aB]{1,2}|é|猫|[ \n.,?\"’_—。]){1,700}", min_count in 1..3_u32) {
        let Ok(corpus) = corpus_with(&text, &Filter { min_count, ..Filter::default() }) else { return Ok(()) };
        for (position, &word) in corpus.stream.iter().enumerate() {
            let passage = corpus.passage(position..position + 1, 2);
            let fragment = passage.fragments.iter().find(|fragment| fragment.position == Some(position)).unwrap();
            prop_assert_eq!(tesguino_core::normalise::normalise(&fragment.text, true), corpus.words.get(word as usize));
            prop_assert!(text.contains(&passage.fragments.iter().map(|fragment| fragment.text.as_str()).collect::<String>()));
        }
    }
}
