import readXlsx from "read-excel-file/universal";
import { Problem, serveReader } from "../reader.ts";
import { asCsv } from "../rows/grid.ts";
import { UTF8 } from "../text/utf8.ts";
import { loosened } from "../zip/unzip.ts";

const asText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "");

serveReader(async ({ bytes, room }) => {
  const sheets = (await readXlsx(await loosened(bytes, room))).filter(({ data }) => data.length > 0);
  if (sheets.length === 0) throw new Problem("has no cells in it.");
  return sheets.map(({ sheet, data }) => {
    const rows = data.map((row) => row.map(asText));
    return { sheet, grid: { rows }, bytes: new Blob([asCsv(rows)], UTF8) };
  });
});
