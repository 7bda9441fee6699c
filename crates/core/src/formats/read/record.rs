//! One line of a text file of vectors. Only ASCII separates: a no-break space can be a word.

use std::borrow::Cow;

use super::layout::Layout;

fn is_gap(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub fn fields(line: &[u8], separator: u8) -> Vec<&[u8]> {
    if separator == b' ' {
        line.split(is_gap).filter(|field| !field.is_empty()).collect()
    } else {
        line.split(|&byte| byte == separator).map(<[u8]>::trim_ascii).collect()
    }
}

fn unquoted(field: &[u8]) -> Option<&[u8]> {
    field.strip_prefix(b"\"")?.strip_suffix(b"\"")
}

pub fn number(field: &[u8], separator: u8) -> Option<f32> {
    let field = unquoted(field).unwrap_or(field);
    let with_point = || field.iter().map(|&byte| if byte == b',' { b'.' } else { byte }).collect::<Vec<u8>>();
    fast_float2::parse(field)
        .ok()
        .or_else(|| fast_float2::parse(with_point()).ok().filter(|_| separator != b','))
}

/// Adds the line's numbers to `numbers` and gives its word, or the end of a sentence that says what is wrong.
pub fn read<'a>(line: &'a [u8], layout: Layout, numbers: &mut Vec<f32>) -> Result<Cow<'a, [u8]>, String> {
    let start = numbers.len();
    if let Some(word) = read_plain(line, layout, numbers) {
        return Ok(word.into());
    }
    numbers.truncate(start);
    let Layout { separator, dimensions, has_words, .. } = layout;
    let fields = fields(line, separator);
    let found = fields.iter().skip(usize::from(has_words)).rev().map_while(|field| number(field, separator));
    let found: Vec<f32> = found.collect();
    // A word may have spaces in it, but one that ends in a number cannot be told from a line that is too long.
    if found.len() != dimensions || (!has_words && fields.len() > dimensions) {
        let before = fields.len().checked_sub(found.len() + 1).filter(|&at| at >= usize::from(has_words));
        return Err(match before.filter(|_| found.len() < dimensions && fields.len() > dimensions) {
            Some(at) => format!("has “{}” where a number should be. Correct it.", shortened(fields[at])),
            None => {
                format!("should have {dimensions} numbers, and has {}. Correct or remove it.", found.len())
            }
        });
    }
    numbers.extend(found.iter().rev());
    let word = fields[..fields.len() - dimensions].join(&separator);
    Ok(match unquoted(&word).filter(|_| separator != b' ') {
        Some(inside) => without_doubled_quotes(inside).into(),
        None => word.into(),
    })
}

/// The usual line, in one pass: a word and numbers, with one separator before each.
#[inline(never)]
fn read_plain<'a>(line: &'a [u8], layout: Layout, numbers: &mut Vec<f32>) -> Option<&'a [u8]> {
    let separates = |byte: &u8| *byte == layout.separator || (layout.separator == b' ' && *byte == b'\t');
    let (word, mut rest) =
        line.split_at(if layout.has_words { line.iter().position(separates)? } else { 0 });
    for at in 0..layout.dimensions {
        if at > 0 || layout.has_words {
            rest = rest.split_first().filter(|(byte, _)| separates(byte))?.1;
        }
        let (number, length) = fast_float2::parse_partial(rest).ok()?;
        numbers.push(number);
        rest = &rest[length..];
    }
    (rest.is_empty() && (layout.separator == b' ' || !word.starts_with(b"\""))).then_some(word.trim_ascii())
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

fn shortened(field: &[u8]) -> String {
    String::from_utf8_lossy(field).chars().take(24).collect()
}
