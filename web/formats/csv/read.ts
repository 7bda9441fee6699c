import Papa from "papaparse";
import { Problem, serveReader } from "../reader.ts";

const SAMPLE_CHARACTERS = 1 << 17;

function rowsOf(raw: string, name: string): string[][] {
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

serveReader(async ({ name, bytes }) => [{ rows: rowsOf(await bytes.text(), name) }]);
