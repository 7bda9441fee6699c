// Rows of cells, all as text.
import Papa from "papaparse";
import readXlsx from "read-excel-file/universal";
import { Problem } from "../../engine/worker/batch.ts";

const SAMPLE_CHARACTERS = 1 << 17;

export function fromCsv(raw: string, name: string): string[][] {
  const [, declared, text = ""] = raw.replace(/\r\n?/g, "\n").match(/^(?:"?sep=(.)"?\n)?(.*)$/s) ?? [];
  // The separator that gives the most rows the same width. A title row would mislead the library's own guess.
  const fit = (delimiter: string) => {
    const { data, errors } = Papa.parse<string[]>(text.slice(0, SAMPLE_CHARACTERS), {
      delimiter,
      preview: 50,
      skipEmptyLines: true,
    });
    const widths = data.map((row) => row.length);
    const alike = widths.map((width) =>
      width > 1 && widths.indexOf(width) < 6 ? widths.filter((other) => other === width).length : 0,
    );
    return (Math.max(0, ...alike) - errors.length / 100) / data.length || 0;
  };
  const best = [/\.tsv$/i.test(name) ? "\t" : ",", "\t", ";", ",", "|"].reduce((best, next) =>
    fit(next) > fit(best) ? next : best,
  );
  // With no separator that fits, there is one column, and its commas are only commas.
  const delimiter = declared ?? (fit(best) > 0.5 ? best : "\0");
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Files with tabs often leave quotation marks as they are.
  if (errors.length > 0 && (delimiter === "\t" || delimiter === "\0"))
    return text.split("\n").map((line) => line.split(delimiter));
  if (errors[0])
    throw new Problem(
      `has a stray quotation mark in row ${(errors[0].row ?? 0) + 1}. Correct it, or save it again from a spreadsheet.`,
    );
  const width = Math.max(...data.slice(0, 6).map((row) => row.length));
  const spilling = data.findIndex((row) => row.slice(width).some((cell) => cell.trim()));
  if (spilling >= 0)
    throw new Problem(
      `has more cells in row ${spilling + 1} than in its header. Put quotation marks around text that has “${delimiter}” in it.`,
    );
  return data;
}

export const asCsv = (rows: string[][]): string => Papa.unparse(rows);

const asText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "");

export async function fromXlsx(buffer: ArrayBuffer): Promise<{ sheet: string; rows: string[][] }[]> {
  const sheets = (await readXlsx(buffer)).filter(({ data }) => data.length > 0);
  if (sheets.length === 0) throw new Problem("has no cells in it.");
  return sheets.map(({ sheet, data }) => ({ sheet, rows: data.map((row) => row.map(asText)) }));
}

/** Nested fields are named as `user.name`. */
function fieldsOf(value: unknown, path = ""): [string, string][] {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object"))
    return [[path || "text", value.join("\n")]];
  if (typeof value !== "object" || value === null) return [[path || "text", asText(value)]];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, path ? `${path}.${key}` : key));
}

/** A record on each line, or one array of them. */
export function fromJsonLines(text: string): string[][] {
  const parse = (json: string, where: string): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      throw new Problem(`is not valid JSON${where}. It should have one record on each line.`);
    }
  };
  const isArray = /^\s*\[\s*[{"]/.test(text) && !/\]\s*\n\s*\[/.test(text.slice(0, SAMPLE_CHARACTERS));
  const lines = () =>
    text.split(/\r\n?|\n/).flatMap((line, at) => (line.trim() ? [parse(line, ` in line ${at + 1}`)] : []));
  const records = (isArray ? (parse(text, "") as unknown[]) : lines()).map((record) => new Map(fieldsOf(record)));
  const headings = [...new Set(records.flatMap((record) => [...record.keys()]))];
  if (headings.length > 500) throw new Problem("has more than 500 different fields. Keep only the ones that you need.");
  return [headings, ...records.map((record) => headings.map((heading) => record.get(heading) ?? ""))];
}
