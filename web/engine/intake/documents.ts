// A sheet's rows as documents.
import { plainCell } from "../../formats/html/cell.ts";
import { isBlank, isMissing } from "../../formats/rows/cells.ts";
import { Unreadable } from "../../formats/rows/choices.ts";
import { type DocumentRoles, yearOf } from "../../formats/rows/document-roles.ts";
import { extent } from "../../formats/rows/header.ts";
import type { Sheet } from "../../formats/rows/sheet.ts";
import type { TextFile } from "../protocol.ts";

const fault = (message: string) => new Unreadable("unreadable-file", message);

/** Text with the separator in it, and no quotation marks around it, would be cut there. */
function checkCells({ grid, header, rows, columns }: Sheet): void {
  if (grid.strayQuote)
    throw fault(
      `Row ${grid.strayQuote} has a stray quotation mark. Correct it, or save the file again from a spreadsheet.`,
    );
  const top = header ?? rows[0];
  const width = Math.max(top?.cells.length ?? 0, (columns.findLast(({ heading }) => heading)?.at ?? 0) + 1);
  const spilling = grid.separator && rows.find((row) => row.cells.length > width && extent(row) > width);
  if (spilling)
    throw fault(
      `Row ${spilling.line} has more cells than the first. Put quotation marks around text that has “${grid.separator}” in it.`,
    );
}

/**
 * Rows with the same label and year make one document, whose fields are the cells that they share.
 * A name begins with its year, for `change` to find.
 */
export function documentsIn(
  sheet: Sheet,
  { text, label, date }: DocumentRoles,
  prefix: string,
): { files: TextFile[]; notes: string[] } {
  checkCells(sheet);
  if (!text)
    throw fault(sheet.rows.length > 0 ? "No column holds text. Choose one." : "There are no rows of text in it.");
  const others = sheet.columns.filter((column) => column !== text && (column.heading || !column.isIndex));
  const fieldNames = new Map(others.map(({ at, name }) => [at, name]));
  const documents = new Map<string, { texts: string[]; fields: [string, string][] }>();
  let undated = 0;
  let empty = 0;
  for (const { line, cells } of sheet.rows) {
    const words = isMissing(cells[text.at]) ? "" : plainCell(cells[text.at] ?? "");
    empty += Number(isBlank(words));
    if (isBlank(words)) continue;
    const year = date && yearOf(cells[date.at]);
    undated += Number(date !== undefined && !year);
    const own = label && !isMissing(cells[label.at]) && cells[label.at]?.trim().replace(/\s+/g, " ");
    const name = [year, prefix, own || (sheet.grid.isHeaded ? `record ${line - 1}` : `row ${line}`)]
      .filter(Boolean)
      .join(", ");
    const fields = cells.flatMap((cell, at): [string, string][] => {
      const field = fieldNames.get(at);
      return field === undefined || isMissing(cell) ? [] : [[field, cell.trim()]];
    });
    const earlier = documents.get(name);
    if (!earlier) documents.set(name, { texts: [words], fields });
    else {
      const here = new Map(fields);
      earlier.texts.push(words);
      earlier.fields = earlier.fields.filter(([field, value]) => here.get(field) === value);
    }
  }
  const notes = [
    empty > 0 && `Rows with no text, left out: ${empty}.`,
    undated > 0 && `Rows with no year: ${undated}.`,
  ];
  return {
    files: [...documents].map(([name, { texts, fields }]) => ({
      name,
      text: texts.join("\n\n"),
      fields: Object.fromEntries(fields),
    })),
    notes: notes.filter((note) => note !== false),
  };
}
