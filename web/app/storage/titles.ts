import { SAMPLES } from "../../engine/samples.ts";
import type { SourceSpec } from "../../engine/source.ts";

/** What the menu calls a project. */
export function titleOf({ text, table, vectors, sample }: SourceSpec): string {
  if (sample !== undefined) return `Your work on “${SAMPLES.get(sample)?.title ?? sample}”`;
  const content = text ?? table ?? vectors;
  if (Array.isArray(content))
    return `${(content[0] as File | undefined)?.name}${content.length > 1 ? ` and ${content.length - 1} more` : ""}`;
  if (typeof content !== "string") return (content as File | undefined)?.name ?? "Unreadable";
  const start = content
    .slice(0, 200)
    .replace(/[\s,]+/g, " ")
    .trim();
  return `${table === undefined ? "" : "Table: "}${start.length > 28 ? `${start.slice(0, 28)}…` : start || "Empty"}`;
}
