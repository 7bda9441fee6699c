// What `open()` and `evaluate` do with files before the engine sees them.
import type { Named } from "../../formats/format.ts";
import type { Reading } from "../../formats/rows/choices.ts";
import { packed } from "../../formats/rows/tests.ts";
import { UTF8 } from "../../formats/text/utf8.ts";
import { describeVectors, isSheetOfVectors } from "../../formats/vectors/recognise.ts";
import type { PackedTest } from "../../generated/engine/engine.js";
import { asTesguinoError, TesguinoError } from "../errors.ts";
import type { JobOptions, TextFile } from "../protocol.ts";
import { Source, type TextOrBytes } from "../source.ts";
import { asString } from "./decode.ts";
import { unpack } from "./files.ts";
import { type AllChoices, type Interpreted, interpreterOf, type Purpose, sourceOf } from "./interpret.ts";

export interface Read {
  source: Source;
  notes: string[];
  readings: Reading[];
}

/** Rows that come without a file's ending are given one. Typed ones need no reader, unless they are JSON. */
async function asRows(file: TextFile): Promise<Named> {
  const { name, text } = file;
  const start = await asString(text.slice(0, 200));
  const isJson = /^\s*(\[\s*[[{"]|\{\s*")/.test(start);
  if (typeof text === "string" && !isJson && !name.includes(".")) return asText(file);
  const isNamed = name.includes(".") || ["PK\x03", "\x1f"].some((mark) => start.startsWith(mark));
  return { name: isNamed ? name : `${name}.${isJson ? "json" : "csv"}`, bytes: new Blob([text]) };
}

const asText = ({ name, text }: TextFile): Named => ({
  name,
  bytes: typeof text === "string" ? new Blob([text], UTF8) : text,
});

async function read(files: Named[], purpose: Purpose, choices: AllChoices, job: JobOptions): Promise<Interpreted> {
  const found = await interpreterOf(files, purpose)(choices, job).catch((error) =>
    Promise.reject(asTesguinoError(error)),
  );
  const { problem, doubt, failures, files: documents } = found;
  if (problem) {
    const about =
      found.kind === "documents" && found.parts.length > 0 ? `“${found.parts[0]?.name}” could not be read. ` : "";
    throw new TesguinoError(problem.code, about + problem.message);
  }
  if (documents?.length === 0 && failures.length > 0)
    throw new TesguinoError("unreadable-file", failures.slice(0, 5).join(" "));
  if (doubt) throw new TesguinoError("ambiguous", `${doubt.question} ${doubt.remedy}`);
  return found;
}

/** Vectors are streamed as they are, unless they are in a workbook or JSON, or their rows and columns were chosen. */
async function streamed(given: Source, job: JobOptions): Promise<Read | undefined> {
  const files = given.files.map(asText);
  const [only, second] = files;
  if (only && !second && (await isSheetOfVectors(only))) {
    const inside = await unpack(files, [], job);
    if (inside.length === 0 || inside.length > 2) return { source: given, notes: [], readings: [] };
    if (inside.some(({ format }) => format.id === "xlsx") || inside[0]?.bytes === only.bytes) return undefined;
    const vectors = inside.map(({ name, bytes }) => ({ name, text: bytes }));
    return streamed(Source.from({ vectors, keepFirst: given.keepFirst }), job);
  }
  return { source: given, ...(only && !second ? await describeVectors(only) : { notes: [], readings: [] }) };
}

/** Strings are plain text, unless a choice says that they are a sheet. Bytes may be any file. */
export async function readSource(given: Source, choices: AllChoices, job: JobOptions = {}): Promise<Read> {
  const { encoding, conllu: _, ...aboutRows } = choices;
  const hasRows = Object.values(aboutRows).some((choice) => choice !== undefined);
  const asStream =
    given.kind === "vectors" && (given.files.length > 1 || (!hasRows && !encoding)) && (await streamed(given, job));
  if (asStream) return asStream;
  const as = given.kind === "table" ? "counts" : given.kind;
  const files = as === "text" && !hasRows ? given.files.map(asText) : await Promise.all(given.files.map(asRows));
  const found = await read(files, { as }, { ...choices, ...(hasRows && as === "text" && { kind: "documents" }) }, job);
  const source = Source.from({ ...sourceOf(found), keepFirst: given.keepFirst });
  return { source, notes: [...found.failures, ...found.notes], readings: found.readings };
}

export async function readTestFile(
  file: TextOrBytes,
  choices: AllChoices,
): Promise<{ test: PackedTest; notes: string[]; reading: Reading }> {
  const files = await Promise.all(
    Source.from({ text: [{ name: (file as File)?.name ?? "test", text: file }] }).files.map(asRows),
  );
  const { test, notes, readings } = await read(files, { as: "test" }, choices, {});
  return { test: packed(test as NonNullable<typeof test>), notes, reading: readings[0] as Reading };
}

async function textOf(file: Named, choices: AllChoices): Promise<string> {
  const { files = [] } = await read([file], { as: "text" }, choices, {});
  return (await Promise.all(files.map(({ text }) => asString(text)))).join("\n\n");
}

/** A file's words, with a sheet's documents one after another. */
export const readWords = (file: File): Promise<string> => textOf({ name: file.name, bytes: file }, {});

/** Every line of a file, as it is written. A workbook gives one sheet, as CSV. */
export async function readWhole(file: TextOrBytes): Promise<string> {
  if (typeof file === "string") return file;
  const [{ name, text }] = Source.from({ text: file }).files as [TextFile];
  return textOf(asText({ name: name.replace(/\.\w+$/, ""), text }), { kind: "text" });
}
