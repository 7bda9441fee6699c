// JSON → rows: a record on each line, a list of them anywhere in the file, or a data frame as pandas writes one.
import { Problem } from "../reader.ts";
import type { Grid } from "../rows/grid.ts";
import { isKnownName, NAMES } from "../rows/names.ts";
import { mended } from "./mend.ts";

type Fields = Map<string, string>;
type Holder = Record<string, unknown>;

const DEEPEST = 32;
const MOST_FIELDS = 10_000;
const MOST_CELLS = 50_000_000;

const isHolder = (value: unknown): value is Holder => typeof value === "object" && value !== null;
const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "number");
const areWhole = (keys: string[]) => keys.every((key) => /^\d+$/.test(key));
const asCell = (value: unknown) => (isHolder(value) ? [...fieldsOf(value).values()].join("\n") : String(value ?? ""));

function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new Problem(`is nested more than ${DEEPEST} deep. Keep only the fields that you need.`);
}

/** One text in parts: strings and styled runs, as Telegram writes them, or a message's blocks of text. */
function textOfParts(value: unknown, name: string): string | undefined {
  if (!Array.isArray(value) || !value.some(isHolder)) return undefined;
  const texts = value.map((part) => (isHolder(part) ? part.text : part));
  if (!texts.every((text) => typeof text === "string")) return undefined;
  if (!value.every(isHolder) || (NAMES.text(name) && value.every((part) => "type" in part))) return texts.join("");
  return NAMES.prose(name) && value.every(({ type }) => type === "text") ? texts.join("\n") : undefined;
}

/** Nested fields are named as `user.name`. A list's items share a cell, but each number of a vector has its own. */
function fieldsOf(given: unknown, path = "", fields: Fields = new Map(), depth = 0): Fields {
  checkDepth(depth);
  const value = textOfParts(given, path) ?? given;
  const name = path || "text";
  if (!isHolder(value))
    return fields.set(name, fields.has(name) ? `${fields.get(name)}\n${value ?? ""}` : `${value ?? ""}`);
  const sharesCell = Array.isArray(value) && !isNumbers(value);
  for (const [key, inner] of Object.entries(value))
    fieldsOf(inner, sharesCell ? path : path ? `${path}.${key}` : key || " ", fields, depth + 1);
  return fields;
}

function checkSize(fields: number, records: number): void {
  if (fields > MOST_FIELDS || fields * records > MOST_CELLS)
    throw new Problem("has more than 10,000 different fields, or 50 million cells. Keep only the ones that you need.");
}

function fromRecords(records: unknown[], keys?: string[]): Grid {
  if (!keys && records.every(Array.isArray)) return { rows: records.map((record) => record.map(asCell)) };
  const names = new Set<string>();
  const all = records.map((record) => {
    const fields = fieldsOf(record);
    for (const name of fields.keys()) names.add(name);
    checkSize(names.size, records.length);
    return fields;
  });
  const headings = [...names];
  return keyed([headings, ...all.map((fields) => headings.map((name) => fields.get(name) ?? ""))], keys);
}

/** An index becomes a first column with no name, as in pandas' CSV. */
const keyed = (rows: string[][], keys?: unknown[]): Grid => ({
  rows: keys ? rows.map((row, at) => [at > 0 ? asCell(keys[at - 1]) : "", ...row]) : rows,
  isHeaded: true,
});

/** How much text a value holds, and the list inside it that holds the most. */
function weigh(value: unknown, depth = 0): { size: number; list?: unknown[]; listSize: number } {
  checkDepth(depth);
  if (!isHolder(value)) return { size: String(value).length, listSize: 0 };
  const parts = Object.values(value).map((inner) => weigh(inner, depth + 1));
  const size = parts.reduce((sum, part) => sum + part.size, 0);
  if (Array.isArray(value)) return { size, list: value, listSize: size };
  return {
    ...parts.reduce((best, part) => (part.listSize > best.listSize ? part : best), {
      listSize: 0,
    } as (typeof parts)[number]),
    size,
  };
}

function fromObject(whole: Holder): Grid {
  const { columns, index, data } = whole;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return keyed(
      [columns, ...data].map((row) => row.map(asCell)),
      Array.isArray(index) ? index : undefined,
    );
  const keys = Object.keys(whole);
  const values = Object.values(whole);
  if (values.length > 1 && values.every(isNumbers)) return fromRecords(values, keys);
  const isFlat = (value: unknown): value is Holder =>
    isHolder(value) && !Object.values(value).some((cell) => isHolder(cell) && !Array.isArray(cell));
  if (values.length > 0 && values.every(isFlat)) {
    const inner = [...new Set(values.flatMap(Object.keys))];
    const areRecords =
      !areWhole(inner) &&
      !keys.some(isKnownName) &&
      (areWhole(keys) ||
        (inner.some(isKnownName) &&
          values.some((each) => Object.values(each).some((cell) => typeof cell === "string"))));
    if (areRecords) return fromRecords(values, keys);
    checkSize(keys.length, inner.length);
    const rows = inner.map((key) => values.map((column) => asCell(Object.hasOwn(column, key) ? column[key] : "")));
    return keyed([keys, ...rows], values.every(Array.isArray) ? undefined : inner);
  }
  const { size, list, listSize } = weigh(whole);
  const isRecord = keys.some(
    (key) => /^(full_)?text$/i.test(key) && typeof (textOfParts(whole[key], key) ?? whole[key]) === "string",
  );
  if (list && !isRecord && (listSize * 2 > size || (list.length > 1 && list.every(isHolder)))) return fromRecords(list);
  if (keys.length > 1 && !keys.some(isKnownName) && new Set(values.map((value) => typeof value)).size === 1)
    return fromRecords(values, keys);
  return fromRecords([whole]);
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function recordsIn(text: string): Grid {
  const whole = parsed(text);
  if (whole !== undefined)
    return Array.isArray(whole) ? fromRecords(whole) : isHolder(whole) ? fromObject(whole) : fromRecords([whole]);
  const records = text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    const record = parsed(line);
    if (record !== undefined) return [record];
    const where = /^\s*[[{]\s*$/.test(line) ? "" : ` in line ${at + 1}`;
    throw new Problem(`is not valid JSON${where}. It should be one whole value, or have one record on each line.`);
  });
  return fromRecords(records);
}

export const gridOfJson = (text: string): Grid =>
  /\\u00[c-f]/i.test(text) ? mended(recordsIn(text)) : recordsIn(text);
