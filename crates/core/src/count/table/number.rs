//! Reads one cell of a table.

use super::layout::Separator;

const LARGEST: f64 = 1e15;
const SMALLEST: f64 = 1e-12;

/// The count in a cell, or the end of a sentence that says what is wrong with it.
pub fn parse(cell: &str, separator: Separator) -> Result<f64, &'static str> {
    if matches!(cell, "" | "-" | "–" | "—" | "·") {
        return Ok(0.0);
    }
    let number = plain_digits(cell, separator)?.parse::<f64>().ok().filter(|number| !number.is_nan());
    match number.ok_or("is not a number. Write a count, or leave the cell blank for 0.")? {
        number if number < 0.0 => Err("is negative. A count is 0 or more."),
        number if number > LARGEST => Err("is too large. A count can be at most 1e15."),
        number if number > 0.0 && number < SMALLEST => Err("is too small. Write 0, or at least 1e-12."),
        number => Ok(number),
    }
}

/// Whether a cell is meant as a number, even if a wrong one.
pub fn looks_numeric(cell: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ".,'’eE+-− \u{a0}\u{202f}".contains(c);
    cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(is_part)
}

/// The cell with a decimal point and without thousands separators.
fn plain_digits(cell: &str, separator: Separator) -> Result<String, &'static str> {
    let cell = cell.replace('−', "-");
    let (whole, fraction) = match cell.rfind(['.', ',']).map(|at| cell.split_at(at)) {
        Some((whole, rest)) if !whole.contains(&rest[..1]) => (whole, rest),
        _ => (cell.as_str(), ""),
    };
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let leads = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    if groups.len() > 1 && !(leads(groups[0]) && groups[1..].iter().all(|group| group.len() == 3)) {
        return Ok(cell);
    }
    let whole = groups.concat();
    let Some(digits) = fraction.get(1..) else { return Ok(whole) };
    if groups.len() == 1
        && leads(&whole)
        && digits.len() == 3
        && digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        // 1,234 and 1.234 mean different things in different countries. The separator says which, or nothing does.
        match (separator, fraction.starts_with(',')) {
            (Separator::Comma, true) => return Ok(whole + digits),
            (Separator::Semicolon, true) | (Separator::Comma | Separator::Other, false) => {}
            _ => {
                return Err(
                    "could be thousands or a decimal. Remove the separator, or add a 0 after a decimal.",
                );
            }
        }
    }
    Ok(format!("{whole}.{digits}"))
}
