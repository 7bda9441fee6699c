// Tables as pandas, R and Excel write them. A table is `{ names, rows }`, whose cells are strings and numbers.
import { strToU8, zipSync } from "fflate";

const quoted = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
const ifNeeded = (separator) => (cell) => (`${cell}`.includes(separator) || /["\n]/.test(cell) ? quoted(cell) : cell);
const likeR = (cell) => (typeof cell === "string" ? quoted(cell) : cell);
const lines = (rows, separator, write, end = "\n") => rows.map((row) => row.map(write).join(separator) + end).join("");
const records = ({ names, rows }) => rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A workbook of `{ name: rows }`. */
export function workbook(sheets) {
  const letters = (at) => (at < 26 ? "" : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
  const cell = (line) => (value, at) => {
    const place = `r="${letters(at)}${line}"`;
    if (typeof value === "number") return `<c ${place}><v>${value}</v></c>`;
    return value ? `<c ${place} t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>` : "";
  };
  const row = (cells, at) => `<row r="${at + 1}">${cells.map(cell(at + 1)).join("")}</row>`;
  const office = "http://schemas.openxmlformats.org";
  const main = `xmlns="${office}/spreadsheetml/2006/main"`;
  const relations = `${office}/officeDocument/2006/relationships`;
  const each = (write) =>
    Object.keys(sheets)
      .map((name, at) => write(at + 1, name))
      .join("");
  const parts = {
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relations}"><sheets>
      ${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${office}/package/2006/relationships">
      ${each((id) => `<Relationship Id="rId${id}" Type="${relations}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}
      </Relationships>`,
  };
  for (const [at, rows] of Object.values(sheets).entries())
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet ${main}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const indexed = ({ names, rows }, index) => [["", ...names], ...rows.map((row, at) => [index(at), ...row])];
const titled = ({ names, rows }) => [
  ["Spring term", "exported by hand"].slice(0, names.length > 2 ? 2 : 1),
  [],
  names,
  ...rows,
];
const padded = (rows) => rows.map((row) => rows.at(-1).map((_, at) => row[at] ?? ""));
const inGerman = (cell) => (typeof cell === "number" ? `${cell}`.replace(".", ",") : ifNeeded(";")(cell));

/** By the name of the file that each writes. */
export const WRITERS = {
  "pandas.csv": (table) =>
    lines(
      indexed(table, (at) => at),
      ",",
      ifNeeded(","),
    ),
  "pandas-filtered.csv": (table) =>
    lines(
      indexed(table, (at) => 3 * at + (at % 2)),
      ",",
      ifNeeded(","),
    ),
  "pandas-no-index.tsv": ({ names, rows }) => lines([names, ...rows], "\t", ifNeeded("\t")),
  "pandas.xlsx": (table) => workbook({ Sheet1: indexed(table, (at) => at) }),
  "pandas-columns.json": ({ names, rows }) =>
    JSON.stringify(Object.fromEntries(names.map((name, at) => [name, { ...rows.map((row) => row[at]) }]))),
  "pandas-split.json": ({ names, rows }) => JSON.stringify({ columns: names, index: [...rows.keys()], data: rows }),
  "pandas-index.json": (table) => JSON.stringify({ ...records(table) }),
  "pandas-lines.jsonl": (table) =>
    records(table)
      .map((record) => JSON.stringify(record))
      .join("\n"),
  "r-jsonlite.json": (table) => JSON.stringify(records(table), null, 2),
  "r.csv": (table) =>
    lines(
      indexed(table, (at) => `${at + 1}`),
      ",",
      likeR,
    ),
  "r-csv2.csv": (table) =>
    lines(
      indexed(table, (at) => `${at + 1}`),
      ";",
      (cell) => (typeof cell === "number" ? inGerman(cell) : likeR(cell)),
    ),
  "r-table.csv": (table) =>
    lines([table.names, ...indexed(table, (at) => `${at + 1}`).slice(1)], " ", (cell) =>
      typeof cell === "string" ? `"${cell.replaceAll('"', '\\"')}"` : cell,
    ),
  "excel.csv": ({ names, rows }) => `\ufeff${lines([names, ...rows], ",", ifNeeded(","), "\r\n")}`,
  "excel-german.csv": (table) => lines(padded([...titled(table), table.names.map(() => "")]), ";", inGerman, "\r\n"),
  "excel-unicode.tsv": ({ names, rows }) =>
    Buffer.from(`\ufeff${lines([names, ...rows], "\t", ifNeeded("\t"), "\r\n")}`, "utf16le"),
  "excel.xlsx": (table) =>
    workbook({ Cover: [["A study"], ["Made in", 2021]], Data: titled(table).map((row) => ["", ...row]) }),
};
