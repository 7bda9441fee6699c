import { Problem, serveReader } from "../reader.ts";

const SAMPLE_CHARACTERS = 1 << 17;

/** Nested fields are named as `user.name`. */
function fieldsOf(value: unknown, path = ""): [string, string][] {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object"))
    return [[path || "text", value.join("\n")]];
  if (typeof value !== "object" || value === null) return [[path || "text", String(value ?? "")]];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, path ? `${path}.${key}` : key));
}

/** A record on each line, or one array of them. */
function rowsOf(text: string): string[][] {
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

serveReader(async ({ bytes }) => [{ rows: rowsOf(await bytes.text()) }]);
