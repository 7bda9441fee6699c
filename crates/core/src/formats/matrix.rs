//! Any space as a table of numbers.

use std::io::Write;

use crate::pace::Effort;
use crate::space::Space;
use crate::{Axis, Error, Pace, Result, Task};

const MOST_NUMBERS: u64 = 60_000_000;

formats! {
    MatrixFormat {
        Csv,
        /// Only the cells that are not 0, and no labels.
        MatrixMarket,
        /// One on each line.
        ColumnLabels,
    }
}

pub async fn write_matrix(space: &Space, format: MatrixFormat, pace: &Pace) -> Result<Vec<u8>> {
    let rows = space.labels().len();
    let columns = space.dimensions();
    let column = |at: usize| {
        space.dimension_labels().map_or_else(|| (at + 1).to_string(), |labels| labels.get(at).into())
    };
    if format == MatrixFormat::ColumnLabels {
        return Ok((0..columns).flat_map(|at| (column(at).replace('\n', " ") + "\n").into_bytes()).collect());
    }
    let is_sparse = matches!(space, Space::Sparse(matrix, _) if matrix.formula.weighting.add_k == 0.0);
    let (numbers, remedy) = match space {
        Space::Sparse(matrix, _) if is_sparse && format != MatrixFormat::Csv => {
            (matrix.counts().non_zeros as u64, "Raise")
        }
        _ => (rows as u64 * columns as u64, if is_sparse { "Use Matrix Market, or raise" } else { "Raise" }),
    };
    if numbers > MOST_NUMBERS {
        let reason = format!(
            "The matrix has {numbers} numbers, and an export holds 60 million. {remedy} the minimum count."
        );
        return Err(Error::TooLarge(reason));
    }
    let mut bytes = Vec::new();
    let mut effort = Effort::default();
    let mut entries = 0_usize;
    if format == MatrixFormat::Csv {
        bytes.extend(
            (0..columns).flat_map(|at| format!(",{}", cell(&column(at))).into_bytes()).chain([b'\n']),
        );
    }
    for row in 0..rows {
        let before = bytes.len();
        // A dense space holds `f32`, and writing it wider would only add digits of noise.
        let put = |bytes: &mut Vec<u8>, number: f64| {
            match space {
                Space::Dense(_) => write!(bytes, "{}", number as f32),
                Space::Sparse(..) => write!(bytes, "{number}"),
            }
            .expect("writing to memory cannot fail")
        };
        if format == MatrixFormat::Csv {
            bytes.extend(cell(space.labels().get(row)).bytes());
            for number in space.vector(row) {
                bytes.push(b',');
                put(&mut bytes, number);
            }
            bytes.push(b'\n');
        } else {
            for_each_non_zero(space, row, |at, number| {
                write!(bytes, "{} {} ", row + 1, at + 1).expect("writing to memory cannot fail");
                put(&mut bytes, number);
                bytes.push(b'\n');
                entries += 1;
            });
        }
        if effort.is_due(bytes.len() - before) {
            pace.report(Task::Export, row, rows).await;
        }
    }
    if format == MatrixFormat::MatrixMarket {
        bytes.splice(
            ..0,
            format!("%%MatrixMarket matrix coordinate real general\n{rows} {columns} {entries}\n")
                .into_bytes(),
        );
    }
    Ok(bytes)
}

fn for_each_non_zero(space: &Space, row: usize, mut visit: impl FnMut(usize, f64)) {
    let mut unless_zero = |at: usize, number: f64| {
        if number != 0.0 {
            visit(at, number);
        }
    };
    match space {
        Space::Sparse(matrix, Axis::Rows) => matrix.formula.for_each_in_row(row, unless_zero),
        _ => space.vector(row).into_iter().enumerate().for_each(|(at, number)| unless_zero(at, number)),
    }
}

/// A spreadsheet would run a label that starts like a formula, so such a one gets a leading apostrophe.
pub fn cell(label: &str) -> String {
    let guard = if label.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    if label.contains([',', '"', '\n', '\r']) {
        format!("\"{guard}{}\"", label.replace('"', "\"\""))
    } else {
        format!("{guard}{label}")
    }
}
