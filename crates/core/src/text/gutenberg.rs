use std::ops::Range;

/// The book itself, between the lines that Project Gutenberg puts around it. Any other text is whole.
pub fn body(text: &str) -> Range<usize> {
    let marks = |edge: &'static str| {
        text.match_indices("***").map(|found| found.0).filter(move |&at| {
            let rest = text[at + 3..].trim_start_matches(' ').strip_prefix(edge);
            rest.is_some_and(|rest| {
                [" OF THE PROJECT GUTENBERG", " OF THIS PROJECT GUTENBERG"]
                    .iter()
                    .any(|mark| rest.starts_with(mark))
            })
        })
    };
    // Several books in one file would lose all but the first.
    let (&[start], ends) = (&marks("START").collect::<Vec<_>>()[..], marks("END")) else {
        return 0..text.len();
    };
    let title = &text[start + 3..text.floor_char_boundary(start + 400)];
    let start = start + 3 + title.find("***").map(|at| at + 3).or(title.find('\n')).unwrap_or(0);
    start..ends.filter(|&end| end >= start).last().unwrap_or(text.len())
}
