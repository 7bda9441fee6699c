//! One line of a text file of vectors. Only ASCII separates: a no-break space can be a word.

use std::borrow::Cow;

use super::VectorLayout;

fn is_gap(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// A separator between quotation marks is part of its cell.
fn cells(line: &[u8], VectorLayout { separator, is_quoted, .. }: VectorLayout) -> Vec<&[u8]> {
    let mut cells = Vec::new();
    let mut rest = line;
    loop {
        let from = if is_quoted { closing_quote(rest).unwrap_or(0) } else { 0 };
        let separates = |byte: &u8| *byte == separator || (separator == b' ' && is_gap(byte));
        let end = rest[from..].iter().position(separates).map_or(rest.len(), |at| from + at);
        cells.extend((end > 0 || separator != b' ').then(|| rest[..end].trim_ascii()));
        let Some(after) = rest.get(end + 1..) else { return cells };
        rest = after;
    }
}

fn closing_quote(text: &[u8]) -> Option<usize> {
    let mut at = usize::from(text.starts_with(b"\""));
    while at > 0 {
        at += text[at..].iter().position(|&byte| byte == b'"')?;
        if text.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
    None
}

fn unquoted(cell: &[u8]) -> Option<&[u8]> {
    cell.strip_prefix(b"\"")?.strip_suffix(b"\"")
}

/// Also with a typographic minus or a decimal comma.
fn number(cell: &[u8]) -> Option<f32> {
    let cell = unquoted(cell).unwrap_or(cell).trim_ascii();
    let respelt = || str::from_utf8(cell).unwrap_or_default().replace('−', "-").replace(',', ".");
    fast_float2::parse(cell).or_else(|_| fast_float2::parse(respelt())).ok()
}

/// Adds the line's numbers to `numbers` and gives its word, or the end of a sentence that says what is wrong.
pub fn read<'a>(
    line: &'a [u8],
    layout: VectorLayout,
    numbers: &mut Vec<f32>,
) -> Result<Cow<'a, [u8]>, String> {
    let start = numbers.len();
    if let Some(word) = read_plain(line, layout, numbers) {
        return Ok(word.into());
    }
    numbers.truncate(start);
    let VectorLayout { separator, width, dimensions, word, .. } = layout;
    let cells = cells(line, layout);
    let has =
        |count: usize| format!("should have {dimensions} numbers, and has {count}. Correct or remove it.");
    // A word may have separators in it, but one that ends in a number cannot be told from a line that is too long.
    let surplus = cells.len().saturating_sub(width);
    let is_spread =
        |at: usize| (separator == b' ' || width == dimensions + 1) && number(cells[at + surplus]).is_none();
    if surplus > 0 && !word.is_some_and(is_spread) {
        return Err(has(dimensions + surplus));
    }
    let first = layout.numbers + if word < Some(layout.numbers) { surplus } else { 0 };
    let found = cells.get(first..).unwrap_or_default();
    for cell in found.iter().take(dimensions) {
        numbers.push(number(cell).ok_or_else(|| match cell {
            [] => "has a blank where a number should be. Fill it in, or remove the line.".into(),
            _ => format!("has “{}” where a number should be. Correct it.", shortened(cell)),
        })?);
    }
    if found.len() < dimensions {
        return Err(has(found.len()));
    }
    let Some(at) = word else { return Ok(Cow::default()) };
    let word = cells.get(at..=at + surplus).unwrap_or_default().join(&separator);
    if word.is_empty() {
        return Err("has numbers but no word. Name it, or remove the line.".into());
    }
    Ok(match unquoted(&word).filter(|_| layout.is_quoted) {
        Some(inside) => without_doubled_quotes(inside).into(),
        None => word.into(),
    })
}

/// The usual line, in one pass: perhaps a word, and then numbers, with one separator before each.
#[inline(never)]
fn read_plain<'a>(line: &'a [u8], layout: VectorLayout, numbers: &mut Vec<f32>) -> Option<&'a [u8]> {
    let has_word = layout.word == Some(0);
    if layout.width != layout.dimensions + usize::from(has_word) || (layout.is_quoted && line[0] == b'"') {
        return None;
    }
    let separates = |byte: &u8| *byte == layout.separator || (layout.separator == b' ' && *byte == b'\t');
    let (word, mut rest) = line.split_at(if has_word { line.iter().position(separates)? } else { 0 });
    for at in 0..layout.dimensions {
        if at > 0 || has_word {
            rest = rest.split_first().filter(|(byte, _)| separates(byte))?.1;
        }
        let (number, length) = fast_float2::parse_partial(rest).ok()?;
        numbers.push(number);
        rest = &rest[length..];
    }
    (rest.is_empty() && word.is_empty() != has_word).then_some(word.trim_ascii())
}

fn without_doubled_quotes(text: &[u8]) -> Vec<u8> {
    let mut is_second = false;
    let mut bytes = text.to_vec();
    bytes.retain(|&byte| {
        is_second = byte == b'"' && !is_second;
        byte != b'"' || is_second
    });
    bytes
}

fn shortened(cell: &[u8]) -> String {
    String::from_utf8_lossy(cell).chars().take(24).collect()
}
