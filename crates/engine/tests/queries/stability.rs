//! What is drawn, and how.

use serde_json::json;
use tesguino_core::explore::stability::{Drawn, Urn};
use tesguino_core::text::File;
use tesguino_engine::Source;

use crate::Host;

fn files(lengths: &[usize]) -> Host {
    let file = |(at, &lines): (usize, &usize)| {
        File::new(format!("f{at}"), format!("w{at} and more\n").repeat(lines))
    };
    Host::new(Source::Text(lengths.iter().enumerate().map(file).collect()))
}

#[test]
fn documents_are_drawn_unless_they_are_few_or_one_outweighs_the_rest() {
    let uneven = [[500].as_slice(), &[10; 29]].concat();
    for (lengths, drawn) in
        [(&[50; 20][..], Drawn::Documents), (&[50; 8], Drawn::Passages), (&uneven, Drawn::Passages)]
    {
        let pipeline = files(lengths).open(&json!({})).unwrap();
        let corpus = pipeline.text().unwrap();
        let urn = Urn::of(corpus, None).unwrap();
        assert_eq!(urn.drawn, drawn);
        assert!(urn.items.iter().cloned().flatten().eq(0..corpus.stream.len()));
        assert!(
            urn.items.iter().all(|item| corpus.document_at(item.start) == corpus.document_at(item.end - 1))
        );
    }
}

#[test]
fn a_draw_has_as_many_documents_and_misses_about_a_third() {
    let pipeline = files(&[2; 300]).open(&json!({})).unwrap();
    let corpus = pipeline.text().unwrap();
    let drawn = Urn::of(corpus, None).unwrap().draw(corpus, 1);
    assert_eq!((drawn.documents.len(), drawn.stream.len()), (300, corpus.stream.len()));
    assert!((0..300).all(|document| drawn.document_positions(document).count() == 6));
    assert!((90..130).contains(&drawn.counts.iter().filter(|&&count| count == 0).count()));
}
