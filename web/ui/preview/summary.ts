// How files were read, in a few words.
import type { Interpreted } from "../../engine/intake/interpret.ts";
import type { Kind } from "../../formats/rows/choices.ts";
import type { TestKind } from "../../generated/engine/engine.js";
import { amount, counted } from "../format.ts";

export const KIND_LABELS: Record<Kind, string> = {
  text: "Plain text",
  documents: "Documents in rows",
  counts: "A table of counts",
  vectors: "Word vectors",
  pairs: "Rated pairs",
  synonyms: "Synonym questions",
  analogies: "Analogies",
};

export const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${amount(Math.round(bytes / 1e6))} MB`;

export const bytesIn = ({ files = [] }: Interpreted): number =>
  files.reduce((sum, { text }) => sum + (typeof text === "string" ? text.length : text.size), 0);

export const countedItems = (kind: TestKind, count: number): string =>
  kind === "analogies"
    ? counted(count, "analogy", "analogies")
    : counted(count, kind === "pairs" ? "rated pair" : "synonym question");

export function headingOf(found: Interpreted): string {
  const { kind, files, counts, vectors, test, sheet, problem } = found;
  if (problem) return KIND_LABELS[kind];
  if (counts)
    return `Counts of ${counted(counts.words.length, "word")} in ${counted(counts.contexts.length, "context")}`;
  if (vectors) return counted(sheet?.rows.length ?? 0, "word vector");
  return test
    ? countedItems(test.kind, test.items.length)
    : `${counted(files?.length ?? 0, "document")}, ${sizeOf(bytesIn(found))}`;
}

/** The line that stays on the page. The preview has the rest. */
export function quietLine({ kind, readings, sheet, parts }: Interpreted): string {
  const encodings = [...new Set(readings.flatMap(({ encoding }) => encoding ?? []))];
  const subject = readings.length > 1 ? `${counted(readings.length, "file")} were` : `“${readings[0]?.name}” was`;
  const hasIndex = kind !== "documents" && sheet?.columns.some(({ isIndex }) => isIndex);
  const dropped = [sheet?.hasTitle && "title", sheet?.hasMargins && "totals", hasIndex && "row numbers"];
  const without = new Intl.ListFormat("en-GB").format(dropped.filter((part) => typeof part === "string"));
  const isExtracted = kind === "text" && parts.some(({ format, grid }) => format !== "text" && !grid);
  const how = [
    isExtracted ? "text without its markup" : KIND_LABELS[kind].toLowerCase(),
    encodings[0] && `in ${encodings.join(" and ")}`,
    without && `without its ${without}`,
  ];
  return `${subject} read as ${how.filter(Boolean).join(", ")}.`;
}
