use proptest::prelude::*;
use tesguino_core::count::Counts;

use crate::seeded;

fn read(text: &str) -> String {
    match Counts::from_table(text) {
        Ok(counts) => {
            let row = |row| {
                (0..counts.contexts.len())
                    .map(|column| counts.get(row, column).to_string())
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let rows: Vec<String> =
                counts.words.iter().enumerate().map(|(at, word)| format!("{word}: {}", row(at))).collect();
            format!("{} / {}", counts.contexts.iter().collect::<Vec<_>>().join(", "), rows.join(" / "))
        }
        Err(fault) => fault.to_string(),
    }
}

#[test]
fn a_table_reads_the_same_however_it_was_pasted() {
    for text in [
        ",Henry V,King John\nfool,1.5,0\nice cream,0,12",
        "word,Henry V,King John\nfool,1.5,\nice cream,,12\n",
        "\tHenry V\tKing John\nfool\t1.5\t\n\n\t\t\nice cream\t\t12",
        "\tHenry V\tKing John\nfool\t1,5\t0\nice cream\t0\t12",
        "```csv\n,Henry V,King John\nfool,1.5,0\nice cream,0,12\n```",
        "Henry V\tKing John\nfool\t1.5\t0\nice cream\t0\t12",
        ";Henry V;King John\nfool;1,5;0\nice cream;0;12",
        "sep=;\n;Henry V;King John\nfool;1,5;0\nice cream;0;12",
        "Counts in two plays,,\n,,\n,Henry V,King John\nfool,1.5,0\nice cream,0,12",
        "Table 1, from the lecture\n\n,Henry V,King John\nfool,1.5,0\nice cream,0,12",
        "\"\",\"Henry V\",\"King John\"\n\"fool\", 1.5 , 0\n\"ice cream\",0,12,,",
        ",,,\n,,Henry V,King John\n,fool,1.5,0\n,ice cream,0,12",
        "|   | **Henry V** | King John |\n|---|--:|--:|\n| fool | 1.5 | |\n| ice cream | 0 | 12 |",
        "           Henry V   King John\nfool           1.5\nice cream                   12",
        "Two plays\nword       Henry V   King John\nfool       1,5       0\nice cream  0         12",
        ",Henry V,King John,Total\nfool,1.5,0,1.5\nice cream,0,12,12\nTotal,1.5,12,13.5",
    ] {
        assert_eq!(read(text), "Henry V, King John / fool: 1.5 0 / ice cream: 0 12", "{text}");
    }
}

#[test]
fn unusual_tables_are_still_tables() {
    assert_eq!(read("data sugar\napricot 0 1\ndigital 2 0"), "data, sugar / apricot: 0 1 / digital: 2 0");
    assert_eq!(read(",1990,2000\nwar,3,4"), "1990, 2000 / war: 3 4");
    assert_eq!(read(",a\nx,\"1,234\"\ny,1 000"), "a / x: 1234 / y: 1000");
    assert_eq!(read(",a,b\nx,,\ntotal,1,1"), "a, b / x: 0 0 / total: 1 1");
    assert_eq!(read(",\"a;b\",\"c|d\"\n\"x,\"\"y\"\"\",1,2"), "a;b, c|d / x,\"y\": 1 2");
}

#[test]
fn a_fault_is_reported_by_row_and_column() {
    for (text, message) in [
        (",a,b\nx,1,-2", "Line 2 (“x”), column “b”: “-2” is negative"),
        (",a,b\n\nx,1,2\ny,many,2", "Line 4 (“y”), column “a”: “many” is not a number"),
        (",a,b\nx,many,few\ny,1,2", "Line 2 (“x”), column “a”: “many” is not a number"),
        (",a\nx,nan", "“nan” is not a number"),
        (",a\nx,1e99", "is too large"),
        ("\ta\nx\t1,234", "could be thousands or a decimal"),
        (",a,b\nx,1,2\nx,3,4", "“x” is on lines 2 and 3"),
        (",a,a\nx,1,2", "“a” heads columns 2 and 3"),
        (",a,b\nx,1,2\ny,1,2,3", "Line 3 (“y”) has more counts"),
        (",a,b\n,1,2\nx,3,4", "Line 2 has counts but no word"),
        ("x,1,2\ny,3,4", "Line 1 holds counts but no header"),
        ("a b c\nx 1 2 3\ny 1", "Line 3 (“y”) has blank cells"),
        ("", "needs a header line"),
    ] {
        assert!(read(text).contains(message), "{text:?} gave {:?}", read(text));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_a_sound_table_or_a_message(text in "([a-c]|[0-9]{1,4}|é|[,;|\t\n\n\".\\- ]|  ){0,40}") {
        if let Ok(counts) = Counts::from_table(&text) {
            prop_assert!(counts.total.is_finite() && !counts.words.is_empty() && !counts.contexts.is_empty());
            prop_assert_eq!(counts.row_totals.len(), counts.words.len());
        }
    }
}
