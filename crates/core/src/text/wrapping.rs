//! Tells line breaks that only wrap prose from those that the writer meant.

use super::breaks::is_terminator;

const WRAP_WIDTHS: std::ops::RangeInclusive<usize> = 40..=200;
/// A block with this many line breaks is judged alone; shorter ones go with their file.
const ENOUGH_TO_JUDGE: usize = 4;

/// A line with another straight after it.
struct Joint {
    newline: usize,
    width: usize,
    /// The width if the next line's first word had been added.
    overflow: usize,
    ends_sentence: bool,
    next_is_capital: bool,
    in_punctuated_block: bool,
}

impl Joint {
    fn is_full(&self, wrap_width: usize) -> bool {
        // Some wrappers balance their lines, and so leave a little room.
        self.overflow * 10 > wrap_width * 9 && self.width * 2 > wrap_width
    }
}

/// The offsets, ascending, of the newlines in `text` that only wrap prose.
#[inline(never)]
pub fn soft_newlines(text: &str) -> Vec<usize> {
    let (joints, block_ends) = joints(text);
    let file_width = wrap_width(&joints);
    let mut soft = Vec::new();
    let mut start = 0;
    for end in block_ends {
        let block = &joints[start..end];
        let own_width = if block.len() >= ENOUGH_TO_JUDGE { wrap_width(block) } else { None };
        if let Some(width) = own_width.or(file_width) {
            soft.extend(block.iter().filter(|joint| joint.is_full(width)).map(|joint| joint.newline));
        }
        start = end;
    }
    soft
}

/// All joints, and where each block of lines ends among them.
fn joints(text: &str) -> (Vec<Joint>, Vec<usize>) {
    let mut joints = Vec::<Joint>::new();
    let mut block_ends = Vec::new();
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let mut lines = ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end])).peekable();
    let mut offset = 0;
    let mut punctuated = false;
    while let Some(line) = lines.next() {
        offset += line.len() + 1;
        let line = line.trim_end();
        punctuated = punctuated || line.len() > 4 * WRAP_WIDTHS.end() || line.contains(is_terminator);
        if let Some(word) = lines.peek().and_then(|next| next.split_whitespace().next())
            && !line.is_empty()
        {
            let width = line.chars().count();
            joints.push(Joint {
                newline: offset - 1,
                width,
                overflow: width + 1 + word.chars().count(),
                ends_sentence: line.trim_end_matches(['"', '”', '’', '\'', ')']).ends_with(is_terminator),
                next_is_capital: word.starts_with(char::is_uppercase),
                in_punctuated_block: false,
            });
        } else {
            let start = block_ends.last().copied().unwrap_or(0);
            joints[start..].iter_mut().for_each(|joint| joint.in_punctuated_block = punctuated);
            block_ends.push(joints.len());
            punctuated = false;
        }
    }
    (joints, block_ends)
}

/// The width that these lines were wrapped to, unless they look like a list, verse or a sentence a line.
fn wrap_width(joints: &[Joint]) -> Option<usize> {
    let mut widths: Vec<u32> = joints.iter().map(|joint| joint.width as u32).collect();
    widths.sort_unstable();
    let width = *widths.get(widths.len() * 9 / 10)? as usize;
    let full: Vec<&Joint> = joints.iter().filter(|joint| joint.is_full(width)).collect();
    let share = |holds: fn(&Joint) -> bool| {
        full.iter().filter(|joint| holds(joint)).count() as f64 / full.len() as f64
    };
    let wrapped = WRAP_WIDTHS.contains(&width)
        && full.len() * 2 > joints.len()
        && share(|joint| joint.in_punctuated_block) > 0.5
        && share(|joint| joint.ends_sentence) < 0.8
        && share(|joint| joint.next_is_capital) < 0.8;
    wrapped.then_some(width)
}
