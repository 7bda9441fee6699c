//! The numbers that the lectures work out.

use serde_json::json;
use tesguino_core::Axis;
use tesguino_engine::queries::similarity::Neighbours;
use tesguino_engine::queries::svd::SingularValues;
use tesguino_engine::queries::text::Describe;

use crate::Host;

const APRICOT: &str = ",computer,data,pinch,result,sugar
apricot,0,0,1,0,1
pineapple,0,0,1,0,1
digital,2,1,0,1,0
information,1,6,0,4,0";
const COSINE: &str = ",large,data,computer\napricot,1,0,0\ndigital,0,1,2\ninformation,1,6,1";
const PLAYS: &str = ",As You Like It,Twelfth Night,Julius Caesar,Henry V
battle,1,1,8,15
soldier,2,2,12,36
fool,37,58,1,5
clown,6,117,0,0";
const FOUR_SENTENCES: &str = "A bottle of tesgüino is on the table
Everybody likes tesgüino
Tesgüino makes you drunk
We make tesgüino out of corn.
";
const OTHER_THINGS: &str = "A bottle of beer is on the table
Everybody likes beer
Beer makes you drunk
We make beer out of barley
A bottle of wine is on the shelf
Wine makes you drunk
We make wine out of grapes
A can of oil is on the shelf
The engine needs oil
We make tortillas out of corn
Everybody eats tortillas";

#[track_caller]
fn assert_to_four_places(found: f64, expected: f64) {
    assert!((found - expected).abs() < 6e-5, "{found} is not {expected}");
}

#[test]
fn ppmi_plain_smoothed_and_with_a_context_power() {
    let host = Host::table(APRICOT);
    let cells =
        [("apricot", "pinch"), ("digital", "computer"), ("information", "data"), ("information", "result")];
    for (settings, values) in [
        (json!({}), [2.2479, 1.6630, 0.5661, 0.4666]),
        (json!({ "addK": 2 }), [0.5607, 0.6159, 0.5834, 0.3748]),
        (json!({ "alpha": 0.75 }), [1.9823, 1.5436, 0.7523, 0.5314]),
    ] {
        for ((word, context), value) in cells.into_iter().zip(values) {
            assert_to_four_places(host.cell(&settings, word, context), value);
        }
        assert_eq!(host.cell(&settings, "digital", "data"), 0.0);
    }
}

#[test]
fn tf_idf_leaves_only_the_clown() {
    let host = Host::table(PLAYS);
    for (tf, values) in [("raw", [1.8062, 35.2205]), ("log", [0.2544, 0.6237])] {
        let settings = json!({ "weight": "tfidf", "tf": tf });
        assert_to_four_places(host.cell(&settings, "clown", "As You Like It"), values[0]);
        assert_to_four_places(host.cell(&settings, "clown", "Twelfth Night"), values[1]);
        assert_eq!(host.similarity(&settings, Axis::Rows, ["battle", "clown"]), None);
    }
}

#[test]
fn similarities_of_raw_counts() {
    for (table, axis, pair, measure, value) in [
        (COSINE, Axis::Rows, ["apricot", "information"], "cosine", 0.1622),
        (COSINE, Axis::Rows, ["digital", "information"], "cosine", 0.5804),
        (COSINE, Axis::Rows, ["apricot", "digital"], "cosine", 0.0),
        (COSINE, Axis::Rows, ["digital", "information"], "jaccard", 0.2222),
        (COSINE, Axis::Rows, ["digital", "information"], "dice", 0.3636),
        (COSINE, Axis::Rows, ["digital", "information"], "jensen-shannon", 0.2686),
        (PLAYS, Axis::Rows, ["battle", "soldier"], "cosine", 0.9859),
        (PLAYS, Axis::Columns, ["Julius Caesar", "Henry V"], "cosine", 0.9799),
    ] {
        let settings = json!({ "weight": "count", "measure": measure });
        assert_to_four_places(Host::table(table).similarity(&settings, axis, pair).unwrap(), value);
    }
}

#[test]
fn the_singular_values_of_the_plays() {
    let spectrum = Host::table(PLAYS).ask(&json!({ "weight": "count" }), SingularValues {}).unwrap();
    assert_eq!(spectrum.rank, 4);
    for (found, expected) in spectrum.values.into_iter().zip([132.5656, 42.2522, 29.2802, 2.6040]) {
        assert_to_four_places(found, expected);
    }
}

#[test]
fn the_four_sentences_have_21_tokens_of_17_types() {
    let size = Host::text(FOUR_SENTENCES).ask(&json!({}), Describe { word: None }).unwrap().text.unwrap();
    assert_eq!([size.tokens, size.types], [21, 17]);
}

#[test]
fn tesguino_is_most_like_beer() {
    let host = Host::text(&[FOUR_SENTENCES, OTHER_THINGS].concat());
    let query = Neighbours { word: "Tesgüino".into(), count: 1, axis: Axis::Rows };
    let nearest = host.ask(&json!({}), query).unwrap().remove(0);
    assert_eq!(format!("{} {:.2}", nearest.word, nearest.score), "beer 0.73");
}
