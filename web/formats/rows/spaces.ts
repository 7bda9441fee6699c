// Rows whose cells are set apart by blanks.
import { isDate, isMissing, isNumeric } from "./cells.ts";
import { type Kind, Unreadable } from "./choices.ts";

const R_CELL = /"(?:["\\]"|[^"])*?"(?=\s|$)|\S+/g;
const isQuoted = (cell: string) => cell.length > 2 && cell.startsWith('"') && cell.endsWith('"');

/** R's `write.table` puts every word in quotation marks. Anywhere else they are part of the word. */
export function isQuotedByR(text: string): boolean {
  const lines = text.split("\n", 50).filter((line) => line.trim() && !/^(#|: )/.test(line));
  const isByR = (line: string) => {
    const cells = line.slice(0, 50_000).match(R_CELL) ?? [];
    const isBare = (cell: string) => isNumeric(cell) || isDate(cell) || /^(NA|TRUE|FALSE|"")$/.test(cell);
    return cells.length > 1 && cells.some(isQuoted) && cells.every((cell) => isQuoted(cell) || isBare(cell));
  };
  return lines.filter(isByR).length * 2 > lines.length;
}

function quotedRows(text: string): string[][] {
  const unquoted = (cell: string) =>
    cell === '""' || isQuoted(cell) ? cell.slice(1, -1).replace(/["\\]"/g, '"') : cell;
  return text.split("\n").map((line) => line.match(R_CELL)?.map(unquoted) ?? []);
}

/** Only ASCII separates: a no-break space can be a word. A vector's word may have spaces in it. */
export function spacedRows(text: string, kind: Kind | undefined): string[][] {
  if (isQuotedByR(text)) return quotedRows(text);
  const isValue = (cell: string) => isNumeric(cell) || isMissing(cell);
  return text.split("\n").map((line) => {
    const cells: string[] = line.match(kind && kind !== "vectors" ? /\S+/g : /[^ \t]+/g) ?? [];
    const end = kind === "vectors" && isNumeric(cells.at(-1)) && !isNumeric(cells[0]) ? 1 : 0;
    const values = end && cells.findIndex((cell, at) => at > 0 && isValue(cell));
    return values > 1 ? [cells.slice(0, values).join(" "), ...cells.slice(values)] : cells;
  });
}

interface Field {
  text: string;
  start: number;
  end: number;
}

const fieldsOf = (line: string, pattern: RegExp): Field[] =>
  [...line.matchAll(pattern)].map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));

/** A word, which may have spaces in it, and then a field for each count. */
function wordAndCounts(line: string): Field[] {
  const [first, ...rest] = fieldsOf(line, /\S+/g);
  if (!first) return [];
  let end = first.end;
  let parts = 0;
  for (const field of rest) {
    if (field.start > end + 1 || isNumeric(field.text)) break;
    end = field.end;
    parts++;
  }
  return [{ text: line.slice(first.start, end), start: first.start, end }, ...rest.slice(parts)];
}

/** Counts as on a slide, where a blank cell shows only by the place of the others under their headings. */
export function alignedRows(text: string): string[][] {
  if (isQuotedByR(text)) return quotedRows(text);
  const lines = text
    .normalize("NFKC")
    .replace(/^([-:=+ ]*|```.*)$/gm, "")
    .split("\n");
  const filled = lines.flatMap((line, at) => (line.trim() ? [at] : []));
  const after = (at: number) => (lines[at] ?? "").trim().split(/\s+/).slice(1);
  const endsInCount = (at: number) => isNumeric(after(at).at(-1));
  // The counts run to the end; a title or a header may end in a number too, but only above them.
  const below = filled.slice(1);
  const isCounts = (at: number) =>
    endsInCount(at) &&
    wordAndCounts(lines[at] ?? "")
      .slice(1)
      .every((each) => isNumeric(each.text));
  const first =
    below.find((at) => isCounts(at) && !/^\s/.test(lines[at] ?? "")) ?? below.find(isCounts) ?? below.find(endsInCount);
  if (first === undefined) return lines.map((line) => [line]);
  const headerAt = filled[filled.indexOf(first) - 1] ?? 0;
  const body = lines.slice(first).map(wordAndCounts);
  const most = body.reduce((most, fields) => Math.max(most, fields.length - 1), 0);
  let header = fieldsOf(lines[headerAt] ?? "", /\S+(?:\s\S+)*/g);
  if (header.length < most) header = fieldsOf(lines[headerAt] ?? "", /\S+/g);
  const countsStart = body.reduce((least, fields) => Math.min(least, fields[1]?.start ?? least), text.length);
  const isSingleSpaced = !text.includes("  ");
  const hasCorner = header.length > most && (isSingleSpaced || (header[0]?.end ?? 0) <= countsStart);
  const corner = hasCorner ? (header.shift()?.text ?? "") : "";
  const placed = ([word, ...counts]: Field[], at: number): string[] => {
    if (!word || counts.length >= header.length) return word ? [word, ...counts].map(({ text }) => text) : [];
    const cells = [word.text];
    for (const { text, start, end } of counts) {
      while ((header[cells.length - 1]?.end ?? end) <= start) cells.push("");
      if (isSingleSpaced || (header[cells.length - 1]?.start ?? end) >= end)
        throw new Unreadable(
          "bad-table",
          `Line ${first + at + 1} (“${word.text}”) has blank cells that do not line up with the header. Write 0 in them.`,
        );
      cells.push(text);
    }
    return cells;
  };
  const top = lines
    .slice(0, first)
    .map((line, at) => (at === headerAt ? [corner, ...header.map(({ text }) => text)] : [line]));
  return [...top, ...body.map(placed)];
}
