// What `open()` does with files before they become a source.
import { UTF8 } from "../../formats/text/utf8.ts";
import { TesguinoError } from "../errors.ts";
import type { JobOptions } from "../protocol.ts";
import { Source, type SourceSpec, type TextOrBytes } from "../source.ts";
import { type Columns, documentsOf } from "./documents.ts";
import { readFiles } from "./files.ts";

/** Strings are plain text, unless `columns` says that they are a sheet. Bytes may be any file. */
export async function readSource(
  spec: SourceSpec,
  columns: Columns | undefined,
  options: JobOptions = {},
): Promise<{ source: Source; notes: string[] }> {
  const given = Source.from(spec);
  if (given.kind === "vectors" || (!columns && given.files.every(({ text }) => typeof text === "string")))
    return { source: given, notes: [] };
  const files = given.files.map(({ name, text }) => {
    const isSheet = columns && !name.includes(".");
    const ending = !isSheet ? "" : typeof text === "string" && /^\s*[[{]/.test(text) ? ".jsonl" : ".csv";
    return { name: name + ending, bytes: typeof text === "string" ? new Blob([text], columns ? {} : UTF8) : text };
  });
  // A table's own reader knows more about tables of counts, so only a workbook is opened for it.
  const intake = await readFiles(
    given.kind === "table"
      ? files.map(({ name, bytes }) => ({ name: name.replace(/\.(?!xlsx$)\w+$/, ""), bytes }))
      : files,
    options,
  );
  const {
    files: text,
    notes,
    failures,
  } = given.kind === "table" ? { ...intake, files: intake.parts.slice(0, 1), notes: [] } : documentsOf(intake, columns);
  if (text.length === 0 && failures.length > 0)
    throw new TesguinoError("unreadable-file", failures.slice(0, 5).join(" "));
  return {
    source: Source.from(given.kind === "table" ? { table: text[0]?.text } : { text }),
    notes: [...failures, ...notes],
  };
}

/** The text of a file of rows, such as a test set. A workbook gives its first sheet, as CSV. */
export async function readTable(table: TextOrBytes): Promise<string> {
  return String((await (await readSource({ table }, undefined)).source.asStrings()).table);
}
