// The top of a file of rows, with the part that each row and column plays.
import type { Interpreted } from "../../engine/intake/interpret.ts";
import { isBlank } from "../../formats/rows/cells.ts";
import { longColumns, wordColumn } from "../../formats/rows/counts.ts";
import { headingsOf } from "../../formats/rows/header.ts";
import type { Column, Sheet } from "../../formats/rows/sheet.ts";
import { vectorRoles } from "../../formats/vectors/layout.ts";
import { html } from "../html.ts";
import type { Content } from "../view.ts";

const SHOWN_ROWS = 4;
const SHOWN_TITLES = 3;
const SHOWN_COLUMNS = 40;

/** What each of a test's words is, in order. */
export function wordRoles({ kind, columns }: Interpreted): string[] {
  const count = columns.words?.length ?? 0;
  if (kind === "pairs") return ["Word 1", "Word 2"];
  if (kind === "analogies") return count === 2 ? ["Word", "Is to"] : ["Word", "Is to", "As", "Answer"];
  return ["Word", "Answer", ...Array.from({ length: Math.max(1, count - 2) }, (_, at) => `Choice ${at + 1}`)];
}

function rolesOf(found: Interpreted, sheet: Sheet): (column: Column) => string | undefined {
  const { text, label, date, word, words = [], rating, section } = found.columns;
  const numbers = found.kind === "vectors" && word ? vectorRoles(sheet, word).numbers : [];
  const long = found.kind === "counts" ? longColumns(sheet, wordColumn(sheet, word)) : undefined;
  const named = Object.entries({
    Text: text,
    Label: label,
    Date: date,
    Word: word,
    Rating: rating,
    Section: section,
    Count: long?.count.name,
  });
  const isContext = (column: Column) => found.kind === "counts" && !column.isIndex && !long?.unused.includes(column);
  return (column) =>
    named.find(([, names]) => [names].flat().includes(column.name))?.[0] ??
    wordRoles(found)[words.indexOf(column.name)] ??
    (numbers.includes(column) ? "Number" : isContext(column) ? "Context" : undefined);
}

export function topRows(found: Interpreted, sheet: Sheet): Content {
  const { grid, header, rows } = sheet;
  const roleOf = rolesOf(found, sheet);
  const columns = sheet.columns.slice(0, SHOWN_COLUMNS).map((column) => ({ at: column.at, role: roleOf(column) }));
  const last = rows[SHOWN_ROWS - 1]?.line ?? grid.rows.length;
  const read = new Set(rows.slice(0, SHOWN_ROWS).map(({ line }) => line));
  const filled = grid.rows
    .slice(0, last)
    .flatMap((cells, at) => (cells.every(isBlank) ? [] : [{ line: at + 1, cells }]));
  const skipped = new Set(filled.filter(({ line }) => !read.has(line) && line !== header?.line).slice(SHOWN_TITLES));
  const row = ({ line, cells }: (typeof filled)[number]) => {
    const part = line === header?.line ? "header" : read.has(line) ? "data" : "skipped";
    const shown = header && part === "header" ? headingsOf(header, rows) : cells;
    const cell = ({ at, role }: (typeof columns)[number]) =>
      html`<td class=${role ? "used" : ""} dir="auto">${shown[at]?.slice(0, 120)}</td>`;
    const whole = html`<td colspan=${columns.length} dir="auto"><s>${cells.join(" ").trim().slice(0, 120)}</s>
      <small>${found.test && cells[0]?.startsWith(":") ? "a section" : "left out"}</small></td>`;
    return html`<tr class=${part}><th scope="row">${line}</th>${part === "skipped" ? whole : columns.map(cell)}</tr>`;
  };
  const tag = ({ role }: (typeof columns)[number]) =>
    role ? html`<th scope="col"><span class="role">${role}</span></th>` : html`<td></td>`;
  return html`<div class="rows" role="region" aria-label="The file’s first rows" tabindex="0"><table>
    <thead><tr><th scope="col">Row</th>${columns.map(tag)}</tr></thead>
    <tbody>${filled.filter((each) => !skipped.has(each)).map(row)}</tbody></table></div>`;
}
